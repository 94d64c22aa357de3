#pragma once

#include "simcore/gas/dice.h"
#include "simcore/gas/motion.h"

#include <span>
#include <vector>

namespace enthalpia::gas {

struct Space {
    double area = 0.0;
    double perimeter = 0.0;
    Box box;
    bool open = false; ///< It reaches the top of the scene.
};

/// The connected spaces between straight walls, exactly: the plane is cut into slabs at every end and crossing, and
/// each slab into trapezoids by the walls that run through it. The slabs lean, so that no wall is parallel to them.
class Spaces {
public:
    /// `lines[0]` is the top of the scene. Gaps under `tolerance` are closed. Throws InputError for too many crossings.
    Spaces(std::span<const Segment> lines, double tolerance);

    const std::vector<Space>& all() const { return m_spaces; }
    const Space& operator[](int space) const { return m_spaces[space]; }

    /// For a point outside the scene, a space without area.
    int at(Vec2 point) const;

    /// Evenly spread over a space that has an area.
    Vec2 randomPoint(int space, Dice& dice) const;

private:
    struct Line {
        double left;
        double right;
        double start;
        double slope;
        double stretch; ///< True length per width.
        bool isTop;

        double heightAt(double x) const { return start + slope * (x - left); }
    };

    /// The trapezoid between `m_stack[entry]` and the next line.
    struct Piece {
        int slab;
        int entry;
        double areaUpToHere; ///< Of this and the earlier pieces of its space.
    };

    const Line& line(int entry) const { return m_lines[m_stack[entry]]; }
    double gap(int entry, double x) const { return line(entry + 1).heightAt(x) - line(entry).heightAt(x); }

    void cutIntoSlabs();
    void stackLines();
    std::vector<int> join(double tolerance) const;
    void measure(const std::vector<int>& roots);

    std::vector<Line> m_lines;
    std::vector<double> m_cuts; ///< Between the slabs.
    std::vector<int> m_starts;  ///< Of each slab in `m_stack`.
    std::vector<int> m_stack;   ///< The lines of each slab, from the bottom.
    std::vector<int> m_spaceAbove;
    std::vector<Space> m_spaces;
    std::vector<std::vector<Piece>> m_pieces;
};

} // namespace enthalpia::gas
