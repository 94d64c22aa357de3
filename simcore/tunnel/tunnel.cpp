#include "simcore/tunnel/tunnel.h"

#include "simcore/model/common_items.h"
#include "simcore/model/shadings.h"
#include "simcore/tunnel/items/figures.h"
#include "simcore/tunnel/items/kinds.h"
#include "simcore/tunnel/mac/mac_solver.h"
#include "simcore/tunnel/mac/projection.h"
#include "simcore/tunnel/pointer.h"
#include "simcore/tunnel/views.h"

namespace enthalpia::tunnel {
namespace {

std::vector<Problem> problemsOfSupply(const CutGrid& cut)
{
    const mac::Supply supply(cut);
    std::vector<Problem> found;
    if (supply.deadEnd) {
        const Text text = supply.excess > 0.0
                              ? SIM_TEXT("Tunnel", "Here %1 m²/s flow in and cannot get out, but the fluid cannot be "
                                                   "compressed. Open a side, clear the way or add a sink.")
                              : SIM_TEXT("Tunnel", "Here %1 m²/s are drawn off and nothing can follow, but the fluid "
                                                   "cannot expand. Open a side, clear the way or add a source.");
        found.push_back({.message = {text, {std::abs(supply.excess)}}, .place = supply.deadEnd});
    }
    for (const std::string& id : supply.dry) {
        found.push_back({.message = {SIM_TEXT("Tunnel", "There is no fluid here, so this has no effect.")},
                         .item = id,
                         .severity = Problem::Severity::Doubt});
    }
    return found;
}

/// The staggered grid makes the flow fit the set-up, for whichever method is to go on with it.
std::shared_ptr<FlowSolver> solverTakingOver(const Plan& plan, const std::shared_ptr<const CutGrid>& cut,
                                             const Flow& flow)
{
    std::unique_ptr<FlowSolver> other;
    if (std::string_view(plan.solver->key) != macSolverKind().key) {
        other = plan.solver->create(plan.setup);
    }
    std::unique_ptr<FlowSolver> staggered = macSolverOn(cut);
    staggered->takeOver(flow);
    if (!other) {
        return staggered;
    }
    other->takeOver(*staggered);
    return other;
}

/// All that is made from one scene.
struct Rig {
    /// Without `old`, the flow starts afresh.
    Rig(Scene described, const Rig* old) : scene(std::move(described))
    {
        std::vector<Vortex> added = plan.vortices;
        std::erase_if(added, [old](const Vortex& vortex) {
            return old != nullptr && std::ranges::count(old->plan.vortices, vortex.id, &Vortex::id) > 0;
        });
        if (old && old->plan.setup == plan.setup && old->plan.solver == plan.solver && added.empty()) {
            cut = old->cut;
            flow = old->flow;
        } else {
            cut = std::make_shared<const CutGrid>(plan.setup);
            flow = solverTakingOver(plan, cut, StartingFlow(plan.setup, added, old ? old->flow.get() : nullptr));
        }
        smoke = std::make_unique<Smoke>(cut, plan.smoke);
        std::ranges::move(problemsOfSupply(*cut), std::back_inserter(plan.problems));
        if (old) {
            smoke->takeOver(*old->smoke);
            meters.takeOver(old->meters);
        }
    }

    Sight sight() const { return {&scene, &plan, cut.get(), flow.get(), smoke.get()}; }

    Scene scene;
    Plan plan{scene};
    Meters meters{scene, plan};
    std::shared_ptr<const CutGrid> cut;
    std::shared_ptr<FlowSolver> flow;
    std::unique_ptr<Smoke> smoke;
};

class Tunnel final : public Model {
public:
    explicit Tunnel(const Scene& scene) : m_rig(std::make_unique<Rig>(scene, nullptr)) {}

    void step() override { advance(nullptr); }
    std::vector<StepStage> stepInStages(std::optional<Vec2> picked) override;
    double longestStep() const override { return m_rig->flow->stepLength(); }
    double time() const override { return m_time; }
    double visibleTime() const override { return m_visibleTime; }
    double timeLapse() const override { return m_rig->plan.timeLapse; }
    double timeLapseLimit() const override { return timeLapse(); }

