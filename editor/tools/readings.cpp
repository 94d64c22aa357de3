#include "editor/tools/readings.h"

#include "editor/editing/naming.h"

namespace enthalpia::editor {
namespace {

const ItemKind* displayKind(const Registry& registry, Shape shape)
{
    const auto found = std::ranges::find_if(registry.kinds, [shape](const ItemKind& kind) {
        return trait::readings(kind) != nullptr && shapeOf(kind) == shape;
    });
    return found == registry.kinds.end() ? nullptr : &*found;
}

void addCurve(Scene& scene, const Layout& before, const ItemKind& chartKind, const Item& instrument)
{
    const std::string& key = trait::readings(chartKind)->key;
    const auto isAlike = [&](const std::string& name) {
        const ChannelKind* channel = before.find(idIn(name))->kind->findChannel(name.substr(name.find('.') + 1));
        return channel->quantity == instrument.kind->channels.front().quantity;
    };
    const auto chart = std::ranges::find_if(scene.items, [&](const Item& item) {
        return item.kind == &chartKind && !item.locked && std::ranges::all_of(item.words(key), isAlike);
    });
    Ids channels = chart == scene.items.end() ? Ids() : chart->words(key);
    channels.push_back(firstChannelOf(instrument));
    if (chart == scene.items.end()) {
        addItem(scene, {.kind = &chartKind, .values = {{key, channels}}});
    } else {
        setProperty(scene, {chart->id}, key, channels);
    }
}

} // namespace

std::string firstChannelOf(const Item& item)
{
    return item.id + '.' + item.kind->channels.front().key;
}

Vec2 captionPlaceNear(const Stage& stage, Vec2 target)
{
    constexpr int directions = 8;
    const double enough = stage.pixels(50.0);
    const Bounds room = Bounds{{}, stage.lens.size}.grownBy(-stage.pixels(40.0));
    Vec2 best = target;
    double mostRoom = -1.0;
    for (const double reach : {80.0, 130.0, 180.0}) {
        for (int direction = 0; direction < directions; ++direction) {
            const double angle = 0.3 + 2.0 * std::numbers::pi * direction / directions;
            const Vec2 place =
                plane::clamped(target + Vec2{std::cos(angle), std::sin(angle)} * stage.pixels(reach), room);
            double free = std::min(enough, length(place - target) - stage.pixels(20.0));
            for (const Contour& contour : stage.survey().contours()) {
                free = std::min(free, plane::distanceTo(contour.outline, place));
            }
            if (free > mostRoom) {
                mostRoom = free;
                best = place;
            }
        }
    }
    return stage.inside(best);
}

void showReading(Scene& scene, const Stage& stage, const std::string& instrument)
{
    const Item source = scene.item(instrument);
    const plane::Line outline = Layout(scene).outlineOf(source);
    if (const ItemKind* readout = displayKind(stage.registry(), Shape::Spot); readout && !outline.empty()) {
        const Vec2 target = boundsAround(outline).centre();
        addItem(scene, {.kind = readout,
                        .values = {{"position", captionPlaceNear(stage, target)},
                                   {"target", target},
                                   {trait::readings(*readout)->key, Ids{firstChannelOf(source)}}}});
    }
    if (const ItemKind* chart = displayKind(stage.registry(), Shape::None)) {
        addCurve(scene, stage.survey().layout(), *chart, source);
    }
}

} // namespace enthalpia::editor
