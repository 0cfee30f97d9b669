// Reads any bytes, by detection or with overrides, and checks what must always hold.

#include "base/player_name.h"
#include "players/reader/reader.h"
#include "players/reader/workbooks.h"

#include <QRandomGenerator>
#include <QSet>

using namespace parlour;
using namespace parlour::roster;

namespace {

void require(bool holds, const char *claim)
{
    if (!holds)
        qFatal("Not true: %s", claim);
}

void checkDraft(const Draft &draft)
{
    const QList<Member> members = draft.members();
    require(members.size() == draft.memberCount(), "the members are counted");
    require(draft.problemLines(1).isEmpty() == (draft.problemCount() == 0), "the problems are counted");
    require(!(draft.notices() + draft.leftOutLines()).contains(QString()), "every notice has words");
    for (int index = 0; index < draft.rowCount(); ++index) {
        const auto problems = std::ranges::count(draft.entries(index), Entry::State::Problem, &Entry::state);
        require((problems > 0) != draft.problem(index).isEmpty(), "every problem has words");
        require(draft.reason(index) == Reason::None || !draft.notice(index).isEmpty(),
                "every reason has words");
    }

    QSet<QString> keys;
    for (const Member &member : members) {
        const Result<QString> name = PlayerName::checked(member.name);
        require(name && *name == member.name && !PlayerName::isReserved(*name), "names are valid");
        require(qAbs(member.health) <= healthLimit, "health is in range");
        keys += PlayerName::key(member.name);
    }
    require(keys.size() == members.size(), "names differ");
}

void checkExport(const QList<Member> &members)
{
    const Result<Draft> again = readBytes(rosterCsv(members, Bom::Without));
    require(members.isEmpty() || (again && again->problemCount() == 0 && again->members() == members),
            "an export reads back");
}

void editAtRandom(Draft &draft, QRandomGenerator &random)
{
    for (int step = 0; step < 6; ++step) {
        const int index = random.bounded(draft.rowCount());
        const int column = random.bounded(draft.columnCount());
        switch (random.bounded(7)) {
        case 0: draft.leaveOutProblems(); break;
        case 1:
        case 2: draft.setRole(column, static_cast<Role>(random.bounded(5))); break;
        case 3:
        case 4: draft.setCell(index, column, draft.row(random.bounded(draft.rowCount())).text(column)); break;
        default: draft.setLeftOut(index, draft.reason(index) == Reason::None);
        }
    }
}

ReadOptions randomOptions(QRandomGenerator &random)
{
    static const QList<Encoding> encodings = availableEncodings();
    const auto sometimes = [&] { return random.bounded(3) == 0; };
    ReadOptions options;
    if (sometimes())
        options.encoding = encodings[random.bounded(encodings.size())];
    if (sometimes())
        options.separator = static_cast<Separator>(random.bounded(6));
    Columns columns;
    while (columns.size() < 6 && !sometimes())
        columns += static_cast<Role>(random.bounded(5));
    if (columnsNamed(namesOf(columns)))
        options.columns = columns;
    return options;
}

/// Checksums would stop nearly every change to a packed workbook, so input that starts with `<` is XML to be
/// packed. Its last byte chooses the part that it becomes.
QByteArray fileOf(const QByteArray &input)
{
    if (!input.startsWith('<'))
        return input;
    const QByteArray xml = input.chopped(1);
    const QByteArray rows = "<row><c t='s'><v>0</v></c><c s='2'><v>1</v></c></row>";
    switch (input.back() % 4) {
    case 0: return ods({{"A", xml}});
    case 1: return xlsx({{"A", xml}}, "<si><t>Name</t></si>");
    case 2: return xlsx({{"A", rows}}, xml);
    default: break;
    }
    Parts parts = xlsxParts({{"A", rows}}, "<si><t>Ana</t></si>");
    *std::next(parts.begin(), quint8(input.back()) / 4 % parts.size()) = xml;
    return *zipped(parts);
}

} // namespace

/// Recording the stack of every allocation takes a third of the time. ASAN_OPTIONS can turn it on for a
/// finding.
extern "C" const char *__asan_default_options()
{
    return "malloc_context_size=0";
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes = fileOf({reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)});
    QRandomGenerator random(qChecksum(QByteArrayView(data, static_cast<qsizetype>(size))));
    Result<Draft> draft = readBytes(bytes, random.bounded(4) == 0 ? randomOptions(random) : ReadOptions());
    require(draft || !draft.error().message.isEmpty(), "a refusal has words");
    if (draft && random.bounded(2) == 0)
        editAtRandom(*draft, random);
    if (draft)
        checkDraft(*draft);
    if (draft && random.bounded(4) == 0)
        checkExport(draft->members());
    return 0;
}
