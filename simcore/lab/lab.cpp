#include "simcore/lab/lab.h"

#include "simcore/lab/apparatus/apparatus.h"
#include "simcore/lab/contents/mixing.h"
#include "simcore/lab/contents/with_own_fluids.h"
#include "simcore/lab/events/schedule.h"
#include "simcore/lab/handover/handover.h"
#include "simcore/lab/heat/contacts.h"
#include "simcore/lab/parts/gaps.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/own_fluids.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/rest.h"
#include "simcore/lab/solids/films.h"
#include "simcore/lab/stages/stage_recorder.h"
#include "simcore/lab/world.h"
#include "simcore/model/common_items.h"
#include "simcore/numerics/restored.h"

namespace enthalpia::lab {
namespace {

class Lab final : public Model {
public:
    explicit Lab(Scene scene);

    void step() override;
    std::vector<StepStage> stepInStages(std::optional<Vec2> picked) override;
    double longestStep() const override { return m_world->clock.longestStep(); }

    double time() const override { return m_world->clock.time(); }
    double visibleTime() const override { return m_world->clock.visibleTime(); }
    double timeLapse() const override { return m_world->clock.timeLapse(); }
    double timeLapseLimit() const override { return m_world->clock.limit(); }

    void change(const Scene& scene) override;
    void act(const std::optional<Item>& action) override;
    void read(std::span<double> values) const override;
    Frame frame() const override { return drawFrame(*m_world); }
    void archive(const Archive& archive) override;
    std::vector<Problem> problems() const override;
    const Profile& profile() const override { return m_profile; }

private:
    void rebuild(const Scene& scene);
    void lookAtNewWorld();
    void follow(const std::optional<Item>& action);
    void createHand(const Item& action);
    bool isInThermalBalance() const;
    void advance(double seconds);
    void moveHeatAndMatter(double seconds);
    void gatherLiquid();
    void conductHeat(double seconds);
    void advanceNetwork(double seconds);
    void governClock();
    void heedParts();

    Schedule m_schedule;
    std::unique_ptr<World> m_world;
    std::vector<const Part*> m_readable; ///< In the order of their items.
    std::vector<Problem> m_gaps;
    std::optional<Item> m_action;
    std::optional<Problem> m_refusedAction;
    Rest m_rest;
    mutable std::vector<double> m_readings; ///< Empty until somebody asks, and again once they may have changed.
    Profile m_profile;

