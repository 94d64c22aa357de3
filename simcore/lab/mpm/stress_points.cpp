#include "simcore/lab/mpm/stress_points.h"

#include <numeric>

namespace enthalpia::lab {
namespace {

void normalise(std::array<float, 4>& weights)
{
    const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float& weight : weights) {
        weight = sum > 0.0F ? weight / sum : 0.0F;
    }
}

/// Dying stress must not reach the subnormal numbers, which are slow.
float flushed(double pascals)
{
    return std::abs(pascals) > 1e-9 ? static_cast<float>(pascals) : 0.0F;
}

} // namespace

StressPoints::StressPoints(LiquidGrid& grid)
    : m_grid(grid), m_centreFaces{0, 1, 0, grid.layout.stride}, m_cornerFaces{-grid.layout.stride, 0, -1, 0}
{
}

int StressPoints::centreAt(int cell, const Input& input)
{
    if (m_grid.liquid[cell] > 0.0F && m_centreOfCell[cell] == 0) {
        m_centreOfCell[cell] = static_cast<int>(m_centres.size());
        Node& node = m_centres.emplace_back(Node{.cell = cell, .rate = {-0.5F, 0.5F, 0.5F, -0.5F}});
        for (int k = 0; k < 4; ++k) {
            node.give[k] = -2.0F * node.rate[k] * input.give[k / 2][cell + m_centreFaces[k]];
        }
    }
    return m_centreOfCell[cell];
}

/// `right` and `up` are 1 for that side of the cell `home`, else 0.
int StressPoints::cornerAt(int home, int right, int up, const Input& input)
{
    const int cell = home + right + up * m_grid.layout.stride;
    std::array<bool, 4> open{};
    for (int k = 0; k < 4; ++k) {
        open[k] = m_grid.faces[k / 2].open[cell + m_cornerFaces[k]] > 0.0F;
    }
    const int ownUpright = 1 - up;
    const int ownLevel = 3 - right;
    if (!open[ownUpright] && !open[ownLevel]) {
        return 0;
    }
    int side = 0;
    if (open[0] == open[1] && open[2] == open[3] && open[0] != open[2]) {
        const int own = open[0] ? ownUpright : ownLevel;
        open = {};
        open[own] = true;
        side = own % 2;
    }
    int& index = m_cornerOfCell[2 * cell + side];
    if (index != 0) {
        return index;
    }
    // The wall is half a cell from the one face along it.
    const float rate = std::ranges::count(open, true) == 1 ? 1.0F : 0.5F;
    Node node{.cell = cell};
    for (int k = 0; k < 4; ++k) {
        const int face = cell + m_cornerFaces[k];
        if (open[k] && m_grid.faces[k / 2].mobility[face] == 0.0F) {
            return 0; // A free surface bears no shear.
        }
        const float sign = open[k] ? static_cast<float>(2 * (k % 2) - 1) : 0.0F;
        node.rate[k] = sign * rate;
        node.give[k] = -sign * input.give[k / 2][face];
    }
    index = static_cast<int>(m_corners.size());
    m_corners.push_back(node);
    return index;
}

/// Returns the point's weight on corners that lie on a floor.
float StressPoints::connect(Point& point, const Input& input)
{
    const WallMap::Place place = input.places.at(point.particle);
    const auto column = static_cast<int>(place.x);
    const auto row = static_cast<int>(place.y);
    const int home = m_grid.layout.index(column, row);
    const std::array across{static_cast<float>(column + 1) - place.x, place.x - static_cast<float>(column)};
    const std::array upwards{static_cast<float>(row + 1) - place.y, place.y - static_cast<float>(row)};
    const float size = input.particles.size[point.particle];
    // A solid keeps its stress out of the liquid beside it, or it would lock that two cells deep.
    const bool isSolid = input.laws[point.particle].isElasticSolid();
    const auto slips = [&](int cell) { return isSolid ? m_grid.liquid[cell] * (1.0F - (*m_grid.firm)[cell]) : 0.0F; };
    const int up = m_grid.layout.stride;
    for (int k = 0; k < 4; ++k) {
        const auto [cell, share] = input.shares[point.particle][k];
        if (share > 0.0F && slips(cell) == 0.0F) {
            point.centres[k] = centreAt(cell, input);
            point.centreWeights[k] = point.centres[k] != 0 ? share : 0.0F;
            point.presence += size * share * input.volume[cell] / m_grid.volume[cell];
        }
        const int corner = home + k % 2 + k / 2 * up;
        const float inLiquid = slips(corner) + slips(corner - 1) + slips(corner - up) + slips(corner - up - 1);
        point.corners[k] = place.stencil != 0 && inLiquid < 2.0F ? cornerAt(home, k % 2, k / 2, input) : 0;
        point.cornerWeights[k] = point.corners[k] != 0 ? across[k % 2] * upwards[k / 2] : 0.0F;
    }
    normalise(point.centreWeights);
    normalise(point.cornerWeights);
    for (int k = 0; k < 4; ++k) {
        m_centres[point.centres[k]].weight += size * point.centreWeights[k];
        m_corners[point.corners[k]].weight += size * point.cornerWeights[k];
    }
    return m_grid.faces[1].open[home] > 0.0F ? 0.0F : upwards[0];
}

