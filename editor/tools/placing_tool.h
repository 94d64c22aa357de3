#pragma once

#include "editor/tools/snapping.h"
#include "editor/tools/tools.h"

namespace enthalpia::editor {

/// Places one thing. It shows a ghost until the press and a preview from then on, and is done at the release.
class PlacingTool : public Tool {
public:
    PlacingTool(Stage& stage, const Offer& offer) : Tool(stage), m_offer(&offer) {}

    void press() override { drag(); }
    void drag() override;
    void release() override;

protected:
    /// Adds it where the pointer has it now, and returns its id.
    virtual std::string addTo(Scene& scene) const = 0;

    const Offer& offer() const { return *m_offer; }

    /// Adds an item with the offer's options and these values, and an instrument's readout.
    std::string addPart(Scene& scene, const Values& values) const;

    /// Where the gesture has started, or would.
    Vec2 start() const { return pointer().down ? pointer().start : pointer().place; }

private:
    const Offer* m_offer;
};

/// A place on a pipe.
struct Seat {
    const Contour* pipe = nullptr;
    Vec2 place;
    double share = 0.0; ///< Of the pipe's length.
};

Seat seatOn(const Stage& stage, const Contour& pipe, Vec2 place);
std::optional<Seat> seatAt(const Stage& stage, Vec2 place);

} // namespace enthalpia::editor
