// Instruments that read at a point, or in a pipe if they name one. They disturb nothing.

#include "simcore/lab/parts/probes.h"

#include "simcore/lab/instruments/liquid_temperature.h"
#include "simcore/lab/instruments/sampling.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

class Probe : public Part {
public:
    Probe(const Item& item, World& world)
        : Part(item, world), m_position(item.point("position")), m_content(pipeContentAt(world, item))
    {
    }

    void draw(Picture& picture) const override
    {
        if (radius() > 0.0 && m_content == nullptr) {
            picture.devices.push_back({"region", m_position, Vec2{2.0, 2.0} * radius()});
        }
        picture.devices.push_back({item().kind->key, m_position});
    }

protected:
    Vec2 position() const { return m_position; }
    double radius() const { return item().number("radius"); }
    const Parcel* pipeContent() const { return m_content; }

private:
    Vec2 m_position;
    const Parcel* m_content;
};

class Thermometer final : public Probe {
public:
    using Probe::Probe;

    void read(std::span<double> values) const override
    {
        values[0] = pipeContent() ? pipeContent()->temperature : meanTemperature(world(), position(), radius());
    }
};

/// At a pipe's open end it reads what drips from there.
class AlcoholMeter final : public Probe {
public:
    using Probe::Probe;

    // It is drawn as a float, which would hide a pipe.
    void draw(Picture& picture) const override
    {
        if (!pipeContent()) {
            Probe::draw(picture);
        }
    }

    void read(std::span<double> values) const override
    {
        constexpr double leastDrip = 2e-5; // kg/s: a drop every few seconds
        const auto& mouths = world().mouths.all();
        const auto mouth = std::ranges::find_if(mouths, [this](const Mouths::Mouth& each) {
            return each.end->pipe == item().word("pipe") &&
                   length(each.end->position - position()) < world().setting.pipeCell();
        });
        if (mouth != mouths.end()) {
            values[0] = mouth->dripping.totalMass() > leastDrip ? thermo::alcoholByVolume(mouth->dripping) : noReading;
        } else {
            values[0] = thermo::alcoholByVolume(pipeContent() ? pipeContent()->liquid
                                                              : liquidWithin(world(), position(), radius()).matter);
        }
    }
};

std::vector<Property> probeProperties()
{
    using namespace property;
    return {point("position", SIM_TEXT("Parts", "Position")), pipeProperty(),
            live(number("radius", SIM_TEXT("Parts", "Radius of the region"), Quantity::Length, 0.0, 0.0, 10.0)
                     .withHelp(SIM_TEXT("Parts", "Above 0 it reads the mean within this circle, except in a pipe.")))};
}

} // namespace

double temperatureAt(const World& world, Vec2 point)
{
    for (const auto& part : world.parts) {
        if (const auto inside = part->temperatureInside(point)) {
            return *inside;
        }
    }
    if (const Portion liquid = world.liquid.around(point); isSubmerging(world, liquid)) {
        return interpolatedLiquidTemperature(world, point).value_or(liquid.temperature);
    }
    const int compartment = world.compartments.at(point);
    if (compartment == Compartments::solid) {
        return noReading;
    }
    const network::Node& node = world.plumbing.node(Plumbing::nodeOf(compartment));
    const int cell = world.air.gasCellNear(world.air.cellAt(point, compartment));
    return cell < 0 ? node.content.temperature : world.air.temperatureAround(cell, point);
}

ChannelReading readingOf(const World& world, const std::string& name)
{
    const std::size_t dot = name.rfind('.');
    return readingOf(*world.findPart(name.substr(0, dot)), name.substr(dot + 1));
}

ChannelReading readingOf(const Part& part, std::string_view key)
{
    const ItemKind& kind = *part.item().kind;
    const ChannelKind* channel = kind.findChannel(key);
    std::vector<double> values(kind.channels.size());
    part.read(values);
    return {channel, values[channel - kind.channels.data()]};
}

PartKind thermometerKind()
{
    return {carried({"thermometer",
                     SIM_TEXT("Parts", "Thermometer"),
                     SIM_TEXT("Parts", "Reads the temperature at its tip, or in a pipe."),
                     Shelf::Instruments,
                     probeProperties(),
                     {{"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature}}}),
            make<Thermometer>};
}

PartKind alcoholMeterKind()
{
    return {carried({"alcohol-meter",
                     SIM_TEXT("Parts", "Alcohol meter"),
                     SIM_TEXT("Parts", "Reads the strength of a liquid, or of what drips from a pipe."),
                     Shelf::Instruments,
                     probeProperties(),
                     {{"abv", SIM_TEXT("Parts", "Alcohol by volume"), Quantity::Strength}}}),
            make<AlcoholMeter>};
}

} // namespace enthalpia::lab
