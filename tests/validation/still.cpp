#include "simcore/base/constants.h"
#include "simcore/thermo/phases.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

#include <array>

namespace enthalpia::validation {
namespace {

// Ethanol and water at 1 atm: mole fractions of ethanol in liquid and vapour, and °C. Carey and Lewis 1932.
constexpr std::array liquids{0.0, 0.0190, 0.0721, 0.0966, 0.1238, 0.1661, 0.2337, 0.2608};
constexpr std::array vapours{0.0, 0.1700, 0.3891, 0.4375, 0.4704, 0.5089, 0.5445, 0.5580};
constexpr std::array boilingPoints{100.0, 95.5, 89.0, 86.7, 85.3, 84.1, 82.7, 82.3};
constexpr double ethanolMole = 46.068;
constexpr double waterMole = 18.015;
constexpr double azeotropeAbv = 97.2;

double vapourOver(double liquid)
{
    std::array<double, liquids.size() - 1> logVolatilities{};
    for (std::size_t i = 1; i < liquids.size(); ++i) {
        logVolatilities[i - 1] = std::log(vapours[i] / (1.0 - vapours[i]) * (1.0 - liquids[i]) / liquids[i]);
    }
    const double volatility = std::exp(interpolate(std::span(liquids).subspan(1), logVolatilities, liquid));
    return volatility * liquid / (1.0 + (volatility - 1.0) * liquid);
}

/// Batch distillation in one stage on the measured curve, against the share of the mass that has left the pot.
struct Rayleigh {
    std::vector<double> distilled;
    std::vector<double> potAbv;
    std::vector<double> potCelsius;
    std::vector<double> spiritAbv;

    explicit Rayleigh(double washAbv)
    {
        constexpr double slice = 1e-3;
        const Matter wash = thermo::spiritOf(washAbv / 100.0);
        Matter pot = wash;
        for (int i = 1; i < 900; ++i) {
            const double ethanol = pot.mass[Ethanol] / ethanolMole;
            const double vapour = vapourOver(ethanol / (ethanol + pot.mass[Water] / waterMole));
            const double ethanolShare = vapour * ethanolMole / std::lerp(waterMole, ethanolMole, vapour);
            pot.mass[Ethanol] -= slice * ethanolShare;
            pot.mass[Water] -= slice * (1.0 - ethanolShare);
            distilled.push_back(i * slice);
            potAbv.push_back(100.0 * thermo::alcoholByVolume(pot));
            potCelsius.push_back(interpolate(vapours, boilingPoints, vapour));
            spiritAbv.push_back(100.0 * thermo::alcoholByVolume(wash - pot));
        }
    }
};

void distil(Trial& still, double share)
{
    const double wash = still.series("pot.mass").front();
    while (still["pot.mass"] > (1.0 - share) * wash && still.time() < 5.0 * 3600.0) {
        still.runUntil(still.time() + 4.0);
    }
}

double boilingOnset(Trial& still)
{
    distil(still, 0.005);
    return still["pot.temperature"] - zeroCelsius;
}

void followsRayleigh(Report& report, int washAbv, std::vector<std::string> changes)
{
    changes.insert(changes.begin(), "wash.abv=" + std::to_string(washAbv));
    const Rayleigh expected(washAbv);
    Trial still(shipped("still", changes));
    const double wash = still["pot.mass"];
    std::vector<double> strengthMisses;
    std::vector<double> temperatureMisses;
    std::vector<double> spiritMisses;
    for (int percent = 5; percent <= 60; percent += 5) {
        distil(still, percent / 100.0);
        const auto at = [&](const std::vector<double>& curve) {
            return interpolate(expected.distilled, curve, 1.0 - still["pot.mass"] / wash);
        };
        strengthMisses.push_back(std::abs(100.0 * still["pot.abv"] - at(expected.potAbv)));
        temperatureMisses.push_back(std::abs(still["pot.temperature"] - zeroCelsius - at(expected.potCelsius)));
        const double spiritMiss = std::abs(100.0 * still["receiver.abv"] - at(expected.spiritAbv));
        spiritMisses.push_back(std::isnan(spiritMiss) ? 100.0 : spiritMiss);
    }
    const std::string name = describe(changes);
    report.atMost(name + "pot strength off the curve", most(strengthMisses), 1.5, "% vol");
    report.atMost(name + "pot temperature off the curve", most(temperatureMisses), 1.5, "K");
    report.atMost(name + "collected spirit off the curve", most(spiritMisses), 4.0, "% vol");
    report.atMost(name + "ledger error", still.ledgerError(), 1e-6);
}

void runsAsDescribed(Report& report, const std::vector<std::string>& changes)
{
    const std::string name = describe(changes);
    Trial still(shipped("still", changes));
    report.between(name + "20 % wash starts to boil", boilingOnset(still), 88.0, 90.0, "°C");
    const double boiling = still.time();
    still.runUntil(3600.0);
    report.atMost(name + "pot strength after an hour", 100.0 * still["pot.abv"], 1.0, "% vol");
    report.atMost(name + "reflux", 100.0 * most(still.readings("pot.reflux", boiling + 180.0)), 5.0, "%");
    report.atMost(name + "ledger error", still.ledgerError(), 1e-6);
}

double distillingTime(const std::string& power)
{
    Trial still(shipped("still", {"burner.power=" + power}));
    distil(still, 0.05);
    const double start = still.time();
    distil(still, 0.35);
    return still.time() - start;
}

const Registration hour({"still", "Carey and Lewis 1932", [](Report& report) { runsAsDescribed(report, {}); }});

const Registration
    rayleigh({"still-rayleigh", "Rayleigh equation on the curve of Carey and Lewis 1932", [](Report& report) {
                  for (const int abv : report.quick() ? std::vector{12, 40} : std::vector{5, 10, 14, 20, 30, 40}) {
                      followsRayleigh(report, abv, {});
                  }
              }});

const Registration resolution({"still-resolution", "As still and still-rayleigh",
                               [](Report& report) {
                                   for (const char* change :
                                        {"world.timeLapse=15", "world.timeLapse=240", "world.particleSize=0.0025"}) {
                                       runsAsDescribed(report, {change});
                                       for (const int abv : {5, 40}) {
                                           followsRayleigh(report, abv, {change});
                                       }
                                   }
                               },
                               false});

const Registration settings(
    {"still-settings", "Azeotrope at 95.6 % by mass; energy balance; Clausius and Clapeyron", [](Report& report) {
         Trial strong(shipped("still", {"wash.abv=90"}));
         distil(strong, 0.5);
         report.between("90 % wash: strongest drop", 100.0 * most(strong.readings("spout.abv")), 90.0, azeotropeAbv,
                        "% vol");
         report.between("twice the power: times as fast", distillingTime("750") / distillingTime("1500"), 1.9, 2.3);

         // 89.2 °C at 1 atm, and about 41 kJ/mol for its vapour: 1/T grows by R/L · ln(101.325/70).
         const double expected = 1.0 / (1.0 / (zeroCelsius + 89.2) + gasConstant / 41e3 * std::log(101.325 / 70.0));
         Trial high(shipped("still", {"room.pressure=70"}));
         report.near("at 70 kPa: starts to boil", boilingOnset(high), expected - zeroCelsius, 1.5, "°C");
     }});

} // namespace
} // namespace enthalpia::validation
