#include "tests/cli/terminal.h"

#include <QTest>

using enthalpia::test::Terminal;

namespace {

QByteArray labWith(const QByteArray& items)
{
    return QByteArray("{'format': 'enthalpia', 'version': 1, 'model': 'lab', 'items': [" + items + "]}")
        .replace('\'', '"');
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

private slots:
    static void explainsItself()
    {
        const Terminal terminal;
        QVERIFY(terminal.run("--version").out.startsWith("Enthalpia 0."));
        const auto help = terminal.run("--help");
        VERIFY_EXIT(help, 0);
        for (const QString command : {"run", "check", "parts", "props", "validate", "bench"}) {
            const auto own = terminal.run(command + " --help");
            QVERIFY(own.out.startsWith("enthalpia " + command) && help.out.contains(own.out));
        }
        const auto mistyped = terminal.run("rnu still");
        VERIFY_EXIT(mistyped, 2);
        QVERIFY(mistyped.err.contains("run, check"));
    }

    static void saysThatTheWindowNeedsADisplay()
    {
        const auto result = Terminal().run("fridge");
        VERIFY_EXIT(result, 1);
        QVERIFY2(result.err.contains("display") && result.err.count('\n') == 1, qPrintable(result.err));
    }

    static void aDamagedFileIsBadInputEverywhere()
    {
        const Terminal terminal;
        QVERIFY(terminal.write("Übung.elab", labWith("").left(24)));
        for (const QString command : {"check Übung.elab", "run Übung.elab --duration 1", "Übung.elab"}) {
            const auto result = terminal.run(command);
            VERIFY_EXIT(result, 2);
            QCOMPARE(result.err, "Übung.elab: Line 1, column 25: The file is cut off.\n");
        }
        VERIFY_EXIT(terminal.run("check missing.elab"), 2);
    }

    static void checkReportsDoubts()
    {
        const Terminal terminal;
        for (const QString scene : {"still", "fridge", "dam-break"}) {
            QCOMPARE(terminal.run("check " + scene).out, scene + ": No problems found.\n");
        }
        // A file comes before the shipped scene of that name.
        QVERIFY(terminal.write("still", labWith("{'id': 'lonely', 'kind': 'thermostat', 'position': [0.1, 0.1]}")));
        const auto doubtful = terminal.run("check still");
        VERIFY_EXIT(doubtful, 0);
        QVERIFY2(doubtful.out.startsWith("still: warning: lonely"), qPrintable(doubtful.out));
        QCOMPARE(terminal.run("run still --duration 1").err, doubtful.out);
    }

    static void partsDescribesAKindFromTheRegistry()
    {
        const Terminal terminal;
        const auto hotplate = terminal.run("parts hotplate");
        VERIFY_EXIT(hotplate, 0);
        QVERIFY2(hotplate.out.contains("Power; 0 … 100000 W; default 500; The electric power"),
                 qPrintable(hotplate.out));
        QVERIFY(hotplate.out.contains("Energy; J; a reading") && !hotplate.out.contains("compressor"));
        QVERIFY(terminal.run("parts").out.contains(hotplate.out));
        VERIFY_EXIT(terminal.run("parts kettle"), 2);
    }

    /// IAPWS-95 for water, and Tillner-Roth and Baehr (1994) for R-134a.
    static void propsPrintsDefaultUnits()
    {
        const Terminal terminal;
        const auto water = terminal.run("props water --temperature 373,15K", "de_DE.UTF-8");
        VERIFY_EXIT(water, 0);
        QVERIFY(water.out.startsWith("temperature = 100 °C\npressure = 101.4"));
        QCOMPARE_LT(std::abs(water.value("liquidDensity") - 958.35), 0.5);
        QCOMPARE_LT(std::abs(water.value("vapourDensity") - 0.5982), 0.001);
        QCOMPARE_LT(std::abs(water.value("latentHeat") - 2256400.0), 2000.0);
        QCOMPARE_LT(std::abs(terminal.run("props r134a --temperature -10").value("pressure") - 200.6), 0.5);
        QCOMPARE_LT(std::abs(terminal.run("props water --pressure 2bar").value("temperature") - 120.21), 0.05);

        const auto wash = terminal.run("props ethanol-water --abv 20");
        QCOMPARE_LT(std::abs(wash.value("temperature") - 89.0), 1.0);
        QVERIFY(wash.value("vapourAbv") > 60.0 && wash.value("vapourAbv") < 70.0);
    }

    static void propsRefusesWhatHasNoAnswer()
    {
        for (const QString options : {"", "wine", "water --abv 5", "ethanol-water", "ethanol-water --abv 101",
                                      "water --temperature 20 --pressure 2", "water --temperature 500",
                                      "water --pressure -1", "water --pressure 5kW"}) {
            const auto result = Terminal().run("props " + options);
            VERIFY_EXIT(result, 2);
            QVERIFY(result.out.isEmpty() && !result.err.isEmpty());
        }
    }

    static void theLanguageFollowsTheSystemOrTheOption()
    {
        const Terminal terminal;
        QVERIFY(terminal.run("--help", "de_DE.UTF-8").out.contains("Öffnet das Fenster."));
        QVERIFY(terminal.run("--lang de --help").out.contains("Öffnet das Fenster."));
        QVERIFY(terminal.run("check still --lang=en", "de_DE.UTF-8").out.contains("No problems found."));
        for (const char* line : {"--lang xx", "check still --lang"}) {
            const auto refused = terminal.run(line);
            VERIFY_EXIT(refused, 2);
            QVERIFY(refused.err.contains("The languages are: de, en."));
        }
    }

    static void casesAreChosenByName()
    {
        const Terminal terminal;
        const auto unknown = terminal.run("validate nonsense");
        VERIFY_EXIT(unknown, 2);
        QVERIFY(unknown.err.contains("The cases are: "));
        VERIFY_EXIT(terminal.run("bench nonsense"), 2);
        VERIFY_EXIT(terminal.run("bench kettle --duration 0"), 2);
        QVERIFY(terminal.run("bench kettle --duration 10s").out.contains("liquid cells"));

        const auto bench = terminal.run("bench dam-break-8k");
        VERIFY_EXIT(bench, 0);
        QVERIFY(bench.out.startsWith("dam-break-8k: ") && bench.out.count("per simulated s") == 1);
        QVERIFY(bench.out.contains("threads: 1") && bench.out.contains('%'));
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "test_commands.moc"
