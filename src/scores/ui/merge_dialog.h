#pragma once

#include "scores/model/merger.h"

#include <QDialog>

namespace Ui {
class MergeDialog;
}

namespace parlour {

/// Gathers files, shows who and how much is new in each, and merges them. It deletes itself when closed.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(Session &session, QWidget *parent);
    ~MergeDialog() override;

    void addFiles(const QStringList &paths);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum class Phase { Preview, Done };

    void showReports(const Merger::Reports &reports, Phase phase);

    std::unique_ptr<Ui::MergeDialog> m_ui;
    Merger m_merger;
    QStringList m_paths;
};

} // namespace parlour
