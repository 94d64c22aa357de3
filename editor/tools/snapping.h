#pragma once

#include "editor/tools/picking.h"

namespace enthalpia::editor {

/// How far a magnet pulls, in px.
constexpr double snapReach = 10.0;

/// Where a point has come to rest, and why.
struct Snap {
    enum class Sort { Free, Grid, OnLine, Corner, Loop };

    Vec2 place;
    Sort sort = Sort::Free;
    std::vector<Vec2> squareWith; ///< It lies level with these, or plumb.

    /// It lies on a line: another one, or the start of its own.
    bool joins() const { return sort >= Sort::OnLine; }

    void mark(Marks& marks) const;
};

/// What attracts a point. With Ctrl held nothing does.
struct Magnets {
    ContourTest lines;            ///< The corners and sides of the lines that pass this.
    std::vector<Vec2> squareWith; ///< Right angles to these.
    std::optional<Vec2> loop;     ///< The start of the point's own line.
};

/// Pipes for a pipe, and walls for anything else.
ContourTest linesLike(bool pipe);

/// Always inside the scene.
Snap snap(const Stage& stage, Vec2 place, const Magnets& magnets = {});

/// To the grid, unless that would take a probe or a fill into a wall or through it.
Snap snapBesideWalls(const Stage& stage, Vec2 place);

/// Whether the grid and right angles attract at present.
bool snapsToGrid(const Stage& stage);

} // namespace enthalpia::editor
