#pragma once

#include "simcore/lab/parts/part.h"

namespace enthalpia::lab {

/// Where a device stands and where it points, from its properties `from` and `to`.
struct Aim {
    /// Throws InputError if the two are the same.
    explicit Aim(const Item& item) : position(item.point("from")), direction(item.point("to") - position)
    {
        if (length(direction) < 1e-6) {
            throw InputError(SIM_TEXT("Lab", "It must be aimed at a point other than its own place."), {}, item.id,
                             "to");
        }
        direction = direction * (1.0 / length(direction));
    }

    double angle() const { return std::atan2(direction.y, direction.x); }

    static Property fromProperty() { return property::point("from", SIM_TEXT("Parts", "Position")); }
    static Property toProperty() { return property::point("to", SIM_TEXT("Parts", "Aimed at")); }

    Vec2 position;
    Vec2 direction; ///< Of length 1.
};

} // namespace enthalpia::lab
