#include "app/console.h"
#include "app/desktop.h"
#include "ui/kit/art.h"

#include <QApplication>
#include <QFontDatabase>
#include <QThreadPool>

#include <csignal>

using namespace parlour;

namespace {

/// Leaves out the options that are Qt's own, as QApplication does and QCoreApplication does not.
Result<Options> optionsIn(QStringList arguments)
{
    for (const QString &option : QStringList{"-platform", "-platformtheme", "-display", "-session"}) {
        if (const qsizetype at = arguments.indexOf(option); at > 0 && at + 1 < arguments.size())
            arguments.remove(at, 2);
    }
    return Options::parse(arguments);
}

/// Qt aborts when it finds no display. That is no crash, so this says what is wrong and exits instead.
std::unique_ptr<QCoreApplication> connectToDisplay(int &argc, char **argv, const QString &language)
{
    static const QString wanted = language;
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &,
                                                             const QString &message) {
        if (type != QtFatalMsg)
            return printError(message);
        const Translation translation(wanted);
        printError(Desktop::tr(
            "Parlour cannot open a window, because no display can be used. --import and --export need none."));
        std::_Exit(ExitFailed);
    });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

int runWithWindow(const Options &options)
{
    // The first text would wait for the list of fonts, so that is read while the data is opened.
    QThreadPool fontReader; // Not the global pool, which could outlive the application's fonts.
    fontReader.start([] { QFontDatabase::hasFamily({}); });
    QGuiApplication::setApplicationDisplayName("Parlour");
    QGuiApplication::setDesktopFileName("parlour");
    QGuiApplication::setWindowIcon(art::pixmap("icon", {128, 128}, 1));
    QGuiApplication::setQuitOnLastWindowClosed(false);

    Desktop desktop(options);
    const storage::DataFolder folder(options.dataPath());
    std::optional<Instance> instance;
    // If the folder cannot be made, open() says so.
    if (folder.create()) {
        const Instance::Role role =
            instance.emplace(folder).claim({Instance::Request::Raise, options.previewFile, options.page});
        if (role == Instance::Role::Forwarded)
            return ExitDone;
        if (role == Instance::Role::Unanswered) {
            printError(Desktop::tr("Another Parlour is using %1, and does not answer.").arg(folder.path()));
            return ExitFailed;
        }
        QObject::connect(&*instance, &Instance::received, &desktop, &Desktop::receive);
    }
    QObject::connect(&desktop, &Desktop::finished, qApp, &QCoreApplication::exit, Qt::QueuedConnection);
    desktop.open();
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

    // A first look decides only whether a display is needed. The real one comes with the language set.
    const auto firstLook = optionsIn(QStringList(argv, argv + argc));
    const bool needsWindow = firstLook && firstLook->needsWindow();
    const std::unique_ptr<QCoreApplication> application =
        needsWindow ? connectToDisplay(argc, argv, firstLook->language)
                    : std::make_unique<QCoreApplication>(argc, argv);
    std::optional<Translation> translation;
    if (!needsWindow)
        translation.emplace(firstLook ? firstLook->language : QString());

    const auto options = optionsIn(QCoreApplication::arguments());
    if (!options) {
        printError(options.error().message + '\n' + Options::tr("Run parlour --help to list the options."));
        return ExitUsage;
    }
    return needsWindow ? runWithWindow(*options) : runWithoutWindow(*options);
}
