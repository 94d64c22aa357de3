#include "editor/elab/elab.h"
#include "editor/experiment.h"
#include "tests/editor/fake_model.h"
#include "tests/editor/refusal.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace enthalpia;
using namespace enthalpia::editor;
using namespace enthalpia::test;

// Declared first, because moc cannot read the raw strings below.
class TestDamagedFiles : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase();
    static void theSpellingMakesNoDifference();
    static void namesThePlaceAndTheCause();
    static void refusesOtherThings();
    static void seesEveryCut();
    static void neverRestoresADamagedRun();
    static void refusesACountThatDoesNotFitItsType();
    static void refusesFilesItCannotUse();
};

namespace {

QByteArray sample()
{
    return R"({
  "format": "enthalpia",
  "version": 1,
  "model": "fake",
  "title": {"de": "Kühler \"1\"", "en": "Cooler: {1}"},
  "description": {},
  "items": [
    {"id": "world", "kind": "world", "step": "auto"},
    {"id": "tank", "kind": "tank", "points": [[0, 0.1], [1, 0]], "temperature": 20.5, "material": "glass", "lid": true},
    {"id": "switch", "kind": "switch", "label": {"en": "On"}, "parent": "tank", "sensor": "tank", "targets": []},
    {"id": "plot", "kind": "chart", "channels": ["tank.odd"]}
  ]
}
)";
}

Document load(const QByteArray& bytes)
{
    return fromElab(bytes, fakeModels());
}

QString verdictOn(const QByteArray& bytes)
{
    return refusal([&] { load(bytes); });
}

QByteArray savedRun()
{
    Experiment run(load(sample()), 10.0, fakeModels());
    run.runUntil(50.0);
    return toElab(run.snapshot());
}

} // namespace

void TestDamagedFiles::initTestCase()
{
    QLocale::setDefault(QLocale::c());
}

void TestDamagedFiles::theSpellingMakesNoDifference()
{
    for (const QByteArray& original : {toElab(load(sample())), savedRun()}) {
        const QByteArray sortedKeys = QJsonDocument::fromJson(original).toJson();
        for (const QByteArray& variant :
             {original, "\xEF\xBB\xBF" + original, QByteArray(original).replace("\n", "\r\n"), sortedKeys,
              QByteArray(original).replace("ü", "\\u00fc").replace("20.5", "2.05E1")}) {
            QCOMPARE(toElab(load(variant)), original);
        }
    }
}

void TestDamagedFiles::namesThePlaceAndTheCause()
{
    const std::vector<std::array<const char*, 3>> rows{
        {R"("version": 1,)", R"("version": 1)", "Line 4, column 3: This is not valid JSON"},
        {"Kühler", "K\xFChler", "Line 5, column 21: This is not valid JSON in UTF-8"},
        {"20.5", "20,5", "Line 9, column 84"},
        {"20.5", "1e999", "Line 9"},
        {R"("en": "Cooler)", R"("d\u0065": "Cooler)", R"(Line 5, column 35: The key "de" is given twice.)"},
        {R"("enthalpia")", R"("other")", "not an Enthalpia file"},
        {R"("version": 1)", R"("version": 2, "future": 1)", "version: The file has format version 2"},
        {R"("version": 1)", R"("version": "1")", "version: This must be a whole number"},
        {R"("fake")", R"("tunnel")", R"(model: There is no model "tunnel". The models are: fake.)"},
        {R"("description")", R"("descripton")", R"(The key "descripton" is unknown)"},
        {R"("description": {})", R"("description": 5)", "description: This must be a text"},
        {R"("id": "plot", )", "", "items: Item number 4 needs an \"id\""},
        {R"("id": "plot")", R"("id": "tank")", "tank.id: Two items have this id."},
        {R"("id": "plot")", R"("id": "my,plot")", "my,plot.id: An id starts with a letter"},
        {R"("id": "world")", R"("id": "earth")", R"(earth.id: A scene has one item of the kind "world")"},
        {R"("chart")", R"("graph")", R"(plot.kind: There is no kind "graph". The kinds are: chart, note)"},
        {R"("lid")", R"("cover")", R"(tank: The kind "tank" has no property "cover")"},
        {"20.5", R"("20.5")", "tank.temperature: This must be a number."},
        {"20.5", R"("auto")", "tank.temperature: This must be a number."},
        {"20.5", "null", "tank.temperature: This must be a number."},
        {"20.5", "151", "tank.temperature: 151 °C is outside the range from -50 to 150 °C."},
        {"true", "1", "tank.lid: This must be true or false."},
        {"glass", "wood", R"(tank.material: "wood" is not one of: steel, glass.)"},
        {"[0, 0.1]", "[0, 0,1]", "tank.points: This must be a list of points"},
        {"[0, 0.1], ", "", "tank.points: A line needs 2 to"},
        {"[0, 0.1]", "[0, 1e30]", "tank.points: The point (0 | 1e+30) must lie within"},
        {R"("sensor": "tank", )", "", "switch.sensor: This property is missing."},
        {R"("sensor": "tank")", R"("sensor": "pot")", R"(switch.sensor: There is no item "pot")"},
        {R"("sensor": "tank")", R"("sensor": "plot")", R"(switch.sensor: "plot" is of the kind "chart")"},
        {"[]", R"(["tank", "tank"])", R"(switch.targets: "tank" is listed twice.)"},
        {R"("parent": "tank")", R"("parent": "switch")", "switch.parent: An item cannot be a part of itself."},
        {R"("parent": "tank")", R"("parent": "box")", R"(switch.parent: There is no item "box")"},
        {"tank.odd", "tank.even", R"(plot.channels: "tank" has no reading "even")"},
    };
    for (const auto& [from, to, message] : rows) {
        VERIFY_CONTAINS(verdictOn(sample().replace(from, to)), message);
    }
}

