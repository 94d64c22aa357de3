#include "simcore/base/path.h"
#include "simcore/thermo/saturation.h"
#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

// Water at 20 °C and dry air, from the CRC Handbook of Chemistry and Physics.
constexpr double waterDensity = 998.2;
constexpr double airDensity = 1.204;
constexpr double waterHeat = 4182.0;

void addAt(Scene& scene, const char* id, const char* kind, Vec2 position, Values values = {})
{
    values["position"] = position;
    addItem(scene, id, kind, std::move(values));
}

void addBalance(Scene& scene, const char* id, const char* tare, double height = 0.098)
{
    addItem(scene, id, "balance", {{"from", Vec2{0.12, height}}, {"to", Vec2{0.28, height}}, {"tare", word(tare)}});
}

double depthOf(const Scene& scene)
{
    return scene.item("world").number("depth");
}

template <typename Content>
const Content& layerOf(const Frame& frame, std::string_view name)
{
    return std::get<Content>(std::ranges::find(frame.layers, name, &Layer::name)->content);
}

/// A thermometer `id` and a manometer in the pipe, a little before or after a device.
void addStation(Scene& scene, const std::string& id, const char* device, double metres)
{
    const std::string pipe = scene.item(device).word("pipe");
    const Path path(scene.item(pipe).points("points"));
    const Vec2 place = path.pointAt(scene.item(device).number("at") * path.length() + metres);
    addItem(scene, id, "thermometer", {{"position", place}, {"pipe", pipe}});
    addItem(scene, id + "Gauge", "manometer", {{"position", place}, {"pipe", pipe}});
}

} // namespace

class TestInstruments : public QObject {
    Q_OBJECT

private slots:
    static void readABeakerOfWater()
    {
        Scene scene = beaker("glass", 1.5, 20.0);
        addBalance(scene, "net", "vessels");
        addBalance(scene, "gross", "none");
        addBalance(scene, "idle", "none", 0.02);
        addAt(scene, "gauge", "level-gauge", {0.2, 0.28});
        addAt(scene, "wet", "density-probe", {0.2, 0.12});
        addAt(scene, "dry", "density-probe", {0.5, 0.3});
        Trial trial(scene, 1.0);
        trial.at(3.0);
        VERIFY_NEAR(trial["net.mass"], 1.5, 1e-4);
        VERIFY_NEAR(trial["gross.mass"], 1.5 + 2230.0 * 0.6 * 0.002 * depthOf(scene), 1e-4);
        QVERIFY(std::isnan(trial["idle.mass"]));
        VERIFY_NEAR(trial["gauge.level"], 1.5 / (waterDensity * 0.2 * depthOf(scene)), 0.002);
        VERIFY_NEAR(trial["wet.density"], waterDensity, 0.3);
        VERIFY_NEAR(trial["dry.density"], airDensity, 0.008); // Humid air is up to 0.9 % lighter.
    }

    static void aTaredBalanceWeighsWhatIsAdded()
    {
        Scene scene = beaker("steel", 1.0, 20.0);
        addBalance(scene, "balance", "now");
        Trial trial(scene, 1.0);
        VERIFY_NEAR(trial.at(1.0)["balance.mass"], 0.0, 1e-5);
        trial.set("water.mass=1.25");
        VERIFY_NEAR(trial.at(3.0)["balance.mass"], 0.25, 1e-4);

        scene = beaker("steel", 1.0, 20.0);
        addBalance(scene, "balance", "vessels");
        addAt(scene, "stone", "sample", {0.2, 0.2}, {{"mass", 0.3}});
        VERIFY_NEAR(Trial(scene).at(1.0)["balance.mass"], 1.3, 1e-4);
    }

