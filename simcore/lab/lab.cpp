#include "simcore/lab/lab.h"

#include "simcore/lab/contents/mixing.h"
#include "simcore/lab/heat/contacts.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

class Lab final : public Model {
public:
    explicit Lab(Scene scene);

    void step() override;
    double longestStep() const override { return m_world.clock.longestStep(); }

    double time() const override { return m_world.clock.time(); }
    double visibleTime() const override { return m_world.clock.visibleTime(); }
    double timeLapse() const override { return m_world.clock.timeLapse(); }
    double timeLapseLimit() const override { return m_world.clock.limit(); }

    void change(const Scene& scene) override;
    void read(std::span<double> values) const override;
    Frame frame() const override { return drawFrame(m_world); }
    void archive(const Archive& archive) override;
    std::vector<Problem> problems() const override;
    const Profile& profile() const override { return m_profile; }

private:
    bool isInThermalBalance() const;
    void gatherLiquid();
    void conductHeat(double seconds);
    void advanceNetwork(double seconds);
    void governClock();

    Scene m_scene;
    World m_world;
    std::vector<const Part*> m_partOfItem;
    Profile m_profile;

    /// All is at the room's temperature and nothing can change that, so only the liquid's motion needs steps.
    bool m_balanced = false;
};

Lab::Lab(Scene scene)
    : m_scene(std::move(scene)),
      m_world(settingOf(m_scene), planOf(m_scene), m_scene.item("world").number("timeLapse")),
      m_partOfItem(m_scene.items.size())
{
    for (const PartKind& kind : partKinds()) {
        for (std::size_t i = 0; i < m_scene.items.size() && kind.create; ++i) {
            if (const Item& item = m_scene.items[i]; item.kind->key == kind.description.key) {
                m_world.parts.push_back(kind.create(item, m_world));
                m_world.parts.back()->configure();
                m_partOfItem[i] = m_world.parts.back().get();
            }
        }
    }
    m_world.liquidCells.gather(m_world.liquid);
    m_world.liquidCells.findStates(m_world.spaces.pressures());
    m_world.air.giveWayTo(m_world.liquidCells);
    m_world.spaces.start();
    m_world.ledger.open(m_world.inventory());
    m_balanced = isInThermalBalance();
    if (m_world.liquid.count() > 0) {
        m_world.clock.holdRealTime();
    }
}

bool Lab::isInThermalBalance() const
{
    const auto isAtRoom = [this](double temperature) {
        return std::abs(temperature - m_world.setting.roomTemperature) < 1e-6;
    };
    const std::vector<WetCell>& cells = m_world.liquidCells.cells();
    const auto isQuiet = [&](const WetCell& cell) {
        return isAtRoom(cell.temperature) && !cell.boiling && std::abs(cell.density() - cells.front().density()) < 1e-6;
    };
    for (int body = 0; body < m_world.solids.bodyCount(); ++body) {
        if (!isAtRoom(m_world.solids.temperature(body))) {
            return false;
        }
    }
    return m_world.plumbing.network().runs().empty() && m_world.compartments.spaceCount() == 0 &&
           std::ranges::all_of(cells, isQuiet) &&
           std::ranges::none_of(m_world.parts, [](const auto& part) { return part->suppliesHeat(); });
}

void Lab::step()
{
    m_profile.start();
    const double seconds = m_world.clock.tick();
    for (const auto& part : m_world.parts) {
        part->control(seconds);
    }
    m_profile.lap("devices");
    m_world.liquid.move(visibleStep, m_profile);
    if (!m_balanced) {
        gatherLiquid();
        m_profile.lap("liquid cells");
        m_world.air.giveWayTo(m_world.liquidCells);
        m_world.air.move(visibleStep);
        m_profile.lap("air");
        conductHeat(seconds);
        m_profile.lap("heat");
        m_world.liquidCells.findStates(m_world.spaces.pressures());
        mixUnstableLayers(m_world.liquidCells.cells(), m_world.barriers.grid().cell, seconds);
        m_profile.lap("liquid cells");
        advanceNetwork(seconds);
        m_profile.lap("network");
        m_world.motes.step(m_world, seconds);
        m_world.liquidCells.scatter(m_world.liquid);
        m_profile.lap("liquid cells");
    }
    for (const auto& part : m_world.parts) {
        part->observe(seconds);
    }
    governClock();
    m_profile.lap("devices");
}

