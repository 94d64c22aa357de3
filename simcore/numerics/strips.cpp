#include "simcore/numerics/strips.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <memory>

namespace enthalpia {

StripLayout StripLayout::covering(int columns, int rows)
{
    const auto roundUp = [](int value, int unit) { return (value + unit - 1) / unit * unit; };
    // An odd number of pairs: with a power of two, the cells of a column would compete for the same cache lines.
    return {roundUp(columns, 2 * stripLength) | (2 * stripLength), roundUp(rows, 2)};
}

Field::Field(StripLayout layout, int width) : m_width(width)
{
    const int margin = (layout.stride + stripLength) * width;
    m_storage.resize(static_cast<std::size_t>(layout.count()) * width + 2 * margin + stripLength);
    void* first = m_storage.data() + margin;
    std::size_t space = 2 * sizeof(float) * stripLength;
    m_first = static_cast<float*>(std::align(sizeof(float) * stripLength, sizeof(float), first, space));
}

void Field::clear(const Strips& strips)
{
    for (const Strip& strip : strips) {
        for (int part = 0; part < m_width; ++part) {
            std::fill_n(at(strip.start * m_width + part * stripLength), stripLength, 0.0F);
        }
    }
}

ActiveStrips::ActiveStrips(StripLayout layout)
    : m_layout(layout), m_requested(layout.count() / stripLength), m_active(m_requested.size())
{
}

void ActiveStrips::requestNeighbouringRows()
{
    m_scratch = m_requested;
    const int perRow = m_layout.stride / stripLength;
    std::transform(m_scratch.begin() + perRow, m_scratch.end(), m_requested.begin(), m_requested.begin(),
                   std::bit_or());
    std::transform(m_scratch.begin(), m_scratch.end() - perRow, m_requested.begin() + perRow,
                   m_requested.begin() + perRow, std::bit_or());
}

void ActiveStrips::activate(std::initializer_list<Field*> fields)
{
    if (m_requested != m_active) {
        m_active.swap(m_requested);
        m_dropped.clear();
        std::ranges::copy_if(m_list, std::back_inserter(m_dropped),
                             [this](const Strip& strip) { return !contains(strip.start); });
        for (Field* field : fields) {
            field->clear(m_dropped);
        }
        m_list.clear();
        for (int row = 0; row < m_layout.rows; ++row) {
            for (int column = 0; column < m_layout.stride; column += stripLength) {
                if (const int start = m_layout.index(column, row); contains(start)) {
                    m_list.push_back({start, column, row});
                }
            }
        }
    }
    std::ranges::fill(m_requested, std::uint8_t{0});
}

} // namespace enthalpia
