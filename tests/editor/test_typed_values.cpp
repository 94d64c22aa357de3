#include "tests/editor/fake_model.h"
#include "tests/editor/refusal.h"

#include <QLocale>
#include <QTest>

using namespace enthalpia;
using namespace enthalpia::test;
using enum Quantity;

/// Numbers, units and assignments as people type them, and the messages they get back.
class TestTypedValues : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { QLocale::setDefault(QLocale::c()); }

    static void readsQuantities()
    {
        const std::vector<std::tuple<const char*, Quantity, double>> rows{
            {"1.5", Mass, 1.5},
            {"1,5", Mass, 1.5},
            {",5", Mass, 0.5},
            {"0,125", Mass, 0.125},
            {"1234,567", Power, 1234.567},
            {"101.325", Pressure, 101.325},
            {"2 kW", Power, 2000.0},
            {" +2kw ", Power, 2000.0},
            {"2\u00A0kW", Power, 2000.0},
            {"1,5e3", Power, 1500.0},
            {"3mW", Power, 0.003},
            {"3MW", Power, 3e6},
            {"305K", Temperature, 31.85},
            {"273.16 K", Temperature, 0.01},
            {"\u221218 °C", Temperature, -18.0},
            {"-40°F", Temperature, -40.0},
            {"98,6F", Temperature, 37.0},
            {"2K", TemperatureDifference, 2.0},
            {"2°C", TemperatureDifference, 2.0},
            {"4h", Time, 14400.0},
            {"20min", Time, 1200.0},
            {"2ms", Time, 0.002},
            {"1,5 bar", Pressure, 150.0},
            {"1013,25hPa", Pressure, 101.325},
            {"1atm", Pressure, 101.325},
            {"14 %", Strength, 14.0},
            {"40 Vol.-%", Strength, 40.0},
            {"70%", Ratio, 0.7},
            {"250ml", Volume, 0.25},
            {"6 l/min", FlowRate, 0.1},
            {"5mm", Length, 0.005},
            {"0.5kWh", Energy, 1.8e6},
        };
        for (const auto& [typed, quantity, expected] : rows) {
            QVERIFY2(parseQuantity(typed, quantity) == expected, typed);
        }
    }

    static void refusesWhatIsUnclear()
    {
        struct Row {
            const char* typed;
            Quantity quantity;
            const char* cause;
        };
        const std::vector<Row> rows{
            {"1,500", Power, "Write 1.500 or 1500"},
            {"1.500,5", Power, "thousands"},
            {"1,000,000", Power, "thousands"},
            {"1 500", Power, "\"500\" does not fit"},
            {"20m", Time, "Use one of: s, ms, "},
            {"1h30min", Time, "does not fit"},
            {"2kW", Temperature, "°C"},
            {"1mPa", Pressure, "does not fit"},
            {"3 kg", Number, "takes no unit"},
            {"0x10", Number, "takes no unit"},
            {"", Time, "not a number"},
            {"nan", Time, "not a number"},
            {"inf", Time, "not a number"},
            {"--1", Time, "not a number"},
            {"1e999", Time, "not a number"},
            {"1e308h", Time, "too large"},
        };
        for (const Row& row : rows) {
            VERIFY_CONTAINS(refusal([&] { parseQuantity(row.typed, row.quantity); }), row.cause);
        }
    }

    static void convertsDefaultUnits()
    {
        QCOMPARE(toSi(20.0, Temperature), 293.15);
        QCOMPARE(toSi(70.0, Pressure), 70000.0);
        QCOMPARE(toSi(20.0, Strength), 0.2);
        QCOMPARE(fromSi(0.002, Volume), 2.0);
        QCOMPARE(fromSi(1.0, TemperatureDifference), 1.0);
    }

    static void readsAssignments()
    {
        const std::vector<std::pair<const char*, Value>> rows{
            {"tank.temperature = 305K", 31.85},
            {"world.step=auto", Automatic{}},
            {"tank.lid=on", true},
            {"tank.material=glass", std::string("glass")},
            {"tank.points=[[0, 1], [2, 5cm]]", std::vector<Vec2>{{0, 1}, {2, 0.05}}},
            {"tank.points=0,1;0,2;0,3;0,4", std::vector<Vec2>{{0.1, 0.2}, {0.3, 0.4}}},
            {"switch.targets=tank, world", std::vector<std::string>{"tank", "world"}},
            {"switch.hint=a=b. 100%", LocalText{{"en", "a=b. 100%"}}},
        };
        Scene scene = fakeScene();
        for (const auto& [typed, expected] : rows) {
            const Edit edit = parseEdit(scene, typed);
            scene.apply(edit);
            QVERIFY2(scene.item(edit.item).value(edit.key) == expected, typed);
        }
        QCOMPARE(scene.item("tank").number("temperature"), 305.0);
    }

    static void refusesAssignments()
    {
        const std::vector<std::pair<const char*, const char*>> rows{
            {"tank.temperature", "ID.KEY=VALUE"},
            {"temperature=1.5", "ID.KEY=VALUE"},
            {"pot.temperature=1", "The items are: world, tank, switch."},
            {"tank.heat=1", "points, temperature, material, lid."},
            {"tank.temperature=500K", "tank.temperature: 226.85 °C is outside the range from -50 to 150 °C."},
            {"tank.temperature=auto", "tank.temperature: \"auto\" is not a number."},
            {"tank.material=wood", "steel, glass"},
            {"tank.lid=maybe", "true, false"},
            {"tank.points=0,0,1", "two numbers"},
            {"switch.sensor=world", "must be one of: tank"},
        };
        for (const auto& row : rows) {
            VERIFY_CONTAINS(refusal([&] { parseEdit(fakeScene(), row.first); }), row.second);
        }
    }

    static void speaksTheUsersLanguage()
    {
        const Message message{{"Test", "%1 and %2"}, {"100%2", 1234.5}};
        QCOMPARE(editor::toQString(message), "100%2 and 1234.5");
        QCOMPARE(editor::toQString(LocalText{{"de", "Topf"}, {"en", "Pot"}}), "Pot");
        QCOMPARE(editor::toQString(LocalText{{"de", "Topf"}}), "Topf");

        QLocale::setDefault(QLocale("de_AT"));
        QCOMPARE(editor::toQString(message), "100%2 and 1234,5");
        QCOMPARE(editor::toQString(LocalText{{"de", "Topf"}, {"en", "Pot"}}), "Topf");
        QCOMPARE(editor::toQString(LocalText{{"en", "Pot"}}), "Pot");
    }
};

QTEST_APPLESS_MAIN(TestTypedValues)
#include "test_typed_values.moc"
