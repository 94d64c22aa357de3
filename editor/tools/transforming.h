#pragma once

#include "editor/tools/tools.h"

namespace enthalpia::editor {

/// What a transform of the selection takes along: its unlocked parts, and what they carry.
std::vector<const Contour*> loadOf(const Stage& stage);

/// Adds the least shift that keeps these inside the scene. Throws InputError if none does.
Transform keptInside(const Stage& stage, const std::vector<const Contour*>& load, Transform transform);

/// A drag that changes the selection. It previews each result, and commits the last one that was possible.
class TransformGesture : public Tool {
public:
    TransformGesture(Stage& stage, Text name) : Tool(stage), m_name(name), m_load(loadOf(stage)) {}

    void drag() final;
    void release() final;

protected:
    /// The edit for where the pointer is now. It must not refer to the gesture.
    virtual Stage::Work workNow() = 0;
    virtual Workbench::Reach reach() const { return Workbench::Reach::AtTheEnd; }

    Stage::Work transforming(const Transform& transform) const;
    const std::vector<const Contour*>& load() const { return m_load; }

private:
    Text m_name;
    std::vector<const Contour*> m_load;
    Ids m_ids = bench().selection();
    Stage::Work m_work;
};

} // namespace enthalpia::editor
