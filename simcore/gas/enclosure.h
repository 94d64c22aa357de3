#pragma once

#include "simcore/gas/piston.h"
#include "simcore/gas/spaces.h"
#include "simcore/gas/species.h"

namespace enthalpia::gas {

/// What a block of molecules did to the walls in one stroke.
struct Tally {
    double heat = 0.0;            ///< J given to the molecules
    std::vector<double> impulses; ///< N·s, for each pressure meter
    std::vector<Piston::Blows> blows;

    void add(const Tally& other);
};

/// Measures the pressure on the inside of a chamber, or on all that bounds the space around a gauge.
struct PressureMeter {
    const Item* item = nullptr;
    std::optional<Vec2> place; ///< Of a gauge.
    int space = 0;             ///< Of a gauge.
    double perimeter = 0.0;
    Average pressure;
};

/// All that molecules bounce off, and the pressure that they exert on it.
/// In a Hit, the pistons are numbered after the fixed walls.
class Enclosure {
public:
    /// With the walls that stand at `time`. The scene must outlive it. Throws InputError.
    Enclosure(const Scene& scene, const Settings& settings, double time);

    const std::vector<Edge>& uncutEdges() const { return m_uncut; }
    const std::vector<Edge>& edges() const { return m_edges; }
    const Walls& walls() const { return m_walls; }
    std::vector<Piston>& pistons() { return m_pistons; }
    const std::vector<Piston>& pistons() const { return m_pistons; }
    const std::vector<PressureMeter>& meters() const { return m_meters; }
    double nextRemoval() const { return m_nextRemoval; }

    /// With the pistons where they are now.
    const Spaces& spaces() const;
    Spaces spacesWithoutHoles() const;
    bool encloses(const Space& space) const { return !space.open && space.area > m_settings.leastArea(); }
    bool hasSameWallsAs(const Enclosure& other) const;

    /// Takes over the state of the pistons and meters that have the same ids.
    void succeed(const Enclosure& earlier);

    Tally emptyTally() const;
    void beginStroke(double time, double span, double leastArea);
    void meetPistons(const Molecule& molecule, double radius, Hit& first) const;

    /// Moves the molecule to the hit and turns it round. Several threads may do so unless a piston is loaded.
    void bounce(Molecule& molecule, const Species& species, const Hit& hit, Tally& tally);
    void endStroke(const Tally& tally, double span);

    /// Whether a wall or a piston lies between two points at that time.
    bool separates(Vec2 a, Vec2 b, double time) const;

    void archive(const Archive& archive);

private:
    Spaces spacesBetween(const std::vector<Edge>& edges) const;
    void addMeters(const Scene& scene);
    void addPistons(const Scene& scene);
    void findStops();
    Vec2 scatter(const Molecule& molecule, const Species& species, const Edge& edge, Vec2 normal) const;
    void feelGauges(Vec2 place, double impulse, Tally& tally) const;

    Settings m_settings;
    std::vector<Edge> m_uncut;
    std::vector<Edge> m_edges;
    Walls m_walls; ///< One for each edge.
    std::vector<Piston> m_pistons;
    double m_clearance = 0.0;
    std::vector<PressureMeter> m_meters; ///< The gauges come first.
    int m_gaugeCount = 0;
    std::vector<int> m_meterOfEdge;
    double m_nextRemoval;
    mutable std::optional<Spaces> m_spaces; ///< Found when they are first needed.
};

} // namespace enthalpia::gas
