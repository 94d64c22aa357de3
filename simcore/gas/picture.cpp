#include "simcore/gas/picture.h"

#include "simcore/base/constants.h"
#include "simcore/gas/readings.h"

namespace enthalpia::gas {
namespace {

constexpr Colour inkColour = 0xFF263238;
constexpr Colour faintColour = 0xFF607078;
constexpr Colour neutralColour = 0xFFB9BDBE;
constexpr Colour trailColour = 0xFFB0245A;

double wallThickness(const World& world)
{
    return 0.007 * std::max(world.settings.size.x, world.settings.size.y);
}

std::vector<Vec2> cornersOf(const Box& box)
{
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low};
}

/// The insides of the chambers, and the outlines of the zones.
std::vector<Figure> backdropOf(const World& world)
{
    std::vector<Figure> figures;
    for (const Item* chamber : world.scene->itemsOf("chamber")) {
        figures.push_back({.points = outlineOf(*chamber).points(), .fill = 0xFFFFFFFF});
    }
    for (const Item* zone : world.scene->itemsOf("zone")) {
        figures.push_back({.points = cornersOf(boxOf(*zone)), .line = faintColour, .dashed = true});
    }
    return figures;
}

std::vector<WallShape> wallShapesOf(const World& world)
{
    std::vector<WallShape> shapes;
    const Item* last = nullptr;
    for (const Edge& edge : world.enclosure.edges()) {
        if (edge.isBorder()) {
            continue;
        }
        if (edge.item != std::exchange(last, edge.item) || shapes.back().points.back() != edge.segment.from) {
            shapes.push_back(
                {{edge.segment.from}, wallThickness(world), edge.temperature > 0.0 ? "steel" : "insulation"});
        }
        shapes.back().points.push_back(edge.segment.to);
    }
    return shapes;
}

/// A stripe in the tint of its temperature runs along each heated wall, on the side that it heats.
void addHeating(const World& world, std::vector<Figure>& figures)
{
    for (const Edge& edge : world.enclosure.edges()) {
        if (edge.temperature > 0.0) {
            const Vec2 along = edge.segment.to - edge.segment.from;
            const Vec2 shift = leftOf(along) * (0.4 * edge.inside * wallThickness(world) / length(along));
            figures.push_back({.points = {edge.segment.from + shift, edge.segment.to + shift},
                               .line = neutralColour,
                               .width = 3.5,
                               .temperature = edge.temperature});
        }
    }
}

/// A plate behind the face that the gas strikes, and a rod with a handle or a weight.
void addPiston(const World& world, const Piston& piston, std::vector<Figure>& figures)
{
    const Segment face = piston.segment();
    const Vec2 back = piston.normal() * (-piston.inward() * wallThickness(world));
    const Vec2 half = (face.to - face.from) * 0.5;
    const auto addBlock = [&](double from, double to, double share, Colour fill) {
        const Vec2 middle = face.at(0.5);
        figures.push_back({.points = {middle + back * from - half * share, middle + back * from + half * share,
                                      middle + back * to + half * share, middle + back * to - half * share},
                           .line = inkColour,
                           .fill = fill});
    };
    addBlock(2.0, 13.0, 0.07, 0xFFD3D8DB);
    addBlock(13.0, piston.isLoaded() ? 19.0 : 15.0, piston.isLoaded() ? 0.5 : 0.35, faintColour);
    addBlock(0.0, 2.5, 1.0, 0xFF8D989F);
}

void addGauge(const World& world, Vec2 centre, std::vector<Figure>& figures)
{
    constexpr int corners = 20;
    const double radius = 1.5 * wallThickness(world);
    Figure dial{.line = inkColour, .fill = 0xFFFFFFFF, .width = 1.5};
    for (int i = 0; i < corners; ++i) {
        const double angle = 2.0 * std::numbers::pi * i / corners;
        dial.points.push_back(centre + Vec2{std::cos(angle), std::sin(angle)} * radius);
    }
    figures.push_back(std::move(dial));
    figures.push_back({.points = {centre, centre + Vec2{0.5, 0.5} * radius}, .line = inkColour, .width = 1.5});
}

std::vector<Figure> fittingsOf(const World& world)
{
    std::vector<Figure> figures;
    addHeating(world, figures);
    for (const Piston& piston : world.enclosure.pistons()) {
        addPiston(world, piston, figures);
    }
    for (const Item* gauge : world.scene->itemsOf("gauge")) {
        addGauge(world, gauge->point("position"), figures);
    }
    return figures;
}

Swarm swarmOf(const World& world, const Species& species, bool tinted)
{
    const std::vector<Molecule>& molecules = species.molecules;
    Swarm swarm{.x = std::vector<float>(molecules.size()),
                .y = std::vector<float>(molecules.size()),
                .temperatures = std::vector<float>(tinted ? molecules.size() : 0),
                .radius = species.radius,
                .colour = tinted ? faintColour : colourOf(world, species),
                .hollow = species.isParticle || (&species - world.species.data()) % 2 == 1};
    const double kelvinPerSquare = 0.5 * species.molarMass / gasConstant;
    for (std::size_t i = 0; i < molecules.size(); ++i) {
        const Molecule now = molecules[i].at(world.time, world.settings.gravity);
        swarm.x[i] = static_cast<float>(now.position.x);
        swarm.y[i] = static_cast<float>(now.position.y);
        if (tinted) {
            swarm.temperatures[i] = static_cast<float>(kelvinPerSquare * dot(now.velocity, now.velocity));
        }
    }
    return swarm;
}

std::vector<Swarm> swarmsOf(const World& world)
{
    const bool tinted = world.scene->item("world").word("colours") == "energy";
    std::vector<Swarm> swarms;
    for (const Species& species : world.species) {
        if (!species.molecules.empty()) {
            swarms.push_back(swarmOf(world, species, tinted && !species.isParticle));
        }
    }
    return swarms;
}

std::vector<Figure> trailsOf(const World& world)
{
    std::vector<Figure> figures;
    for (const Species& species : world.species) {
        if (species.traced && !species.molecules.empty()) {
            const Vec2 head = species.molecules.front().at(world.time, world.settings.gravity).position;
            figures.push_back({.points = species.trail, .line = trailColour, .width = 1.5});
            figures.back().points.push_back(head);
            figures.push_back(
                {.points = {head, head + Vec2{1e3 * world.settings.skin(), 0.0}}, .line = trailColour, .width = 10.0});
        }
    }
    return figures;
}

/// Such as "10¹⁹", in the plain text that a message takes.
std::string powerOfTen(int exponent)
{
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    return std::string("10") + (exponent > 9 ? raised.at(exponent / 10) : "") + raised.at(exponent % 10);
}

Footnote footnoteOf(const Settings& settings)
{
    const int exponent = static_cast<int>(std::log10(settings.scale) + 1e-9);
    Footnote footnote{{{SIM_TEXT("Gas", "This gas is two-dimensional: a molecule's mean energy is kT.")},
                       {SIM_TEXT("Gas", "One dot stands for %1 · %2 molecules, in a chamber %3 cm deep."),
                        {std::round(1e3 * settings.scale / std::pow(10.0, exponent)) / 1e3, powerOfTen(exponent),
                         100.0 * settings.depth}}}};
    if (settings.gravity > 0.0) {
        footnote.sentences.push_back({SIM_TEXT("Gas", "Gravity is %1 m/s²."), {settings.gravity}});
    }
    return footnote;
}

} // namespace

