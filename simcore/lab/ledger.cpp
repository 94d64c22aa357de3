#include "simcore/lab/ledger.h"

#include <algorithm>
#include <cmath>

namespace enthalpia::lab {
namespace {

double relative(double missing, double scale)
{
    return missing == 0.0 ? 0.0 : std::abs(missing) / std::max(scale, std::abs(missing));
}

} // namespace

void Inventory::archive(const Archive& archive)
{
    archive.field("total", total);
    archive.field("magnitude", magnitude);
}

double Ledger::energyError(const Inventory& held) const
{
    return relative(held.total.energy - m_initial.energy - m_crossed.total.energy,
                    held.magnitude.energy + m_crossed.magnitude.energy);
}

double Ledger::massError(const Inventory& held) const
{
    const Matter missing = held.total - m_initial - m_crossed.total;
    const Matter scale = held.magnitude + m_crossed.magnitude;
    double worst = 0.0;
    for (std::size_t i = 0; i < substanceCount; ++i) {
        const double error = relative(missing.mass[i], scale.mass[i]);
        worst = std::isnan(error) || error > worst ? error : worst;
    }
    return worst;
}

void Ledger::archive(const Archive& archive)
{
    archive.field("initial", m_initial);
    archive.field("crossed", m_crossed);
}

} // namespace enthalpia::lab
