#pragma once

#include "tabular/cancellation.h"

#include <QStringList>

namespace parlour::tabular {

/// Goes by its standard name, such as `Windows-1252`. `UTF-16` and `UTF-32` take the file's byte order.
struct Encoding {
    QByteArray name = "UTF-8";

    bool operator==(const Encoding &) const = default;
};

/// The encodings that this build can read, in the order for a combo box.
QList<Encoding> availableEncodings();
/// Ignores letter case and punctuation, and knows the usual aliases. The Error lists the names.
Result<Encoding> encodingNamed(const QString &name);
/// Translated, such as "Western European (Windows-1252)".
QString displayName(const Encoding &encoding);

struct DecodedText {
    QByteArray utf8; ///< Always valid, and without a byte-order mark.
    Encoding encoding;
    bool hasInvalidBytes = false; ///< Each became U+FFFD.
    QStringList notices;
};

/// Unless an encoding is chosen: by the byte-order mark, else UTF-16 or -32 where the zero bytes show it,
/// else UTF-8 if it is valid, else Windows-1252.
DecodedText decode(const QByteArray &bytes, const std::optional<Encoding> &chosen,
                   const Cancellation &cancellation);

} // namespace parlour::tabular
