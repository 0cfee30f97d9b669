#pragma once

#include "games/fishing/store/fishing_store.h"
#include "players/model/player_session.h"
#include "tabular/csv_writer.h"

namespace parlour {

/// Whose casts, and from when. With neither a player nor a roster they are everyone's.
using CastScope = storage::CastFilter;

/// The oldest first. Nothing in it is localised.
QByteArray castsCsv(storage::Transaction &tx, const CastScope &scope, tabular::Bom bom);

/// Lists and saves the real casts of a group, off the GUI thread.
class CastSurvey : public QObject {
    Q_OBJECT

public:
    explicit CastSurvey(PlayerSession &session) : m_session(session) {}

    std::vector<Roster> rosters();
    /// Replaces a listing that is still running.
    void list(const CastScope &scope);
    void stopListing() { m_listing.cancel(); }
    void save(const CastScope &scope, const QString &path);

signals:
    /// The oldest first.
    void listed(const std::vector<parlour::CastNote> &casts);
    void saved(const QString &path);
    void failed(const parlour::Error &error);

private:
    PlayerSession &m_session;
    Job m_listing;
    Job m_saving;
};

} // namespace parlour
