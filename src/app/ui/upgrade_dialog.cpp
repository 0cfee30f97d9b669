#include "app/ui/upgrade_dialog.h"

#include "base/job.h"
#include "kit/job_bar.h"
#include "kit/paragraph.h"

#include <QVBoxLayout>

namespace parlour {

UpgradeDialog::UpgradeDialog(Job &job)
{
    auto *text = new Paragraph;
    text->setText(tr("Parlour is bringing your scores up to date. None will be lost, even if you cancel."));
    auto *bar = new JobBar;
    auto *column = new QVBoxLayout(this);
    column->addWidget(text);
    column->addWidget(bar);
    setMinimumWidth(24 * fontMetrics().lineSpacing());
    bar->follow(job, JobBar::Cancel::Shown);
    connect(bar, &JobBar::shownChanged, this, &QWidget::setVisible);
    connect(this, &QDialog::rejected, &job, &Job::cancel);
    connect(&job, &Job::runningChanged, this, &QObject::deleteLater);
}

} // namespace parlour
