#include "editor/tools/placing_tool.h"

namespace enthalpia::editor {
namespace {

/// A point of an item that can be dragged.
struct Grip {
    enum class Sort { Corner, NewCorner, Tip, StretchEnd };

    std::string id;
    Sort sort = Sort::Corner;
    std::size_t index = 0; ///< In the outline. A new corner goes in before this one, and a stretch has ends 0 and 1.
    Vec2 place;
};

void addGripsOf(const Stage& stage, const Contour& contour, std::vector<Grip>& grips)
{
    const plane::Line& line = contour.outline;
    if (trait::isCaption(*contour.item->kind)) {
        const Vec2 below{contour.anchor().x, stage.pictureOf(contour).low.y - stage.pixels(10.0)};
        grips.push_back({contour.id(), Grip::Sort::Tip, 0, contour.item->optionalPoint("target").value_or(below)});
    } else if (contour.shape == Shape::AlongPipe) {
        grips.push_back({contour.id(), Grip::Sort::StretchEnd, 0, line.front()});
        grips.push_back({contour.id(), Grip::Sort::StretchEnd, 1, line.back()});
    } else if (contour.shape == Shape::Line || contour.shape == Shape::Rod) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (i + 1 < line.size() || !plane::isClosed(line)) {
                grips.push_back({contour.id(), Grip::Sort::Corner, i, line[i]});
            }
            if (i > 0 && contour.shape == Shape::Line && !stage.isNear(line[i - 1], line[i], 36.0)) {
                grips.push_back({contour.id(), Grip::Sort::NewCorner, i, (line[i - 1] + line[i]) * 0.5});
            }
        }
    }
}

class PointsTool final : public Tool {
public:
    using Tool::Tool;

    Text hint() const override
    {
        return grips(survey()).empty()
                   ? SIM_TEXT("Tools", "Click a line, a jacket or a text to see its points.")
                   : SIM_TEXT("Tools",
                              "Drag a point to move it, or a plus to add one. A double click removes a point.");
    }

    void press() override
    {
        m_chosen = gripHere();
        if (!m_chosen) {
            const Contour* contour = pick(stage(), pointer().place);
            Ids ids = pointer().shift() ? bench().selection() : Ids();
            ids.push_back(contour ? contour->id() : std::string());
            bench().select(std::move(ids));
            m_chosen = gripHere();
            if (m_chosen && m_chosen->sort == Grip::Sort::NewCorner) {
                m_chosen.reset();
            }
        } else if (pointer().twice) {
            remove(*m_chosen);
        }
    }

    void drag() override
    {
        if (m_chosen) {
            stage().preview([this, grip = *m_chosen](Scene& scene) { move(scene, grip); });
        }
    }

    void release() override
    {
        if (m_chosen && (pointer().dragged || m_chosen->sort == Grip::Sort::NewCorner)) {
            const Text name = m_chosen->sort == Grip::Sort::NewCorner ? SIM_TEXT("Tools", "Add point")
                                                                      : SIM_TEXT("Tools", "Move point");
            stage().commit({name}, [this, grip = *m_chosen](Scene& scene) { move(scene, grip); });
        }
    }

    bool takes(int key) const override { return m_chosen && (key == Qt::Key_Delete || key == Qt::Key_Backspace); }

    void key(int /*key*/) override
    {
        if (m_chosen) {
            remove(*m_chosen);
        }
    }

    void reset() override { m_chosen.reset(); }

    void mark(Marks& marks) const override
    {
        Mark points{Mark::Look::Point};
        Mark newPoints{Mark::Look::NewPoint};
        for (const Grip& grip : grips(stage().shown())) {
            (grip.sort == Grip::Sort::NewCorner ? newPoints : points).points.push_back(grip.place);
        }
        marks.insert(marks.end(), {newPoints, points});
        if (m_chosen && pointer().dragged) {
            aimOf(*m_chosen).mark(marks);
        } else if (const auto grip = m_chosen ? m_chosen : gripHere()) {
            marks.push_back({Mark::Look::ChosenPoint, {grip->place}});
        }
    }

    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    std::vector<Grip> grips(const Survey& of) const
    {
        std::vector<Grip> all;
        for (const Contour* contour : of.contoursOf(bench().selection())) {
            if (!of.layout().isLocked(*contour->item)) {
                addGripsOf(stage(), *contour, all);
            }
        }
        return all;
    }

