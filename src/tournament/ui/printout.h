#pragma once

#include "tournament/model/tournament_model.h"
#include "tournament/model/view_models.h"

class QPagedPaintDevice;
class QPainter;

namespace parlour {

/// A finished tournament on paper: the podium, the table of points and the bracket; or a
/// certificate for each person in the first three ranks.
class Printout {
    Q_DECLARE_TR_FUNCTIONS(Printout)

public:
    enum class Pages { Results, Certificates };

    Printout(const TournamentModel &model, Pages pages)
        : m_held(*model.held()), m_games(model.games()), m_isGentle(model.isGentle()), m_pages(pages)
    {
    }

    QString title() const;
    Result<> print(QPagedPaintDevice &paper) const;
    Result<> saveAsPdf(const QString &path) const;

private:
    QString date() const;
    void paintCertificate(QPainter &painter, const QRectF &page, const RankingViewModel::Row &row,
                          const Player &player) const;
    Tournament m_held;
    StageGames m_games;
    bool m_isGentle;
    Pages m_pages;
};

} // namespace parlour
