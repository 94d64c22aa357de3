#include "app/render/palette.h"
#include "editor/document.h"
#include "editor/editing/operations.h"
#include "editor/tools/plane.h"
#include "tests/tools/drawing_board.h"

#include <QMimeData>
#include <QPainter>
#include <QSignalSpy>

#include <random>

using namespace enthalpia;
using editor::Ids;
using test::DrawingBoard;
using Line = std::vector<Vec2>;
using Look = editor::Mark::Look;

namespace enthalpia {

char* toString(const Vec2& point)
{
    return qstrdup(qPrintable(QStringLiteral("(%1, %2)").arg(point.x).arg(point.y)));
}

} // namespace enthalpia

class TestTools : public QObject {
    Q_OBJECT

private slots:
    static void polylinesSnapSquareAndClose()
    {
        DrawingBoard board;
        board.take("wall");
        board.hand.clickAlong({{0.102, 0.099}, {0.303, 0.104}, {0.296, 0.251}, {0.4, 0.3}});
        board.hand.key(Qt::Key_Backspace);
        QCOMPARE(board.steps(), 0);
        board.hand.click({0.106, 0.104});
        QCOMPARE(board.points("wall"), (Line{{0.1, 0.1}, {0.3, 0.1}, {0.3, 0.25}, {0.1, 0.1}}));
        QCOMPARE(board.steps(), 1);

        board.hand.click({0.4, 0.1});
        board.hand.doubleClick({0.5, 0.2});
        QCOMPARE(board.points("wall2"), (Line{{0.4, 0.1}, {0.5, 0.2}}));
        QVERIFY(board.bench.scene() == board.bench.committed());
    }

    static void strokesDrawTheirShapes()
    {
        DrawingBoard board;
        board.draw("vessel", Qt::Key_R, {0.2, 0.05}, {0.1, 0.2});
        QCOMPARE(board.points("vessel"), (Line{{0.1, 0.2}, {0.1, 0.05}, {0.2, 0.05}, {0.2, 0.2}}));

        board.take("wall");
        board.hand.key(Qt::Key_A);
        board.hand.clickAlong({{0.104, 0.203}, {0.197, 0.204}, {0.15, 0.25}});
        QCOMPARE(board.points("wall").front(), (Vec2{0.1, 0.2}));
        QCOMPARE(board.points("wall").back(), (Vec2{0.2, 0.2}));
        for (const Vec2 point : board.points("wall")) {
            QVERIFY(std::abs(length(point - Vec2{0.15, 0.2}) - 0.05) < 2e-6 && point.y >= 0.2);
        }

        board.hand.key(Qt::Key_D);
        board.hand.press({0.3, 0.1});
        for (int i = 1; i <= 40; ++i) {
            board.hand.hover({0.3 + 0.005 * i, 0.2 - 0.005 * std::abs(i - 20)});
        }
        board.hand.release({0.5, 0.1});
        QCOMPARE(board.points("wall2").size(), 3U);
    }

    static void pipesJoinBranchAndShowTheirEnds()
    {
        DrawingBoard board;
        board.draw("pipe", Qt::Key_L, {0.05, 0.33}, {0.2, 0.3});
        board.draw("pipe", Qt::Key_C, {0.204, 0.304}, {0.35, 0.1});
        QCOMPARE(board.points("pipe2").front(), (Vec2{0.2, 0.3}));
        QCOMPARE(board.points("pipe2").back(), (Vec2{0.35, 0.1}));
        QVERIFY(Path(board.points("pipe2")).length() > 1.0);
        board.draw("pipe", Qt::Key_L, {0.12, 0.2}, {0.123, 0.312});
        QVERIFY(editor::plane::distanceTo(board.points("pipe"), board.points("pipe3").back()) < 2e-6);
        QCOMPARE(board.marked(Look::Joint).size(), 3U);
        QCOMPARE(board.marked(Look::OpenEnd), (Line{{0.05, 0.33}, {0.12, 0.2}, {0.35, 0.1}}));
    }

