// Where energy and each substance have gone. They count the same holdings as the ledger.

#include "simcore/lab/instruments/diagram.h"
#include "simcore/lab/instruments/kinds.h"
#include "simcore/lab/instruments/sampling.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/own_fluids.h"
#include "simcore/lab/world.h"

#include <utility>

namespace enthalpia::lab {
namespace {

/// What the apparatus holds. The open air belongs to the room.
struct Holdings {
    Matter walls;
    Matter liquid;
    Matter gas; ///< With all that is in pipes.

    Matter total() const { return walls + liquid + gas; }

    void archive(const Archive& archive)
    {
        archive.field("walls", walls);
        archive.field("liquid", liquid);
        archive.field("gas", gas);
    }
};

Holdings holdingsOf(const World& world)
{
    Inventory walls;
    Inventory liquid;
    world.solids.count(walls);
    world.liquid.count(liquid);
    world.drops.count(liquid);
    world.mouths.count(liquid);
    return {walls.total, liquid.total, world.plumbing.network().contents()};
}

/// A bar for each channel. It adds up the changes step by step, and so leaves out what an edit brings or takes.
class AccountDiagram : public Diagram {
public:
    using Diagram::Diagram;

    void control(double /*seconds*/) final
    {
        if (!std::exchange(m_started, true)) {
            m_before = holdingsOf(world());
        }
    }

    void succeed(Part& earlier) final
    {
        Diagram::succeed(earlier);
        m_started = false;
    }

    void observe(double seconds) override
    {
        const Holdings now = holdingsOf(world());
        m_gained.walls += now.walls - m_before.walls;
        m_gained.liquid += now.liquid - m_before.liquid;
        m_gained.gas += now.gas - m_before.gas;
        m_before = now;
        count(seconds);
    }

    void archive(const Archive& archive) override
    {
        archive.field("started", m_started);
        archive.field("before", m_before);
        archive.field("gained", m_gained);
    }

protected:
    const Holdings& gained() const { return m_gained; }
    virtual void count(double /*seconds*/) {}
    virtual Colour colourOfRow(std::size_t row) const = 0;

    void fill(Drawing& drawing) const final
    {
        const std::vector<ChannelKind>& channels = item().kind->channels;
        std::vector<double> values(channels.size());
        read(values);
        const double least = std::min(0.0, std::ranges::min(values));
        const double span = std::max(std::max(0.0, std::ranges::max(values)) - least, 1e-6);
        const double top = item().label.empty() ? 0.97 : 0.9;
        const double pitch = (top - 0.03) / static_cast<double>(values.size());
        const auto at = [&](double x, double y) { return corner() + Vec2{x * size().x, y * size().y}; };
        const auto xOf = [&](double value) { return 0.64 + 0.33 * (value - least) / span; };
        for (std::size_t row = 0; row < values.size(); ++row) {
            const double middle = top - (static_cast<double>(row) + 0.5) * pitch;
            const double low = middle - 0.3 * pitch;
            const double high = middle + 0.3 * pitch;
            drawing.lines.push_back({.points = {at(xOf(0.0), low), at(xOf(values[row]), low),
                                                at(xOf(values[row]), high), at(xOf(0.0), high)},
                                     .fill = colourOfRow(row)});
            const ChannelKind& channel = channels[row];
            drawing.captions.push_back(
                {at(0.32, middle),
                 at(0.32, middle),
                 {},
                 {{item().id + '.' + channel.key, channel.quantity, values[row], channel.label}}});
        }
        drawing.lines.push_back({.points = {at(xOf(0.0), 0.03), at(xOf(0.0), top)}, .line = Drawing::ink});
    }

private:
    bool m_started = false;
    Holdings m_before;
    Holdings m_gained;
};

class EnergyDiagram final : public AccountDiagram {
public:
    EnergyDiagram(const Item& item, World& world) : AccountDiagram(item, world)
    {
        for (const auto& part : world.parts) {
            if (const PartKind::Power power = partKindOf(part->item()).power; power != PartKind::Power::Other) {
                m_devices.emplace_back(part.get(), power == PartKind::Power::FromMains ? 1.0 : -1.0);
            }
        }
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_supplied;
        values[1] = gained().liquid.energy;
        values[2] = gained().walls.energy;
        values[3] = gained().gas.energy;
        values[4] = m_removed;
        values[5] = m_supplied - m_removed - gained().total().energy;
    }

