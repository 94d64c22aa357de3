#include "simcore/columns/columns.h"

#include "simcore/columns/tank.h"
#include "simcore/model/common_items.h"
#include "simcore/model/evenly_stepped.h"

#include <numeric>

namespace enthalpia::columns {
namespace {

/// Beyond this, rounding would change the total.
constexpr double wildestHeight = 1e9;

Rules rulesOf(const Item& world)
{
    const bool literal = world.word("rule") == "literal";
    return {world.number("gravity"), world.number("damping"), literal, !literal && world.flag("floor")};
}

class Columns final : public EvenlySteppedModel {
public:
    explicit Columns(const Scene& scene);

    void step() override;
    void change(const Scene& scene) override;
    void act(const std::optional<Item>& action) override;
    void read(std::span<double> values) const override;
    Frame frame() const override;
    void archive(const Archive& archive) override;
    std::vector<Problem> problems() const override;
    const Profile& profile() const override { return m_profile; }

private:
    const Item& world() const { return m_scene.item("world"); }
    int stepsShown() const { return static_cast<int>(world().number("history")); }
    bool isWild() const { return std::ranges::max(m_water.heights) > wildestHeight; }
    void holdDrawnColumns();
    void remember(bool isNewStep);

    Scene m_scene;
    Tank m_tank;
    Automaton m_water;
    std::vector<float> m_past; ///< Tank::shown() of the latest steps, the present one last.
    std::optional<Vec2> m_pointer;
    std::map<std::size_t, double> m_drawn; ///< Heights by column, since the pointer went down.
    Profile m_profile;
};

Columns::Columns(const Scene& scene)
    : m_scene(scene), m_tank(scene.item("world")), m_water(m_tank.startingHeights(scene))
{
    setPace(1.0, world().number("delay"));
    remember(true);
}

void Columns::step()
{
    m_profile.start();
    if (!isWild()) {
        m_water.step(rulesOf(world()));
    }
    holdDrawnColumns();
    tick();
    remember(true);
    m_profile.lap("columns");
}

void Columns::holdDrawnColumns()
{
    for (const auto& [column, height] : m_drawn) {
        m_water.set(column, height);
    }
}

void Columns::remember(bool isNewStep)
{
    const std::vector<float> row = m_tank.shown(m_water.heights);
    m_past.resize(m_past.size() - (isNewStep || m_past.empty() ? 0 : row.size()));
    m_past.insert(m_past.end(), row.begin(), row.end());
    if (const std::size_t most = row.size() * (stepsShown() + 1); m_past.size() > most) {
        m_past.erase(m_past.begin(), m_past.end() - most);
    }
}

void Columns::change(const Scene& scene)
{
    const Tank tank(scene.item("world"));
    const std::vector<double> before = m_tank.startingHeights(m_scene);
    const std::vector<double> after = tank.startingHeights(scene);
    Automaton water(after);
    for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
        if (before[i] == after[i]) {
            water.heights[i] = m_water.heights[i];
            water.leftward[i] = m_water.leftward[i];
            water.rightward[i] = m_water.rightward[i];
            water.currents[i] = i > 0 && before[i - 1] == after[i - 1] ? m_water.currents[i] : 0.0;
        }
    }
    if (tank.count() != m_tank.count()) {
        m_past.clear();
        m_drawn.clear();
    }
    m_scene = scene;
    m_tank = tank;
    m_water = std::move(water);
    setPace(1.0, world().number("delay"));
    remember(false);
}

void Columns::act(const std::optional<Item>& action)
{
    if (!action) {
        m_pointer.reset();
        m_drawn.clear();
        return;
    }
    const Vec2 place = action->point("position");
    m_tank.forEachUnder({m_pointer.value_or(place), place},
                        [this](std::size_t column, double height) { m_drawn[column] = height; });
    m_pointer = place;
    holdDrawnColumns();
    remember(false);
}

void Columns::read(std::span<double> values) const
{
    const std::vector<double>& heights = m_water.heights;
    auto next = values.begin();
    for (const Item& item : m_scene.items) {
        if (item.kind->single) {
            *next++ = std::accumulate(heights.begin(), heights.end(), 0.0);
            *next++ = std::ranges::max(heights);
            *next++ = std::ranges::min(heights);
        } else if (!item.kind->channels.empty()) {
            const std::size_t column = std::lround(item.number("number"));
            *next++ = column < heights.size() ? heights[column] : std::numeric_limits<double>::quiet_NaN();
        }
    }
}

Frame Columns::frame() const
{
    const std::size_t rows = m_past.size() / m_tank.shownCount();
    std::vector<Figure> surfaces;
    for (const Item* surface : m_scene.itemsOf("surface")) {
        surfaces.push_back({.points = surface->points("points"), .line = 0xFF607078, .dashed = true});
    }
    Frame frame{.size = m_tank.sceneSize()};
    frame.countsSteps = true;
    frame.layers.push_back({"columns", m_tank.plots(m_water.heights, m_past, time() + 1.0 - rows, stepsShown())});
    frame.layers.push_back({"surfaces", std::move(surfaces)});
    frame.layers.push_back({"captions", captionsOf(m_scene, *this)});
    return frame;
}

void Columns::archive(const Archive& archive)
{
    archiveClock(archive);
    archive.each("heights", m_water.heights);
    archive.each("leftward", m_water.leftward);
    archive.each("rightward", m_water.rightward);
    archive.each("currents", m_water.currents);
    archive.field("past", m_past);
    if (m_past.size() % m_tank.shownCount() != 0) {
        m_past.clear();
    }
}

std::vector<Problem> Columns::problems() const
{
    std::vector<Problem> found;
    if (isWild()) {
        found.push_back({{SIM_TEXT("Columns", "The waves grow without end. Take less gravity or more damping.")},
                         "world",
                         "gravity"});
    } else if (std::ranges::min(m_water.heights) < 0.0) {
        found.push_back({{SIM_TEXT("Columns", "This rule has taken more water from a column than it had.")},
                         "world",
                         "rule",
                         Problem::Severity::Doubt});
    }
    for (const Item* column : m_scene.itemsOf("column")) {
        if (std::round(column->number("number")) >= m_tank.count()) {
            found.push_back({{SIM_TEXT("Columns", "The tank has no column with this number.")},
                             column->id,
                             "number",
                             Problem::Severity::Doubt});
        }
    }
    return found;
}

} // namespace

ModelKind columnsModel()
{
    return {"columns",
            columnsRegistry(),
            [](const Scene& scene) -> std::unique_ptr<Model> { return std::make_unique<Columns>(scene); },
            {{"columns", SIM_TEXT("Columns", "Water columns"),
              SIM_TEXT("Columns", "A row of columns that pass water on by a simple rule.")}}};
}

} // namespace enthalpia::columns