/// The viscosity too acts through a spring, the stiffest that a tick allows. So any viscosity is stable.
void StressPoints::setLaw(Point& point, const ShearLaw& law, float density) const
{
    const double unit = waterDensity * m_grid.cell();
    const double stiffest = Pace::stiffestShear * density * m_pace.soundSpeed * m_pace.soundSpeed;
    const double toStress = 2.0 / (m_grid.cell() * unit);
    point.elasticGain = static_cast<float>(std::min<double>(law.stiffness, stiffest) * m_pace.tick * toStress);
    if (law.relaxationTime > 0.0F) {
        point.elasticKept = static_cast<float>(std::exp(-m_pace.tick / law.relaxationTime));
    }
    if (law.viscosity > 0.0F) {
        const double lost = 1.0 / (1.0 + law.viscosity / (stiffest * m_pace.tick));
        point.viscousKept = static_cast<float>(1.0 - lost);
        point.viscousGain = static_cast<float>(law.viscosity * lost * toStress);
    }
    point.friction = law.friction;
    point.strength = static_cast<float>((law.yieldStress + law.friction * law.tension) / unit);
}

void StressPoints::prepare(const Input& input, const Pace& pace, double pull)
{
    m_pace = pace;
    m_points.clear();
    m_centres.assign(1, {});
    m_corners.assign(1, {});
    const auto perPascal = static_cast<float>(1.0 / (waterDensity * m_grid.cell()));
    const auto& own = input.particles.own;
    for (int i = 0; i < std::ssize(input.laws); ++i) {
        if (!input.laws[i].bearsShear() || input.particles.size[i] <= 0.0F) {
            continue;
        }
        m_centreOfCell.resize(m_grid.layout.count());
        m_cornerOfCell.resize(2 * m_centreOfCell.size());
        Point& point = m_points.emplace_back();
        point.particle = i;
        const float onFloor = connect(point, input);
        const float density = input.particles.density[i];
        setLaw(point, input.laws[i], density);
        // The floor bears more than the centre above it, which is all that a point there knows of.
        point.strength += point.friction * onFloor * static_cast<float>(pull) * density / waterDensity;
        point.elastic = {own[slot::elastic][i] * perPascal, own[slot::elastic + 1][i] * perPascal};
        point.viscous = {own[slot::viscous][i] * perPascal, own[slot::viscous + 1][i] * perPascal};
    }
    for (std::vector<Node>* nodes : {&m_centres, &m_corners}) {
        for (Node& node : *nodes) {
            for (float& give : node.give) {
                give /= std::max(node.weight, 1e-6F);
            }
        }
    }
    m_atCentres.assign(m_centres.size(), {});
    m_atCorners.assign(m_corners.size(), {});
    for (const Point& point : m_points) {
        spread(point, {point.elastic.normal + point.viscous.normal, point.elastic.shear + point.viscous.shear});
    }
}

inline void StressPoints::spread(const Point& point, Stress stress)
{
    const Stress weighted{stress.normal * point.presence, stress.shear * point.presence};
    for (int k = 0; k < 4; ++k) {
        m_atCentres[point.centres[k]].stress += point.centreWeights[k] * weighted.normal;
        m_atCorners[point.corners[k]].stress += point.cornerWeights[k] * weighted.shear;
    }
}

void StressPoints::push()
{
    const std::array velocities{m_grid.faces[0].velocity.at(0), m_grid.faces[1].velocity.at(0)};
    const auto apply = [&](const std::vector<Node>& nodes, const std::vector<Values>& values,
                           std::array<int, 4> faces) {
        for (std::size_t index = 1; index < nodes.size(); ++index) {
            const Node node = nodes[index];
            const float stress = values[index].stress;
            for (int k = 0; k < 4; ++k) {
                velocities[k / 2][node.cell + faces[k]] += node.give[k] * stress;
            }
        }
    };
    apply(m_centres, m_atCentres, m_centreFaces);
    apply(m_corners, m_atCorners, m_cornerFaces);
}