    static void probesRecoverWithinOneSample()
    {
        Scene scene = beaker("glass", 1.0, 20.0);
        removeItems(scene, {"water"});
        addAt(scene, "gauge", "level-gauge", {0.2, 0.28});
        addAt(scene, "spirit", "alcohol-meter", {0.2, 0.11}, {{"radius", 0.05}});
        addAt(scene, "meter", "energy-meter", {0.5, 0.1});
        addAt(scene, "flux", "heat-flow-meter", {0.5, 0.3});
        const auto model = modelKind("lab").create(scene);
        Recorder recorder(scene, *model, 1.0);
        recorder.runUntil(1.0);
        for (const char* channel : {"gauge.level", "spirit.abv", "meter.power", "flux.power"}) {
            QVERIFY2(std::isnan(recorder.value(channel)), channel);
        }
        addAt(scene, "wine", "fill", {0.2, 0.2}, {{"mass", 1.0}, {"fluid", word("ethanol-water")}, {"abv", 12.0}});
        model->change(scene);
        recorder.follow(scene);
        recorder.runUntil(std::floor(model->time()) + 1.0);
        QVERIFY(recorder.series("gauge.level").back() > 0.0);
        VERIFY_NEAR(recorder.series("spirit.abv").back(), 0.12, 1e-3);
    }

    static void theHeatersEnergyIsFoundInTheWater()
    {
        Scene scene = beaker("ideal", 1.0, 20.0);
        scene.apply({"pot", "idealCover", true});
        addRod(scene, 400.0);
        addAt(scene, "meter", "energy-meter", {0.5, 0.1}, {{"devices", std::vector<std::string>{"rod"}}});
        addAt(scene, "mean", "thermometer", {0.2, 0.12}, {{"radius", 0.2}});
        addAt(scene, "watch", "stopwatch", {0.5, 0.2});
        addAt(scene, "flows", "energy-diagram", {0.3, 0.1});
        Trial trial(scene);
        trial.at(100.0);
        VERIFY_NEAR(trial["meter.energy"], 400.0 * 100.0, 1e-6);
        VERIFY_NEAR(trial["flows.supplied"], 400.0 * 100.0, 1e-6);
        VERIFY_NEAR(trial["flows.toRoom"], 0.0, 0.005 * trial["flows.supplied"]);
        VERIFY_NEAR(trial["flows.inLiquid"], waterHeat * (trial["mean.temperature"] - zeroCelsius - 20.0), 100.0);
        VERIFY_NEAR(trial["watch.time"], 100.0, 1e-9);

        const double stopped = trial.model().time();
        const double stored = trial["flows.inLiquid"];
        trial.set("watch.running=false");
        trial.set("rod.on=false");
        trial.set("water.mass=1.5");
        VERIFY_NEAR(trial.at(110.0)["watch.time"], stopped, 1e-9);
        VERIFY_NEAR(trial["flows.inLiquid"], stored, 0.03 * stored); // An edit is no flow of energy.
        trial.set("watch.start=5");
        VERIFY_NEAR(trial.at(120.0)["watch.time"], 5.0, 1e-9);
    }

    static void aHeatedBoxLosesItsPowerThroughItsWall()
    {
        Scene scene = emptyLab({{"airCell", 0.03}, {"timeLapse", 600.0}});
        addItem(scene, "box", "wall",
                {{"points", Points{{0.1, 0.1}, {0.4, 0.1}, {0.4, 0.3}, {0.1, 0.3}, {0.1, 0.1}}},
                 {"material", word("insulation")},
                 {"thickness", 0.005}});
        addRod(scene, 5.0, 0.15);
        addAt(scene, "outside", "heat-flow-meter", {0.41, 0.2});
        addAt(scene, "inside", "heat-flow-meter", {0.39, 0.2});
        Trial trial(scene, 100.0);
        VERIFY_NEAR(trial.at(4000.0)["outside.power"], 5.0, 0.05);
        QCOMPARE(trial["inside.power"], -trial["outside.power"]);
    }

