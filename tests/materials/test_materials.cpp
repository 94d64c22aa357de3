#include "simcore/lab/mpm/point_state.h"
#include "tests/lab/lab_testing.h"
#include "tests/liquid/basin.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

constexpr std::array particleSolvers{"dfsph", "mpm"};

Scene bench(const char* solver, double timeLapse = 1.0)
{
    return emptyLab({{"width", 0.3},
                     {"height", 0.2},
                     {"particleSize", 0.005},
                     {"airCell", 0.03},
                     {"timeLapse", timeLapse},
                     {"liquidSolver", word(solver)}});
}

void addBlock(Scene& scene, const char* fluid, Vec2 corner, Vec2 size, const char* phase = "liquid")
{
    addItem(
        scene, std::string(fluid) + "Block", "column",
        {{"position", corner}, {"width", size.x}, {"height", size.y}, {"fluid", word(fluid)}, {"phase", word(phase)}});
}

Scene withBlockOf(const char* kind, Values values)
{
    Scene scene = bench("mpm");
    addItem(scene, "stuff", kind, std::move(values));
    addBlock(scene, "stuff", {0.12, 0.0}, {0.06, 0.06});
    return scene;
}

} // namespace

class TestMaterials : public QObject {
    Q_OBJECT

private slots:
    static void heatWorksAsWithApic()
    {
        const auto warmed = [](const char* solver) {
            Scene scene = beaker("ideal", 1.0, 20.0);
            scene.apply({"world", "liquidSolver", word(solver)});
            addRod(scene, 500.0);
            return Trial(scene);
        };
        const double expected = warmed("apic").at(180.0)["pot.temperature"];
        for (const char* solver : particleSolvers) {
            Trial trial = warmed(solver);
            VERIFY_NEAR(trial.at(180.0)["pot.temperature"], expected, 0.4);
            VERIFY_NEAR(trial["pot.centreHeight"], 0.025, 0.0015);
            QCOMPARE_LT(trial.ledgerError(), 1e-9);
        }
    }

    static void iceFloatsAndOilRises()
    {
        for (const char* solver : particleSolvers) {
            lab::Basin basin({0.2, 0.2}, 0.005, {},
                             solver == std::string("mpm") ? lab::makeMpmSolver : lab::makeDfsphSolver);
            const auto inIce = [](Vec2 at) { return std::abs(at.x - 0.1) < 0.04 && std::abs(at.y - 0.06) < 0.02; };
            basin.fill({}, {0.2, 0.12}, 1000.0F, [&](Vec2 at) { return !inIce(at); });
            basin.fill({}, {0.2, 0.12}, 700.0F, {.frozen = 1.0F}, inIce);
            basin.run(4.0);
            // Seven tenths of its 4 cm lie under a level of 11.52 cm.
            VERIFY_NEAR(basin.centreOf(700.0F).y, 0.1152 - 0.028 + 0.02, 0.004);

            Scene scene = bench(solver);
            scene.apply({"world", "width", 0.1});
            addBlock(scene, "oil", {}, {0.1, 0.04});
            addBlock(scene, "water", {0.0, 0.04}, {0.1, 0.04});
            VERIFY_NEAR(Trial(scene).at(10.0)["oilBlock.centreHeight"], 0.06, 0.005);
        }
    }

    static void aRestoredRunGoesOnBitForBit()
    {
        for (const char* name : {"sand-and-water", "toothpaste-and-honey", "surface-tension"}) {
            Trial plain(shipped(name, name == std::string("sand-and-water") ? std::vector<std::string>{"tap.on=true"}
                                                                            : std::vector<std::string>()));
            editor::Experiment restored(plain.at(0.3).snapshot(), 10.0);
            restored.runUntil(0.5);
            QVERIFY2(restored.state() == plain.at(0.5).state(), name);
        }
    }

    static void anUnstableTimeStepIsExplained()
    {
        for (const char* solver : particleSolvers) {
            Scene scene = bench(solver);
            addBlock(scene, "water", {}, {0.1, 0.15});
            scene.apply({"world", "timeStep", 0.016});
            const std::vector<Problem> problems = Trial(scene).at(0.1).model().problems();
            QCOMPARE(problems.size(), 1U);
            QVERIFY(problems.front().message.english().find("unstable") != std::string::npos);
            scene.apply({"world", "timeStep", 0.0003});
            QVERIFY(Trial(scene).at(0.1).model().problems().empty());
        }
    }

    static void dfsphReportsItsIterations()
    {
        Scene scene = bench("dfsph");
        addBlock(scene, "water", {}, {0.1, 0.15});
        scene.apply({"world", "iterations", 2.0});
        const double rough = Trial(scene).at(0.3)["world.residual"];
        scene.apply({"world", "iterations", 20.0});
        Trial fine(scene);
        QCOMPARE(fine.at(0.3)["world.iterations"], 40.0);
        QCOMPARE_LT(fine["world.residual"], 0.5 * rough);
    }

    static void aMaterialBringsItsSolver()
    {
        Scene scene = withBlockOf("sand", {});
        const double height = Trial(scene).at(0.5)["stuff.height"];
        scene.apply({"world", "liquidSolver", word("flip")});
        Trial trial(scene);
        QCOMPARE(trial.at(0.5)["stuff.height"], height);
        QCOMPARE(trial.model().problems().size(), 1U);
    }

