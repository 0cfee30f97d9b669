#include "tabular/grid.h"

#include "base/player_name.h"

#include <algorithm>

namespace parlour::tabular {
namespace {

constexpr char endOfCell = '\xFF';

/// The embeddings, overrides and isolates that programs put around right-to-left text.
bool isDirectionMark(QChar c)
{
    return (c >= u'\u202A' && c <= u'\u202E') || (c >= u'\u2066' && c <= u'\u2069');
}

} // namespace

QString GridRow::text(int column) const
{
    if (column < 0 || column >= width)
        return {};
    const char *start = bytes.begin();
    for (; column > 0; --column)
        start = std::find(start, bytes.end(), endOfCell) + 1;
    return QString::fromUtf8(start, std::find(start, bytes.end(), endOfCell) - start);
}

QStringList GridRow::texts(int limit) const
{
    QStringList texts;
    for (qsizetype start = 0; texts.size() < std::min(width, limit);) {
        const qsizetype end = bytes.indexOf(endOfCell, start);
        texts += QString::fromUtf8(bytes.data() + start, end - start);
        start = end + 1;
    }
    return texts;
}

void GridRow::setTexts(const QStringList &texts)
{
    size = width = first = filled = 0;
    bytes.clear();
    for (const QString &text : texts)
        addCell(size, text.toUtf8());
}

void GridRow::addCell(int column, QByteArrayView utf8)
{
    constexpr qsizetype longestCell = 1024;
    size = column + 1;
    utf8 = utf8.trimmed();
    if (utf8.isEmpty() || column < width)
        return;
    QByteArray cleaned;
    const auto isVisible = [](char byte) { return byte > ' ' && byte < '\x7F'; };
    if (utf8.size() > longestCell || utf8.contains('\xE2') || std::ranges::none_of(utf8, isVisible)) {
        const QString kept =
            QString::fromUtf8(utf8.first(std::min(utf8.size(), longestCell))).removeIf(isDirectionMark);
        // Tidying a long cell is slow, and its start nearly always settles the matter.
        if (PlayerName::tidied(kept.left(2)).isEmpty() && PlayerName::tidied(kept).isEmpty())
            return;
        cleaned = kept.toUtf8() + (utf8.size() > longestCell ? "…" : "");
        utf8 = cleaned;
    }
    if (filled == 0)
        bytes.reserve(utf8.size() + 16);
    bytes.append(column - width, endOfCell).append(utf8).append(endOfCell);
    first = filled++ == 0 ? column : first;
    width = column + 1;
}

} // namespace parlour::tabular
