#include "app/window/run.h"

#include "app/charts/chart_setup.h"
#include "editor/messages.h"
#include "editor/salvage.h"
#include "simcore/scene/control.h"

namespace enthalpia::app {
namespace {

/// A power of ten that gives 50 rows or more for each second watched, or every step if the scene sets their length.
double fittingInterval(const Model& model)
{
    if (model.stepsEvenly()) {
        return model.longestStep();
    }
    return std::pow(10.0, std::floor(std::log10(model.timeLapseLimit() / 50.0)));
}

/// Charts keep their detail however seldom a table samples.
double rowInterval(const Model& model, std::optional<double> sampled)
{
    const double fitting = fittingInterval(model);
    return sampled ? withoutRoundingNoise(*sampled / std::ceil(*sampled / fitting * (1.0 - 1e-9))) : fitting;
}

} // namespace

Run::Run(const std::shared_ptr<const Scene>& scene, std::unique_ptr<editor::Experiment> resumed,
         std::span<const ModelKind> models)
    : m_models(models), m_wanted{scene, scene}
{
    if (resumed) {
        load(std::move(resumed), {});
        m_started = true;
    } else {
        restart();
    }
}

void Run::restart()
{
    editor::Salvage built = editor::salvage(*m_wanted.shown, 1.0, m_models);
    built.experiment->recorder().setInterval(rowInterval(built.experiment->model(), m_interval));
    load(std::move(built.experiment), std::move(built.errors));
}

void Run::load(std::unique_ptr<editor::Experiment> experiment, std::vector<Problem> refusals)
{
    m_timeline = std::make_unique<editor::Timeline>(std::move(experiment), m_models);
    m_followed = m_wanted.shown;
    m_refusals = std::move(refusals);
    m_outdated = m_started = false;
    m_lastRowSent.reset();
    m_failure.reset();
    m_errors = 0;
    m_problems = model().problems();
    setGoal(m_goal);
}

void Run::want(Wanted wanted)
{
    m_wanted = std::move(wanted);
    m_outdated = true;
}

void Run::catchUp()
{
    if (!std::exchange(m_outdated, false)) {
        return;
    }
    if (!m_started) {
        restart();
    } else if (model().time() < m_timeline->latest() && differOnlyInCharts(*m_followed, *m_wanted.forRun)) {
        // Looking at a wound-back run in another way does not forget what had come later.
        m_followed = m_wanted.forRun;
    } else if (std::exchange(m_followed, m_wanted.forRun) != m_wanted.forRun) {
        m_refusals.clear();
        try {
            m_timeline->change(m_followed);
        } catch (const InputError& error) {
            m_refusals = {error.problem()};
        }
        m_problems = model().problems();
    }
}

void Run::fail(const std::exception& error)
{
    const std::string cause = editor::errorText(error).toStdString();
    m_failure = Problem{Message{SIM_TEXT("Simulation", "The run cannot go on: %1"), {cause}}};
}

bool Run::step()
{
    catchUp();
    if (!canStep()) {
        return false;
    }
    m_started = true;
    m_timeline->step();
    m_problems = model().problems();
    const auto errors = std::ranges::count(m_problems, Problem::Severity::Error, &Problem::severity);
    const bool worse = errors > std::exchange(m_errors, errors);
    if (hasReachedGoal()) {
        m_goal.reset();
        return false;
    }
    return !worse;
}

bool Run::hasReachedGoal()
{
    if (!m_goal) {
        return false;
    }
    if (m_goal->channel.empty()) {
        return model().time() >= m_goal->value * (1.0 - 1e-10);
    }
    const Recorder& recorder = m_timeline->experiment().recorder();
    if (std::ranges::count(recorder.channels(), m_goal->channel, &Channel::name) == 0) {
        return true;
    }
    const double side = recorder.value(m_goal->channel) - m_goal->value;
    m_sideOfGoal = std::isnan(m_sideOfGoal) ? side : m_sideOfGoal;
    return side * m_sideOfGoal <= 0.0;
}

void Run::setGoal(std::optional<Goal> goal)
{
    m_goal = std::move(goal);
    m_sideOfGoal = std::numeric_limits<double>::quiet_NaN();
    hasReachedGoal();
}

void Run::setInterval(std::optional<double> seconds)
{
    m_timeline->setInterval(rowInterval(model(), seconds));
    m_interval = seconds;
}

void Run::act(const std::optional<Item>& action)
{
    catchUp();
    if (canStep() || !action) {
        m_timeline->act(action);
        m_started = m_started || action.has_value();
    }
}

void Run::goBackBefore(double time)
{
    catchUp();
    if (time < model().time()) {
        m_timeline->goBackBefore(time);
        m_failure.reset();
        m_errors = 0;
        m_lastRowSent.reset();
        m_problems = model().problems();
    }
}

std::optional<editor::Moment> Run::moment(const Scene& scene)
{
    catchUp();
    if (!m_started || !canStep()) {
        return std::nullopt;
    }
    editor::Document document = m_timeline->experiment().snapshot();
    if (document.scene == scene) {
        return std::move(document.moment);
    }
    const double interval = m_timeline->experiment().recorder().recording().interval;
    editor::Experiment copy(std::move(document), interval, m_models);
    copy.change(scene);
    return copy.snapshot().moment;
}

void Run::describe(Update& update)
{
    update.scene = m_timeline->scene();
    if (m_sceneSent && m_sceneSent != update.scene && !haveSameCharts(*m_sceneSent, *update.scene)) {
        m_lastRowSent.reset();
    }
    m_sceneSent = update.scene;

    const Recorder& recorder = m_timeline->experiment().recorder();
    const Recording& recording = recorder.recording();
    const auto first =
        m_lastRowSent ? std::ranges::upper_bound(recording.times, *m_lastRowSent) : recording.times.begin();
    update.times.assign(first, recording.times.end());
    update.values.assign(recording.values.end() - std::ssize(update.times) * std::ssize(recorder.channels()),
                         recording.values.end());
    update.fromStart = !m_lastRowSent;
    m_lastRowSent = recording.times.back();

    update.readings = recorder.current();
    update.marks = m_timeline->marks();
    update.time = model().time();
    update.visibleTime = model().visibleTime();
    update.earliest = m_timeline->earliest();
    update.latest = m_timeline->latest();
    update.goal = m_goal;
    update.timeLapse = model().timeLapse();
    update.timeLapseLimit = model().timeLapseLimit();
    update.started = m_started;
    if (m_failure) {
        update.problems.push_back(*m_failure);
    }
    std::ranges::copy(m_refusals, std::back_inserter(update.problems));
    std::ranges::copy(m_problems, std::back_inserter(update.problems));
    std::ranges::copy(control::doubtsAbout(*update.scene), std::back_inserter(update.problems));
}

} // namespace enthalpia::app
