#pragma once

#include "simcore/base/archive.h"
#include "simcore/numerics/barriers.h"

#include <array>
#include <memory>
#include <span>

namespace enthalpia::lab {

/// The velocity of air on a staggered grid, driven by buoyancy. The scene's sides and top are open.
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
    };

    explicit AirFlow(const Barriers& barriers);
    ~AirFlow();

    /// Air flows between neighbouring cells of the same zone. A zone below 0 holds no air.
    void setZones(const std::vector<int>& zones);

    /// `lift` is the upward acceleration of each cell's air. Afterwards as much leaves each cell as enters it.
    void step(std::span<const double> lift, double seconds);

    const std::vector<Face>& faces() const { return m_faces; }
    double velocity(const Face& face) const { return m_velocities[face.slot]; }
    double speedIn(int cell) const;

    void archive(const Archive& archive) { archive.each("velocity", m_velocities); }

private:
    class Projection;

    std::array<int, 4> slotsOf(int cell) const; ///< Left, right, bottom, top.
    void addFaces(const std::vector<int>& zones);
    void findNeighbours();

    const Barriers* m_barriers;
    std::vector<Face> m_faces;
    std::vector<double> m_velocities; ///< For all faces, open or not, and one more that is always at rest.
    std::vector<double> m_carried;
    std::unique_ptr<Projection> m_projection;
};

} // namespace enthalpia::lab
