#pragma once

#include "base/result.h"
#include "tabular/grid.h"

#include <QCoreApplication>

namespace parlour::roster {

using namespace tabular;

/// Translates the sentences of all steps of the reader.
struct Reader {
    Q_DECLARE_TR_FUNCTIONS(Reader)
};

/// What a column holds.
enum class Role { Nothing, Name, FirstName, LastName, Health };
/// By column. Those past the end hold nothing.
using Columns = QList<Role>;

/// The columns that make one player in each row. Lists that stand side by side are several blocks.
struct Block {
    QList<int> nameParts; ///< In the order in which they are joined.
    int health = noColumn;

    QString nameIn(const GridRow &row) const;
};

/// A block ends where a kind of name comes again. `infix` is a last-name column that goes before the others.
QList<Block> blocksOf(const Columns &columns, int infix = noColumn);
/// From the list that `--columns` takes.
Result<Columns> columnsNamed(const QString &list);
QString namesOf(const Columns &columns);

} // namespace parlour::roster
