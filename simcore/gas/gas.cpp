#include "simcore/gas/gas.h"

#include "simcore/base/constants.h"
#include "simcore/gas/discs.h"
#include "simcore/gas/filling.h"
#include "simcore/gas/free_flight.h"
#include "simcore/gas/handover.h"
#include "simcore/gas/kinds.h"
#include "simcore/gas/picture.h"
#include "simcore/gas/pointer.h"
#include "simcore/gas/readings.h"
#include "simcore/model/common_items.h"
#include "simcore/model/evenly_stepped.h"

namespace enthalpia::gas {
namespace {

Problem doubtAbout(const std::string& item, Text text)
{
    return {.message = {text}, .item = item, .severity = Problem::Severity::Doubt};
}

std::vector<Problem> doubtsAbout(const World& world)
{
    const Scene& scene = *world.scene;
    std::vector<Problem> doubts;
    const Enclosure drawn(scene, world.settings, 0.0);
    const Spaces spaces = drawn.spacesWithoutHoles();
    for (const Item* gas : scene.itemsOf("gas")) {
        const bool enclosed =
            gas->word("fills") == "all"
                ? std::ranges::any_of(spaces.all(), [&](const Space& each) { return drawn.encloses(each); })
                : !spaces[spaces.at(gas->point("position"))].open;
        if (!enclosed) {
            doubts.push_back(
                doubtAbout(gas->id, SIM_TEXT("Gas", "No closed chamber holds this gas, so it fills the scene.")));
        }
    }
    for (const Item* hole : scene.itemsOf("hole")) {
        if (!openingOf(*hole, drawn.uncutEdges(), world.settings)) {
            doubts.push_back(doubtAbout(hole->id, SIM_TEXT("Gas", "This hole is not on a wall.")));
        }
    }
    for (const Piston& piston : drawn.pistons()) {
        if (spaces.at(piston.pointBeside(1.0)) == spaces.at(piston.pointBeside(-1.0))) {
            doubts.push_back(
                doubtAbout(piston.item().id, SIM_TEXT("Gas", "Gas can pass this piston. Draw it from wall to wall.")));
        } else if (piston.isStuck()) {
            doubts.push_back(doubtAbout(piston.item().id,
                                        SIM_TEXT("Gas", "Walls are in this piston's way. It needs parallel ones.")));
        }
    }
    if (world.settings.hold == Settings::Hold::Pressure && drawn.pistons().empty()) {
        doubts.push_back(doubtAbout("world", SIM_TEXT("Gas", "Only a piston can hold the pressure constant.")));
    }
    return doubts;
}

class Gas final : public EvenlySteppedModel {
public:
    explicit Gas(const Scene& scene) : m_world(freshWorld(scene)) { adopt(); }

    void step() override;
    void change(const Scene& scene) override;
    void act(const std::optional<Item>& action) override;
    void read(std::span<double> values) const override;
    Frame frame() const override;
    void archive(const Archive& archive) override;
    std::vector<Problem> problems() const override;
    const Profile& profile() const override { return m_profile; }

private:
    void adopt();
    int strokesNeeded();
    void stroke(double end);
    void holdTemperature();

