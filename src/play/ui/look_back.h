#pragma once

#include "base/result.h"
#include "kit/plot.h"

#include <QDialog>

class QPagedPaintDevice;

namespace Ui {
class LookBack;
}

namespace parlour {

/// One question of Look back. The widget itself is its row of controls.
class Question : public QWidget {
    Q_OBJECT

public:
    /// All of it is plain text.
    struct Content {
        std::vector<Plot> plots;
        QString words;       ///< What to look for or, once it is revealed, the answer.
        QString description; ///< Of the plots, for screen readers.
    };

    /// The topic is a word or two, for its tab.
    Question(QString topic, QString text) : m_topic(std::move(topic)), m_text(std::move(text)) {}

    const QString &topic() const { return m_topic; }

    const QString &text() const { return m_text; }
    bool isRevealed() const { return m_isRevealed; }
    void setRevealed(bool isRevealed)
    {
        m_isRevealed = isRevealed;
        emit changed();
    }
    virtual Content content() const = 0;

signals:
    void changed();
    void failed(const parlour::Error &error);
    void noticed(const QString &text);

private:
    QString m_topic;
    QString m_text;
    bool m_isRevealed = false;
};

/// Sets what a room did beside what the mathematics says, one question at a time. It covers its parent's
/// window, owns the questions, and deletes itself.
class LookBack : public QDialog {
    Q_OBJECT

public:
    static void open(std::vector<Question *> questions, QWidget *parent, int first = 0);
    ~LookBack() override;

private:
    LookBack(std::vector<Question *> questions, QWidget *parent);

    Question &question() const;
    void present();
    Result<> print(QPagedPaintDevice &paper) const;

    std::unique_ptr<Ui::LookBack> m_ui;
    std::vector<Question *> m_questions;
};

} // namespace parlour
