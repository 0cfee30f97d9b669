#pragma once

#include "app/games.h"
#include "play/model/session.h"
#include "players/store/roster_store.h"

#include <QTemporaryDir>

namespace parlour::test {

/// The value of a step that a test relies on, but is not about.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}

inline storage::DataFolder folderAt(const QString &path)
{
    return {path, games().schema()};
}

/// The full check, of a copy that is brought to the newest format.
inline Result<> verify(const QString &file)
{
    const auto checked = storage::Snapshot::ofOutside(file, games().schema(), ignoreProgress);
    return checked ? Result<>() : checked.error();
}

/// A session with the program's games.
struct OpenSession : Session {
    explicit OpenSession(const storage::DataFolder &folder) : Session(folder, parlour::games()) {}
};

/// A real, seeded database in a folder that goes with this object.
class Sandbox {
public:
    explicit Sandbox(quint64 seed = 1)
    {
        must(folder().prepare());
        must(storage::Database(folder().databasePath()).write([&](storage::Transaction &tx) {
            storage::seedGenerators(tx, seed);
        }));
    }

    storage::DataFolder folder() const { return folderAt(m_directory.filePath("data")); }
    /// The folder as a later Parlour would see it, which has a further format for each script.
    storage::DataFolder laterFolder(std::initializer_list<std::string_view> scripts,
                                    const QString &name = "data") const
    {
        storage::Schema schema = games().schema();
        for (const std::string_view script : scripts)
            schema.tables += schema.migrations.emplace_back(script.data(), std::ssize(script));
        return {file(name), schema};
    }
    /// A path for the test's own files.
    QString file(const QString &name) const { return m_directory.filePath(name); }

    void import(const QString &roster, const QList<Member> &members) const
    {
        must(storage::Database(folder().databasePath()).write([&](storage::Transaction &tx) {
            storage::importRoster(tx, roster, members);
        }));
    }

private:
    QTemporaryDir m_directory;
};

} // namespace parlour::test
