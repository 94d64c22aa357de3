#pragma once

#include "simcore/gas/average.h"
#include "simcore/gas/drawing.h"
#include "simcore/gas/walls.h"

#include <utility>

namespace enthalpia::gas {

/// A straight, smooth and insulated wall that moves at right angles to itself. Offsets and speeds count to its left.
///
/// Within a stroke, which is a step or a part of one, it moves evenly. A loaded piston has a mass and recoils from
/// every molecule, so gas, piston and load keep their energy exactly.
class Piston {
public:
    /// What the molecules did to it in one stroke.
    struct Blows {
        double onLeft = 0.0; ///< N·s
        double onRight = 0.0;
        double work = 0.0;     ///< J given to the molecules
        double supplied = 0.0; ///< The share of that which did not come from its own motion.
    };

    /// Its ends are fitted to the walls near them. Throws InputError if it has no length.
    Piston(const Item& item, const std::vector<Edge>& edges, const Settings& settings);

    const Item& item() const { return *m_item; }
    Vec2 normal() const { return leftOf(m_wall.along); }
    double extent() const { return length(m_home.to - m_home.from); }
    Segment segment() const { return shifted(m_home); }
    Segment line() const { return shifted(m_wall.line()); }
    Vec2 pointBeside(double side) const { return segment().at(0.5) + normal() * (side * 100.0 * m_wall.leftSkin); }

    /// 1 if the gas that it works on is on its left, else -1.
    double inward() const { return m_inward; }
    void faceTowards(double side);

    /// Finds how far it can go, keeping `clearance` at least from what lies ahead.
    void findStops(const std::vector<Edge>& edges, const std::vector<Piston>& pistons, double clearance);

    /// Goes on from `earlier`, which was made from another version of the item. Call findStops() first.
    void succeed(const Piston& earlier, bool amongSameWalls);

    /// The pointer pulls it towards `place`, or lets go.
    void grab(std::optional<Vec2> place);

    bool isLoaded() const { return m_drive == Drive::Loaded && !m_grabbedAt; }
    bool moves() const { return m_pace != 0.0; }
    bool isStuck() const { return m_low == m_high; }

    /// Gives a loaded piston a mass that suits the gas. Returns into how many strokes the step must be cut.
    int suit(double gasMass, double thermalSpeed, double step);

    /// It stops short of squeezing discs into less than `leastArea`, where their pressure would grow without limit.
    void beginStroke(double time, double span, double leastArea);
    void meet(const Molecule& molecule, double gravity, double radius, int index, Hit& first) const;
    bool separates(Vec2 a, Vec2 b, double time) const;

    /// Turns the molecule round. Returns its impulse, and its place as seen from the piston at the stroke's start.
    std::pair<double, Vec2> strike(Molecule& molecule, double mass, Blows& blows);
    void endStroke(const Blows& blows, double span, double kept);

    double kineticEnergy() const { return 0.5 * m_mass * m_velocity * m_velocity; }
    double takeSupplied() { return std::exchange(m_supplied, 0.0); } ///< J from outside since the last call
    double travel() const { return m_inward * m_offset; }
    double pressure() const { return (m_inward > 0.0 ? m_leftForce : m_rightForce).valueOr(noReading) / area(); }
    double work() const { return m_work; }

    void archive(const Archive& archive);

private:
    enum class Drive { Held, Moved, Loaded };

    static Drive driveOf(const Item& item, const Settings& settings);
    double area() const { return extent() * m_depth; }
    void setHome(Segment home);
    Segment shifted(Segment segment) const;
    Vec2 shiftAt(double time) const { return normal() * (m_offset + m_pace * (time - m_strokeStart)); }
    double paceTowards(double offset, double speed, double span) const;
    void followProgramme(double time, double span);
    void followLoad(double span);
    void setVelocity(double velocity);

    const Item* m_item;
    Segment m_home;
    Wall m_wall; ///< At home.
    double m_depth;
    Drive m_drive;
    bool m_locked; ///< Not even the pointer moves it.
    double m_load; ///< Pa
    double m_travel;
    double m_speed;
    double m_wait;
    bool m_returns;

    double m_inward = 1.0;
    double m_low = 0.0;
    double m_high = 0.0;
    double m_offset = 0.0; ///< At the start of the stroke.
    double m_target = 0.0;
    double m_mass = 0.0;
    double m_velocity = 0.0; ///< Of its mass, while it is loaded.
    double m_work = 0.0;
    double m_supplied = 0.0;
    Average m_leftForce;
    Average m_rightForce;

    std::optional<double> m_grabbedAt;
    double m_strokeStart = 0.0;
    double m_lowNow = 0.0; ///< The stops for this stroke.
    double m_highNow = 0.0;
    double m_pace = 0.0; ///< Of its face, in this stroke.
    bool m_recoils = false;
};

} // namespace enthalpia::gas
