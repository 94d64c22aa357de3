#include "simcore/lab/air/air_flow.h"

#include "simcore/lab/compartments.h"
#include "simcore/numerics/flood.h"

#include <Eigen/SparseCholesky>

#include <utility>

namespace enthalpia::lab {

/// Sets the divergence. Its matrix changes only with the zones, so it is factorised once for many steps. It has an
/// entry for every face that no wall blocks, so its ordering, which is the costly part, serves for any zones.
class AirFlow::Projection {
public:
    explicit Projection(const Barriers& barriers)
        : m_laplacian(barriers.grid().count(), barriers.grid().count()), m_outflow(barriers.grid().count())
    {
        std::vector<Eigen::Triplet<double>> entries;
        for (int cell = 0; cell < barriers.grid().count(); ++cell) {
            entries.emplace_back(cell, cell, 0.0);
            if (barriers.openToRight(cell)) {
                entries.emplace_back(cell + 1, cell, 0.0);
            }
            if (barriers.openAbove(cell)) {
                entries.emplace_back(cell + barriers.grid().columns, cell, 0.0);
            }
        }
        m_laplacian.setFromTriplets(entries.begin(), entries.end());
        m_factors.analyzePattern(m_laplacian);
    }

    void factorise(const std::vector<Face>& faces)
    {
        // A closed space leaves its pressure level free. This faint tie to the outside fixes it, and passes no air.
        constexpr double tie = 1e-9;
        m_laplacian.coeffs().setZero();
        m_laplacian.diagonal().setConstant(tie);
        for (const Face& face : faces) {
            for (const int cell : {face.behind, face.ahead}) {
                if (cell != outside) {
                    m_laplacian.coeffRef(cell, cell) += 1.0;
                }
            }
            if (face.behind != outside && face.ahead != outside) {
                m_laplacian.coeffRef(face.ahead, face.behind) = -1.0;
            }
        }
        m_factors.factorize(m_laplacian);
    }

