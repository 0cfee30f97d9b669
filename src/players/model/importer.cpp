#include "players/model/importer.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/reader/reader.h"
#include "players/store/player_store.h"
#include "tabular/cell_text.h"
#include "tabular/file_loader.h"

#include <QFileInfo>

namespace parlour {
namespace {

Result<ImportDraft> draftOf(Result<roster::Draft> reading, const QString &databasePath,
                            const Progress &progress)
{
    if (!reading)
        return reading.error();
    return storage::Database(databasePath).read([&](storage::Transaction &tx) {
        return ImportDraft(std::move(*reading), storage::knownPlayers(tx, progress),
                           storage::rostersOfShortNames(tx));
    });
}

QList<Importer::Reading> readingsOf(const QByteArray &content, const Progress &progress)
{
    const auto tellsEncodingsApart = [](const QString &name) {
        return std::ranges::any_of(name, [](QChar c) { return c.unicode() >= 0x80; });
    };
    // Whole lines, so that no character is cut in two.
    const qsizetype lineEnd = content.left(8192).indexOf('\n', 4096);
    const QByteArray start = content.left(lineEnd < 0 ? 8192 : lineEnd);
    QList<Importer::Reading> readings;
    for (const tabular::Encoding &encoding : tabular::availableEncodings()) {
        const auto draft =
            roster::readBytes(start, {.encoding = encoding}, [&](qint64, qint64) { return progress(1, 1); });
        QStringList names;
        for (const Member &member : draft ? draft->members() : QList<Member>())
            names += member.name;
        std::ranges::stable_partition(names, tellsEncodingsApart);
        if (draft)
            readings += {encoding, tabular::excerpt(names.mid(0, 3).join(", "))};
    }
    return readings;
}

} // namespace

Importer::Importer(PlayerSession &session, const Source &source, QObject *parent)
    : QObject(parent), m_session(session)
{
    if (const auto *pasted = std::get_if<Pasted>(&source))
        m_content = pasted->text.toUtf8().prepend("\uFEFF"); // The mark leaves no doubt of the encoding.
    else
        m_path = std::get<QString>(source);
}

Importer::~Importer()
{
    // The import may be past the point where it can be stopped.
    if (m_phase == Phase::Importing)
        QMetaObject::invokeMethod(&m_session, &PlayerSession::notePlayersChanged, Qt::QueuedConnection);
}

void Importer::read(const roster::ReadOptions &options)
{
    struct Outcome {
        std::optional<QByteArray> content;
        Result<ImportDraft> draft;
        roster::Format format;
        QList<Reading> readings;
    };

    m_options = options;
    m_job.start(
        [options, path = m_path, kept = m_content,
         databasePath = m_session.folder().databasePath()](const Progress &progress) -> Outcome {
            const Result<QByteArray> content = kept ? *kept : tabular::loadFile(path, progress);
            if (!content)
                return {{}, content.error()};
            const QString name = path.isEmpty() ? tr("The pasted text") : QFileInfo(path).fileName();
            Outcome outcome{*content};
            outcome.draft = draftOf(roster::readBytes(*content, options, progress, name, &outcome.format),
                                    databasePath, progress);
            if (outcome.format.needsEncoding)
                outcome.readings = readingsOf(*content, progress);
            return outcome;
        },
        [this](Outcome outcome) {
            m_content = std::move(outcome.content);
            m_format = std::move(outcome.format);
            if (m_format.needsEncoding) {
                m_readings = std::move(outcome.readings);
                if (!m_readings.isEmpty())
                    return read({.encoding = tabular::likelyEncoding()});
            }
            auto draft = m_session.reportingDamage(std::move(outcome.draft));
            m_table.setDraft(draft ? std::move(*draft) : ImportDraft());
            enter(draft ? Phase::Previewing : Phase::Unreadable);
            emit drafted();
            if (!draft)
                emit failed(draft.error());
        });
    enter(Phase::Reading);
}

std::optional<Roster> Importer::rosterCalled(const QString &name) const
{
    return m_session.readOrReport(
        [&](storage::Transaction &tx) { return storage::findRoster(tx, PlayerName::tidied(name)); });
}

Result<> Importer::check(const QString &rosterName) const
{
    const ImportDraft &draft = m_table.draft();
    if (roster::blocksOf(draft.columns()).isEmpty())
        return Error{tr("Choose Name above the column that holds the names.")};
    if (draft.problemCount() > 0)
        return Error{draft.problemLines(1).first()};
    if (draft.memberCount() == 0)
        return Error{tr("Every row is left out, so there is nobody to import.")};
    if (const auto name = PlayerName::checked(rosterName); !name)
        return Error{tr("The group needs another name. %1").arg(name.error().message)};
    return {};
}

void Importer::import(const QString &rosterName)
{
    if (m_phase != Phase::Previewing)
        return;
    if (const Result<> allowed = check(rosterName); !allowed) {
        emit failed(allowed.error());
        return;
    }
    const auto work = [name = PlayerName::tidied(rosterName), members = m_table.draft().members(),
                       records = m_session.playerRecords()](storage::Transaction &tx,
                                                            const Progress &progress) {
        const Roster roster = storage::importRoster(tx, name, members, progress);
        QStringList sentences{
            tr("Imported %Ln player(s). “%1” is now the current group.", nullptr, roster.size)
                .arg(isolated(roster.name))};
        for (const storage::PlayerRecords &kept : records)
            sentences += kept.rosterNote ? kept.rosterNote(tx) : QString();
        sentences.removeAll(QString());
        return sentences.join(u' ');
    };
    m_session.changePlayers(m_job, {work, rosterCalled(rosterName).has_value()},
                            [this](const Result<QString> &message) {
                                if (!message) {
                                    enter(Phase::Previewing);
                                    emit failed(message.error());
                                    return;
                                }
                                m_phase = Phase::Done;
                                emit imported(*message);
                            });
    enter(Phase::Importing);
}

void Importer::enter(Phase phase)
{
    m_phase = phase;
    emit phaseChanged();
}

} // namespace parlour
