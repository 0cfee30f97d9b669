#include "tabular/encoding.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>
#include <array>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace parlour::tabular {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Encoding)
};

struct Names {
    const char *standard;
    unsigned codePage;   ///< Windows's number for it.
    const char *aliases; ///< In lower case and without punctuation.
    const char *script;
};

constexpr const char *unicode = QT_TRANSLATE_NOOP("Encoding", "Unicode (%1)");
constexpr const char *western = QT_TRANSLATE_NOOP("Encoding", "Western European (%1)");
constexpr const char *central = QT_TRANSLATE_NOOP("Encoding", "Central European (%1)");
constexpr const char *cyrillic = QT_TRANSLATE_NOOP("Encoding", "Cyrillic (%1)");

constexpr auto allNames = std::to_array<Names>({
    {"UTF-8", 65001, "utf8bom utf8sig ascii usascii", unicode},
    {"UTF-16", 0, "ucs2 unicode", unicode},
    {"UTF-16LE", 1200, "ucs2le", unicode},
    {"UTF-16BE", 1201, "ucs2be", unicode},
    {"UTF-32", 0, "ucs4", unicode},
    {"UTF-32LE", 12000, "ucs4le", unicode},
    {"UTF-32BE", 12001, "ucs4be", unicode},
    {"Windows-1252", 1252, "ansi", western},
    {"ISO-8859-1", 28591, "latin1 isolatin1 l1", western},
    {"ISO-8859-15", 28605, "latin9", western},
    {"Macintosh", 10000, "macroman mac xmacroman", western},
    {"IBM850", 850, "dos", western},
    {"Windows-1250", 1250, "", central},
    {"ISO-8859-2", 28592, "latin2 l2", central},
    {"Windows-1251", 1251, "", cyrillic},
    {"KOI8-R", 20866, "koi8", cyrillic},
    {"Windows-1253", 1253, "", QT_TRANSLATE_NOOP("Encoding", "Greek (%1)")},
    {"Windows-1254", 1254, "", QT_TRANSLATE_NOOP("Encoding", "Turkish (%1)")},
    {"Windows-1255", 1255, "", QT_TRANSLATE_NOOP("Encoding", "Hebrew (%1)")},
    {"Windows-1256", 1256, "", QT_TRANSLATE_NOOP("Encoding", "Arabic (%1)")},
    {"Windows-1257", 1257, "", QT_TRANSLATE_NOOP("Encoding", "Baltic (%1)")},
    {"Shift_JIS", 932, "sjis windows31j", QT_TRANSLATE_NOOP("Encoding", "Japanese (%1)")},
    {"GB18030", 54936, "gbk gb2312 cp936", QT_TRANSLATE_NOOP("Encoding", "Simplified Chinese (%1)")},
    {"Big5", 950, "", QT_TRANSLATE_NOOP("Encoding", "Traditional Chinese (%1)")},
    {"EUC-KR", 949, "", QT_TRANSLATE_NOOP("Encoding", "Korean (%1)")},
});

const Names &namesOf(const Encoding &encoding)
{
    return *std::ranges::find_if(allNames,
                                 [&](const Names &names) { return encoding.name == names.standard; });
}

/// UTF-16 or -32 in the byte order in which the file starts with the most ASCII, and whether that is so much
/// as to show the encoding. Names in other scripts leave few zero bytes, but so does a stray one in UTF-8.
std::pair<QByteArray, bool> wideReading(const QByteArray &start, const QByteArray &family)
{
    const auto weigh = [&](const QByteArray &name) {
        const QString text = QStringDecoder(name.constData())(start);
        qsizetype weight = 0;
        for (const QChar c : text)
            weight += QStringView(u"\n\r\t,;|").contains(c) ? 3 : c < u' ' ? -8 : c < u'\x7F' ? 1 : 0;
        return std::tuple(weight, name, text.size());
    };
    const auto [weight, name, length] = std::max(weigh(family + "LE"), weigh(family + "BE"));
    const bool isNarrow =
        start.isValidUtf8() && std::ranges::none_of(start, [](char c) { return c > 0 && c < '\t'; });
    return {name, weight > (isNarrow ? 0 : 1) && weight * (isNarrow ? 2 : 12) > length};
}