    /// All is at the room's temperature and nothing can change that, so only the liquid's motion needs steps.
    bool m_balanced = false;
    double m_balancedUntil = 0.0; ///< By then, evaporation could begin to show.
};

Lab::Lab(Scene scene) : m_schedule(scene), m_world(std::make_unique<World>(std::move(scene)))
{
    lookAtNewWorld();
    m_balanced = isInThermalBalance();
    m_balancedUntil = timeWithoutEvaporation(*m_world);
}

void Lab::lookAtNewWorld()
{
    m_readable.clear();
    for (const Item& item : m_world->scene.items) {
        if (!item.kind->channels.empty()) {
            m_readable.push_back(m_world->findPart(item.id));
        }
    }
    m_gaps = findGaps(*m_world);
}

bool Lab::isInThermalBalance() const
{
    const auto isAtRoom = [this](double temperature) {
        return std::abs(temperature - m_world->setting.roomTemperature) < 1e-6;
    };
    const std::vector<WetCell>& cells = m_world->liquidCells.cells();
    const auto isQuiet = [&](const WetCell& cell) {
        return isAtRoom(cell.temperature) && !cell.boiling && std::abs(cell.density() - cells.front().density()) < 1e-6;
    };
    for (int body = 0; body < m_world->solids.bodyCount(); ++body) {
        if (!isAtRoom(m_world->solids.temperature(body))) {
            return false;
        }
    }
    return m_world->plumbing.network().runs().empty() && m_world->compartments.spaceCount() == 0 &&
           std::ranges::all_of(cells, isQuiet) &&
           std::ranges::none_of(m_world->parts, [](const auto& part) { return part->suppliesHeat(); });
}

void Lab::step()
{
    m_profile.start();
    heedParts();
    const double tick = m_world->clock.tick();
    bool readingsChange = false;
    m_world->forEachPart([&](Part& part) { readingsChange = part.keepTime(tick) || readingsChange; });
    const std::optional<double> seconds = m_rest.admit(tick);
    if (seconds || readingsChange || m_rest.hasDraught()) {
        m_readings.clear();
    }
    if (seconds) {
        advance(*seconds);
    } else {
        if (m_rest.hasDraught()) {
            m_world->air.move(tick, m_world->ledger);
        }
        m_world->motes.step(*m_world, tick);
        m_profile.lap("rest");
    }
}

void Lab::advance(double seconds)
{
    m_world->forEachPart([&](Part& part) { part.control(seconds); });
    m_profile.lap("devices");
    m_balanced = m_balanced && time() < m_balancedUntil;
    m_world->motion.step(!m_balanced, m_profile);
    if (!m_balanced) {
        moveHeatAndMatter(seconds);
    }
    m_world->forEachPart([&](Part& part) { part.observe(seconds); });
    m_schedule.applyFreshEvents(*m_world, [this](const Scene& scene) { rebuild(scene); });
    governClock();
    m_rest.plan(*m_world, seconds);
    m_profile.lap("devices");
}

void Lab::moveHeatAndMatter(double seconds)
{
    gatherLiquid();
    m_rest.lookBeforeHeat(*m_world);
    m_profile.lap("liquid cells");
    m_world->air.giveWayTo(m_world->liquidCells);
    m_world->air.move(seconds, m_world->ledger);
    m_profile.lap("air");
    conductHeat(seconds);
    m_world->liquidCells.findStates(m_world->spaces.pressures());
    mixUnstableLayers(m_world->liquidCells.cells(), m_world->barriers.grid().cell, seconds);
    diffuse(m_world->liquidCells.cells(), m_world->barriers.grid().cell, seconds);
    m_world->forEachPart([&](Part& part) { part.handleLiquid(seconds); });
    m_profile.lap("liquid cells");
    advanceNetwork(seconds);
    m_profile.lap("network");
    m_world->motes.step(*m_world, seconds);
    m_rest.lookAfterHeat(*m_world);
    m_world->liquidCells.scatter(m_world->liquid, m_world->solids);
    m_profile.lap("liquid cells");
}

std::vector<StepStage> Lab::stepInStages(std::optional<Vec2> picked)
{
    StageRecorder recorder(frame(), m_world->liquid.particles(), picked);
    const auto showTo = [this](StageRecorder* to) {
        m_world->liquid.lendParticles([to](Particles&, LiquidSolver& solver) { solver.showStagesTo(to); });
    };
    m_rest.hurry();
    showTo(&recorder);
    try {
        step();
    } catch (...) {
        showTo(nullptr);
        throw;
    }
    showTo(nullptr);
    std::vector<StepStage> stages = recorder.take();
    if (m_world->liquid.count() > 0) {
        stages.push_back({SIM_TEXT("Stages", "Result"),
                          {SIM_TEXT("Stages", "The scene 1/60 s later. Any further time steps of the liquid have "
                                              "followed, and then heat and pipes.")},
                          frame()});
    }
    return stages;
}

void Lab::gatherLiquid()
{
    m_world->liquidCells.gather(m_world->liquid);
    m_world->drops.fall(m_world->liquidCells, m_world->liquid, m_world->clock.timeLapse());
    m_world->liquidCells.findStates(m_world->spaces.pressures());
}

void Lab::conductHeat(double seconds)
{
    HeatSystem& heat = m_world->heat;
    heat.begin(seconds, m_world->setting.roomTemperature);
    m_world->solids.joinHeatStep(heat);
    m_world->air.joinHeatStep(heat);
    m_world->liquidCells.joinHeatStep(heat);
    const std::vector<OpenContact> contacts = linkContacts(*m_world);
    m_world->forEachPart([&](Part& part) { part.joinHeatStep(heat); });
    heat.solve();
    m_world->solids.takeHeat(heat);
    m_world->air.takeHeat(heat);
    m_world->liquidCells.takeHeat(heat);
    m_world->ledger.receiveEnergy(heat.gainedFromOutside());
    m_profile.lap("heat");
    exchangeVapour(*m_world, contacts, seconds);
    m_profile.lap("vapour");
}

void Lab::advanceNetwork(double seconds)
{
    network::Network& network = m_world->plumbing.network();
    m_world->spaces.prepare(seconds);
    m_world->loans.lendBoilingLiquid();
    m_world->mouths.open(m_world->liquidCells, m_world->loans, seconds);
    m_world->pipeWalls.lend(m_world->plumbing, m_world->solids, m_world->heat);

    network.advance(seconds);

    m_world->pipeWalls.settle(m_world->plumbing, m_world->solids, seconds);
    m_world->mouths.settle(m_world->drops, m_world->ledger, seconds);
    m_world->loans.settle(m_world->ledger);
    m_world->spaces.settle(seconds);
    tendFilms(*m_world);
    ventIntoRoom(*m_world, seconds);
    m_world->ledger.receive(m_world->plumbing.node(Plumbing::nodeOf(Compartments::room)).outflow * -1.0);
    for (const network::Run& run : network.runs()) {
        m_world->ledger.receiveEnergy(run.work);
    }
    for (network::Node& node : network.nodes()) {
        node.pools.clear();
    }
}

void Lab::governClock()
{
    Clock& clock = m_world->clock;
    clock.recover();
    heedParts();
    clock.limitNextStep(m_world->mouths.longestStep());
    if (clock.limit() > 1.0 && m_world->liquid.movesInBulk()) {
        clock.holdRealTime();
    }
}

void Lab::heedParts()
{
    m_world->forEachPart([this](const Part& part) { m_world->clock.limitNextStep(part.longestStep()); });
}

void Lab::change(const Scene& scene)
{
    Schedule next = m_schedule.following(scene);
    rebuild(next.inForce());
    m_schedule = std::move(next);
}

void Lab::rebuild(const Scene& scene)
{
    if (std::ranges::equal(scene.items, m_world->scene.items, isBuiltAlike)) {
        checkAllAreInside(scene, m_world->setting.size);
        std::ranges::copy(scene.items, m_world->scene.items.begin());
    } else {
        auto next = std::make_unique<World>(scene);
        handOver(*m_world, *next);
        std::swap(m_world, next);
        lookAtNewWorld();
        if (m_action && !hasRoomFor(*m_action, m_world->setting)) {
            m_action.reset();
        }
        if (m_action) {
            createHand(*m_action);
            m_world->hand->succeed(*next->hand);
        }
    }
    m_world->forEachPart([](Part& part) { part.configure(); });
    m_rest.end();
    m_readings.clear();
    m_balanced = m_balanced && isInThermalBalance();
    m_balancedUntil = std::min(m_balancedUntil, timeWithoutEvaporation(*m_world));
}

void Lab::act(const std::optional<Item>& action)
{
    m_refusedAction.reset();
    m_readings.clear();
    if (action) {
        m_rest.end();
    }
    try {
        follow(action);
    } catch (const InputError& error) {
        m_world->hand = nullptr;
        m_action.reset();
        m_refusedAction = Problem{.message = error.problem().message, .severity = Problem::Severity::Doubt};
    }
}

void Lab::follow(const std::optional<Item>& action)
{
    if (action) {
        checkRoomFor(*action, m_world->setting);
    }
    if (action && m_action && action->kind == m_action->kind) {
        *m_action = *action;
        m_world->hand->configure();
        return;
    }
    m_world->hand = nullptr;
    m_action = action;
    if (m_action) {
        createHand(*m_action);
        m_world->hand->configure();
        m_world->hand->arrive();
        m_balanced = false;
    }
}

void Lab::createHand(const Item& action)
{
    const auto keyOf = [](const PartKind& kind) { return kind.description.key; };
    m_world->hand = std::ranges::find(actionKinds(), action.kind->key, keyOf)->create(action, *m_world);
}

void Lab::read(std::span<double> values) const
{
    if (!m_readings.empty()) {
        std::ranges::copy(m_readings, values.begin());
        return;
    }
    std::span<double> unread = values;
    for (const Part* part : m_readable) {
        const std::size_t count = part->item().kind->channels.size();
        part->read(unread.first(count));
        unread = unread.subspan(count);
    }
    m_readings.assign(values.begin(), values.end());
}

void Lab::archive(const Archive& archive)
{
    if (m_schedule.archive(archive)) {
        m_action.reset();
        m_world = std::make_unique<World>(m_schedule.inForce());
        lookAtNewWorld();
    }
    m_readings.clear();
    archive.field("rest", m_rest);
    archive.field("balanced", m_balanced);
    archive.field("balancedUntil", m_balancedUntil);
    m_world->archive(archive);
    // A run stops long before half is unaccounted for, and the work of a step grows with the mass.
    expectRestored(archive, "mass", [this] { return m_world->ledger.massError(m_world->inventory()) < 0.5; });
}

std::vector<Problem> Lab::problems() const
{
    std::vector<Problem> found = m_gaps;
    if (m_refusedAction) {
        found.push_back(*m_refusedAction);
    }
    m_schedule.report(found);
    for (const auto& part : m_world->parts) {
        part->report(found);
    }
    return found;
}

std::unique_ptr<Model> makeLab(const Scene& scene)
{
    return std::make_unique<Lab>(scene);
}

} // namespace

ModelKind labModel()
{
    Registry registry;
    for (const PartKind& kind : partKinds()) {
        registry.kinds.push_back(kind.description);
    }
    for (const PartKind& kind : actionKinds()) {
        registry.actions.push_back(kind.description);
    }
    return withReadyMade(
        {"lab", std::move(registry), [](const Scene& scene) { return withOwnFluids(scene, makeLab); }});
}

} // namespace enthalpia::lab
