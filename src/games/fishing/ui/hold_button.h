#pragma once

#include "kit/primary_button.h"

#include <QTimer>

namespace parlour {

/// A primary button whose pressed() and released() report accurately how long Space is held.
class HoldButton : public PrimaryButton {
    Q_OBJECT

public:
    explicit HoldButton(QWidget *parent = nullptr);

signals:
    /// It has lost the keyboard. No released() follows.
    void left();

protected:
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void cancelPendingRelease();
    void finishRelease();

    QTimer m_releaseDelay;
    quint64 m_releasedAt = 0;
};

} // namespace parlour
