#include "simcore/model/model.h"

#include "simcore/scene/typed.h"

namespace enthalpia {

const ModelKind& modelKind(std::string_view key, std::span<const ModelKind> known)
{
    const auto found = std::ranges::find(known, key, &ModelKind::key);
    if (found == known.end()) {
        throw InputError(SIM_TEXT("Scene", "There is no model \"%1\". The models are: %2."),
                         {std::string(key), listed(known, &ModelKind::key)});
    }
    return *found;
}

std::vector<Channel> channelsOf(const Scene& scene)
{
    std::vector<Channel> channels;
    for (const Item& item : scene.items) {
        for (const ChannelKind& kind : item.kind->channels) {
            channels.push_back({item.id, &kind});
        }
    }
    return channels;
}

} // namespace enthalpia