DecodedText decodeAs(const QByteArray &name, QByteArrayView bytes, const Cancellation &cancellation)
{
    DecodedText text{.encoding = {name}};
#ifdef Q_OS_WIN
    // Qt has no ICU there, and leaves code pages to the system.
    if (!name.startsWith("UTF")) {
        std::wstring wide(static_cast<size_t>(bytes.size()), 0);
        const int size = static_cast<int>(bytes.size());
        // Wine has only the two-byte part of GB18030.
        const UINT page =
            name == "GB18030" && !IsValidCodePage(54936) ? 936 : namesOf(text.encoding).codePage;
        const int length = MultiByteToWideChar(page, 0, bytes.data(), size, wide.data(), size);
        QString read = QString::fromWCharArray(wide.data(), length);
        text.hasInvalidBytes =
            size > 0 && MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, nullptr, 0) == 0;
        if (CPINFOEXW info; text.hasInvalidBytes && GetCPInfoExW(page, 0, &info))
            read.replace(QChar(info.UnicodeDefaultChar), QChar::ReplacementCharacter);
        text.utf8 = read.toUtf8();
        return text;
    }
#endif
    constexpr qsizetype blockSize = 1 << 18; // So that Cancel need not wait.
    QStringDecoder decoder(name.constData());
    QStringEncoder encoder(QStringEncoder::Utf8);
    const auto converted = [&](QByteArrayView block) { return QByteArray(encoder(QString(decoder(block)))); };
    text.utf8.reserve(3 * bytes.size()); // The most that it can need, so that it is never moved.
    for (qsizetype at = 0; at < bytes.size(); at += blockSize, cancellation.poll())
        text.utf8 += converted(bytes.sliced(at, std::min(blockSize, bytes.size() - at)));
    // A decoder holds back a character that the file cuts short, and shows it only by spoiling the next.
    const bool isCutShort = converted(QByteArray(QStringEncoder(name.constData())(u"\n"))) != "\n";
    if (isCutShort)
        text.utf8 += "\uFFFD";
    text.hasInvalidBytes = isCutShort || decoder.hasError() || encoder.hasError();
    return text;
}

} // namespace

QList<Encoding> availableEncodings()
{
    QList<Encoding> available;
    for (const Names &names : allNames) {
        if (QSysInfo::productType() == u"windows" || QStringDecoder(names.standard).isValid())
            available += Encoding{names.standard};
    }
    return available;
}

Result<Encoding> encodingNamed(const QString &name)
{
    const auto plain = [](QString text) {
        return text.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toLower();
    };
    QStringList known;
    for (const Encoding &encoding : availableEncodings()) {
        const Names &names = namesOf(encoding);
        known += names.standard;
        const QString spellings =
            plain(names.standard) + ' ' + names.aliases +
            (names.codePage ? QString(" %1 cp%1 win%1").arg(names.codePage) : QString());
        if (spellings.split(u' ', Qt::SkipEmptyParts).contains(plain(name)))
            return encoding;
    }
    return Error{Text::tr("The encoding “%1” is unknown. Use one of these: %2.").arg(name, known.join(", "))};
}

QString displayName(const Encoding &encoding)
{
    return Text::tr(namesOf(encoding).script).arg(encoding.name);
}

DecodedText decode(const QByteArray &bytes, const std::optional<Encoding> &chosen,
                   const Cancellation &cancellation)
{
    const auto mark = QStringConverter::encodingForData(bytes);
    const QByteArray marked = mark ? QStringConverter::nameForEncoding(*mark) : "";
    QByteArray name = chosen ? chosen->name : marked;
    for (const QByteArray family : {"UTF-32", "UTF-16"}) {
        const auto [ordered, isShown] = wideReading(bytes.left(8192), family);
        if (name == family || (name.isEmpty() && isShown))
            name = marked.startsWith(family) ? marked : ordered;
    }
    const auto content =
        QByteArrayView(bytes).sliced(mark ? QByteArray(QStringEncoder(*mark)(u"\uFEFF")).size() : 0);
    DecodedText text = decodeAs(name.isEmpty() ? "UTF-8" : name, content, cancellation);
    if (name.isEmpty() && text.hasInvalidBytes) {
        text = decodeAs("Windows-1252", content, cancellation);
        text.notices += Text::tr(
            "The file is not UTF-8, so it was read as Windows-1252. If names look wrong, choose another encoding.");
    }
    if (text.utf8.endsWith('\x1A')) // DOS's end of file.
        text.utf8.chop(1);
    if (mark && marked != name)
        text.notices +=
            Text::tr("The file is marked as %1, but was read as %2.").arg(QString(marked), QString(name));
    if (text.hasInvalidBytes)
        text.notices += Text::tr("Some bytes are not valid in the encoding %1. They are shown as “�”.")
                            .arg(text.encoding.name);
    return text;
}

} // namespace parlour::tabular
