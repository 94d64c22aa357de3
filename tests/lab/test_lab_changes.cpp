#include "tests/lab/lab_testing.h"

#include <cstring>
#include <random>

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

template <typename Work>
void change(Trial& trial, Work work)
{
    Scene scene = trial.scene();
    work(scene);
    trial.change(scene);
}

/// Turns an item's points about a pivot, and then shifts them.
void move(Scene& scene, const char* id, Vec2 shift, double degrees = 0.0, Vec2 pivot = {})
{
    const double angle = degrees * std::numbers::pi / 180.0;
    const auto moved = [&](Vec2 point) {
        const Vec2 arm = point - pivot;
        return pivot + shift + arm * std::cos(angle) + Vec2{-arm.y, arm.x} * std::sin(angle);
    };
    for (auto& [key, value] : std::ranges::find(scene.items, id, &Item::id)->values) {
        if (auto* point = std::get_if<Vec2>(&value)) {
            *point = moved(*point);
        } else if (auto* points = std::get_if<Points>(&value)) {
            std::ranges::transform(*points, points->begin(), moved);
        }
    }
}

bool areSameBits(const std::vector<double>& a, const std::vector<double>& b)
{
    return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size() * sizeof(double)) == 0;
}

QString problemsOf(const Scene& scene)
{
    QStringList texts;
    for (const Problem& problem : Trial(scene).model().problems()) {
        texts << QString::fromStdString(problem.message.english());
    }
    return texts.join('\n');
}

} // namespace

class TestLabChanges : public QObject {
    Q_OBJECT

private slots:
    static void aMovedThermometerChangesNothingElse()
    {
        for (const auto& [name, probe, channel] :
             {std::tuple{"still", "head", "pot.temperature"}, {"fridge", "freezer", "compressor.power"}}) {
            Trial plain(shipped(name));
            Trial edited(shipped(name));
            change(edited.at(1000.0), [&](Scene& scene) { move(scene, probe, {0.01, -0.01}); });
            QVERIFY2(areSameBits(edited.at(1200.0).series(channel), plain.at(1200.0).series(channel)), name);
        }
    }

    static void aFridgeHardlyNoticesAValveOrAWallElsewhere()
    {
        Trial plain(shipped("fridge"));
        Trial edited(shipped("fridge"));
        const Scene original = edited.at(900.0).scene();
        change(edited, [](Scene& scene) {
            addItem(scene, "screen", "wall", {{"points", Points{{0.1, 0.1}, {0.1, 0.6}}}});
            addItem(scene, "cock", "valve", {{"pipe", word("condenser")}, {"at", 0.1}});
        });
        VERIFY_NEAR(edited["freezer.temperature"], plain.at(900.0)["freezer.temperature"], 0.3);
        edited.at(960.0).change(original);
        VERIFY_NEAR(edited.at(1300.0)["cabinet.temperature"], plain.at(1300.0)["cabinet.temperature"], 0.2);
        VERIFY_NEAR(edited["compressor.suctionPressure"], plain["compressor.suctionPressure"], 2e3);
        VERIFY_NEAR(edited["compressor.energy"], plain["compressor.energy"], 0.01 * plain["compressor.energy"]);
        QCOMPARE_LT(edited.ledgerError(), 1e-10);
    }

    static void anOpenedCircuitLosesItsChargeAndWorksAgainOnceClosed()
    {
        Trial fridge(shipped("fridge"));
        const Scene original = fridge.at(300.0).scene();
        change(fridge, [](Scene& scene) { removeItems(scene, {"coilLink"}); });
        const std::vector<Problem> problems = fridge.model().problems();
        const auto joint = std::ranges::find(problems, "circuit", &Problem::item);
        QVERIFY(joint != problems.end());
        VERIFY_NEAR(joint->place.value_or(Vec2{}).x, 0.93, 0.002);
        VERIFY_NEAR(fridge.at(400.0)["compressor.suctionPressure"], standardPressure, 5e3);
        fridge.change(original);
        QCOMPARE_LT(fridge.at(1500.0)["freezer.temperature"], zeroCelsius - 10.0);
        QCOMPARE_LT(fridge.ledgerError(), 1e-10);
    }

