#pragma once

#include "simcore/lab/setting.h"
#include "simcore/model/model.h"

namespace enthalpia::lab {

/// What an apparatus is built with: the user's choices, and the scene that it is for.
class Workshop {
public:
    Workshop(const Item& choices, const Scene& scene);

    const Setting& setting() const { return m_setting; }
    double liquidCell() const { return 2.0 * m_setting.particleSize; }

    /// m: the side of a typical vessel. It grows much more slowly than the scene, so that one heater brings it to the
    /// boil on a bench and in a room.
    double vesselSize() const;

    /// The chosen number, in SI, or else `automatic`.
    double chosen(std::string_view key, double automatic) const;

    /// Where in the scene the apparatus will stand, if the editor has said so as the choice `position`.
    std::optional<Vec2> place() const;

    void add(std::string_view kind, std::string id, Values values);

    /// It is fitted to something in the scene, and must stay exactly there.
    void markSeated() { m_seated = true; }

    /// Pushes parts that would stick out of the scene back in.
    /// Throws InputError, about the choice `key`, if the parts are larger than the scene.
    std::vector<Item> finish(std::string_view key);

private:
    const Item* m_choices;
    const Scene* m_scene;
    Setting m_setting;
    std::vector<Item> m_parts;
    bool m_seated = false;
};

/// To two significant digits, so that sizes read well in the panels.
double roundedSize(double size);

} // namespace enthalpia::lab
