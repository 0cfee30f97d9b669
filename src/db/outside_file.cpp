#include "db/outside_file.h"

#include "db/integrity.h"

#include <QDir>

namespace parlour::storage {
namespace {

/// Changes whenever a copy could be torn: by a checkpoint, or by the log starting over. A log that only grows
/// does no harm.
auto stampOf(const QString &file)
{
    constexpr int headerSize = 32;
    QFile log(file + "-wal");
    const QFileInfo info(file);
    return std::tuple(info.size(), info.lastModified(),
                      log.open(QIODevice::ReadOnly) ? log.read(headerSize) : QByteArray());
}

Result<> copyOnce(const QString &file, const QString &target)
{
    for (const char *suffix : {"", "-wal", "-journal"}) {
        QFile::remove(target + suffix);
        QFile part(file + suffix);
        if (!QFileInfo(part).isFile())
            continue;
        if (part.size() > outsideFileLimit)
            return Error{DataFolder::tr("%1 is larger than 1 GiB, which is the limit.")
                             .arg(QDir::toNativeSeparators(part.fileName()))};
        if (!part.copy(target + suffix) && part.exists())
            return Error{DataFolder::tr("%1 could not be copied: %2.")
                             .arg(QDir::toNativeSeparators(part.fileName()), part.errorString()),
                         Error::Kind::Failed};
        QFile::setPermissions(target + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    return {};
}

Result<> copyWhole(const QString &file, const QString &target)
{
    if (!QFileInfo(file).isFile())
        return Error{DataFolder::tr("There is no file %1.").arg(QDir::toNativeSeparators(file))};
    const QString real = QFileInfo(file).canonicalFilePath(); // SQLite keeps the log beside a link's target.
    for (int tries = 0; tries < 20; ++tries) {
        const auto before = stampOf(real);
        if (auto copied = copyOnce(real, target); !copied || stampOf(real) == before)
            return copied;
    }
    return Error{
        DataFolder::tr("%1 keeps changing. Try again in a moment.").arg(QDir::toNativeSeparators(file)),
        Error::Kind::Failed};
}

Result<> check(const DataFolder &copy, const Progress &progress)
{
    const QString path = copy.databasePath();
    const Schema &schema = copy.schema();
    const auto format = Database(path, Database::Access::Inspect).read([&](Transaction &tx) {
        const int found = formatVersion(tx, path, schema.format());
        checkDefinitions(tx, path, schema, found);
        return found;
    });
    if (!format)
        return format.error();
    if (auto sound = copy.verify(path, progress); !sound)
        return sound;
    const auto isReady = Database(path, Database::Access::Inspect).read([&](Transaction &tx) {
        return *format == schema.format() &&
               std::ranges::none_of(schema.chores, [&](const Chore &chore) { return chore.left(tx) > 0; });
    });
    return isReady && *isReady ? Result<>() : copy.prepare(progress);
}

} // namespace

QString databaseAt(const QString &path)
{
    return QFileInfo(path).isDir() ? QDir(path).filePath("parlour.db") : path;
}

Result<> copyOutsideFile(const QString &file, const DataFolder &copy,
                         const std::function<void(Transaction &)> &vet, const Progress &progress)
{
    if (auto copied = copyWhole(file, copy.databasePath()); !copied)
        return copied;
    Result<> checked = check(copy, progress);
    if (checked)
        checked = Database(copy.databasePath(), Database::Access::Inspect).read(vet);
    if (checked)
        return {};
    Error error = checked.error();
    error.message.replace(QDir::toNativeSeparators(copy.databasePath()), QDir::toNativeSeparators(file));
    return error;
}

} // namespace parlour::storage
