// SpreadsheetML, of ECMA-376, in its transitional and its strict form.

#include "tabular/workbook/workbook.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <deque>

namespace parlour::tabular {
namespace {

/// A part of the package that another refers to.
struct Relation {
    QString kind; ///< The last word of its type.
    QString path;
};

QHash<QString, Relation> relationsOf(Archive &archive, const QString &part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QHash<QString, Relation> relations;
    for (XmlPart xml(archive, folder + "_rels/" + part.mid(folder.size()) + ".rels"); xml.nextInside(1);) {
        const QString target = xml.attribute(u"Target").toString();
        relations[xml.attribute(u"Id").toString()] = {
            xml.attribute(u"Type").toString().section(u'/', -1),
            QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)};
    }
    return relations;
}

QString pathOf(const QHash<QString, Relation> &relations, QStringView kind)
{
    const auto found = std::find_if(relations.begin(), relations.end(),
                                    [&](const Relation &relation) { return relation.kind == kind; });
    return found == relations.end() ? QString() : found->path;
}

/// Characters that XML cannot hold are spelled `_x000D_`.
QString unescaped(QString text)
{
    for (qsizetype at = 0; (at = text.indexOf(u'_', at)) >= 0 && at + 6 < text.size(); ++at) {
        bool isCode = false;
        const ushort code = QStringView(text).sliced(at + 2, 4).toUShort(&isCode, 16);
        if (isCode && text[at + 1] == u'x' && text[at + 6] == u'_')
            text.replace(at, 7, QChar(code));
    }
    return text;
}

/// The runs of a shared or an inline string, without the phonetic ones that spell it out.
QString richText(XmlPart &xml)
{
    QString text;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.is(u"t") && text.size() < XmlPart::longestText)
            text += xml.text();
        else if (xml.is(u"rPh"))
            xml.skip();
    }
    return unescaped(std::move(text));
}

bool isBuiltInDate(int id)
{
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
}

bool isDateCode(QStringView code)
{
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|Standard)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dateLetter("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    return code.left(255).toString().remove(literals).contains(dateLetter);
}

/// Counted from 0, from a reference such as `AB12`; negative if there is none.
int columnOf(QStringView reference)
{
    int column = 0;
    for (const QChar c : reference.left(4)) {
        if (const int letter = (c.unicode() | 0x20) - u'a'; letter >= 0 && letter < 26)
            column = column * 26 + letter + 1;
    }
    return column - 1;
}

class XlsxReader {
public:
    explicit XlsxReader(Archive &archive) : m_archive(archive) {}

    Workbook read(const SheetRequest &request)
    {
        const QString main = pathOf(relationsOf(m_archive, {}), u"officeDocument");
        const QHash<QString, Relation> parts = relationsOf(m_archive, main);
        const QList<Sheet> sheets = readSheetList(main, parts);
        readStyles(pathOf(parts, u"styles"));
        m_archive.cancellation().beginStep(20);
        readStrings(pathOf(parts, u"sharedStrings"));
        m_archive.cancellation().beginStep(70);

        Workbook book;
        for (const Sheet &sheet : sheets) {
            const bool isWanted = book.sheet.isEmpty() && (!request.name || request.names(sheet.name));
            // Of the others it is enough to see a first row.
            const bool isTooLarge = !isWanted && m_archive.sizeOf(sheet.path) > fileSizeLimit;
            Grid grid = isTooLarge ? Grid() : readSheet(sheet.path, isWanted ? request.rowLimit : 0);
            if (grid.empty() && !isTooLarge)
                continue;
            book.sheets += sheet.name;
            if (isWanted) {
                book.sheet = sheet.name;
                book.grid = std::move(grid);
            }
        }
        return book;
    }

private:
    struct Sheet {
        QString name;
        QString path;
    };

    QList<Sheet> readSheetList(const QString &main, const QHash<QString, Relation> &parts)
    {
        QList<Sheet> shown;
        QList<Sheet> hidden;
        for (XmlPart xml(m_archive, main); xml.nextInside(1);) {
            const auto isSet = [&](QStringView flag) {
                return xml.hasAttribute(flag, u"1") || xml.hasAttribute(flag, u"true");
            };
            m_countsFrom1904 |= xml.is(u"workbookPr") && isSet(u"date1904");
            m_awaitsCalculation |= xml.is(u"calcPr") && isSet(u"fullCalcOnLoad");
            const Relation part =
                xml.is(u"sheet") ? parts.value(xml.attribute(u"id").toString()) : Relation();
            if (part.kind == u"worksheet")
                (xml.attribute(u"state").endsWith(u"idden") ? hidden : shown) +=
                    {unescaped(xml.attribute(u"name").toString()), part.path};
        }
        return shown + hidden;
    }

