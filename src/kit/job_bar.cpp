#include "kit/job_bar.h"

#include "base/job.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace parlour {

JobBar::JobBar(QWidget *parent)
    : QWidget(parent), m_bar(new QProgressBar), m_cancel(new QPushButton(tr("Cancel")))
{
    constexpr int delayMs = 200;
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_bar, 1);
    row->addWidget(m_cancel);
    m_cancel->setAutoDefault(false);
    setFocusProxy(m_cancel);
    m_bar->setRange(0, Job::progressSteps);
    m_bar->setTextVisible(false);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, [this] { emit shownChanged(true); });
    connect(this, &JobBar::shownChanged, this, &QWidget::setVisible);
    hide();
}

void JobBar::follow(Job &job, Cancel cancel, const QString &name)
{
    m_bar->setAccessibleName(name);
    m_cancel->setVisible(cancel == Cancel::Shown);
    connect(m_cancel, &QPushButton::clicked, &job, &Job::cancel);
    connect(&job, &Job::progressed, m_bar, &QProgressBar::setValue);
    const auto restart = [this](bool isRunning) {
        m_bar->setValue(0);
        if (isRunning)
            m_delay.start();
        else
            m_delay.stop();
        emit shownChanged(false);
    };
    connect(&job, &Job::runningChanged, this, restart);
    restart(job.isRunning());
}

} // namespace parlour
