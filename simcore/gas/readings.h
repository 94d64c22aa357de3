#pragma once

#include "simcore/gas/world.h"

namespace enthalpia::gas {

/// Where a chamber, a gauge or a zone looks.
class Region {
public:
    /// Good until a piston moves.
    Region(const World& world, const Item& item);

    /// The whole scene.
    explicit Region(const World& world);

    const Box& box() const { return m_box; }
    double area() const { return m_area; }

    bool contains(Vec2 point) const { return m_fillsBox ? m_box.contains(point) : isWithinShape(point); }

private:
    bool isWithinShape(Vec2 point) const;

    Box m_box;
    double m_area = 0.0;
    bool m_fillsBox = true;
    std::optional<Path> m_outline;
    const Spaces* m_spaces = nullptr;
    int m_space = 0;
};

/// The box of a zone or a histogram.
Box boxOf(const Item& item);

/// See Model::read.
void readChannels(const World& world, std::span<double> values);

} // namespace enthalpia::gas
