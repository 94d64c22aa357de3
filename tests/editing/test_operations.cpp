#include "editor/editing/shapes.h"
#include "editor/editing/workbench.h"
#include "editor/files.h"
#include "tests/editing/building.h"
#include "tests/editing/own_home.h"
#include "tests/editor/refusal.h"

#include <QDirIterator>
#include <QTest>

using namespace enthalpia;
using namespace enthalpia::editor;
using namespace enthalpia::test;
using namespace std::string_literals;

namespace {

/// "pipe" runs from (0 | 1) to (2 | 1), "pipe2" goes on upwards from its end, and "pipe3" branches off at its middle.
Scene plumbed()
{
    Scene scene = started("room");
    add(scene, "pipe", {{"points", Points{{0.0, 1.0}, {2.0, 1.0}}}});
    add(scene, "pipe", {{"points", Points{{2.0, 1.0}, {2.0, 2.0}}}});
    add(scene, "pipe", {{"points", Points{{1.0, 1.0}, {1.0, 2.0}}}});
    add(scene, "compressor", {{"pipe", "pipe"s}, {"at", 0.25}});
    add(scene, "thermometer", {{"pipe", "pipe"s}, {"position", Vec2{1.5, 1.0}}});
    add(scene, "thermostat", {{"position", Vec2{3.0, 2.0}}, {"switches", Ids{"compressor"}}});
    add(scene, "chart", {{"channels", Ids{"compressor.power"}}});
    return scene;
}

Vec2 placeOf(const Scene& scene, std::string_view id)
{
    return Layout(scene).outlineOf(scene.item(id)).front();
}

std::vector<Offer> ownApparatus()
{
    std::vector<Offer> offers = offersOf(labKind());
    std::erase_if(offers, [](const Offer& offer) { return offer.sort != Offer::Sort::OwnApparatus; });
    return offers;
}

} // namespace

class TestOperations : public QObject {
    Q_OBJECT

private slots:
    static void idsStayShortAndValid()
    {
        Scene scene = plumbed();
        QCOMPARE(add(scene, "pipe", scene.item("pipe").values, "pipe2"), "pipe4");
        const std::string longest = QString(32, u'ä').toStdString();
        add(scene, "chart", {}, longest);
        QCOMPARE(add(scene, "chart", {}, longest), QString(29, u'ä').toStdString() + "2");

        renameItem(scene, "compressor", "Verdichter");
        QVERIFY(scene.item("thermostat").words("switches") == Ids{"Verdichter"});
        QVERIFY(scene.item("chart").words("channels") == Ids{"Verdichter.power"});
        const Scene before = scene;
        VERIFY_CONTAINS(refusal([&] { renameItem(scene, "pipe", "pipe2"); }), "Two items");
        VERIFY_CONTAINS(refusal([&] { renameItem(scene, "pipe", "a.b"); }), "An id starts");
        VERIFY_CONTAINS(refusal([&] { transformItems(scene, {"pipe"}, {.shift = {1e4, 0.0}}); }), "must lie within");
        VERIFY_CONTAINS(refusal([&] { setWire(scene, "thermostat", "pipe", true); }), "cannot switch");
        QVERIFY(scene == before);
    }

    static void boxTurnsByItsCentre()
    {
        Scene scene = started("room");
        add(scene, "block", {{"position", Vec2{1.0, 1.0}}, {"width", 0.4}, {"height", 0.2}});
        transformItems(scene, {"block"}, {.pivot = {1.0, 1.0}, .angle = 0.5 * std::numbers::pi});
        QVERIFY(placeOf(scene, "block") == (Vec2{0.8, 1.0}));
        QCOMPARE(scene.item("block").number("height"), 0.4);
        transformItems(scene, {"block"}, {.pivot = {0.9, 1.2}, .scale = {0.0, -1e3}});
        QCOMPARE(scene.item("block").number("width"), scene.item("block").property("width").least);
        QCOMPARE(scene.item("block").number("height"), scene.item("block").property("height").most);
    }