    World m_world;
    Pointer m_pointer;
    Discs m_discs;
    std::vector<Problem> m_doubts;
    Profile m_profile;
    mutable std::vector<double> m_values; ///< The readings, if they have been taken since the last change.
};

void Gas::adopt()
{
    const Item& world = m_world.scene->item("world");
    setPace(world.number("timeStep"), world.number("delay"));
    m_doubts = doubtsAbout(m_world);
    m_values.clear();
}

void Gas::step()
{
    m_profile.start();
    m_values.clear();
    m_pointer.keepActing(m_world, visibleTime());
    const int strokes = strokesNeeded();
    const double start = m_world.time;
    tick();
    m_world.jammed = false;
    for (int i = 1; i <= strokes; ++i) {
        stroke(std::lerp(start, time(), static_cast<double>(i) / strokes));
    }
    if (m_world.settings.hold == Settings::Hold::Temperature) {
        holdTemperature();
    }
    for (Species& species : m_world.species) {
        if (species.traced && !species.molecules.empty() && (species.isParticle || m_world.settings.gravity > 0.0)) {
            species.extendTrail(species.molecules.front().at(time(), m_world.settings.gravity).position);
        }
    }
    if (time() >= m_world.enclosure.nextRemoval()) {
        m_world = worldAfter(m_world, *m_world.scene);
    }
    m_profile.lap("molecules");
}

int Gas::strokesNeeded()
{
    std::vector<Piston>& pistons = m_world.enclosure.pistons();
    if (std::ranges::none_of(pistons, &Piston::isLoaded)) {
        return 1;
    }
    // Even in a vacuum, a piston weighs as much as a hundred drawn molecules of nitrogen.
    constexpr double usualSquare = 300.0 * 300.0;
    double mass = 100.0 * substances.front().molarMass * m_world.settings.moles();
    double energy = mass * usualSquare;
    for (const Species& species : m_world.species) {
        mass += species.mass * species.molecules.size();
        energy += m_world.kineticEnergy(species);
    }
    int strokes = 1;
    for (Piston& piston : pistons) {
        if (piston.isLoaded()) {
            strokes = std::max(strokes, piston.suit(mass, std::sqrt(energy / mass), longestStep()));
        }
    }
    return strokes;
}

void Gas::stroke(double end)
{
    Enclosure& enclosure = m_world.enclosure;
    const double span = end - m_world.time;
    Tally tally = enclosure.emptyTally();
    enclosure.beginStroke(m_world.time, span, m_world.leastArea());
    if (m_world.hasDiscs()) {
        m_world.jammed |=
            !m_discs.advance(m_world.species, enclosure, m_world.settings.gravity, m_world.time, end, tally);
    } else {
        for (Species& species : m_world.species) {
            flyFreely(species, enclosure, m_world.settings.gravity, end, tally);
        }
    }
    enclosure.endStroke(tally, span);
    m_world.time = end;
    m_world.ledger.heat += tally.heat;
    for (Piston& piston : enclosure.pistons()) {
        m_world.ledger.work += piston.takeSupplied();
    }
}

void Gas::holdTemperature()
{
    double energy = 0.0;
    for (const Species& species : m_world.species) {
        energy += species.isParticle ? 0.0 : m_world.kineticEnergy(species);
    }
    const Settings& settings = m_world.settings;
    const double wanted = m_world.moleculeCount() * settings.moles() * gasConstant * settings.heldTemperature;
    if (energy > 0.0 && std::abs(wanted / energy - 1.0) > 1e-4) {
        for (Species& species : m_world.species) {
            species.catchUp(time(), settings.gravity);
            species.scaleSpeeds(species.isParticle ? 1.0 : std::sqrt(wanted / energy));
        }
        m_world.ledger.heat += wanted - energy;
    }
}

void Gas::change(const Scene& scene)
{
    // The molecules might go on, but the run could neither be restarted nor opened again.
    checkRoomAtStart(scene);
    m_world = worldAfter(m_world, scene);
    adopt();
}

void Gas::act(const std::optional<Item>& action)
{
    m_pointer.act(m_world, action, visibleTime());
    m_values.clear();
}

void Gas::read(std::span<double> values) const
{
    if (m_values.empty()) {
        m_values.resize(values.size());
        readChannels(m_world, m_values);
    }
    std::ranges::copy(m_values, values.begin());
}

Frame Gas::frame() const
{
    Frame frame = drawFrame(m_world);
    frame.layers.push_back({"captions", captionsOf(*m_world.scene, *this)});
    return frame;
}

void Gas::archive(const Archive& archive)
{
    archiveClock(archive);
    m_world.archive(archive);
    m_values.clear();
}

std::vector<Problem> Gas::problems() const
{
    std::vector<Problem> found = m_doubts;
    if (m_world.jammed) {
        found.push_back(doubtAbout({}, SIM_TEXT("Gas", "The molecules are jammed, so some pass through each other.")));
    }
    constexpr double hottestGas = 1e6; // K
    const double heatCapacity = m_world.moleculeCount() * m_world.settings.moles() * gasConstant;
    if (heatCapacity > 0.0 && m_world.ledger.work + m_world.ledger.heat > hottestGas * heatCapacity &&
        m_world.energy() > hottestGas * heatCapacity) {
        found.push_back({{SIM_TEXT("Gas", "The gas has been pumped to over a million kelvin.")}});
    }
    if (m_pointer.wasRefused()) {
        found.push_back(doubtAbout("world", SIM_TEXT("Gas", "No more molecules can be added.")));
        found.back().key = "mostMolecules";
    }
    return found;
}

} // namespace

ModelKind gasModel()
{
    return {"gas", gasRegistry(),
            [](const Scene& scene) -> std::unique_ptr<Model> { return std::make_unique<Gas>(scene); }, gasStarts(),
            gasApparatus()};
}

} // namespace enthalpia::gas
