#pragma once

#include "simcore/lab/parts/part.h"
#include "simcore/lab/plumbing/plumbing.h"

namespace enthalpia::lab {

/// The wall around a drawn pipe's cells, with its fins or insulation.
class Pipe final : public Part {
public:
    Pipe(const Item& item, World& world);

    const Path& path() const { return m_path; }
    const std::vector<Plumbing::Section>& sections() const { return *m_sections; }
    const Plumbing::Section& sectionNear(Vec2 point) const;

    double outerDiameter() const;
    double wallResistance() const; ///< m²·K/W, by outer area

    /// Takes this share of a section's surface away from the room, for a jacket.
    void cover(std::size_t section, double share);

    void observe(double seconds) override;
    void draw(Picture& picture) const override;

private:
    Path m_path;
    const std::vector<Plumbing::Section>* m_sections;
    std::vector<double> m_travel;
    std::vector<double> m_covered;
};

/// The pipe that an item's property `pipe` names.
Pipe& pipeOf(const Item& item, const World& world);
Property pipeProperty();

/// For devices that sit in a pipe: the properties `pipe` and `at`, and their entry in the plan.
std::vector<Property> inPipe(std::vector<Property> properties);
Plan::Fitting fittingOf(const Item& item);

} // namespace enthalpia::lab
