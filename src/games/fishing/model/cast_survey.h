#pragma once

#include "games/fishing/store/fishing_store.h"
#include "players/model/player_session.h"
#include "tabular/csv_writer.h"

namespace parlour {

/// Whose casts, and from when. With neither a player nor a roster they are everyone's.
using CastScope = storage::CastFilter;

/// The oldest first. Nothing in it is localised.
QByteArray castsCsv(storage::Transaction &tx, const CastScope &scope, tabular::Bom bom);

std::vector<Roster> rostersToSurvey(PlayerSession &session);
/// These two have the job do it, off the GUI thread. The oldest cast comes first.
void listCasts(PlayerSession &session, Job &job, const CastScope &scope,
               const std::function<void(Result<std::vector<CastNote>>)> &done);
void saveCasts(PlayerSession &session, Job &job, const CastScope &scope, const QString &path,
               const std::function<void(Result<>)> &done);

} // namespace parlour
