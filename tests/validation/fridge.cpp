#include "simcore/base/constants.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

#include <array>

namespace enthalpia::validation {
namespace {

constexpr double hour = 3600.0;

/// The cooling COP with an isentropic compressor, saturated vapour at its intake and saturated liquid at the throttle,
/// for evaporation at −35 to 0 °C and condensation at 20 to 60 °C. Computed with CoolProp 7.1.
struct CycleTable {
    std::array<double, 8> suction; ///< kPa
    std::array<double, 5> discharge;
    std::array<std::array<double, 8>, 5> cop;

    double at(double suctionPa, double dischargePa) const
    {
        std::array<double, 5> inverse{};
        for (std::size_t row = 0; row < cop.size(); ++row) {
            inverse[row] = 1.0 / interpolate(suction, cop[row], suctionPa / 1e3);
        }
        return 1.0 / interpolate(discharge, inverse, dischargePa / 1e3);
    }
};

// Tillner-Roth and Baehr 1994
constexpr CycleTable r134a{{66.1, 84.4, 106.4, 132.7, 163.9, 200.6, 243.3, 292.8},
                           {571.7, 770.2, 1016.6, 1317.9, 1681.8},
                           {{{3.372, 3.88, 4.503, 5.285, 6.295, 7.646, 9.542, 12.394},
                             {2.657, 3.019, 3.449, 3.968, 4.605, 5.406, 6.439, 7.822},
                             {2.114, 2.383, 2.696, 3.064, 3.501, 4.029, 4.679, 5.494},
                             {1.679, 1.885, 2.12, 2.392, 2.708, 3.08, 3.523, 4.057},
                             {1.315, 1.474, 1.655, 1.861, 2.097, 2.369, 2.686, 3.059}}}};

// Bücker and Wagner 2006
constexpr CycleTable r600a{{36.8, 46.6, 58.4, 72.5, 89.1, 108.5, 131.0, 157.0},
                           {302.2, 404.7, 531.2, 684.9, 869.2},
                           {{{3.418, 3.93, 4.559, 5.349, 6.368, 7.732, 9.647, 12.525},
                             {2.7, 3.066, 3.502, 4.029, 4.676, 5.489, 6.537, 7.94},
                             {2.155, 2.43, 2.749, 3.125, 3.573, 4.113, 4.776, 5.61},
                             {1.721, 1.933, 2.176, 2.457, 2.784, 3.168, 3.625, 4.178},
                             {1.361, 1.528, 1.717, 1.933, 2.181, 2.466, 2.799, 3.19}}}};

double switchOns(const Trial& fridge, double from)
{
    const std::vector<double> running = fridge.readings("compressor.running", from);
    double count = 0.0;
    for (std::size_t row = 1; row < running.size(); ++row) {
        count += std::max(0.0, running[row] - running[row - 1]);
    }
    return count;
}

/// The mean of a channel over the rows from that time on in which the compressor runs.
double whileRunning(const Trial& fridge, std::string_view channel, double from)
{
    const std::vector<double> running = fridge.series("compressor.running");
    const std::vector<double> values = fridge.series(channel);
    std::vector<double> chosen;
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (running[row] > 0.5 && fridge.times()[row] >= from && !std::isnan(values[row])) {
            chosen.push_back(values[row]);
        }
    }
    return mean(chosen);
}

/// Returns its COP.
double holdsItsSetpoint(Report& report, const std::vector<std::string>& changes, double leastCop = 2.0,
                        double mostCop = 3.5)
{
    const Scene scene = shipped("fridge", changes);
    const double setpoint = scene.item("thermostat").number("setpoint");
    const std::string name = describe(changes);
    Trial fridge(scene);
    while (fridge["cabinet.temperature"] > setpoint && fridge.time() < 2.5 * hour) {
        fridge.runUntil(fridge.time() + 10.0);
    }
    const double reached = fridge.time();
    report.atMost(name + "reaches its set point", reached / hour, 2.0, "h");
    fridge.runUntil(reached + (report.quick() ? 1.0 : 3.0) * hour);

    const std::vector<double> cabinet = fridge.readings("cabinet.temperature", reached);
    report.atMost(name + "cabinet off the set point", std::max(most(cabinet) - setpoint, setpoint - least(cabinet)),
                  1.5, "K");
    report.atMost(name + "freezer at its warmest", most(fridge.readings("freezer.temperature", reached)) - zeroCelsius,
                  0.0, "°C");
    report.atLeast(name + "times that it switches on again", switchOns(fridge, reached), 2.0);
    const std::vector<double> sensed = fridge.readings("thermostat.temperature", reached);
    report.between(name + "swing at the thermostat", most(sensed) - least(sensed), 1.0, 3.0, "K");

    const CycleTable& table = scene.item("circuit").word("fluid") == "r600a" ? r600a : r134a;
    const double ideal = scene.item("compressor").number("efficiency") *
                         table.at(whileRunning(fridge, "compressor.suctionPressure", reached),
                                  whileRunning(fridge, "compressor.dischargePressure", reached));
    const double cop = whileRunning(fridge, "compressor.coolingCop", reached);
    report.between(name + "cooling COP", cop, leastCop, mostCop);
    report.near(name + "COP over the cycle table's", cop / ideal, 1.0, 0.15);
    report.atMost(name + "ledger error", fridge.ledgerError(), 1e-6);
    return cop;
}

constexpr const char* cycleSource = "Vapour-compression cycle on the reference equations of state";

const Registration cycling({"fridge", cycleSource, [](Report& report) {
                                const double cop = holdsItsSetpoint(report, {});
                                Trial warm(shipped("fridge", {"room.temperature=30"}));
                                warm.runUntil(2.5 * hour);
                                report.between("COP in a room at 30 °C, over that at 20 °C",
                                               whileRunning(warm, "compressor.coolingCop", 1.5 * hour) / cop, 0.5,
                                               0.95);
                            }});

const Registration variants({"fridge-settings", cycleSource,
                             [](Report& report) {
                                 holdsItsSetpoint(report, {"circuit.fluid=r600a"});
                                 holdsItsSetpoint(report, {"thermostat.setpoint=2"});
                                 holdsItsSetpoint(report, {"room.temperature=26"});
                                 holdsItsSetpoint(report, {"circuit.charge=auto"});
                                 holdsItsSetpoint(report, {"compressor.efficiency=0.5"}, 2.0 * 0.5 / 0.7,
                                                  3.5 * 0.5 / 0.7);
                             },
                             false});

const Registration resolution({"fridge-resolution", cycleSource,
                               [](Report& report) {
                                   for (const char* change :
                                        {"world.timeLapse=15", "world.timeLapse=240", "world.particleSize=0.005"}) {
                                       holdsItsSetpoint(report, {change});
                                   }
                               },
                               false});

const Registration
    faults({"fridge-faults", "What a refrigeration circuit does when it is starved or blocked", [](Report& report) {
                Trial starved(shipped("fridge", {"circuit.charge=0.003"}));
                starved.runUntil((report.quick() ? 1.0 : 3.0) * hour);
                report.atLeast("3 g of charge: cabinet at its coldest",
                               least(starved.readings("cabinet.temperature")) - zeroCelsius, 14.0, "°C");
                report.atMost("3 g of charge: ledger error", starved.ledgerError(), 1e-6);

                Scene withValve = shipped("fridge");
                const double behindCompressor = withValve.item("compressor").number("at") + 0.1;
                addItem(withValve, "valve", "valve",
                        {{"pipe", std::string("compressorLine")}, {"at", behindCompressor}});
                for (const char* block : {"valve.open=0", "throttle.opening=0"}) {
                    const std::string name = describe({block});
                    Trial blocked(withValve, 1.0);
                    blocked.at(600.0).set(block);
                    blocked.runUntil(1800.0);
                    report.atLeast(name + "has cut out", most(blocked.readings("compressor.hasCutOut", 600.0)), 1.0);
                    report.atMost(name + "share of the time that it still runs",
                                  mean(blocked.readings("compressor.running", 1200.0)), 0.2);
                    report.atMost(name + "highest pressure",
                                  most(blocked.readings("compressor.dischargePressure")) / 1e3, 2500.0, "kPa");
                    report.atMost(name + "ledger error", blocked.ledgerError(), 1e-6);
                }
            }});

} // namespace
} // namespace enthalpia::validation
