#pragma once

#include "simcore/base/archive.h"
#include "simcore/scene/scene.h"

#include <limits>
#include <memory>
#include <span>

namespace enthalpia::lab {

class HeatSystem;
struct Picture;
struct Plan;
struct World;

constexpr double noReading = std::numeric_limits<double>::quiet_NaN();

/// Gives `to` all that `from` archives.
template <typename T>
void copyState(T& from, T& to)
{
    State state;
    from.archive(Archive::saving(state));
    Archive::Cursors cursors;
    to.archive(Archive::restoring(state, cursors));
}

/// An item of the scene at work in the world. Its constructor builds it in; each hook is optional.
class Part {
public:
    Part(const Item& item, World& world) : m_item(&item), m_world(&world) {}
    virtual ~Part() = default;

    const Item& item() const { return *m_item; }

    /// Reads the live properties: after construction, and after each edit.
    virtual void configure() {}

    /// The hooks of a step, in their order.
    virtual void control(double /*seconds*/) {}
    virtual void joinHeatStep(HeatSystem& /*heat*/) {}
    virtual void handleLiquid(double /*seconds*/) {} ///< While the cells hold it, before it boils.
    virtual void observe(double /*seconds*/) {}

    /// With every tick of the clock, even one whose step is put off (see Rest). Returns whether its readings changed.
    virtual bool keepTime(double /*seconds*/) { return false; }

    /// The clock's next step lasts no longer, unless it runs in real time already.
    virtual double longestStep() const { return std::numeric_limits<double>::infinity(); }

    /// Whether it could disturb a scene in which all is at the room's temperature.
    virtual bool suppliesHeat() const { return false; }

    /// Whether it keeps the lab from resting just now.
    virtual bool isAtWork() const { return suppliesHeat(); }

    /// One value for each channel of its kind. It may depend only on what is archived.
    virtual void read(std::span<double> /*values*/) const {}

    /// For a solid that a thermometer can be stuck into.
    virtual std::optional<double> temperatureInside(Vec2 /*point*/) const { return std::nullopt; }

    virtual void draw(Picture& /*picture*/) const {}
    virtual void report(std::vector<Problem>& /*problems*/) const {}
    virtual void archive(const Archive& /*archive*/) {}

    /// The hooks of a change to the set-up in a run, which builds a new world. A part that goes, or is set up afresh,
    /// leaves the old world first. In the new one, which by then holds the old contents, each part either succeeds its
    /// earlier self or arrives. None of them may throw.
    virtual void leave() {}
    virtual void succeed(Part& earlier) { copyState(earlier, *this); }
    virtual void arrive() {}

    /// Which of the world's solid bodies and surfaces are its own.
    struct Share {
        int firstBody = 0;
        int bodies = 0;
        int firstSurface = 0;
        int surfaces = 0;
    };
    const Share& share() const { return m_share; }
    void setShare(const Share& own) { m_share = own; }

    /// Its bodies form a row, with this many side by side.
    virtual int bodiesAbreast() const { return 1; }

protected:
    World& world() const { return *m_world; }

    Problem doubt(Text text, std::vector<Message::Argument> arguments = {}, std::optional<Vec2> place = {}) const
    {
        return {{text, std::move(arguments)}, m_item->id, {}, Problem::Severity::Doubt, place};
    }

private:
    const Item* m_item;
    World* m_world;
    Share m_share;
};

/// A device that a thermostat can switch. It works while its property `on` is set and no thermostat objects.
class SwitchedPart : public Part {
public:
    using Part::Part;

    virtual bool cools() const = 0;
    virtual Vec2 terminal() const = 0; ///< Where a wire ends.

    bool isAtWork() const override { return isSwitchedOn(); }
    bool isNeeded(bool tooWarm) const { return cools() == tooWarm; }

    /// Wires it to a thermostat's verdict, which must last as long as the device.
    void obey(const bool& tooWarm) { m_signals.push_back(&tooWarm); }
    void configure() override { m_on = item().flag("on"); }

    static Property onProperty()
    {
        return property::live(property::flag("on", SIM_TEXT("Parts", "Switched on"), true)
                                  .withHelp(SIM_TEXT("Parts", "A thermostat can run it only while this is on.")));
    }

protected:
    bool isSwitchedOn() const
    {
        return m_on && std::ranges::all_of(m_signals, [this](const bool* tooWarm) { return isNeeded(*tooWarm); });
    }

private:
    bool m_on = true;
    std::vector<const bool*> m_signals;
};

struct PartKind {
    /// What its reading `power` counts as, for energy meters and diagrams.
    enum class Power { Other, FromMains, CarriedOff };

    ItemKind description;
    std::unique_ptr<Part> (*create)(const Item&, World&) = nullptr;
    void (*plan)(const Item&, Plan&) = nullptr;
    Power power = Power::Other;
};

/// The same kind, for items that a vessel takes along.
inline ItemKind carried(ItemKind kind)
{
    kind.carried = true;
    return kind;
}

/// The same kind, for items that are set up afresh when any of their properties changes in a run.
inline ItemKind startingCondition(ItemKind kind)
{
    for (Property& each : kind.properties) {
        each.renews = true;
    }
    return kind;
}

template <typename T>
std::unique_ptr<Part> make(const Item& item, World& world)
{
    return std::make_unique<T>(item, world);
}

} // namespace enthalpia::lab
