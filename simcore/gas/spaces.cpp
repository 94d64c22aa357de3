#include "simcore/gas/spaces.h"

#include "simcore/base/text.h"

#include <numeric>

namespace enthalpia::gas {
namespace {

/// A shear keeps areas. Nobody draws a wall at this slope.
constexpr double lean = 0.37193746108;
constexpr int nowhere = 0;

Vec2 leaning(Vec2 point)
{
    return {point.x + lean * point.y, point.y};
}

Vec2 upright(Vec2 point)
{
    return {point.x - lean * point.y, point.y};
}

void checkIntricacy(std::size_t pieces)
{
    constexpr std::size_t mostPieces = 1'000'000;
    if (pieces > mostPieces) {
        throw InputError(SIM_TEXT("Gas", "The walls cross and wind too often. Draw fewer or simpler ones."), {});
    }
}

int rootOf(std::vector<int>& parents, int entry)
{
    while (parents[entry] != entry) {
        entry = parents[entry] = parents[parents[entry]];
    }
    return entry;
}

} // namespace

Spaces::Spaces(std::span<const Segment> lines, double tolerance)
{
    for (const Segment& segment : lines) {
        const auto [a, b] = std::ranges::minmax({leaning(segment.from), leaning(segment.to)}, {}, &Vec2::x);
        const double width = b.x - a.x;
        m_lines.push_back(
            {a.x, b.x, a.y, (b.y - a.y) / width, length(segment.to - segment.from) / width, m_lines.empty()});
    }
    std::ranges::sort(m_lines, {}, &Line::left);
    cutIntoSlabs();
    stackLines();
    measure(join(tolerance));
}

void Spaces::cutIntoSlabs()
{
    for (auto first = m_lines.begin(); first != m_lines.end(); ++first) {
        m_cuts.insert(m_cuts.end(), {first->left, first->right});
        for (auto second = first + 1; second != m_lines.end() && second->left < first->right; ++second) {
            const double x =
                second->left + (second->start - first->heightAt(second->left)) / (first->slope - second->slope);
            if (x > second->left && x < std::min(first->right, second->right)) {
                m_cuts.push_back(x);
            }
        }
        checkIntricacy(m_cuts.size());
    }
    std::ranges::sort(m_cuts);
    m_cuts.erase(std::ranges::unique(m_cuts).begin(), m_cuts.end());
}

void Spaces::stackLines()
{
    std::vector<int> active;
    int next = 0;
    m_starts = {0};
    for (std::size_t slab = 0; slab + 1 < m_cuts.size(); ++slab) {
        for (; next < std::ssize(m_lines) && m_lines[next].left <= m_cuts[slab]; ++next) {
            active.push_back(next);
        }
        std::erase_if(active, [&](int index) { return m_lines[index].right <= m_cuts[slab]; });
        const double middle = std::midpoint(m_cuts[slab], m_cuts[slab + 1]);
        std::ranges::sort(active, {}, [&](int index) { return m_lines[index].heightAt(middle); });
        m_stack.insert(m_stack.end(), active.begin(), active.end());
        m_starts.push_back(static_cast<int>(m_stack.size()));
        checkIntricacy(m_stack.size());
    }
}

std::vector<int> Spaces::join(double tolerance) const
{
    std::vector<int> parents(m_stack.size());
    std::iota(parents.begin(), parents.end(), 0);
    for (std::size_t slab = 1; slab + 1 < m_starts.size(); ++slab) {
        const double x = m_cuts[slab];
        int left = m_starts[slab - 1];
        int right = m_starts[slab];
        while (left + 1 < m_starts[slab] && right + 1 < m_starts[slab + 1]) {
            const double leftTop = line(left + 1).heightAt(x);
            const double rightTop = line(right + 1).heightAt(x);
            if (std::min(leftTop, rightTop) - std::max(line(left).heightAt(x), line(right).heightAt(x)) > tolerance) {
                const int root = rootOf(parents, left);
                parents[rootOf(parents, right)] = root;
            }
            ++(leftTop < rightTop ? left : right);
        }
    }
    for (int entry = 0; entry < std::ssize(parents); ++entry) {
        parents[entry] = rootOf(parents, entry);
    }
    return parents;
}

void Spaces::measure(const std::vector<int>& roots)
{
    m_spaces.resize(nowhere + 1);
    m_pieces.resize(nowhere + 1);
    m_spaceAbove.assign(m_stack.size(), nowhere);
    for (int slab = 0; slab + 1 < std::ssize(m_starts); ++slab) {
        const double left = m_cuts[slab];
        const double right = m_cuts[slab + 1];
        for (int entry = m_starts[slab]; entry + 1 < m_starts[slab + 1]; ++entry) {
            if (m_spaceAbove[roots[entry]] == nowhere) {
                m_spaceAbove[roots[entry]] = static_cast<int>(m_spaces.size());
                m_spaces.emplace_back();
                m_pieces.emplace_back();
            }
            const int index = m_spaceAbove[entry] = m_spaceAbove[roots[entry]];
            Space& space = m_spaces[index];
            space.area += (right - left) * std::max(0.0, gap(entry, std::midpoint(left, right)));
            for (const Line& side : {line(entry), line(entry + 1)}) {
                space.perimeter += (right - left) * side.stretch;
                space.box.add(upright({left, side.heightAt(left)}));
                space.box.add(upright({right, side.heightAt(right)}));
            }
            space.open = space.open || line(entry + 1).isTop;
            m_pieces[index].push_back({slab, entry, space.area});
        }
    }
}

int Spaces::at(Vec2 point) const
{
    const double x = leaning(point).x;
    const auto slab = std::ranges::upper_bound(m_cuts, x) - m_cuts.begin() - 1;
    if (slab < 0 || slab + 1 >= std::ssize(m_starts)) {
        return nowhere;
    }
    const auto first = m_stack.begin() + m_starts[slab];
    const auto above = std::partition_point(first, m_stack.begin() + m_starts[slab + 1],
                                            [&](int index) { return m_lines[index].heightAt(x) < point.y; });
    return above == first ? nowhere : m_spaceAbove[above - 1 - m_stack.begin()];
}

Vec2 Spaces::randomPoint(int space, Dice& dice) const
{
    const Piece& piece =
        *std::ranges::lower_bound(m_pieces[space], dice.uniform() * m_spaces[space].area, {}, &Piece::areaUpToHere);
    const double left = m_cuts[piece.slab];
    const double right = m_cuts[piece.slab + 1];

    // What falls above a trapezoid fits into the gap at its other end.
    double x = std::lerp(left, right, dice.uniform());
    const double twiceMean = gap(piece.entry, left) + gap(piece.entry, right);
    double height = dice.uniform() * twiceMean;
    if (height > gap(piece.entry, x)) {
        x = left + right - x;
        height = twiceMean - height;
    }
    return upright({x, line(piece.entry).heightAt(x) + height});
}

} // namespace enthalpia::gas
