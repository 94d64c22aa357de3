#include "simcore/lab/lab.h"
#include "simcore/model/model.h"

namespace enthalpia {

const std::vector<ModelKind>& modelKinds()
{
    static const std::vector<ModelKind> kinds{lab::labModel()};
    return kinds;
}

} // namespace enthalpia