    void archive(const Archive& archive) override
    {
        AccountDiagram::archive(archive);
        archive.field("supplied", m_supplied);
        archive.field("removed", m_removed);
    }

protected:
    void count(double seconds) override
    {
        for (const auto& [device, sign] : m_devices) {
            const double joules = sign * powerOf(*device) * seconds;
            m_supplied += std::max(joules, 0.0);
            m_removed -= std::min(joules, 0.0);
        }
    }

    Colour colourOfRow(std::size_t row) const override
    {
        return std::array{Drawing::red, Drawing::green, Drawing::green, Drawing::green, Drawing::blue, Drawing::blue}
            .at(row);
    }

private:
    std::vector<std::pair<const Part*, double>> m_devices;
    double m_supplied = 0.0;
    double m_removed = 0.0;
};

class MassDiagram final : public AccountDiagram {
public:
    MassDiagram(const Item& item, World& world) : AccountDiagram(item, world)
    {
        const Matter kilogram = kilogramNamedBy(item, world.setting);
        m_substance = std::ranges::max_element(kilogram.mass) - kilogram.mass.begin();
    }

    void read(std::span<double> values) const override
    {
        const Holdings now = holdingsOf(world());
        values[0] = now.liquid.mass[m_substance];
        values[1] = now.walls.mass[m_substance];
        values[2] = now.gas.mass[m_substance];
        values[3] = 0.0 - gained().total().mass[m_substance];
        values[4] = now.total().mass[m_substance] + values[3];
    }

protected:
    Colour colourOfRow(std::size_t row) const override
    {
        return std::array{Drawing::green, Drawing::green, Drawing::green, Drawing::blue, Drawing::grey}.at(row);
    }

private:
    std::size_t m_substance = Water;
};

} // namespace

PartKind energyDiagramKind()
{
    return {diagramKind("energy-diagram", SIM_TEXT("Diagrams", "Energy flows"),
                        SIM_TEXT("Diagrams", "Shows the energy that devices have supplied, and where it has gone."), {},
                        {{"supplied", SIM_TEXT("Diagrams", "From devices"), Quantity::Energy},
                         {"inLiquid", SIM_TEXT("Diagrams", "In liquid"), Quantity::Energy},
                         {"inWalls", SIM_TEXT("Diagrams", "In solids"), Quantity::Energy},
                         {"inGas", SIM_TEXT("Diagrams", "In gas, pipes"), Quantity::Energy},
                         {"toCoolers", SIM_TEXT("Diagrams", "To coolers"), Quantity::Energy},
                         {"toRoom", SIM_TEXT("Diagrams", "To the room"), Quantity::Energy}}),
            make<EnergyDiagram>};
}

PartKind massDiagramKind()
{
    return {diagramKind("mass-diagram", SIM_TEXT("Diagrams", "Mass balance"),
                        SIM_TEXT("Diagrams", "Shows where one substance is, and how much of it has left."),
                        {fluidProperty({"water", "ethanol", "r134a", "r600a", "oil", "mercury", "nitrogen"})
                             .withHelp(SIM_TEXT("Diagrams", "The substance that it counts."))},
                        {{"inLiquid", SIM_TEXT("Diagrams", "In liquid"), Quantity::Mass},
                         {"onWalls", SIM_TEXT("Diagrams", "On walls"), Quantity::Mass},
                         {"inGas", SIM_TEXT("Diagrams", "In gas, pipes"), Quantity::Mass},
                         {"toRoom", SIM_TEXT("Diagrams", "To the room"), Quantity::Mass},
                         {"total", SIM_TEXT("Diagrams", "Sum"), Quantity::Mass}}),
            make<MassDiagram>};
}

} // namespace enthalpia::lab
