#pragma once

#include "base/progress.h"
#include "base/result.h"

namespace parlour::tabular {

/// Follows the reading of one file. The readers throw an Error for a refusal, and poll() throws one for a
/// cancellation, so that they read as straight code; whoever makes the Cancellation catches it.
class Cancellation {
public:
    Cancellation(const Progress &progress, QString fileName)
        : m_progress(progress), m_fileName(std::move(fileName))
    {
    }

    const QString &fileName() const { return m_fileName; }
    /// Throws the sentence, in which %1 stands for the file.
    [[noreturn]] void refuse(const QString &sentence) const { throw Error{sentence.arg(m_fileName)}; }

    /// What advance() reports from now on lies between the present percentage and this one.
    void beginStep(qint64 endPercent) { m_from = std::exchange(m_to, 10 * endPercent); }
    void advance(qint64 done, qint64 total)
    {
        m_done = qMax(m_done, m_from + (m_to - m_from) * done / qMax<qint64>(total, 1));
        poll();
    }
    void poll() const
    {
        if (!m_progress(m_done, 1000))
            throw Error::cancelled();
    }

private:
    const Progress &m_progress;
    QString m_fileName;
    qint64 m_from = 0;
    qint64 m_to = 0;
    qint64 m_done = 0;
};

} // namespace parlour::tabular
