#pragma once

#include "editor/document.h"
#include "tests/editor/fake_model.h"

#include <atomic>
#include <thread>

namespace enthalpia::test {

/// What a test tells the model on the simulation thread to do.
struct Script {
    std::atomic<double> timeLapse = 60.0;
    std::atomic<double> errorFrom = INFINITY;
    std::atomic<bool> throws = false;
    std::atomic<bool> slow = false;
    std::atomic<bool> stuck = false; ///< A step does not return while this is set.
    std::atomic<int> steps = 0;
    std::atomic<int> frames = 0;

    void reset()
    {
        timeLapse = 60.0;
        errorFrom = INFINITY;
        throws = slow = stuck = false;
        steps = frames = 0;
    }
};

inline Script script;

/// The fake model at a time-lapse of 60, with a steel block in the middle of its picture.
class ScriptedModel : public FakeModel {
public:
    using FakeModel::FakeModel;

    void step() override
    {
        ++script.steps;
        while (script.stuck) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(script.slow ? 60 : 0));
        if (script.throws) {
            throw std::runtime_error("out of ice");
        }
        FakeModel::step();
    }

    double visibleTime() const override { return time() / 60.0; }
    double timeLapse() const override { return script.timeLapse; }
    double timeLapseLimit() const override { return 60.0; }

    Frame frame() const override
    {
        ++script.frames;
        return picture();
    }

    static Frame picture()
    {
        return {{1.0, 1.0}, 293.15, {{"block", std::vector{Symbol{"block", {0.5, 0.5}, {0.6, 0.6}}}}}};
    }

    std::vector<Problem> problems() const override
    {
        if (time() < script.errorFrom) {
            return {};
        }
        return {{{{"", "The <b>tank</b> has burst."}}, "tank"}};
    }
};

inline const std::vector<ModelKind>& scriptedModels()
{
    static const std::vector<ModelKind> models{
        {"fake", fakeRegistry(),
         [](const Scene& scene) -> std::unique_ptr<Model> { return std::make_unique<ScriptedModel>(scene); }}};
    return models;
}

/// Steps of 1 s, and a chart with two quantities.
inline editor::Document chartedDocument()
{
    Scene scene = fakeScene();
    scene.title = {{"en", "<i>Tank</i>"}};
    scene.items.push_back({fakeModels().front().registry.findKind("chart"),
                           "chart",
                           {{"en", "Tank"}},
                           {},
                           {{"channels", std::vector<std::string>{"tank.temperature", "tank.late"}}}});
    scene.apply({"world", "step", 1.0});
    std::ranges::find(scene.items, "tank", &Item::id)->label = {{"en", "Tank"}};
    return {scene};
}

} // namespace enthalpia::test
