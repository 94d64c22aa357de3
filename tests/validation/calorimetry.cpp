#include "simcore/base/constants.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

#include <array>

namespace enthalpia::validation {
namespace {

constexpr double ledgerTolerance = 1e-9;

/// Temperatures in °C and heats in J/g. The liquid's heat capacity holds at the temperature `warm`.
struct Handbook {
    const char* fluid;
    double melts;
    double boils;
    double fusion;
    double vaporisation;
    double solidHeat;
    double liquidHeat;
    double warm;
};

constexpr std::array handbook{
    Handbook{"water", 0.0, 99.97, 333.6, 2256.5, 2.1, 4.184, 20.0},
    Handbook{"ethanol", -114.14, 78.42, 107.0, 849.6, 1.43, 2.396, 20.0},
    Handbook{"mercury", -38.83, 356.62, 11.44, 294.7, 0.1435, 0.1396, 20.0},
    Handbook{"wax", 55.0, 180.0, 200.0, 400.0, 1.9, 2.5, 100.0}, // The user's own, below.
    Handbook{"nitrogen", -210.0, -195.8, 25.3, 199.18, 1.69, 2.016, -203.0},
    Handbook{"oil", -6.0, 300.0, 80.0, 250.0, 1.8, 2.01, 20.0},
};

/// When a rising reading first reaches a value.
double timeOf(const Trial& run, const std::vector<double>& readings, double value)
{
    const auto reached = std::ranges::find_if(readings, [=](double reading) { return reading >= value; });
    const auto row = reached - readings.begin();
    if (row == 0 || reached == readings.end()) {
        return NAN;
    }
    return std::lerp(run.times()[row - 1], run.times()[row],
                     (value - readings[row - 1]) / (*reached - readings[row - 1]));
}

std::vector<double> negated(std::vector<double> values)
{
    std::ranges::transform(values, values.begin(), std::negate{});
    return values;
}

void checkKettle(Report& report, const Handbook& known, double mass, double power)
{
    const double melts = zeroCelsius + known.melts;
    const std::vector<std::string> settings{std::string("sample.fluid=") + known.fluid,
                                            "sample.mass=" + QString::number(mass).toStdString(),
                                            "heater.power=" + QString::number(power).toStdString()};
    Scene scene = shipped("kettle");
    addItem(scene, "wax", "fluid",
            {{"base", std::string("oil")},
             {"meltingPoint", 55.0},
             {"boilingPoint", 180.0},
             {"heatOfFusion", 200e3},
             {"latentHeat", 400e3},
             {"solidSpecificHeat", 1900.0},
             {"specificHeat", 2500.0}});
    for (const std::string& setting : settings) {
        scene.apply(parseEdit(scene, setting));
    }
    scene.apply({"sample", "temperature", known.melts - 30.0});
    const double perGram = power / (1e3 * mass); // W/g
    const double needed =
        30.0 * known.solidHeat + known.fusion + (known.boils - known.melts) * known.liquidHeat + known.vaporisation;
    Trial kettle(scene, 0.25);
    kettle.runUntil(needed / perGram);

    const std::string name = describe(settings);
    const std::vector<double> kelvins = kettle.series("probe.temperature");
    const std::vector<double> left = negated(kettle.series("balance.mass"));
    const auto heatBetween = [&](const std::vector<double>& readings, double from, double to) {
        return perGram * (timeOf(kettle, readings, to) - timeOf(kettle, readings, from));
    };
    const auto compare = [&](const char* what, double measured, double expected, const char* unit) {
        report.near(name + what, measured, expected, 0.02 * expected, unit);
    };
    const double warm = zeroCelsius + known.warm;
    const double solidHeat = heatBetween(kelvins, melts - 28.0, melts - 15.0) / 13.0;
    const double liquidHeat = heatBetween(kelvins, warm - 3.0, warm + 3.0) / 6.0;
    const std::vector<double> melted = negated(kettle.series("balance.frozenFraction"));
    compare("slope of the solid", solidHeat, known.solidHeat, "J/(g·K)");
    compare("melting", heatBetween(melted, -0.75, -0.25) / 0.5, known.fusion, "J/g");
    compare("slope of the liquid", liquidHeat, known.liquidHeat, "J/(g·K)");
    compare("boiling", heatBetween(left, -0.9 * mass, -0.1 * mass) / 0.8, known.vaporisation, "J/g");

    const auto readingAt = [&](double time) { return interpolate(kettle.times(), kelvins, time) - zeroCelsius; };
    report.near(name + "melts at", readingAt(timeOf(kettle, melted, -0.5)), known.melts, 0.5, "°C");
    report.near(name + "boils at", readingAt(timeOf(kettle, left, -0.75 * mass)), known.boils, 0.5, "°C");
    report.atMost(name + "ledger", kettle.ledgerError(), ledgerTolerance);
}

void checkKettles(Report& report)
{
    checkKettle(report, handbook[0], 0.5, 500.0);
    checkKettle(report, handbook[2], 2.0, 700.0);
    checkKettle(report, handbook[3], 0.3, 400.0);
    if (!report.quick()) {
        checkKettle(report, handbook[0], 0.1, 200.0);
        checkKettle(report, handbook[0], 2.0, 3000.0);
        checkKettle(report, handbook[1], 0.8, 1000.0);
        checkKettle(report, handbook[4], 0.5, 100.0);
        checkKettle(report, handbook[5], 0.25, 300.0);
    }
}

const Registration kettleCase({"kettle", "Q = m·c·ΔT and Q = m·L, with the CRC Handbook's constants", checkKettles});

void checkMixture(Report& report, const std::vector<std::string>& settings, double celsius)
{
    Trial cup(shipped("mixing", settings), 1.0);
    report.near(describe(settings) + "mixture", cup.at(8.0)["probe.temperature"] - zeroCelsius, celsius, 0.3, "°C");
    report.atMost(describe(settings) + "ledger", cup.ledgerError(), ledgerTolerance);
}

void checkMixtures(Report& report)
{
    constexpr double water = 4.185;
    checkMixture(report, {}, 44.0);
    checkMixture(report,
                 {"hot.mass=0.3", "hot.temperature=50", "cold.mass=0.1", "cold.temperature=0", "cold.phase=solid"},
                 (0.3 * water * 50.0 - 0.1 * 333.6) / (0.4 * water));
    checkMixture(report, {"hot.fluid=oil"}, (0.2 * 2.01 * 80.0 + 0.3 * water * 20.0) / (0.2 * 2.01 + 0.3 * water));
    if (report.quick()) {
        return;
    }
    checkMixture(report, {"hot.mass=0.3", "hot.temperature=50", "cold.mass=0.1", "cold.temperature=0"}, 37.5);
    checkMixture(report, {"hot.mass=0.8", "hot.temperature=60", "cold.mass=0.25", "cold.temperature=-18"},
                 (0.8 * water * 60.0 - 0.25 * (333.6 + 18.0 * 2.1)) / (1.05 * water));
    checkMixture(report, {"hot.temperature=30", "cold.temperature=-5"}, 0.0);
    checkMixture(report, {"hot.fluid=mercury", "hot.mass=3"},
                 (3.0 * 0.1396 * 80.0 + 0.3 * water * 20.0) / (3.0 * 0.1396 + 0.3 * water));
}

const Registration mixingCase({"mixing", "Richmann's rule, with the CRC Handbook's constants", checkMixtures});

} // namespace
} // namespace enthalpia::validation
