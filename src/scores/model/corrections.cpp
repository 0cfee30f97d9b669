#include "scores/model/corrections.h"

#include "play/store/ledger.h"
#include "play/store/seasons.h"

namespace parlour {

PlayerTasks::Proposal Corrections::strikeOut(const Board &board, const PastResult &result)
{
    const QString when = isolated(QLocale().toString(result.at, QLocale::ShortFormat));
    QStringList facts{board.name, when};
    for (qsizetype column = 0; const QString &cell : board.record.cells(result))
        facts << tr("%1: %2").arg(board.record.titles.at(column++), cell);
    return {
        tr("Strike out this result?"),
        facts.join(" · ") + "\n\n" +
            tr("It goes from every board, for everyone who took part, and adding scores from other computers does not bring it back. Achievements stay, and so do the casts and games within it."),
        tr("Strike out"),
        PlayerTasks::undoable(
            tr("The result is struck out."), storage::BackupReason::Deletion,
            [id = result.id](storage::Transaction &tx, const Progress &) { storage::strikeOut(tx, id); })};
}

PlayerTasks::Proposal Corrections::removeSeason(const Season &season)
{
    return {tr("Remove the season “%1”?").arg(isolated(season.name)),
            tr("No result is deleted. Its results pass to the season before it, if there is one."),
            tr("Remove season"),
            PlayerTasks::undoable(tr("Removed the season “%1”.").arg(isolated(season.name)), {},
                                  [id = season.id](storage::Transaction &tx, const Progress &) {
                                      storage::removeSeason(tx, id);
                                  })};
}

} // namespace parlour