    static void selectsAndMovesGroupsButNothingLocked()
    {
        DrawingBoard board;
        board.draw("wall", Qt::Key_L, {0.1, 0.1}, {0.2, 0.15});
        board.draw("wall", Qt::Key_L, {0.1, 0.2}, {0.2, 0.25});
        board.draw("wall", Qt::Key_L, {0.4, 0.1}, {0.5, 0.2});
        board.hand.drag({0.05, 0.05}, {0.45, 0.3});
        QCOMPARE(board.bench.selection(), (Ids{"wall", "wall2"}));
        board.bench.edit("group", [](Scene& scene) {
            editor::groupItems(scene, {"wall", "wall2"});
            editor::lockItems(scene, {"wall3"}, true);
        });
        board.hand.key(Qt::Key_Escape);
        board.hand.drag({0.15, 0.125}, {0.18, 0.175});
        QCOMPARE(board.points("wall2").front(), (Vec2{0.13, 0.25}));
        board.hand.click({0.45, 0.15}, Qt::ShiftModifier);
        QCOMPARE(board.bench.selection(), (Ids{"group", "wall3"}));

        const int before = board.steps();
        for (int i = 0; i < 20; ++i) {
            board.hand.key(Qt::Key_Left);
        }
        QCOMPARE(board.points("wall").front(), (Vec2{0.0, 0.15}));
        QCOMPARE(board.points("wall3").front(), (Vec2{0.4, 0.1}));
        QCOMPARE(board.steps(), before + 1);

        board.hand.doubleClick({0.05, 0.175});
        QCOMPARE(board.bench.selection(), Ids{"wall"});
        board.hand.key(Qt::Key_Escape);
        QCOMPARE(board.bench.selection(), Ids{"group"});
    }

    static void handlesResizeAndTurn()
    {
        DrawingBoard board;
        board.draw("vessel", Qt::Key_R, {0.2, 0.1}, {0.3, 0.2});
        const Vec2 corner = Vec2{0.3, 0.2} + board.hand.pixels(14.0, 14.0);
        board.hand.drag(corner, corner + Vec2{0.1, 0.0});
        QCOMPARE(board.points("vessel").back(), (Vec2{0.4, 0.2}));
        board.hand.drag(board.hand.turnHandleOf({{0.2, 0.1}, {0.4, 0.2}}), {0.1, 0.152});
        QCOMPARE(board.points("vessel"), (Line{{0.25, 0.05}, {0.35, 0.05}, {0.35, 0.25}, {0.25, 0.25}}));
        QCOMPARE(board.steps(), 3);
    }

    static void editsPointsJacketsAndLeaders()
    {
        DrawingBoard board;
        board.draw("pipe", Qt::Key_L, {0.1, 0.1}, {0.3, 0.1});
        board.hand.key(Qt::Key_P);
        board.hand.drag({0.2, 0.1}, {0.2, 0.2});
        board.hand.drag({0.3, 0.1}, {0.5, 0.103});
        QCOMPARE(board.points("pipe"), (Line{{0.1, 0.1}, {0.2, 0.2}, {0.5, 0.1}}));
        board.hand.doubleClick({0.2, 0.2});
        board.hand.click({0.5, 0.1});
        board.hand.key(Qt::Key_Delete);
        QCOMPARE(board.points("pipe"), (Line{{0.1, 0.1}, {0.5, 0.1}}));
        QVERIFY(board.toolbox.hint().contains("cannot"));

        board.take("jacket");
        board.hand.drag({0.2, 0.1}, {0.3, 0.1});
        board.hand.key(Qt::Key_P);
        board.hand.drag({0.3, 0.1}, {0.4, 0.13});
        QVERIFY(std::abs(board.item("jacket").number("from") - 0.25) < 0.005);
        QVERIFY(std::abs(board.item("jacket").number("to") - 0.75) < 0.005);

        board.hand.key(Qt::Key_T);
        board.hand.drag({0.25, 0.15}, {0.3, 0.3});
        board.hand.type("<b>set");
        board.hand.key(Qt::Key_Return);
        QCOMPARE(board.item("note").label, (LocalText{{"en", "<b>set"}}));
        board.hand.doubleClick({0.3, 0.3});
        board.hand.type("x");
        board.hand.key(Qt::Key_Escape);
        QCOMPARE(board.item("note").label.at("en"), "<b>set");
        board.hand.key(Qt::Key_P);
        board.hand.drag({0.25, 0.15}, {0.45, 0.2});
        QVERIFY(length(board.item("note").point("target") - Vec2{0.45, 0.2}) < 0.001);
    }

