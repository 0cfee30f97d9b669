#pragma once

#include "models/preferences.h"
#include "storage/data_folder.h"

#include <QLocalServer>
#include <QLockFile>

namespace parlour {

/// Keeps a data folder to one window, and carries messages to that window from other launches.
class Instance : public QObject {
    Q_OBJECT

public:
    enum class Request : quint8 {
        Raise,  ///< Someone launched Parlour again.
        Reload, ///< The command line has changed the data.
    };

    struct Message {
        Request request = Request::Raise;
        QString file; ///< To open in the import preview.
        std::optional<PageId> page;
    };

    enum class Role {
        First,     ///< This launch owns the folder, and gets the messages.
        Forwarded, ///< The window that owns it has been sent the message.
        Unanswered,
    };

    /// The folder must exist.
    explicit Instance(const storage::DataFolder &folder);

    /// Takes the folder or, if another launch has it, passes the message on.
    Role claim(const Message &message);
    /// Whether a window was there to take the message.
    bool send(const Message &message) const;

signals:
    void received(const parlour::Instance::Message &message);

private:
    void accept();

    QString m_address;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace parlour
