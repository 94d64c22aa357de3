#pragma once

#include "simcore/lab/liquid/rigid_bodies.h"

namespace enthalpia::lab {

/// A film on a body's deck is too thin to have a pressure on the grid, and would weigh it down for ever. This lets it
/// run off to the sides, as fast as a gravity current of its depth would. The outline goes anticlockwise.
void shedFilm(Particles& particles, const std::vector<Vec2>& outline, double gravity, double seconds,
              const Barriers& barriers);

/// The same for all loose ice among `bodies`.
void shedFilmOnIce(Particles& particles, const std::vector<RigidBody>& bodies, double gravity, double seconds,
                   const Barriers& barriers);

} // namespace enthalpia::lab
