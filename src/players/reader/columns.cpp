#include "players/reader/columns.h"

#include "tabular/cell_text.h"

namespace parlour::roster {
namespace {

QStringList roleNames()
{
    return {"-", "name", "first", "last", "health"};
}

} // namespace

QString Block::nameIn(const GridRow &row) const
{
    QString name;
    for (const int column : nameParts) {
        if (const QString part = withoutFormulaGuard(row.text(column)); !part.isEmpty())
            name = name.isEmpty() ? part : name + u' ' + part;
    }
    return name.replace(u'\n', u' ').replace(u'\r', u' ');
}

QList<Block> blocksOf(const Columns &columns, int infix)
{
    // Beside only one half of a name, a name is the other half.
    const bool areNamesWhole = columns.contains(Role::FirstName) == columns.contains(Role::LastName);
    QList<Block> blocks;
    Columns seen;
    for (int column = 0; column < columns.size(); ++column) {
        const Role role = columns[column];
        if (role == Role::Nothing || role == Role::Health)
            continue;
        if (seen.isEmpty() || (areNamesWhole && (role == Role::Name || seen.contains(Role::Name))) ||
            (seen.contains(role) && (role == Role::Name || role != seen.last()))) {
            blocks.emplace_back();
            seen.clear();
        }
        seen += role;
        blocks.last().nameParts += column;
    }
    for (qsizetype from = 0; Block & block : blocks) {
        // A health goes with the names before it, unless the table starts with one.
        const qsizetype next = &block == &blocks.last() ? columns.size() : (&block + 1)->nameParts.first();
        if (const qsizetype health = columns.indexOf(Role::Health, from); health >= 0 && health < next) {
            block.health = static_cast<int>(health);
            from = health + 1;
        }
        std::ranges::stable_sort(block.nameParts, {}, [&](int column) {
            return std::tuple(columns[column] != Role::FirstName, columns[column] == Role::LastName,
                              column != infix);
        });
    }
    return blocks;
}

Result<Columns> columnsNamed(const QString &list)
{
    Columns columns;
    bool isValid = true;
    for (const QString &word : list.toLower().split(u',')) {
        const qsizetype role = roleNames().indexOf(word.trimmed());
        isValid &= role >= 0 && columns.size() < columnLimit;
        columns += isValid ? static_cast<Role>(role) : Role::Nothing;
    }
    const QList<Block> blocks = blocksOf(columns);
    const auto withHealth =
        std::ranges::count_if(blocks, [](const Block &block) { return block.health >= 0; });
    if (isValid && !blocks.isEmpty() && withHealth == columns.count(Role::Health))
        return columns;
    return Error{
        Reader::tr(
            "“%1” is not a value of --columns. Give one of %2 for each column, with at least one name, and at most one health for each.")
            .arg(list, roleNames().join(", "))};
}

QString namesOf(const Columns &columns)
{
    QStringList names;
    for (const Role role : columns)
        names += roleNames().at(static_cast<int>(role));
    return names.join(u',');
}

} // namespace parlour::roster
