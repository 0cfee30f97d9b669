#pragma once

#include <QDialog>

namespace parlour {

class Job;

/// Blocks its parent's window while a job runs, if that lasts. Closing it cancels the job. It deletes itself
/// when the job ends.
class ProgressDialog : public QDialog {
    Q_OBJECT

public:
    ProgressDialog(Job &job, const QString &text, QWidget *parent = nullptr);
};

} // namespace parlour
