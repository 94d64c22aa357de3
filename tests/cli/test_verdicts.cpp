#include "app/cli/commands.h"
#include "tests/validation/validation.h"

#include <QTest>

#include <cmath>

using namespace enthalpia;
using validation::Registration;
using validation::Report;

namespace {

void breakOff(Report& report)
{
    report.atMost("before", 0.0, 1.0);
    throw InputError({"Test", "broken"}, {});
}

const Registration inRange({"good-near", "", [](Report& report) { report.near("x", 1.05, 1.0, 0.1); }});
const Registration slow({"good-slow", "", [](Report& report) { report.atMost("x", 2.0, 1.0); }, false});
const Registration outOfRange({"miss", "", [](Report& report) { report.atLeast("x", 0.9, 1.0); }});
const Registration notANumber({"nan", "", [](Report& report) { report.atMost("x", std::nan(""), 1.0); }});
const Registration throws({"throws", "", breakOff});
const Registration silent({"silent", "", [](Report& /*report*/) {}});

int validate(const QString& arguments)
{
    return cli::execute(("validate " + arguments).split(' ')).value_or(-1);
}

} // namespace

/// `validate` with cases that fail on purpose, in place of the real ones.
class TestVerdicts : public QObject {
    Q_OBJECT

private slots:
    static void anyFaultFailsTheWhole()
    {
        QCOMPARE(validate("good-near"), 0);
        for (const QString faulty : {"miss", "nan", "throws", "silent"}) {
            QCOMPARE(validate("good-near " + faulty), 1);
        }
    }

    static void quickLeavesOutLongCasesUnlessNamed()
    {
        QCOMPARE(validate("--quick good"), 0);
        QCOMPARE(validate("good"), 1);
        QCOMPARE(validate("--quick good-slow"), 1);
    }
};

QTEST_GUILESS_MAIN(TestVerdicts)
#include "test_verdicts.moc"
