#pragma once

#include "app/render/view.h"
#include "editor/editing/shapes.h"
#include "simcore/model/frame.h"

#include <memory>

namespace enthalpia::app {

/// Finds what the symbols and captions of a frame cover, so that a click on any part of one picks it.
class Pictures {
public:
    void show(std::shared_ptr<const Frame> frame, const View& view);

    /// Of the symbol or caption that has its centre there.
    std::optional<editor::Bounds> at(Vec2 anchor);

private:
    using Place = std::pair<long, long>;

    void index();
    QRectF boxOf(const Symbol& symbol);

    std::shared_ptr<const Frame> m_frame;
    View m_view;
    bool m_indexed = false;
    std::map<Place, std::variant<const Symbol*, QRectF>> m_things;

    /// Around their centres, by all that a symbol's extent depends on.
    std::map<std::tuple<std::string, double, double, double, long>, QRectF> m_symbolBoxes;
};

} // namespace enthalpia::app
