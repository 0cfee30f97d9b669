#include "tabular/encoding.h"

#include "base/languages.h"

#include <QCoreApplication>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace parlour::tabular {

QString Encoding::displayName() const
{
    return QCoreApplication::translate("Encoding", script).arg(name);
}

QList<Encoding> availableEncodings()
{
    constexpr const char *unicode = QT_TRANSLATE_NOOP("Encoding", "Unicode (%1)");
    constexpr const char *western = QT_TRANSLATE_NOOP("Encoding", "Western European (%1)");
    constexpr const char *central = QT_TRANSLATE_NOOP("Encoding", "Central European (%1)");
    constexpr const char *cyrillic = QT_TRANSLATE_NOOP("Encoding", "Cyrillic (%1)");
    QList<Encoding> encodings{
        {"Windows-1252", 1252, western, "ansi"},
        {"GB18030", 54936, QT_TRANSLATE_NOOP("Encoding", "Simplified Chinese (%1)"), "gbk gb2312 cp936",
         "zh"},
        {"Windows-1256", 1256, QT_TRANSLATE_NOOP("Encoding", "Arabic (%1)"), "", "ar fa ur"},
        {"Windows-1251", 1251, cyrillic, "", "ru uk be bg mk sr"},
        {"Windows-1250", 1250, central, "", "pl cs sk hu sl hr ro sq bs"},
        {"Macintosh", 10000, western, "macroman mac xmacroman"},
        {"Windows-1254", 1254, QT_TRANSLATE_NOOP("Encoding", "Turkish (%1)"), "", "tr az"},
        {"Windows-1253", 1253, QT_TRANSLATE_NOOP("Encoding", "Greek (%1)"), "", "el"},
        {"Windows-1255", 1255, QT_TRANSLATE_NOOP("Encoding", "Hebrew (%1)"), "", "he"},
        {"Windows-1257", 1257, QT_TRANSLATE_NOOP("Encoding", "Baltic (%1)"), "", "et lv lt"},
        {"Shift_JIS", 932, QT_TRANSLATE_NOOP("Encoding", "Japanese (%1)"), "sjis windows31j", "ja"},
        {"Big5", 950, QT_TRANSLATE_NOOP("Encoding", "Traditional Chinese (%1)"), "", "zh_TW zh_HK zh_MO"},
        {"EUC-KR", 949, QT_TRANSLATE_NOOP("Encoding", "Korean (%1)"), "", "ko"},
        {"IBM850", 850, western, "dos"},
        {"ISO-8859-1", 28591, western, "latin1 isolatin1 l1"},
        {"ISO-8859-15", 28605, western, "latin9"},
        {"ISO-8859-2", 28592, central, "latin2 l2"},
        {"KOI8-R", 20866, cyrillic, "koi8"},
        {"UTF-8", 65001, unicode, "utf8bom utf8sig ascii usascii"},
        {"UTF-16LE", 1200, unicode, "utf16 ucs2 ucs2le unicode"},
        {"UTF-16BE", 1201, unicode, "ucs2be"},
        {"UTF-32LE", 12000, unicode, "utf32 ucs4"},
        {"UTF-32BE", 12001, unicode},
    };
#ifndef Q_OS_WIN
    encodings.removeIf(
        [](const Encoding &encoding) { return !QStringDecoder(encoding.name.data()).isValid(); });
#endif
    return encodings;
}

Result<Encoding> encodingNamed(const QString &name)
{
    const auto plain = [](QString text) {
        return text.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toLower();
    };
    QStringList known;
    for (const Encoding &encoding : availableEncodings()) {
        known += encoding.name;
        const QString spellings =
            plain(encoding.name) + QString(" %1 cp%1 win%1 ").arg(encoding.codePage) + encoding.aliases;
        if (spellings.split(u' ', Qt::SkipEmptyParts).contains(plain(name)))
            return encoding;
    }
    return Error{
        QCoreApplication::translate("Encoding", "The encoding “%1” is unknown. Use one of these: %2.")
            .arg(name, known.join(", "))};
}

Encoding likelyEncoding()
{
    // English also serves those whose language Parlour does not speak.
    const QLocale locale =
        languageLocale().language() == QLocale::English ? QLocale::system() : languageLocale();
    const QList<Encoding> encodings = availableEncodings();
    for (const QString &code : {locale.name(), locale.name().section(u'_', 0, 0)}) {
        for (const Encoding &encoding : encodings) {
            if (encoding.excelFor.split(' ').contains(code.toLatin1()))
                return encoding;
        }
    }
    return encodings.first();
}

std::optional<QString> decode(const QByteArray &bytes, const std::optional<Encoding> &chosen)
{
    const auto mark = QStringConverter::encodingForData(bytes);
    const char *name = mark     ? QStringConverter::nameForEncoding(*mark)
                       : chosen ? chosen->name.data()
                                : "UTF-8";
    QStringDecoder decoder(name, QStringDecoder::Flag::Stateless);
#ifdef Q_OS_WIN
    if (!decoder.isValid()) { // Qt has no ICU there, and leaves code pages to the system.
        const int size = static_cast<int>(bytes.size());
        QString text(size, Qt::Uninitialized);
        text.resize(MultiByteToWideChar(chosen->codePage, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                        reinterpret_cast<wchar_t *>(text.data()), size));
        return text.isEmpty() && size > 0 ? std::nullopt : std::optional(text);
    }
#endif
    const QString text = decoder(bytes);
    return decoder.hasError() || !text.isValidUtf16() ? std::nullopt : std::optional(text);
}

} // namespace parlour::tabular
