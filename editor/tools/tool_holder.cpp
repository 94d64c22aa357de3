#include "editor/tools/tool_holder.h"

#include "editor/messages.h"
#include "editor/tools/toolbox.h"

namespace enthalpia::editor {
namespace {

bool isPlainCaption(const Offer& offer)
{
    return offer.sort == Offer::Sort::Part && trait::isCaption(*offer.options.kind) &&
           trait::readings(*offer.options.kind) == nullptr && offer.options.kind->channels.empty();
}

/// A click says how high the liquid stands, unless a preset has an amount of its own.
void fillToThePointer(Item& options)
{
    const Property* toLevel = options.kind->findProperty("toLevel");
    const auto isAmount = [&](const auto& given) {
        return options.property(given.first).alternative == toLevel->alternative;
    };
    if (toLevel != nullptr && std::ranges::none_of(options.values, isAmount)) {
        options.set(toLevel->key, true);
    }
}

} // namespace

void ToolHolder::deliver(const std::function<void()>& event)
{
    if (isActive()) {
        attempt(event);
    }
    // The text field is about to take the focus, which would otherwise cancel the gesture that asked for it.
    if (stage.typing) {
        stage.pointer.down = stage.pointer.dragged = false;
    }
    if (std::exchange(stage.toolIsDone, false)) {
        carryOn();
    } else if (std::exchange(stage.wantsPointsTool, false)) {
        choose(*actions.points());
    }
    announce();
}

void ToolHolder::dropGesture()
{
    const bool wasBusy = isBusy();
    stage.pointer.down = false;
    stage.pointer.dragged = false;
    stage.typing.reset();
    (*tool).reset();
    if (wasBusy) {
        stage.bench().cancelPreview();
    }
}

void ToolHolder::choose(QAction& action)
{
    if (ToolPointer next = ToolActions::toolOf(action, stage)) {
        take(std::move(next), nullptr, &action);
    } else if (!pickUpFirst(isPlainCaption, &action)) {
        choose(*actions.select());
    }
}

void ToolHolder::pickUp(const Offer& picked, QAction* button)
{
    auto next = std::make_shared<Offer>(picked);
    const auto kept = keptOptions.find(picked.key);
    if (kept != keptOptions.end() && kept->second.kind == picked.options.kind) {
        next->options = kept->second;
    } else if (picked.sort == Offer::Sort::Part) {
        fillToThePointer(next->options);
    }
    take(actions.toolOf(*next, stage), next, button);
}

bool ToolHolder::pickUpFirst(const std::function<bool(const Offer&)>& test, QAction* button)
{
    const auto offers = stage.bench().hasScene() ? offersOf(stage.bench().model()) : std::vector<Offer>();
    const auto found = std::ranges::find_if(offers, test);
    if (found != offers.end()) {
        pickUp(*found, button);
    }
    return found != offers.end();
}

void ToolHolder::take(ToolPointer next, std::shared_ptr<Offer> nextOffer, QAction* button)
{
    if (!stage.pointer.down && tool->isBusy()) {
        attempt([this] { tool->finish(); });
    }
    dropGesture();
    stage.toolIsDone = false;
    tool = std::move(next);
    const bool offerChanges = offer != nextOffer;
    offer = std::move(nextOffer);
    for (QAction* action : actions.tools().actions()) {
        action->setChecked(action == button);
    }
    actions.strokes().setEnabled(editing && offer && ToolActions::isLine(*offer));
    if (offerChanges) {
        emit m_box->offerChanged();
    }
    announce();
}

void ToolHolder::announce()
{
    if (const QString now = m_box->hint(); std::exchange(m_hint, now) != now) {
        emit m_box->hintChanged();
    }
    emit m_box->looksChanged();
}

void ToolHolder::attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        stage.notice = toQString(error.problem().message);
    }
}

void ToolHolder::carryOn()
{
    if (offer && stage.pointer.shift()) {
        return;
    }
    const Ids& selection = stage.bench().selection();
    if (ToolPointer wire = offer && selection.size() == 1 ? firstWireTool(stage, selection.front()) : nullptr) {
        take(std::move(wire), nullptr, nullptr);
    } else {
        choose(*actions.select());
    }
}

} // namespace enthalpia::editor
