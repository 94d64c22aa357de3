#pragma once

#include "simcore/lab/compartments.h"
#include "simcore/lab/contents/free_liquid.h"

namespace enthalpia::lab {

/// Places particles at rest on a regular lattice, for the start of a run. No site is used twice.
class Seeder {
public:
    enum class Outcome { Poured, RanOntoTheBench, NoRoom };

    Seeder(const Setting& setting, const Barriers& barriers, const Compartments& compartments, FreeLiquid& liquid);

    /// Lays `portion` into the hollow that liquid poured at `point` would run into, from the bottom up.
    Outcome pour(Vec2 point, const Portion& portion);

    /// Fills a rectangle with liquid like `sample`.
    void fillRectangle(Vec2 corner, Vec2 size, const Portion& sample);

private:
    bool joined(int site, int other) const;
    bool isUsable(int site, Vec2 centre) const;
    std::vector<int> neighbours(int site) const;
    int runDown(int site) const;
    void place(int site, Vec2 centre, const Portion& portion);

    const Setting* m_setting;
    const Barriers* m_barriers;
    const Compartments* m_compartments;
    FreeLiquid* m_liquid;
    Grid m_lattice;
    std::vector<bool> m_taken;
};

} // namespace enthalpia::lab
