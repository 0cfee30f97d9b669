#pragma once

#include "base/page_id.h"
#include "db/data_folder.h"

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
        /// From Wayland's launcher. Only with one may a window come to the front.
        QByteArray activationToken;
    };

    enum class Role {
        First,     ///< This launch owns the folder, and gets the messages.
        Forwarded, ///< The window that owns it has been sent the message.
        OtherUser, ///< The window that owns it takes no messages from this user.
        Unanswered,
    };

    /// The folder must exist.
    explicit Instance(const storage::DataFolder &folder);
    ~Instance() override;

    /// Takes the folder or, if another launch has it, passes the message on.
    Role claim(const Message &message);
    /// Whether a window was there to take the message.
    bool send(const Message &message) const { return deliver(message) == Role::Forwarded; }

signals:
    void received(const parlour::Instance::Message &message);

private:
    void listen();
    Role deliver(const Message &message) const;
    void accept();

    QString m_address;
    QString m_addressFile; ///< Holds the window's full address, which depends on its own TMPDIR.
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace parlour
