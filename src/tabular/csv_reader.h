#pragma once

#include "tabular/cancellation.h"
#include "tabular/grid.h"

namespace parlour::tabular {

/// AnyComma also splits at the full-width and the Arabic comma; Tabs takes a run of tabs for one.
enum class Separator { Comma, Semicolon, Tab, Bar, AnyComma, Tabs };

/// By Separator.
inline constexpr QLatin1StringView separatorMarks(",;\t|,\t");

/// Splits valid UTF-8, and stops once it has more than `maxRows` rows. A quote that is left open does not
/// swallow the lines after it.
Grid readCsv(QByteArrayView text, Separator separator, int maxRows, Cancellation &cancellation);

} // namespace parlour::tabular
