#include "editor/tools/toolbox.h"

#include "editor/messages.h"
#include "editor/tools/landmarks.h"
#include "editor/tools/picking.h"
#include "editor/tools/tool_holder.h"

namespace enthalpia::editor {

Toolbox::Toolbox(Workbench& bench) : m_tools(std::make_unique<ToolHolder>(*this, bench))
{
    ToolHolder& tools = *m_tools;
    tools.stage.act = [this](const std::optional<Item>& action) { emit acted(action); };
    connect(&tools.actions.tools(), &QActionGroup::triggered, this, [&tools](QAction* action) {
        tools.stage.notice.clear();
        tools.choose(*action);
    });
    connect(&tools.actions.strokes(), &QActionGroup::triggered, this, [&tools] {
        if (tools.offer) {
            tools.take(tools.actions.toolOf(*tools.offer, tools.stage), tools.offer, nullptr);
        }
    });
    connect(&bench, &Workbench::aboutToChange, this, [&tools] {
        tools.stage.notice.clear();
        tools.dropGesture();
    });
    connect(&bench, &Workbench::changed, this, [&tools] {
        tools.pipeEnds.reset();
        tools.announce();
    });
    connect(&bench, &Workbench::selectionChanged, this, [&tools] { tools.announce(); });
    connect(&bench, &Workbench::wasReset, this, [this] {
        m_tools->stage.enteredGroup.clear();
        putDown();
    });
}

Toolbox::~Toolbox() = default;

QList<QAction*> Toolbox::toolActions() const
{
    return m_tools->actions.tools().actions();
}

QList<QAction*> Toolbox::strokeActions() const
{
    return m_tools->actions.strokes().actions();
}

void Toolbox::retranslate()
{
    m_tools->actions.retranslate();
}

void Toolbox::pickUp(const Offer& offer)
{
    m_tools->stage.notice.clear();
    m_tools->pickUp(offer);
}

bool Toolbox::pickUp(const QString& key)
{
    m_tools->stage.notice.clear();
    return m_tools->pickUpFirst([&key](const Offer& offer) { return offer.key == key; });
}

void Toolbox::putDown()
{
    m_tools->choose(*m_tools->actions.select());
}

const Offer* Toolbox::offer() const
{
    return m_tools->offer.get();
}

void Toolbox::setOption(std::string_view key, const Value& value)
{
    if (!m_tools->offer || !m_tools->offer->options.kind) {
        return;
    }
    Item& options = m_tools->offer->options;
    checkValue(m_tools->stage.bench().committed(), options, key, value);
    options.set(key, value);
    m_tools->keptOptions[m_tools->offer->key] = options;
    emit offerChanged();
    m_tools->announce();
}

QString Toolbox::hint() const
{
    if (!m_tools->isActive()) {
        return {};
    }
    return m_tools->stage.notice.isEmpty() ? toQString(m_tools->tool->hint()) : m_tools->stage.notice;
}

void Toolbox::setEditing(bool editing)
{
    if (editing != m_tools->editing) {
        if (!editing) {
            putDown();
        }
        m_tools->editing = editing;
        m_tools->actions.tools().setEnabled(editing);
        m_tools->actions.strokes().setEnabled(editing && offer() != nullptr && ToolActions::isLine(*offer()));
        m_tools->announce();
    }
}

void Toolbox::setLens(Lens lens)
{
    m_tools->stage.lens = std::move(lens);
}

bool Toolbox::pans() const
{
    return !m_tools->isActive() || m_tools->actions.handIsChosen();
}

void Toolbox::press(Vec2 place, Qt::KeyboardModifiers modifiers, bool twice)
{
    interrupt();
    m_tools->stage.notice.clear();
    m_tools->stage.pointer = {
        .place = place, .start = place, .present = true, .down = true, .twice = twice, .modifiers = modifiers};
    m_tools->deliver([this] { m_tools->tool->press(); });
}

void Toolbox::move(Vec2 place, Qt::KeyboardModifiers modifiers)
{
    constexpr double shake = 4.0; // px
    Pointer& pointer = m_tools->stage.pointer;
    pointer.place = place;
    pointer.present = true;
    pointer.modifiers = modifiers;
    pointer.dragged = pointer.down && (pointer.dragged || !m_tools->stage.isNear(place, pointer.start, shake));
    m_tools->deliver([&] {
        if (pointer.dragged) {
            m_tools->stage.notice.clear();
            m_tools->tool->drag();
        } else if (!pointer.down) {
            m_tools->tool->hover();
        }
    });
}

void Toolbox::release(Vec2 place, Qt::KeyboardModifiers modifiers)
{
    Pointer& pointer = m_tools->stage.pointer;
    if (pointer.down && (place != pointer.place || modifiers != pointer.modifiers)) {
        move(place, modifiers);
    }
    if (pointer.down) {
        m_tools->deliver([this] { m_tools->tool->release(); });
        pointer.down = false;
        pointer.dragged = false;
        if (!m_tools->tool->isBusy()) {
            m_tools->stage.bench().cancelPreview();
        }
        m_tools->announce();
    }
}

void Toolbox::leave()
{
    m_tools->stage.pointer.present = false;
    m_tools->announce();
}

void Toolbox::interrupt()
{
    if (m_tools->stage.pointer.down) {
        m_tools->dropGesture();
        m_tools->announce();
    }
}

void Toolbox::pressOtherButton(Vec2 place)
{
    ToolHolder& tools = *m_tools;
    tools.deliver([&] {
        if (tools.stage.pointer.down) {
            tools.dropGesture();
        } else if (tools.tool->isBusy()) {
            tools.tool->finish();
            tools.dropGesture();
        } else if (!tools.actions.select()->isChecked()) {
            putDown();
        } else if (const Contour* contour = pick(tools.stage, place)) {
            const std::string id = wholeOf(tools.stage, *contour->item).id;
            if (std::ranges::count(tools.stage.bench().selection(), id) == 0) {
                tools.stage.bench().select({id});
            }
        }
    });
}

bool Toolbox::takesKey(int key) const
{
    return m_tools->isActive() && (m_tools->givesUp(key) || m_tools->tool->takes(key));
}

void Toolbox::pressKey(int key, Qt::KeyboardModifiers modifiers)
{
    ToolHolder& tools = *m_tools;
    tools.stage.pointer.modifiers = modifiers;
    tools.stage.notice.clear();
    tools.deliver([&] {
        if (!tools.givesUp(key) || (!tools.isBusy() && tools.tool->takes(key))) {
            tools.tool->key(key);
        } else if (tools.isBusy()) {
            tools.dropGesture();
        } else {
            putDown();
        }
    });
}

std::optional<Typing> Toolbox::typing() const
{
    return m_tools->stage.typing;
}

void Toolbox::endTyping(const std::optional<QString>& text)
{
    Stage& stage = m_tools->stage;
    if (std::exchange(stage.typing, std::nullopt)) {
        stage.pointer.modifiers = {};
        m_tools->deliver([&text, typed = stage.typed] {
            if (text) {
                typed(*text);
            }
        });
    }
}

Marks Toolbox::marks(const std::vector<Problem>& problems) const
{
    ToolHolder& tools = *m_tools;
    Marks marks;
    if (tools.isActive() && tools.editing) {
        if (!tools.pipeEnds) {
            tools.pipeEnds = pipeEndMarks(tools.stage.shown());
        }
        markSelection(marks, tools.stage);
        std::ranges::copy(*tools.pipeEnds, std::back_inserter(marks));
        markHiddenTraits(marks, tools.stage);
        markProblems(marks, tools.stage, problems);
    }
    if (tools.isActive() && (tools.stage.pointer.present || !tools.offer || tools.isBusy())) {
        tools.tool->mark(marks);
    }
    return marks;
}

Qt::CursorShape Toolbox::cursor() const
{
    return m_tools->isActive() ? m_tools->tool->cursor() : Qt::ArrowCursor;
}

} // namespace enthalpia::editor
