#pragma once

#include "simcore/model/model.h"

#include <array>

namespace enthalpia::test {

/// A world with known answers. Its steps vary in length by a factor of 1500, as a lab's do.
/// `tank.temperature` rises by `world.rate` every second; `tank.square` is the time squared; `tank.odd` is the parity
/// of the step count; `tank.late` is the time, but cannot be read in the first 30 s.
class FakeModel : public Model {
public:
    explicit FakeModel(const Scene& scene)
        : m_rate(scene.item("world").number("rate")), m_fixedStep(scene.item("world").optionalNumber("step"))
    {
    }

    void step() override
    {
        const double length = longestStep();
        m_time += length;
        m_temperature += m_rate * length;
        ++m_steps;
    }

    double longestStep() const override
    {
        constexpr std::array lengths{1.0 / 60.0, 0.7, 25.0, 1.0 / 60.0, 3.3};
        return m_fixedStep.value_or(lengths[m_steps % lengths.size()]);
    }

    void read(std::span<double> values) const override
    {
        ++m_reads;
        const double late = m_time < 30.0 ? std::numeric_limits<double>::quiet_NaN() : m_time;
        std::ranges::copy(std::array{m_temperature, m_time * m_time, static_cast<double>(m_steps % 2), late},
                          values.begin());
    }

    void archive(const Archive& archive) override
    {
        archive.field("time", m_time);
        archive.field("temperature", m_temperature);
        archive.field("steps", m_steps);
    }

    void change(const Scene& scene) override { m_rate = scene.item("world").number("rate"); }
    double time() const override { return m_time; }
    double visibleTime() const override { return m_time; }
    double timeLapse() const override { return 1.0; }
    double timeLapseLimit() const override { return 1.0; }
    Frame frame() const override { return {}; }
    std::vector<Problem> problems() const override { return {}; }
    const Profile& profile() const override { return m_profile; }

    int steps() const { return m_steps; }
    int reads() const { return m_reads; }

private:
    double m_rate;
    std::optional<double> m_fixedStep;
    double m_time = 0.0;
    double m_temperature = 300.0;
    int m_steps = 0;
    mutable int m_reads = 0;
    Profile m_profile;
};

/// Has a property of every type.
inline Registry fakeRegistry()
{
    using namespace property;
    Registry registry{commonKinds()};
    registry.kinds.push_back({.key = "world",
                              .properties = {live(number("rate", {}, Quantity::Rate, 0.5, 0.0, 10.0)),
                                             automatic("step", {}, Quantity::Time, 0.0, 100.0)},
                              .single = true});
    registry.kinds.push_back(
        {.key = "tank",
         .properties = {polyline("points", {}), number("temperature", {}, Quantity::Temperature, 20.0, -50.0, 150.0),
                        choice("material", {}, {{"steel", {}}, {"glass", {}}}), flag("lid", {}, false)},
         .channels = {{"temperature", {}, Quantity::Temperature},
                      {"square", {}},
                      {"odd", {}, Quantity::Number, true},
                      {"late", {}, Quantity::Time}}});
    registry.kinds.push_back({.key = "switch",
                              .properties = {required(reference("sensor", {}, {"tank"})),
                                             references("targets", {}, {}),
                                             {.key = "hint", .type = PropertyType::Text, .initial = LocalText{}}}});
    return registry;
}

inline const std::vector<ModelKind>& fakeModels()
{
    static const std::vector<ModelKind> models{
        {"fake", fakeRegistry(),
         [](const Scene& scene) -> std::unique_ptr<Model> { return std::make_unique<FakeModel>(scene); }}};
    return models;
}

inline Scene fakeScene()
{
    const Registry& registry = fakeModels().front().registry;
    Scene scene{.model = "fake"};
    scene.items.push_back({registry.findKind("tank"), "tank", {}, {}, {{"points", std::vector<Vec2>{{0, 0}, {1, 0}}}}});
    scene.items.push_back({registry.findKind("switch"), "switch", {}, {}, {{"sensor", std::string("tank")}}});
    addSingleItems(scene, registry);
    return scene;
}

} // namespace enthalpia::test
