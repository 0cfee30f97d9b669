#pragma once

#include "tabular/cancellation.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QMap>
#include <QXmlStreamReader>

#include <memory>

struct zip;

namespace parlour::tabular {

/// Packs files, by their paths, into a ZIP archive.
Result<QByteArray> zipped(const QMap<QString, QByteArray> &files, const Progress &progress = ignoreProgress);

/// The ZIP archive that a workbook is. The bytes must outlive it.
class Archive {
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    Archive(QByteArrayView bytes, Cancellation &cancellation);

    bool contains(const QString &path) const { return sizeOf(path) >= 0; }
    /// Unpacked, as the archive claims; negative if there is no such file.
    qint64 sizeOf(const QString &path) const;
    QByteArray unpack(const QString &path);
    Cancellation &cancellation() const { return m_cancellation; }

    [[noreturn]] void refuseAsDamaged() const;
    [[noreturn]] static void refuseAsLocked(const Cancellation &cancellation);
    [[noreturn]] void refuseAsTooLarge() const;

private:
    QByteArray entryOf(const QString &path) const;

    std::unique_ptr<zip, void (*)(zip *)> m_zip;
    Cancellation &m_cancellation;
    qint64 m_unpacked = 0; ///< Of all parts together.
};

/// One XML file of an archive. It refuses what no spreadsheet writes and what could exhaust memory or time:
/// declared entities, deep nesting and a flood of attributes.
class XmlPart {
public:
    static constexpr qsizetype longestText = 32'767; ///< Of a spreadsheet's cell. More is dropped.

    /// Stands on the root element.
    XmlPart(Archive &archive, const QString &path);

    int depth() const { return m_depth; }
    /// Moves to the next element anywhere inside the one at that depth, or else to that one's end.
    /// It appends the text that it passes, if that is wanted.
    bool nextInside(int depth, QString *text = nullptr);
    /// All the text inside the present element, which is then at its end.
    QString text();
    void skip();

    /// Elements and attributes go by their local names: writers differ in prefixes and in namespaces.
    bool is(QStringView name) const { return m_xml.name() == name; }
    /// Valid until the next move.
    QStringView attribute(QStringView name) const;
    bool hasAttribute(QStringView name, QStringView value) const;

private:
    Archive &m_archive;
    QBuffer m_content;
    QXmlStreamReader m_xml;
    int m_depth = 0;
};

} // namespace parlour::tabular
