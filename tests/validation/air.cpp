#include "simcore/base/constants.h"
#include "simcore/base/path.h"
#include "simcore/lab/air/air_grid.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

#include <sstream>

namespace enthalpia::validation {
namespace {

std::string named(const auto&... pieces)
{
    std::ostringstream text;
    (text << ... << pieces);
    return text.str();
}

/// The mean Nusselt number of a square of air between a warm and a cold wall, with no film coefficient at either.
double cavityNusselt(double rayleigh, int cells, double timeLapse)
{
    constexpr double side = 0.1;
    constexpr double diffusivity = 2.146e-5;
    constexpr double viscosity = 1.5e-5;
    const lab::Setting setting{.size = {side, side},
                               .depth = 1.0,
                               .airCell = side / cells,
                               .roomTemperature = zeroCelsius + 20.0,
                               .roomPressure = standardPressure};
    const double difference =
        rayleigh * diffusivity * viscosity * setting.roomTemperature / (gravity * std::pow(side, 3));
    const Barriers walls(Grid::covering(setting.size, setting.airCell),
                         Path({{0.0, 0.0}, {0.0, side}, {side, side}, {side, 0.0}}).segments());
    const lab::Compartments compartments(walls, {});
    lab::AirGrid air(setting, walls, compartments);
    air.followSpace(0, setting.roomTemperature, lab::airConductivity / diffusivity * side * side, 0.0);

    lab::HeatSystem heat;
    lab::Ledger ledger;
    const double seconds = timeLapse * lab::visibleStep;
    double passed = 0.0;
    for (int step = 0; step < 3000; ++step) {
        air.move(seconds, ledger);
        heat.begin(seconds, setting.roomTemperature);
        air.joinHeatStep(heat);
        std::vector<int> warmLinks;
        for (int row = 0; row < cells; ++row) {
            // Each wall is half a cell away.
            warmLinks.push_back(heat.linkToOutside(air.body(air.grid().index(0, row)),
                                                   setting.roomTemperature + 0.5 * difference,
                                                   2.0 * lab::airConductivity));
            heat.linkToOutside(air.body(air.grid().index(cells - 1, row)), setting.roomTemperature - 0.5 * difference,
                               2.0 * lab::airConductivity);
        }
        heat.solve();
        air.takeHeat(heat);
        passed = 0.0;
        for (const int link : warmLinks) {
            passed += heat.gainedFromOutside(link) / seconds;
        }
    }
    return passed / (lab::airConductivity * difference);
}

const Registration cavity({"air-cavity", "de Vahl Davis 1983", [](Report& report) {
                               for (const auto& [rayleigh, nusselt] : {std::pair{1e4, 2.243}, {1e5, 4.519}}) {
                                   for (const double timeLapse :
                                        report.quick() ? std::vector{60.0} : std::vector{15.0, 60.0, 1500.0}) {
                                       report.near(named("Nusselt number at Ra ", rayleigh, ", time-lapse ", timeLapse),
                                                   cavityNusselt(rayleigh, 32, timeLapse), nusselt, 0.08 * nusselt);
                                   }
                               }
                           }});

/// The heat that passes a wall between hot and cold water in a closed box, over k·A·ΔT/d.
double wallRatio(double thickness, double hot)
{
    constexpr double conductivity = 0.03;
    constexpr double area = 0.1 * 0.1;
    Scene scene =
        emptyLab({{"width", 0.3}, {"height", 0.2}, {"particleSize", 0.01}, {"airCell", 0.02}, {"timeLapse", 600.0}});
    const Value ideal = std::string("ideal");
    addItem(scene, "box", "wall",
            {{"points", Points{{0.04, 0.0}, {0.04, 0.16}, {0.24, 0.16}, {0.24, 0.0}}}, {"material", ideal}});
    addItem(scene, "upper", "wall", {{"points", Points{{0.14, 0.1}, {0.14, 0.16}}}, {"material", ideal}});
    addItem(scene, "wall", "wall",
            {{"points", Points{{0.14, 0.0}, {0.14, 0.1}}},
             {"material", std::string("insulation")},
             {"thickness", thickness}});
    for (const auto& [id, left, celsius] : {std::tuple{"hot", 0.04, hot}, {"cold", 0.14, 20.0}}) {
        addItem(scene, id, "vessel",
                {{"points", Points{{left, 0.16}, {left, 0.0}, {left + 0.1, 0.0}, {left + 0.1, 0.16}}},
                 {"material", ideal}});
        addItem(scene, std::string(id) + "Water", "column",
                {{"position", Vec2{left, 0.0}}, {"width", 0.1}, {"height", 0.14}, {"temperature", celsius}});
    }
    Trial box(scene);
    const double start = box.at(300.0)["cold.temperature"];
    box.runUntil(900.0);
    const double difference = box["hot.temperature"] - box["cold.temperature"];
    box.runUntil(1500.0);
    const double gained = box["cold.mass"] * 4183.0 * (box["cold.temperature"] - start);
    return gained / 1200.0 / (conductivity * area * difference / thickness);
}

const Registration wall({"wall-conduction", "Fourier's law, k·A·ΔT/d", [](Report& report) {
                             for (const auto& [thickness, hot] : {std::pair{0.01, 60.0}, {0.04, 80.0}}) {
                                 report.near(
                                     named(thickness, " m of insulation, ", hot, " to 20 °C: heat flow over k·A·ΔT/d"),
                                     wallRatio(thickness, hot), 1.0, 0.03);
                             }
                         }});

/// A pan on the bench that is 20 cm wide and almost full, with walls that pass no heat.
Scene openPan(double height, double celsius)
{
    Scene scene = emptyLab({{"particleSize", 0.005}, {"timeLapse", 240.0}});
    addItem(scene, "pan", "vessel",
            {{"points", Points{{0.2, height + 0.005}, {0.2, 0.0}, {0.4, 0.0}, {0.4, height + 0.005}}},
             {"material", std::string("ideal")}});
    addItem(scene, "water", "column",
            {{"position", Vec2{0.2, 0.0}}, {"width", 0.2}, {"height", height}, {"temperature", celsius}});
    return scene;
}

// Free convection over a warm plate, Sh = 0.15 (Gr Sc)^⅓, in which the plate's size cancels, times the factor for
// the Stefan flow of a high flux. The room has 20 °C and 50 %: 8.65 g/m³ of vapour, at 1170 Pa, in 1.199 kg/m³.
void checkEvaporation(Report& report, double celsius, double vapourDensity, double vapourPressure)
{
    const double film = zeroCelsius + 0.5 * (celsius + 20.0);
    const double diffusivity = 2.6e-5 * std::pow(film / 298.0, 1.5);
    const double viscosity = 1.51e-5 * std::pow(film / 293.0, 1.75);
    const double density = vapourDensity + (standardPressure - vapourPressure) / (287.05 * (zeroCelsius + celsius));
    const double lift = gravity * 2.0 * (1.199 - density) / (1.199 + density);
    const double stefan = std::log((standardPressure - 1170.0) / (standardPressure - vapourPressure)) *
                          standardPressure / (vapourPressure - 1170.0);
    const double expected =
        stefan * 0.15 * diffusivity * std::cbrt(lift / (viscosity * diffusivity)) * (vapourDensity - 0.00865);

    Scene scene = openPan(0.06, celsius);
    scene.apply({"world", "timeLapse", 60.0});
    addItem(scene, "rod", "immersion-heater",
            {{"from", Vec2{0.21, 0.007}}, {"to", Vec2{0.39, 0.007}}, {"power", 400.0}});
    addItem(scene, "keeper", "thermostat",
            {{"position", Vec2{0.3, 0.03}},
             {"switches", std::vector<std::string>{"rod"}},
             {"setpoint", celsius},
             {"hysteresis", 0.1}});
    Trial pan(scene);
    const double mass = pan.at(100.0)["pan.mass"];
    const double rate = (mass - pan.at(400.0)["pan.mass"]) / (300.0 * 0.2 * 0.1);
    // Such correlations are good to about a quarter.
    report.near(named("water at ", celsius, " °C in still air loses"), 3600.0 * rate, 3600.0 * expected,
                0.25 * 3600.0 * expected, "kg/(m²·h)");
    report.atMost(named("water at ", celsius, " °C: ledger error"), pan.ledgerError(), 1e-9);
}

void checkWetBulb(Report& report, double celsius, double humidity, double wetBulb)
{
    Scene scene = openPan(0.01, celsius);
    scene.apply({"room", "temperature", celsius});
    scene.apply({"room", "humidity", humidity});
    addItem(scene, "fan", "fan",
            {{"from", Vec2{0.1, 0.1}}, {"to", Vec2{0.25, 0.0}}, {"speed", 12.0}, {"diameter", 0.15}});
    // Radiation from the room keeps a wet surface a little warmer, as it does an unshielded psychrometer.
    report.near(named("wet surface in a strong draught of ", celsius, " °C and ", 100.0 * humidity, " %"),
                Trial(scene).at(2400.0)["pan.temperature"] - zeroCelsius, wetBulb, 0.6, "°C");
}

const Registration evaporation({"evaporation", "The Lewis analogy for free convection; psychrometric tables",
                                [](Report& report) {
                                    checkEvaporation(report, 90.0, 0.4239, 70182.0);
                                    checkWetBulb(report, 20.0, 0.5, 13.8);
                                    if (!report.quick()) {
                                        checkEvaporation(report, 50.0, 0.08315, 12352.0);
                                        checkEvaporation(report, 70.0, 0.1984, 31201.0);
                                        checkWetBulb(report, 30.0, 0.3, 18.0);
                                        checkWetBulb(report, 25.0, 0.8, 22.4);
                                    }
                                }});

/// The temperature at which a copper block that is slowly cooled from inside mists over.
double mistingTemperature(double celsius, double humidity)
{
    Scene scene = emptyLab({{"width", 0.3}, {"height", 0.3}, {"airCell", 0.02}, {"timeLapse", 120.0}});
    scene.apply({"room", "temperature", celsius});
    scene.apply({"room", "humidity", humidity});
    addItem(scene, "mirror", "block",
            {{"position", Vec2{0.12, 0.1}}, {"width", 0.06}, {"height", 0.06}, {"material", std::string("copper")}});
    addItem(scene, "cooler", "cold-spot",
            {{"position", Vec2{0.15, 0.13}}, {"radius", 0.031}, {"temperature", -10.0}, {"response", 600.0}});
    Trial mirror(scene);
    while (mirror["mirror.dew"] == 0.0 && mirror.time() < 3600.0) {
        mirror.runUntil(mirror.time() + 2.0);
    }
    return mirror["mirror.temperature"] - zeroCelsius;
}

const Registration dew({"dew-point", "Psychrometric tables", [](Report& report) {
                            for (const auto& [celsius, humidity, dewPoint] :
                                 {std::tuple{20.0, 0.5, 9.3}, {30.0, 0.8, 26.2}}) {
                                report.near(named("dew starts in air of ", celsius, " °C and ", 100.0 * humidity, " %"),
                                            mistingTemperature(celsius, humidity), dewPoint, 0.3, "°C");
                            }
                        }});

const Registration lamp(
    {"heat-lamp", "Absorptivity times the share of the beam that is met; Q = m·c·ΔT", [](Report& report) {
         for (const auto& [finish, absorptivity, watts] : {std::tuple{"black", 0.95, 200.0}, {"white", 0.25, 600.0}}) {
             Scene scene = emptyLab({{"airCell", 0.04}});
             addItem(
                 scene, "block", "block",
                 {{"position", Vec2{0.4, 0.15}}, {"material", std::string("copper")}, {"finish", std::string(finish)}});
             addItem(scene, "lamp", "lamp",
                     {{"from", Vec2{0.1, 0.2}}, {"to", Vec2{0.4, 0.2}}, {"power", watts}, {"beam", 40.0}});
             const double expected =
                 absorptivity * watts * 2.0 * std::atan(0.05 / 0.3) / (40.0 * std::numbers::pi / 180.0);
             Trial block(scene);
             const double warming = (block.at(60.0)["block.temperature"] - zeroCelsius - 20.0) * 8.93 * 385.0 / 60.0;
             report.near(named("a ", finish, " block absorbs"), block["lamp.absorbed"], expected, 0.02 * expected, "W");
             report.near(named("a ", finish, " block warms by"), warming, expected, 0.03 * expected, "W");
             report.atMost(named("a ", finish, " block: ledger error"), block.ledgerError(), 1e-9);
         }
     }});

} // namespace
} // namespace enthalpia::validation
