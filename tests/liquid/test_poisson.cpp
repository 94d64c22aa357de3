#include "simcore/numerics/poisson.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace enthalpia;

namespace {

/// A square of unknowns, held at zero above its top, with a known solution and the right-hand side that belongs to it.
struct Square {
    Square(int cells, float lowerCoupling) : side(cells)
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<float> noise(0.0F, 0.1F);
        forEachCell([&](int i, int column, int row) {
            const float coupling = row < side / 3 ? lowerCoupling : 1.0F;
            matrix.left[i] = column > 0 ? coupling : 0.0F;
            matrix.below[i] = row > 0 ? coupling : 0.0F;
            matrix.anchor[i] = row + 1 == side ? 2.0F : 0.0F;
            solution[i] = std::cos(3.0F * column / side) * (side - row) / side + noise(random);
            strips.requests().add(i);
        });
        strips.activate({});
        forEachCell([&](int i, int, int) {
            const auto flow = [&](float coupling, int step) { return coupling * (solution[i] - solution[i + step]); };
            source[i] = matrix.anchor[i] * solution[i] + flow(matrix.left[i], -1) + flow(matrix.left[i + 1], 1) +
                        flow(matrix.below[i], -layout.stride) + flow(matrix.below[i + layout.stride], layout.stride);
        });
    }

    void forEachCell(const std::function<void(int, int, int)>& visit) const
    {
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                visit(layout.index(column + 3, row + 1), column, row);
            }
        }
    }

    int side;
    StripLayout layout = StripLayout::covering(side + 4, side + 2);
    ActiveStrips strips{layout};
    PoissonMatrix matrix{layout};
    Field solution{layout};
    Field source{layout};
};

} // namespace

class TestPoisson : public QObject {
    Q_OBJECT

private slots:
    static void takesFewIterationsAtAnySize_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<float>("lowerCoupling");
        for (const int side : {1, 5, 37, 128, 400}) {
            QTest::addRow("%d, water", side) << side << 1.0F;
            QTest::addRow("%d, water on mercury", side) << side << 1.0F / 13.5F;
        }
    }

    static void takesFewIterationsAtAnySize()
    {
        QFETCH(int, side);
        QFETCH(float, lowerCoupling);
        const Square square(side, lowerCoupling);
        PoissonSolver solver(square.layout);
        solver.setMatrix(square.matrix, square.strips.list());
        Field x(square.layout);
        QCOMPARE_LE(solver.solve(square.source, x, {.relative = 1e-6}), 15);
        float worst = 0.0F;
        square.forEachCell([&](int i, int, int) { worst = std::max(worst, std::abs(x[i] - square.solution[i])); });
        QCOMPARE_LT(worst, 1e-3F);
    }
};

QTEST_APPLESS_MAIN(TestPoisson)
#include "test_poisson.moc"
