#include "games/fishing/rules/mystery_lake.h"

namespace parlour::fishing {

MysteryLake::MysteryLake(Random random) : m_random(random)
{
    if (m_random.below(2) == 0)
        m_rigging = riggings.at(m_random.below(riggings.size()));
}

void MysteryLake::cast(int times)
{
    for (int done = 0; done < times; ++done) {
        const Catch *line = catchTable(Water::Lake).data();
        for (int draw = m_random.below(100); draw >= percentOf(*line); ++line)
            draw -= percentOf(*line);
        ++m_tally[line->species];
    }
}

int MysteryLake::percentOf(const Catch &line) const
{
    const Rigging shift = m_rigging.value_or(Rigging());
    return line.percent + (line.species == shift.to ? shift.percent : 0) -
           (line.species == shift.from ? shift.percent : 0);
}

} // namespace parlour::fishing
