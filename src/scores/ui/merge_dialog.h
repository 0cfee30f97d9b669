#pragma once

#include "scores/model/merger.h"

#include <QDialog>
#include <QStandardItemModel>

namespace Ui {
class MergeDialog;
}

namespace parlour {

/// Gathers files, shows who and how much is new in each, takes the user's word on who is who, and merges
/// them. It deletes itself when closed.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    enum Column { NameColumn, GainsColumn, ChoiceColumn, ColumnCount };

    MergeDialog(Session &session, QWidget *parent);
    ~MergeDialog() override;

    void addFiles(const QStringList &paths);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    class Choices;
    enum class Phase { Preview, Done };

    static QString describe(const NameMatch &match, MatchChoice choice);
    static void listPlayers(QStandardItem &file, const MergeGains &gains);
    /// Null where there is no choice to make, or no longer.
    const NameMatch *openMatchAt(const QModelIndex &index) const;

    void offerChoices(const QModelIndex &index);
    void showReports(const Merger::Reports &reports, Phase phase);
    void showRows(const Merger::Reports &reports);

    std::unique_ptr<Ui::MergeDialog> m_ui;
    Merger m_merger;
    Merger::Reports m_reports;
    QStandardItemModel m_preview; ///< Each file, over the players whom it brings or brings something to.
    bool m_offersChoices = false;
    QStringList m_listed;
    QStringList m_paths; ///< The same, less those that were refused.
    MergeChoices m_choices;
};

} // namespace parlour
