#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;
class QPushButton;

namespace parlour {

class Job;

/// The progress of a Job. It appears only for work that lasts, so that a quick step does not flicker.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// A dialog has a Cancel button of its own.
    enum class Cancel { Shown, Hidden };

    explicit JobBar(QWidget *parent = nullptr);

    /// The name is the bar's for screen readers.
    void follow(Job &job, Cancel cancel, const QString &name = tr("Progress"));

signals:
    void shownChanged(bool isShown);

private:
    QProgressBar *m_bar;
    QPushButton *m_cancel;
    QTimer m_delay;
};

} // namespace parlour
