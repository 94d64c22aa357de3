#pragma once

#include "simcore/base/archive.h"
#include "simcore/gas/settings.h"
#include "simcore/gas/walls.h"

#include <array>

namespace enthalpia::gas {

struct Substance {
    const char* key;
    Text label;
    double molarMass; ///< kg/mol
};

/// Standard atomic weights, IUPAC.
inline constexpr std::array<Substance, 6> substances{
    Substance{"nitrogen", SIM_TEXT("Gas", "Nitrogen"), 28.014e-3},
    Substance{"helium", SIM_TEXT("Gas", "Helium"), 4.0026e-3},
    Substance{"hydrogen", SIM_TEXT("Gas", "Hydrogen"), 2.016e-3},
    Substance{"oxygen", SIM_TEXT("Gas", "Oxygen"), 31.998e-3},
    Substance{"argon", SIM_TEXT("Gas", "Argon"), 39.95e-3},
    Substance{"xenon", SIM_TEXT("Gas", "Xenon"), 131.29e-3},
};

/// The molecules of one `gas`, a `particle`, or what the pointer has added of a substance that the scene lacks.
struct Species {
    std::string id;             ///< That of its item, or the substance's key after a point.
    const Item* item = nullptr; ///< Null for the pointer's.
    const Substance* substance = nullptr;
    double molarMass = 0.0;
    double mass = 0.0;   ///< kg of all that a drawn molecule stands for
    double radius = 0.0; ///< 0 for points, which never meet each other.
    bool isParticle = false;

    std::vector<Molecule> molecules;
    double collisions = 0.0; ///< Counted for each of the two partners.

    bool traced = false;     ///< Its first molecule leaves a trail.
    std::vector<Vec2> trail; ///< The latest corners of that molecule's path.
    std::size_t mostCorners = 0;
    Vec2 trailOrigin;

    /// The molecules' next fixed walls, as far as they are known. They follow from `molecules` alone.
    std::vector<double> dueTimes;
    std::vector<int> dueWalls;

    /// A large particle keeps its radius from the walls. Molecules bounce with their centres, so all of a chamber is
    /// their volume.
    double radiusAtWalls() const { return isParticle ? radius : 0.0; }

    /// Call it after changing molecules or walls.
    void forgetDueHits();

    /// Brings all molecules to `time`.
    void catchUp(double time, double gravity);

    void scaleSpeeds(double factor);
    void startTrail(double time, double gravity);
    void extendTrail(Vec2 corner);
    void noteTurn(const Molecule& molecule);
    void archive(const Archive& archive);
};

/// Without molecules yet. `enclosedArea` sets the diameters that the scene leaves open.
std::vector<Species> speciesOf(const Scene& scene, const Settings& settings, double enclosedArea);

} // namespace enthalpia::gas
