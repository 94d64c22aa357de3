#pragma once

#include "simcore/base/text.h"
#include "simcore/base/vec2.h"
#include "simcore/scene/units.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace enthalpia {

/// 0xAARRGGBB, not premultiplied.
using Colour = std::uint32_t;

/// Temperatures on a grid of square cells, row by row from the bottom. NaN where there is nothing to show.
struct FieldLayer {
    int columns = 0;
    int rows = 0;
    double cell = 0.0;
    std::vector<float> temperatures;
};

/// Particles that are drawn as one smooth body.
struct LiquidLayer {
    double spacing = 0.0; ///< Between full particles at rest.
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> size; ///< Volume, with 1 for a full particle.
    std::vector<Colour> colour;
    std::vector<Segment> barriers; ///< The body is not drawn across these.
};

struct Dot {
    enum class Look { Bubble, Drop, Vapour, Fog };

    Look look = Look::Bubble;
    Vec2 centre;
    double radius = 0.0;
    Colour colour = 0;
};

struct WallShape {
    std::vector<Vec2> points; ///< The centre line; closed if the last is the first.
    double thickness = 0.0;
    std::string material; ///< "steel", "copper", "glass", "insulation" or "ideal"
    bool leaks = false;   ///< A door or a loose lid.

    friend bool operator==(const WallShape&, const WallShape&) = default;
};

struct PipeShape {
    /// A stretch of pipe with one content. Each starts where the last one ends.
    struct Section {
        std::vector<Vec2> points;
        double temperature = 0.0;
        double liquidShare = 0.0; ///< Of the volume.
        double vapourShare = 0.0; ///< Of the gas: 0 for plain air.
        Colour liquidColour = 0;
        double travel = 0.0; ///< m along the points by which its flow marks have moved since the start.
        bool jacketed = false;
    };

    std::vector<Section> sections;
    double bore = 0.0;
    std::string material;
    bool finned = false;
    bool openAtStart = false;
    bool openAtEnd = false;
};

/// A device or an instrument, drawn as a silhouette.
struct Symbol {
    std::string look; ///< Such as "compressor"; the renderer knows the list.
    Vec2 centre;
    Vec2 size;          ///< m; zero for its natural size on the screen.
    double angle = 0.0; ///< rad, anticlockwise; for a device in a pipe, the direction of flow.
    bool on = false;
};

struct Wire {
    Vec2 from;
    Vec2 to;
    bool on = false;
};

/// A label, a reading or both, with a leader line to what it is about.
struct Caption {
    struct Reading {
        std::string channel; ///< "id.key"
        Quantity quantity = Quantity::Number;
        double value = 0.0; ///< SI; NaN shows a dash.
        Text name;          ///< Optional; shown before the value, where the unit does not say enough.
    };

    Vec2 centre;
    Vec2 target; ///< Equal to `centre` for no leader line.
    LocalText text;
    std::vector<Reading> readings;
};

struct Layer {
    std::string name;
    std::variant<FieldLayer, LiquidLayer, std::vector<Dot>, std::vector<WallShape>, std::vector<PipeShape>,
                 std::vector<Symbol>, std::vector<Wire>, std::vector<Caption>>
        content;
};

/// A picture of one moment, in metres and SI. It shares nothing with the model that made it.
struct Frame {
    Vec2 size;
    double neutralTemperature = 293.15; ///< The middle of the colour scale.
    std::vector<Layer> layers;          ///< From back to front.
    double coldSpan = 40.0;             ///< K below the neutral temperature at which the colour scale ends
    double warmSpan = 80.0;             ///< K above it
};

} // namespace enthalpia
