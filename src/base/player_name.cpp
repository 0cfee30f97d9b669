#include "base/player_name.h"

#include <QList>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace parlour {
namespace {

constexpr char32_t zeroWidthNonJoiner = 0x200C;
constexpr char32_t zeroWidthJoiner = 0x200D;
constexpr char32_t emojiSelector = 0xFE0F;

bool isAscii(const QString &text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; });
}

/// Whether the text is composed already, and folds by a change of case alone, which rules out ß. Most names
/// are, and Unicode's tables would take most of the time of reading a large file.
bool isPlainLatin(const QString &text)
{
    return std::ranges::all_of(
        text, [](QChar c) { return c.unicode() < 0x80 || (c >= u'À' && c <= u'ÿ' && c != u'ß'); });
}

/// Spaces, and the fillers that are drawn as one.
bool isBlank(char32_t c)
{
    return QChar::category(c) == QChar::Separator_Space || c == 0x2800 || c == 0x3164 || c == 0xFFA0;
}

/// Zero-width spaces, the soft hyphen, direction marks and the like, which never change a spelling.
bool isInvisible(char32_t c)
{
    return c == 0x00AD || c == 0x061C || c == 0x115F || c == 0x1160 || c == 0x200B || c == 0x200E ||
           c == 0x200F || (c >= 0x2060 && c <= 0x2064) || (c >= 0x206A && c <= 0x206F) || c == 0xFEFF ||
           (c >= 0xFFF9 && c <= 0xFFFB);
}

/// Joiners, variation selectors and tags: unseen themselves, they shape the character before them.
bool isShaper(char32_t c)
{
    return c == zeroWidthNonJoiner || c == zeroWidthJoiner || c == 0x034F || (c >= 0x180B && c <= 0x180F) ||
           (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0000 && c <= 0xE0FFF);
}

bool canShape(char32_t shaper, char32_t base)
{
    const QChar::Script script = QChar::script(base);
    if (QChar::isSpace(base) || script == QChar::Script_Latin || script == QChar::Script_Greek ||
        script == QChar::Script_Cyrillic)
        return false;
    return base >= 0x80 || shaper == emojiSelector;
}

/// Includes the line separators, and the direction overrides that would reorder the text around a name.
bool isControl(QChar c)
{
    const char16_t code = c.unicode();
    return c.category() == QChar::Other_Control || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

QString codeOf(char32_t character)
{
    return "U+" + QString::number(character, 16).toUpper().rightJustified(4, u'0');
}

/// The letters whose accent is a stroke or a ligature, which Unicode does not decompose.
QStringView plainSpelling(QChar letter)
{
    static constexpr std::array<std::pair<char16_t, QStringView>, 7> spellings{
        {{u'ø', u"o"}, {u'ł', u"l"}, {u'đ', u"d"}, {u'ħ', u"h"}, {u'ı', u"i"}, {u'æ', u"ae"}, {u'œ', u"oe"}}};
    for (const auto &[special, plain] : spellings) {
        if (letter == special)
            return plain;
    }
    return {};
}

} // namespace

QString PlayerName::tidied(const QString &text)
{
    if (isPlainLatin(text) && !text.contains("  "_L1))
        return text.trimmed();
    QString name;
    name.reserve(text.size());
    char32_t base = ' ';
    for (const char32_t c : text.toUcs4()) {
        if (isBlank(c)) {
            if (!name.endsWith(u' '))
                name += u' ';
            base = ' ';
        } else if (isShaper(c) ? canShape(c, base) : !isInvisible(c)) {
            name += QStringView(QChar::fromUcs4(c));
            if (!isShaper(c) && !QChar::isMark(c))
                base = c;
        }
    }
    return std::move(name).trimmed().normalized(QString::NormalizationForm_C);
}

Result<QString> PlayerName::checked(const QString &text)
{
    QString name = tidied(text);
    if (name.isEmpty())
        return Error{tr("The name is empty. Type a name.")};
    if (const auto control = std::find_if(name.cbegin(), name.cend(), isControl); control != name.cend())
        return Error{
            tr("The name holds the control character %1. Remove it.").arg(codeOf(control->unicode()))};
    if (name.size() > lengthLimit) {
        if (const auto length = static_cast<int>(name.toUcs4().size()); length > lengthLimit)
            return Error{tr("The name has %n character(s), and the limit is %1. Shorten it.", nullptr, length)
                             .arg(lengthLimit)};
    }
    return name;
}

Result<QString> PlayerName::checkedUsername(const QString &text)
{
    Result<QString> name = checked(text);
    if (!name)
        return name;
    bool inWord = false;
    for (const char32_t c : name->toUcs4()) {
        // Persian and the Indic scripts spell words with joiners.
        const bool continuesLetter = QChar::isMark(c) || c == zeroWidthNonJoiner || c == zeroWidthJoiner;
        inWord = QChar::isLetter(c) || (inWord && continuesLetter);
        if (inWord || QChar::isDigit(c) || c == '-' || c == '_')
            continue;
        if (c == ' ')
            return Error{tr("A name cannot hold a space. Use letters, digits, - and _.")};
        const QString shown = QChar::isPrint(c) ? QString::fromUcs4(&c, 1) : codeOf(c);
        return Error{tr("A name cannot hold “%1”. Use letters, digits, - and _.").arg(shown)};
    }
    return name;
}

QString PlayerName::key(const QString &name)
{
    if (isPlainLatin(name))
        return name.toLower();
    // Qt folds one character to one. Passing through upper case adds the folds that expand, as ß to ss.
    // The Turkish dotless i stays out of that, because it would come back as a different letter.
    QStringList parts = name.normalized(QString::NormalizationForm_D).toCaseFolded().split(u'ı');
    for (QString &part : parts)
        part = part.toUpper().toCaseFolded();
    return parts.join(u'ı').normalized(QString::NormalizationForm_C);
}

QString PlayerName::searchKey(const QString &name)
{
    if (isAscii(name))
        return name.toLower();
    QString plain;
    const QString decomposed = key(name).normalized(QString::NormalizationForm_KD);
    for (const QChar c : decomposed) {
        if (const QStringView spelling = plainSpelling(c); !spelling.isEmpty())
            plain += spelling;
        else if (c.category() != QChar::Mark_NonSpacing)
            plain += c;
    }
    return plain;
}

bool PlayerName::isReserved(const QString &name)
{
    const QString folded = key(name);
    return folded == "klutz"_L1 || folded == "berserker"_L1;
}

} // namespace parlour
