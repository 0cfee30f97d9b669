#pragma once

#include "app/instance.h"
#include "app/model/daily_backup.h"
#include "app/options.h"
#include "app/recovery.h"
#include "app/ui/main_window.h"
#include "base/job.h"
#include "base/languages.h"
#include "play/model/session.h"

namespace parlour {

/// The program with a window. It opens the data and the window, and does so anew after a restore, a
/// recovery from damage or a change of language.
class Application : public QObject {
    Q_OBJECT

public:
    explicit Application(Options options);
    ~Application() override;

    /// Opens the window, or a dialog that says why it cannot.
    void open();
    void receive(const Instance::Message &message);
    /// Null while there is none.
    MainWindow *window() const { return m_window.get(); }

signals:
    void finished(int exitStatus);

private:
    /// Opens the data and the window, and then shows the message unless it is empty.
    void openWithMessage(Banner::Tone tone, const QString &message);
    Result<> openSession();
    /// Applies `--seed` once, or else reseeds data that was restored or comes from another
    /// computer.
    Result<> seedIfDue(Session &session);
    void openWindow();
    void closeSession();
    void installTranslation();
    void rebuildWindow();
    void handleFailure(const Error &error);

    Options m_options; ///< One-off options are cleared once applied.
    storage::DataFolder m_folder;
    Preferences m_preferences;
    std::optional<Translation> m_translation;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
    std::optional<DailyBackup> m_dailyBackup;
    Recovery m_recovery;
    Job m_upgrade;
    bool m_isSeeded = false;
    bool m_isJustRestored = false;
};

} // namespace parlour
