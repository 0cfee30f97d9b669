#pragma once

#include <QDialog>

namespace parlour {

class Job;

/// Shows the progress of a slow upgrade before the window opens. Closing it cancels the job. It
/// deletes itself when the job ends.
class UpgradeDialog : public QDialog {
    Q_OBJECT

public:
    explicit UpgradeDialog(Job &job);
};

} // namespace parlour