    static void aVesselTakesItsContentsAlongAndPoursThemOut()
    {
        Scene scene = emptyLab({{"particleSize", 0.004}});
        addItem(
            scene, "cup", "vessel",
            {{"points", Points{{0.05, 0.15}, {0.05, 0.05}, {0.13, 0.05}, {0.13, 0.15}}}, {"material", word("ideal")}});
        addItem(scene, "tea", "fill", {{"position", Vec2{0.09, 0.1}}, {"mass", 0.4}, {"temperature", 40.0}});
        addItem(scene, "tub", "vessel", {{"points", Points{{0.25, 0.15}, {0.25, 0.0}, {0.55, 0.0}, {0.55, 0.15}}}});
        Trial trial(scene, 1.0);
        const double warmth = trial.at(30.0)["cup.temperature"];
        const double mass = trial["cup.mass"];
        const auto moveCup = [&](Vec2 shift, double degrees) {
            change(trial, [&](Scene& changed) {
                move(changed, "cup", shift, degrees, {0.35, 0.27});
                move(changed, "tea", shift, degrees, {0.35, 0.27});
            });
        };
        moveCup({0.26, 0.17}, 0.0);
        VERIFY_NEAR(trial["cup.temperature"], warmth, 1e-6);
        VERIFY_NEAR(trial.at(31.0)["cup.mass"], mass, 1e-4);
        for (int turn = 0; turn < 12; ++turn) {
            moveCup({}, -12.0);
            trial.at(trial.time() + 0.2);
        }
        QCOMPARE_GT(trial.at(trial.time() + 3.0)["tub.mass"], 0.98 * mass);
        QCOMPARE_LT(trial.ledgerError(), 1e-10);
    }

    static void aWallOrBlockInRestingWaterThrowsNothingOutAndLeavesNoTrace()
    {
        Trial trial(beaker("ideal", 2.0, 20.0), 0.1);
        const Scene original = trial.at(2.0).scene();
        const double centre = trial["pot.centreHeight"];
        const double mass = trial["pot.mass"];
        // Right through a column of particles.
        change(trial, [](Scene& scene) {
            addItem(scene, "divider", "wall", {{"points", Points{{0.2025, 0.1}, {0.2025, 0.29}}}});
            addItem(scene, "stone", "block", {{"position", Vec2{0.12, 0.12}}, {"width", 0.05}, {"height", 0.05}});
        });
        VERIFY_NEAR(trial.at(6.0)["pot.mass"], mass, 1e-4);
        QCOMPARE_GT(trial["pot.centreHeight"], 1.1 * centre);
        trial.change(original);
        VERIFY_NEAR(trial.at(20.0)["pot.mass"], mass, 1e-4);
        VERIFY_NEAR(trial["pot.centreHeight"], centre, 0.03 * centre);
        QCOMPARE_LT(trial.ledgerError(), 1e-10);
    }

    static void aFillInARunIsPouredInAndTakenBack()
    {
        Trial trial(beaker("ideal", 1.0, 20.0));
        const Scene original = trial.at(20.0).scene();
        change(trial,
               [](Scene& scene) { addItem(scene, "more", "fill", {{"position", Vec2{0.2, 0.25}}, {"mass", 0.7}}); });
        VERIFY_NEAR(trial.at(25.0)["pot.mass"], 1.7, 1e-4);
        VERIFY_NEAR(trial["pot.temperature"], zeroCelsius + 20.0, 0.05);
        trial.change(original);
        VERIFY_NEAR(trial.at(30.0)["pot.mass"], 1.0, 1e-4);
        trial.set("water.temperature=60");
        VERIFY_NEAR(trial.at(31.0)["pot.temperature"], zeroCelsius + 60.0, 0.2);
        VERIFY_NEAR(trial["pot.mass"], 1.0, 1e-4);
        QCOMPARE_LT(trial.at(60.0).ledgerError(), 1e-10);
    }

    static void aSealedPotKeepsItsPressureWhenItIsMovedOrResolvedAnew()
    {
        Scene scene = beaker("ideal", 0.5, 95.0);
        addLid(scene, true);
        addRod(scene, 500.0);
        Trial trial(scene);
        trial.at(120.0).set("rod.on=false");
        const double temperature = trial.at(180.0)["pot.temperature"];
        QCOMPARE_GT(temperature, zeroCelsius + 115.0);
        change(trial, [](Scene& changed) {
            for (const char* id : {"pot", "water", "lid", "rod"}) {
                move(changed, id, {0.2037, 0.013});
            }
        });
        VERIFY_NEAR(trial.at(240.0)["pot.temperature"], temperature, 0.2);
        trial.set("world.particleSize=2.5mm");
        VERIFY_NEAR(trial.at(243.0)["pot.temperature"], temperature, 0.3);
        VERIFY_NEAR(trial["pot.volume"], 0.53e-3, 0.01e-3);
        change(trial, [](Scene& changed) { removeItems(changed, {"lid"}); });
        QCOMPARE_LT(trial.at(246.0)["pot.temperature"], zeroCelsius + 100.5);
    }