    void change(const Scene& scene) override
    {
        m_rig = std::make_unique<Rig>(scene, m_time > 0.0 ? m_rig.get() : nullptr);
    }
    void act(const std::optional<Item>& action) override { m_pointer.act(action, m_rig->plan.setup, *m_rig->smoke); }
    void read(std::span<double> values) const override { m_rig->meters.read(m_rig->sight(), values); }
    Frame frame() const override;
    void archive(const Archive& archive) override;
    std::vector<Problem> problems() const override;
    const Profile& profile() const override { return m_profile; }

private:
    void advance(StageLog* log);
    void findAcceleration(double length);
    Frame frameAround(std::vector<Layer> layers) const;

    std::unique_ptr<Rig> m_rig;
    Pointer m_pointer;
    CellVectors m_acceleration;
    double m_time = 0.0;
    double m_visibleTime = 0.0;
    Profile m_profile;
    mutable Views m_views;
};

void Tunnel::findAcceleration(double length)
{
    const bool pushes = m_pointer.stirs() || m_rig->smoke->isBuoyant();
    m_acceleration.x.assign(pushes ? m_rig->plan.setup.grid.count() : 0, 0.0F);
    m_acceleration.y.assign(m_acceleration.x.size(), 0.0F);
    if (m_rig->smoke->isBuoyant()) {
        m_rig->smoke->writeBuoyancy(m_acceleration.y);
    }
    if (m_pointer.stirs()) {
        m_pointer.stir(m_rig->sight(), length, m_acceleration);
    }
}

void Tunnel::advance(StageLog* log)
{
    m_profile.start();
    FlowSolver& flow = *m_rig->flow;
    const double length = flow.stepLength();
    m_time += length;
    m_visibleTime += length / timeLapse();
    if (flow.instability()) {
        return;
    }
    findAcceleration(length);
    flow.step(m_acceleration, m_profile, log);
    m_rig->smoke->follow(flow, length);
    m_pointer.keepPuffing(*m_rig->smoke);
    m_rig->meters.follow(m_rig->sight(), length);
    m_profile.lap("smoke");
}

std::vector<StepStage> Tunnel::stepInStages(std::optional<Vec2> picked)
{
    StageLog log{picked, m_rig->plan.density};
    advance(&log);
    std::vector<StepStage> stages;
    stages.reserve(log.stages.size());
    for (StageLog::Stage& stage : log.stages) {
        stages.push_back({stage.name, std::move(stage.explanation), frameAround(std::move(stage.layers))});
    }
    return stages;
}

Frame Tunnel::frameAround(std::vector<Layer> layers) const
{
    Frame frame{.size = m_rig->plan.sceneSize, .layers = std::move(layers)};
    frame.shading = shadingNamed(m_rig->scene.item("world").word("view"));
    std::ranges::move(itemLayers(m_rig->sight(), m_rig->meters), std::back_inserter(frame.layers));
    return frame;
}

Frame Tunnel::frame() const
{
    const Plan& plan = m_rig->plan;
    Frame frame = frameAround(m_views.layersOf(m_rig->sight()));
    frame.layers.push_back({"captions", captionsOf(m_rig->scene, *this)});
    const double layer = std::sqrt(plan.setup.viscosity * plan.typicalLength / plan.setup.speed);
    if (layer > 0.0 && layer < 0.5 * plan.setup.grid.cell && !plan.setup.obstacles.empty()) {
        const Text coarse = SIM_TEXT("Tunnel", "Boundary layers are thinner than a cell, so forces are only rough.");
        frame.layers.push_back({"footnote", Footnote{{{coarse}}}});
    }
    return frame;
}

void Tunnel::archive(const Archive& archive)
{
    archive.field("clock.time", m_time);
    archive.field("clock.visibleTime", m_visibleTime);
    m_rig->flow->archive(archive.within("flow"));
    archive.field("smoke", *m_rig->smoke);
    archive.field("meters", m_rig->meters);
}

std::vector<Problem> Tunnel::problems() const
{
    std::vector<Problem> found = m_rig->plan.problems;
    if (std::optional<Problem> instability = m_rig->flow->instability()) {
        found.push_back(std::move(*instability));
    }
    if (m_rig->smoke->lags()) {
        found.push_back(
            {{SIM_TEXT("Tunnel", "The smoke falls behind: it diffuses too fast for this grid and time step.")},
             "world",
             "diffusivity",
             Problem::Severity::Doubt});
    }
    return found;
}

} // namespace

ModelKind tunnelModel()
{
    return {"tunnel", tunnelRegistry(),
            [](const Scene& scene) -> std::unique_ptr<Model> { return std::make_unique<Tunnel>(scene); },
            tunnelStarts()};
}

} // namespace enthalpia::tunnel
