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
    auto known = storage::Database(databasePath).read([&](storage::Transaction &tx) {
        return storage::knownPlayers(tx, progress);
    });
    if (!known)
        return known.error();
    return ImportDraft(std::move(*reading), std::move(*known));
}

Importer::Readings readingsOf(const QByteArray &content, const Progress &progress)
{
    constexpr qsizetype bytesRead = 4096;
    constexpr qsizetype namesShown = 3;
    const auto tellsEncodingsApart = [](const QString &name) {
        return std::ranges::any_of(name, [](QChar c) { return c.unicode() >= 0x80; });
    };
    Importer::Readings readings;
    for (const tabular::Encoding &encoding : tabular::availableEncodings()) {
        // Text without a zero byte is gibberish in UTF-16 and -32.
        if (encoding.name.startsWith("UTF") && encoding != tabular::Encoding() &&
            !content.left(bytesRead).contains('\0'))
            continue;
        const auto draft = roster::readBytes(content.left(bytesRead), {.encoding = encoding},
                                             [&](qint64, qint64) { return progress(1, 1); });
        QStringList names;
        for (int index = 0; draft && index < draft->rowCount(); ++index) {
            if (draft->row(index).state != roster::Row::State::LeftOut)
                names += draft->row(index).nameText;
        }
        std::ranges::stable_partition(names, tellsEncodingsApart);
        readings[encoding.name] = tabular::excerpt(names.mid(0, namesShown).join(", ").left(40));
    }
    return readings;
}

} // namespace

Importer::Importer(PlayerSession &session, const Source &source, QObject *parent)
    : QObject(parent), m_session(session)
{
    if (const auto *pasted = std::get_if<Pasted>(&source)) {
        // Word processors end lines with these, and the mark leaves no doubt of the encoding.
        QString text = u'\uFEFF' + pasted->text;
        m_content = text.replace(u'\u2028', u'\n').replace(u'\u2029', u'\n').replace(u'\v', u'\n').toUtf8();
    } else {
        m_path = std::get<QString>(source);
    }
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
        Readings readings;
    };

    m_job.start(
        [options, path = m_path, kept = m_content, readings = m_readings,
         databasePath = m_session.folder().databasePath()](const Progress &progress) -> Outcome {
            const Result<QByteArray> content = kept ? *kept : tabular::loadFile(path, progress);
            if (!content)
                return {{}, content.error()};
            const QString name = path.isEmpty() ? tr("The pasted text") : QFileInfo(path).fileName();
            Outcome outcome{*content};
            outcome.draft = draftOf(roster::readBytes(*content, options, progress, name, &outcome.format),
                                    databasePath, progress);
            const bool isFirstText = !kept && outcome.format.sheets.isEmpty();
            outcome.readings = isFirstText ? readingsOf(*content, progress) : readings;
            return outcome;
        },
        [this](Outcome outcome) {
            m_content = std::move(outcome.content);
            m_format = std::move(outcome.format);
            m_readings = std::move(outcome.readings);
            auto draft = m_session.reportingDamage(std::move(outcome.draft));
            m_table.setDraft(draft ? std::move(*draft) : ImportDraft());
            if (!draft) {
                fail(Phase::Unreadable, draft.error());
                return;
            }
            enter(Phase::Previewing);
            emit drafted();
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
    if (draft.problemCount() > 0) {
        return Error{tr(
            "%Ln row(s) cannot be imported yet. Mend the name or health in the table, or leave the row out.",
            nullptr, draft.problemCount())};
    }
    if (draft.memberCount() == 0)
        return Error{tr("Every row is left out, so there is nobody to import.")};
    if (const auto name = PlayerName::checked(rosterName); !name)
        return Error{tr("The roster needs another name. %1").arg(name.error().message)};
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
            tr("Imported %Ln player(s). “%1” is now the current roster.", nullptr, roster.size)
                .arg(isolated(roster.name))};
        for (const storage::PlayerRecords &kept : records)
            sentences += kept.rosterNote ? kept.rosterNote(tx) : QString();
        sentences.removeAll(QString());
        return sentences.join(u' ');
    };
    m_session.changePlayers(m_job, {work, rosterCalled(rosterName).has_value()},
                            [this](const Result<QString> &message) {
                                if (!message) {
                                    fail(Phase::Previewing, message.error());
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

void Importer::fail(Phase phase, const Error &error)
{
    enter(phase);
    emit failed(error);
}

} // namespace parlour
