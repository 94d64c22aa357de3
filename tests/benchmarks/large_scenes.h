#pragma once

#include "simcore/scene/scene.h"

/// Scenes that come in any size, to show how the cost grows.
namespace enthalpia::benchmarks {

/// An open tank of 1.6 × 0.5 m of water, with a thermometer.
Scene tankScene(double particles, double celsius);

/// A pump drives water past a heater, through a meander of that length.
Scene pipeScene(double metres);

/// 32,000 particles pour through so many short walls.
Scene pegScene(int walls);

/// A beaker on a hotplate, on a bench of 30 cm with particles of 1 mm.
Scene smallBenchScene();

/// A room of that many air cells, with a hotplate on its floor.
Scene roomScene(double cells, bool heated);

} // namespace enthalpia::benchmarks
