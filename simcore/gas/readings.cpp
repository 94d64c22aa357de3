#include "simcore/gas/readings.h"

#include "simcore/base/constants.h"
#include "simcore/numerics/threads.h"

namespace enthalpia::gas {
namespace {

struct Sums {
    double count = 0.0;
    double speeds = 0.0;
    double squares = 0.0;
    double heights = 0.0;

    void add(const Sums& other)
    {
        count += other.count;
        speeds += other.speeds;
        squares += other.squares;
        heights += other.heights;
    }
};

/// Adds each molecule to the sums of the regions that it is in. The speeds and heights are summed for the first only.
void countBlock(const World& world, std::span<const Molecule> molecules, const std::vector<Region>& regions,
                std::span<Sums> sums)
{
    constexpr std::size_t batch = 512;
    std::array<Vec2, batch> places{};
    std::array<double, batch> squares{};
    while (!molecules.empty()) {
        const std::size_t count = std::min(batch, molecules.size());
        Sums whole;
        for (std::size_t i = 0; i < count; ++i) {
            const Molecule now = molecules[i].at(world.time, world.settings.gravity);
            places[i] = now.position;
            squares[i] = dot(now.velocity, now.velocity);
            whole.speeds += std::sqrt(squares[i]);
            whole.heights += now.position.y;
        }
        sums.front().add(whole);
        for (std::size_t region = 0; region < regions.size(); ++region) {
            Sums found;
            for (std::size_t i = 0; i < count; ++i) {
                const auto inside = static_cast<double>(static_cast<int>(regions[region].contains(places[i])));
                found.count += inside;
                found.squares += inside * squares[i];
            }
            sums[region].add(found);
        }
        molecules = molecules.subspan(count);
    }
}

std::vector<Sums> countIn(const World& world, const Species& species, const std::vector<Region>& regions)
{
    constexpr std::size_t block = 65'536;
    const std::span molecules = species.molecules;
    std::vector<std::vector<Sums>> sums(molecules.size() / block + 1, std::vector<Sums>(regions.size()));
    forEachBlock(static_cast<int>(sums.size()), [&](int index) {
        const std::span rest = molecules.subspan(index * block);
        countBlock(world, rest.first(std::min(block, rest.size())), regions, sums[index]);
    });
    for (const std::vector<Sums>& later : std::span(sums).subspan(1)) {
        for (std::size_t region = 0; region < regions.size(); ++region) {
            sums.front()[region].add(later[region]);
        }
    }
    return sums.front();
}

/// Each kind's values, in the order of its channels in kinds.cpp.
class Reader {
public:
    explicit Reader(const World& world) : m_world(world), m_regions{Region(world)}
    {
        for (const Item& item : world.scene->items) {
            if (measuresRegion(item)) {
                m_regions.emplace_back(world, item);
            }
        }
        for (const Species& species : world.species) {
            m_sums.push_back(species.molecules.empty() ? std::vector<Sums>(m_regions.size())
                                                       : countIn(world, species, m_regions));
        }
    }

    /// Call it for the scene's items in their order.
    std::vector<double> valuesOf(const Item& item)
    {
        const std::string& kind = item.kind->key;
        if (measuresRegion(item)) {
            return ofRegion(item, ++m_region);
        }
        if (kind == "gas" || kind == "particle") {
            return ofSpecies(std::ranges::find(m_world.species, &item, &Species::item) - m_world.species.begin());
        }
        return kind == "piston" ? ofPiston(m_world.enclosure.pistons()[m_piston++]) : ofLedger();
    }

private:
    static bool measuresRegion(const Item& item) { return item.kind->findChannel("gasTemperature") != nullptr; }

    std::vector<double> ofRegion(const Item& item, std::size_t region) const
    {
        const std::string only = item.kind->findProperty("gas") ? item.word("gas") : std::string();
        double count = 0.0;
        double molarEnergy = 0.0;
        for (std::size_t i = 0; i < m_sums.size(); ++i) {
            if (const Species& species = m_world.species[i]; only.empty() ? !species.isParticle : species.id == only) {
                count += m_sums[i][region].count;
                molarEnergy += 0.5 * species.molarMass * m_sums[i][region].squares;
            }
        }
        const double temperature = count > 0.0 ? molarEnergy / (count * gasConstant) : noReading;
        std::vector values{count, temperature, temperature, count * m_world.settings.moles(),
                           m_regions[region].area() * m_world.settings.depth};
        for (const PressureMeter& meter : m_world.enclosure.meters()) {
            if (meter.item == &item) {
                values.push_back(meter.pressure.valueOr(noReading));
            }
        }
        return values;
    }

