#include "app/render/captions.h"
#include "app/render/image.h"
#include "app/render/palette.h"
#include "app/render/renderer.h"

#include <QPainter>
#include <QTest>

#include <random>

using namespace enthalpia;
using namespace enthalpia::app;

namespace {

constexpr QSize canvas(820, 554);
constexpr Vec2 world{0.8, 0.5}; // A millimetre is a pixel.
constexpr Colour wine = 0xFF8E2447;

View view()
{
    return View::fitting(world, canvas);
}

template <typename Content>
QImage picture(Content content, CurveStyles curves = {})
{
    return renderImage({world, 293.15, {{"layer", std::move(content)}}}, canvas, std::move(curves));
}

QColor at(const QImage& image, Vec2 point)
{
    return image.pixelColor((view().map(point) - QPointF(0.4, 0.4)).toPoint());
}

bool near(const QColor& a, const QColor& b, int tolerance = 3)
{
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())}) <=
           tolerance;
}

int countOf(const QImage& image, const QColor& colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
    }
    return count;
}

/// Particles from the origin to `corner`, each moved at random by up to `disorder` spacings.
LiquidLayer pool(Vec2 corner, double spacing, double disorder)
{
    std::mt19937 random(1);
    std::uniform_real_distribution shift(0.5 - disorder, 0.5 + disorder);
    LiquidLayer liquid{spacing};
    for (int row = 0; row < std::lround(corner.y / spacing); ++row) {
        for (int column = 0; column < std::lround(corner.x / spacing); ++column) {
            liquid.x.push_back(static_cast<float>((column + shift(random)) * spacing));
            liquid.y.push_back(static_cast<float>((row + shift(random)) * spacing));
        }
    }
    liquid.size.assign(liquid.x.size(), 1.0F);
    liquid.colour.assign(liquid.x.size(), wine);
    return liquid;
}

/// A pool of 40 by 20 cm whose upper half is another material. All its numbers rise from left to right.
Frame twoLayers(Shading shading)
{
    LiquidLayer liquid = pool({0.4, 0.2}, 0.01, 0.1);
    liquid.materials = {{.name = {{"en", "Wine"}}, .colour = wine}, {.name = {{"en", "Juice"}}, .colour = 0xFFF0C020}};
    for (std::size_t i = 0; i < liquid.x.size(); ++i) {
        liquid.material.push_back(liquid.y[i] > 0.1F ? 1 : 0);
        liquid.colour[i] = liquid.materials[liquid.material[i]].colour;
        liquid.temperature.push_back(273.15F + 20.0F * liquid.x[i]);
        liquid.pressure.push_back(5000.0F * liquid.x[i]);
    }
    liquid.strength = liquid.u = liquid.x;
    liquid.v.resize(liquid.x.size());
    return {.size = world, .layers = {{"liquid", liquid}}, .shading = shading, .hottestShade = 281.15};
}

PipeShape pipe(std::vector<Vec2> points, double temperature, double liquidShare, double travel = 0.0)
{
    return {{{std::move(points), temperature, liquidShare, 1.0, 0, travel}}, 0.004, "copper"};
}

} // namespace

class TestRenderer : public QObject {
    Q_OBJECT

private slots:
    static void putsTheBenchBelowTheFloor()
    {
        const QImage image = renderImage({world}, canvas);
        QCOMPARE(view().scale, 1000.0);
        QCOMPARE(at(image, {0.4, 0.001}), palette::background);
        QCOMPARE(at(image, {0.4, -0.02}), palette::bench);
        QCOMPARE(renderImage({}, {1, 1}).size(), QSize(1, 1));
    }

    static void fillsAPoolFlatAndUpToItsWalls_data()
    {
        QTest::addColumn<double>("spacing");
        QTest::newRow("800 particles") << 0.01;
        QTest::newRow("3200 particles") << 0.005;
        QTest::newRow("128000 particles") << 0.2 / 253;
    }

    static void fillsAPoolFlatAndUpToItsWalls()
    {
        QFETCH(const double, spacing);
        LiquidLayer liquid = pool({0.4, 0.2}, spacing, 0.3);
        liquid.barriers = {{{0.4, 0.0}, {0.4, 0.4}}};
        const QImage image = picture(liquid);
        const QColor body = mix(palette::background, QColor::fromRgb(wine), 0.82);
        for (const Vec2 inside : {Vec2{0.2, 0.1}, {0.0005, 0.0005}, {0.3995, 0.0005}, {0.3995, 0.19}}) {
            QVERIFY(near(at(image, inside), body));
        }
        QCOMPARE(image.copy(QRectF(view().map({0.4, 0.3}), view().map({0.5, 0.0})).toRect())
                     .convertToFormat(QImage::Format_RGB32),
                 renderImage({world}, canvas).copy(0, 0, 100, 300));

        std::vector<double> levels;
        for (int x = 0; x < 400; ++x) {
            Vec2 surface{(x + 0.5) * 0.001, 0.2995};
            while (at(image, surface).lightness() > body.lightness() - 10 && surface.y > 0.0) {
                surface.y -= 0.001;
            }
            levels.push_back(surface.y);
        }
        const auto [lowest, highest] = std::ranges::minmax(levels);
        QCOMPARE_LT(highest - lowest, 0.0021);
        QCOMPARE_LT(std::abs(0.5 * (highest + lowest) - 0.2), 0.0021);
    }

