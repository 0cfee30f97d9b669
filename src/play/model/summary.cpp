#include "play/model/summary.h"

#include "base/text_format.h"

namespace parlour {

QString Summary::opening(const QString &text, int players)
{
    const auto paragraph = [](const QString &words) { return "<p>" + words.toHtmlEscaped() + "</p>"; };
    if (players <= playersShown)
        return paragraph(text);
    return paragraph(text) +
           paragraph(tr("Only the top %1 players are shown.").arg(formatNumber(playersShown)));
}

QString Summary::row(const QStringList &cells)
{
    QString html = "<tr>";
    for (qsizetype index = 0; index < cells.size(); ++index)
        html += (index + 1 < cells.size() ? "<td>" : "<td align=\"right\">") + cells[index].toHtmlEscaped() +
                "</td>";
    return html + "</tr>";
}

QString Summary::section(const QString &title, const QString &rows)
{
    if (rows.isEmpty())
        return {};
    return "<h4>" + title.toHtmlEscaped() + R"(</h4><table width="100%" cellpadding="2">)" + rows +
           "</table>";
}

} // namespace parlour
