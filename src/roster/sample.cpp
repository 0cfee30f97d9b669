#include "roster/sample.h"

#include "core/player_name.h"
#include "roster/record_reader.h"

#include <algorithm>

namespace parlour::roster {
namespace {

constexpr int recordLimit = 100;
constexpr qsizetype cellByteLimit = 256;
constexpr int sampledCellLimit = 50'000;

} // namespace

Sample takeSample(QByteArrayView utf8, Separator separator)
{
    Sample sample;
    RecordReader reader(utf8, separator);
    for (int records = 0, cells = 0; records < recordLimit && cells < sampledCellLimit; ++records) {
        const Record *record = reader.next();
        if (!record)
            break;
        if (record->isDecoration())
            continue;
        SampleRow &row = sample.emplace_back(SampleRow{record->line, record->openQuoteCell >= 0});
        for (int cell = 0; cell < record->size(); ++cell) {
            const QByteArrayView bytes = record->bytes(cell);
            row.cells +=
                PlayerName::tidied(QString::fromUtf8(bytes.first(std::min(bytes.size(), cellByteLimit))));
        }
        cells += row.size();
    }
    return sample;
}

int widthOf(const Sample &sample)
{
    int width = 0;
    for (const SampleRow &row : sample)
        width = std::max(width, row.size());
    return width;
}

Tally tally(const Sample &sample, Column column)
{
    Tally counts;
    for (const SampleRow &row : sample) {
        if (!row.text(column).isEmpty())
            ++(row.health(column).isNumber() ? counts.numbers : counts.words);
    }
    return counts;
}

} // namespace parlour::roster
