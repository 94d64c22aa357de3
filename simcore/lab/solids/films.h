#pragma once

#include "simcore/lab/solids/solids.h"
#include "simcore/model/frame.h"

/// Dew and frost on solids.
namespace enthalpia::lab {

struct World;

/// Takes `vapour` out of a film, or adds it if it is negative. The latent heat is the solid's.
void takeFromFilm(Solids& solids, Surface& surface, const Matter& vapour, double pressure);

/// Brings each film to the temperature of its solid, so that it freezes or melts, and lets thick liquid ones drip.
void tendFilms(World& world);

/// Beads and crystals, the more the thicker the film.
void drawFilms(const World& world, std::vector<Symbol>& symbols);

} // namespace enthalpia::lab
