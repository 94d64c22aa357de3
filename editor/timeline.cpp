#include "editor/timeline.h"

namespace enthalpia::editor {
namespace {

std::size_t roughBytesOf(const Scene& scene)
{
    constexpr std::size_t perItem = 600;
    return perItem * scene.items.size();
}

Timeline::Mark markOf(double time, const Scene& before, const Scene& after)
{
    const auto [old, now] = std::ranges::mismatch(before.items, after.items);
    if (before.items.size() != after.items.size()) {
        const Item& item = before.items.size() > after.items.size() ? *old : *now;
        return {time, item.id, item.kind};
    }
    if (now == after.items.end()) {
        return {time};
    }
    const auto differs = [&, a = &*old, b = &*now](const Property& property) {
        return a->kind == b->kind && a->value(property.key) != b->value(property.key);
    };
    const std::vector<Property>& properties = now->kind->properties;
    const bool single = std::ranges::count_if(properties, differs) == 1;
    return {time, now->id, now->kind, single ? &*std::ranges::find_if(properties, differs) : nullptr};
}

} // namespace

Timeline::Timeline(std::unique_ptr<Experiment> experiment, std::span<const ModelKind> models, std::size_t budget)
    : m_experiment(std::move(experiment)), m_models(models), m_budget(budget),
      m_scene(std::make_shared<const Scene>(m_experiment->scene())), m_latest(m_experiment->model().time())
{
    // A run that is only being set up is built many times and never stepped, so its first moment is taken later.
    m_checkpoints.push_back({.modelTime = m_latest});
}

void Timeline::step()
{
    // A moment does not hold what the pointer is doing.
    const Checkpoint& last = m_checkpoints.back();
    if (!last.scene || (m_step >= last.step + m_stepsApart && !m_pointerIsDown)) {
        keepMoment();
    }
    for (; m_eventsDone < m_events.size() && m_events[m_eventsDone].step == m_step; ++m_eventsDone) {
        perform(m_events[m_eventsDone]);
    }
    m_experiment->recorder().step();
    ++m_step;
    m_latest = std::max(m_latest, m_experiment->model().time());
}

void Timeline::change(std::shared_ptr<const Scene> scene)
{
    if (*scene != *m_scene) {
        const Mark mark = markOf(m_experiment->model().time(), *m_scene, *scene);
        log({m_step, std::move(scene), {}, mark.kind ? std::optional(mark) : std::nullopt});
    }
}

void Timeline::act(const std::optional<Item>& action)
{
    if (action || m_pointerIsDown) {
        const bool begins = action && !m_pointerIsDown;
        log({m_step, nullptr, action,
             begins ? std::optional(Mark{m_experiment->model().time(), {}, action->kind}) : std::nullopt});
    }
}

void Timeline::log(Event event)
{
    if (!m_checkpoints.back().scene) {
        keepMoment();
    }
    perform(event);
    const bool wasReplaying = m_eventsDone < m_events.size();
    m_events.resize(m_eventsDone);
    std::erase_if(m_checkpoints,
                  [this](const Checkpoint& each) { return each.step > m_step || each.eventsDone > m_eventsDone; });
    m_latest = m_experiment->model().time();
    m_events.push_back(std::move(event));
    // The release of a pointer that was down in the replay has just been forgotten.
    if (wasReplaying && m_pointerIsDown && m_events.back().scene) {
        perform(m_events.emplace_back(Event{m_step}));
    }
    m_eventsDone = m_events.size();
    keepWithinBudget();
}

void Timeline::perform(const Event& event)
{
    if (event.scene) {
        m_experiment->change(*event.scene);
        m_scene = event.scene;
    } else {
        m_experiment->act(event.action);
        m_pointerIsDown = event.action.has_value();
    }
}

void Timeline::keepMoment()
{
    std::erase_if(m_checkpoints, [](const Checkpoint& each) { return !each.scene; });
    const Recording& recording = m_experiment->recorder().recording();
    Checkpoint& kept = m_checkpoints.emplace_back(
        Checkpoint{m_step,
                   m_eventsDone,
                   m_scene,
                   m_experiment->state(),
                   {recording.interval, recording.reached, {}, {}, recording.before, recording.after},
                   m_experiment->model().time()});
    for (auto& [name, numbers] : kept.state) {
        constexpr std::size_t perField = 160;
        numbers.shrink_to_fit();
        kept.bytes += perField + numbers.size() * sizeof(double);
    }
    // Large moments are taken less often, so that they cost a few per cent of the time.
    m_stepsApart = std::max(m_stepsApart, static_cast<long>(kept.bytes / 16'000));
    keepWithinBudget();
}

std::size_t Timeline::bytesKept() const
{
    std::size_t bytes = 0;
    for (const Checkpoint& checkpoint : m_checkpoints) {
        bytes += checkpoint.bytes;
    }
    for (const Event& event : m_events) {
        constexpr std::size_t perAction = 800;
        bytes += event.scene ? roughBytesOf(*event.scene) : perAction;
    }
    return bytes;
}

// Moments thin out, so that all of a long run stays within reach. Only a flood of edits costs the earliest past.
void Timeline::keepWithinBudget()
{
    constexpr std::size_t fewest = 4;
    while (bytesKept() > m_budget && m_checkpoints.size() > 1) {
        if (m_checkpoints.size() > fewest) {
            std::size_t index = 0;
            std::erase_if(m_checkpoints, [&](const Checkpoint& /*each*/) { return index++ % 2 == 1; });
            m_stepsApart *= 2;
            continue;
        }
        if (m_checkpoints[1].step > m_step || m_checkpoints[1].eventsDone == 0) {
            // Nothing but moments is in the way: keep the start and the newest.
            if (m_checkpoints.size() == 2) {
                return;
            }
            m_checkpoints.erase(m_checkpoints.begin() + 1);
            m_stepsApart *= 2;
            continue;
        }
        m_checkpoints.erase(m_checkpoints.begin());
        const std::size_t past = m_checkpoints.front().eventsDone;
        m_events.erase(m_events.begin(), m_events.begin() + static_cast<std::ptrdiff_t>(past));
        m_eventsDone -= past;
        for (Checkpoint& checkpoint : m_checkpoints) {
            checkpoint.eventsDone -= past;
        }
    }
}

void Timeline::goBackBefore(double time)
{
    const auto later = std::ranges::upper_bound(m_checkpoints, time, {}, &Checkpoint::modelTime);
    const Checkpoint& kept = later == m_checkpoints.begin() ? *later : *std::prev(later);
    if (!kept.scene || time >= m_experiment->model().time()) {
        return;
    }
    Recorder& recorder = m_experiment->recorder();
    recorder.follow(*kept.scene);
    Recording recording = kept.last;
    recording.interval = recorder.recording().interval;
    const auto rows =
        std::ranges::upper_bound(recorder.times(), recording.reached * (1.0 + 1e-10)) - recorder.times().begin();
    recording.times.assign(recorder.times().begin(), recorder.times().begin() + rows);
    const std::vector<double>& values = recorder.recording().values;
    recording.values.assign(values.begin(), values.begin() + rows * std::ssize(recorder.channels()));
    const double interval = recording.interval;
    m_experiment = std::make_unique<Experiment>(Document{*kept.scene, Moment{kept.state, std::move(recording)}},
                                                interval, m_models);
    m_scene = kept.scene;
    m_step = kept.step;
    m_eventsDone = kept.eventsDone;
    m_pointerIsDown = false;
}

std::vector<Timeline::Mark> Timeline::marks() const
{
    constexpr long gesturePause = 30;
    std::vector<Mark> found;
    long lastStep = 0;
    for (const Event& event : std::span(m_events).first(m_eventsDone)) {
        // A gesture is many edits of one item in a row.
        if (event.mark && (found.empty() || event.mark->item.empty() || found.back().item != event.mark->item ||
                           found.back().property != event.mark->property || event.step > lastStep + gesturePause)) {
            found.push_back(*event.mark);
        }
        lastStep = event.step;
    }
    return found;
}

} // namespace enthalpia::editor
