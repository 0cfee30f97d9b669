#pragma once

#include "app/instance.h"
#include "app/options.h"
#include "app/ui/main_window.h"
#include "base/job.h"
#include "base/languages.h"
#include "play/model/session.h"

#include <QTimer>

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
    /// Opens the data and the window, and then tells the news, if there is any.
    void openAndTell(Banner::Tone tone, const QString &news);
    Result<> openSession();
    /// Applies `--seed` once, or else gives fresh luck to data that was restored or comes from another
    /// computer.
    Result<> seedIfDue(Session &session);
    void openWindow();
    void closeSession();
    void chooseWords();
    void changeLanguage();
    /// Checks the database, and makes the day's backup if it is still to be made.
    void checkAndBackUp();
    void dealWith(const Error &error);
    void offerRecovery(const Error &error);
    void restore(const QString &backupPath);
    void startAfresh();

    Options m_options; ///< What applies only once is taken out when it has been applied.
    storage::DataFolder m_folder;
    Preferences m_preferences;
    std::optional<Translation> m_translation;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
    std::optional<Job> m_upkeep;
    QTimer m_upkeepDelay;
    QDate m_upkeepDay;
    Job m_rescue;
    bool m_isSeeded = false;
    bool m_isJustRestored = false;
};

} // namespace parlour
