// Instruments for pressure and flow. They disturb nothing.

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/plumbing/depth.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

class Manometer final : public Part {
public:
    Manometer(const Item& item, World& world)
        : Part(item, world), m_position(item.point("position")),
          m_pipe(item.word("pipe").empty() ? nullptr : &pipeOf(item, world))
    {
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_pipe ? pressureInPipe() : pressureInTheOpen();
        values[1] = values[0] - world().setting.roomPressure;
    }

    // One dial serves from a vacuum to a fridge's high side: the room's pressure is a fifth of the way round.
    void draw(Picture& picture) const override
    {
        const double pressure = m_pipe ? pressureInPipe() : gasPressure();
        const double share = std::isnan(pressure) ? 0.0 : pressure / (pressure + 4.0 * standardPressure);
        picture.devices.push_back({"manometer", m_position, {}, std::numbers::pi * (1.25 - 1.5 * share)});
    }

private:
    /// Between the middles of the two nearest cells, unless a device parts them.
    double pressureInPipe() const
    {
        const auto middleOf = [](const Plumbing::Section& section) { return 0.5 * (section.from + section.to); };
        const std::vector<Plumbing::Section>& sections = m_pipe->sections();
        const double distance = m_pipe->path().distanceClosestTo(m_position);
        const Plumbing::Section& own = m_pipe->sectionAt(distance);
        const auto next = &own - sections.data() + (distance > middleOf(own) ? 1 : -1);
        const double pressure = world().plumbing.cell(own).pressure;
        if (next < 0 || next >= std::ssize(sections) || sections[next].run != own.run) {
            return pressure;
        }
        return std::lerp(pressure, world().plumbing.cell(sections[next]).pressure,
                         (distance - middleOf(own)) / (middleOf(sections[next]) - middleOf(own)));
    }

    double gasPressure() const
    {
        const int compartment = world().compartments.at(m_position);
        return compartment == Compartments::solid ? noReading
                                                  : world().plumbing.node(Plumbing::nodeOf(compartment)).pressure;
    }

    // The world's own cells are scratch of the last step, which a restored run does not have.
    double pressureInTheOpen() const
    {
        LiquidCells cells(world().setting, world().barriers, world().compartments);
        cells.gather(world().liquid);
        return gasPressure() + submersionOf(cells, m_position, world().setting).pressure;
    }

    Vec2 m_position;
    const Pipe* m_pipe;
};

/// It counts the way the pipe was drawn.
class FlowMeter final : public Part {
public:
    FlowMeter(const Item& item, World& world) : Part(item, world)
    {
        const Pipe& pipe = pipeOf(item, world);
        const double distance = item.number("at") * pipe.path().length();
        m_section = &pipe.sectionAt(distance);
        m_place = {.position = pipe.path().pointAt(distance), .direction = pipe.path().directionAt(distance)};
    }

    void observe(double seconds) override { m_volume += flowRate() * seconds; }

    void read(std::span<double> values) const override
    {
        values[0] = flowRate();
        values[1] = values[0] / crossSection(cell().bore);
        values[2] = massFlow();
        values[3] = m_volume;
    }

    void draw(Picture& picture) const override
    {
        constexpr double leastSpeed = 1e-3;
        const bool turns = std::abs(flowRate()) > leastSpeed * crossSection(cell().bore);
        picture.devices.push_back(symbolOf("flow-meter", m_place, turns));
    }

    void archive(const Archive& archive) override { archive.field("volume", m_volume); }

private:
    const network::PipeCell& cell() const { return world().plumbing.cell(*m_section); }
    double massFlow() const { return m_section->backwards ? -cell().massFlow : cell().massFlow; }

    double flowRate() const
    {
        const Parcel& content = cell().content;
        return massFlow() * content.volume / std::max(content.matter.totalMass(), 1e-30);
    }

    const Plumbing::Section* m_section = nullptr;
    Plumbing::Fitting m_place;
    double m_volume = 0.0;
};

} // namespace

PartKind manometerKind()
{
    return {carried({"manometer",
                     SIM_TEXT("Parts", "Manometer"),
                     SIM_TEXT("Parts", "Reads the pressure in a vessel, under liquid or in a pipe."),
                     Shelf::Instruments,
                     {property::point("position", SIM_TEXT("Parts", "Position")), pipeProperty()},
                     {{"pressure", SIM_TEXT("Parts", "Pressure"), Quantity::Pressure},
                      {"gaugePressure", SIM_TEXT("Parts", "Pressure above the room's"), Quantity::Pressure}}}),
            make<Manometer>};
}

PartKind flowMeterKind()
{
    return {{"flow-meter",
             SIM_TEXT("Parts", "Flow meter"),
             SIM_TEXT("Parts", "Reads the flow in a pipe, counted the way the pipe was drawn."),
             Shelf::Instruments,
             inPipe({}),
             {{"flowRate", SIM_TEXT("Parts", "Flow rate"), Quantity::FlowRate},
              {"speed", SIM_TEXT("Parts", "Speed"), Quantity::Speed},
              {"massFlow", SIM_TEXT("Parts", "Mass flow"), Quantity::MassFlow},
              {"volume", SIM_TEXT("Parts", "Volume passed"), Quantity::Volume}}},
            make<FlowMeter>};
}

} // namespace enthalpia::lab