    static void keepsLiquidOnItsSideOfASlopingWall()
    {
        const Segment wall{{0.1, 0.0}, {0.37, 0.3}};
        const auto side = [&](Vec2 point) { return cross(wall.to - wall.from, point - wall.from); };
        LiquidLayer liquid = pool({0.4, 0.2}, 0.01, 0.2);
        for (std::size_t i = 0; i < liquid.x.size(); ++i) {
            if (side({liquid.x[i], liquid.y[i]}) < 0.0) {
                liquid.x[i] = liquid.y[i] = 0.01F;
            }
        }
        liquid.barriers = {wall};
        const QImage image = picture(liquid);
        for (int step = 5; step < 55; ++step) {
            const Vec2 onWall = wall.at(step / 100.0);
            QCOMPARE(at(image, onWall + Vec2{0.002, 0.0}), palette::background);
            QCOMPARE_LT(at(image, onWall - Vec2{0.002, 0.0}).lightness(), 150);
        }
    }

    static void showsALoneParticleAndLeavesNoTrail()
    {
        Renderer renderer;
        QImage image(canvas, QImage::Format_RGB32);
        const LiquidLayer drop{0.01, {0.6F}, {0.4F}, {1.0F}, {wine}};
        for (const LiquidLayer& liquid : {pool({0.8, 0.45}, 0.01, 0.2), drop}) {
            QPainter painter(&image);
            renderer.draw(painter, {world, 293.15, {{"liquid", liquid}}}, canvas);
        }
        QCOMPARE(image, picture(drop));
        QCOMPARE_LT(at(image, {0.6, 0.4}).lightness(), 150);
        QCOMPARE(at(image, {0.61, 0.4}), palette::background);
    }

    static void partsTwoMaterialsByACleanEdge()
    {
        const QImage image = renderImage(twoLayers(Shading::Materials), canvas);
        for (const double x : {0.05, 0.133, 0.27, 0.35}) {
            QVERIFY(near(at(image, {x, 0.094}), at(image, {0.2, 0.03})));
            QVERIFY(near(at(image, {x, 0.106}), at(image, {0.2, 0.17})));
        }
    }

    static void keepsEveryScaleInOrderInGreyAndWithoutGreen()
    {
        for (const Shading shading : {Shading::Temperature, Shading::Strength, Shading::Pressure, Shading::Speed}) {
            const Frame frame = twoLayers(shading);
            const auto scale = ColourScale::of(shading, frame, std::get<LiquidLayer>(frame.layers[0].content));
            const auto at = [&scale](int step) { return QColor(scale ? scale->at(step / 10.0) : 0); };
            // Viénot, Brettel and Mollon 1999: to a deuteranope, red and green are both this blend.
            const auto blend = [](const QColor& c) { return 0.29 * c.red() + 0.71 * c.green(); };
            const int way = qGray(at(10).rgb()) > qGray(at(0).rgb()) ? 1 : -1;
            for (int step = 0; step < 10; ++step) {
                QCOMPARE_GT(way * (qGray(at(step + 1).rgb()) - qGray(at(step).rgb())), 4);
                QCOMPARE_GT(way * (blend(at(step + 1)) - blend(at(step))), 4.0);
            }
        }
    }

    static void coloursLiquidWithinTheRangeThatTheFrameSets()
    {
        const Frame frame = twoLayers(Shading::Temperature);
        const auto scale = ColourScale::of(frame.shading, frame, std::get<LiquidLayer>(frame.layers[0].content));
        const QImage image = renderImage(frame, canvas);
        for (const double x : {0.1, 0.2, 0.3}) {
            QVERIFY(scale && near(at(image, {x, 0.05}), QColor(scale->at(x / 0.4)), 5));
        }
    }

    static void tintsOnlyAirThatIsColdOrWarm()
    {
        FieldLayer air{8, 5, 0.1, std::vector(40, NAN)};
        std::ranges::copy(std::array{253.15F, 253.15F, 293.15F, 293.15F, 293.15F, 293.15F, 373.15F, 373.15F},
                          air.temperatures.begin());
        const std::vector<WallShape> walls{{{{0.2, 0.0}, {0.2, 0.5}}, 0.002, "steel"}};
        const QImage image = renderImage({world, 293.15, {{"air", air}, {"walls", walls}}}, canvas);
        QVERIFY(near(at(image, {0.194, 0.05}), mix(palette::background, palette::cold, 0.4)));
        QCOMPARE(at(image, {0.206, 0.05}), palette::background);
        QVERIFY(near(at(image, {0.75, 0.05}), mix(palette::background, palette::hot, 0.4)));
        QCOMPARE(at(image, {0.05, 0.35}), palette::background);
    }

