#pragma once

#include "simcore/thermo/pure_fluid.h"
#include "simcore/thermo/roots.h"

#include <vector>

namespace enthalpia::thermo {

/// One phase of one substance at every kelvin, constant beyond the ends.
class TransportCurve {
public:
    TransportCurve() = default;

    template <typename Source>
    TransportCurve(double first, double last, const Source& source) : m_first(first), m_span(std::floor(last - first))
    {
        for (int node = 0; node <= m_span; ++node) {
            m_nodes.push_back(source(first + node));
        }
        m_nodes.push_back(m_nodes.back());
    }

    Transport at(double temperature) const
    {
        const double position = bounded(temperature - m_first, 0.0, m_span);
        const int node = static_cast<int>(position);
        const double share = position - node;
        const Transport& below = m_nodes[node];
        const Transport& above = m_nodes[node + 1];
        return {below.viscosity + share * (above.viscosity - below.viscosity),
                below.conductivity + share * (above.conductivity - below.conductivity)};
    }

private:
    double m_first = 0.0;
    double m_span = 0.0;
    std::vector<Transport> m_nodes;
};

struct TransportCurves {
    TransportCurve liquid;
    TransportCurve gas;
    double gasWeight = 0.0; ///< Per kilogram. Herning and Zipperer weigh each mole by the root of its mass.
};

} // namespace enthalpia::thermo
