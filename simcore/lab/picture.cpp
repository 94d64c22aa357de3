#include "simcore/lab/picture.h"

#include "simcore/lab/instruments/diagram.h"
#include "simcore/lab/liquid_picture.h"
#include "simcore/lab/solids/films.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

#include <limits>
#include <numbers>

namespace enthalpia::lab {
namespace {

FieldLayer drawAir(const AirGrid& air)
{
    FieldLayer field{air.grid().columns, air.grid().rows, air.grid().cell};
    for (int cell = 0; cell < air.grid().count(); ++cell) {
        field.temperatures.push_back(air.holdsGas(cell) ? static_cast<float>(air.temperature(cell))
                                                        : std::numeric_limits<float>::quiet_NaN());
    }
    return field;
}

std::vector<Dot> drawDots(const World& world)
{
    std::vector<Dot> dots;
    world.motes.draw(world, dots);
    for (const Drops::Drop& drop : world.drops.all()) {
        const double radius = std::cbrt(0.75 / std::numbers::pi * drop.portion.volume);
        dots.push_back({Dot::Look::Drop, drop.position, std::min(0.6 * radius, 0.8 * world.setting.particleSize),
                        colourOf(drop.portion.matter)});
    }
    return dots;
}

} // namespace

Colour colourOf(const Matter& liquid)
{
    return thermo::colourOf(liquid);
}

Frame drawFrame(const World& world)
{
    Picture picture;
    drawFilms(world, picture.devices);
    world.forEachPart([&](const Part& part) { part.draw(picture); });
    Frame frame{world.setting.size, world.setting.roomTemperature};
    frame.layers.push_back({"air", drawAir(world.air)});
    LiquidLayer liquid = drawLiquid(world);
    chooseView(world.scene.item("world"), liquid, frame);
    frame.layers.push_back({"liquid", std::move(liquid)});
    frame.layers.push_back({"dots", drawDots(world)});
    frame.layers.push_back({"figures", std::move(picture.figures)});
    frame.layers.push_back({"bodies", std::move(picture.bodies)});
    frame.layers.push_back({"walls", std::move(picture.walls)});
    frame.layers.push_back({"wires", std::move(picture.wires)});
    frame.layers.push_back({"pipes", std::move(picture.pipes)});
    frame.layers.push_back({"devices", std::move(picture.devices)});
    frame.layers.push_back({"captions", std::move(picture.captions)});
    drawDiagrams(world, frame);
    return frame;
}

} // namespace enthalpia::lab
