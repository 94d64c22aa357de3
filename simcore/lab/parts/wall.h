#pragma once

#include "simcore/base/path.h"
#include "simcore/lab/parts/part.h"

namespace enthalpia::lab {

/// The item's `points` as a path. Throws InputError if it is too short to be anything.
Path pathOf(const Item& item);

/// It blocks along its centre line. Its thickness sets how much heat it stores and lets through.
class Wall : public Part {
public:
    Wall(const Item& item, World& world);

    void draw(Picture& picture) const override;
    int bodiesAbreast() const override { return 2; }

    const Path& path() const { return m_path; }
    double thickness() const { return m_thickness; }
    bool isOpen() const;
    double sheetConductance() const { return m_sheetConductance; } ///< W/K through a square of it, from edge to edge
    double alongFace() const { return m_alongFace; }               ///< W/K from one of its bodies to the next

private:
    Path m_path;
    double m_thickness;
    double m_sheetConductance = 0.0;
    double m_alongFace = 0.0;
};

} // namespace enthalpia::lab
