#include "db/erasing.h"

#include "base/save_file.h"
#include "db/backups.h"
#include "db/snapshot.h"

#include <QRegularExpression>

namespace parlour::storage {
namespace {

/// What is to become of the folder's files. Names are relative to it.
struct ErasingPlan {
    std::vector<std::pair<QString, Snapshot>> replaced;
    QStringList deleted;
    QStringList left;
};

/// Deleted rows can linger in the unused parts of a file, until it is built anew.
Result<> vacuum(Database &database)
{
    return database.maintain([](Transaction &tx) { tx.run("VACUUM"); });
}

/// It is never Damaged, which would be taken for the database's damage.
[[noreturn]] void stopErasing(const QString &name, const Error &cause)
{
    Transaction::abort({DataFolder::tr("Erasing has stopped at %1. Remove the cause, and erase again. %2")
                            .arg(QDir::toNativeSeparators(name), cause.message),
                        cause.kind == Error::Kind::Cancelled ? cause.kind : Error::Kind::Failed});
}

Result<> eraseInCopy(const Snapshot &copy, const Schema &schema, const Eraser &erase)
{
    Database database(copy.path());
    const Result<> erased = database.write(erase);
    const Result<> rebuilt = erased ? vacuum(database) : erased;
    return rebuilt ? copy.upgradeAndCheck(schema) : rebuilt;
}

ErasingPlan planErasing(const DataFolder &folder, const Eraser &erase, const Progress &progress)
{
    // The database itself, the folders that are searched, and the files that never hold a name.
    static const QRegularExpression skipped(
        R"(^(parlour\.db(-journal)?|(earlier-[-\d]+/?)?(parlour\.(lock|address)|settings\.ini|backups)?)$)");
    // With their side files, and the temporary names under which they are saved.
    static const QRegularExpression own(
        R"((^|/)(backups/\d{4}-[-\w]+\.db|parlour-set-aside-|parlour\.db([-.]\w{3,7})?$))");
    const QDir root(folder.path());
    const QDir::Filters all = QDir::AllEntries | QDir::NoDotAndDotDot;
    QFileInfoList files;
    for (const QString &place : root.entryList({"earlier-[0-9]*"}, QDir::Dirs) + QStringList("."))
        files += QDir(root.filePath(place)).entryInfoList(all) +
                 QDir(root.filePath(place + "/backups")).entryInfoList(all);
    ErasingPlan plan;
    for (qint64 done = 0; const QFileInfo &file : files) {
        stopIfCancelled(progress, done++, files.size());
        const QString name = root.relativeFilePath(file.filePath());
        if (name.contains(skipped))
            continue;
        if (!name.contains(".db") || !file.isFile() || file.isSymLink()) {
            plan.left += name;
            continue;
        }
        const Result<Snapshot> copy = Snapshot::ofOutside(file.filePath(), folder.schema(), ignoreProgress);
        if (const Result<> erased = copy ? eraseInCopy(*copy, folder.schema(), erase) : copy.error(); erased)
            plan.replaced.emplace_back(name, *copy);
        else if (copy || erased.error().kind == Error::Kind::Failed)
            stopErasing(name, erased.error());
        else
            (erased.error().kind == Error::Kind::Damaged && name.contains(own) ? plan.deleted : plan.left) +=
                name;
    }
    stopIfCancelled(progress, 1, 1);
    return plan;
}

void carryOutErasing(const QDir &root, ErasingPlan plan)
{
    for (const auto &[name, copy] : plan.replaced) {
        // A file and its log cannot be replaced in one step, so their copy gets a name of its own.
        QString target = name;
        while (root.exists(target + "-wal") || root.exists(target + "-journal") ||
               (target != name && root.exists(target)))
            target.replace(target.lastIndexOf(".db"), 3, "-2.db");
        if (const Result<> saved = saveCopy(copy.path(), root.filePath(target)); !saved)
            stopErasing(name, saved.error());
        if (target != name)
            plan.deleted.prepend(name);
    }
    for (const QString &name : std::as_const(plan.deleted)) {
        if (QFile file(root.filePath(name)); !file.remove())
            stopErasing(name, {file.errorString()});
    }
}

} // namespace

Result<QStringList> eraseEverywhere(Database &database, const DataFolder &folder,
                                    const std::function<Eraser(Transaction &)> &eraseHere,
                                    const Progress &progress)
{
    const QMutexLocker noDailyBackup(&dailyBackupMutex);
    Snapshot::sweep();
    // Beforehand too, so that a kill just after the commit leaves no old traces.
    if (const Result<> rebuilt = vacuum(database); !rebuilt)
        return rebuilt.error();
    Result<QStringList> left = database.write([&](Transaction &tx) {
        const ErasingPlan plan = planErasing(folder, eraseHere(tx), progress);
        carryOutErasing(folder.path(), plan);
        return plan.left;
    });
    const Result<> rebuilt = left ? vacuum(database) : Result<>();
    return rebuilt ? left : rebuilt.error();
}

} // namespace parlour::storage
