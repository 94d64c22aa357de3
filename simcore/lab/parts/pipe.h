#pragma once

#include "simcore/lab/parts/part.h"
#include "simcore/lab/plumbing/plumbing.h"
#include "simcore/model/frame.h"

namespace enthalpia::lab {

/// The wall around a drawn pipe's cells, with its fins or insulation.
class Pipe final : public Part {
public:
    Pipe(const Item& item, World& world);

    const Path& path() const { return m_path; }
    const std::vector<Plumbing::Section>& sections() const { return *m_sections; }
    const Plumbing::Section& sectionAt(double distance) const;

    double outerDiameter() const;
    double wallResistance() const; ///< m²·K/W, by outer area

    struct Stretch {
        double from = 0.0; ///< m along the pipe
        double to = 0.0;
    };

    /// For an item with the properties of alongPipe(). Throws InputError if it has no length.
    Stretch stretchOf(const Item& item) const;

    enum class Cover { Jacket, Sleeve };

    /// Takes a stretch's surface away from the room. Returns the sections in it, each with the length that is covered.
    std::vector<std::pair<const Plumbing::Section*, double>> cover(Stretch stretch, Cover kind);

    /// A symbol as long as this piece of the pipe, and as wide as its bore.
    Symbol symbolOn(std::string look, const Segment& piece) const;

    void observe(double seconds) override;
    void draw(Picture& picture) const override;

private:
    Path m_path;
    const std::vector<Plumbing::Section>* m_sections;
    std::vector<double> m_travel;
    std::vector<double> m_jacketed;
};

/// The pipe that an item's property `pipe` names.
Pipe& pipeOf(const Item& item, const World& world);
Property pipeProperty();

/// For devices that sit in a pipe: the properties `pipe` and `at`, and their entry in the plan.
std::vector<Property> inPipe(std::vector<Property> properties);
Property reversedProperty();
Plan::Fitting fittingOf(const Item& item);

template <typename Device>
void planFitting(const Item& item, Plan& plan)
{
    plan.fittings.emplace_back(fittingOf(item)).device = Device{};
}

Symbol symbolOf(std::string look, const Plumbing::Fitting& fitting, bool on);

/// For what surrounds or fills a stretch of pipe: the properties `pipe`, `from` and `to`.
std::vector<Property> alongPipe(std::vector<Property> properties);

/// The share of a sharp-edged hole in a valve that the jet through it fills.
constexpr double dischargeCoefficient = 0.65;

} // namespace enthalpia::lab
