#include "play/game_value.h"

#include <QJsonDocument>
#include <QTest>

#include <array>

using namespace parlour;

namespace sample {

enum class Colour { Red, Green, Blue };

struct Oar {
    int length = 0;

    bool operator==(const Oar &) const = default;
};

struct Boat {
    bool isAfloat = false;
    qint64 score = 0;
    std::string name;
    Colour colour{};
    std::vector<Colour> flags;
    std::array<Oar, 2> oars;
    std::optional<int> crew;
    GameValue cargo;

    bool operator==(const Boat &) const = default;
};

void describe(auto &field, Oar &oar)
{
    field("length", oar.length);
}

void describe(auto &field, Boat &boat)
{
    field("isAfloat", boat.isAfloat);
    field("score", boat.score);
    field("name", boat.name);
    field("colour", boat.colour, Colour::Blue);
    field("flags", boat.flags, Colour::Blue);
    field("oars", boat.oars);
    field("crew", boat.crew);
    field("cargo", boat.cargo);
}

Boat boat()
{
    return {true, -5'000'000'000, "Zoë", Colour::Blue, {Colour::Green, Colour::Red}, {{{2}, {3}}},
            4,    {"fish"}};
}

} // namespace sample

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void valuesComeBackFromText()
    {
        QCOMPARE(QJsonDocument(json::write(sample::boat()).toObject()).toJson(QJsonDocument::Compact),
                 R"({"cargo":"fish","colour":2,"crew":4,"flags":[1,0],"isAfloat":true,"name":"Zoë",)"
                 R"("oars":[{"length":2},{"length":3}],"score":-5000000000})");
        for (const sample::Boat &boat : {sample::boat(), sample::Boat()}) {
            const QByteArray text = QJsonDocument(json::write(boat).toObject()).toJson();
            QVERIFY(GameValue{QJsonDocument::fromJson(text).object()}.to<sample::Boat>() == boat);
        }
    }

    void onlyAnOptionalMemberMayBeMissing()
    {
        for (const QString name : {"isAfloat", "score", "name", "colour", "flags", "oars", "crew"}) {
            QJsonObject object = json::write(sample::boat()).toObject();
            object.remove(name);
            QCOMPARE(GameValue{object}.to<sample::Boat>().has_value(), name == "crew");
        }
    }

    void wrongValuesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("member");
        for (const char *member :
             {"'isAfloat': 1", "'score': '1'", "'score': 1.5", "'score': 1e18", "'score': null", "'name': 1",
              "'colour': 3", "'colour': -1", "'colour': 'Red'", "'colour': 0.5", "'flags': 0",
              "'flags': [0, 3]", "'oars': [{'length': 1}]", "'oars': [1, 2]", "'oars': [{'length': 1}, {}]",
              "'crew': true", "'crew': 4294967297"})
            QTest::newRow(member) << QByteArray(member).replace('\'', '"');
    }

    void wrongValuesAreRefused()
    {
        QFETCH(QByteArray, member);
        const QJsonObject change = QJsonDocument::fromJson('{' + member + '}').object();
        QCOMPARE(change.size(), 1);
        QJsonObject object = json::write(sample::boat()).toObject();
        object.insert(change.begin().key(), change.begin().value());
        QVERIFY(!GameValue{object}.to<sample::Boat>());
    }
};

QTEST_APPLESS_MAIN(JsonTest)
#include "json_test.moc"
