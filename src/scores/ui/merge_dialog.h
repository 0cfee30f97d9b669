#pragma once

#include "scores/ui/merge_delegate.h"

#include <QDialog>

namespace Ui {
class MergeDialog;
}

namespace parlour {

/// Gathers files, shows who and how much is new in each, takes the user's word on who is who, and merges
/// them. It deletes itself when closed.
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

    void offerChoices(const QModelIndex &index);
    void showReports(const Merger::Reports &reports, Phase phase);
    void showRows(const Merger::Reports &reports);

    std::unique_ptr<Ui::MergeDialog> m_ui;
    Merger m_merger;
    MergePreviewModel m_preview;
    MergeDelegate m_delegate{m_preview};
    QStringList m_listed;
    QStringList m_paths; ///< The same, less those that were refused.
    MergeChoices m_choices;
};

} // namespace parlour
