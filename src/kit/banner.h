#pragma once

#include "base/result.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace parlour {

/// An inline message, with buttons if there is something to do about it. Hidden while it has none.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Hint, Success, Problem };

    explicit Banner(QWidget *parent = nullptr);

    void say(Tone tone, const QString &text);
    /// Adds a button to the present message.
    void offer(const QString &label, std::function<void()> action);
    /// Adds a button that clears each message.
    void setDismissible();
    void clear();
    QString text() const;

    /// Shows a failure, other than a cancellation, or else clears. Returns whether it was a success.
    template <typename T>
    bool report(const Result<T> &result)
    {
        if (result || result.error().kind == Error::Kind::Cancelled)
            clear();
        else
            say(Tone::Problem, result.error().message);
        return static_cast<bool>(result);
    }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void dropOffers();

    Tone m_tone = Tone::Hint;
    QWidget *m_icon; ///< Keeps the place where the tone is painted.
    QLabel *m_label;
    QList<QPushButton *> m_offers;
};

} // namespace parlour
