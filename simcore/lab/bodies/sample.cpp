#include "simcore/lab/bodies/body_part.h"
#include "simcore/lab/bodies/centre_height.h"
#include "simcore/lab/heat/resting.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/solids/materials.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

constexpr int mostPatchesPerEdge = 8;

double sideOfSample(const Item& item, const World& world)
{
    const double side = std::sqrt(item.number("mass") / (materialOf(item, world.scene).density * world.setting.depth));
    checkBodySize({side, side}, world.setting, item, "mass", "mass");
    return side;
}

LooseBody squareOf(const Item& item, const World& world)
{
    const double side = sideOfSample(item, world);
    return {LooseBody::rectangle({side, side}), materialOf(item, world.scene).density, world.setting.particleSize};
}

/// A loose solid of one temperature. It is square, and reaches from the front to the back.
class Sample final : public BodyPart {
public:
    Sample(const Item& item, World& world)
        : BodyPart(item, world, squareOf(item, world), item.point("position")), m_side(sideOfSample(item, world))
    {
        const Material made = materialOf(item, world.scene);
        m_body = world.solids.addBody(item.number("mass") * made.specificHeat,
                                      item.optionalNumber("temperature").value_or(world.setting.roomTemperature));
        m_firstPatch = world.solids.surfaces().size();
        m_patchesPerEdge = std::min(body().particlesAcross(), mostPatchesPerEdge);
        const Surface patch{.body = m_body,
                            .area = m_side * world.setting.depth / m_patchesPerEdge,
                            // From the mean temperature of a long square bar to its faces.
                            .resistance = m_side / (7.1 * made.conductivity),
                            .radiating = made.emissivity,
                            .scale = m_side};
        world.solids.surfaces().resize(m_firstPatch + 4 * m_patchesPerEdge, patch);
        placeSkin();
    }

    void control(double /*seconds*/) override { placeSkin(); }

    void joinHeatStep(HeatSystem& heat) override
    {
        for (const Surface& patch : skin()) {
            if (patch.compartment == Compartments::solid) {
                linkToSupport(patch, world().solids, world().setting.particleSize, heat);
            }
        }
    }

    void read(std::span<double> values) const override
    {
        values[0] = world().solids.temperature(m_body);
        values[1] = body().pose().centre.y;
    }

    std::optional<double> temperatureInside(Vec2 point) const override
    {
        return body().contains(point) ? std::optional(world().solids.temperature(m_body)) : std::nullopt;
    }

    void draw(Picture& picture) const override
    {
        const LooseBody::Pose& pose = body().pose();
        picture.bodies.push_back({"sample " + std::string(materialOf(item(), world().scene).key),
                                  pose.centre,
                                  {m_side, m_side},
                                  std::atan2(pose.axis.y, pose.axis.x)});
    }

    void succeed(Part& earlier) override
    {
        BodyPart::succeed(earlier);
        placeSkin();
    }

private:
    std::span<Surface> skin() const
    {
        return std::span(world().solids.surfaces()).subspan(m_firstPatch, 4 * m_patchesPerEdge);
    }

    /// From coordinates that run from −1/2 to 1/2 along its edges.
    Vec2 pointAt(Vec2 local) const { return body().pose().inScene(local * m_side); }

    void placeSkin()
    {
        const Barriers& barriers = world().barriers;
        const double inset = 0.5 / body().particlesAcross();
        auto patch = skin().begin();
        for (const Vec2 normal : {Vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            const Vec2 outwards = (pointAt(normal) - body().pose().centre) * (1.0 / m_side);
            for (int i = 0; i < m_patchesPerEdge; ++i, ++patch) {
                const Vec2 along = Vec2{-normal.y, normal.x} * ((i + 0.5) / m_patchesPerEdge - 0.5);
                const Vec2 within = pointAt(along + normal * (0.5 - inset));
                const Vec2 beyond = pointAt(along + normal * 0.5) + outwards * world().setting.particleSize;
                const Vec2 half = Vec2{-normal.y, normal.x} * (0.5 / m_patchesPerEdge);
                patch->span = {pointAt(along - half + normal * 0.5), pointAt(along + half + normal * 0.5)};
                patch->outwards = outwards;
                patch->point = barriers.sweep(within, beyond).end;
                const bool rests = length(patch->point - beyond) > 0.25 * world().setting.particleSize;
                const int gridCell = rests ? -1 : barriers.homeCell(patch->point);
                patch->stretches.assign(1, {gridCell, 1.0, patch->span.from.y, patch->span.to.y});
                patch->compartment = world().compartments.ofCell(gridCell);
                patch->airCell = patch->compartment == Compartments::solid
                                     ? -1
                                     : world().air.cellAt(patch->point, patch->compartment);
            }
        }
    }

    double m_side;
    int m_body = 0;
    std::size_t m_firstPatch = 0;
    int m_patchesPerEdge = 0;
};

} // namespace

PartKind sampleKind()
{
    using namespace property;
    return {
        startingCondition(carried(
            {"sample",
             SIM_TEXT("Parts", "Sample"),
             SIM_TEXT("Parts", "A loose solid that sinks or floats, and exchanges heat with what is around it."),
             Shelf::Walls,
             {point("position", SIM_TEXT("Parts", "Let go at")),
              materialProperty({"copper", "aluminium", "steel", "lead", "glass", "wood"}),
              number("mass", SIM_TEXT("Parts", "Mass"), Quantity::Mass, 0.2, 0.001, 1e5)
                  .withHelp(SIM_TEXT("Parts", "It sets the size, since a sample is as deep as the scene.")),
              automatic("temperature", SIM_TEXT("Parts", "Starting temperature"), Quantity::Temperature, -200.0, 300.0)
                  .withHelp(SIM_TEXT("Parts", "Automatic: that of the room."))},
             {{"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature}, centreHeightChannel()}})),
        make<Sample>};
}

} // namespace enthalpia::lab