    void readStyles(const QString &path)
    {
        if (!m_archive.contains(path))
            return;
        QHash<int, bool> customFormats;
        for (XmlPart xml(m_archive, path); xml.nextInside(1);) {
            if (!xml.is(u"numFmts") && !xml.is(u"cellXfs")) {
                xml.skip();
                continue;
            }
            while (xml.nextInside(2)) {
                const int format = xml.attribute(u"numFmtId").toInt();
                if (xml.is(u"numFmt"))
                    customFormats[format] = isDateCode(xml.attribute(u"formatCode"));
                else if (xml.is(u"xf"))
                    m_isDateStyle += customFormats.value(format, isBuiltInDate(format));
            }
        }
    }

    void readStrings(const QString &path)
    {
        if (!m_archive.contains(path))
            return;
        for (XmlPart xml(m_archive, path); xml.nextInside(1);) {
            if (xml.is(u"si")) {
                m_strings += richText(xml).toUtf8();
                m_stringBounds.push_back(static_cast<quint32>(m_strings.size()));
            }
        }
    }

    Grid readSheet(const QString &path, int rowLimit)
    {
        constexpr int lastLine = 1 << 30;
        Grid grid;
        int line = 0;
        qint64 weight = 0; // About the size that it would have as CSV.
        for (XmlPart xml(m_archive, path); std::ssize(grid) <= rowLimit && xml.nextInside(1);) {
            if (!xml.is(u"row") || xml.depth() != 3)
                continue;
            const int number = xml.attribute(u"r").toInt();
            line = std::max(std::min(number, lastLine), line + 1);
            GridRow row{.line = line};
            while (xml.nextInside(3)) {
                if (xml.is(u"c"))
                    readCell(xml, row);
            }
            weight += row.bytes.size();
            if (weight > fileSizeLimit)
                m_archive.refuseAsTooLarge();
            append(grid, std::move(row));
        }
        return grid;
    }

    void readCell(XmlPart &xml, GridRow &row) const
    {
        enum class Type { Number, Shared, Text, Boolean, Error };
        const QStringView letters = xml.attribute(u"t");
        const Type type = letters.isEmpty() || letters == u"n" ? Type::Number
                          : letters == u"s"                    ? Type::Shared
                          : letters == u"b"                    ? Type::Boolean
                          : letters == u"e"                    ? Type::Error
                                                               : Type::Text;
        const int named = columnOf(xml.attribute(u"r"));
        if (named >= 0 && named < row.size)
            m_archive.refuseAsDamaged();
        const bool isDate = type == Type::Number && m_isDateStyle.value(xml.attribute(u"s").toInt());
        QString value;
        std::optional<QString> formula;
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (xml.is(u"v"))
                value = unescaped(xml.text());
            else if (xml.is(u"is"))
                value = richText(xml);
            else if (xml.is(u"f"))
                formula = xml.text();
        }

        // Script libraries write formulas without working them out, some with 0 in place of the result.
        const bool lacksResult =
            formula && type != Type::Text && (value.isEmpty() || (m_awaitsCalculation && value == u"0"));
        if (lacksResult)
            value = u'=' + *formula;
        else if (type == Type::Boolean && !value.isEmpty())
            value = value == u"0" ? "FALSE" : "TRUE";
        else if (type == Type::Number && !value.isEmpty())
            value = isDate ? dateOf(value.toDouble()) : shownNumber(value);
        const bool isShared = type == Type::Shared && !lacksResult && !value.isEmpty();
        const QByteArray own = isShared ? QByteArray() : value.toUtf8();
        const QByteArrayView utf8 = isShared ? sharedString(value.toUInt()) : own;
        row.addCell(named < 0 ? row.size : named, utf8, lacksResult || type == Type::Error);
    }

    QByteArrayView sharedString(size_t index) const
    {
        if (index + 1 >= m_stringBounds.size())
            m_archive.refuseAsDamaged();
        return {m_strings.data() + m_stringBounds[index], m_strings.data() + m_stringBounds[index + 1]};
    }

    QString dateOf(double days) const
    {
        constexpr double lastDay = 2'958'465;
        if (qIsNaN(days) || days < 0 || days > lastDay)
            return "#####";
        // The count from 1900 takes that year for a leap year.
        const QDate origin = m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 60 ? 31 : 30);
        const qint64 seconds = qRound64(days * 86'400);
        const QString date = origin.addDays(seconds / 86'400).toString(Qt::ISODate);
        const QString time = QTime(0, 0).addSecs(static_cast<int>(seconds % 86'400)).toString(Qt::ISODate);
        return days < 1 ? time : seconds % 86'400 == 0 ? date : date + u' ' + time;
    }

    Archive &m_archive;
    QByteArray m_strings;
    std::deque<quint32> m_stringBounds{0};
    QList<bool> m_isDateStyle;
    bool m_countsFrom1904 = false;
    bool m_awaitsCalculation = false;
};

} // namespace

Workbook readXlsx(Archive &archive, const SheetRequest &request)
{
    return XlsxReader(archive).read(request);
}

} // namespace parlour::tabular
