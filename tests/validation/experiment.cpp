#include "tests/validation/experiment.h"

#include "editor/document.h"

#include <limits>
#include <numeric>

namespace enthalpia::validation {
namespace {

constexpr double nothing = std::numeric_limits<double>::quiet_NaN();

std::unique_ptr<Model> start(const Scene& scene)
{
    checkScene(scene);
    return modelKind(scene.model).create(scene);
}

} // namespace

Scene emptyLab(Values world)
{
    Scene scene{.model = "lab"};
    addItem(scene, "world", "world", std::move(world));
    addSingleItems(scene, modelKind(scene.model).registry);
    return scene;
}

void addItem(Scene& scene, std::string id, std::string_view kind, Values values)
{
    scene.items.push_back(
        {.kind = modelKind(scene.model).registry.findKind(kind), .id = std::move(id), .values = std::move(values)});
}

Scene shipped(const char* name, const std::vector<std::string>& assignments)
{
    return editor::shippedScene(QString::fromUtf8(name), assignments).scene;
}

Experiment::Experiment(Scene scene, double interval)
    : m_scene(std::move(scene)), m_model(start(m_scene)), m_recorder(m_scene, *m_model, interval)
{
}

Experiment& Experiment::runUntil(double seconds)
{
    m_recorder.runUntil(seconds);
    return *this;
}

void Experiment::set(std::string_view assignment)
{
    m_model->apply(parseEdit(m_scene, assignment));
}

std::vector<double> Experiment::readings(std::string_view channel, double from) const
{
    const std::vector<double> all = m_recorder.series(channel);
    std::vector<double> found;
    for (std::size_t row = 0; row < all.size(); ++row) {
        if (m_recorder.times()[row] >= from && !std::isnan(all[row])) {
            found.push_back(all[row]);
        }
    }
    return found;
}

double Experiment::ledgerError() const
{
    const std::vector<double> energy = readings("ledger.energyError");
    const std::vector<double> mass = readings("ledger.massError");
    const bool complete = energy.size() == m_recorder.times().size() && mass.size() == energy.size();
    return complete ? std::max(most(energy), most(mass)) : nothing;
}

double mean(const std::vector<double>& values)
{
    return values.empty() ? nothing
                          : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double least(const std::vector<double>& values)
{
    return values.empty() ? nothing : std::ranges::min(values);
}

double most(const std::vector<double>& values)
{
    return values.empty() ? nothing : std::ranges::max(values);
}

double interpolate(std::span<const double> xs, std::span<const double> ys, double x)
{
    const auto after = static_cast<std::size_t>(std::upper_bound(xs.begin() + 1, xs.end() - 1, x) - xs.begin());
    return std::lerp(ys[after - 1], ys[after], std::clamp((x - xs[after - 1]) / (xs[after] - xs[after - 1]), 0.0, 1.0));
}

std::string describe(const std::vector<std::string>& assignments)
{
    std::string text;
    for (const std::string& assignment : assignments) {
        text += (text.empty() ? "" : " ") + assignment;
    }
    return text.empty() ? text : text + ": ";
}

} // namespace enthalpia::validation
