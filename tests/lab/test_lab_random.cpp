#include "tests/lab/lab_testing.h"

#include <random>

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

/// Draws pots, pipes and devices on a bench with no thought for what they will do.
class Doodler {
public:
    explicit Doodler(unsigned seed) : m_random(seed)
    {
        m_scene = emptyLab({{"particleSize", 0.01}, {"airCell", 0.05}, {"timeLapse", chance(0.5) ? 60.0 : 240.0}});
        for (int i = 0; i < 2; ++i) {
            addPot();
            addPipe();
        }
        add("block", {{"position", place()}, {"width", 0.04}, {"height", 0.03}, {"temperature", between(0.0, 200.0)}});
        add("wall", {{"points", Points{place(), place(), place()}}});
        if (seed % 2 == 0) {
            addDevices();
        }
    }

    const Scene& scene() const { return m_scene; }

private:
    double between(double least, double most)
    {
        return std::lerp(least, most, static_cast<double>(m_random()) / std::mt19937::max());
    }
    bool chance(double share) { return between(0.0, 1.0) < share; }

    // Whole centimetres, so that lines often meet each other and the grid exactly.
    Vec2 place() { return {std::round(between(0.0, 45.0)) / 100.0, std::round(between(0.0, 25.0)) / 100.0}; }

    std::string add(const char* kind, Values values)
    {
        std::string id = "item" + std::to_string(m_scene.items.size());
        addItem(m_scene, id, kind, std::move(values));
        return id;
    }

    void addPot()
    {
        const Vec2 corner = place();
        Points outline{corner + Vec2{0.0, 0.14}, corner, corner + Vec2{0.14, 0.0}, corner + Vec2{0.14, 0.14}};
        if (chance(0.6)) {
            outline.push_back(outline.front());
        }
        add("vessel",
            {{"points", outline}, {"material", word(chance(0.5) ? "copper" : "glass")}, {"airtight", chance(0.6)}});
        add("fill", {{"position", corner + Vec2{0.07, 0.1}},
                     {"mass", between(0.02, 0.8)},
                     {"fluid", word("ethanol-water")},
                     {"abv", between(0.0, 100.0)},
                     {"temperature", between(5.0, 95.0)}});
        add(chance(0.5) ? "hotplate" : "immersion-heater", {{"from", corner + Vec2{0.01, 0.005}},
                                                            {"to", corner + Vec2{0.13, 0.005}},
                                                            {"power", between(0.0, 1500.0)}});
        m_insides.push_back(corner + Vec2{0.07, between(0.01, 0.13)});
    }

    void addPipe()
    {
        const Vec2 end = chance(0.5) ? m_insides.front() + Vec2{0.02, 0.0} : place();
        const std::string pipe = add("pipe", {{"points", Points{m_insides.back(), place(), place(), end}},
                                              {"bore", between(0.004, 0.02)},
                                              {"endCapped", chance(0.2)}});
        for (const char* kind : {"jacket", "valve", "compressor", "charge"}) {
            if (chance(0.25)) {
                add(kind, {{"pipe", pipe}});
            }
        }
    }

    void addDevices()
    {
        const std::string pipe = m_scene.itemsOf("pipe").front()->id;
        for (const char* kind : {"pump", "check-valve"}) {
            if (chance(0.6)) {
                add(kind, {{"pipe", pipe}, {"at", between(0.0, 1.0)}, {"reversed", chance(0.3)}});
            }
        }
        for (const char* kind : {"packed-column", "heating-sleeve", "cooling-sleeve"}) {
            if (chance(0.4)) {
                add(kind, {{"pipe", pipe}, {"from", between(0.0, 0.4)}, {"to", between(0.5, 1.0)}});
            }
        }
        add("relief-valve", {{"position", m_insides.front() + Vec2{0.07, 0.0}},
                             {"pipe", chance(0.5) ? pipe : std::string()},
                             {"openingPressure", between(0.0, 30.0)}});
        add(chance(0.5) ? "tap" : "drain", {{"position", m_insides.back()}});
        add("liquid-pump", {{"from", m_insides.front()}, {"to", place()}, {"flowRate", between(0.0, 0.005)}});
    }

    std::mt19937 m_random;
    Scene m_scene;
    Points m_insides;
};

} // namespace

class TestLabRandom : public QObject {
    Q_OBJECT

private slots:
    /// ENTHALPIA_SCENES sets how many are drawn.
    static void theLedgerClosesInAnyDrawing()
    {
        const int scenes = std::max(20, qEnvironmentVariableIntValue("ENTHALPIA_SCENES"));
        int refused = 0;
        for (int seed = 1; seed <= scenes; ++seed) {
            try {
                Trial doodle(Doodler(seed).scene());
                for (int step = 0; step < 300; ++step) {
                    doodle.recorder().step();
                }
                QVERIFY2(doodle.ledgerError() < 1e-9,
                         qPrintable(QString("Seed %1: %2").arg(seed).arg(doodle.ledgerError())));
                QVERIFY(!doodle.model().frame().layers.empty());
            } catch (const InputError&) {
                ++refused; // Such as a fill in a corner that has no room for it.
            }
        }
        QCOMPARE_LT(refused, scenes / 2);
    }
};

QTEST_GUILESS_MAIN(TestLabRandom)
#include "test_lab_random.moc"