void TestDamagedFiles::refusesOtherThings()
{
    VERIFY_CONTAINS(verdictOn(""), "empty");
    VERIFY_CONTAINS(verdictOn("\xEF\xBB\xBF\r\n"), "empty");
    VERIFY_CONTAINS(verdictOn("[1, 2]"), "not an Enthalpia file");
    VERIFY_CONTAINS(verdictOn("time,value\n0,1\n"), "Line 1, column 1");
    VERIFY_CONTAINS(verdictOn(QByteArray(100000, '[')), "Line 1");
    const QByteArray notes = QByteArray(R"({"id": "n", "kind": "note"},)").repeated(limits::items);
    VERIFY_CONTAINS(verdictOn(sample().replace(R"("items": [)", R"("items": [)" + notes)), "10000 items at most");
}

void TestDamagedFiles::seesEveryCut()
{
    const QByteArray whole = sample().trimmed();
    for (qsizetype length = 1; length < whole.size(); ++length) {
        QVERIFY2(verdictOn(whole.left(length)).contains("cut off"), whole.left(length).right(30));
    }
}

void TestDamagedFiles::neverRestoresADamagedRun()
{
    const QByteArray saved = savedRun();
    VERIFY_CONTAINS(verdictOn(QByteArray(saved).replace("20.5", "21")), "run: The items were edited");
    VERIFY_CONTAINS(verdictOn(QByteArray(saved).replace(R"("time": 50)", R"("time": 40)")), "run is damaged");
    QCOMPARE(verdictOn(QByteArray(saved).replace("Cooler", "Condenser")), "(accepted)");

    QRandomGenerator random(1);
    for (qsizetype i = saved.indexOf("\"items\""); i < saved.size(); ++i) {
        QByteArray damaged = saved;
        damaged[i] = static_cast<char>(damaged[i] ^ (1 << random.bounded(8)));
        QVERIFY2(verdictOn(damaged) != "(accepted)" || toElab(load(damaged)) == saved, damaged.mid(i - 9, 20));
    }
}

void TestDamagedFiles::refusesACountThatDoesNotFitItsType()
{
    const auto restore = [](double steps) {
        const State state{{"time", {1.0}}, {"temperature", {300.0}}, {"steps", {steps}}};
        Archive::Cursors cursors;
        return refusal([&] { FakeModel(fakeScene()).archive(Archive::restoring(state, cursors)); });
    };
    QCOMPARE(restore(2147483647.0), "(accepted)");
    for (const double steps : {2147483648.0, -1e300, std::nan("")}) {
        VERIFY_CONTAINS(restore(steps), "its field \"steps\"");
    }
}

void TestDamagedFiles::refusesFilesItCannotUse()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("Kühler.elab");
    VERIFY_CONTAINS(refusal([&] { readFile(path, 100); }), "Kühler.elab: The file cannot be read");
    VERIFY_CONTAINS(refusal([&] { readFile(folder.path(), 100000); }), "cannot be read");
    VERIFY_CONTAINS(refusal([&] { checkWritable(folder.path()); }), "cannot be written");
    VERIFY_CONTAINS(refusal([&] { writeFile(folder.filePath("no/such"), "x"); }), "cannot be written");

    writeFile(path, "12345");
    checkWritable(path);
    QCOMPARE(readFile(path, 5), "12345");
    VERIFY_CONTAINS(refusal([&] { readFile(path, 4); }), "larger than the limit");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"Kühler.elab"});
}

QTEST_APPLESS_MAIN(TestDamagedFiles)
#include "test_damaged_files.moc"
