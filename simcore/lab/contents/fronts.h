#pragma once

#include "simcore/lab/contents/liquid_cells.h"
#include "simcore/thermo/substances.h"

#include <optional>

namespace enthalpia::lab {

inline const thermo::Solid& solidOf(const WetCell& cell)
{
    return thermo::substances().solid(cell.mainSubstance());
}

/// W/(m²·K) of free convection, Nu = 0.14 Ra^⅓, at ice above the liquid (`rise` 1), beside it or below (−1). It is zero
/// where chilled liquid stays at the ice.
double convectionAtIce(const WetCell& liquid, int rise);

/// How a pure substance freezes and melts in the heat step. Within a cell, ice and liquid keep their own temperatures,
/// and each passes heat to a front at the melting point (Stefan's condition). So a skin can grow on warm water, however
/// large the cell.
class Fronts {
public:
    Fronts(LiquidCells& liquid, const Setting& setting) : m_liquid(&liquid), m_setting(&setting) {}

    /// Call it when the liquid's cells have their bodies.
    void joinHeatStep(HeatSystem& heat);

    /// A cell's own body is the greater of its two phases. This is the other, or -1 without a front.
    int lesserBody(int wetCell) const;

    /// The body that a solid of this temperature heats: the liquid, or the front where that is little.
    int warmedBody(int wetCell, double temperature);

    /// What a floor under this cell of melt heats besides, if wax stands on it; or -1. The weight of the wax squeezes
    /// the melt to a film, where the grid leaves a cell.
    int soleOfWax(int wetCell, double temperature);

    /// Something that lies against a cell.
    struct Touch {
        double temperature = 0.0;
        double resistance = 0.0; ///< m²·K/W from there to the cell's face
        double area = 0.0;
        Vec2 direction;         ///< In which it lies, of length 1
        double leastFilm = 0.0; ///< W/(m²·K) with which flowing liquid keeps that face warm
    };

    struct IceFace {
        int body = 0;
        double resistance = 0.0; ///< m²·K/W from the face to that body
    };

    /// The pure ice that it meets, if any. A skin starts where it draws more heat than the liquid can bring.
    std::optional<IceFace> iceAt(HeatSystem& heat, int wetCell, const Touch& touch);

    /// Links two cells of one kind, unless one is a solution. `direction` leads from a to b.
    bool linkCells(HeatSystem& heat, int a, int b, double area, Vec2 direction);

    /// Call it when all that touches the liquid has been linked.
    void linkPhases(HeatSystem& heat);

    void takeHeat(const HeatSystem& heat);

    /// Takes vapour out of a cell after the heat step. Floating ice gives it off, and bears its latent heat.
    void takeVapour(int wetCell, const Matter& vapour, double seconds);

private:
    /// Its bodies in the heat step. Each phase sees the front as one at the melting point, whose gain melts ice.
    struct Front {
        int wetCell = 0;
        int ice = 0;
        int liquid = 0;
        int atIce = 0;
        int atLiquid = 0;
        double iceResistance = 0.0; ///< m²·K/W through half the ice
        double specificHeat = 0.0;  ///< J/(kg·K) of the liquid
        double touched = 0.0;       ///< m² of its ice that lie against something
        Vec2 side{};                ///< The sum of those areas, each in its direction
        double toCold = 0.0;        ///< W/K from the front to all that its ice lies against
        double chill = 0.0;         ///< K by which the coldest of that is below the melting point
        double warmth = 0.0;        ///< K by which the warmest thing that melts it is above that
        int rise = 0;               ///< 1 if its ice lies above its liquid, −1 if below, 0 if beside
        int facing = -1;            ///< The wet cell on the other side
        double toLiquid = 0.0;      ///< W/K
        bool grows = false;
    };

    const WetCell& cellAt(int wetCell) const { return m_liquid->cells()[wetCell]; }
    double cellSize() const { return m_liquid->barriers().grid().cell; }
    double thicknessOf(const WetCell& cell) const;
    bool isSolid(int wetCell) const { return cellAt(wetCell).frozenMass > 0.0 && m_frontOf[wetCell] < 0; }
    int liquidBody(int wetCell) const;
    int meltedBody(int wetCell, double temperature);

    /// From the middle of a solid cell to that of its neighbour, or to the neighbour's face unless that is solid too.
    double wayThroughIce(int wetCell, int solid, Vec2 direction) const;

    void add(HeatSystem& heat, int wetCell);
    void holdMeltingPoint(const Front& front, HeatSystem& heat) const;
    void findFacing(Front& front) const;

    // In front_motion.cpp
    void advance(Front& front, const HeatSystem& heat);
    void floatCrumbs(const Front& front);
    void closeUp(const Front& front);
    void pressOutRest(const Front& front);

    LiquidCells* m_liquid;
    const Setting* m_setting;
    std::vector<Front> m_fronts;
    std::vector<int> m_frontOf; ///< For each wet cell, or -1.
};

} // namespace enthalpia::lab
