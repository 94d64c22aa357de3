#include "editor/tools/tools.h"

namespace enthalpia::editor {
namespace {

/// The canvas does its work, since the scene's coordinates shift under it.
class HandTool final : public Tool {
public:
    using Tool::Tool;

    Text hint() const override { return SIM_TEXT("Tools", "Drag to move the view."); }
    Qt::CursorShape cursor() const override { return Qt::OpenHandCursor; }
};

} // namespace

ToolPointer handTool(Stage& stage)
{
    return std::make_unique<HandTool>(stage);
}

} // namespace enthalpia::editor
