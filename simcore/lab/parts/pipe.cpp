#include "simcore/lab/parts/pipe.h"

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/wall.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/solids/materials.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

using namespace property;

void planPipe(const Item& item, Plan& plan)
{
    plan.pipes.push_back(
        {item.id, pathOf(item), item.number("bore"), item.flag("startCapped"), item.flag("endCapped")});
}

/// Of a tube, per square metre of its outside.
double tubeResistance(double inner, double outer, double conductivity)
{
    return 0.5 * outer * std::log(outer / inner) / conductivity;
}

} // namespace

Pipe::Pipe(const Item& item, World& world)
    : Part(item, world), m_path(pathOf(item)), m_sections(&world.plumbing.sectionsOf(item.id)),
      m_travel(m_sections->size()), m_jacketed(m_sections->size())
{
    // Aluminium sheet, 0.3 mm thick, with two faces.
    constexpr double finCapacityPerArea = 365.0;
    const Material made = materialOf(item, world.scene);
    const Material& foam = material("insulation");
    const double ring = crossSection(outerDiameter()) - crossSection(item.number("bore"));
    const double wrapped = outerDiameter() + 2.0 * item.number("insulation");
    const bool insulated = wrapped > outerDiameter();
    const double factor = insulated ? 1.0 : item.number("surfaceFactor");
    const double girth = std::numbers::pi * wrapped;
    const double resistance = wallResistance() * factor + tubeResistance(outerDiameter(), wrapped, foam.conductivity);
    // Fins mostly face each other, so only the pipe's own outline radiates.
    const double radiating = (insulated ? foam.emissivity : made.emissivity) / factor;

    for (const Plumbing::Section& section : sections()) {
        const double extent = world.plumbing.cell(section).length;
        const double capacity = (made.heatPerVolume() * ring + finCapacityPerArea * girth * (factor - 1.0)) * extent;
        const int body = world.solids.addBody(capacity, world.setting.roomTemperature);
        world.pipeWalls.add(section, body);
        if (&section != &sections().front()) {
            world.solids.join(body - 1, body, made.conductivity * ring / extent);
        }
        world.addSurface({.body = body,
                          .area = factor * girth * extent,
                          .resistance = resistance,
                          .radiating = radiating,
                          .scale = wrapped},
                         {&m_path, section.from, section.to});
    }
}

double Pipe::outerDiameter() const
{
    return item().number("bore") + 2.0 * item().number("thickness");
}

double Pipe::wallResistance() const
{
    return tubeResistance(item().number("bore"), outerDiameter(), materialOf(item(), world().scene).conductivity);
}

const Plumbing::Section& Pipe::sectionAt(double distance) const
{
    const auto found = std::ranges::lower_bound(sections(), distance, {}, &Plumbing::Section::to);
    return found == sections().end() ? sections().back() : *found;
}

Pipe::Stretch Pipe::stretchOf(const Item& item) const
{
    constexpr double shortest = 1e-4;
    const Stretch stretch{item.number("from") * m_path.length(), item.number("to") * m_path.length()};
    if (stretch.to < stretch.from + shortest) {
        throw InputError(SIM_TEXT("Lab", "It must end further along its pipe than it starts."), {}, item.id, "to");
    }
    return stretch;
}

std::vector<std::pair<const Plumbing::Section*, double>> Pipe::cover(Stretch stretch, Cover kind)
{
    std::vector<std::pair<const Plumbing::Section*, double>> covered;
    for (std::size_t i = 0; i < sections().size(); ++i) {
        const Plumbing::Section& section = sections()[i];
        const double extent = std::min(stretch.to, section.to) - std::max(stretch.from, section.from);
        if (extent <= 0.0) {
            continue;
        }
        const double part = extent / (section.to - section.from);
        const int body = world().pipeWalls.bodyOf(section);
        for (Surface& surface : world().solids.surfaces()) {
            surface.area *= surface.body == body ? 1.0 - part : 1.0;
        }
        m_jacketed[i] += kind == Cover::Jacket ? part : 0.0;
        covered.emplace_back(&section, extent);
    }
    return covered;
}

Symbol Pipe::symbolOn(std::string look, const Segment& piece) const
{
    const Vec2 along = piece.to - piece.from;
    return {std::move(look), piece.at(0.5), {length(along), item().number("bore")}, std::atan2(along.y, along.x)};
}

// Real speeds range from millimetres to tens of metres a second, so the marks show the direction and a rough pace.
void Pipe::observe(double /*seconds*/)
{
    constexpr double briskMassFlow = 1e-4;
    const double pace = 0.12 * std::max(world().setting.size.x, world().setting.size.y) * visibleStep;
    for (std::size_t i = 0; i < sections().size(); ++i) {
        const Plumbing::Section& section = sections()[i];
        const std::vector<network::PipeCell>& cells = world().plumbing.run(section.run).cells;
        const double flow = cells[cells.size() / 2].massFlow;
        m_travel[i] += (section.backwards ? -pace : pace) * flow / (std::abs(flow) + briskMassFlow);
    }
}

