#pragma once

#include "simcore/lab/liquid/enclosures.h"

namespace enthalpia::lab {

/// Where liquid can trap gas: under the summits of a chamber that has several, such as the room and an upturned glass.
class Hollows {
public:
    Hollows(const WallMap& walls, const Chambers& chambers);

    /// The gas regions that liquid divides from the rest of their chamber, as lists of cells. The room is not one.
    /// It costs next to nothing while every summit has a dry way to the top.
    std::vector<std::vector<int>> closedOff(const Field& liquid);

private:
    struct Chamber {
        std::vector<std::vector<int>> summits; ///< Each is a level stretch of cells under a ceiling; the top one first.
        std::vector<int> ways;                 ///< Cells that join all of them.
    };

    std::vector<std::vector<int>> summitsAmong(std::span<const int> cells) const;
    std::vector<int> gasAround(int start, const Field& liquid);
    void addRegions(const Chamber& chamber, const Field& liquid, std::vector<std::vector<int>>& regions);

    const WallMap& m_walls;
    std::vector<Chamber> m_chambers;
    std::vector<bool> m_reached;
};

} // namespace enthalpia::lab
