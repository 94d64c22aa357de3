#include "simcore/base/constants.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

namespace enthalpia::validation {
namespace {

const Registration
    layers({"layers", "Hydrostatics: equal volumes lie in the order of their densities", [](Report& report) {
                std::vector<std::vector<std::string>> cases{{"world.particleSize=0.005"}};
                if (!report.quick()) {
                    cases.push_back({"world.particleSize=0.0025"});
                    cases.push_back({"world.particleSize=0.01", "world.liquidSolver=relaxation"});
                }
                for (const std::vector<std::string>& assignments : cases) {
                    Trial jar(shipped("layers", assignments), 1.0);
                    const std::string name = describe(assignments);
                    report.atLeast(name + "mercury at the start", 100.0 * jar["mercury.centreHeight"], 14.0, "cm");
                    jar.runUntil(20.0);
                    report.near(name + "mercury after 20 s", 100.0 * jar["mercury.centreHeight"], 3.0, 0.5, "cm");
                    report.near(name + "water", 100.0 * jar["water.centreHeight"], 9.0, 0.5, "cm");
                    report.near(name + "oil", 100.0 * jar["oil.centreHeight"], 15.0, 0.5, "cm");
                    report.atMost(name + "rms speed", 100.0 * jar["jar.rmsSpeed"], 1.0, "cm/s");
                    report.atMost(name + "ledger error", jar.ledgerError(), 1e-6);
                }
            }});

/// A slab, 12 by 6 cm, is let go on 12 cm of water at its melting point, in a tank 30 cm wide.
const Registration floatingIce(
    {"floating-ice", "Archimedes, with 917 kg/m³ for ice and 1000 for water", [](Report& report) {
         for (const double size : report.quick() ? std::vector{0.005} : std::vector{0.005, 0.0025}) {
             Scene scene = emptyLab({{"width", 0.3}, {"height", 0.3}, {"particleSize", size}, {"timeLapse", 1.0}});
             addItem(scene, "tank", "vessel",
                     {{"points", Points{{0.0, 0.3}, {0.0, 0.0}, {0.3, 0.0}, {0.3, 0.3}}},
                      {"material", std::string("ideal")}});
             addItem(scene, "water", "column",
                     {{"position", Vec2{}}, {"width", 0.3}, {"height", 0.12}, {"temperature", 0.05}});
             addItem(scene, "ice", "column",
                     {{"position", Vec2{0.09, 0.12}}, {"width", 0.12}, {"height", 0.06}, {"temperature", -1.0}});
             Trial tank(scene, 1.0);
             tank.runUntil(20.0);
             // The surface and the slab, from the particles as they are drawn.
             const LiquidLayer liquid = tank.liquid();
             double ice = 0.0;
             double iceMoment = 0.0;
             double waterBeside = 0.0;
             double iceX = 0.0;
             const auto isIce = [&](std::size_t i) {
                 return liquid.materials[liquid.material[i]].look == LiquidLayer::Material::Look::Ice;
             };
             for (std::size_t i = 0; i < liquid.x.size(); ++i) {
                 const double area = isIce(i) ? liquid.size[i] * size * size : 0.0;
                 ice += area;
                 iceMoment += area * liquid.y[i];
                 iceX += area * liquid.x[i];
             }
             for (std::size_t i = 0; i < liquid.x.size(); ++i) {
                 const bool beside = !isIce(i) && std::abs(liquid.x[i] - iceX / ice) > 0.06;
                 waterBeside += beside ? liquid.size[i] * size * size : 0.0;
             }
             const double under = 0.5 + (waterBeside / 0.18 - iceMoment / ice) / (ice / 0.12);
             const std::string name = "particles of " + std::to_string(std::lround(1e4 * size)) + "00 µm: ";
             report.near(name + "share under water", 100.0 * under, 91.7, 1.5, "%");
         }
     }});

const Registration
    calorimeter({"calorimeter", "The rule of mixtures, with c = 4184 J/(kg·K) for water", [](Report& report) {
                     struct Metal {
                         std::string key;
                         double specificHeat = 0.0;
                     };
                     for (const Metal& metal : {Metal{"copper", 385.0}, {"aluminium", 897.0}, {"lead", 129.0}}) {
                         const std::vector<std::string> assignments{"sample.material=" + metal.key,
                                                                    "world.particleSize=0.005", "world.timeLapse=60"};
                         Trial cup(shipped("calorimeter", assignments));
                         cup.runUntil(600.0);
                         const double expected = 20.0 + 80.0 * metal.specificHeat / (metal.specificHeat + 4184.0);
                         report.near(metal.key + ": water", cup["cup.temperature"] - zeroCelsius, expected, 0.3, "°C");
                         report.near(metal.key + ": sample", cup["sample.temperature"] - zeroCelsius, expected, 0.3,
                                     "°C");
                         report.atMost(metal.key + ": ledger error", cup.ledgerError(), 1e-6);
                     }
                 }});

Trial heatedPot(const char* solver)
{
    Scene scene = emptyLab({{"width", 0.3},
                            {"height", 0.3},
                            {"particleSize", 0.01},
                            {"airCell", 0.03},
                            {"liquidSolver", std::string(solver)}});
    addItem(scene, "pot", "vessel",
            {{"points", Points{{0.06, 0.26}, {0.06, 0.06}, {0.26, 0.06}, {0.26, 0.26}}},
             {"material", std::string("steel")}});
    addItem(scene, "water", "fill", {{"position", Vec2{0.16, 0.2}}, {"mass", 2.0}});
    addItem(scene, "plate", "hotplate", {{"from", Vec2{0.07, 0.056}}, {"to", Vec2{0.25, 0.056}}, {"power", 1500.0}});
    return Trial(scene);
}

const Registration heatedGrids(
    {"grid-solvers-heat", "The same scene with the APIC solver", [](Report& report) {
         const auto rise = [](Trial& pot) { return pot.at(300.0)["pot.temperature"] - zeroCelsius - 20.0; };
         const auto boiledOff = [](Trial& pot) { return 2.0 - pot.at(1500.0)["pot.mass"]; };
         Trial apic = heatedPot("apic");
         const double expectedRise = rise(apic);
         for (const auto& [solver, air] : {std::pair{"pic", false}, {"flip", false}, {"apic", true}}) {
             Trial pot = heatedPot(solver);
             pot.apply({"world", "air", air});
             const std::string name = describe({solver, air ? "with air" : "without air"});
             report.near(name + "a pot's warming in 5 min, over APIC's", rise(pot) / expectedRise, 1.0, 0.03);
             report.near(name + "water boiled off in 25 min, over APIC's", boiledOff(pot) / boiledOff(apic), 1.0, 0.03);
             report.atMost(name + "ledger error", pot.ledgerError(), 1e-6);
         }
     }});

const Registration relaxation(
    {"relaxation", "The same scene with the APIC solver", [](Report& report) {
         Trial apic = heatedPot("apic");
         Trial relaxed = heatedPot("relaxation");
         const auto rise = [](Trial& pot) { return pot.at(300.0)["pot.temperature"] - zeroCelsius - 20.0; };
         report.near("a pot's warming in 5 min, over APIC's", rise(relaxed) / rise(apic), 1.0, 0.03);
         const auto boiledOff = [](Trial& pot) { return 2.0 - pot.at(1500.0)["pot.mass"]; };
         report.near("water boiled off in 25 min, over APIC's", boiledOff(relaxed) / boiledOff(apic), 1.0, 0.03);
         report.atMost("ledger error", relaxed.ledgerError(), 1e-6);

         Trial tank(shipped("dam-break", {"world.liquidSolver=relaxation", "world.particleSize=0.05"}), 1.0);
         const double mass = tank["tank.mass"];
         tank.runUntil(20.0);
         report.atMost("dam break: share of the water lost", 1.0 - least(tank.readings("tank.mass")) / mass, 1e-9);
         report.between("dam break: compressed after 20 s by",
                        100.0 * (1.0 - 2.0 * tank["tank.centreHeight"] / (1.6 * 2.0 / 4.8)), -1.0, 3.0, "%");
     }});

} // namespace
} // namespace enthalpia::validation
