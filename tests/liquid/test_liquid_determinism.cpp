#include "simcore/numerics/threads.h"
#include "tests/liquid/basin.h"

#include <QTest>
#include <hwy/targets.h>

using namespace enthalpia;
using namespace enthalpia::lab;

namespace {

std::vector<Segment> obstacles()
{
    return polyline({{0.2, 0.0}, {0.3, 0.07}, {0.3, 0.1}, {0.35, 0.1}});
}

void pour(Basin& basin)
{
    basin.fill({0.0, 0.0}, {0.15, 0.2});
    basin.fill({0.0, 0.2}, {0.135, 0.235}, 800.0F);
}

void archive(Basin& basin, const Archive& archive)
{
    archive.field("particles", basin.particles);
    basin.solver->archive(archive.within("solver"));
}

State stateOf(Basin& basin)
{
    State state;
    archive(basin, Archive::saving(state));
    return state;
}

} // namespace

class TestLiquidDeterminism : public QObject {
    Q_OBJECT

private slots:
    static void cleanup()
    {
        hwy::SetSupportedTargetsForTest(0);
        setThreadCount(0);
    }

    static void everyInstructionSetGivesTheSameNumbers()
    {
        std::vector<State> states;
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Basin basin({0.5, 0.3}, 0.005, obstacles());
            pour(basin);
            basin.run(2.0);
            states.push_back(stateOf(basin));
            QVERIFY2(states.back() == states.front(), hwy::TargetName(target));
        }
        QCOMPARE_GT(states.size(), 1U);
    }

    static void theThreadCountChangesNothing()
    {
        std::vector<State> states;
        for (const int threads : {1, 2}) {
            setThreadCount(threads);
            QCOMPARE(threadCount(), threads);
            // Enough for several blocks of particles and of strips.
            Basin basin({4.8, 3.0}, 0.005, obstacles());
            basin.fill({0.4, 0.0}, {2.4, 2.0});
            basin.run(0.25);
            states.push_back(stateOf(basin));
        }
        QVERIFY(states.front() == states.back());
    }

    static void aRestoredRunContinuesExactly()
    {
        Basin unbroken({0.5, 0.3}, 0.005, obstacles());
        pour(unbroken);
        unbroken.run(0.55);
        const State saved = stateOf(unbroken);
        unbroken.run(2.0);
        const State expected = stateOf(unbroken);

        Basin fresh({0.5, 0.3}, 0.005, obstacles());
        for (Basin* basin : {&fresh, &unbroken}) {
            Archive::Cursors cursors;
            archive(*basin, Archive::restoring(saved, cursors));
            basin->run(2.0);
            QVERIFY(stateOf(*basin) == expected);
        }
    }

    static void removingAParticleMovesTheLastIntoItsPlace()
    {
        Particles particles;
        particles.add({1.0, 2.0}, {3.0, 4.0}, 0.5F, 900.0F, 7);
        particles.add({5.0, 6.0}, {7.0, 8.0}, 1.5F, 800.0F, 9);
        particles.remove(0);
        particles.forEachArray([](const char*, const auto& values) { QCOMPARE(values.size(), 1U); });
        QCOMPARE(particles.tag[0], 9);
        QCOMPARE(particles.v[0], 8.0F);
    }
};

QTEST_APPLESS_MAIN(TestLiquidDeterminism)
#include "test_liquid_determinism.moc"