Colour colourOf(const World& world, const Species& species)
{
    // Neither blue nor orange, which stand for temperatures.
    constexpr std::array<Colour, 7> colours{0xFF00796B, 0xFF7B3FB5, 0xFF7C8500, 0xFF37474F,
                                            0xFFC83FC0, 0xFF8A5A3C, 0xFF2E9B3A};
    return species.isParticle ? 0xFFC9A227 : colours.at((&species - world.species.data()) % colours.size());
}

Frame drawFrame(const World& world)
{
    std::vector<Plot> histograms;
    for (const Item* histogram : world.scene->itemsOf("histogram")) {
        histograms.push_back(histogramOf(world, *histogram));
    }
    Frame frame{.size = world.settings.size};
    frame.neutralTemperature = zeroCelsius + 100.0;
    frame.coldSpan = 300.0;
    frame.warmSpan = 600.0;
    frame.layers.push_back({"backdrop", backdropOf(world)});
    frame.layers.push_back({"molecules", swarmsOf(world)});
    frame.layers.push_back({"trails", trailsOf(world)});
    frame.layers.push_back({"walls", wallShapesOf(world)});
    frame.layers.push_back({"fittings", fittingsOf(world)});
    frame.layers.push_back({"histograms", std::move(histograms)});
    frame.layers.push_back({"footnote", footnoteOf(world.settings)});
    return frame;
}

} // namespace enthalpia::gas
