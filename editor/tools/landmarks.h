#pragma once

#include "editor/tools/stage.h"

/// What a builder must see whatever the tool.
namespace enthalpia::editor {

/// Joints and open ends.
Marks pipeEndMarks(const Survey& survey);

/// Directions of flow, and markers for what has no picture of its own.
void markHiddenTraits(Marks& marks, const Stage& stage);

void markProblems(Marks& marks, const Stage& stage, const std::vector<Problem>& problems);

/// The arrow beside a directed device.
Segment arrowOf(const Stage& stage, const Survey& survey, const Contour& device);

} // namespace enthalpia::editor
