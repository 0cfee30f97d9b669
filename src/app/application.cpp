#include "app/application.h"

#include "app/console.h"
#include "app/games.h"
#include "app/standard_folder.h"
#include "kit/progress_dialog.h"
#include "kit/theme.h"

#include <QApplication>
#include <QDir>
#include <QRandomGenerator>

namespace parlour {

Application::Application(Options options)
    : m_options(std::move(options)),
      m_folder(m_options.dataFolder()),
      m_preferences(m_options.settingsPath()),
      m_recovery(m_folder)
{
    installTranslation();
    applyTheme(m_preferences.theme());
    connect(&m_preferences, &Preferences::themeChanged, this, applyTheme);
    onSystemThemeChange(this, [this] { applyTheme(m_preferences.theme()); });
    // Queued, here and below, because the slot destroys the window that the signal comes from.
    connect(&m_preferences, &Preferences::languageChanged, this, &Application::rebuildWindow,
            Qt::QueuedConnection);
    connect(&m_preferences, &Preferences::languageChanged, this, [this] { m_options.language.clear(); });
    connect(&m_preferences, &Preferences::gentleChanged, this, &Application::rebuildWindow,
            Qt::QueuedConnection);
    connect(&m_recovery, &Recovery::restored, this, [this] { m_isJustRestored = true; });
    connect(&m_recovery, &Recovery::finished, this, &Application::openWithMessage);
    connect(&m_recovery, &Recovery::abandoned, this, [this] { emit finished(ExitFailed); });
}

Application::~Application() = default;

void Application::open()
{
    const QString earlier = m_options.dataDir.isEmpty() ? standardFolder().earlierData : QString();
    const QString notice =
        tr("This computer had other scores. They are kept in %1, and can be added like another computer's.");
    openWithMessage(Banner::Tone::Hint,
                    earlier.isEmpty() ? QString() : notice.arg(QDir::toNativeSeparators(earlier)));
}

void Application::openWithMessage(Banner::Tone tone, const QString &message)
{
    const auto openPrepared = [this, tone, message](const Result<> &prepared) {
        const Result<> opened = prepared ? openSession() : prepared;
        if (!opened && opened.error().kind == Error::Kind::Cancelled)
            return emit finished(ExitFailed);
        if (!opened)
            return m_recovery.offer(
                {(message + "\n\n" + opened.error().message).trimmed(), opened.error().kind});
        openWindow();
        if (!message.isEmpty())
            m_window->showMessage(tone, message);
    };
    if (const Result<> present = m_folder.checkNotLost(); !present || !m_folder.needsUpgrade())
        return openPrepared(present ? m_folder.prepare() : present);
    m_upgrade.start([folder = m_folder](const Progress &progress) { return folder.prepare(progress); },
                    openPrepared);
    new ProgressDialog(
        m_upgrade, tr("Parlour is bringing your scores up to date. None will be lost, even if you cancel."));
}

Result<> Application::openSession()
{
    auto session = std::make_unique<Session>(m_folder, games());
    session->checkSoon();
    if (auto seeded = seedIfDue(*session); !seeded)
        return seeded;
    m_session = std::move(session);
    m_dailyBackup.emplace(*m_session);
    // That file may be another computer's.
    connect(m_session.get(), &Session::fileReplaced, this, [this] { std::ignore = seedIfDue(*m_session); });
    connect(m_session.get(), &Session::failed, this, &Application::handleFailure, Qt::QueuedConnection);
    return {};
}

Result<> Application::seedIfDue(Session &session)
{
    const bool isRestored = std::exchange(m_isJustRestored, false);
    const bool isGiven = m_options.seed && !m_isSeeded;
    if (!isGiven && (m_options.seed || (!isRestored && session.readOrReport(storage::areGeneratorsOurs))))
        return {};
    if (auto checked = session.awaitCheck(); !checked)
        return checked;
    const Result<> seeded = session.write([&](storage::Transaction &tx) {
        if (isGiven || isRestored)
            storage::seedGenerators(tx, m_options.seed.value_or(QRandomGenerator::system()->generate64()));
        else
            storage::takeOverGenerators(tx);
    });
    m_isSeeded = isGiven && seeded;
    return isGiven ? seeded : Result<>(); // Read-only data still opens.
}

void Application::openWindow()
{
    const PageId page = std::exchange(m_options.page, std::nullopt).value_or(m_preferences.page());
    m_window = std::make_unique<MainWindow>(Context{*m_session, m_preferences}, page);
    connect(m_window.get(), &MainWindow::closed, this, [this] { emit finished(ExitDone); });
    connect(
        m_window.get(), &MainWindow::restoreRequested, this,
        [this](const QString &path) {
            closeSession();
            m_recovery.restore(path);
        },
        Qt::QueuedConnection);
    m_window->show();
    if (!m_options.previewFile.isEmpty())
        m_window->previewFile(std::exchange(m_options.previewFile, {}));
}

void Application::closeSession()
{
    m_dailyBackup.reset();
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

void Application::installTranslation()
{
    m_translation.emplace(m_options.language.isEmpty() ? m_preferences.language() : m_options.language);
}

void Application::rebuildWindow()
{
    m_window.reset();
    installTranslation();
    if (m_session)
        openWindow();
}

void Application::handleFailure(const Error &error)
{
    if (!m_window)
        return;
    if (error.kind != Error::Kind::Damaged)
        return m_window->showMessage(Banner::Tone::Problem, error.message);
    closeSession();
    m_recovery.offer(error);
}

} // namespace parlour
