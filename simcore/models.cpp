#include "simcore/columns/columns.h"
#include "simcore/formulas/formulas.h"
#include "simcore/gas/gas.h"
#include "simcore/hiding/hiding.h"
#include "simcore/hiding/secrets.h"
#include "simcore/lab/lab.h"
#include "simcore/model/model.h"
#include "simcore/tunnel/tunnel.h"

namespace enthalpia {
namespace {

/// The model that `describe` gives, with formulas and with what a lesson hides.
template <ModelKind (*describe)()>
ModelKind completed()
{
    ModelKind kind = describe();
    static const auto plain = kind.create;
    kind.create = [](const Scene& scene) {
        return hiding::withSecrets(scene, [](const Scene& rest) { return formulas::withFormulas(rest, plain); });
    };
    kind.registry.kinds.push_back(hiding::hiddenKind());
    kind.registry.kinds.push_back(formulas::formulaKind());
    return kind;
}

} // namespace

const std::vector<ModelKind>& modelKinds()
{
    static const std::vector<ModelKind> kinds{completed<lab::labModel>(), completed<gas::gasModel>(),
                                              completed<columns::columnsModel>(), completed<tunnel::tunnelModel>()};
    return kinds;
}

} // namespace enthalpia
