#include "simcore/lab/parts/kinds.h"

namespace enthalpia::lab {

const std::vector<PartKind>& actionKinds()
{
    static const std::vector<PartKind> kinds;
    return kinds;
}

} // namespace enthalpia::lab