    static void theFridgesCornersAgreeWithItsProbes()
    {
        Scene scene = shipped("fridge");
        addAt(scene, "cycle", "cycle-diagram", {1.0, 1.0});
        addStation(scene, "s1", "compressor", -0.01);
        addStation(scene, "s2", "compressor", 0.01);
        addStation(scene, "s3", "throttle", -0.01);
        addStation(scene, "s4", "throttle", 0.01);
        addItem(scene, "gas", "vapour-probe", {{"pipe", word("compressorLine")}, {"at", 0.5}});
        Trial trial(scene);
        QVERIFY(std::isnan(trial["cycle.h1"]));
        trial.at(600.0);
        for (const std::string corner : {"1", "2", "3", "4"}) {
            const double pressure = trial['s' + corner + "Gauge.pressure"];
            VERIFY_NEAR(trial["cycle.p" + corner], pressure, 0.01 * pressure);
            VERIFY_NEAR(trial["cycle.t" + corner], trial['s' + corner + ".temperature"], 1.0);
        }
        VERIFY_NEAR(trial["cycle.t4"], thermo::saturationAtPressure(R134a, trial["cycle.p4"]).temperature, 0.2);
        const double work = trial["cycle.h2"] - trial["cycle.h1"];
        VERIFY_NEAR((trial["cycle.h1"] - trial["cycle.h4"]) / work, trial["compressor.coolingCop"], 0.05);
        VERIFY_NEAR((trial["cycle.h2"] - trial["cycle.h3"]) / work, trial["compressor.heatingCop"], 0.05);
        QCOMPARE(trial["gas.vapourFraction"], 1.0);
        const Frame frame = trial.model().frame();
        QCOMPARE(std::ranges::count(layerOf<std::vector<Symbol>>(frame, "diagram marks"), "mark 4", &Symbol::look), 1);
    }

    static void aChargedPipeHasTheVapourOfTheTables()
    {
        Scene scene = emptyLab({{"airCell", 0.03}});
        addItem(
            scene, "line", "pipe",
            {{"points", Points{{0.1, 0.1}, {0.5, 0.1}}}, {"bore", 0.01}, {"startCapped", true}, {"endCapped", true}});
        addItem(scene, "probe", "vapour-probe", {{"pipe", word("line")}, {"at", 0.5}});
        addAt(scene, "density", "density-probe", {0.3, 0.1}, {{"pipe", word("line")}});
        QVERIFY(std::isnan(Trial(scene)["probe.vapourFraction"]));

        // R-134a at 20 °C: 1225.3 kg/m³ as liquid and 27.78 as vapour (NIST Chemistry WebBook).
        constexpr double density = 200.0;
        addItem(scene, "filling", "charge",
                {{"pipe", word("line")}, {"fluid", word("r134a")}, {"charge", density * 0.4 * crossSection(0.01)}});
        const Trial trial(scene);
        VERIFY_NEAR(trial["density.density"], density, 0.5);
        VERIFY_NEAR(trial["probe.vapourFraction"], (1.0 / density - 1.0 / 1225.3) / (1.0 / 27.78 - 1.0 / 1225.3),
                    0.002);
        VERIFY_NEAR(trial["probe.voidFraction"], (1225.3 - density) / (1225.3 - 27.78), 0.002);
    }

    static void aPipeTakesInWhatItsSleeveGives()
    {
        Scene scene = emptyLab({{"airCell", 0.03}});
        addItem(scene, "line", "pipe", {{"points", Points{{0.1, 0.1}, {0.5, 0.1}}}, {"endCapped", true}});
        addItem(scene, "sleeve", "heating-sleeve",
                {{"pipe", word("line")}, {"from", 0.0}, {"to", 1.0}, {"power", 2.0}, {"mass", 1e-4}});
        addAt(scene, "flux", "heat-flow-meter", {0.3, 0.1}, {{"pipe", word("line")}});
        VERIFY_NEAR(Trial(scene).at(200.0)["flux.power"], 2.0, 0.04);
    }

