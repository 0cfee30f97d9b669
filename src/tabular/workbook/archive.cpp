#include "tabular/workbook/archive.h"

#include "tabular/grid.h"

#include <zip.h>

#include <algorithm>

namespace parlour::tabular {
namespace {

constexpr int fileLimit = 10'000;
constexpr int depthLimit = 100;
constexpr qint64 attributeLimit = 4096; ///< Qt compares each attribute of an element with all the others.

zip_source_t *sourceOf(QByteArrayView bytes)
{
    return zip_source_buffer_create(bytes.data(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
}

} // namespace

Result<QByteArray> zipped(const QMap<QString, QByteArray> &files, const Progress &progress)
{
    const Error failure{Archive::tr("There is not enough memory to make the workbook."), Error::Kind::Failed};
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> buffer(sourceOf({}), zip_source_free);
    std::unique_ptr<zip_t, void (*)(zip_t *)> archive(
        zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    if (!archive)
        return failure;
    zip_source_keep(buffer.get()); // The archive frees it too.
    for (const auto &[path, content] : files.asKeyValueRange()) {
        zip_source_t *source = sourceOf(content);
        const zip_int64_t index = zip_file_add(archive.get(), qUtf8Printable(path), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return failure;
        }
        zip_set_file_compression(archive.get(), static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 3);
    }
    Progress goesOn = progress;
    zip_register_cancel_callback_with_state(
        archive.get(), [](zip_t *, void *state) { return (*static_cast<Progress *>(state))(1, 1) ? 0 : 1; },
        nullptr, &goesOn);
    if (zip_close(archive.get()) != 0)
        return progress(1, 1) ? failure : Error::cancelled();
    std::ignore = archive.release();

    zip_stat_t stat;
    if (zip_source_stat(buffer.get(), &stat) != 0 || zip_source_open(buffer.get()) != 0)
        return failure;
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    return zip_source_read(buffer.get(), bytes.data(), stat.size) == bytes.size() ? Result(bytes) : failure;
}

Archive::Archive(QByteArrayView bytes, Cancellation &cancellation)
    : m_zip(nullptr, zip_discard), m_cancellation(cancellation)
{
    // libzip lists all the files in one go, which Cancel cannot stop.
    if (bytes.count("PK\x01\x02") > fileLimit)
        refuseAsDamaged();
    zip_source_t *source = sourceOf(bytes);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        refuseAsDamaged();
    }
}

QByteArray Archive::entryOf(const QString &path) const
{
    QByteArray name = path.toUtf8();
    // Some writers on Windows put backslashes between the folders.
    return zip_name_locate(m_zip.get(), name.constData(), ZIP_FL_NOCASE) >= 0 ? name
                                                                              : name.replace('/', '\\');
}

qint64 Archive::sizeOf(const QString &path) const
{
    m_cancellation.poll();
    zip_stat_t stat;
    if (zip_stat(m_zip.get(), entryOf(path).constData(), ZIP_FL_NOCASE, &stat) != 0)
        return -1;
    return static_cast<qint64>(std::min<zip_uint64_t>(stat.size, fileSizeLimit + 1));
}

QByteArray Archive::unpack(const QString &path)
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen(m_zip.get(), entryOf(path).constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!file && zip_error_code_zip(zip_get_error(m_zip.get())) == ZIP_ER_NOPASSWD)
        refuseAsLocked(m_cancellation);
    const qint64 size = sizeOf(path);
    if (m_unpacked += size; size > fileSizeLimit || m_unpacked > 8 * fileSizeLimit)
        refuseAsTooLarge();
    // Only a read past the end makes libzip compare the checksum.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    if (!file || zip_fread(file.get(), bytes.data(), static_cast<zip_uint64_t>(size)) != size ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        refuseAsDamaged();
    bytes.chop(1);
    return bytes;
}

void Archive::refuseAsDamaged() const
{
    m_cancellation.refuse(tr(
        "%1 is a damaged workbook. Open it in your spreadsheet program, and save it again as .xlsx, .ods or CSV."));
}

void Archive::refuseAsLocked(const Cancellation &cancellation)
{
    cancellation.refuse(
        tr("%1 is a workbook with a password. Save a copy without the password, as .xlsx, .ods or CSV."));
}

void Archive::refuseAsTooLarge() const
{
    throw Error{
        tr("The workbook %1 unpacks to more than %2 MiB, which is the limit. Save the sheet with the players as CSV.")
            .arg(m_cancellation.fileName(), QString::number(fileSizeLimit >> 20))};
}

XmlPart::XmlPart(Archive &archive, const QString &path) : m_archive(archive)
{
    m_content.setData(archive.unpack(path));
    for (int attributes = 0; const char c : m_content.data()) {
        attributes = c == '<' ? 0 : attributes + (c == '=');
        if (attributes > attributeLimit)
            archive.refuseAsDamaged();
    }
    m_content.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_content);
    nextInside(0);
}

bool XmlPart::nextInside(int depth, QString *text)
{
    while (m_depth >= depth) {
        const QXmlStreamReader::TokenType token = m_xml.readNext();
        m_depth += (token == QXmlStreamReader::StartElement) - (token == QXmlStreamReader::EndElement);
        // OpenOffice names a DTD in its manifest. Only one that declares things in place can do harm.
        const bool declares = token == QXmlStreamReader::DTD && m_xml.text().contains(u'[');
        if (token == QXmlStreamReader::Invalid || declares || m_depth > depthLimit)
            m_archive.refuseAsDamaged();
        if (token == QXmlStreamReader::StartElement) {
            if (m_depth < 6)
                m_archive.cancellation().advance(m_content.pos(), m_content.size());
            return true;
        }
        if (text && token == QXmlStreamReader::Characters)
            *text += m_xml.text().left(std::max<qsizetype>(longestText - text->size(), 0));
    }
    return false;
}

QString XmlPart::text()
{
    QString text;
    for (const int depth = m_depth; nextInside(depth, &text);) {
    }
    return text;
}

void XmlPart::skip()
{
    for (const int depth = m_depth; nextInside(depth);) {
    }
}

QStringView XmlPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes(); // Shares the reader's own.
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QStringView() : found->value();
}

bool XmlPart::hasAttribute(QStringView name, QStringView value) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    return std::ranges::any_of(attributes, [&](const QXmlStreamAttribute &attribute) {
        return attribute.name() == name && attribute.value() == value;
    });
}

} // namespace parlour::tabular
