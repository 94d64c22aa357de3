#include "editor/tools/landmarks.h"

#include "editor/tools/direction.h"
#include "editor/tools/picking.h"

namespace enthalpia::editor {
namespace {

struct PipeEnd {
    Vec2 place;
    const Contour* pipe = nullptr;
    bool joined = false;
    bool capped = false;
};

bool isSet(const Item& item, std::string_view flag)
{
    return item.kind->findProperty(flag) != nullptr && item.flag(flag);
}

bool hasNoPicture(const Contour& contour)
{
    const Item& item = *contour.item;
    if (trait::isCaption(*item.kind)) {
        const Property* readings = trait::readings(*item.kind);
        return item.label.empty() && item.kind->channels.empty() &&
               (readings == nullptr || item.words(readings->key).empty());
    }
    return item.kind->shelf == Shelf::Fluids;
}

} // namespace

Marks pipeEndMarks(const Survey& survey)
{
    std::vector<PipeEnd> ends;
    for (const Contour& contour : survey.contours()) {
        if (contour.isPipe) {
            const bool loop =
                contour.outline.size() > 2 && length(contour.outline.front() - contour.outline.back()) <= jointReach;
            ends.push_back({contour.outline.front(), &contour, loop, isSet(*contour.item, "startCapped")});
            ends.push_back({contour.outline.back(), &contour, loop, isSet(*contour.item, "endCapped")});
        }
    }
    const auto x = [](const PipeEnd& end) { return end.place.x; };
    std::ranges::sort(ends, {}, x);
    for (const Contour& contour : survey.contours()) {
        const Bounds around = contour.bounds.grownBy(jointReach);
        auto end = contour.isPipe ? std::ranges::lower_bound(ends, around.low.x, {}, x) : ends.end();
        for (; end != ends.end() && end->place.x <= around.high.x; ++end) {
            end->joined = end->joined || (end->pipe != &contour && plane::contains(around, end->place) &&
                                          plane::distanceTo(contour.outline, end->place) <= jointReach);
        }
    }
    Marks marks{{Mark::Look::Joint}, {Mark::Look::OpenEnd}};
    for (const PipeEnd& end : ends) {
        if (!end.capped) {
            marks[end.joined ? 0 : 1].points.push_back(end.place);
        }
    }
    return marks;
}

Segment arrowOf(const Stage& stage, const Survey& survey, const Contour& device)
{
    const Vec2 along = flowDirectionOf(survey, *device.item);
    const Bounds picture = stage.pictureOf(device);
    const Vec2 middle = std::abs(along.x) >= std::abs(along.y)
                            ? Vec2{device.anchor().x, picture.high.y + stage.pixels(14.0)}
                            : Vec2{picture.high.x + stage.pixels(14.0), device.anchor().y};
    return {middle - along * stage.pixels(24.0), middle + along * stage.pixels(24.0)};
}

void markHiddenTraits(Marks& marks, const Stage& stage)
{
    for (const Contour& contour : stage.shown().contours()) {
        if (contour.shape == Shape::InPipe && trait::isDirected(*contour.item->kind)) {
            const Segment arrow = arrowOf(stage, stage.shown(), contour);
            marks.push_back({Mark::Look::Arrow, {arrow.from, arrow.to}});
        } else if (hasNoPicture(contour)) {
            if (!contour.isPoint()) {
                marks.push_back({Mark::Look::Guide, contour.outline});
            }
            marks.push_back({Mark::Look::Marker, {contour.anchor()}, QString::fromStdString(contour.item->kind->key)});
        }
    }
}

void markProblems(Marks& marks, const Stage& stage, const std::vector<Problem>& problems)
{
    for (const Problem& problem : problems) {
        const bool error = problem.severity == Problem::Severity::Error;
        const Contour* contour = stage.shown().contourOf(problem.item);
        if (error && contour) {
            markContours(marks, stage, {contour}, Mark::Look::Faulty);
        }
        const Mark::Look sign = error ? Mark::Look::Error : Mark::Look::Doubt;
        if (problem.place) {
            marks.push_back({sign, {*problem.place}});
        } else if (contour) {
            marks.push_back({sign, {contour->outline.front()}});
        }
    }
}

} // namespace enthalpia::editor
