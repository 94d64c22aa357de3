#include "simcore/gas/dice.h"
#include "simcore/numerics/threads.h"
#include "tests/gas/steps.h"
#include "tests/validation/gas_trials.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

void shift(Scene& scene, const std::string& id, Vec2 way)
{
    for (auto& [key, value] : std::ranges::find(scene.items, id, &Item::id)->values) {
        if (auto* point = std::get_if<Vec2>(&value)) {
            *point = *point + way;
        } else if (auto* points = std::get_if<Points>(&value)) {
            std::ranges::for_each(*points, [way](Vec2& each) { each = each + way; });
        }
    }
}

void shiftInRun(Trial& run, std::initializer_list<const char*> ids, Vec2 way)
{
    Scene scene = run.scene();
    for (const char* id : ids) {
        shift(scene, id, way);
    }
    run.change(scene);
}

Points randomStar(gas::Dice& dice)
{
    Points points;
    const int corners = 5 + static_cast<int>(40.0 * dice.uniform());
    for (int i = 0; i < corners; ++i) {
        const double angle = 2.0 * std::numbers::pi * (i + 0.9 * dice.uniform()) / corners;
        points.push_back(Vec2{0.2, 0.125} + Vec2{std::cos(angle), std::sin(angle)} * (0.02 + 0.1 * dice.uniform()));
    }
    return points;
}

} // namespace

class TestGas : public QObject {
    Q_OBJECT

private slots:
    static void aRestoredRunEqualsTheUnbrokenOne()
    {
        for (const char* name : {"two-chambers", "boyle", "gas-diffusion", "brownian-motion", "barometric-column"}) {
            const bool divided = std::string_view(name) == "gas-diffusion";
            Trial run(shipped(name, {divided ? "helium.count=100" : "gas.count=300"}), 1e-4);
            takeSteps(run, 190);
            QVERIFY2(continuesAlike(run, 30), name);
            run.set("world.hold=pressure");
            run.set("world.timeStep=7us");
            run.act(actionAt(run, "add-molecules", {0.1, 0.05}, {{"substance", "argon"}}));
            run.act(std::nullopt);
            QVERIFY2(continuesAlike(run, 30), name);
        }
    }

