#pragma once

#include "simcore/base/archive.h"
#include "simcore/base/profile.h"
#include "simcore/model/frame.h"
#include "simcore/scene/scene.h"

#include <limits>
#include <memory>
#include <span>

namespace enthalpia {

/// A running world. One thread at a time may use it. The same scene and edits always give the same numbers.
class Model {
public:
    virtual ~Model() = default;

    /// Takes one step, whose length follows from the state alone.
    virtual void step() = 0;

    /// Takes the same step, and returns a picture of each of its stages; none if the model has none to show.
    /// `picked` is near a particle or a cell, whose neighbours are then marked.
    virtual std::vector<StepStage> stepInStages(std::optional<Vec2> /*picked*/)
    {
        step();
        return {};
    }

    /// No less than the length of the next step, in s. It lets a recorder skip readings far from its next row.
    virtual double longestStep() const { return std::numeric_limits<double>::infinity(); }

    /// Whether the scene sets the length of all steps, which is then `longestStep()`.
    virtual bool stepsEvenly() const { return false; }

    virtual double time() const = 0;        ///< s on the lab clock
    virtual double visibleTime() const = 0; ///< s of visible motion; a window plays it at its natural speed
    virtual double timeLapse() const = 0;   ///< Lab seconds per visible second in the last step
    virtual double timeLapseLimit() const = 0;

    /// Goes on with another set-up of the same model, between steps. What the change does not touch keeps its state,
    /// and archive() afterwards fits a model made from `scene`. Throws InputError as `ModelKind::create` does, and then
    /// nothing has changed.
    virtual void change(const Scene& scene) = 0;

    /// What the pointer does from now on: an item of one of the registry's `actions`, or nothing once it lets go.
    /// It is called again whenever the pointer moves. An action that happens once does so at the first call.
    virtual void act(const std::optional<Item>& /*action*/) {}

    /// Fills in one SI value for each of `channelsOf(scene)`; NaN where there is nothing to read. Changes nothing.
    virtual void read(std::span<double> values) const = 0;

    virtual Frame frame() const = 0;

    /// Saves or restores all that affects later steps. Restoring needs a model made from the same scene.
    virtual void archive(const Archive& archive) = 0;

    /// Doubtful things in the set-up, and what has gone wrong in the run.
    virtual std::vector<Problem> problems() const = 0;

    virtual const Profile& profile() const = 0;
};

/// An empty scene that "New" offers.
struct Start {
    std::string key;
    Text label;
    Text help;
    std::vector<Edit> edits; ///< Of the `single` items. One with the key "kind" adds an item.
};

/// Ready-made apparatus, which is nothing but grouped parts once it is placed.
struct Apparatus {
    ItemKind description; ///< What can be chosen, such as the capacity. It is no kind of the registry.

    /// The parts, with ids that are unique among them. The origin is the middle of the foot. `choices` also has
    /// the `position` where it will stand, so that it can fit itself to what is there.
    std::vector<Item> (*build)(const Item& choices, const Scene& scene) = nullptr;
};

struct ModelKind {
    std::string key;
    Registry registry;

    /// Throws InputError if the scene cannot be built, before it takes much time or memory.
    std::unique_ptr<Model> (*create)(const Scene& scene) = nullptr;

    std::vector<Start> starts;
    std::vector<Apparatus> apparatus;
};

const std::vector<ModelKind>& modelKinds();

/// Throws InputError, listing the known ones.
const ModelKind& modelKind(std::string_view key, std::span<const ModelKind> known = modelKinds());

struct Channel {
    std::string item;
    const ChannelKind* kind = nullptr;

    friend bool operator==(const Channel&, const Channel&) = default;

    std::string name() const { return item + '.' + kind->key; }
};

/// Every reading of a scene: items in their order, and each item's channels in the order of its kind.
std::vector<Channel> channelsOf(const Scene& scene);

} // namespace enthalpia
