#include "simcore/lab/instruments/diagram.h"
#include "simcore/lab/instruments/kinds.h"
#include "simcore/lab/parts/wall.h"
#include "simcore/lab/world.h"
#include "simcore/numerics/region.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

constexpr double percent = 100.0;

/// Ethanol and water at the pressure over a vessel's liquid.
class BoilingDiagram final : public Diagram {
public:
    BoilingDiagram(const Item& item, World& world)
        : Diagram(item, world), m_vessel(dynamic_cast<const Wall*>(subject("vessel")))
    {
    }

    void read(std::span<double> values) const override
    {
        const Pot now = pot();
        values[0] = now.boilingPoint;
        values[1] = now.vapourStrength;
    }

    void report(std::vector<Problem>& problems) const override
    {
        if (m_vessel == nullptr) {
            problems.push_back(doubt(SIM_TEXT("Lab", "The diagram needs a vessel.")));
        }
    }

protected:
    void fill(Drawing& drawing) const override
    {
        constexpr int points = 50;
        constexpr double step = 2.0; // K; the axis jumps by this, and so keeps still while the pressure wavers.
        const Pot now = pot();
        std::vector<Vec2> boiling;
        std::vector<Vec2> dew;
        for (int i = 0; i <= points; ++i) {
            const double strength = 0.5 - 0.5 * std::cos(std::numbers::pi * i / points);
            const thermo::BubblePoint bubble = thermo::bubblePoint(thermo::spiritOf(strength), now.pressure);
            boiling.push_back({percent * strength, bubble.temperature});
            dew.push_back({percent * thermo::alcoholByVolume(bubble.vapour), bubble.temperature});
        }
        addPlot(drawing, {SIM_TEXT("Diagrams", "Alcohol (% vol)"), Quantity::Number, 0.0, percent},
                {SIM_TEXT("Parts", "Temperature"), Quantity::Temperature,
                 step * (std::round(boiling.back().y / step) - 2.0),
                 step * (std::round(boiling.front().y / step) + 3.0)});
        drawing.addKey(SIM_TEXT("Diagrams", "Boiling curve, 1: pot"), Drawing::blue);
        drawing.addKey(SIM_TEXT("Diagrams", "Dew curve, 2: vapour"), Drawing::red);
        std::vector<Vec2> lens = boiling;
        lens.insert(lens.end(), dew.rbegin(), dew.rend());
        drawing.addCurve(lens, {.fill = 0x307CC4E8});
        drawing.addCurve(boiling, {.line = Drawing::blue, .width = 2.0});
        drawing.addCurve(dew, {.line = Drawing::red, .width = 2.0});
        if (std::isnan(now.boilingPoint)) {
            return;
        }
        constexpr double nearlyBoiling = 1.0;
        const Vec2 liquid{percent * now.strength, now.temperature};
        const Vec2 vapour{percent * now.vapourStrength, now.boilingPoint};
        drawing.addMark(liquid, 1);
        if (now.temperature > now.boilingPoint - nearlyBoiling) {
            drawing.addCurve({{liquid.x, vapour.y}, vapour, {vapour.x, 0.0}}, {.line = Drawing::ink, .dashed = true});
            drawing.addMark(vapour, 2);
        }
        drawing.addCurve({liquid, {liquid.x, 0.0}}, {.line = Drawing::ink, .dashed = true});
    }

private:
    struct Pot {
        double pressure = 0.0;
        double strength = noReading;
        double temperature = noReading;
        double boilingPoint = noReading;
        double vapourStrength = noReading;
    };

    Pot pot() const
    {
        const FreeLiquid& liquid = world().liquid;
        Portion spirit;
        int compartment = Compartments::room;
        const auto outline = m_vessel != nullptr ? std::optional(Region(m_vessel->path())) : std::nullopt;
        for (std::size_t i = 0; outline && i < liquid.count(); ++i) {
            if (outline->contains(liquid.position(i)) && kindOf(liquid.portion(i).matter) == 0) {
                compartment = std::max(world().compartments.at(liquid.position(i)), Compartments::room);
                spirit.add(liquid.portion(i));
            }
        }
        const double pressure = world().plumbing.node(Plumbing::nodeOf(compartment)).pressure;
        if (spirit.volume <= 0.0) {
            return {pressure};
        }
        const thermo::BubblePoint bubble = thermo::bubblePoint(onlyKind(spirit.matter, 0), pressure);
        return {pressure, thermo::alcoholByVolume(spirit.matter), spirit.temperature, bubble.temperature,
                thermo::alcoholByVolume(bubble.vapour)};
    }

    const Wall* m_vessel;
};

} // namespace

PartKind boilingDiagramKind()
{
    return {diagramKind("boiling-diagram", SIM_TEXT("Diagrams", "Boiling diagram"),
                        SIM_TEXT("Diagrams", "Shows a pot of ethanol and water, and its vapour, on their curves."),
                        {property::reference("vessel", SIM_TEXT("Parts", "Vessel"), {"vessel"})
                             .withHelp(SIM_TEXT("Diagrams", "Without one, it takes the scene's first."))},
                        {{"boilingPoint", SIM_TEXT("Parts", "Boiling point"), Quantity::Temperature},
                         {"vapourAbv", SIM_TEXT("Diagrams", "Alcohol in the vapour"), Quantity::Strength}}),
            make<BoilingDiagram>};
}

} // namespace enthalpia::lab