void Pipe::draw(Picture& picture) const
{
    const auto isOpenAt = [this](Vec2 point) {
        return std::ranges::any_of(world().plumbing.openEnds(), [&](const Plumbing::OpenEnd& end) {
            return end.pipe == item().id && length(end.position - point) < world().setting.particleSize;
        });
    };
    PipeShape shape{.bore = item().number("bore"),
                    .material = std::string(materialOf(item(), world().scene).key),
                    .finned = item().number("surfaceFactor") > 1.0,
                    .openAtStart = isOpenAt(m_path.points().front()),
                    .openAtEnd = isOpenAt(m_path.points().back())};
    for (std::size_t i = 0; i < sections().size(); ++i) {
        const Parcel& content = world().plumbing.cell(sections()[i]).content;
        const Matter gas = content.gas();
        shape.sections.push_back({.points = m_path.between(sections()[i].from, sections()[i].to),
                                  .temperature = content.temperature,
                                  .liquidShare = content.volume > 0.0 ? content.liquidVolume / content.volume : 0.0,
                                  .vapourShare = gas.totalMass() > 0.0 ? 1.0 - gas.mass[Air] / gas.totalMass() : 0.0,
                                  .liquidColour = colourOf(content.liquid),
                                  .travel = m_travel[i],
                                  .jacketed = m_jacketed[i] > 0.5});
    }
    picture.pipes.push_back(std::move(shape));
}

Pipe& pipeOf(const Item& item, const World& world)
{
    return dynamic_cast<Pipe&>(*world.findPart(item.word("pipe")));
}

Property pipeProperty()
{
    return reference("pipe", SIM_TEXT("Parts", "Pipe"), {"pipe"})
        .withHelp(SIM_TEXT("Parts", "The pipe that it belongs to."));
}

std::vector<Property> inPipe(std::vector<Property> properties)
{
    properties.insert(properties.begin(),
                      {required(pipeProperty()),
                       number("at", SIM_TEXT("Parts", "Place along the pipe"), Quantity::Ratio, 0.5, 0.0, 1.0)
                           .withHelp(SIM_TEXT("Parts", "0 is the start of the pipe and 1 its end."))});
    return properties;
}

Property reversedProperty()
{
    return flag("reversed", SIM_TEXT("Parts", "Reversed"), false)
        .withHelp(SIM_TEXT("Parts", "It works against the direction in which the pipe was drawn."));
}

Plan::Fitting fittingOf(const Item& item)
{
    return {item.id, item.word("pipe"), item.number("at"),
            item.kind->findProperty("reversed") != nullptr && item.flag("reversed")};
}

Symbol symbolOf(std::string look, const Plumbing::Fitting& fitting, bool on)
{
    return {std::move(look), fitting.position, {}, std::atan2(fitting.direction.y, fitting.direction.x), on};
}

std::vector<Property> alongPipe(std::vector<Property> properties)
{
    const Text help = SIM_TEXT("Parts", "0 is the start of the pipe and 1 its end.");
    properties.insert(
        properties.begin(),
        {required(pipeProperty()),
         number("from", SIM_TEXT("Parts", "Start along the pipe"), Quantity::Ratio, 0.0, 0.0, 1.0).withHelp(help),
         number("to", SIM_TEXT("Parts", "End along the pipe"), Quantity::Ratio, 1.0, 0.0, 1.0).withHelp(help)});
    return properties;
}

PartKind pipeKind()
{
    return {{"pipe",
             SIM_TEXT("Parts", "Pipe"),
             SIM_TEXT("Parts",
                      "Carries liquid and gas. It passes through walls sealed, and joins where its end meets a pipe."),
             Shelf::Pipes,
             {polyline("points", SIM_TEXT("Parts", "Points")),
              number("bore", SIM_TEXT("Parts", "Bore"), Quantity::Length, 0.008, 0.001, 0.2)
                  .withHelp(SIM_TEXT("Parts", "The inner diameter.")),
              materialProperty({"copper", "steel", "glass"}),
              number("thickness", SIM_TEXT("Parts", "Thickness"), Quantity::Length, 0.001, 0.0002, 0.02)
                  .withHelp(SIM_TEXT("Parts", "Of the pipe's wall.")),
              number("surfaceFactor", SIM_TEXT("Parts", "Surface with fins, as a multiple"), Quantity::Number, 1.0, 1.0,
                     100.0)
                  .withHelp(SIM_TEXT("Parts", "1 for a bare pipe. Fins pass more heat to the air.")),
              number("insulation", SIM_TEXT("Parts", "Thickness of the insulation"), Quantity::Length, 0.0, 0.0, 0.1)
                  .withHelp(SIM_TEXT("Parts", "Foam around the pipe; 0 for none.")),
              flag("startCapped", SIM_TEXT("Parts", "Closed at the start"), false)
                  .withHelp(SIM_TEXT("Parts", "Nothing passes this end.")),
              flag("endCapped", SIM_TEXT("Parts", "Closed at the end"), false)
                  .withHelp(SIM_TEXT("Parts", "Nothing passes this end."))}},
            make<Pipe>,
            planPipe};
}

} // namespace enthalpia::lab
