#include "simcore/lab/plumbing/pipe_layout.h"

#include <QTest>

using namespace enthalpia;
using namespace enthalpia::lab;

namespace {

Plan pipes(const std::vector<std::vector<Vec2>>& lines)
{
    Plan plan;
    for (const auto& line : lines) {
        plan.pipes.push_back({std::to_string(plan.pipes.size()), Path(line), 0.008});
    }
    return plan;
}

long openEnds(const PipeLayout& layout)
{
    return std::ranges::count(layout.joints, true, &PipeLayout::Joint::open);
}

} // namespace

class TestPipeLayout : public QObject {
    Q_OBJECT

private slots:
    static void pipesEndToEndAreOneChainWhicheverWayTheyWereDrawn()
    {
        const PipeLayout layout = layOutPipes(pipes({{{0, 0}, {1, 0}}, {{1, 1}, {1, 0}}}), 0.25);
        QCOMPARE(layout.chains.size(), 1U);
        QCOMPARE(layout.chains[0].stretches.size(), 8U);
        QCOMPARE(layout.chains[0].stretches[4].from, 1.0);
        QCOMPARE(layout.chains[0].stretches[4].to, 0.75);
        QCOMPARE(openEnds(layout), 2);
    }

    static void crossingPipesDoNotJoin()
    {
        const PipeLayout layout = layOutPipes(pipes({{{0, 1}, {2, 1}}, {{1, 0}, {1, 2}}}), 0.25);
        QCOMPARE(layout.chains.size(), 2U);
        QCOMPARE(openEnds(layout), 4);
    }

    static void anEndOnAPipeIsABranch()
    {
        const PipeLayout layout = layOutPipes(pipes({{{0, 1}, {2, 1}}, {{1, 0}, {1, 1}}}), 0.25);
        QCOMPARE(layout.chains.size(), 3U);
        QCOMPARE(openEnds(layout), 3);
    }

    static void aPipeCanEndOnItself()
    {
        const PipeLayout layout = layOutPipes(pipes({{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 0}}}), 0.25);
        QCOMPARE(layout.chains.size(), 2U);
        QCOMPARE(openEnds(layout), 1);
    }

    static void aRingIsClosedAndItsFittingsCutIt()
    {
        Plan plan = pipes({{{0, 0}, {1, 0}, {1, 1}, {0, 0}}});
        QCOMPARE(layOutPipes(plan, 0.25).chains.size(), 1U);
        plan.fittings = {{"a", "0", 0.1, true}, {"b", "0", 0.6}};
        const PipeLayout layout = layOutPipes(plan, 0.25);
        QCOMPARE(layout.chains.size(), 2U);
        QCOMPARE(openEnds(layout), 0);
        QCOMPARE(layout.seats[0].direction.x, -1.0);
    }
};

QTEST_APPLESS_MAIN(TestPipeLayout)
#include "test_pipe_layout.moc"
