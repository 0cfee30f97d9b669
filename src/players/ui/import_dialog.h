#pragma once

#include "players/model/importer.h"

#include <QDialog>

namespace Ui {
class ImportDialog;
}

namespace parlour {

/// The preview of a player file or of pasted text, which it starts to read at once. It is accepted when the
/// import has succeeded.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(PlayerSession &session, const Importer::Source &source, QWidget *parent = nullptr);
    ~ImportDialog() override;

    /// During an import, this stops it and leaves the preview open.
    void reject() override;

signals:
    /// Says what was imported, in plain text.
    void imported(const QString &message);

protected:
    /// Never refused, so that an import does not hold up quitting.
    void closeEvent(QCloseEvent *event) override;

private:
    QString unusedName(const QString &stem) const;
    void connectChoices();
    void readWith(const roster::ReadOptions &options);
    void showPhase();
    void showFormat();
    void showDraft();
    void showReadiness();
    void showNotices();
    void showDestination();
    void showEditAction();
    void selectNextToMend();

    std::unique_ptr<Ui::ImportDialog> m_ui;
    Importer m_importer;
    ImportTableModel &m_table = m_importer.table();
    QString m_path; ///< Empty for pasted text.
    bool m_hasDroppedEdits = false;
};

} // namespace parlour
