// Where liquid meets walls, air and other liquid, at particle sizes whose grids fit the scene badly.

#include "simcore/lab/compartments.h"
#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

constexpr std::array particleSizes{0.007, 0.0043};

Scene coveredBeaker(double particleSize, double mass, double celsius, double timeLapse)
{
    Scene scene = beaker("ideal", mass, celsius, timeLapse);
    scene.apply({"world", "particleSize", particleSize});
    scene.apply({"pot", "idealCover", true});
    return scene;
}

} // namespace

class TestLabSurfaces : public QObject {
    Q_OBJECT

private slots:
    static void aSpaceReachesUpToItsWalls()
    {
        const Vec2 a{0.113, 0.052};
        const Vec2 b{0.371, 0.052};
        const Vec2 c{0.2, 0.307};
        for (const double size : particleSizes) {
            const Barriers barriers(Grid::covering({0.6, 0.4}, 2.0 * size), {{a, b}, {b, c}, {c, a}});
            const lab::Compartments compartments(barriers, {});
            VERIFY_NEAR(compartments.areaOf(0) / (0.5 * cross(b - a, c - a)), 1.0, 0.005);
        }
    }

    static void aSliverBetweenWallsHoldsGas()
    {
        Scene scene = coveredBeaker(0.005, 1.0, 40.0, 1.0);
        addItem(scene, "sliver", "wall",
                {{"points", Points{{0.4549, 0.1535}, {0.4551, 0.1535}, {0.455, 0.1565}, {0.4549, 0.1535}}}});
        Trial run(scene);
        QVERIFY(std::isfinite(run.at(1.0)["ledger.energyError"]));
        QCOMPARE(run.time(), 1.0);
    }

    // An upright rod of 1 cm gives 600 W/(m²·K) to water, and about 12 to the air.
    static void aRodIsWetUpToTheLevel()
    {
        for (const double size : particleSizes) {
            const auto powerIn = [size](double mass) {
                Scene scene = coveredBeaker(size, mass, 20.0, 1.0);
                addItem(scene, "rod", "immersion-heater",
                        {{"from", Vec2{0.2, 0.11}},
                         {"to", Vec2{0.2, 0.2}},
                         {"mass", 0.0001},
                         {"control", word("temperature")},
                         {"temperature", 30.0}});
                return Trial(scene, 0.1).at(0.2)["rod.power"];
            };
            const double perMillimetre = (600.0 - 12.0) * std::numbers::pi * 0.01 * 0.001 * 10.0;
            VERIFY_NEAR((powerIn(1.25) - powerIn(1.0)) / perMillimetre, 12.5, 1.0);
        }
    }

    // Carslaw and Jaeger: a half-space gives Q = 2 ΔT √(k ρ c t / π) to a face that is held colder.
    static void aChilledFloorDrawsHeatByConductionAlone()
    {
        for (const double size : particleSizes) {
            Scene scene = coveredBeaker(size, 1.2, 60.0, 30.0);
            scene.apply({"room", "temperature", 60.0});
            scene.apply({"water", "position", Vec2{0.2, 0.25}});
            addItem(
                scene, "floor", "wall",
                {{"points", Points{{0.1, 0.13}, {0.3, 0.13}}}, {"material", word("copper")}, {"thickness", 0.0001}});
            addItem(scene, "plate", "cooling-plate",
                    {{"from", Vec2{0.1, 0.127}},
                     {"to", Vec2{0.3, 0.127}},
                     {"control", word("temperature")},
                     {"temperature", 20.0}});
            const double drawn = 1.2 * 4183.0 * (zeroCelsius + 60.0 - Trial(scene).at(300.0)["pot.temperature"]);
            VERIFY_NEAR(drawn / (2.0 * 40.0 * std::sqrt(0.62 * 990.0 * 4180.0 * 300.0 / std::numbers::pi) * 0.02), 1.0,
                        0.05);
        }
    }

    // Film boiling takes 200 W/(m²·K) from a skin of ice that is still near 0 °C, and nitrogen 199 J/g.
    static void nitrogenBoilsOnAllTheWaterBeforeItsParticlesCoverIt()
    {
        for (const double size : particleSizes) {
            Scene scene = coveredBeaker(size, 1.0, 8.0, 4.0);
            addItem(scene, "tap", "tap",
                    {{"position", Vec2{0.2, 0.17}}, {"fluid", word("nitrogen")}, {"flowRate", 0.015}});
            Trial run(scene, 1.0);
            const auto boiledBy = [&](double time) { return run.at(time)["tap.mass"] - run["pot.mass"]; };
            const double before = boiledBy(3.0);
            VERIFY_NEAR((boiledBy(8.0) - before) / 5.0 / (200.0 * 190.0 * 0.02 / 199e3), 1.0, 0.1);
        }
    }