    static void dampSandStandsUntilItIsFlooded()
    {
        QCOMPARE_LT(Trial(withBlockOf("sand", {})).at(1.0)["stuff.height"], 0.05);
        Scene scene = withBlockOf("sand", {{"wetness", 0.2}, {"grainSize", 0.0005}});
        Trial trial(scene, 1.0);
        VERIFY_NEAR(trial.at(1.0)["stuff.height"], 0.06, 0.002);
        addItem(scene, "flood", "fill", {{"position", Vec2{0.05, 0.1}}, {"volume", 1.8}});
        trial.change(scene);
        QCOMPARE_LT(trial.at(12.0)["stuff.height"], 0.05);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aPasteStandsBelowItsYieldStress()
    {
        // Its weight makes a shear stress of ρgh/2 = 310 Pa at the foot.
        Trial trial(withBlockOf("paste", {{"stiffness", 20.0}, {"relaxationTime", 0.01}, {"yieldStress", 0.5}}));
        VERIFY_NEAR(trial.at(2.0)["stuff.height"], 0.06, 0.002);
        const double mass = trial["stuff.mass"];
        trial.set("stuff.yieldStress=0");
        QCOMPARE_LT(trial.at(5.0)["stuff.height"], 0.04);
        QCOMPARE(trial["stuff.mass"], mass);
    }

    static void aPlateShearsABlockWhichThenRelaxes()
    {
        constexpr double stiffness = 5000.0;
        constexpr double relaxationTime = 1.0;
        lab::LiquidSettings settings{.gravity = 0.0};
        settings.media[1] = {
            .type = lab::Medium::Type::Paste, .stiffness = stiffness, .relaxationTime = relaxationTime};
        lab::Basin basin({0.8, 0.14}, 0.005);
        basin.solver = lab::makeMpmSolver(basin.barriers, settings);
        basin.fill({0.1, 0.0}, {0.7, 0.08}, 1000.0F, {.viscosity = 10.0F, .kind = 1});
        basin.fill({0.05, 0.08}, {0.75, 0.1}, 1000.0F, {.frozen = 1.0F, .stuck = true, .piece = 1});
        const auto stressAfter = [&basin](double speed, double seconds) {
            std::vector<std::size_t> middle;
            for (std::size_t i = 0; i < basin.particles.count(); ++i) {
                if (basin.particles.condition(i).piece != 0) {
                    basin.particles.setVelocity(i, {speed, 0.0});
                }
            }
            basin.run(seconds);
            for (std::size_t i = 0; i < basin.particles.count(); ++i) {
                if (basin.particles.condition(i).piece == 0 && std::abs(basin.particles.x[i] - 0.4) < 0.1) {
                    middle.push_back(i);
                }
            }
            return lab::meanShearStress(basin.particles, middle);
        };
        stressAfter(0.04, 0.2);
        const double early = stressAfter(0.0, 0.3);
        const double expected = stiffness * 0.5 * relaxationTime * -std::expm1(-0.2) * std::exp(-0.3);
        VERIFY_NEAR(early, expected, 0.15 * expected);
        VERIFY_NEAR(1.0 / std::log(early / stressAfter(0.0, 1.0)), relaxationTime, 0.1 * relaxationTime);
    }

    static void waxMeltsAndSpringsBack()
    {
        Scene scene = bench("mpm", 60.0);
        addItem(scene, "wax", "meltable", {{"heatOfFusion", 5e4}, {"conductivity", 2.0}});
        addBlock(scene, "wax", {0.12, 0.0}, {0.06, 0.06}, "solid");
        addItem(scene, "rod", "immersion-heater",
                {{"from", Vec2{0.1, 0.004}}, {"to", Vec2{0.2, 0.004}}, {"power", 150.0}});
        Trial trial(scene, 5.0);
        QCOMPARE(trial["wax.meltedShare"], 0.0);
        while (trial["wax.meltedShare"] < 0.6 && trial.time() < 2000.0) {
            trial.runUntil(trial.time() + 5.0);
        }
        QCOMPARE_GE(trial["wax.meltedShare"], 0.6);
        QCOMPARE_LT(trial["wax.height"], 0.05);
        trial.set("rod.on=false");
        trial.set("wax.springsBack=true");
        for (int step = 0; step < 120; ++step) {
            trial.recorder().step();
        }
        VERIFY_NEAR(trial["wax.height"], 0.06, 0.002);
        VERIFY_NEAR(trial["wax.width"], 0.06, 0.005);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aSecondBlockSharesItsMaterial()
    {
        for (const Apparatus& apparatus : modelKind("lab").apparatus) {
            if (apparatus.description.key != "honey" && apparatus.description.key != "wax") {
                continue;
            }
            Scene scene = bench("mpm");
            const Item choices{.kind = &apparatus.description, .id = "choices"};
            const std::vector<Item> first = apparatus.build(choices, scene);
            QCOMPARE(first.size(), 2U);
            scene.items.push_back(first.front());
            const std::vector<Item> second = apparatus.build(choices, scene);
            QCOMPARE(second.size(), 1U);
            QCOMPARE(second.front().word("fluid"), first.front().id);
        }
    }
};

QTEST_GUILESS_MAIN(TestMaterials)
#include "test_materials.moc"
