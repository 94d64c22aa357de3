// Words and readings in the scene.

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/probes.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/world.h"
#include "simcore/model/common_items.h"

namespace enthalpia::lab {
namespace {

class Note : public Part {
public:
    using Part::Part;

    void draw(Picture& picture) const override
    {
        picture.captions.push_back(captionOf(item(), [this](const std::string& name) {
            const auto [channel, value] = readingOf(world(), name);
            return std::pair(channel, value);
        }));
    }
};

} // namespace

PartKind noteKind()
{
    return {commonKind("note"), make<Note>};
}

PartKind readoutKind()
{
    return {labellingKinds().front(), make<Note>};
}

} // namespace enthalpia::lab