    static void aThermometerReadsTheLayerThatItStandsIn()
    {
        Scene scene = coveredBeaker(0.005, 0.9, 20.0, 1.0);
        addItem(scene, "oil", "fill",
                {{"position", Vec2{0.2, 0.25}}, {"fluid", word("oil")}, {"mass", 0.8}, {"temperature", 80.0}});
        addItem(scene, "under", "thermometer", {{"position", Vec2{0.2, 0.141}}});
        addItem(scene, "over", "thermometer", {{"position", Vec2{0.2, 0.154}}});
        const Trial run(scene);
        VERIFY_NEAR(run["under.temperature"] - zeroCelsius, 20.0, 0.01);
        VERIFY_NEAR(run["over.temperature"] - zeroCelsius, 80.0, 0.01);
    }

    static void aVesselReadsTheMeanOfWhatItHolds()
    {
        Scene scene = beaker("ideal", 1.0, 40.0);
        addItem(scene, "cube", "ice", {{"position", Vec2{0.2, 0.22}}, {"mass", 0.25}, {"temperature", -10.0}});
        VERIFY_NEAR(Trial(scene)["pot.temperature"] - zeroCelsius, (40.0 - 0.25 * 10.0) / 1.25, 0.01);
    }

    // Heat diffuses 0.6 mm in these seconds, so the current arrives as cold as it left.
    static void aColdCurrentKeepsItsTemperature()
    {
        VERIFY_NEAR(Trial(shipped("mixing"), 0.5).at(4.5)["left.temperature"] - zeroCelsius, 20.0, 0.5);
    }

    // A square of 5 cm floats 4 cm deep, so 13 cm of its outline take 600 W/(m²·K) until the water there has warmed.
    static void aFloatingSampleIsWetUnderneath()
    {
        Scene scene = coveredBeaker(0.004, 1.0, 20.0, 1.0);
        addItem(scene, "foam", "material", {{"base", word("copper")}, {"density", 800.0}});
        addItem(scene, "cube", "sample",
                {{"position", Vec2{0.2, 0.145}}, {"mass", 0.2}, {"material", word("foam")}, {"temperature", 30.0}});
        Trial run(scene, 0.1);
        const auto excessAt = [&](double time) { return run.at(time)["cube.temperature"] - zeroCelsius - 20.0; };
        const double before = excessAt(0.1);
        VERIFY_NEAR(std::log(before / excessAt(0.3)) / 0.2 / (600.0 * 0.13 * 0.1 / (0.2 * 385.0)), 1.0, 0.1);
    }

    static void columnsThatMeetKeepTheirMass()
    {
        for (const double size : particleSizes) {
            Scene scene = emptyLab({{"particleSize", size}});
            for (const auto& [id, corner] :
                 {std::pair{"first", Vec2{0.1, 0.0}}, {"beside", {0.15, 0.0}}, {"above", {0.1, 0.05}}}) {
                addItem(scene, id, "column", {{"position", corner}, {"width", 0.05}, {"height", 0.05}});
            }
            addItem(scene, "pot", "vessel", {{"points", Points{{0.05, 0.2}, {0.05, 0.0}, {0.25, 0.0}, {0.25, 0.2}}}});
            VERIFY_NEAR(Trial(scene)["pot.mass"], 3.0 * 0.05 * 0.05 * 0.1 * 998.2, 0.001);
        }
    }

    // The water within the radius approaches its temperature with the time constant: P = m c ΔT / τ.
    static void aColdSpotTakesHeatFromItsTrueArea()
    {
        for (const double size : particleSizes) {
            for (const double radius : {0.004, 0.015}) {
                Scene scene = coveredBeaker(size, 1.5, 20.0, 1.0);
                addItem(scene, "spot", "cold-spot",
                        {{"position", Vec2{0.2, 0.13}}, {"radius", radius}, {"temperature", 10.0}, {"response", 60.0}});
                const double mass = 998.2 * crossSection(2.0 * radius) * 0.1;
                VERIFY_NEAR(Trial(scene, 0.1).at(0.1)["spot.power"] / (mass * 4184.0 * 10.0 / 60.0), 1.0, 0.02);
            }
        }
    }

    static void aBlockTouchesItsShelfAtAnyParticleSize()
    {
        const auto coolingAt = [](double size) {
            Scene scene = emptyLab({{"particleSize", size}, {"timeLapse", 60.0}});
            addItem(scene, "shelf", "wall",
                    {{"points", Points{{0.1, 0.1}, {0.5, 0.1}}}, {"material", word("copper")}, {"thickness", 0.004}});
            addItem(scene, "block", "block",
                    {{"position", Vec2{0.27, 0.1035}},
                     {"width", 0.05},
                     {"height", 0.02},
                     {"material", word("copper")},
                     {"temperature", 80.0}});
            return zeroCelsius + 80.0 - Trial(scene).at(60.0)["block.temperature"];
        };
        const double coarse = coolingAt(0.005);
        QCOMPARE_GT(coarse, 20.0);
        VERIFY_NEAR(coolingAt(0.001), coarse, 0.01 * coarse);
    }
};

QTEST_GUILESS_MAIN(TestLabSurfaces)
#include "test_lab_surfaces.moc"
