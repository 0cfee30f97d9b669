#pragma once

#include "roster/decoding.h"
#include "roster/reading.h"
#include "roster/split_thousands.h"

#include <QBitArray>

namespace parlour::roster {

/// Turns the records of a file into a Reading.
class RowCollector {
    Q_DECLARE_TR_FUNCTIONS(RowCollector)

public:
    RowCollector(const DecodedText &text, Separator separator, Layout layout, const ReadOptions &options);

    /// Takes every record in order, those of the titles and the header too.
    void add(const Record &record);
    bool hasPlayers() const { return m_reading.m_playerRows > 0; }
    bool isPastLimit() const;
    Reading finish() &&;

private:
    RowText rowTextOf(const Record &record, int extraCells) const;
    void noteFilledColumns(const Record &record, int extraCells);
    QList<Column> ignoredColumns() const;

    Layout m_layout;
    SplitThousands m_splitThousands;
    bool m_hasInvalidBytes;
    bool m_isHealthColumnGuessed;
    bool m_expectsSplitCells;
    QBitArray m_filledColumns;
    int m_decorations = 0;
    Reading m_reading;
};

} // namespace parlour::roster
