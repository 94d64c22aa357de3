#pragma once

#include "editor/tools/stage.h"

namespace enthalpia::editor {

/// A small state machine that follows the stage's pointer. Any of these may throw InputError, which becomes a hint.
class Tool {
public:
    explicit Tool(Stage& stage) : m_stage(&stage) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// What it expects next.
    virtual Text hint() const = 0;

    virtual void hover() {}
    virtual void press() {}
    virtual void drag() {} ///< Only once the pointer has really left its start.
    virtual void release() {}

    virtual bool takes(int /*key*/) const { return false; }
    virtual void key(int /*key*/) {}

    /// Whether it is in the middle of something although the button is up.
    virtual bool isBusy() const { return false; }

    /// Keeps what can be kept of that.
    virtual void finish() {}

    /// Forgets the gesture, whose release then never comes. The toolbox ends the preview.
    virtual void reset() {}

    virtual void mark(Marks& /*marks*/) const {}
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    Stage& stage() const { return *m_stage; }
    const Pointer& pointer() const { return m_stage->pointer; }
    const Survey& survey() const { return m_stage->survey(); }
    Workbench& bench() const { return m_stage->bench(); }

private:
    Stage* m_stage;
};

} // namespace enthalpia::editor
