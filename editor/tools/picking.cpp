#include "editor/tools/picking.h"

namespace enthalpia::editor {
namespace {

constexpr double lineReach = 7.0;        // px
constexpr double largestPicture = 250.0; // px

/// Lower is better.
struct Claim {
    enum Rank { OnPoint, OnPicture, OnLine, OnBody, Within, None };

    Rank rank = None;
    double measure = 0.0;

    friend auto operator<=>(const Claim&, const Claim&) = default;
};

Claim claimOf(const Stage& stage, const Contour& contour, Vec2 place)
{
    const double distance = plane::distanceTo(contour.outline, place);
    const auto onPicture = [&] { return plane::contains(stage.pictureOf(contour), place); };
    if (contour.isPoint()) {
        if (distance <= stage.pixels(pointReach)) {
            return {Claim::OnPoint, distance};
        }
        return {onPicture() ? Claim::OnPicture : Claim::None, distance};
    }
    if (contour.shape == Shape::AlongPipe) {
        // It lies around its pipe, which can still be picked by its very middle.
        return {distance <= stage.pixels(18.0) ? Claim::OnLine : Claim::None,
                std::min(distance, stage.pixels(2.0)) * 0.99};
    }
    if (distance <= std::max(stage.pixels(lineReach), contour.halfWidth())) {
        return {Claim::OnLine, distance};
    }
    if (contour.shape == Shape::Rod) {
        return {onPicture() ? Claim::OnBody : Claim::None, distance};
    }
    const bool filled = contour.shape == Shape::Box || contour.item->kind->carries;
    if (filled && plane::contains(contour.bounds, place) && Path(contour.outline).encloses(place)) {
        return {Claim::Within, contour.bounds.size().x * contour.bounds.size().y};
    }
    return {};
}

} // namespace

const Contour* pick(const Stage& stage, Vec2 place, const ContourTest& accepts)
{
    const Contour* best = nullptr;
    Claim bestClaim;
    for (const Contour& contour : stage.survey().contours()) {
        if (!plane::contains(contour.bounds.grownBy(stage.pixels(largestPicture)), place) ||
            (accepts && !accepts(contour))) {
            continue;
        }
        // Of equals the later one wins, which is drawn on top.
        if (const Claim claim = claimOf(stage, contour, place); claim.rank != Claim::None && claim <= bestClaim) {
            best = &contour;
            bestClaim = claim;
        }
    }
    return best;
}

const Contour* pickPipe(const Stage& stage, Vec2 place)
{
    const Contour* best = nullptr;
    double least = INFINITY;
    for (const Contour& contour : stage.survey().contours()) {
        const double distance = contour.isPipe ? plane::distanceTo(contour.outline, place) : INFINITY;
        if (distance < least && distance <= std::max(stage.pixels(pointReach), contour.halfWidth())) {
            best = &contour;
            least = distance;
        }
    }
    return best;
}

bool isPartOf(const Layout& layout, const Item& item, std::string_view group)
{
    for (const Item* parent = layout.find(item.parent); parent; parent = layout.find(parent->parent)) {
        if (parent->id == group) {
            return true;
        }
    }
    return false;
}

const Item& wholeOf(const Stage& stage, const Item& item)
{
    const Layout& layout = stage.survey().layout();
    const Item* entered = layout.find(stage.enteredGroup);
    const auto isOpen = [&](const Item& group) {
        return entered != nullptr && (entered == &group || isPartOf(layout, *entered, group.id));
    };
    const Item* whole = &item;
    for (const Item* group = layout.find(item.parent); group && !isOpen(*group); group = layout.find(group->parent)) {
        whole = group;
    }
    return *whole;
}

void markContours(Marks& marks, const Stage& stage, const std::vector<const Contour*>& contours, Mark::Look look)
{
    for (const Contour* contour : contours) {
        marks.push_back({look, contour->isPoint() ? plane::rimOf(stage.pictureOf(*contour).grownBy(stage.pixels(3.0)))
                                                  : contour->outline});
    }
}

void markSelection(Marks& marks, const Stage& stage)
{
    const Survey& shown = stage.shown();
    for (const Contour* contour : shown.contoursOf(stage.bench().selection())) {
        markContours(marks, stage, {contour},
                     shown.layout().isLocked(*contour->item) ? Mark::Look::Locked : Mark::Look::Selected);
    }
}

} // namespace enthalpia::editor
