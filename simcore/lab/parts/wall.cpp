#include "simcore/lab/parts/wall.h"

#include "simcore/lab/parts/doors.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/solids/finish.h"
#include "simcore/lab/solids/materials.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

bool standsOpen(const Item& item)
{
    return item.kind->findProperty("open") != nullptr && item.flag("open");
}

void planWall(const Item& item, Plan& plan)
{
    const Path path = pathOf(item);
    if (standsOpen(item)) {
        return;
    }
    std::ranges::copy(path.segments(), std::back_inserter(plan.barriers));
    if (!item.flag("airtight")) {
        plan.leakingWalls.push_back(path);
    }
}

double thicknessOf(const Item& item, const Path& path, const World& world)
{
    const Material made = materialOf(item, world.scene);
    const std::optional<double> mass = item.optionalNumber("mass");
    if (!mass || made.isIdeal()) {
        return item.number("thickness");
    }
    const double massPerThickness = made.density * path.length() * world.setting.depth;
    const double least = item.property("thickness").least * massPerThickness;
    const double most = item.property("thickness").most * massPerThickness;
    if (*mass < least || *mass > most) {
        throw InputError(SIM_TEXT("Lab", "A wall of this size and material can weigh from %1 to %2 kg."), {least, most},
                         item.id, "mass");
    }
    return *mass / massPerThickness;
}

} // namespace

Path pathOf(const Item& item)
{
    constexpr double shortest = 0.005;
    Path path(item.points("points"));
    if (path.length() < shortest) {
        throw InputError(SIM_TEXT("Lab", "The line must be at least %1 m long."), {shortest}, item.id, "points");
    }
    return path;
}

// Pieces are cut by length, not at the drawn points, and each has one body at each of its two faces.
Wall::Wall(const Item& item, World& world)
    : Part(item, world), m_path(pathOf(item)), m_thickness(thicknessOf(item, m_path, world))
{
    const Material made = materialOf(item, world.scene);
    if (made.isIdeal()) {
        if (!isOpen()) {
            std::ranges::copy(m_path.segments(), std::back_inserter(world.solids.screens()));
        }
        return;
    }
    const Finish finish = finishOf(item, made);
    const double half = 0.5 * m_thickness;
    const int pieces = piecesOf(m_path.length(), world.setting.airCell);
    const double extent = m_path.length() / pieces;
    const double area = extent * world.setting.depth;
    m_sheetConductance = made.conductivity * m_thickness;
    m_alongFace = made.conductivity * half * world.setting.depth / extent;
    const int first = world.solids.bodyCount();
    for (int piece = 0; piece < pieces; ++piece) {
        for (const double side : {1.0, -1.0}) {
            const int body = world.solids.addBody(made.heatPerVolume() * half * area, world.setting.roomTemperature);
            if (!isOpen()) {
                world.addSurface({.body = body,
                                  .area = area,
                                  .radiating = finish.emissivity,
                                  .scale = std::min(m_path.length(), 0.3),
                                  .standOff = half,
                                  .absorbing = finish.absorbed,
                                  .clear = finish.passed},
                                 {&m_path, piece * extent, (piece + 1) * extent, side});
            }
            if (piece > 0) {
                world.solids.join(body - 2, body, m_alongFace);
            }
            if (piece > 0 && piece == pieces - 1 && m_path.isClosed()) {
                world.solids.join(first + (body - first) % 2, body, m_alongFace);
            }
        }
        world.solids.join(first + 2 * piece, first + 2 * piece + 1, made.conductivity * area / (2.0 * half));
    }
}

bool Wall::isOpen() const
{
    return standsOpen(item());
}

void Wall::draw(Picture& picture) const
{
    const std::string& finish = item().word("finish");
    WallShape shape{m_path.points(), m_thickness,
                    finish == "bare" ? std::string(materialOf(item(), world().scene).key) : finish,
                    !item().flag("airtight")};
    if (isOpen()) {
        drawOpen(std::move(shape), world().setting.size, picture);
    } else {
        picture.walls.push_back(std::move(shape));
    }
}

PartKind wallKind()
{
    using namespace property;
    return {
        {"wall",
         SIM_TEXT("Parts", "Wall"),
         SIM_TEXT("Parts", "Holds back liquid and air, and conducts heat."),
         Shelf::Walls,
         {polyline("points", SIM_TEXT("Parts", "Points")),
          materialProperty({"steel", "copper", "glass", "insulation", "ideal"}),
          number("thickness", SIM_TEXT("Parts", "Thickness"), Quantity::Length, 0.002, 0.0001, 0.5)
              .withHelp(SIM_TEXT("Parts", "It sets how much heat the wall stores and lets through."))
              .asAlternative("size"),
          automatic("mass", SIM_TEXT("Parts", "Mass of the wall"), Quantity::Mass, 0.001, 1e6)
              .withHelp(SIM_TEXT("Parts", "In place of the thickness, which then follows from it."))
              .asAlternative("size"),
          flag("airtight", SIM_TEXT("Parts", "Airtight"), true)
              .withHelp(SIM_TEXT("Parts", "Switch it off for a door or a loose lid, which let a little gas through.")),
          flag("open", SIM_TEXT("Parts", "Standing open"), false)
              .withHelp(SIM_TEXT("Parts", "A door swings open and a divider or lid is taken away, also during a run.")),
          finishProperty(), absorptivityProperty()}},
        make<Wall>,
        planWall};
}

} // namespace enthalpia::lab
