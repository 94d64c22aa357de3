// Words and readings in the scene.

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/probes.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

class Note : public Part {
public:
    using Part::Part;

    void draw(Picture& picture) const override
    {
        const Vec2 position = item().point("position");
        picture.captions.push_back({position, item().optionalPoint("target").value_or(position), item().label});
    }
};

class Readout final : public Note {
public:
    using Note::Note;

    void draw(Picture& picture) const override
    {
        Note::draw(picture);
        for (const std::string& name : item().words("channels")) {
            const auto [channel, value] = readingOf(world(), name);
            const Text unitless = unitSymbol(channel->quantity).empty() ? channel->label : Text{};
            picture.captions.back().readings.push_back({name, channel->quantity, value, unitless});
        }
    }
};

} // namespace

PartKind noteKind()
{
    return {commonKind("note"), make<Note>};
}

PartKind readoutKind()
{
    ItemKind kind = commonKind("note");
    kind.key = "readout";
    kind.label = SIM_TEXT("Parts", "Readout");
    kind.help = SIM_TEXT("Parts", "Shows readings as numbers in the scene.");
    kind.shelf = Shelf::Instruments;
    kind.properties.push_back(*commonKind("chart").findProperty("channels"));
    return {std::move(kind), make<Readout>};
}

} // namespace enthalpia::lab
