#include "base/languages.h"
#include "base/text_format.h"
#include "play/ui/standings_view.h"
#include "players/store/player_store.h"
#include "scores/model/table_export.h"
#include "support/players.h"
#include "support/window.h"

#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void languagesAreThoseOfTheFiles()
    {
        QStringList codes;
        for (const QString &file : QDir(PARLOUR_FIXTURES "/../../translations").entryList({"parlour_*.ts"}))
            codes += file.mid(8).chopped(3);
        codes.move(codes.indexOf("en"), 0);
        QCOMPARE(languageCodes(), codes);
        for (const QString &code : codes) {
            const Translation translation(code);
            QCOMPARE(languageLocale().language(), QLocale(code).language());
            QCOMPARE(languageName(code) == "English", code == "en");
        }
        QCOMPARE(languageName("zh_CN"), "简体中文");
    }

    void aWishGetsTheNearestThatCanBeRead()
    {
        QCOMPARE(languageFor("de-AT"), "de");
        QCOMPARE(languageFor("DE"), "de");
        QCOMPARE(languageFor("pt"), "pt_BR");
        QCOMPARE(languageFor("ar_MA.UTF-8"), "ar");
        QCOMPARE(languageFor("zh-Hans-SG"), "zh_CN");
        QVERIFY(!languageFor("zh_TW"));
        QVERIFY(!languageFor("xx"));
    }

    void inArabicSignsDatesAndNamesKeepTheirOrder()
    {
        const Translation arabic("ar");
        QLocale::setDefault(QLocale("en_GB")); // Dates and digits follow the system's region.
        QCOMPARE(formatGain(15), "\u2066+15\u2069");
        QCOMPARE(formatNumber(-10), "\u2066-10\u2069");
        QCOMPARE(formatDate({2027, 1, 2}), "\u206802/01/2027\u2069");
        QVERIFY(listOf({"مريم 4B", "Art"}).startsWith("\u2068مريم 4B\u2069"));
    }

    void aChosenLanguageKeepsTheRegion()
    {
        const auto formats = [](const char *language, const char *system) {
            return formatsFor(QLocale(language), QLocale(system)).name();
        };
        QCOMPARE(formats("en", "en_GB"), "en_GB");
        QCOMPARE(formats("fr", "de_CH"), "fr_CH");
        QCOMPARE(formats("zh_CN", "de_DE"), "de_DE");
        QCOMPARE(formats("ar", "fr_MA"), "ar_MA");
        QCOMPARE(formats("de", "C"), "de_DE");
        QCOMPARE(formats("ar", "C"), "C");

        const Translation translation("de");
        QLocale::setDefault(QLocale("en_US"));
        QCOMPARE(listOf({formatNumber(1.5), formatNumber(2000)}), "1.5 und 2,000");
    }

    void arabicHasSixPluralForms()
    {
        const Translation translation("ar");
        QSet<QString> forms;
        for (const int count : {0, 1, 2, 3, 11, 100})
            forms += QCoreApplication::translate("Storage", "%Ln achievement(s)", nullptr, count)
                         .remove(QRegularExpression("\\d"));
        QVERIFY(forms.size() >= 5); // Those for none and for a hundred may be spelt alike.
    }

    void arabicMirrorsWhatIsPaintedByHand()
    {
        const auto medalIsOnTheLeft = [](const char *code) {
            const Translation translation(code);
            QCoreApplication::processEvents();
            StandingsView view;
            view.setRows({{1, {PlayerId{3}, "A"}, {}}});
            view.resize(300, 30);
            const QImage image = view.grab().toImage();
            const QRgb ground = image.pixel(150, 0);
            return std::pair(image.pixel(14, 14) != ground, image.pixel(285, 14) != ground);
        };
        QCOMPARE(medalIsOnTheLeft("ar"), std::pair(false, true));
        QCOMPARE(medalIsOnTheLeft("zh_CN"), std::pair(true, false));
    }

    void namesSortAsTheLanguageDoesExceptInExports_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("by pinyin") << "zh_CN" << QStringList{"陈", "李", "王", "张"};
        QTest::newRow("ñ after n") << "es" << QStringList{"Nuria", "Ñaco"};
    }

    void namesSortAsTheLanguageDoesExceptInExports()
    {
        QFETCH(QString, code);
        QFETCH(QStringList, names);
        const Sandbox sandbox;
        QList<Member> members;
        for (const QString &name : names)
            members.prepend({name});
        sandbox.import("Class", members);
        const auto exported = [&] {
            storage::Database database(sandbox.folder().databasePath());
            return must(exportTable(database, games(), "fishing"));
        };
        const QByteArray before = exported();
        const Translation translation(code);
        Window window(sandbox, scoresPage);

        QStringList listed;
        for (const Player &player :
             window.session.readOrReport([](auto &tx) { return storage::listPlayers(tx); })) {
            if (names.contains(player.name))
                listed += player.name;
        }
        QCOMPARE(listed, names);
        const QAbstractItemModel &board = *window->findChild<QTableView *>()->model();
        QTRY_COMPARE_WITH_TIMEOUT(board.rowCount(), names.size(), patience);
        for (int row = 0; row < board.rowCount(); ++row)
            QCOMPARE(board.index(row, 1).data().toString(), names[row]);
        QCOMPARE(exported(), before);
    }
};

} // namespace

QTEST_MAIN(LanguagesTest)

#include "languages_test.moc"
