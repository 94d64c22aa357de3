#include "app/charts/history.h"
#include "app/window/pacer.h"
#include "app/window/time_texts.h"

#include <QTest>

#include <cmath>

using namespace enthalpia::app;
using namespace std::chrono_literals;

class TestRunParts : public QObject {
    Q_OBJECT

private slots:
    static void historyKeepsPeaksAndEndsInBoundedMemory()
    {
        History history;
        constexpr int samples = 1'000'000;
        for (int i = 0; i <= samples; ++i) {
            history.append(i, i == 77 ? 50.0 : std::sin(i * 0.01));
        }
        QCOMPARE_LE(history.spanCount(), History::mostSpans);
        const auto pieces = history.pieces(300);
        QCOMPARE(pieces.size(), 1U);
        QCOMPARE_LE(pieces[0].size(), 602);
        QCOMPARE_GE(pieces[0].size(), 300);
        QVERIFY(pieces[0].contains(QPointF(77.0, 50.0)));
        QVERIFY(std::ranges::is_sorted(pieces[0], {}, &QPointF::x));
        QCOMPARE(pieces[0].front().x(), 0.0);
        QCOMPARE(pieces[0].back().x(), samples);
    }

    static void historyLeavesGaps()
    {
        History history;
        QVERIFY(history.pieces(100).empty());
        double time = 0.0;
        for (const float value : {NAN, 1.0F, 2.0F, NAN, NAN, 3.0F}) {
            history.append(time++, value);
        }
        QCOMPARE(history.pieces(100), (std::vector<QList<QPointF>>{{{1.0, 1.0}, {2.0, 2.0}}, {{5.0, 3.0}}}));
    }

    static void pacerSpreadsStepsByTheSpeed()
    {
        const Pacer::Clock::time_point start;
        Pacer pacer;
        pacer.start(start, 10.0, 600.0, 0.5);
        for (int step = 1; step <= 100; ++step) {
            pacer.stepped(pacer.due() + 5ms, 10.0 + 0.01 * step, 600.0 + 0.6 * step);
        }
        QCOMPARE(pacer.due() - start, 2s);
        QVERIFY(!pacer.behind());
        QCOMPARE_LT(std::abs(pacer.labRate() - 30.0), 1.0);
    }

    static void pacerGivesUpLostTime()
    {
        Pacer::Clock::time_point now;
        Pacer pacer;
        pacer.start(now, 0.0, 0.0, 1.0);
        for (int step = 1; step <= 100; ++step) {
            pacer.stepped(now += 40ms, 0.01 * step, 0.6 * step);
        }
        QVERIFY(pacer.behind());
        QCOMPARE(pacer.labRate(), 15.0);
        QCOMPARE(now - pacer.due(), 100ms);
    }

    static void writesTimes()
    {
        QLocale::setDefault(QLocale::German);
        QCOMPARE(rateText(60.0), "1\u00A0s = 1\u00A0min");
        QCOMPARE(rateText(0.05), "1\u00A0s = 0,05\u00A0s");
        QCOMPARE(rateText(5400.0), "1\u00A0s = 1,5\u00A0h");
        QCOMPARE(clockText(3929.9999999, false), "1:05:30");
        QCOMPARE(rateText(3e-4), "1\u00A0s = 300\u00A0µs");
        QCOMPARE(rateText(1.5e-3), "1\u00A0s = 1,5\u00A0ms");
        QCOMPARE(microsecondText(0.012345), "12 345\u00A0µs");
        QCOMPARE(clockText(2.25, true), "0:00:02,25");
    }
};

QTEST_GUILESS_MAIN(TestRunParts)
#include "test_run_parts.moc"