    void apply(const std::vector<Face>& faces, std::span<const Spring> springs, std::vector<double>& velocities)
    {
        m_outflow.setZero();
        for (const Spring& spring : springs) {
            m_outflow[spring.cell] -= spring.speed;
        }
        for (const Face& face : faces) {
            if (face.behind != outside) {
                m_outflow[face.behind] += velocities[face.slot];
            }
            if (face.ahead != outside) {
                m_outflow[face.ahead] -= velocities[face.slot];
            }
        }
        m_potential = m_factors.solve(m_outflow);
        const auto potential = [this](int cell) { return cell == outside ? 0.0 : m_potential[cell]; };
        for (const Face& face : faces) {
            velocities[face.slot] += potential(face.ahead) - potential(face.behind);
        }
    }

private:
    Eigen::SparseMatrix<double> m_laplacian;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> m_factors;
    Eigen::VectorXd m_outflow;
    Eigen::VectorXd m_potential;
};

AirFlow::AirFlow(const Barriers& barriers) : m_barriers(&barriers)
{
    const Grid& grid = barriers.grid();
    m_velocities.assign(2 * grid.count() + grid.rows + grid.columns + 1, 0.0);
}

AirFlow::~AirFlow() = default;

std::array<int, 4> AirFlow::slotsOf(int cell) const
{
    const Grid& grid = m_barriers->grid();
    const int left = cell + cell / grid.columns;
    const int bottom = grid.count() + grid.rows + cell;
    return {left, left + 1, bottom, bottom + grid.columns};
}

void AirFlow::setZones(const std::vector<int>& zones)
{
    addFaces(zones);
    findNeighbours();
    findVentedCells(zones);
    m_carried.assign(m_velocities.size(), 0.0);
    m_isOpen.assign(m_velocities.size(), false);
    for (const Face& face : m_faces) {
        m_carried[face.slot] = m_velocities[face.slot];
        m_isOpen[face.slot] = true;
    }
    m_velocities = m_carried;
    m_factorised = false;
}

void AirFlow::findVentedCells(const std::vector<int>& zones)
{
    m_isVented.assign(zones.size(), false);
    for (const Face& face : m_faces) {
        if (face.behind == outside || face.ahead == outside) {
            const int start = std::max(face.behind, face.ahead);
            flood(*m_barriers, start, [&](int cell) {
                const bool fresh = !m_isVented[cell] && zones[cell] == zones[start];
                m_isVented[cell] = m_isVented[cell] || fresh;
                return fresh;
            });
        }
    }
}

void AirFlow::addFaces(const std::vector<int>& zones)
{
    const Grid& grid = m_barriers->grid();
    m_faces.clear();
    for (int cell = 0; cell < grid.count(); ++cell) {
        if (zones[cell] < 0) {
            continue;
        }
        const auto [left, right, bottom, top] = slotsOf(cell);
        if (opensToRoom(*m_barriers, cell, Side::Left)) {
            m_faces.push_back({outside, cell, left, true});
        }
        if (opensToRoom(*m_barriers, cell, Side::Right)) {
            m_faces.push_back({cell, outside, right, true});
        }
        if (opensToRoom(*m_barriers, cell, Side::Top)) {
            m_faces.push_back({cell, outside, top, false});
        }
        if (m_barriers->openToRight(cell) && zones[cell + 1] == zones[cell]) {
            m_faces.push_back({cell, cell + 1, right, true});
        }
        if (m_barriers->openAbove(cell) && zones[cell + grid.columns] == zones[cell]) {
            m_faces.push_back({cell, cell + grid.columns, top, false});
        }
    }
}

void AirFlow::findNeighbours()
{
    std::vector<const Face*> faceIn(m_velocities.size(), nullptr);
    for (const Face& face : m_faces) {
        faceIn[face.slot] = &face;
    }
    const int atRest = static_cast<int>(m_velocities.size()) - 1;
    for (Face& face : m_faces) {
        const auto behind = slotsOf(face.behind == outside ? face.ahead : face.behind);
        const auto ahead = slotsOf(face.ahead == outside ? face.behind : face.ahead);
        const int along = face.horizontal ? 0 : 2;
        const int across = 2 - along;
        face.crosses = {behind[across], behind[across + 1], ahead[across], ahead[across + 1]};

        // Beyond a wall or the scene's edge, the air is at rest.
        const auto beside = [&](int side) {
            const Face* way = faceIn[face.crosses[side]];
            if (!way || !faceIn[face.crosses[side + 2]] || way->behind == outside || way->ahead == outside) {
                return atRest;
            }
            return slotsOf(side == 0 ? way->behind : way->ahead)[face.behind == outside ? along : along + 1];
        };
        face.around = {face.behind == outside ? atRest : behind[along],
                       face.ahead == outside ? atRest : ahead[along + 1], beside(0), beside(1)};
        face.walls = static_cast<int>(std::count(face.around.begin() + 2, face.around.end(), atRest));
    }
}

void AirFlow::step(std::span<const double> lift, std::span<const Spring> springs, double seconds)
{
    constexpr double kinematicViscosity = 1.5e-5;
    const double cell = m_barriers->grid().cell;
    const double perSpeed = seconds / cell;
    const double viscous = kinematicViscosity * seconds / (cell * cell);
    const auto liftOf = [&](int index) { return index == outside ? 0.0 : lift[index]; };
    const std::vector<double>& u = m_velocities;

    // Each velocity becomes a weighted mean of itself and its upwind neighbours, which cannot overshoot.
    for (const Face& face : m_faces) {
        const double own = u[face.slot];
        const double sideways =
            0.25 * (u[face.crosses[0]] + u[face.crosses[1]] + u[face.crosses[2]] + u[face.crosses[3]]);
        const std::array<double, 4> towards{own, -own, sideways, -sideways};
        double sum = own + (face.horizontal ? 0.0 : 0.5 * seconds * (liftOf(face.behind) + liftOf(face.ahead)));
        double weights = 1.0 + viscous * face.walls;
        for (std::size_t i = 0; i < towards.size(); ++i) {
            const double weight = viscous + 0.5 * perSpeed * (towards[i] + std::abs(towards[i]));
            sum += weight * u[face.around[i]];
            weights += weight;
        }
        m_carried[face.slot] = sum / weights;
    }
    m_velocities.swap(m_carried);
    applyDraughts();

    if (!m_projection) {
        m_projection = std::make_unique<Projection>(*m_barriers);
    }
    if (!std::exchange(m_factorised, true)) {
        m_projection->factorise(m_faces);
    }
    m_projection->apply(m_faces, springs, m_velocities);
}

void AirFlow::applyDraughts()
{
    for (const auto& [cell, velocity] : m_draughts) {
        const std::array<int, 4> slots = slotsOf(cell);
        for (std::size_t i = 0; i < slots.size(); ++i) {
            if (m_isOpen[slots[i]]) {
                m_velocities[slots[i]] = i < 2 ? velocity.x : velocity.y;
            }
        }
    }
    m_draughts.clear();
}

Vec2 AirFlow::velocityIn(int cell) const
{
    const auto [left, right, bottom, top] = slotsOf(cell);
    return Vec2{m_velocities[left] + m_velocities[right], m_velocities[bottom] + m_velocities[top]} * 0.5;
}

} // namespace enthalpia::lab
