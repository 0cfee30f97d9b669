#pragma once

#include "base/result.h"

#include <QList>

namespace parlour::tabular {

struct Encoding {
    QByteArray name;     ///< The standard one, such as `Windows-1252`.
    unsigned codePage;   ///< Windows's number for it.
    const char *script;  ///< Untranslated.
    QByteArray aliases;  ///< In lower case and without punctuation.
    QByteArray excelFor; ///< The languages in which Excel saves a plain CSV this way.

    /// Such as "Western European (Windows-1252)".
    QString displayName() const;
};

/// Those that this build can read, the usual ones first.
QList<Encoding> availableEncodings();
/// Ignores letter case and punctuation, and knows the usual aliases. The Error lists the names.
Result<Encoding> encodingNamed(const QString &name);
/// The one that Excel writes in the user's language.
Encoding likelyEncoding();

/// As the byte-order mark says, or else in the chosen encoding, or else as UTF-8. Nothing if it is not valid.
std::optional<QString> decode(const QByteArray &bytes, const std::optional<Encoding> &chosen);

} // namespace parlour::tabular
