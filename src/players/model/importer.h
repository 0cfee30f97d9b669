#pragma once

#include "base/job.h"
#include "players/model/import_table_model.h"
#include "players/model/player_session.h"
#include "players/reader/format.h"
#include "players/store/roster_store.h"

namespace parlour {

/// Takes one player file from the disk, through the preview, into a roster. Reading and importing run off
/// the GUI thread, and nothing changes until an import succeeds.
class Importer : public QObject {
    Q_OBJECT

public:
    enum class Phase { Reading, Unreadable, Previewing, Importing, Done };

    /// Text from the clipboard, in place of a file.
    struct Pasted {
        QString text;
    };
    using Source = std::variant<QString, Pasted>;
    /// The first names of a file as one encoding would read them.
    struct Reading {
        tabular::Encoding encoding;
        QString names;
    };

    Importer(PlayerSession &session, const Source &source, QObject *parent = nullptr);
    /// Cancels the work under way, and waits for it.
    ~Importer() override;

    Job &job() { return m_job; }
    ImportTableModel &table() { return m_table; }
    Phase phase() const { return m_phase; }
    const roster::ReadOptions &options() const { return m_options; }
    const roster::Format &format() const { return m_format; }
    /// Of the encodings that can read the file, if it is not Unicode.
    const QList<Reading> &readings() const { return m_readings; }

    /// Starts reading afresh, which drops the changes made to the table. A file that needs an encoding and
    /// has none chosen gets the likely one.
    void read(const roster::ReadOptions &options = {});
    /// The roster whose members an import under this name would replace.
    std::optional<Roster> rosterCalled(const QString &name) const;
    /// Why the rows cannot be imported under this name yet, if there is a reason.
    Result<> check(const QString &rosterName) const;
    /// Does nothing unless the phase is Previewing.
    void import(const QString &rosterName);

signals:
    void phaseChanged();
    /// The table holds a new reading of the file, or none if it is unreadable.
    void drafted();
    void failed(const parlour::Error &error);
    void imported(const QString &message);

private:
    void enter(Phase phase);

    PlayerSession &m_session;
    QString m_path; ///< Empty for pasted text.
    roster::ReadOptions m_options;
    roster::Format m_format;
    QList<Reading> m_readings;
    std::optional<QByteArray> m_content; ///< Kept, since a pipe can be read only once.
    Phase m_phase = Phase::Reading;
    ImportTableModel m_table;
    Job m_job;
};

} // namespace parlour
