#include "models/session.h"
#include "storage/choices.h"
#include "ui/kit/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    using namespace parlour;
    QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOptions({{"data-dir", "", "DIR"}, {"page", "", "NAME", "home"}, {"seed", "", "N"}});
    parser.process(application);
    const storage::DataFolder folder(parser.value("data-dir"));
    if (const auto prepared = Session::prepare(folder); !prepared)
        qFatal("%s", qPrintable(prepared.error().message));
    Session session(folder);
    if (parser.isSet("seed"))
        (void)session.write(
            [&](auto &tx) { storage::seedGenerators(tx, parser.value("seed").toULongLong()); });
    Preferences preferences(folder.path() + "/settings.ini");
    applyTheme(preferences.theme());
    MainWindow window({session, preferences}, static_cast<PageId>(pageNames().indexOf(parser.value("page"))));
    window.show();
    for (const QString &file : parser.positionalArguments())
        window.previewFile(file);
    return QApplication::exec();
}
