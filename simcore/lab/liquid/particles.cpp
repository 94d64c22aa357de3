#include "simcore/lab/liquid/liquid_solver.h"

namespace enthalpia::lab {

void Particles::add(Vec2 position, Vec2 velocity, float newSize, float newDensity, std::int32_t newTag)
{
    x.push_back(static_cast<float>(position.x));
    y.push_back(static_cast<float>(position.y));
    u.push_back(static_cast<float>(velocity.x));
    v.push_back(static_cast<float>(velocity.y));
    size.push_back(newSize);
    density.push_back(newDensity);
    tag.push_back(newTag);
    for (std::vector<float>& component : affine) {
        component.push_back(0.0F);
    }
}

void Particles::remove(std::size_t index)
{
    forEachArray([index](const char*, auto& values) {
        values[index] = values.back();
        values.pop_back();
    });
}

void Particles::archive(const Archive& archive)
{
    archive.field("tag", tag);
    forEachArray([&]<typename Array>(const char* name, Array& values) {
        if constexpr (std::is_same_v<Array, std::vector<float>>) {
            values.resize(count());
            archive.each(name, values);
        }
    });
}

} // namespace enthalpia::lab
