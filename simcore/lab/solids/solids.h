#pragma once

#include "simcore/base/vec2.h"
#include "simcore/lab/heat/heat_system.h"
#include "simcore/lab/ledger.h"

#include <optional>

namespace enthalpia::lab {

/// A patch of a solid body's skin, through which it meets liquid or gas.
struct Surface {
    /// What lies in one cell of the liquid's grid.
    struct Stretch {
        int gridCell = -1;
        double share = 1.0; ///< Of the area
        double fromY = 0.0;
        double toY = 0.0;
    };

    int body = 0;
    Vec2 point;                      ///< On it, just outside the body.
    double area = 0.0;               ///< m²
    double resistance = 0.0;         ///< m²·K/W between the body and its skin
    double radiating = 0.0;          ///< Emissivity times the share of the area that faces outwards.
    double scale = 0.0;              ///< m; the size that sets its film in air: a wall's height or a pipe's diameter.
    double standOff = 0.0;           ///< m from `point` to where the skin is drawn
    std::optional<double> absorbing; ///< Of a lamp's light, if that differs from `radiating`.
    double clear = 0.0;              ///< The share of that light that passes through.

    Segment span;  ///< Along the body's line.
    Vec2 outwards; ///< Of length 1; zero for a pipe or a rod.
    int compartment = 0;
    int airCell = -1;
    std::vector<Stretch> stretches;
    Matter film;             ///< Condensate that has not yet run off.
    double skinExcess = 0.0; ///< K by which the skin is warmer than the body; set anew in each heat step.

    void archive(const Archive& archive) { archive.field("film", film); }
};

/// Owns the heat of walls, pipe walls and devices, as small bodies of one temperature each.
/// They are the first bodies of the HeatSystem, under the same numbers.
class Solids {
public:
    int addBody(double capacity, double temperature);
    void join(int a, int b, double conductance) { m_joints.push_back({a, b, conductance}); }

    int bodyCount() const { return static_cast<int>(m_bodies.size()); }
    double capacity(int body) const { return m_bodies[body].capacity; }
    double temperature(int body) const { return m_bodies[body].temperature; }
    void warm(int body, double joules) { m_bodies[body].temperature += joules / m_bodies[body].capacity; }

    /// Gives a body the state of one in an earlier world.
    void takeOver(int body, const Solids& earlier, int earlierBody);

    std::vector<Surface>& surfaces() { return m_surfaces; }
    const std::vector<Surface>& surfaces() const { return m_surfaces; }

    /// Walls without a body, which still cast shadows.
    std::vector<Segment>& screens() { return m_screens; }
    const std::vector<Segment>& screens() const { return m_screens; }

    /// Heat that has reached a body over `seconds` and is to be passed on in the next heat step, at the same rate.
    void deposit(int body, double joules, double seconds);

    void joinHeatStep(HeatSystem& heat);
    void takeHeat(const HeatSystem& heat);

    void count(Inventory& inventory) const;
    void archive(const Archive& archive);

private:
    struct Body {
        double capacity = 0.0;
        double temperature = 0.0;
        double deposited = 0.0;
        double depositRate = 0.0;

        void archive(const Archive& archive);
    };

    struct Joint {
        int a = 0;
        int b = 0;
        double conductance = 0.0;
    };

    std::vector<Body> m_bodies;
    std::vector<Joint> m_joints;
    std::vector<Surface> m_surfaces;
    std::vector<Segment> m_screens;
};

} // namespace enthalpia::lab
