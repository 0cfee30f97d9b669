#pragma once

#include "db/clock.h"
#include "db/oracle.h"

#include <deque>

namespace parlour::test {

/// Three computers that were set up from one backup, each beside its oracle. A step acts on one of them.
class School {
public:
    struct Snapshot {
        QString path;
        Oracle oracle;
    };

    /// What Undo would go back to.
    struct UndoPoint {
        Oracle oracle;
        QStringList rowsBefore;
        QStringList rowsAfter;
        bool isPromised = false; ///< The step offers Undo, and none has been taken since.
    };

    struct Computer {
        explicit Computer(const QString &database) : driver(database) {}

        Driver driver;
        Oracle oracle;
        int clockError = 0;
        QStringList rows; ///< After its latest step.
        std::vector<Snapshot> backups;
        std::optional<UndoPoint> undo;
        bool mayLackUndo = false; ///< Set by a step that need not offer Undo this time.
    };

    struct Step {
        const char *name;
        int weight;
        std::function<Result<>(School &)> take;
        bool offersUndo = false;
    };

    explicit School(quint64 seed) : m_seed(seed), m_dice(Random::seeded(seed))
    {
        s_running = this;
        s_usualHandler = qInstallMessageHandler(printLogIfFatal);
        setClockError(0);
        Driver first;
        must(first.import("Class0", {newName(), newName(), newName(), newName(), newName()}));
        must(first.import("Class1", {newName(), newName(), newName(), newName()}));
        must(first.choosePlayer("Kid1"));
        const QString backup = first.backUp();
        for (quint64 number = 0; number < 3; ++number) {
            Computer &added = m_computers.emplace_back(backup);
            added.driver.reseed(3 * seed + number);
            added.rows = added.driver.rows();
        }
    }

    ~School()
    {
        if (!m_fault.isEmpty())
            printLog();
        qInstallMessageHandler(s_usualHandler);
        setClockError(0);
    }
    Q_DISABLE_COPY_MOVE(School)

    /// Takes one of the steps, and checks everything. Returns the fault, if there is one.
    QString takeStep(const std::vector<Step> &steps)
    {
        // Steps come in runs on one computer, so that they bear on each other.
        if (below(5) == 0)
            m_current = below(static_cast<int>(m_computers.size()));
        setClockError(here().clockError);
        const Step &step = choose(steps);
        m_log += QString("%1. computer %2: %3").arg(m_log.size() + 1).arg(m_current).arg(step.name);
        const Oracle before = oracle();
        const Result<> outcome = step.take(*this);
        if (outcome)
            m_succeeded.insert(step.name);
        else
            note("-> " + outcome.error().message);

        const QStringList rows = driver().rows();
        if (!outcome && outcome.error().kind != Error::Kind::Refused)
            fail("The step failed: " + outcome.error().message);
        if (!outcome)
            checkWording(outcome.error().message);
        if (outcome && step.offersUndo)
            here().undo = {before, here().rows, rows, rows != here().rows && !here().mayLackUndo};
        else if (here().undo)
            here().undo->isPromised = false;
        here().rows = rows;
        here().mayLackUndo = false;
        require(driver().fullCheck(), "The full check");
        require(driver().loadGames(), "Loading the games");
        fail(oracle().check(Ledger(driver().path()), driver().takeShown()));
        return m_fault;
    }

    const QSet<QString> &succeeded() const { return m_succeeded; }

    // For steps. What is picked goes into the log.

    Computer &here() { return m_computers[m_current]; }
    Driver &driver() { return here().driver; }
    Oracle &oracle() { return here().oracle; }
    int below(int count) { return m_dice.below(count); }
    bool oneIn(int count) { return below(count) == 0; }

    Computer &anyComputer()
    {
        const int number = below(static_cast<int>(m_computers.size()));
        note(QString("computer %1").arg(number));
        return m_computers[number];
    }

    /// Empty if there is nothing to pick.
    QString pick(const QStringList &from)
    {
        const QString picked = from.value(below(std::max(1, static_cast<int>(from.size()))));
        note(picked);
        return picked;
    }

    int upTo(int most)
    {
        const int number = 1 + below(most);
        note(QString::number(number));
        return number;
    }

    QString newName(const QString &stem = "Kid") { return stem + QString::number(++m_names); }
    QStringList players() { return driver().query("SELECT name FROM players WHERE id > 2 ORDER BY name"); }
    QStringList rosters() { return driver().query("SELECT name FROM rosters ORDER BY name"); }
    /// All but the guests, who are registered on several computers and so must keep their names.
    QStringList pupils() { return players().filter(QRegularExpression("^(?!Guest)")); }

    void note(const QString &text)
    {
        if (!m_log.isEmpty())
            m_log.back() += ' ' + text;
    }

    /// Keeps the first fault. An empty text is none.
    void fail(const QString &fault) { m_fault = m_fault.isEmpty() ? fault : m_fault; }

    void require(const Result<> &result, const QString &what)
    {
        if (!result)
            fail(what + " failed: " + result.error().message);
    }

    void checkWording(const QString &message)
    {
        static const QRegularExpression sql(
            "constraint|SQL|no such|UNIQUE|SELECT|INSERT|UPDATE|DELETE|Unable to|\\b[a-z]+_[a-z]+\\b");
        if (message.contains(sql))
            fail("SQL in a message: " + message);
    }

private:
    void printLog() const
    {
        std::printf("The steps of seed %llu:\n%s\n", m_seed, qPrintable(m_log.join('\n')));
        std::fflush(stdout);
    }

    /// A step that must succeed ends the program if it fails.
    static void printLogIfFatal(QtMsgType type, const QMessageLogContext &context, const QString &message)
    {
        if (type == QtFatalMsg)
            s_running->printLog();
        s_usualHandler(type, context, message);
    }

    const Step &choose(const std::vector<Step> &steps)
    {
        // Undo would seldom come in time by chance alone. A step that has yet to succeed is favoured too.
        const bool isUndoLikely = here().undo && here().undo->isPromised;
        const auto weightOf = [&](const Step &step) {
            if (isUndoLikely && QString(step.name) == "undo")
                return 20 * step.weight;
            return step.weight + (m_succeeded.contains(step.name) ? 0 : 4);
        };
        int total = 0;
        for (const Step &step : steps)
            total += weightOf(step);
        int left = below(total);
        return *std::ranges::find_if(steps, [&](const Step &step) { return (left -= weightOf(step)) < 0; });
    }

    static inline const School *s_running = nullptr;
    static inline QtMessageHandler s_usualHandler = nullptr;
    quint64 m_seed;
    Random m_dice;
    int m_names = 0;
    int m_current = 0;
    std::deque<Computer> m_computers;
    QStringList m_log;
    QSet<QString> m_succeeded;
    QString m_fault;
};

} // namespace parlour::test
