#include "simcore/numerics/barriers.h"
#include "simcore/numerics/region.h"

#include <QTest>

#include <random>

using namespace enthalpia;

namespace {

constexpr Grid grid{24, 20, 0.01};

std::vector<bool> reachableFrom(const Barriers& barriers, int start)
{
    std::vector<bool> reached(grid.count());
    std::vector<int> pending{start};
    while (!pending.empty()) {
        const int cell = pending.back();
        pending.pop_back();
        if (reached[cell]) {
            continue;
        }
        reached[cell] = true;
        for (const int step : {1, grid.columns}) {
            const auto open = [&](int from) {
                return from >= 0 && (step == 1 ? barriers.openToRight(from) : barriers.openAbove(from));
            };
            if (open(cell)) {
                pending.push_back(cell + step);
            }
            if (open(cell - step)) {
                pending.push_back(cell - step);
            }
        }
    }
    return reached;
}

/// Three walls around (0.12, 0.10) whose ends lie on cell centres and faces. One ends in the middle of another.
std::vector<Segment> randomTriangle(std::mt19937& random)
{
    const auto near = [&](int column, int row) {
        return Vec2{column + 0.5 * static_cast<int>(random() % 7), row + 0.5 * static_cast<int>(random() % 7)} *
               grid.cell;
    };
    const Vec2 a = near(2, 2);
    const Vec2 b = near(18, 2);
    const Vec2 c = near(10, 15);
    return {{a, Segment{a, b}.at(1.1)}, {b, c}, {c, a}};
}

} // namespace

class TestBarriers : public QObject {
    Q_OBJECT

private slots:
    static void blocksTheFacesThatAWallCovers()
    {
        const Barriers barriers(grid, {{{0.05, 0.0}, {0.05, 0.03}}});
        QVERIFY(!barriers.openToRight(grid.index(4, 2)));
        QVERIFY(barriers.openToRight(grid.index(4, 3)));
        QVERIFY(barriers.openToRight(grid.index(5, 2)));
        QVERIFY(barriers.openAbove(grid.index(4, 2)));
        QVERIFY(!barriers.openToRight(grid.index(23, 5)));
        QVERIFY(!barriers.openAbove(grid.index(5, 19)));
    }

    static void centresOnAFloorLieAboveIt()
    {
        const Barriers barriers(grid, {{{0.0, 0.055}, {0.24, 0.055}}});
        QVERIFY(!barriers.openAbove(grid.index(7, 4)));
        QVERIFY(barriers.openAbove(grid.index(7, 5)));
        QCOMPARE(barriers.homeCell({0.075, 0.056}), grid.index(7, 5));
        QCOMPARE(barriers.homeCell({0.075, 0.054}), grid.index(7, 4));
    }

    static void closedShapesAreWatertight()
    {
        std::mt19937 random(1);
        for (int shape = 0; shape < 2000; ++shape) {
            const Barriers barriers(grid, randomTriangle(random));
            QVERIFY(!reachableFrom(barriers, grid.cellAt({0.12, 0.10}))[0]);
        }
    }

    static void aRegionHoldsWhatItsOutlineEncloses()
    {
        std::mt19937 random(7);
        const auto onGrid = [&] { return Vec2{0.1 * (random() % 11), 0.1 * (random() % 11)}; };
        for (const int corners : {3, 8, 40, 600}) {
            std::vector<Vec2> points(corners);
            std::ranges::generate(points, onGrid);
            const Path outline(points);
            const Region region(outline);
            for (int i = 0; i < 2000; ++i) {
                const Vec2 point = onGrid() + Vec2{0.0123, 0.037 * (i % 3)};
                QCOMPARE(region.contains(point), outline.encloses(point));
            }
        }
    }

    static void slidesAlongAWall()
    {
        const Barriers barriers(grid, {{{0.0, 0.05}, {0.24, 0.05}}});
        const Barriers::Move move = barriers.sweep({0.1, 0.06}, {0.15, 0.01});
        QVERIFY(move.touched);
        QCOMPARE_LT(length(move.end - Vec2{0.15, 0.05 + Barriers::skin * grid.cell}), 1e-5);
        QVERIFY(!barriers.sweep({0.1, 0.06}, {0.15, 0.07}).touched);
    }

    static void randomWalksStayInside()
    {
        std::mt19937 random(2);
        std::uniform_real_distribution<double> stride(-0.08, 0.08);
        for (int shape = 0; shape < 100; ++shape) {
            const Barriers barriers(grid, randomTriangle(random));
            const std::vector<bool> outside = reachableFrom(barriers, 0);
            Vec2 point{0.12, 0.10};
            for (int step = 0; step < 1000; ++step) {
                const Vec2 end = barriers.sweep(point, point + Vec2{stride(random), stride(random)}).end;
                point = {static_cast<float>(end.x), static_cast<float>(end.y)};
                QVERIFY(barriers.sees(point, {0.12, 0.10}));
                const int home = barriers.homeCell(point);
                QVERIFY(home < 0 || !outside[home]);
            }
        }
    }
};

QTEST_APPLESS_MAIN(TestBarriers)
#include "test_barriers.moc"
