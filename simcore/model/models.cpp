#include "simcore/columns/columns.h"
#include "simcore/gas/gas.h"
#include "simcore/lab/lab.h"
#include "simcore/model/model.h"

namespace enthalpia {

const std::vector<ModelKind>& modelKinds()
{
    static const std::vector<ModelKind> kinds{lab::labModel(), gas::gasModel(), columns::columnsModel()};
    return kinds;
}

} // namespace enthalpia
