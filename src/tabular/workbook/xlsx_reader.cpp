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

enum class NumberFormat { Plain, Date, Percentage };

NumberFormat builtInFormat(int id)
{
    if (id == 9 || id == 10 || id == 67 || id == 68)
        return NumberFormat::Percentage;
    const bool isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                        (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
    return isDate ? NumberFormat::Date : NumberFormat::Plain;
}

NumberFormat customFormat(QStringView code)
{
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|Standard)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dateLetter("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    const QString symbols = code.left(255).toString().remove(literals);
    if (symbols.contains(u'%'))
        return NumberFormat::Percentage;
    return symbols.contains(dateLetter) ? NumberFormat::Date : NumberFormat::Plain;
}

bool isSet(const XmlPart &xml, QStringView flag)
{
    const QStringView value = xml.attribute(flag);
    return value == u"1" || value == u"true";
}

/// A row or a column can also be dragged shut.
bool isHidden(const XmlPart &xml, QStringView extent)
{
    const QStringView size = xml.attribute(extent);
    return isSet(xml, u"hidden") || (!size.isEmpty() && size.toDouble() == 0);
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
    XlsxReader(Archive &archive, WorkbookBuilder &book) : m_archive(archive), m_book(book) {}

    void read()
    {
        const QString main = pathOf(relationsOf(m_archive, {}), u"officeDocument");
        const QHash<QString, Relation> parts = relationsOf(m_archive, main);
        const QList<Tab> tabs = readSheetList(main, parts);
        readStyles(pathOf(parts, u"styles"));
        m_archive.cancellation().beginStep(20);
        readStrings(pathOf(parts, u"sharedStrings"));
        m_archive.cancellation().beginStep(70);

        for (const Tab &tab : tabs) {
            // A sheet past the limit does not bar the others.
            const bool isRead =
                m_archive.sizeOf(tab.path) <= fileSizeLimit || m_book.isWanted(tab.name, tab.isInView);
            m_book.beginSheet(tab.name, tab.isHidden, tab.isInView);
            if (isRead)
                readSheet(tab.path);
            m_book.endSheet(isRead);
        }
    }

private:
    struct Tab {
        QString name;
        QString path;
        bool isHidden;
        bool isInView;
    };

    QList<Tab> readSheetList(const QString &main, const QHash<QString, Relation> &parts)
    {
        QList<Tab> tabs;
        std::optional<int> inView; // In the first of its windows.
        int index = 0;
        for (XmlPart xml(m_archive, main); xml.nextInside(1);) {
            m_countsFrom1904 |= xml.is(u"workbookPr") && isSet(xml, u"date1904");
            m_awaitsCalculation |= xml.is(u"calcPr") && isSet(xml, u"fullCalcOnLoad");
            if (xml.is(u"workbookView") && !inView)
                inView = xml.attribute(u"activeTab").toInt();
            if (!xml.is(u"sheet"))
                continue;
            if (const Relation part = parts.value(xml.attribute(u"id").toString()); part.kind == u"worksheet")
                tabs += {unescaped(xml.attribute(u"name").toString()), part.path,
                         xml.attribute(u"state").endsWith(u"idden"), index == inView.value_or(0)};
            ++index;
        }
        return tabs;
    }

    void readStyles(const QString &path)
    {
        if (!m_archive.contains(path))
            return;
        QHash<int, NumberFormat> customFormats;
        for (XmlPart xml(m_archive, path); xml.nextInside(1);) {
            if (!xml.is(u"numFmts") && !xml.is(u"cellXfs")) {
                xml.skip();
                continue;
            }
            while (xml.nextInside(2)) {
                const int format = xml.attribute(u"numFmtId").toInt();
                if (xml.is(u"numFmt"))
                    customFormats[format] = customFormat(xml.attribute(u"formatCode"));
                else if (xml.is(u"xf"))
                    m_styles += customFormats.value(format, builtInFormat(format));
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

    void readSheet(const QString &path)
    {
        constexpr int lastLine = 1 << 30;
        int line = 0;
        for (XmlPart xml(m_archive, path); !m_book.isFull() && xml.nextInside(1);) {
            if (xml.is(u"col") && isHidden(xml, u"width"))
                m_book.hideColumns(xml.attribute(u"min").toUShort() - 1, xml.attribute(u"max").toUShort());
            if (!xml.is(u"row") || xml.depth() != 3)
                continue;
            line = std::max(std::min(xml.attribute(u"r").toInt(), lastLine), line + 1);
            const bool isRowHidden = isHidden(xml, u"ht");
            for (int column = noColumn; xml.nextInside(3);) {
                if (!xml.is(u"c"))
                    continue;
                const int named = columnOf(xml.attribute(u"r"));
                if (named >= 0 && named <= column)
                    m_archive.refuseAsDamaged();
                column = std::max(named, column + 1);
                readCell(xml, column);
            }
            m_book.endRow(line, isRowHidden);
        }
    }

    void readCell(XmlPart &xml, int column) const
    {
        enum class Type { Number, Shared, Text, Boolean, Error };
        const QStringView letters = xml.attribute(u"t");
        const Type type = letters.isEmpty() || letters == u"n" ? Type::Number
                          : letters == u"s"                    ? Type::Shared
                          : letters == u"b"                    ? Type::Boolean
                          : letters == u"e"                    ? Type::Error
                                                               : Type::Text;
        const NumberFormat format = m_styles.value(xml.attribute(u"s").toInt());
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
            value = format == NumberFormat::Date ? dateOf(value.toDouble())
                                                 : shownNumber(value, format == NumberFormat::Percentage);
        const bool isShared = type == Type::Shared && !lacksResult && !value.isEmpty();
        const QByteArray own = isShared ? QByteArray() : value.toUtf8();
        const QByteArrayView utf8 = isShared ? sharedString(value.toUInt()) : own;
        m_book.addCell(column, utf8, lacksResult || type == Type::Error);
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
    WorkbookBuilder &m_book;
    QByteArray m_strings;
    std::deque<quint32> m_stringBounds{0};
    QList<NumberFormat> m_styles;
    bool m_countsFrom1904 = false;
    bool m_awaitsCalculation = false;
};

} // namespace

void readXlsx(Archive &archive, WorkbookBuilder &book)
{
    XlsxReader(archive, book).read();
}

} // namespace parlour::tabular
