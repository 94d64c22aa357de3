#pragma once

#include "simcore/lab/liquid/liquid_solver.h"
#include "simcore/lab/liquid/wall_map.h"
#include "simcore/numerics/poisson.h"

#include <array>

namespace enthalpia::lab {

/// A cell is liquid if its fill is above this.
constexpr float surfaceFill = 0.5F;

/// The faces of one direction.
struct Faces {
    Faces(const WallMap& walls, Nodes nodes)
        : along(nodes == Nodes::LeftFaces ? 1 : walls.layout().stride),
          across(nodes == Nodes::LeftFaces ? walls.layout().stride : 1), open(walls.open(nodes)),
          narrowness(walls.narrowness(nodes)), velocity(walls.layout()), shift(walls.layout()),
          mobility(walls.layout()), motion(walls.layout(), 2)
    {
    }

    int along; ///< Face i lies between the cells i - along and i.
    int across;
    const Field& open;
    const Field& narrowness;
    Field velocity; ///< m/s
    Field shift;    ///< Cells; it restores the volume without being a velocity.
    Field mobility; ///< Acceleration per difference of pressure; zero unless the face borders on liquid.
    Field motion;   ///< Velocity and shift in pairs, continued into the air, as the particles read them.
};

/// The staggered grid that the stages of a step hand on to one another. Only `pressure` matters to the next step.
struct LiquidGrid {
    explicit LiquidGrid(const WallMap& wallMap) : walls(wallMap) {}

    /// Goes over to the strips that have been requested.
    void activate()
    {
        strips.activate({&faces[0].velocity, &faces[0].shift, &faces[0].mobility, &faces[1].velocity, &faces[1].shift,
                         &faces[1].mobility, &volume, &mass, &fill, &liquid, &matrix.left, &matrix.below,
                         &matrix.anchor, &pressure, &potential});
    }

    double cell() const { return walls.barriers().grid().cell; }

    const WallMap& walls;
    StripLayout layout = walls.layout();
    ActiveStrips strips{layout};
    std::array<Faces, 2> faces{Faces(walls, Nodes::LeftFaces), Faces(walls, Nodes::LowerFaces)};
    Field volume{layout};        ///< In full particles.
    Field mass{layout};          ///< In full particles times kg/m³.
    Field fill{layout};          ///< The share of the space around a centre that is liquid.
    Field liquid{layout};        ///< 1 in the cells that have a pressure, else 0.
    const Field* firm = nullptr; ///< With MPM, 1 in the cells of an elastic solid.
    PoissonMatrix matrix{layout};
    Field source{layout};    ///< The right-hand side of the solve under way.
    Field pressure{layout};  ///< In m/s²: over the cell size and water's density.
    Field potential{layout}; ///< Of the shift.
};

} // namespace enthalpia::lab
