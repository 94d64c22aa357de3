#pragma once

#include "simcore/lab/compartments.h"
#include "simcore/lab/contents/free_liquid.h"

#include <map>

namespace enthalpia::lab {

/// Places particles at rest on a regular lattice. No site is filled more than once over.
class Seeder {
public:
    enum class Outcome { Poured, RanOntoTheBench, Overflowed, NoRoom };

    Seeder(const Setting& setting, const Barriers& barriers, const Compartments& compartments, FreeLiquid& liquid);

    /// Lays `portion` into the hollow that liquid poured at `point` would run into, from the bottom up.
    Outcome pour(Vec2 point, const Portion& portion);

    /// The volume that this hollow has free below the point, or below its rim if that is lower.
    double roomBelow(Vec2 point) const;

    /// The cell of the grid at the bottom of that hollow; -1 if the point is in none.
    int bottomUnder(Vec2 point) const;

    /// In a run: from now on, the sites that count as used are those where liquid is at present.
    void avoidLiquid();

    /// Places `portion` as a square around `centre`, or as little higher as it takes to be free. False without room.
    bool placeSquare(Vec2 centre, const Portion& portion);

    /// Fills a rectangle with liquid like `sample`.
    void fillRectangle(Vec2 corner, Vec2 size, const Portion& sample);

private:
    bool joined(int site, int other) const;
    bool isClearOfWalls(Vec2 centre) const;
    bool isUsable(int site, Vec2 centre) const { return !m_taken[site] && isClearOfWalls(centre); }
    std::vector<int> neighbours(int site) const;
    int runDown(int site) const;
    int siteAt(Vec2 point) const;

    /// Offers `visit` the sites that rising liquid reaches from `bottom`, the lowest first, while it returns true.
    /// Returns false if they run out.
    template <typename Visit>
    bool rise(int bottom, Visit visit) const;

    void place(int site, Vec2 centre, const Portion& portion);

    const Setting* m_setting;
    const Barriers* m_barriers;
    const Compartments* m_compartments;
    FreeLiquid* m_liquid;
    Grid m_lattice;
    std::vector<bool> m_taken;
    std::map<int, double> m_shareLeft; ///< Of the sites at the edge of a rectangle, where the next one may begin.
};

} // namespace enthalpia::lab
