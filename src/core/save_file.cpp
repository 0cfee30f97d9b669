#include "core/save_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace parlour {
namespace {

Error cannotSave(const QString &path, const QIODevice &culprit)
{
    return {QCoreApplication::translate("SaveFile", "Could not save %1: %2.")
                .arg(QDir::toNativeSeparators(path), culprit.errorString()),
            Error::Kind::Failed};
}

Result<> save(QIODevice &source, const QString &path)
{
    if (!source.open(QIODevice::ReadOnly))
        return cannotSave(path, source);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotSave(path, file);
    while (!source.atEnd()) {
        const QByteArray block = source.read(1 << 20);
        if (block.isEmpty())
            return cannotSave(path, source);
        if (file.write(block) != block.size())
            return cannotSave(path, file);
    }
    // Flushed first, so that a full disk is seen before the old file is replaced.
    if (!file.flush() || !file.commit())
        return cannotSave(path, file);
    return {};
}

} // namespace

Result<> saveFile(const QString &path, const QByteArray &content)
{
    QBuffer source;
    source.setData(content);
    return save(source, path);
}

Result<> saveCopy(const QString &sourcePath, const QString &path)
{
    QFile source(sourcePath);
    return save(source, path);
}

} // namespace parlour