void Lab::gatherLiquid()
{
    m_world.liquidCells.gather(m_world.liquid);
    m_world.drops.fall(m_world.liquidCells, m_world.liquid, m_world.clock.timeLapse());
    m_world.liquidCells.findStates(m_world.spaces.pressures());
}

void Lab::conductHeat(double seconds)
{
    HeatSystem& heat = m_world.heat;
    heat.begin(seconds, m_world.setting.roomTemperature);
    m_world.solids.joinHeatStep(heat);
    m_world.air.joinHeatStep(heat);
    m_world.liquidCells.joinHeatStep(heat);
    linkContacts(m_world);
    for (const auto& part : m_world.parts) {
        part->joinHeatStep(heat);
    }
    heat.solve();
    m_world.solids.takeHeat(heat);
    m_world.air.takeHeat(heat);
    m_world.liquidCells.takeHeat(heat);
    m_world.ledger.receiveEnergy(heat.gainedFromOutside());
}

void Lab::advanceNetwork(double seconds)
{
    network::Network& network = m_world.plumbing.network();
    m_world.spaces.prepare(seconds);
    m_world.loans.lendBoilingLiquid();
    m_world.mouths.open(m_world.liquidCells, m_world.loans, seconds);
    m_world.pipeWalls.lend(m_world.plumbing, m_world.solids, m_world.heat);

    network.advance(seconds);

    m_world.pipeWalls.settle(m_world.plumbing, m_world.solids, seconds);
    m_world.mouths.settle(m_world.drops, m_world.ledger, seconds);
    m_world.loans.settle(m_world.ledger);
    m_world.spaces.settle(seconds);
    m_world.ledger.receive(m_world.plumbing.node(Plumbing::nodeOf(Compartments::room)).outflow * -1.0);
    for (const network::Run& run : network.runs()) {
        m_world.ledger.receiveEnergy(run.work);
    }
    for (network::Node& node : network.nodes()) {
        node.pools.clear();
    }
}

void Lab::governClock()
{
    Clock& clock = m_world.clock;
    clock.recover();
    clock.limitNextStep(m_world.mouths.longestStep());
    if (clock.limit() > 1.0 && m_world.liquid.movesInBulk()) {
        clock.holdRealTime();
    }
}

void Lab::change(const Scene& scene)
{
    for (std::size_t i = 0; i < std::max(scene.items.size(), m_scene.items.size()); ++i) {
        const auto isLiveOrSame = [&](const Property& property) {
            return property.live || scene.items[i].value(property.key) == m_scene.items[i].value(property.key);
        };
        if (scene.items.size() != m_scene.items.size() || scene.items[i].kind != m_scene.items[i].kind ||
            !std::ranges::all_of(scene.items[i].kind->properties, isLiveOrSame)) {
            throw InputError(SIM_TEXT("Lab", "This is part of the set-up and cannot change once the run has started."),
                             {});
        }
    }
    std::ranges::copy(scene.items, m_scene.items.begin());
    for (const auto& part : m_world.parts) {
        part->configure();
    }
    m_balanced = m_balanced && isInThermalBalance();
}

void Lab::read(std::span<double> values) const
{
    for (std::size_t i = 0; i < m_scene.items.size(); ++i) {
        const std::size_t count = m_scene.items[i].kind->channels.size();
        if (count > 0) {
            m_partOfItem[i]->read(values.first(count));
            values = values.subspan(count);
        }
    }
}

void Lab::archive(const Archive& archive)
{
    archive.field("balanced", m_balanced);
    m_world.archive(archive);
}

std::vector<Problem> Lab::problems() const
{
    std::vector<Problem> found;
    for (const auto& part : m_world.parts) {
        part->report(found);
    }
    return found;
}

} // namespace

ModelKind labModel()
{
    Registry registry;
    for (const PartKind& kind : partKinds()) {
        registry.kinds.push_back(kind.description);
    }
    return {"lab", std::move(registry),
            [](const Scene& scene) -> std::unique_ptr<Model> { return std::make_unique<Lab>(scene); }};
}

} // namespace enthalpia::lab