    static void aRefusedChangeChangesNothingAndAChangedRunCanBeSaved()
    {
        Trial trial(shipped("still"));
        trial.at(900.0);
        QVERIFY_THROWS_EXCEPTION(InputError, change(trial, [](Scene& scene) { move(scene, "pot", {5.0, 0.0}); }));
        change(trial, [](Scene& scene) {
            move(scene, "receiver", {0.01, 0.0});
            addItem(scene, "late", "thermometer", {{"position", Vec2{0.75, 0.05}}});
        });
        editor::Experiment resumed(trial.snapshot(), 10.0);
        resumed.runUntil(1100.0);
        QVERIFY(areSameBits(resumed.recorder().recording().values, trial.at(1100.0).recorder().recording().values));
        QVERIFY(std::isnan(trial.series("late.temperature").front()));
        QCOMPARE(trial.readings("late.temperature").size(), 20);
    }

    static void aDeletedProbeGetsItsReadingsBack()
    {
        Trial trial(shipped("still"));
        const Scene original = trial.at(100.0).scene();
        const std::vector<double> readings = trial.series("head.temperature");
        change(trial, [](Scene& scene) { removeItems(scene, {"head"}); });
        trial.at(150.0).change(original);
        QCOMPARE(trial.readings("head.temperature"), readings);
    }

    static void randomChangesKeepTheLedgerClosed()
    {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> small(-0.03, 0.03);
        for (const char* name : {"still", "fridge"}) {
            Trial trial(shipped(name));
            std::vector<Scene> history{trial.at(800.0).scene()};
            for (int round = 0; round < 25; ++round) {
                Scene scene = history[random() % history.size()];
                const std::string id = scene.items[random() % scene.items.size()].id;
                if (random() % 3 == 0) {
                    removeItems(scene, {id});
                } else {
                    move(scene, id.c_str(), {small(random), std::abs(small(random))});
                }
                trial.change(scene);
                history.push_back(scene);
                for (int step = 0; step < 8; ++step) {
                    trial.recorder().step();
                }
                QVERIFY2(std::max(trial["ledger.energyError"], trial["ledger.massError"]) < 1e-9, id.c_str());
            }
        }
    }

    static void fillsByVolumeAndLevelAndWallsByMass()
    {
        Scene scene = beaker("copper", 1.0, 80.0);
        scene.apply({"water", "volume", 1.3});
        VERIFY_NEAR(Trial(scene)["pot.volume"], 1.3e-3, 1e-9);
        scene.apply({"water", "toLevel", true});
        scene.apply({"water", "position", Vec2{0.2, 0.183}});
        VERIFY_NEAR(Trial(scene)["pot.volume"], 0.2 * 0.083 * 0.1, 1e-8);
        scene.apply({"water", "position", Vec2{0.2, 0.35}});
        VERIFY_NEAR(Trial(scene)["pot.volume"], 0.2 * 0.2 * 0.1, 1e-8);

        // 0.6 m by 0.1 m of copper at 8930 kg/m³.
        scene.apply({"water", "mass", 1.0});
        scene.apply({"pot", "thickness", 0.003});
        const double byThickness = Trial(scene).at(100.0)["pot.temperature"];
        scene.apply({"pot", "mass", 0.6 * 0.1 * 0.003 * 8930.0});
        VERIFY_NEAR(Trial(scene).at(100.0)["pot.temperature"], byThickness, 1e-3);
        std::ranges::find(scene.items, "pot", &Item::id)->values["thickness"] = 0.001;
        QVERIFY_THROWS_EXCEPTION(InputError, checkScene(scene));
    }

    static void aFillThatOverflowsIsReported()
    {
        QCOMPARE(problemsOf(beaker("glass", 3.9, 20.0)), "");
        QVERIFY(problemsOf(beaker("glass", 4.6, 20.0)).contains("too small"));
    }

    static void findsGapsButNotNeighbours()
    {
        Scene scene = beaker("glass", 1.0, 20.0);
        addItem(scene, "next", "vessel", {{"points", Points{{0.305, 0.3}, {0.305, 0.1}, {0.4, 0.1}, {0.4, 0.3}}}});
        addItem(scene, "shelf", "wall", {{"points", Points{{0.05, 0.1}, {0.45, 0.1}}}});
        QCOMPARE(problemsOf(scene), "");

        scene = beaker("glass", 1.0, 20.0);
        addItem(scene, "lid", "wall", {{"points", Points{{0.097, 0.3}, {0.303, 0.3}}}});
        QCOMPARE(problemsOf(scene), "");
        scene.apply({"lid", "points", Points{{0.1, 0.3}, {0.294, 0.3}}});
        QCOMPARE(problemsOf(scene), "There is a gap of 6 mm between the walls at (0.297; 0.3).");
        scene.apply({"lid", "points", Points{{0.1, 0.25}, {0.292, 0.25}}});
        QCOMPARE(problemsOf(scene), "There is a gap of 8 mm between the walls at (0.296; 0.25).");
    }
};

QTEST_GUILESS_MAIN(TestLabChanges)
#include "test_lab_changes.moc"
