#pragma once

#include "simcore/lab/liquid/solvers.h"

#include <span>

namespace enthalpia::lab {

/// What the material point method keeps in Particles::own. Stresses are in Pa.
namespace slot {

constexpr std::size_t pressure = 0;
constexpr std::size_t elastic = 1; ///< Half the difference of the normal stresses, and in the next the shear stress.
constexpr std::size_t viscous = 3; ///< The same two.
constexpr std::size_t home = 5;    ///< x and y of where a particle first was. Sand has its wetness there instead.
constexpr std::size_t wetness = 5;
constexpr std::size_t known = 7; ///< 1 once the others have been set.
constexpr std::size_t count = 8;

} // namespace slot

/// A spring behind a slider and a dashpot, and a second dashpot beside them all. In SI.
struct ShearLaw {
    float stiffness = 0.0F; ///< Infinite for as stiff as the time step allows.
    float relaxationTime = 0.0F;
    float yieldStress = 0.0F;
    float friction = 0.0F; ///< What the yield stress gains for each unit of pressure.
    float tension = 0.0F;  ///< The pull that holds damp grains together.
    float viscosity = 0.0F;

    bool isElasticSolid() const { return stiffness > 0.0F && std::isinf(relaxationTime); }
    bool bearsShear() const { return stiffness > 0.0F || viscosity > 0.0F; }
};

inline const Medium& mediumOf(const LiquidSettings& settings, const Particles& particles, std::size_t i)
{
    static constexpr Medium plain;
    const Condition& condition = particles.condition(i);
    return condition.piece == 0 ? settings.media.at(condition.kind) : plain;
}

/// Ice, rigid bodies and thin liquids have none.
ShearLaw shearLawOf(const LiquidSettings& settings, const Particles& particles, std::size_t i);

/// To the particles that have not taken a step yet.
void applyStartingShear(const LiquidSettings& settings, Particles& particles);

/// The share of its pores that water fills, for a particle of sand.
float wetnessOf(const Medium& sand, const Particles& particles, std::size_t i);

/// Pa; the mean over these particles of the largest shear stress in each. NaN if there are none.
double meanShearStress(const Particles& particles, std::span<const std::size_t> members);

} // namespace enthalpia::lab
