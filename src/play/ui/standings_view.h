#pragma once

#include "players/player.h"

#include <QCoreApplication>
#include <QWidget>

namespace parlour {

/// The first few places of a ranking, for a side panel.
class StandingsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StandingsView)

public:
    struct Row {
        int rank = 0;
        Player player;
        QString figure;
        bool hasScored = true; ///< A medal needs a score.
    };

    explicit StandingsView(QWidget *parent = nullptr);

    void setRows(std::vector<Row> rows, std::optional<PlayerId> marked = {});
    /// Shown while there are no rows.
    void setEmptyText(const QString &text);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 10; }

    std::vector<Row> m_rows;
    std::optional<PlayerId> m_marked;
    QString m_emptyText;
};

} // namespace parlour
