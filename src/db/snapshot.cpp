#include "db/snapshot.h"

#include "db/database.h"
#include "db/folder_lock.h"
#include "db/integrity.h"

#include <QDir>

namespace parlour::storage {
namespace {

[[noreturn]] void cannotCopy(const QFile &source, const QString &cause)
{
    throw failure(Transaction::tr("%1 could not be copied: %2."), source.fileName(), cause);
}

void copyContent(QFile &source, const QString &target)
{
    QFile copy(target);
    if (!copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        cannotCopy(source, copy.errorString());
    for (QByteArray block; !(block = source.read(1 << 20)).isEmpty();) {
        if (copy.write(block) != block.size())
            cannotCopy(source, copy.errorString());
    }
    if (!source.atEnd())
        cannotCopy(source, source.errorString());
}

/// Changes whenever a copy could be torn by an older Parlour, which takes no FolderLock: by a checkpoint, or
/// by its log starting over. A log that only grows does no harm.
auto stampOf(const QString &file)
{
    constexpr int headerSize = 32;
    QFile log(file + "-wal");
    const QFileInfo info(file);
    return std::tuple(info.size(), info.lastModified(),
                      log.open(QIODevice::ReadOnly) ? log.read(headerSize) : QByteArray());
}

void copyWithSideFiles(const QString &file, const QString &target)
{
    for (const char *suffix : {"", "-wal", "-journal"}) {
        QFile::remove(target + suffix);
        QFile part(file + suffix);
        if (!QFileInfo(part).isFile())
            continue;
        if (part.open(QIODevice::ReadOnly))
            copyContent(part, target + suffix);
        else if (part.exists())
            cannotCopy(part, part.errorString());
    }
}

} // namespace

Snapshot::Snapshot(QString original) : m_original(std::move(original))
{
    if (!m_folder->isMade)
        throw Error{
            Transaction::tr("No temporary folder could be made: %1.").arg(m_folder->directory.errorString()),
            Error::Kind::Failed};
}

void Snapshot::sweep()
{
    for (const QFileInfo &folder :
         QDir::temp().entryInfoList({"parlour-copy-??????"}, QDir::Dirs | QDir::NoSymLinks)) {
        // The copy is made after the lock, which is free once its process has gone.
        QLockFile inUse(folder.filePath() + "/lock");
        inUse.setStaleLockTime(0);
        if (QFile::exists(folder.filePath() + "/parlour.db") && inUse.tryLock()) {
            inUse.unlock();
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

Snapshot Snapshot::take(Transaction &tx)
{
    Snapshot snapshot(tx.file().fileName());
    copyContent(tx.file(), snapshot.path());
    return snapshot;
}

Result<Snapshot> Snapshot::take(const QString &file)
{
    return Database(file, Database::Access::Inspect).read([](Transaction &tx) { return take(tx); });
}

Snapshot Snapshot::ofUnopened(const QString &file)
{
    using namespace std::chrono_literals;
    if (!QFileInfo(file).isFile())
        throw Error{Transaction::tr("There is no file %1.").arg(QDir::toNativeSeparators(file))};
    Snapshot snapshot(file);
    // SQLite keeps side files beside a link's target.
    const QString real = QFileInfo(file).canonicalFilePath();
    const FolderLock turn(QFileInfo(real).path(), QDeadlineTimer(10s));
    for (int tries = 0; tries < 20 && !turn.isBusy(); ++tries) {
        const auto before = stampOf(real);
        copyWithSideFiles(real, snapshot.path());
        if (stampOf(real) == before)
            return snapshot;
    }
    throw failure(Transaction::tr("%1 keeps changing. Try again in a moment."), file);
}

Result<Snapshot> Snapshot::ofOutside(const QString &file, const Schema &schema, const Progress &progress)
try {
    constexpr qint64 sizeLimit = qint64{1} << 30; // A million results take about 150 MiB.
    for (const QString &part : {file, file + "-wal", file + "-journal"}) {
        if (QFileInfo(part).size() > sizeLimit)
            return Error{Transaction::tr("%1 is larger than 1 GiB, which is the limit.")
                             .arg(QDir::toNativeSeparators(part))};
    }
    Snapshot snapshot = ofUnopened(file);
    // Opening it rolls a journal back, or folds a log in.
    const QString copy = snapshot.path();
    const Result<> vetted = Database(copy, Database::Access::Scratch).read([&](Transaction &tx) {
        const int format = requireFormat(tx, copy, schema);
        checkDefinitions(tx, copy, schema, format);
        if (format < schema.format())
            checkTables(tx, copy, schema, format, partOf(progress, 0, 0));
    });
    orAbort(vetted ? snapshot.upgradeAndCheck(schema, progress) : snapshot.aboutOriginal(vetted.error()));
    return snapshot;
} catch (const Error &error) {
    return error;
}

Result<> Snapshot::upgradeAndCheck(const Schema &schema, const Progress &progress) const
{
    const QString file = path();
    const Result<> checked = Database(file, Database::Access::Scratch).write([&](Transaction &tx) {
        const int format = requireFormat(tx, file, schema);
        const bool isOld = format < schema.format();
        if (isOld) {
            dropExtras(tx, schema, format, Extras::AllButTables);
            migrate(tx, schema, format, partOf(progress, 0, 60));
            // The old file had none, so these are the migration's fault and no damage.
            if (Rows orphans = tx.select("PRAGMA foreign_key_check"); orphans.next())
                Transaction::abort(failure(
                    Transaction::tr("%1 was not upgraded, because that would break references in %2."),
                    m_original, orphans.text(0)));
        }
        checkEverything(tx, file, schema, partOf(progress, isOld ? 60 : 0, 100));
    });
    return checked ? checked : aboutOriginal(checked.error());
}

Error Snapshot::aboutOriginal(Error error) const
{
    // A full disk is the copy's.
    if (error.kind != Error::Kind::Failed)
        error.message.replace(QDir::toNativeSeparators(path()), QDir::toNativeSeparators(m_original));
    return error;
}

} // namespace parlour::storage
