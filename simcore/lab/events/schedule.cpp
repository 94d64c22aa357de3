#include "simcore/lab/events/schedule.h"

#include "simcore/lab/events/event.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

bool setsSomething(const Item& item)
{
    return item.kind->key == "event";
}

/// An event that does not fit the scene reports that itself.
std::optional<Edit> usableEditOf(const Item& event, const Scene& scene)
{
    try {
        return editOf(event, scene);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool saySame(const Item& a, const Item& b)
{
    return a.kind == b.kind && std::ranges::all_of(a.kind->properties, [&](const Property& property) {
               return !property.renews || a.value(property.key) == b.value(property.key);
           });
}

} // namespace

Scene Schedule::inForce() const
{
    Scene scene = m_setUp;
    for (const std::size_t place : m_applied) {
        if (const std::optional<Edit> edit = usableEditOf(scene.items[place], scene)) {
            scene.apply(*edit);
        }
    }
    return scene;
}

Schedule Schedule::following(Scene setUp) const
{
    Schedule next(std::move(setUp));
    const auto keepFrom = [&](const std::vector<std::size_t>& places) {
        std::vector<std::size_t> kept;
        for (const std::size_t place : places) {
            const Item* event = next.m_setUp.find(m_setUp.items[place].id);
            if (!event || !saySame(*event, m_setUp.items[place])) {
                continue;
            }
            const std::optional<Edit> edit = usableEditOf(*event, next.m_setUp);
            const Item* before = edit ? m_setUp.find(edit->item) : nullptr;
            if (edit && before && before->kind == next.m_setUp.item(edit->item).kind &&
                before->value(edit->key) == next.m_setUp.item(edit->item).value(edit->key)) {
                kept.push_back(event - next.m_setUp.items.data());
            }
        }
        return kept;
    };
    next.m_applied = keepFrom(m_applied);
    next.m_refused = keepFrom(m_refused);
    return next;
}

void Schedule::applyFreshEvents(const World& world, const std::function<void(const Scene&)>& change)
{
    std::vector<std::size_t> fresh;
    for (std::size_t place = 0; place < m_setUp.items.size(); ++place) {
        const Item& item = m_setUp.items[place];
        if (setsSomething(item) && dynamic_cast<const Event&>(*world.findPart(item.id)).isFresh()) {
            fresh.push_back(place);
        }
    }
    for (const std::size_t place : fresh) {
        const std::vector<std::size_t> before = m_applied;
        std::erase(m_applied, place);
        m_applied.push_back(place);
        try {
            change(inForce());
        } catch (const InputError&) {
            m_applied = before;
            m_refused.push_back(place);
        }
    }
}

void Schedule::report(std::vector<Problem>& problems) const
{
    for (const std::size_t place : m_refused) {
        problems.push_back({{SIM_TEXT("Lab", "The event has changed nothing, since the scene cannot be built that way. "
                                             "Setting the same value by hand shows why.")},
                            m_setUp.items[place].id,
                            {},
                            Problem::Severity::Doubt});
    }
}

bool Schedule::archive(const Archive& archive)
{
    const std::vector<std::size_t> before = m_applied;
    for (const auto& [name, places] : {std::pair("appliedEvents", &m_applied), {"refusedEvents", &m_refused}}) {
        archive.field(name, *places);
        if (!std::ranges::all_of(*places, [this](std::size_t place) {
                return place < m_setUp.items.size() && setsSomething(m_setUp.items[place]);
            })) {
            places->clear();
            throw InputError(SIM_TEXT("Lab", "The saved events do not fit the scene."), {});
        }
    }
    return m_applied != before;
}

} // namespace enthalpia::lab
