#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/numerics/restored.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

constexpr double holdUpShare = 0.05; ///< Of a stage's volume, as in a column of small rings.

void planPacking(const Item& item, Plan& plan)
{
    plan.packings.push_back({item.word("pipe"), item.number("from"), item.number("to"),
                             static_cast<int>(std::lround(item.number("stages")))});
}

/// Each of the pipe's cells in it is one equilibrium stage. A total condenser at its head returns the reflux.
class PackedColumn final : public Part {
public:
    PackedColumn(const Item& item, World& world) : Part(item, world), m_pipe(&pipeOf(item, world))
    {
        const auto [from, to] = m_pipe->stretchOf(item);
        for (const Plumbing::Section& section : m_pipe->sections()) {
            if (const double middle = 0.5 * (section.from + section.to); middle > from && middle < to) {
                m_stages.push_back(&section);
            }
        }
        if (m_stages.empty()) {
            m_stages.push_back(&m_pipe->sectionAt(from));
        }
        m_drawnUpwards = m_pipe->path().pointAt(to).y >= m_pipe->path().pointAt(from).y;
        if (!m_drawnUpwards) {
            std::ranges::reverse(m_stages);
        }
    }

    // The liquid of one step must fit into a stage.
    double longestStep() const override
    {
        constexpr double lightLiquid = 700.0; // kg/m³
        return 0.3 * head().volume * lightLiquid / std::max(m_overhead.totalMass(), 1e-30);
    }

    void control(double /*seconds*/) override
    {
        for (const Plumbing::Section* stage : m_stages) {
            network::PipeCell& cell = world().plumbing.cell(*stage);
            cell.packing.holdUp = holdUpShare * cell.volume;
        }
        // Only a head with some reflux reports on its vapour.
        head().packing.reflux = std::max(item().number("reflux"), 1e-9);
    }

    void observe(double seconds) override
    {
        m_overhead = head().packing.overhead * (1.0 / seconds);
        m_power = head().packing.cooling / seconds;
    }

    void read(std::span<double> values) const override
    {
        constexpr double leastFlow = 5e-6; // kg/s
        values[0] = m_overhead.totalMass() > leastFlow ? thermo::alcoholByVolume(m_overhead) : noReading;
        values[1] = head().content.temperature;
        values[2] = m_power;
    }

    void draw(Picture& picture) const override
    {
        for (const Plumbing::Section* stage : m_stages) {
            picture.devices.push_back(symbolAlong("packing", *stage));
        }
        Symbol cooler = symbolAlong("reflux-head", *m_stages.back());
        cooler.centre = m_pipe->path().pointAt(m_drawnUpwards ? m_stages.back()->to : m_stages.back()->from);
        picture.devices.push_back(cooler);
    }

    void report(std::vector<Problem>& problems) const override
    {
        const auto rises = [this](const Plumbing::Section* stage) {
            return std::sin(symbolAlong({}, *stage).angle) > 0.1;
        };
        if (!std::ranges::all_of(m_stages, rises)) {
            problems.push_back(doubt(SIM_TEXT(
                "Lab", "A packed column must rise all the way, or its reflux cannot run back. Shorten its stretch.")));
        }
    }

    void archive(const Archive& archive) override
    {
        archive.field("overhead", m_overhead);
        archive.field("power", m_power);
        expectWithin(archive, "overhead", m_overhead.mass, beyond::anything);
    }

private:
    network::PipeCell& head() const { return world().plumbing.cell(*m_stages.back()); }

    /// It points towards the head.
    Symbol symbolAlong(std::string look, const Plumbing::Section& stage) const
    {
        const Vec2 from = m_pipe->path().pointAt(stage.from);
        const Vec2 to = m_pipe->path().pointAt(stage.to);
        return m_pipe->symbolOn(std::move(look), m_drawnUpwards ? Segment{from, to} : Segment{to, from});
    }

    const Pipe* m_pipe;
    std::vector<const Plumbing::Section*> m_stages; ///< From the foot up.
    bool m_drawnUpwards = true;
    Matter m_overhead; ///< kg/s
    double m_power = 0.0;
};

} // namespace

PartKind packedColumnKind()
{
    using namespace property;
    return {{"packed-column",
             SIM_TEXT("Parts", "Packed column"),
             SIM_TEXT("Parts", "In a rising pipe, each of its stages distils the vapour once more."),
             Shelf::Pipes,
             alongPipe({number("stages", SIM_TEXT("Parts", "Stages"), Quantity::Count, 4.0, 1.0, 40.0)
                            .withHelp(SIM_TEXT("Parts", "The number of theoretical plates, not counting the pot.")),
                        live(number("reflux", SIM_TEXT("Parts", "Reflux"), Quantity::Ratio, 0.75, 0.0, 1.0)
                                 .withHelp(SIM_TEXT("Parts", "The share of the vapour that its head condenses and "
                                                             "returns. 0.75 is a reflux ratio of 3.")))}),
             {{"abv", SIM_TEXT("Parts", "Alcohol by volume"), Quantity::Strength},
              {"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature},
              {"power", SIM_TEXT("Parts", "Heat carried off"), Quantity::Power, true}}},
            make<PackedColumn>,
            planPacking,
            PartKind::Power::CarriedOff};
}

} // namespace enthalpia::lab