    static void theStillsDiagramsFollowItsPot()
    {
        Scene scene = shipped("still", {"world.particleSize=0.008", "wash.temperature=85"});
        addAt(scene, "curves", "boiling-diagram", {0.4, 0.2});
        addAt(scene, "ethanol", "mass-diagram", {0.4, 0.2}, {{"fluid", word("ethanol")}});
        addAt(scene, "flows", "energy-diagram", {0.4, 0.2});
        Trial trial(scene);
        const double atFirst = trial["ethanol.inLiquid"];
        VERIFY_NEAR(atFirst, 2.0 * 0.162, 0.003); // 20 % vol are 16.2 % by mass (OIML R 22).
        trial.at(300.0);
        VERIFY_NEAR(trial["curves.boilingPoint"], trial["pot.temperature"], 0.3);
        VERIFY_NEAR(trial["curves.vapourAbv"], thermo::spiritAtPressure(trial["pot.abv"], standardPressure).vapourAbv,
                    0.002);
        VERIFY_NEAR(trial["ethanol.total"], atFirst, 1e-9);
        QVERIFY(trial["ethanol.toRoom"] >= 0.0);
        VERIFY_NEAR(trial["flows.supplied"], trial["burner.energy"], 1e-6);
        QVERIFY(trial["flows.toCoolers"] > 0.0);
    }

    static void aProfileStepsAtTheSurface()
    {
        Scene scene = beaker("glass", 0.1 * 0.2 * depthOf(emptyLab({})) * waterDensity, 20.0);
        QCOMPARE(std::ranges::count(Trial(scene).model().frame().layers, "diagram plots", &Layer::name), 0);
        addItem(scene, "line", "profile-line", {{"from", Vec2{0.2, 0.1}}, {"to", Vec2{0.2, 0.3}}});
        addAt(scene, "profile", "profile-diagram", {0.3, 0.1}, {{"quantity", word("density")}});
        const Frame frame = Trial(scene).model().frame();
        const Plot& plot = layerOf<std::vector<Plot>>(frame, "diagram plots").front();
        for (const Vec2 point : layerOf<std::vector<Figure>>(frame, "diagram lines").front().points) {
            const double along = 0.2 * (point.x - plot.position.x) / plot.size.x;
            const double value = std::lerp(plot.y.least, plot.y.most, (point.y - plot.position.y) / plot.size.y);
            if (std::abs(along - 0.1) > 0.006) {
                VERIFY_NEAR(value, along < 0.1 ? waterDensity : airDensity, 0.3);
            }
        }
    }

    static void aSavedRunGoesOnAlike()
    {
        Scene scene = beaker("glass", 0.5, 60.0);
        addRod(scene, 200.0);
        addBalance(scene, "balance", "now");
        addAt(scene, "watch", "stopwatch", {0.5, 0.2});
        addAt(scene, "flux", "heat-flow-meter", {0.31, 0.12});
        addAt(scene, "flows", "energy-diagram", {0.3, 0.1});
        addAt(scene, "masses", "mass-diagram", {0.3, 0.1});
        const auto after = [&](Model& model, int steps) {
            for (int step = 0; step < steps; ++step) {
                model.step();
            }
            std::vector<double> values(channelsOf(scene).size());
            model.read(values);
            std::erase_if(values, [](double value) { return std::isnan(value); });
            return values;
        };
        const auto unbroken = modelKind("lab").create(scene);
        const auto restored = modelKind("lab").create(scene);
        const std::vector<double> saved = after(*unbroken, 40);
        State state;
        unbroken->archive(Archive::saving(state));
        Archive::Cursors cursors;
        restored->archive(Archive::restoring(state, cursors));
        QVERIFY(after(*restored, 0) == saved);
        QVERIFY(after(*restored, 20) == after(*unbroken, 20));
    }
};

QTEST_GUILESS_MAIN(TestInstruments)
#include "test_instruments.moc"
