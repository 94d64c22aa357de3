#include "simcore/gas/kinds.h"

#include "simcore/gas/settings.h"

namespace enthalpia::gas {
namespace {

/// Lengths are in units of a tenth of a metre in the usual scene, and grow with it.
class Kit {
public:
    Kit(const Item& choices, const Scene& scene)
        : m_count(choices.number("count")),
          m_unit(std::min(scene.item("world").number("width") / 4.0, scene.item("world").number("height") / 2.5))
    {
    }

    Vec2 at(double x, double y) const { return Vec2{x, y} * m_unit; }

    Item& add(std::string id, std::string_view kind, Values values)
    {
        return m_parts.emplace_back(
            Item{.kind = modelKind("gas").registry.findKind(kind), .id = std::move(id), .values = std::move(values)});
    }

    Item& addBox(std::string id, double left, double right)
    {
        return add(
            std::move(id), "chamber",
            {{"points", std::vector{at(left, 0.0), at(right, 0.0), at(right, 1.0), at(left, 1.0), at(left, 0.0)}}});
    }

    void addGas(std::string id, double x) { add(std::move(id), "gas", {{"position", at(x, 0.5)}, {"count", m_count}}); }

    void addReadout(const std::string& of, double x, std::initializer_list<const char*> keys)
    {
        std::vector<std::string> channels;
        for (const char* key : keys) {
            channels.push_back(of + '.' + key);
        }
        add(of + "Readout", "readout", {{"position", at(x, 1.3)}, {"channels", channels}});
    }

    std::vector<Item> parts() && { return std::move(m_parts); }

private:
    double m_count;
    double m_unit;
    std::vector<Item> m_parts;
};

std::vector<Item> buildBox(const Item& choices, const Scene& scene)
{
    Kit kit(choices, scene);
    kit.addBox("box", -0.5, 0.5);
    kit.addGas("gas", 0.0);
    kit.addReadout("box", 0.0, {"count", "gasTemperature", "pressure"});
    return std::move(kit).parts();
}

std::vector<Item> buildTwoBoxes(const Item& choices, const Scene& scene)
{
    Kit kit(choices, scene);
    kit.addBox("left", -1.0, 0.0);
    kit.addBox("right", 0.0, 1.0);
    kit.add("hole", "hole", {{"position", kit.at(0.0, 0.5)}});
    kit.addGas("gas", -0.5);
    kit.addReadout("left", -0.5, {"count", "gasTemperature", "pressure"});
    kit.addReadout("right", 0.5, {"count", "gasTemperature", "pressure"});
    return std::move(kit).parts();
}

std::vector<Item> buildCylinder(const Item& choices, const Scene& scene)
{
    Kit kit(choices, scene);
    kit.addBox("cylinder", -1.25, 1.25);
    kit.add("piston", "piston", {{"from", kit.at(-0.25, 0.0)}, {"to", kit.at(-0.25, 1.0)}});
    kit.addGas("gas", -1.1);
    kit.add("gauge", "gauge", {{"position", kit.at(-1.21, 0.85)}});
    kit.addReadout("gauge", -0.75, {"volume", "gasTemperature", "pressure"});
    return std::move(kit).parts();
}

ItemKind describeApparatus(std::string key, Text label, Text help)
{
    return {std::move(key),
            label,
            help,
            Shelf::Apparatus,
            {property::number("count", SIM_TEXT("Gas", "Molecules"), Quantity::Count, 1000.0, 0.0, mostMoleculesEver)
                 .withHelp(SIM_TEXT("Gas", "How many it holds at the start."))}};
}

} // namespace

std::vector<Start> gasStarts()
{
    return {
        {"gas", SIM_TEXT("Gas", "Gas chamber"), SIM_TEXT("Gas", "Single molecules in two dimensions, 40 × 25 cm.")}};
}

std::vector<Apparatus> gasApparatus()
{
    return {{describeApparatus("gas-box", SIM_TEXT("Gas", "Box of gas"),
                               SIM_TEXT("Gas", "A square chamber with nitrogen and a readout.")),
             buildBox},
            {describeApparatus("two-boxes", SIM_TEXT("Gas", "Two boxes"),
                               SIM_TEXT("Gas", "Two chambers with a hole between them, one filled with nitrogen.")),
             buildTwoBoxes},
            {describeApparatus("gas-cylinder", SIM_TEXT("Gas", "Cylinder with piston"),
                               SIM_TEXT("Gas", "Nitrogen behind a piston, with a gas meter.")),
             buildCylinder}};
}

} // namespace enthalpia::gas