    std::vector<double> ofSpecies(std::size_t index) const
    {
        const Species& species = m_world.species[index];
        const Sums& sums = m_sums[index].front();
        const auto mean = [&sums](double sum) { return sums.count > 0.0 ? sum / sums.count : noReading; };
        Molecule traced{{noReading, noReading}, {noReading, noReading}};
        if ((species.traced || species.isParticle) && !species.molecules.empty()) {
            traced = species.molecules.front().at(m_world.time, m_world.settings.gravity);
        }
        const double distance = length(traced.position - species.trailOrigin);
        if (species.isParticle) {
            return {traced.position.x, traced.position.y, distance, length(traced.velocity), species.collisions};
        }
        const double temperature = 0.5 * species.molarMass * mean(sums.squares) / gasConstant;
        return {static_cast<double>(species.molecules.size()),
                temperature,
                temperature,
                mean(sums.speeds),
                std::sqrt(mean(sums.squares)),
                mean(sums.heights),
                0.5 * species.collisions,
                length(traced.velocity),
                distance};
    }

    std::vector<double> ofPiston(const Piston& piston) const
    {
        const Spaces& spaces = m_world.enclosure.spaces();
        const Space& ahead = spaces[spaces.at(piston.pointBeside(piston.inward()))];
        return {piston.travel(), ahead.open ? noReading : ahead.area * m_world.settings.depth, piston.pressure(),
                piston.work()};
    }

    std::vector<double> ofLedger() const
    {
        double energy = 0.0;
        double inside = 0.0;
        double all = 0.0;
        for (std::size_t i = 0; i < m_sums.size(); ++i) {
            const Sums& sums = m_sums[i].front();
            energy += m_world.species[i].mass * (0.5 * sums.squares + m_world.settings.gravity * sums.heights);
            inside += sums.count;
            all += m_world.species[i].molecules.size();
        }
        for (const Piston& piston : m_world.enclosure.pistons()) {
            energy += piston.kineticEnergy();
        }
        const auto& [placed, heat, work] = m_world.ledger;
        const double turnover = std::max({energy, std::abs(placed), std::abs(heat), std::abs(work)});
        const double error = turnover > 0.0 ? std::abs(energy - placed - heat - work) / turnover : 0.0;
        return {energy, heat, work, error, all > 0.0 ? 1.0 - inside / all : 0.0};
    }

    const World& m_world;
    std::vector<Region> m_regions;
    std::vector<std::vector<Sums>> m_sums; ///< By species and region.
    std::size_t m_region = 0;
    std::size_t m_piston = 0;
};

} // namespace

Box boxOf(const Item& item)
{
    const Vec2 corner = item.point("position");
    return {corner, corner + Vec2{item.number("width"), item.number("height")}};
}

Region::Region(const World& world)
    : m_box(Box{{}, world.settings.size}.grown(8.0 * world.settings.skin())), m_area(m_box.area())
{
}

Region::Region(const World& world, const Item& item)
{
    if (item.kind->key == "chamber") {
        m_outline = outlineOf(item);
        m_area = std::abs(areaWithin(*m_outline));
        for (const Vec2 corner : m_outline->points()) {
            m_box.add(corner);
        }
    } else if (item.kind->key == "gauge") {
        m_spaces = &world.enclosure.spaces();
        m_space = m_spaces->at(item.point("position"));
        m_area = (*m_spaces)[m_space].area;
        m_box = (*m_spaces)[m_space].box;
    } else {
        m_box = boxOf(item);
        m_area = m_box.area();
    }
    m_fillsBox = m_area >= m_box.area() * (1.0 - 1e-9);
}

bool Region::isWithinShape(Vec2 point) const
{
    return m_box.contains(point) && (m_outline ? m_outline->encloses(point) : m_spaces->at(point) == m_space);
}

void readChannels(const World& world, std::span<double> values)
{
    Reader reader(world);
    auto next = values.begin();
    for (const Item& item : world.scene->items) {
        if (!item.kind->channels.empty()) {
            next = std::ranges::copy(reader.valuesOf(item), next).out;
        }
    }
}

} // namespace enthalpia::gas
