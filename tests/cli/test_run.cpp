#include "tests/cli/terminal.h"

#include <QTest>

using enthalpia::test::Terminal;

namespace {

/// The cells of one column, without its header.
QStringList column(const QString& csv, const QString& header)
{
    QStringList cells = csv.split('\n', Qt::SkipEmptyParts);
    const qsizetype index = cells.value(0).split(',').indexOf(header);
    for (QString& cell : cells) {
        cell = cell.split(',').value(index, "(no such column)");
    }
    return cells.mid(1);
}

} // namespace

class TestRun : public QObject {
    Q_OBJECT

private slots:
    static void rowsAreForExactTimes()
    {
        const auto result = Terminal().run("run still --duration 1min --every 20 --set burner.power=0,5kW --csv -");
        VERIFY_EXIT(result, 0);
        QCOMPARE(column(result.out, "time [s]"), (QStringList{"0", "20", "40", "60"}));
        QCOMPARE(column(result.out, "burner.energy [J]"), (QStringList{"0", "10000", "20000", "30000"}));
        QCOMPARE(column(result.out, "spout.abv [% vol]"), (QStringList{"", "", "", ""}));
    }

    static void summarisesTheEnd()
    {
        const auto result = Terminal().run("run still --duration 2.5 --set burner.power=400");
        VERIFY_EXIT(result, 0);
        QCOMPARE(result.value("time"), 2.5);
        QCOMPARE(result.value("burner.energy"), 1000.0);
    }

    static void aSweepIsItsSingleRunsInOneTable()
    {
        const Terminal terminal;
        const auto result = terminal.run("run still --duration 20 --every 10 --set pot.material=steel,copper --set "
                                         "burner.power=500:250:1kW --csv -");
        VERIFY_EXIT(result, 0);
        QCOMPARE(column(result.out, "set pot.material [-]").count("copper"), 9);
        QCOMPARE(column(result.out, "burner.energy [J]").mid(6, 6),
                 (QStringList{"0", "10000", "20000", "0", "5000", "10000"}));
        const auto single =
            terminal.run("run still --duration 20 --every 10 --set pot.material=copper --set burner.power=1kW --csv -");
        QCOMPARE(column(result.out, "pot.temperature [°C]").mid(15), column(single.out, "pot.temperature [°C]"));

        for (const char* values : {"1kW,1.5kW", "\"1,0kW;1,5kW\"", "1000.0,1500", "1kW:0,5kW:1,5kW"}) {
            const auto ends = terminal.run(QString("run still --duration 2 --set burner.power=") + values);
            QCOMPARE(column(ends.out, "burner.energy [J]"), (QStringList{"2000", "3000"}));
        }
        for (const char* bad : {"burner.power=500,1000", "burner.power=1:0:5", "burner.power=0:1:5000",
                                "wash.mass=1kg,900kg", "burner.power=1,2,3 --png a.png"}) {
            const auto refused = terminal.run(QString("run still --duration 2 --set ") + bad);
            VERIFY_EXIT(refused, 2);
            QCOMPARE(refused.out, "");
        }
    }

    static void theStyleAloneDecidesTheSpelling()
    {
        const Terminal terminal;
        VERIFY_EXIT(terminal.run("run still --duration 2 --every 0.5 --csv en.csv", "de_DE.UTF-8"), 0);
        VERIFY_EXIT(terminal.run("run still --duration 2 --every 0.5 --csv de.csv --csv-style de"), 0);
        const QByteArray english = terminal.read("en.csv");
        QCOMPARE(column(english, "time [s]"), (QStringList{"0", "0.5", "1", "1.5", "2"}));
        const qsizetype rows = english.indexOf('\n');
        QCOMPARE(terminal.read("de.csv"), "\xEF\xBB\xBF" + english.left(rows).replace(',', ';') +
                                              english.mid(rows).replace(',', ';').replace('.', ','));
    }

