#include "app/application.h"
#include "app/console.h"
#include "app/logout.h"
#include "kit/art.h"
#include "kit/flat_style.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QMessageBox>
#include <QStyleFactory>
#include <QtConcurrentRun>

#include <csignal>

using namespace parlour;

namespace {

/// Qt aborts when it finds no display. That is no crash, so this says what is wrong and exits instead.
std::unique_ptr<QCoreApplication> connectToDisplay(int &argc, char **argv, const QString &language)
{
    static const QString wanted = language;
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &,
                                                             const QString &message) {
        if (type != QtFatalMsg)
            return printError(message);
        const Translation translation(wanted);
        printError(Application::tr(
            "Parlour cannot open a window, because no display can be used. --import and --export need none."));
        std::_Exit(ExitFailed);
    });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

/// In a box as well, because a launch from a menu has no terminal.
int refuse(const QString &reason)
{
    printError(reason);
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), reason);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return ExitFailed;
}

int runWithWindow(const Options &options, const QString &style)
{
    // Reading the list of fonts while the data is opened shows the window 5 ms sooner (51 against 56).
    QThreadPool fontReader; // Not the global pool, which could outlive the application's fonts.
    const QFuture<QImage> icon = QtConcurrent::run(&fontReader, [] {
        QFontDatabase::hasFamily({});
        return art::image("icon", {128, 128});
    });
    QGuiApplication::setApplicationDisplayName("Parlour");
    QGuiApplication::setDesktopFileName("parlour");
    QGuiApplication::setQuitOnLastWindowClosed(false);

    const Logout logout(options);
    Application application(options);
    if (auto *flat = qApp->findChild<FlatStyle *>(); flat && !style.isEmpty())
        flat->setBaseStyle(QStyleFactory::create(style));
    const storage::DataFolder folder = options.dataFolder();
    std::optional<Instance> instance;
    // If the folder cannot be made, open() says so.
    if (folder.create()) {
        const Instance::Role role = instance.emplace(folder).claim(
            {Instance::Request::Raise, options.previewFile, options.page, qgetenv("XDG_ACTIVATION_TOKEN")});
        if (role == Instance::Role::Forwarded)
            return ExitDone;
        const QString path = QDir::toNativeSeparators(folder.path());
        if (role == Instance::Role::OtherUser)
            return refuse(
                Application::tr(
                    "Another user of this computer has Parlour open on %1. Ask them to close it, then try again.")
                    .arg(path));
        if (role == Instance::Role::Unanswered)
            return refuse(Application::tr("Another Parlour is using %1, and does not answer.").arg(path));
        QObject::connect(&*instance, &Instance::received, &application, &Application::receive);
    }
    QObject::connect(&application, &Application::finished, qApp, &QCoreApplication::exit,
                     Qt::QueuedConnection);
    application.open();
    QGuiApplication::setWindowIcon(QPixmap::fromImage(icon.result()));
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // Past a file size limit, a write should fail and not end the program.
#endif
    QCoreApplication::setApplicationName("parlour");
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);

    // Parsed early only to learn whether a display is needed. Errors come from the second parse, translated.
    const auto earlyOptions = Options::parse(QStringList(argv, argv + argc));
    const bool needsWindow = earlyOptions && earlyOptions->needsWindow();
    const std::unique_ptr<QCoreApplication> application =
        needsWindow ? connectToDisplay(argc, argv, earlyOptions->language)
                    : std::make_unique<QCoreApplication>(argc, argv);
    std::optional<Translation> translation;
    if (!needsWindow)
        translation.emplace(earlyOptions ? earlyOptions->language : QString());

    const auto options = Options::parse(QCoreApplication::arguments());
    if (!options) {
        printError(options.error().message + '\n' + Options::tr("Run parlour --help to list the options."));
        return ExitUsage;
    }
    return needsWindow ? runWithWindow(*options, earlyOptions->style) : runWithoutWindow(*options);
}
