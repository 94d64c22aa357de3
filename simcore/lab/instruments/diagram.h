#pragma once

#include "simcore/lab/parts/part.h"
#include "simcore/model/frame.h"

namespace enthalpia::lab {

/// What diagrams draw into, from back to front.
struct Drawing {
    static constexpr Colour ink = 0xFF263238;
    static constexpr Colour grey = 0xFF90A0A8;
    static constexpr Colour blue = 0xFF1769AA;
    static constexpr Colour red = 0xFFB0245A;
    static constexpr Colour green = 0xFF00877A;

    std::vector<Figure> backdrops;
    std::vector<Plot> plots;
    std::vector<Figure> lines;
    std::vector<Symbol> marks;
    std::vector<Caption> captions;

    /// Where a pair of values lies in the last plot. One beyond an axis lies on the edge.
    Vec2 placeOf(Vec2 values) const;

    /// These add to the last plot.
    void addCurve(const std::vector<Vec2>& values, Figure look);
    void addKey(Text name, Colour colour);

    /// A dot, with a number of one digit in it unless that is 0.
    void addMark(Vec2 values, int number = 0);
};

/// A box in the scene that shows the run.
class Diagram : public Part {
public:
    using Part::Part;

    void drawInto(Drawing& drawing) const;

protected:
    virtual void fill(Drawing& drawing) const = 0;

    Vec2 corner() const { return item().point("position"); }
    Vec2 size() const { return {item().number("width"), item().number("height")}; }

    /// With room for the axes' numbers and titles.
    void addPlot(Drawing& drawing, const Plot::Axis& x, const Plot::Axis& y) const;

    /// The part that a reference names or, if that is empty, the first of its kind; null if there is none.
    const Part* subject(std::string_view key) const;
};

/// With the properties of the box in front of its own.
ItemKind diagramKind(std::string key, Text label, Text help, std::vector<Property> properties,
                     std::vector<ChannelKind> channels);

/// Adds no layer to the frame of a scene without diagrams.
void drawDiagrams(const World& world, Frame& frame);

} // namespace enthalpia::lab