    static void aContinuedRunEqualsTheUnbrokenOne_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<double>("every");
        QTest::newRow("still") << "still" << 10.0;
        QTest::newRow("fridge") << "fridge" << 10.0;
        QTest::newRow("dam-break") << "dam-break" << 0.04;
    }

    static void aContinuedRunEqualsTheUnbrokenOne()
    {
        QFETCH(const QString, scene);
        QFETCH(const double, every);
        const Terminal terminal;
        const QString start = QString("run %1 --every %2 --duration ").arg(scene).arg(every);
        VERIFY_EXIT(terminal.run(start + QString::number(10.0 * every) + " --csv whole.csv --save whole.elab"), 0);
        VERIFY_EXIT(terminal.run(start + QString::number(4.25 * every) + " --save \"Größe 1.elab\""), 0);
        VERIFY_EXIT(terminal.run("run \"Größe 1.elab\" --duration " + QString::number(5.75 * every) +
                                 " --csv Maß.csv --save \"Größe 1.elab\""),
                    0);
        QCOMPARE(column(terminal.read("whole.csv"), "time [s]").size(), 11);
        QCOMPARE(terminal.read("Maß.csv"), terminal.read("whole.csv"));
        QVERIFY(terminal.read("Größe 1.elab") == terminal.read("whole.elab"));
    }

    static void aSavedRunTakesChanges()
    {
        const Terminal terminal;
        VERIFY_EXIT(terminal.run("run still --duration 0 --set burner.power=100 --save a.elab"), 0);
        const auto changed = terminal.run("run a.elab --duration 10 --set burner.power=300");
        VERIFY_EXIT(changed, 0);
        QCOMPARE(changed.value("burner.energy"), 3000.0);

        QCOMPARE_LT(std::abs(terminal.run("run a.elab --duration 10 --set wash.abv=14").value("pot.abv") - 14.0), 0.01);
        const auto refused = terminal.run("run a.elab --duration 10 --set wash.mass=900");
        VERIFY_EXIT(refused, 2);
        QVERIFY(refused.err.contains("wash.mass"));
    }

    static void samplingAndThreadsChangeNothing()
    {
        const Terminal terminal;
        for (const QString start : {"run dam-break --set world.particleSize=1cm --duration 0.2 --every 0.1",
                                    "run still --duration 74 --every 37", "run fridge --duration 74 --every 37"}) {
            const auto coarse = terminal.run(start + " --csv - --threads 1");
            const auto fine = terminal.run(start.section("--every", 0, 0) + "--every 50ms --csv - --threads 3");
            VERIFY_EXIT(coarse, 0);
            QCOMPARE(coarse.out.count('\n'), 4);
            for (const QString& row : coarse.out.split('\n', Qt::SkipEmptyParts)) {
                QVERIFY2(fine.out.split('\n').contains(row), qPrintable(row));
            }
        }
    }

    static void drawsWithoutADisplay()
    {
        const Terminal terminal;
        VERIFY_EXIT(terminal.run("run fridge --duration 0 --png Kühlschrank.png"), 0);
        QVERIFY(terminal.read("Kühlschrank.png").startsWith("\x89PNG"));
        QCOMPARE_GT(terminal.read("Kühlschrank.png").size(), 20000);
    }

    /// Were any of these noticed only after the run, the test would not end.
    static void refusesBadInputBeforeRunning()
    {
        const Terminal terminal;
        VERIFY_EXIT(terminal.run("run still --duration 0 --save mine.elab"), 0);
        const QByteArray mine = terminal.read("mine.elab");
        const std::vector<std::pair<QString, QString>> rows{
            {"--every 0", "--every"},
            {"--every 1ms", "rows"},
            {"--every 1e-300", "rows"},
            {"--every 1h --csv no/such.csv", "no/such.csv"},
            {"--every 1h --png .", "cannot be written"},
            {"--every 1h --csv ./mine.elab", "already the scene"},
            {"--every 1h --csv x --save x", "another output"},
            {"--every 1h --save mine.elab --set burner.power=-1", "outside the range"},
            {"--set burnr.power=1", "burner"},
            {"--set burner.watts=1", "power"},
            {"--set burner.power=2 kW", "quotation marks"},
            {"--csv-style fr", "en, de"},
            {"--csv --png", "needs a value"},
            {"--threads 0", "--threads"},
            {"--duration 1", "more than once"},
            {"--fast", "fast"},
        };
        for (const auto& [options, cause] : rows) {
            const auto result = terminal.run("run mine.elab --duration 300d " + options);
            VERIFY_EXIT(result, 2);
            QVERIFY2(result.err.contains(cause) && result.out.isEmpty(), qPrintable(options + ": " + result.err));
        }
        QVERIFY(terminal.read("mine.elab") == mine);

        for (const char* duration : {"", "--duration -1", "--duration 1e30", "--duration soon"}) {
            VERIFY_EXIT(terminal.run(QString("run still ") + duration), 2);
        }
    }
};

QTEST_GUILESS_MAIN(TestRun)
#include "test_run.moc"
