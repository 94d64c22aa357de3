#pragma once

#include "simcore/base/archive.h"
#include "simcore/gas/motion.h"

namespace enthalpia::gas {

/// A mean in which older values fade exponentially. It has no reading before its first value, and no lag after it.
class Average {
public:
    /// `kept` is the share of the earlier weight that remains.
    void add(double value, double kept)
    {
        m_sum = kept * m_sum + (1.0 - kept) * value;
        m_weight = kept * m_weight + (1.0 - kept);
    }

    double valueOr(double otherwise) const { return m_weight > 0.0 ? m_sum / m_weight : otherwise; }

    void archive(const Archive& archive)
    {
        archive.field("sum", m_sum);
        archive.field("weight", m_weight);
    }

private:
    double m_sum = 0.0;
    double m_weight = 0.0;
};

} // namespace enthalpia::gas
