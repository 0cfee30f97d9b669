#include "kit/progress_dialog.h"

#include "base/job.h"
#include "kit/job_bar.h"
#include "kit/labels.h"

#include <QVBoxLayout>

namespace parlour {

ProgressDialog::ProgressDialog(Job &job, const QString &text, QWidget *parent) : QDialog(parent)
{
    setWindowModality(Qt::WindowModal);
    auto *label = new Paragraph;
    label->setText(text);
    auto *bar = new JobBar;
    auto *column = new QVBoxLayout(this);
    column->addWidget(label);
    column->addWidget(bar);
    setMinimumWidth(410);
    bar->follow(job, JobBar::Cancel::Shown);
    connect(bar, &JobBar::shownChanged, this, &QWidget::setVisible);
    connect(this, &QDialog::rejected, &job, &Job::cancel);
    connect(&job, &Job::runningChanged, this, [this, bar] {
        bar->blockSignals(true); // The job may start again before this has gone.
        hide();
        deleteLater();
    });
    connect(&job, &QObject::destroyed, this, &QObject::deleteLater);
}

} // namespace parlour
