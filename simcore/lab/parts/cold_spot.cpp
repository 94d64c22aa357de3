#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/heat/touching.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

/// An idealised sink or source of heat. It reaches through walls.
class ColdSpot final : public SwitchedPart {
public:
    ColdSpot(const Item& item, World& world)
        : SwitchedPart(item, world), m_position(item.point("position")), m_radius(item.number("radius")),
          m_solidsMove(!looseSurfaces(world).empty())
    {
        const Grid& grid = world.air.grid();
        for (int cell = 0; cell < grid.count(); ++cell) {
            if (reaches(grid.centre(cell)) || cell == grid.cellAt(m_position)) {
                m_airCells.push_back(cell);
            }
        }
        findSolids();
    }

    bool cools() const override { return m_temperature < world().setting.roomTemperature; }
    Vec2 terminal() const override { return m_position; }
    bool suppliesHeat() const override { return true; }

    void configure() override
    {
        SwitchedPart::configure();
        m_temperature = item().number("temperature");
        m_response = item().number("response");
    }

    void joinHeatStep(HeatSystem& heat) override
    {
        // Air passes through in a moment, and holds a thousandth of the heat.
        constexpr double airHaste = 200.0;
        m_links.clear();
        if (!isSwitchedOn()) {
            return;
        }
        if (m_solidsMove) {
            findSolids();
        }
        const auto drive = [&](int body, double share) {
            m_links.push_back(heat.linkToOutside(body, m_temperature, share * heat.capacity(body) / m_response));
        };
        for (const auto& [body, share] : m_solids) {
            drive(body, share);
        }
        for (const int cell : m_airCells) {
            if (world().air.holdsGas(cell)) {
                drive(world().air.body(cell), airHaste);
            }
        }
        LiquidCells& liquid = world().liquidCells;
        const Grid& grid = world().barriers.grid();
        for (int wet = 0; wet < std::ssize(liquid.cells()); ++wet) {
            if (const double share = shareOf(grid, liquid.cells()[wet].gridCell); share > 0.0) {
                drive(liquid.body(wet), share);
                if (const int lesser = liquid.fronts().lesserBody(wet); lesser >= 0) {
                    drive(lesser, share);
                }
            }
        }
    }

    void observe(double seconds) override
    {
        double joules = 0.0;
        for (const int link : m_links) {
            joules -= world().heat.gainedFromOutside(link);
        }
        m_power = joules / seconds;
        m_energy += joules;
    }

    void read(std::span<double> values) const override
    {
        values[0] = m_power;
        values[1] = m_energy;
    }

    void draw(Picture& picture) const override
    {
        picture.devices.push_back(
            {cools() ? "cold-spot" : "hot-spot", m_position, Vec2{2.0, 2.0} * m_radius, 0.0, isSwitchedOn()});
    }

    void archive(const Archive& archive) override
    {
        archive.field("power", m_power);
        archive.field("energy", m_energy);
    }

private:
    void findSolids()
    {
        m_solids.clear();
        std::map<int, double> lengths;
        for (const Surface& surface : world().solids.surfaces()) {
            const double extent = length(surface.span.to - surface.span.from);
            lengths[surface.body] += extent;
            if (surface.span.distanceTo(m_position) <= m_radius) {
                m_solids[surface.body] += extent;
            }
        }
        for (auto& [body, share] : m_solids) {
            share /= std::max(lengths[body], 1e-9);
        }
    }

    bool reaches(Vec2 point) const { return length(point - m_position) <= m_radius; }

    /// How much of a cell lies within the radius.
    double shareOf(const Grid& grid, int cell) const
    {
        const Vec2 offset = grid.centre(cell) - m_position;
        if (const double beyond = length(offset) - m_radius; std::abs(beyond) > grid.cell) {
            return beyond < 0.0 ? 1.0 : 0.0;
        }
        constexpr int strips = 16;
        const double half = 0.5 * grid.cell;
        const double left = std::max(offset.x - half, -m_radius);
        const double width = std::max(std::min(offset.x + half, m_radius) - left, 0.0) / strips;
        double area = 0.0;
        for (int strip = 0; strip < strips; ++strip) {
            const double x = left + (strip + 0.5) * width;
            const double reach = std::sqrt(std::max(m_radius * m_radius - x * x, 0.0));
            area += width * std::max(std::min(offset.y + half, reach) - std::max(offset.y - half, -reach), 0.0);
        }
        return area / (grid.cell * grid.cell);
    }

    Vec2 m_position;
    double m_radius;
    bool m_solidsMove;
    std::vector<int> m_airCells;
    std::map<int, double> m_solids; ///< The share of each body that lies within the radius.
    std::vector<int> m_links;
    double m_temperature = 0.0;
    double m_response = 0.0;
    double m_power = 0.0;
    double m_energy = 0.0;
};

} // namespace

PartKind coldSpotKind()
{
    using namespace property;
    return {{"cold-spot",
             SIM_TEXT("Parts", "Cold spot"),
             SIM_TEXT("Parts", "Drives liquid, solids and air within its radius towards its temperature."),
             Shelf::Devices,
             {point("position", SIM_TEXT("Parts", "Position")), SwitchedPart::onProperty(),
              live(number("temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature, -20.0, -200.0, 500.0)
                       .withHelp(SIM_TEXT("Parts", "Above the room's, it is a hot spot."))),
              number("radius", SIM_TEXT("Parts", "Radius"), Quantity::Length, 0.04, 0.002, 50.0)
                  .withHelp(SIM_TEXT("Parts", "How far it reaches, also through walls.")),
              live(number("response", SIM_TEXT("Parts", "Response time"), Quantity::Time, 60.0, 0.1, 1e5)
                       .withHelp(SIM_TEXT("Parts", "In this time a body gets 63 % of the way to its temperature.")))},
             {{"power", SIM_TEXT("Parts", "Cooling power"), Quantity::Power},
              {"energy", SIM_TEXT("Parts", "Heat removed"), Quantity::Energy}}},
            make<ColdSpot>,
            nullptr,
            PartKind::Power::CarriedOff};
}

} // namespace enthalpia::lab
