#include "editor/tools/tools.h"

namespace enthalpia::editor {
namespace {

/// Pours, stirs or heats in the run for as long as the button is down. It leaves the document alone.
class ActionTool final : public Tool {
public:
    ActionTool(Stage& stage, const Offer& offer) : Tool(stage), m_offer(&offer) {}

    Text hint() const override { return m_offer->options.kind->help; }

    void press() override
    {
        Item action = m_offer->options;
        action.set("position", stage().inside(pointer().place));
        m_acting = true;
        stage().act(action);
    }

    void drag() override { press(); }
    void release() override { reset(); }

    void reset() override
    {
        if (std::exchange(m_acting, false)) {
            stage().act(std::nullopt);
        }
    }

    void mark(Marks& marks) const override
    {
        marks.push_back(
            {Mark::Look::GhostIcon, {pointer().place + Vec2{1.0, 1.0} * stage().pixels(22.0)}, m_offer->key});
    }

private:
    const Offer* m_offer;
    bool m_acting = false;
};

} // namespace

ToolPointer actionTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<ActionTool>(stage, offer);
}

} // namespace enthalpia::editor