    static void vesselTakesItsContentsAlong()
    {
        Scene scene = started("bench");
        place(scene, "beaker", {0.2, 0.0});
        add(scene, "fill", {{"position", Vec2{0.2, 0.05}}});
        add(scene, "thermometer", {{"position", Vec2{0.3, 0.05}}});
        add(scene, "immersion-heater", {{"from", Vec2{0.18, 0.02}}, {"to", Vec2{0.18, 0.15}}});
        add(scene, "note", {{"position", Vec2{0.1, 0.2}}, {"target", Vec2{0.22, 0.1}}});
        transformItems(scene, {"beaker"}, {.shift = {0.0, 0.1}});
        QVERIFY(placeOf(scene, "fill") == (Vec2{0.2, 0.15}));
        QVERIFY(placeOf(scene, "immersion-heater") == (Vec2{0.18, 0.12}));
        QVERIFY(placeOf(scene, "thermometer") == (Vec2{0.3, 0.05}));
        QVERIFY(placeOf(scene, "note") == (Vec2{0.1, 0.3}));
        transformItems(scene, {"note"}, {.shift = {0.0, -0.1}});
        QVERIFY(scene.item("note").point("target") == (Vec2{0.22, 0.2}));
    }

    static void jointsHold()
    {
        Scene scene = plumbed();
        transformItems(scene, {"pipe"}, {.shift = {0.5, -0.5}});
        QVERIFY(pointsOf(scene, "pipe2") == (Points{{2.5, 0.5}, {2.0, 2.0}}));
        QVERIFY(pointsOf(scene, "pipe3") == (Points{{1.5, 0.5}, {1.0, 2.0}}));
        QVERIFY(placeOf(scene, "compressor") == (Vec2{1.0, 0.5}));
        QVERIFY(placeOf(scene, "thermometer") == (Vec2{2.0, 0.5}));

        scene = plumbed();
        transformItems(scene, {"pipe3", "compressor"}, {.shift = {0.25, 0.5}});
        QVERIFY(pointsOf(scene, "pipe3") == (Points{{1.25, 1.0}, {1.25, 2.5}}));
        QVERIFY(placeOf(scene, "compressor") == (Vec2{0.75, 1.0}));

        scene = plumbed();
        reshapeItem(scene, "pipe", {{0.0, 1.0}, {1.75, 1.0}, {1.75, 0.75}});
        QVERIFY(pointsOf(scene, "pipe2").front() == (Vec2{1.75, 0.75}));
        QVERIFY(pointsOf(scene, "pipe3").front() == (Vec2{1.0, 1.0}));
        QVERIFY(placeOf(scene, "compressor") == (Vec2{0.5, 1.0}));
    }

    static void aMoveByNothingIsNoEdit()
    {
        Scene scene = plumbed();
        transformItems(scene, {"pipe2", "compressor", "thermometer", "thermostat"}, {});
        QVERIFY(scene == plumbed());
    }

    static void locksAreRespected()
    {
        Scene scene = plumbed();
        lockItems(scene, {groupItems(scene, {"compressor", "pipe2"})}, true);
        const Scene before = scene;
        transformItems(scene, {"group", "pipe2"}, {.shift = {1.0, 0.0}});
        editor::setProperty(scene, {"pipe2"}, "bore", 0.02);
        deleteItems(scene, {"group", "pipe"});
        QVERIFY(ungroupItems(scene, {"group"}).empty());
        QVERIFY(scene == before);
    }

    static void groupsNestAndGoWithTheirLastPart()
    {
        Scene scene = plumbed();
        const std::string inner = groupItems(scene, {"pipe2", "pipe3", "world"});
        const std::string outer = groupItems(scene, {inner, "pipe2", "thermostat"});
        QCOMPARE(scene.item("pipe2").parent, inner);
        QCOMPARE(Layout(scene).outermostGroupOf(scene.item("pipe2")).id, outer);
        Scene freed = scene;
        QCOMPARE(ungroupItems(freed, {inner, outer}).size(), 3);
        QVERIFY(freed == plumbed());
        deleteItems(scene, {"pipe2", "pipe3", "thermostat"});
        QVERIFY(scene.itemsOf("group").empty());
    }