    static void devicesGoIntoPipesAndInstrumentsShowTheirReading()
    {
        DrawingBoard board;
        board.draw("pipe", Qt::Key_L, {0.1, 0.1}, {0.5, 0.1});
        board.place("compressor", {0.2, 0.105});
        QVERIFY(std::abs(board.item("compressor").number("at") - 0.25) < 0.005);
        board.showModel();
        const Line arrow = board.marked(Look::Arrow);
        QVERIFY(arrow.at(1).x > arrow.at(0).x);
        board.hand.click((arrow[0] + arrow[1]) * 0.5);
        QVERIFY(board.item("compressor").flag("reversed"));

        board.place("valve", {0.3, 0.3});
        QCOMPARE(board.item("valve").word("pipe"), "pipe2");
        board.hand.drag({0.3, 0.3}, {0.4, 0.35});
        QCOMPARE(Path(board.points("pipe2")).pointAt(0.0).y, 0.35);

        const int before = board.steps();
        board.place("thermometer", {0.4, 0.105});
        QCOMPARE(board.steps(), before + 1);
        QCOMPARE(board.item("thermometer").word("pipe"), "pipe");
        QCOMPARE(board.item("readout").words("channels"), Ids{"thermometer.temperature"});
        board.hand.drag({0.4, 0.1}, {0.1, 0.25});
        QCOMPARE(board.item("thermometer").word("pipe"), "");
        QCOMPARE(board.item("readout").point("target"), (Vec2{0.1, 0.25}));
        board.place("thermometer", {0.55, 0.2});
        board.place("alcohol-meter", {0.05, 0.35});
        QCOMPARE(board.item("chart").words("channels").size(), 2U);
        QCOMPARE(board.item("chart2").words("channels"), Ids{"alcohol-meter.abv"});

        board.place("charge", {0.3, 0.2});
        QVERIFY(board.toolbox.hint().contains("no pipe"));
        QVERIFY(board.bench.scene().find("charge") == nullptr);
    }

    static void hotplateLiftsAVesselAndTakesAWire()
    {
        DrawingBoard board;
        board.draw("vessel", Qt::Key_R, {0.2, 0.0}, {0.3, 0.15});
        board.place("fill", {0.25, 0.08});
        board.place("hotplate", {0.24, 0.01});
        const Vec2 foot = board.points("vessel")[1];
        QVERIFY(foot.y > 0.01);
        QVERIFY(length(board.item("hotplate").point("from") - foot) < 0.002);
        QVERIFY(board.item("fill").flag("toLevel"));
        QVERIFY(std::abs(board.item("fill").point("position").y - foot.y - 0.08) < 1e-6);

        board.place("thermostat", {0.5, 0.3});
        board.hand.click({0.25, foot.y});
        QCOMPARE(board.item("thermostat").words("switches"), Ids{"hotplate"});
        board.hand.key(Qt::Key_W);
        board.hand.click((Vec2{0.5, 0.3} + board.item("hotplate").point("to")) * 0.5 - Vec2{0.0, 0.015});
        QVERIFY(board.item("thermostat").words("switches").empty());
        board.hand.drag({0.25, foot.y}, {0.5, 0.3});
        QCOMPARE(board.item("thermostat").words("switches"), Ids{"hotplate"});

        board.hand.key(Qt::Key_E);
        board.hand.drag({0.55, 0.3}, {0.45, 0.3});
        QVERIFY(board.bench.scene().find("thermostat") == nullptr);
        board.hand.key(Qt::Key_M);
        board.hand.drag({0.4, 0.1}, {0.44, 0.13});
        QCOMPARE(board.toolbox.marks({}).back().text, QStringLiteral("5\u00A0cm   36.9°"));
    }