    std::optional<Grip> gripHere() const
    {
        const std::vector<Grip> all = grips(survey());
        const auto nearest = std::ranges::min_element(
            all, {}, [this](const Grip& grip) { return length(grip.place - pointer().place); });
        return nearest != all.end() && stage().isNear(nearest->place, pointer().place, pointReach)
                   ? std::optional(*nearest)
                   : std::nullopt;
    }

    Snap aimOf(const Grip& grip) const
    {
        const Contour& contour = *survey().contourOf(grip.id);
        if (!pointer().dragged || grip.sort == Grip::Sort::Tip || grip.sort == Grip::Sort::StretchEnd) {
            return {pointer().dragged ? stage().inside(pointer().place) : grip.place};
        }
        const plane::Line& line = contour.outline;
        const bool closed = plane::isClosed(line);
        const bool isNew = grip.sort == Grip::Sort::NewCorner;
        // Pipes that are joined at this point follow it, so they cannot hold it back.
        Magnets magnets{[&](const Contour& other) {
            return &other != &contour && other.isPipe == contour.isPipe &&
                   (!other.isPipe || std::min(length(other.outline.front() - grip.place),
                                              length(other.outline.back() - grip.place)) > jointReach);
        }};
        if (grip.index > 0 || closed) {
            magnets.squareWith.push_back(line[grip.index > 0 ? grip.index - 1 : line.size() - 2]);
        }
        if (const std::size_t next = grip.index + (isNew ? 0 : 1); next < line.size()) {
            magnets.squareWith.push_back(line[next]);
        }
        if (!isNew && !closed && line.size() > 3 && (grip.index == 0 || grip.index + 1 == line.size())) {
            magnets.loop = line[line.size() - 1 - grip.index];
        }
        return snap(stage(), pointer().place, magnets);
    }

    void move(Scene& scene, const Grip& grip) const
    {
        const Contour& contour = *survey().contourOf(grip.id);
        const Vec2 place = aimOf(grip).place;
        plane::Line line = contour.outline;
        switch (grip.sort) {
        case Grip::Sort::Tip:
            setProperty(scene, {grip.id}, "target", place);
            return;
        case Grip::Sort::StretchEnd:
            moveStretchEnd(scene, *contour.item, grip.index, place);
            return;
        case Grip::Sort::NewCorner:
            line.insert(line.begin() + static_cast<std::ptrdiff_t>(grip.index), place);
            break;
        case Grip::Sort::Corner:
            line.back() = grip.index == 0 && plane::isClosed(line) ? place : line.back();
            line[grip.index] = place;
            break;
        }
        reshapeItem(scene, grip.id, line);
    }

    void moveStretchEnd(Scene& scene, const Item& stretch, std::size_t end, Vec2 place) const
    {
        const double from = stretch.number("from");
        const double to = stretch.number("to");
        const double fixed = end == 0 ? std::max(from, to) : std::min(from, to);
        const double moved = seatOn(stage(), *survey().contourOf(pipeIdOf(stretch)), place).share;
        if (moved != fixed) {
            setProperty(scene, {stretch.id}, "from", std::min(fixed, moved));
            setProperty(scene, {stretch.id}, "to", std::max(fixed, moved));
        }
    }

    void remove(const Grip& grip)
    {
        plane::Line line = survey().contourOf(grip.id)->outline;
        const bool closed = plane::isClosed(line);
        if (grip.sort != Grip::Sort::Tip && (grip.sort != Grip::Sort::Corner || line.size() <= (closed ? 4U : 2U))) {
            throw InputError(SIM_TEXT("Tools", "It cannot do without this point."), {});
        }
        stage().commit({SIM_TEXT("Tools", "Remove point")}, [&](Scene& scene) {
            if (grip.sort == Grip::Sort::Tip) {
                setProperty(scene, {grip.id}, "target", Automatic{});
                return;
            }
            line.erase(line.begin() + static_cast<std::ptrdiff_t>(grip.index));
            line.back() = closed ? line.front() : line.back();
            reshapeItem(scene, grip.id, line);
        });
    }

    std::optional<Grip> m_chosen;
};

} // namespace

ToolPointer pointsTool(Stage& stage)
{
    return std::make_unique<PointsTool>(stage);
}

} // namespace enthalpia::editor
