#include "app/application.h"

#include "app/console.h"
#include "app/games.h"
#include "app/ui/recovery_dialog.h"
#include "app/ui/upgrade_dialog.h"
#include "db/backups.h"
#include "kit/theme.h"

#include <QApplication>
#include <QDir>
#include <QRandomGenerator>
#include <QStyleHints>

namespace parlour {

using namespace std::chrono_literals;

Application::Application(Options options)
    : m_options(std::move(options)), m_folder(m_options.dataFolder()), m_preferences(m_options.settingsPath())
{
    chooseWords();
    applyTheme(m_preferences.theme());
    connect(&m_preferences, &Preferences::themeChanged, this, applyTheme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { applyTheme(m_preferences.theme()); });
#endif
    // Queued, here and below, because the slot destroys the window that the signal comes from.
    connect(&m_preferences, &Preferences::languageChanged, this, &Application::changeLanguage,
            Qt::QueuedConnection);
    connect(&m_preferences, &Preferences::languageChanged, this, [this] { m_options.language.clear(); });
    connect(&m_preferences, &Preferences::gentleChanged, this, &Application::changeLanguage,
            Qt::QueuedConnection);
    m_upkeepDelay.setSingleShot(true);
    m_upkeepDelay.setInterval(500ms);
    connect(&m_upkeepDelay, &QTimer::timeout, this, &Application::checkAndBackUp);
}

Application::~Application() = default;

void Application::open()
{
    openAndTell(Banner::Tone::Hint, {});
}

void Application::openAndTell(Banner::Tone tone, const QString &news)
{
    const auto goOn = [this, tone, news](const Result<> &prepared) {
        const Result<> opened = prepared ? openSession() : prepared;
        if (!opened && opened.error().kind == Error::Kind::Cancelled)
            return emit finished(ExitFailed);
        if (!opened)
            return offerRecovery({(news + "\n\n" + opened.error().message).trimmed(), opened.error().kind});
        openWindow();
        if (!news.isEmpty())
            m_window->tell(tone, news);
    };
    // Long work is declined on this thread, and then done on another.
    const Result<> present = m_folder.checkNotLost();
    const Result<> ready = present ? m_folder.prepare([](qint64, qint64) { return false; }) : present;
    if (ready || ready.error().kind != Error::Kind::Cancelled)
        return goOn(ready);
    m_rescue.start([folder = m_folder](const Progress &progress) { return folder.prepare(progress); }, goOn);
    new UpgradeDialog(m_rescue);
}

Result<> Application::openSession()
{
    auto session = std::make_unique<Session>(m_folder, games());
    if (auto seeded = seedIfDue(*session); !seeded)
        return seeded;
    m_session = std::move(session);
    m_upkeep.emplace();
    m_upkeepDelay.start();
    connect(m_session.get(), &Session::failed, this, &Application::dealWith, Qt::QueuedConnection);
    // A window left open overnight starts a new day of use with its first game.
    connect(&m_session->host(), &MatchHost::played, this, [this] {
        if (m_upkeepDay != QDate::currentDate() && !m_upkeepDelay.isActive())
            m_upkeepDelay.start();
    });
    return {};
}

Result<> Application::seedIfDue(Session &session)
{
    const bool isRestored = std::exchange(m_isJustRestored, false);
    if (m_options.seed && !m_isSeeded) {
        auto seeded =
            session.write([&](storage::Transaction &tx) { storage::seedGenerators(tx, *m_options.seed); });
        m_isSeeded = static_cast<bool>(seeded);
        return seeded;
    }
    // Data that cannot be written cannot be played on either, and may still be looked at.
    if (!m_options.seed && isRestored)
        std::ignore = session.write([](storage::Transaction &tx) {
            storage::seedGenerators(tx, QRandomGenerator::system()->generate64());
        });
    else if (!m_options.seed && !session.readOrReport(storage::areGeneratorsOurs))
        std::ignore = session.write(storage::takeOverGenerators);
    return {};
}

void Application::openWindow()
{
    const PageId page = std::exchange(m_options.page, std::nullopt).value_or(m_preferences.page());
    m_window = std::make_unique<MainWindow>(Context{*m_session, m_preferences}, page);
    connect(m_window.get(), &MainWindow::closed, this, [this] { emit finished(ExitDone); });
    connect(m_window.get(), &MainWindow::restoreRequested, this, &Application::restore, Qt::QueuedConnection);
    m_window->show();
    if (!m_options.previewFile.isEmpty())
        m_window->previewFile(std::exchange(m_options.previewFile, {}));
}

void Application::closeSession()
{
    m_upkeepDelay.stop();
    m_upkeep.reset();
    m_window.reset();
    m_session.reset();
}

void Application::receive(const Instance::Message &message)
{
    if (!m_window) {
        if (!message.file.isEmpty())
            m_options.previewFile = message.file;
    } else if (message.request == Instance::Request::Reload) {
        m_session->notePlayersChanged();
    } else {
        m_window->setWindowState(m_window->windowState() & ~Qt::WindowMinimized);
        if (!message.activationToken.isEmpty()) // Qt's Wayland plug-in takes it from there, and clears it.
            qputenv("XDG_ACTIVATION_TOKEN", message.activationToken);
        m_window->raise();
        m_window->activateWindow();
        if (message.page)
            m_window->showPage(*message.page);
        if (!message.file.isEmpty())
            m_window->previewFile(message.file);
    }
}

void Application::chooseWords()
{
    m_translation.emplace(m_options.language.isEmpty() ? m_preferences.language() : m_options.language);
}

void Application::changeLanguage()
{
    m_window.reset();
    chooseWords();
    if (m_session)
        openWindow();
}

void Application::checkAndBackUp()
{
    m_upkeepDay = QDate::currentDate();
    m_upkeep->start(
        [folder = m_folder](const Progress &progress) { return storage::checkAndBackUp(folder, progress); },
        [this](const Result<> &outcome) {
            if (!outcome)
                emit m_session->failed(outcome.error());
        });
}

void Application::dealWith(const Error &error)
{
    if (!m_window)
        return;
    if (error.kind != Error::Kind::Damaged)
        return m_window->tell(Banner::Tone::Problem, error.message);
    closeSession();
    offerRecovery(error);
}

void Application::offerRecovery(const Error &error)
{
    printError(error.message);
    m_rescue.start(
        [folder = m_folder, isDamaged = error.kind == Error::Kind::Damaged](const Progress &) {
            return isDamaged ? newestGoodBackup(folder) : std::nullopt;
        },
        [this, error](const std::optional<storage::Backup> &backup) {
            auto *dialog = new RecoveryDialog(error, backup ? std::optional(backup->made) : std::nullopt,
                                              QFile::exists(m_folder.databasePath()));
            connect(dialog, &RecoveryDialog::chosen, this, [this, backup](RecoveryDialog::Choice choice) {
                switch (choice) {
                case RecoveryDialog::Choice::Quit: return emit finished(ExitFailed);
                case RecoveryDialog::Choice::TryAgain: return open();
                case RecoveryDialog::Choice::RestoreBackup: return restore(backup->path);
                case RecoveryDialog::Choice::StartAfresh: return startAfresh();
                }
            });
            dialog->show();
        });
}

void Application::restore(const QString &backupPath)
{
    closeSession();
    m_rescue.start(
        [folder = m_folder, backupPath](const Progress &) { return storage::restore(folder, backupPath); },
        [this](const Result<QString> &kept) {
            m_isJustRestored = static_cast<bool>(kept);
            if (kept && kept->isEmpty())
                openAndTell(Banner::Tone::Success, tr("The backup is restored."));
            else if (kept)
                openAndTell(Banner::Tone::Success,
                            tr("The backup is restored. What was here before is kept in %1.")
                                .arg(QDir::toNativeSeparators(*kept)));
            else
                openAndTell(Banner::Tone::Problem,
                            tr("The backup was not restored.") + ' ' + kept.error().message);
        });
}

void Application::startAfresh()
{
    const auto kept = m_folder.setAside();
    if (!kept)
        return offerRecovery(kept.error());
    const QString text =
        kept->isEmpty()
            ? tr("This is a fresh start.")
            : tr("This is a fresh start. The old file is kept as %1.").arg(QDir::toNativeSeparators(*kept));
    if (const auto made = m_folder.prepare(); !made)
        return offerRecovery({text + "\n\n" + made.error().message, made.error().kind});
    openAndTell(Banner::Tone::Hint, text);
}

} // namespace parlour