    static void drawsWallsAtTheirThicknessAndGivesADoorAHandle()
    {
        const QImage image = picture(std::vector<WallShape>{
            {{{0.3, 0.4}, {0.6, 0.4}, {0.6, 0.1}, {0.3, 0.1}}, 0.04, "steel"},
            {{{0.3, 0.1}, {0.3, 0.4}}, 0.04, "steel", true},
            {{{0.7, 0.1}, {0.7, 0.4}}, 0.0001, "copper"},
        });
        const QColor steel = materialLook("steel").fill;
        QCOMPARE(at(image, {0.618, 0.25}), steel);
        QCOMPARE(at(image, {0.622, 0.25}), palette::background);
        QCOMPARE(at(image, {0.267, 0.25}), steel);
        QCOMPARE(at(image, {0.333, 0.25}), palette::background);
        QCOMPARE(at(image, {0.7, 0.25}), materialLook("copper").fill);
    }

    static void movesPipeMarksByTheirTravel()
    {
        const auto strip = [](double travel, int left) {
            const QImage image = picture(std::vector{pipe({{0.1, 0.25}, {0.7, 0.25}}, 373.15, 0.0, travel)});
            return image.copy(left, 240, 200, 40);
        };
        QVERIFY(strip(0.005, 200) != strip(0.0, 200));
        QCOMPARE(strip(0.005, 205), strip(0.0, 200));
    }

    static void bridgesCrossingsAndRoundsBends()
    {
        const QImage image = picture(std::vector{pipe({{0.1, 0.25}, {0.7, 0.25}, {0.7, 0.45}}, 373.15, 1.0),
                                                 pipe({{0.4, 0.1}, {0.4, 0.4}}, 253.15, 1.0)});
        QVERIFY(near(at(image, {0.3, 0.2535}), mix(Qt::white, palette::hot, 0.72)));
        QVERIFY(near(at(image, {0.4035, 0.25}), mix(Qt::white, palette::cold, 0.72)));
        QVERIFY(near(at(image, {0.3, 0.2515}), palette::water.darker(135), 40));
        QCOMPARE(at(image, {0.703, 0.247}), palette::background);
    }

    static void drawsEveryLookAndLightsThoseThatSwitch()
    {
        const auto symbol = [](const char* look, bool on) {
            return picture(std::vector{Symbol{look, {0.4, 0.25}, {0.08, 0.07}, 0.0, on}});
        };
        const QImage box = symbol("unknown", false);
        QCOMPARE(at(box, {0.435, 0.28}), materialLook("steel").fill);
        for (const char* look : {"hotplate", "immersion-heater", "compressor", "thermostat"}) {
            QVERIFY2(symbol(look, true) != symbol(look, false), look);
        }
        for (const char* look : {"compressor", "throttle", "thermometer", "alcohol-meter", "food", "scale 500 mL"}) {
            const QImage image = symbol(look, false);
            QVERIFY2(image != box, look);
            QCOMPARE_LT(countOf(image, palette::background),
                        countOf(renderImage({world}, canvas), palette::background) - 100);
        }
    }

    static void edgesAChartedReadingInItsCurvesColour()
    {
        const std::vector<Caption> captions{
            {{0.4, 0.3}, {0.4, 0.3}, {}, {{"pot.temperature", Quantity::Temperature, 351.45}}}};
        QCOMPARE(countOf(picture(captions), Qt::magenta), 0);
        QCOMPARE_GT(countOf(picture(captions, {{"pot.temperature", {Qt::magenta}}}), Qt::magenta), 200);
    }

    static void keepsCaptionsApartOnTheCanvasAndPlain()
    {
        const Caption caption{{0.0, 0.5}, {0.0, 0.5}, {{"en", "<b>x</b>"}}};
        const std::vector<QRectF> places = placeCaptions(view(), {caption, caption});
        QVERIFY(!places[0].intersects(places[1]));
        QVERIFY(QRectF({}, canvas).contains(places[0] | places[1]));
        QCOMPARE_GT(places[0].width(), QFontMetricsF(labelFont()).horizontalAdvance("<b>x</b>"));
    }

    static void writesNumbersInTheUsersLocale()
    {
        QLocale::setDefault(QLocale::German);
        QCOMPARE(displayUnit(Quantity::Temperature).digits(351.45), "78,3");
        QCOMPARE(displayUnit(Quantity::Temperature).digits(273.14), "0,0");
        QCOMPARE(displayUnit(Quantity::Energy).digits(2260e3), "2260,0");
        QLocale::setDefault(QLocale::English);
        QCOMPARE(displayUnit(Quantity::Temperature).digits(255.15), "−18.0");
        QCOMPARE(displayUnit(Quantity::Strength).digits(NAN), "–");
    }
};

QTEST_MAIN(TestRenderer)
#include "test_renderer.moc"
