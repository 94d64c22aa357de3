#pragma once

#include "editor/tools/snapping.h"
#include "editor/tools/tools.h"

namespace enthalpia::editor {

/// Draws a wall, a vessel, a pipe or any other line. By itself it does so in one drag.
class LineTool : public Tool {
public:
    LineTool(Stage& stage, const Offer& offer);

    void drag() override { show(); }
    void release() override { keep(line()); }
    void mark(Marks& marks) const override;

protected:
    /// The line as it would be now. It has fewer than two points while there is none.
    virtual plane::Line line() const = 0;

    /// Where the pointer counts as being.
    virtual Snap here() const { return snapped(pointer().place); }

    /// What is written beside the pointer.
    virtual QString tag(const plane::Line& drawn) const;

    Snap snapped(Vec2 place, std::vector<Vec2> squareWith = {}, std::optional<Vec2> loop = {}) const;
    const Item& options() const { return m_offer->options; }
    bool drawsPipe() const { return m_pipe; }

    void show() const;
    void keep(const plane::Line& drawn);

private:
    bool isLongEnough(const plane::Line& drawn) const;
    std::string addTo(Scene& scene, plane::Line drawn) const;

    const Offer* m_offer;
    bool m_pipe;
};

} // namespace enthalpia::editor
