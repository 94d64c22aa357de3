#include "simcore/lab/instruments/diagram.h"
#include "simcore/lab/instruments/kinds.h"
#include "simcore/lab/instruments/sampling.h"
#include "simcore/lab/parts/probes.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

Segment lineOf(const Item& item)
{
    return {item.point("from"), item.point("to")};
}

class ProfileLine final : public Part {
public:
    using Part::Part;

    void draw(Picture& picture) const override
    {
        const Segment line = lineOf(item());
        const Vec2 along = line.to - line.from;
        picture.devices.push_back({"profile-line", line.at(0.5), {length(along), 0.0}, std::atan2(along.y, along.x)});
    }
};

struct Measure {
    std::string_view key;
    Text title;
    Quantity quantity = Quantity::Number;
    double leastSpan = 0.0; ///< Of its axis, so that noise does not fill the plot.
    double (*at)(const World&, Vec2) = nullptr;
};

double percentAt(const World& world, Vec2 point)
{
    return 100.0 * thermo::alcoholByVolume(world.liquid.around(point).matter);
}

constexpr std::array<Measure, 3> measures{{
    {"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature, 2.0, temperatureAt},
    {"density", SIM_TEXT("Parts", "Density"), Quantity::Density, 0.05, densityAt},
    {"abv", SIM_TEXT("Diagrams", "Alcohol (% vol)"), Quantity::Number, 2.0, percentAt},
}};

class ProfileDiagram final : public Diagram {
public:
    ProfileDiagram(const Item& item, World& world) : Diagram(item, world), m_line(subject("line")) {}

    void report(std::vector<Problem>& problems) const override
    {
        if (m_line == nullptr) {
            problems.push_back(doubt(SIM_TEXT("Lab", "The diagram needs a profile line.")));
        }
    }

protected:
    void fill(Drawing& drawing) const override
    {
        constexpr int samples = 60;
        const Measure& measure = *std::ranges::find(measures, item().word("quantity"), &Measure::key);
        const Segment line = m_line ? lineOf(m_line->item()) : Segment{};
        const double extent = std::max(length(line.to - line.from), 1e-3);
        std::vector<std::vector<Vec2>> stretches(1);
        double least = noReading;
        double most = noReading;
        for (int i = 0; m_line != nullptr && i < samples; ++i) {
            const double share = (i + 0.5) / samples;
            const double value = measure.at(world(), line.at(share));
            least = std::fmin(least, value);
            most = std::fmax(most, value);
            if (std::isnan(value)) {
                stretches.emplace_back();
            } else {
                stretches.back().push_back({share * extent, value});
            }
        }
        addPlot(drawing, {SIM_TEXT("Diagrams", "Distance along the line"), Quantity::Length, 0.0, extent},
                axisFor(measure, least, most));
        for (const std::vector<Vec2>& stretch : stretches) {
            if (stretch.size() > 1) {
                drawing.addCurve(stretch, {.line = Drawing::red, .width = 2.0});
            }
        }
    }

private:
    /// Its ends move in steps, so that it keeps still for a while.
    static Plot::Axis axisFor(const Measure& measure, double least, double most)
    {
        if (std::isnan(least)) {
            return {measure.title, measure.quantity, 0.0, 0.0};
        }
        const double step = std::exp2(std::ceil(std::log2(std::max(most - least, measure.leastSpan)))) / 4.0;
        return {measure.title, measure.quantity, std::max(0.0, step * std::floor(least / step - 0.25)),
                step * std::ceil(most / step + 0.25)};
    }

    const Part* m_line;
};

} // namespace

PartKind profileLineKind()
{
    using namespace property;
    return {carried({"profile-line",
                     SIM_TEXT("Diagrams", "Profile line"),
                     SIM_TEXT("Diagrams", "The line along which a profile is measured."),
                     Shelf::Instruments,
                     {live(point("from", SIM_TEXT("Parts", "Start"))), live(point("to", SIM_TEXT("Parts", "End")))}}),
            make<ProfileLine>};
}

PartKind profileDiagramKind()
{
    using namespace property;
    return {diagramKind("profile-diagram", SIM_TEXT("Diagrams", "Profile"),
                        SIM_TEXT("Diagrams", "Shows temperature, density or alcohol along a profile line."),
                        {reference("line", SIM_TEXT("Diagrams", "Profile line"), {"profile-line"})
                             .withHelp(SIM_TEXT("Diagrams", "Without one, it takes the scene's first.")),
                         live(choice("quantity", SIM_TEXT("Diagrams", "Quantity shown"),
                                     {{"temperature", SIM_TEXT("Parts", "Temperature")},
                                      {"density", SIM_TEXT("Parts", "Density")},
                                      {"abv", SIM_TEXT("Parts", "Alcohol by volume")}})
                                  .withHelp(SIM_TEXT("Diagrams", "What it measures along the line.")))},
                        {}),
            make<ProfileDiagram>};
}

} // namespace enthalpia::lab
