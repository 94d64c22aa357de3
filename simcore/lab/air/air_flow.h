#pragma once

#include "simcore/base/archive.h"
#include "simcore/numerics/barriers.h"

#include <array>
#include <memory>
#include <span>

namespace enthalpia::lab {

/// The velocity of air on a staggered grid, driven by buoyancy and fans. The scene's sides and top are open.
class AirFlow {
public:
    static constexpr int outside = -1;

    /// An open face. Its velocity is positive from `behind` to `ahead`: to the right, or up.
    struct Face {
        int behind = outside;
        int ahead = outside;
        int slot = 0;
        bool horizontal = false;    ///< The velocity is; the face itself is then upright.
        std::array<int, 4> around;  ///< Slots of the like faces behind, ahead and to both sides.
        std::array<int, 4> crosses; ///< Slots of the crossing faces of its two cells.
        int walls = 0;              ///< Beside it. They are half as far away as a neighbour would be.
    };

    /// Gas that wells up in a vented cell.
    struct Spring {
        int cell = 0;
        double speed = 0.0; ///< m/s, if it all left through one face
    };

    explicit AirFlow(const Barriers& barriers);
    ~AirFlow();

    /// Air flows between neighbouring cells of the same zone. A zone below 0 holds no air.
    void setZones(const std::vector<int>& zones);

    /// Whether air can flow from a cell to the scene's edge.
    bool isVented(int cell) const { return m_isVented[cell]; }

    /// Drives the air in a cell at this velocity in the next step, as far as it can get away.
    void blow(int cell, Vec2 velocity) { m_draughts.emplace_back(cell, velocity); }

    /// `lift` is the upward acceleration of each cell's air. Afterwards as much leaves each cell as enters it or wells
    /// up in it.
    void step(std::span<const double> lift, std::span<const Spring> springs, double seconds);

    const std::vector<Face>& faces() const { return m_faces; }
    double velocity(const Face& face) const { return m_velocities[face.slot]; }
    Vec2 velocityIn(int cell) const;

    void archive(const Archive& archive) { archive.each("velocity", m_velocities); }

private:
    class Projection;

    std::array<int, 4> slotsOf(int cell) const; ///< Left, right, bottom, top.
    void addFaces(const std::vector<int>& zones);
    void findNeighbours();
    void findVentedCells(const std::vector<int>& zones);
    void applyDraughts();

    const Barriers* m_barriers;
    std::vector<Face> m_faces;
    std::vector<double> m_velocities; ///< For all faces, open or not, and one more that is always at rest.
    std::vector<double> m_carried;
    std::vector<bool> m_isOpen; ///< By slot.
    std::vector<bool> m_isVented;
    std::vector<std::pair<int, Vec2>> m_draughts;
    std::unique_ptr<Projection> m_projection;
    bool m_factorised = false;
};

} // namespace enthalpia::lab