/// The spring is loaded, and what it then has beyond the yield stress relaxes: Saramito's law for a paste. With no time
/// to relax and a yield stress that grows with the pressure, it is Drucker and Prager's for sand.
inline StressPoints::Stress StressPoints::Point::answer(Stress rate, float pressure)
{
    const Stress before{elastic.normal + viscous.normal, elastic.shear + viscous.shear};
    const Stress trial{elastic.normal + elasticGain * rate.normal, elastic.shear + elasticGain * rate.shear};
    const float load = std::sqrt(trial.normal * trial.normal + trial.shear * trial.shear + 1e-20F);
    const float limit = std::max(strength + friction * pressure, 0.0F);
    const float kept = elasticKept + (1.0F - elasticKept) * std::min(limit / load, 1.0F);
    elastic = {trial.normal * kept, trial.shear * kept};
    viscous = {viscous.normal * viscousKept + viscousGain * rate.normal,
               viscous.shear * viscousKept + viscousGain * rate.shear};
    const Stress now{elastic.normal + viscous.normal, elastic.shear + viscous.shear};
    return {now.normal + Pace::damping * (now.normal - before.normal),
            now.shear + Pace::damping * (now.shear - before.shear)};
}

void StressPoints::strain()
{
    const float* u = m_grid.faces[0].velocity.at(0);
    const float* v = m_grid.faces[1].velocity.at(0);
    const auto measure = [&](const std::vector<Node>& nodes, std::vector<Values>& values, std::array<int, 4> faces) {
        for (std::size_t index = 1; index < nodes.size(); ++index) {
            const auto& [cell, rate, give, weight] = nodes[index];
            values[index] = {(rate[0] * u[cell + faces[0]] + rate[1] * u[cell + faces[1]]) +
                                 (rate[2] * v[cell + faces[2]] + rate[3] * v[cell + faces[3]]),
                             m_grid.pressure[cell], 0.0F};
        }
    };
    measure(m_centres, m_atCentres, m_centreFaces);
    measure(m_corners, m_atCorners, m_cornerFaces);
    for (Point& point : m_points) {
        Stress rate;
        float pressure = 0.0F;
        for (int k = 0; k < 4; ++k) {
            rate.normal += point.centreWeights[k] * m_atCentres[point.centres[k]].rate;
            pressure += point.centreWeights[k] * m_atCentres[point.centres[k]].pressure;
            rate.shear += point.cornerWeights[k] * m_atCorners[point.corners[k]].rate;
        }
        spread(point, point.answer(rate, pressure));
    }
}

void StressPoints::finish(Particles& particles, const std::array<Field, 2>& travel)
{
    const auto toAngle = static_cast<float>(m_pace.tick / m_grid.cell());
    for (std::size_t index = 1; index < m_corners.size(); ++index) {
        const Node& node = m_corners[index];
        float angle = 0.0F;
        for (int k = 0; k < 4; ++k) {
            angle += (k < 2 ? -toAngle : toAngle) * node.rate[k] * travel[k / 2][node.cell + m_cornerFaces[k]];
        }
        m_atCorners[index].rate = angle;
        m_cornerOfCell[2 * node.cell] = m_cornerOfCell[2 * node.cell + 1] = 0;
    }
    for (std::size_t index = 1; index < m_centres.size(); ++index) {
        m_centreOfCell[m_centres[index].cell] = 0;
    }
    const double pascals = waterDensity * m_grid.cell();
    for (const Point& point : m_points) {
        double angle = 0.0;
        for (int k = 0; k < 4; ++k) {
            angle += point.cornerWeights[k] * m_atCorners[point.corners[k]].rate;
        }
        // Stress turns by twice the angle. A particle that has broken away is free of it.
        const bool joined = point.centres != std::array<int, 4>{};
        const Vec2 turn = Vec2{1.0 - angle * angle, 2.0 * angle} * (joined ? pascals / (1.0 + angle * angle) : 0.0);
        for (const auto& [first, stress] : {std::pair(slot::elastic, point.elastic), {slot::viscous, point.viscous}}) {
            particles.own[first][point.particle] = flushed(turn.x * stress.normal - turn.y * stress.shear);
            particles.own[first + 1][point.particle] = flushed(turn.y * stress.normal + turn.x * stress.shear);
        }
    }
}

} // namespace enthalpia::lab
