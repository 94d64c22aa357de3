#pragma once

#include "editor/tools/tools.h"

namespace enthalpia::editor {

/// The frame around the selection, with which it is turned and resized.
class Handles {
public:
    /// There are none unless something with an extent is selected and not locked.
    explicit Handles(Stage& stage);

    /// The gesture that a press there starts, or null.
    ToolPointer gestureAt(Vec2 place) const;

    void mark(Marks& marks) const;

private:
    struct Handle {
        Vec2 place;
        Vec2 side; ///< Zero for the one that turns.
    };

    Stage* m_stage;
    Bounds m_bounds;
    Bounds m_frame;
    std::vector<Handle> m_handles;
};

} // namespace enthalpia::editor