    static void wiresSurviveCopyDeleteAndUndo()
    {
        Workbench bench;
        bench.reset(plumbed());
        const auto paste = [&](const Ids& ids) {
            const QByteArray copy = copyItems(bench.scene(), ids);
            bench.edit({}, [&](Scene& scene) { pasteItems(scene, labKind(), copy, {0.1, 0.3}); });
        };
        const auto wires = [&](const char* id) { return bench.scene().item(id).words("switches"); };
        paste({"pipe", "thermostat"});
        QVERIFY(wires("thermostat2") == Ids{"compressor2"});
        QCOMPARE(bench.scene().item("compressor2").word("pipe"), "pipe4");
        paste({"thermostat"});
        QVERIFY(wires("thermostat3") == Ids{"compressor"});

        bench.edit({}, [](Scene& scene) { deleteItems(scene, {"pipe"}); });
        QVERIFY(wires("thermostat").empty() && wires("thermostat2") == Ids{"compressor2"});
        bench.history().undo();
        QVERIFY(wires("thermostat") == Ids{"compressor"} && wires("thermostat3") == Ids{"compressor"});
    }

    static void pastingSaysWhatItLacks()
    {
        Scene scene = plumbed();
        const QByteArray device = copyItems(scene, {"compressor"});
        pasteItems(scene, labKind(), device, {});
        QCOMPARE(scene.item("compressor2").word("pipe"), "pipe");
        QCOMPARE(scene.item("compressor2").number("at"), 0.3);

        Scene other = started("bench");
        const auto refusalOf = [&](const QByteArray& copy) {
            return refusal([&] { pasteItems(other, labKind(), copy, {}); });
        };
        VERIFY_CONTAINS(refusalOf(device), "Copy them together");
        VERIFY_CONTAINS(refusalOf(QByteArray(device).replace("\"lab\"", "\"gas\"")), "of the model \"gas\"");
        VERIFY_CONTAINS(refusalOf("a shopping list"), "not valid JSON");
        VERIFY_CONTAINS(refusalOf(R"({"format": "enthalpia", "version": 1, "model": "lab",
                                      "items": [{"id": "w", "kind": "wall"}]})"),
                        "missing");
        QVERIFY(other == started("bench"));
        pasteItems(other, labKind(), copyItems(scene, {"thermostat", "chart", "thermometer"}), {});
        QVERIFY(other.item("thermostat").words("switches").empty() && other.item("thermometer").word("pipe").empty());
    }

    static void offersHaveKeysOfTheirOwn()
    {
        for (const ModelKind& model : modelKinds()) {
            const std::vector<Offer> offers = offersOf(model);
            for (const Offer& offer : offers) {
                QVERIFY2(std::ranges::count(offers, offer.key, &Offer::key) == 1, qPrintable(offer.key));
                QVERIFY2(!offer.label.isEmpty() && !offer.help.isEmpty(), qPrintable(offer.key));
            }
        }
    }

    void ownApparatusIsKept()
    {
        const QString name = "../Größe 9b/Kühlschrank " + QString(300, u'ü');
        saveOwnApparatus(plumbed(), {"pipe", "pipe2", "thermostat"}, name);
        VERIFY_CONTAINS(refusal([&] { saveOwnApparatus(plumbed(), {"pipe"}, name); }), "no other has");
        VERIFY_CONTAINS(refusal([&] { saveOwnApparatus(plumbed(), {"compressor"}, "alone"); }), "together");
        QCOMPARE(ownApparatus().size(), 1);
        QCOMPARE(ownApparatus().front().label, name);

        Scene scene = plumbed();
        const std::string group = placeApparatus(scene, labKind(), ownApparatus().front(), {2.0, 0.0});
        QCOMPARE(Layout(scene).childrenOf(scene.item(group)).size(), 5);
        QVERIFY(pointsOf(scene, "pipe4").front() == (Vec2{0.5, 0.0}));
        QVERIFY(scene.item("thermostat2").words("switches") == Ids{"compressor2"});

        writeFile(QDirIterator(m_home.path({}), {"*.elab"}, QDir::Files, QDirIterator::Subdirectories).next(), "{");
        VERIFY_CONTAINS(refusal([&] { placeApparatus(scene, labKind(), ownApparatus().front(), {}); }), "cut off");
        removeOwnApparatus(labKind(), ownApparatus().front());
        QVERIFY(ownApparatus().empty());
    }

private:
    OwnHome m_home;
};

QTEST_GUILESS_MAIN(TestOperations)
#include "test_operations.moc"