    static void threadsChangeNoNumber()
    {
        std::vector<State> states;
        for (const int threads : {1, 3}) {
            setThreadCount(threads);
            Trial run(gasCylinder({}, {{"count", 100'000.0}, {"collisions", false}}, {{"mode", "moved"}}), 1e-5);
            takeSteps(run, 10);
            states.push_back(stateOf(run));
            states.back()["readings"] = {run["gauge.pressure"], run["gauge.kelvin"], run["ledger.energy"]};
        }
        setThreadCount(0);
        QVERIFY(states[0] == states[1]);
    }

    /// Enskog's rate for hard discs, with Henderson's contact value.
    static void discsCollideAsOftenAsTheorySays()
    {
        for (const double diameter : {2e-4, 1.5e-3}) {
            Trial run(shipped("amontons",
                              {"gas.count=2000", "box.walls=insulated", "gas.diameter=" + std::to_string(diameter)}),
                      1.0);
            const double span = 4e-7 / diameter;
            const double earlier = run.at(span)["gas.collisionCount"];
            const double rate = (run.at(3.0 * span)["gas.collisionCount"] - earlier) / (2.0 * span);
            const double density = 2000.0 / 0.02;
            const double covered = density * crossSection(diameter);
            const double contact = (1.0 - 7.0 * covered / 16.0) / ((1.0 - covered) * (1.0 - covered));
            const double each =
                2.0 * density * diameter * contact * std::sqrt(std::numbers::pi * gasConstant * zeroCelsius / 0.028014);
            VERIFY_NEAR(rate / (1000.0 * each), 1.0, 0.035);
        }
    }

    static void discsPassNoHeatThroughAWall()
    {
        Scene scene = gasCylinder({}, {{"count", 300.0}, {"diameter", 0.003}}, {});
        addItem(scene, "divider", "wall", {{"points", Points{{0.15, 0.02}, {0.13, 0.12}}}});
        addItem(scene, "hot", "gas",
                {{"position", Vec2{0.2, 0.07}}, {"count", 200.0}, {"diameter", 0.003}, {"temperature", 900.0}});
        addItem(scene, "cold", "gas", {{"position", Vec2{0.3, 0.07}}, {"count", 200.0}, {"diameter", 0.003}});
        Trial run(scene, 1.0);
        VERIFY_NEAR(run.at(1e-3)["hot.temperature"], 900.0 + zeroCelsius, 1e-6);
    }

    static void randomChambersHoldTheirGasThroughRandomEdits()
    {
        for (int seed = 0; seed < 25; ++seed) {
            gas::Dice dice{static_cast<double>(seed)};
            Scene scene = emptyGas({{"timeStep", 3e-5}, {"gravity", seed % 3 * 4e5}});
            addItem(scene, "star", "chamber", {{"points", randomStar(dice)}});
            addItem(scene, "gas", "gas",
                    {{"position", Vec2{0.2, 0.125}}, {"count", 150.0}, {"collisions", seed % 2 == 0}});
            addItem(scene, "gauge", "gauge", {{"position", Vec2{0.2, 0.125}}});
            Trial run(scene, 1e-4);
            for (int edit = 0; edit < 4; ++edit) {
                takeSteps(run, 15);
                QCOMPARE(run["star.count"], 150.0);
                QCOMPARE(run["gauge.count"], 150.0);
                VERIFY_NEAR(run["gauge.volume"] / run["star.volume"], 1.0, 1e-6);
                Points points = run.scene().item("star").points("points");
                points[edit] = Segment{{0.2, 0.125}, points[edit]}.at(0.2 + 0.8 * dice.uniform());
                run.apply({"star", "points", edit % 2 == 0 ? points : randomStar(dice)});
            }
            QVERIFY(run.ledgerError() < 1e-12);
        }
    }

    static void aPistonPushedFullyInWhilePausedKeepsAllGasInFrontOfIt()
    {
        Trial run(gasCylinder({{"mostMolecules", 1500.0}}, {{"count", 500.0}}, {}), 1e-5);
        takeSteps(run, 10);
        shiftInRun(run, {"piston"}, {-0.21, 0.0});
        VERIFY_NEAR(run["gauge.volume"], 0.05e-3, 1e-9);
        VERIFY_NEAR(run["gauge.kelvin"], 293.15, 1e-6);
        run.set("gas.count=1000");
        run.act(actionAt(run, "add-molecules", {0.022, 0.05}, {{"count", 1e6}}));
        QCOMPARE(run.model().problems().back().key, "mostMolecules");
        run.act(std::nullopt);
        QVERIFY(continuesAlike(run, 20));
        QCOMPARE(run["gauge.count"], 1500.0);
        QVERIFY(std::isfinite(run["piston.pressure"]));
        QVERIFY(run.ledgerError() < 1e-12);
    }

    static void theLedgerClosesWhenOnlyAParticleIsLeft()
    {
        Trial run(shipped("brownian-motion", {"gas.count=300"}), 1e-5);
        takeSteps(run, 20);
        Scene scene = run.scene();
        std::erase_if(scene.items, [](const Item& item) { return item.kind->key != "world" && item.id != "ledger"; });
        addItem(scene, "grain", "particle", {{"position", Vec2{0.1, 0.1}}});
        run.change(scene);
        takeSteps(run, 2);
        QVERIFY(run["ledger.energyError"] < 1e-12);
    }

    static void anEditWithWhichItCouldNotStartAgainIsRefused()
    {
        Trial run(gasCylinder({}, {{"count", 50.0}}, {}), 1e-5);
        takeSteps(run, 2);
        Scene scene = run.scene();
        addItem(scene, "speck", "chamber", {{"points", rectangle({0.0999, 0.0699}, {0.1001, 0.0701})}});
        QVERIFY_THROWS_EXCEPTION(InputError, modelKind("gas").create(scene));
        QVERIFY_THROWS_EXCEPTION(InputError, run.change(scene));
        QCOMPARE(run["gauge.count"], 50.0);
    }

    static void aPistonStopsBeforeDiscsJam()
    {
        Trial run(gasCylinder({}, {{"count", 60.0}, {"diameter", 0.008}},
                              {{"mode", "moved"}, {"travel", 1.0}, {"speed", 300.0}}),
                  1e-5);
        QCOMPARE(run.at(7e-4)["gauge.count"], 60.0);
        VERIFY_NEAR(run["gauge.volume"], 2.0 * 60.0 * crossSection(0.008) * 0.1, 1e-9);
        QVERIFY(run.ledgerError() < 1e-9);
    }

    static void gasMovesWithItsChamber()
    {
        Trial run(gasCylinder({}, {{"count", 400.0}}, {{"mode", "moved"}, {"speed", 100.0}}), 1e-5);
        takeSteps(run, 100);
        const double volume = run["gauge.volume"];
        const double kelvin = run["gauge.kelvin"];
        shiftInRun(run, {"cylinder", "piston", "gas", "gauge"}, {0.07, 0.12});
        QCOMPARE(run["gauge.count"], 400.0);
        VERIFY_NEAR(run["gauge.volume"], volume, 1e-9);
        VERIFY_NEAR(run["gauge.kelvin"], kelvin, 1e-6);
    }

    static void aDividerIsMovedAndTakenAway()
    {
        Trial run(shipped("gas-diffusion", {"divider.removeAt=auto", "helium.count=300", "nitrogen.count=300"}), 1e-5);
        takeSteps(run, 20);
        shiftInRun(run, {"divider"}, {-0.06, 0.0});
        QCOMPARE(run.at(4e-4)["heliumRight.count"], 0.0);
        const double energy = run["ledger.energy"];
        run.set("divider.removed=on");
        QVERIFY(run.at(2e-3)["heliumRight.count"] > 50.0);
        VERIFY_NEAR(run["ledger.energy"], energy, 1e-9 * energy);
    }

    static void anEditThatTouchesNoMoleculeChangesNoNumber()
    {
        Trial edited(shipped("two-chambers"), 1e-4);
        Trial plain(shipped("two-chambers"), 1e-4);
        takeSteps(edited, 20);
        shiftInRun(edited, {"leftReadout", "leftSpeeds", "gas"}, {0.001, 0.0});
        takeSteps(edited, 20);
        takeSteps(plain, 40);
        QVERIFY(stateOf(edited) == stateOf(plain));
    }

    static void startingConditionsChangeInARun()
    {
        Trial run(gasCylinder({}, {}, {}), 1e-5);
        takeSteps(run, 10);
        run.set("gas.count=300");
        run.set("gas.temperature=500K");
        run.set("gas.substance=helium");
        run.set("gas.collisions=off");
        takeSteps(run, 10);
        QCOMPARE(run["gauge.count"], 300.0);
        VERIFY_NEAR(run["gas.rmsSpeed"], std::sqrt(2.0 * gasConstant * 500.0 / 4.0026e-3), 1e-6);
        QVERIFY(run.ledgerError() < 1e-12);
    }

    static void aRefusedEditChangesNothing()
    {
        Trial run(gasCylinder({}, {}, {}), 1e-5);
        takeSteps(run, 5);
        const State before = stateOf(run);
        QVERIFY_THROWS_EXCEPTION(InputError, run.set("gas.diameter=2cm"));
        QVERIFY_THROWS_EXCEPTION(InputError, run.set("world.width=0.1"));
        QVERIFY_THROWS_EXCEPTION(InputError, run.set("piston.to=0.22,0.02"));
        QVERIFY(stateOf(run) == before);
    }

    static void thePointerPushesAddsAndTraces()
    {
        Trial run(gasCylinder({{"timeStep", 2e-5}}, {{"count", 0.0}}, {}), 1e-4);
        QVERIFY(std::isnan(run["gauge.gasTemperature"]));
        run.act(actionAt(run, "add-molecules", {0.1, 0.07}, {{"count", 200.0}}));
        run.act(actionAt(run, "add-molecules", {0.11, 0.07}, {{"count", 200.0}}));
        QCOMPARE(run["gas.count"], 200.0);
        takeSteps(run, 16);
        QCOMPARE(run["gauge.count"], 400.0);
        run.act(actionAt(run, "push-piston", {0.12, 0.2}));
        takeSteps(run, 140);
        run.act(actionAt(run, "trace", {0.05, 0.05}));
        run.act(std::nullopt);
        takeSteps(run, 5);
        VERIFY_NEAR(run["piston.distance"], 0.1, 1e-9);
        QVERIFY(run["piston.work"] > 0.0);
        QVERIFY(run["gas.tracedDistance"] > 0.0);
    }

    static void aFreePistonBetweenInsulatedGasesKeepsTheEnergy()
    {
        Scene scene = gasCylinder({{"timeStep", 2e-5}}, {{"count", 300.0}}, {{"mode", "loaded"}, {"load", 0.0}});
        addItem(scene, "other", "gas", {{"position", Vec2{0.3, 0.07}}, {"count", 300.0}});
        Trial run(scene, 1e-4);
        const std::vector<double> energies = run.at(0.01).readings("ledger.energy");
        QVERIFY(most(run.readings("piston.distance")) > 0.03);
        QVERIFY(most(energies) / least(energies) - 1.0 < 1e-9);
    }

    static void aLoadedPistonRestsAtItsStopWithoutCoolingTheGas()
    {
        Trial run(gasCylinder({{"timeStep", 2e-5}}, {{"count", 300.0}}, {{"mode", "loaded"}, {"load", 0.5}}), 1e-4);
        const double kelvin = run.at(0.01)["gas.kelvin"];
        VERIFY_NEAR(run.at(0.015)["piston.distance"], -0.095, 1e-9);
        VERIFY_NEAR(run["gas.kelvin"], kelvin, 1e-6);
        run.set("piston.load=100");
        QVERIFY(run.at(0.02)["piston.distance"] > 0.0);
    }

    static void faultyDrawingsAreReported()
    {
        Scene scene = emptyGas();
        addItem(scene, "cup", "wall", {{"points", rectangle({0.1, 0.1}, {0.2, 0.2})}});
        addItem(scene, "gas", "gas", {{"position", Vec2{0.15, 0.15}}});
        addItem(scene, "hole", "hole", {{"position", Vec2{0.35, 0.02}}});
        addItem(scene, "piston", "piston", {{"from", Vec2{0.3, 0.1}}, {"to", Vec2{0.3, 0.15}}});
        std::string items;
        for (const Problem& problem : Trial(scene).model().problems()) {
            items += problem.item + ' ';
        }
        QCOMPARE(items, "gas hole piston ");
    }

    static void everyApparatusWorksAsPlaced()
    {
        for (const Apparatus& apparatus : modelKind("gas").apparatus) {
            Scene scene = emptyGas();
            for (const Item& part : apparatus.build({&apparatus.description}, scene)) {
                scene.items.push_back(part);
                shift(scene, part.id, {0.2, 0.0});
            }
            Trial run(scene, 1e-4);
            QVERIFY(run.at(2e-4).model().problems().empty());
            QCOMPARE(run["gas.count"], 1000.0);
        }
    }

    static void theHistogramFollowsItsCurve()
    {
        Trial run(shipped("amontons", {"gas.count=200000", "gas.collisions=off"}));
        const Frame frame = run.model().frame();
        const Plot plot =
            std::get<std::vector<Plot>>(std::ranges::find(frame.layers, "histograms", &Layer::name)->content).at(0);
        const std::vector<float>& bars = plot.series.at(0).values;
        const std::vector<float>& curve = plot.series.at(1).values;
        for (std::size_t i = 0; i < bars.size(); ++i) {
            const std::size_t middle = (2 * i + 1) * curve.size() / (2 * bars.size());
            VERIFY_NEAR(bars[i], 0.5 * (curve[middle - 1] + curve[middle]), 0.03 * plot.y.most);
        }
    }
};

QTEST_GUILESS_MAIN(TestGas)
#include "test_gas.moc"