    static void apparatusComesToRest()
    {
        DrawingBoard board;
        board.draw("wall", Qt::Key_L, {0.35, 0.2}, {0.55, 0.2});
        board.place("beaker", {0.45, 0.26});
        QVERIFY(std::abs(editor::boundsAround(board.points("beaker")).low.y - 0.201) < 1e-6);

        QMimeData dragged;
        dragged.setData(editor::offerMimeType, "round-flask");
        const QPoint spot = board.hand.pixelOf({0.15, 0.02});
        QDragEnterEvent enter(spot, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop(spot, Qt::CopyAction, &dragged, Qt::NoButton, {});
        QCoreApplication::sendEvent(&board.canvas, &enter);
        QCoreApplication::sendEvent(&board.canvas, &drop);
        const Line flask = board.points("flask");
        QCOMPARE(editor::boundsAround(flask).low.y, 0.0);

        board.place("stopper", flask.front() + Vec2{0.01, 0.01});
        QVERIFY(editor::plane::distanceTo(flask, board.points("stopper").front()) < 0.002);
        QVERIFY(editor::plane::distanceTo(flask, board.points("stopper").back()) < 0.002);
    }

    static void aFirstLoopDrawsFromTheEnclosedCoil_data()
    {
        QTest::addColumn<bool>("clockwise");
        QTest::newRow("clockwise") << true;
        QTest::newRow("anticlockwise") << false;
    }

    static void aFirstLoopDrawsFromTheEnclosedCoil()
    {
        QFETCH(const bool, clockwise);
        DrawingBoard board;
        Line loop{{0.15, 0.1}, {0.5, 0.1}, {0.5, 0.3}, {0.15, 0.3}, {0.15, 0.1}};
        if (clockwise) {
            std::ranges::reverse(loop);
        }
        board.take("pipe");
        board.hand.clickAlong(loop);
        board.place("compressor", {0.4, 0.1});
        board.place("throttle", {0.35, 0.3});
        board.draw("wall", Qt::Key_R, {0.1, 0.05}, {0.3, 0.35});
        const auto pumpsToTheRight = [&] { return board.marked(Look::Arrow)[1].x > board.marked(Look::Arrow)[0].x; };
        QVERIFY(pumpsToTheRight());

        board.hand.click({0.4, 0.1});
        board.hand.key(Qt::Key_F);
        board.place("thermometer", {0.2, 0.2});
        QVERIFY(!pumpsToTheRight());
    }

    void actionsLastWhileTheButtonIsDown()
    {
        DrawingBoard board;
        const ItemKind kind{.key = "poke", .properties = {property::point("position", {})}};
        std::vector<std::optional<Item>> acts;
        connect(&board.toolbox, &editor::Toolbox::acted, this, [&](const auto& action) { acts.push_back(action); });
        board.canvas.setBuilding(false);
        board.toolbox.pickUp({.sort = editor::Offer::Sort::Action, .options = {&kind}});
        board.hand.drag({0.1, 0.1}, {0.3, 0.1});
        QCOMPARE(acts.size(), 4U);
        QVERIFY(length(acts[2].value_or(Item{}).point("position") - Vec2{0.3, 0.1}) < 0.001 && !acts[3]);

        board.hand.press({0.1, 0.1});
        board.hand.key(Qt::Key_Escape);
        board.hand.release({0.2, 0.1});
        board.hand.press({0.1, 0.1});
        board.canvas.clearFocus();
        QCOMPARE(acts.size(), 8U);
        QVERIFY(!acts[5] && !acts[7]);
        board.hand.release({0.1, 0.1});
        QCOMPARE(board.steps(), 0);
    }

    static void everyOfferCanBePlacedInEveryModel()
    {
        DrawingBoard board;
        for (const ModelKind& model : modelKinds()) {
            if (model.starts.empty()) {
                continue;
            }
            const Scene empty = editor::newScene(model, model.starts.front());
            const Vec2 size = model.create(empty)->frame().size;
            board.canvas.setFrame(std::make_shared<const Frame>(Frame{.size = size}));
            for (const editor::Offer& offer : editor::offersOf(model)) {
                board.bench.reset(empty);
                const bool needsPipe = offer.sort == editor::Offer::Sort::Part &&
                                       editor::shapeOf(*offer.options.kind) == editor::Shape::WholePipe;
                if (needsPipe || offer.sort == editor::Offer::Sort::Action) {
                    continue;
                }
                board.toolbox.pickUp(offer);
                QVERIFY(!board.toolbox.hint().isEmpty());
                board.hand.drag(size * 0.4, size * 0.6);
                if (board.toolbox.typing()) {
                    board.hand.type("a");
                    board.hand.key(Qt::Key_Return);
                }
                QVERIFY2(board.steps() == 1, qPrintable(offer.key + ": " + board.toolbox.hint()));
            }
        }
    }

    // Whatever a hand does, all that it makes lies in the scene and can be undone.
    static void randomGesturesAreHarmless()
    {
        DrawingBoard board;
        const Scene empty = board.bench.scene();
        const std::vector<editor::Offer> offers = editor::offersOf(board.bench.model());
        const std::array keys{Qt::Key_S,      Qt::Key_S,      Qt::Key_S,         Qt::Key_P,  Qt::Key_W,   Qt::Key_E,
                              Qt::Key_L,      Qt::Key_R,      Qt::Key_A,         Qt::Key_D,  Qt::Key_C,   Qt::Key_F,
                              Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Up, Qt::Key_Left};
        std::mt19937 random(7);
        const auto somewhere = [&] { return Vec2{0.04 * (random() % 16) - 0.01, 0.04 * (random() % 11) - 0.01}; };
        const std::vector<std::function<void()>> doings{[&] { board.toolbox.pickUp(offers[random() % offers.size()]); },
                                                        [&] { board.hand.key(keys.at(random() % keys.size())); },
                                                        [&] { board.hand.click(somewhere()); },
                                                        [&] { board.hand.doubleClick(somewhere()); },
                                                        [&] {
                                                            const Vec2 from = somewhere();
                                                            board.hand.startDrag(from, somewhere());
                                                            if (random() % 4 == 0) {
                                                                board.hand.key(keys.at(random() % keys.size()));
                                                            }
                                                            board.hand.release(somewhere());
                                                        }};
        for (int i = 0; i < 250; ++i) {
            doings[random() % doings.size()]();
            board.canvas.fit();
        }
        board.hand.key(Qt::Key_Escape);
        QVERIFY(board.steps() > 15);
        const editor::Layout layout(board.bench.committed());
        for (const Item& item : board.bench.committed().items) {
            for (const Vec2 point : layout.outlineOf(item)) {
                QVERIFY2(editor::plane::contains(editor::Bounds{{}, {0.6, 0.4}}.grownBy(1e-9), point), item.id.c_str());
            }
        }
        board.bench.history().setIndex(0);
        QVERIFY(board.bench.scene() == empty);
    }

    static void movesThousandsOfItems()
    {
        DrawingBoard board;
        board.bench.edit("many", [&](Scene& scene) {
            for (int row = 0; row < 50; ++row) {
                for (int column = 0; column < 100; ++column) {
                    const Vec2 start{0.05 + 0.005 * column, 0.05 + 0.005 * row};
                    scene.items.push_back({.kind = board.bench.model().registry.findKind("wall"),
                                           .id = "wall" + std::to_string(100 * row + column),
                                           .values = {{"points", Line{start, start + Vec2{0.005, 0.002}}}}});
                }
            }
        });
        board.hand.drag({0.02, 0.02}, {0.58, 0.35});
        QCOMPARE(board.bench.selection().size(), 5000U);
        board.hand.press({0.2, 0.2});
        for (int step = 1; step <= 10; ++step) {
            board.hand.hover({0.2, 0.2 + 0.01 * step});
            board.canvas.picture();
        }
        board.hand.release({0.2, 0.3});
        QVERIFY(length(board.points("wall0").front() - Vec2{0.05, 0.15}) < 0.006);
        QCOMPARE(board.steps(), 2);
    }

    static void marksProblems()
    {
        DrawingBoard board;
        board.draw("wall", Qt::Key_L, {0.1, 0.1}, {0.2, 0.1});
        const std::vector<Problem> problems{{.item = "wall"},
                                            {.severity = Problem::Severity::Doubt, .place = Vec2{0.3, 0.2}}};
        QCOMPARE(board.marked(Look::Faulty, problems), board.points("wall"));
        QCOMPARE(board.marked(Look::Doubt, problems), (Line{{0.3, 0.2}}));
        board.canvas.zoomAt({0.0, 0.0}, 20.0);
        board.canvas.reveal("wall");
        QVERIFY(board.canvas.rect().contains(board.canvas.pixelOf({0.15, 0.1}).toPoint()));
    }

    static void clicksLandWhereDrawn()
    {
        DrawingBoard board;
        const QPoint fixed = board.hand.pixelOf({0.2, 0.2});
        QWheelEvent wheel(fixed, fixed, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&board.canvas, &wheel);
        QVERIFY((board.hand.pixelOf({0.2, 0.2}) - fixed).manhattanLength() <= 3);
        board.hand.key(Qt::Key_H);
        board.hand.press({0.2, 0.2});
        QTest::mouseMove(board.hand.window(), fixed + QPoint(40, 20));
        QTest::mouseRelease(board.hand.window(), Qt::LeftButton, {}, fixed + QPoint(40, 20));
        QVERIFY((board.hand.pixelOf({0.2, 0.2}) - fixed - QPoint(40, 20)).manhattanLength() <= 3);

        board.draw("wall", Qt::Key_L, {0.18, 0.18}, {0.24, 0.22});
        board.showModel();
        board.canvas.setBuilding(false);
        const QImage picture = board.canvas.grab().toImage();
        const auto isBare = [&](Vec2 place) {
            return picture.pixelColor(board.hand.pixelOf(place) * picture.devicePixelRatio()) ==
                   app::palette::background;
        };
        QVERIFY(!isBare({0.21, 0.2}) && isBare({0.21, 0.203}) && isBare({0.21, 0.197}));

        const QSignalSpy frames(&board.canvas, &app::Canvas::frameShown);
        board.canvas.setBuilding(true);
        board.hand.click({0.21, 0.2});
        QVERIFY(board.canvas.grab().toImage() != picture);
        QCOMPARE(frames.count(), 0);
    }

    // A small window onto a large picture shows what the large picture has there, whatever was drawn before.
    static void aZoomedViewIsPartOfTheWholePicture()
    {
        const std::unique_ptr<Model> still =
            editor::createModel(editor::shippedScene("still", {"wash.temperature=70"}));
        for (int step = 0; step < 10; ++step) {
            still->step();
        }
        Frame frame = still->frame();
        // Symbols and captions keep to the canvas's size.
        std::erase_if(frame.layers, [](const Layer& layer) {
            return std::holds_alternative<std::vector<Symbol>>(layer.content) ||
                   std::holds_alternative<std::vector<Caption>>(layer.content);
        });
        app::Renderer renderer;
        const auto drawn = [&](const app::View& view) {
            QImage image(view.canvas.toSize(), QImage::Format_RGB32);
            QPainter painter(&image);
            renderer.draw(painter, frame, view);
            return image;
        };
        for (const double scale : {2000.0, 50000.0}) {
            const app::View whole{{900.0, 700.0}, {450.0 - 0.14 * scale, 350.0 + 0.135 * scale}, scale};
            const QImage large = drawn(whole).copy(300, 250, 300, 150);
            const QImage small = drawn({{300.0, 200.0}, whole.origin - QPointF(300.0, 250.0), scale});
            int differing = 0;
            for (int pixel = 0; pixel < 300 * 150; ++pixel) {
                const QPoint at(pixel % 300, pixel / 300);
                differing += std::abs(qGray(large.pixel(at)) - qGray(small.pixel(at))) > 12 ? 1 : 0;
            }
            QCOMPARE_LT(differing, 100);
            QVERIFY(small.pixelColor(200, 149) != app::palette::background);
        }
    }
};

QTEST_MAIN(TestTools)
#include "test_tools.moc"
