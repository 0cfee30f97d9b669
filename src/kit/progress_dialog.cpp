#include "kit/progress_dialog.h"

#include "base/job.h"
#include "ui_progress_dialog.h"

namespace parlour {

ProgressDialog::ProgressDialog(Job &job, const QString &text, QWidget *parent) : QDialog(parent)
{
    Ui::ProgressDialog ui{};
    ui.setupUi(this);
    ui.explanation->setText(text);
    ui.jobBar->follow(job, JobBar::Cancel::Shown);
    connect(ui.jobBar, &JobBar::shownChanged, this, &QWidget::setVisible);
    connect(this, &QDialog::rejected, &job, &Job::cancel);
    connect(&job, &Job::runningChanged, this, [this, bar = ui.jobBar] {
        bar->blockSignals(true); // The job may start again before this has gone.
        hide();
        deleteLater();
    });
    connect(&job, &QObject::destroyed, this, &QObject::deleteLater);
}

} // namespace parlour
