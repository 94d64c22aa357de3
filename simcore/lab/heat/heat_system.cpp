#include "simcore/lab/heat/heat_system.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace enthalpia::lab {
namespace {

Eigen::Map<Eigen::VectorXd> view(std::vector<double>& values)
{
    return {values.data(), static_cast<Eigen::Index>(values.size())};
}

double dotProduct(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

void HeatSystem::begin(double seconds, double zero)
{
    m_seconds = seconds;
    m_zero = zero;
    m_bodies.clear();
    m_added.clear();
    m_outside.clear();
    m_supplies.clear();
}

int HeatSystem::addBody(double capacity, double temperature)
{
    m_bodies.push_back({.capacity = capacity, .temperature = temperature - m_zero});
    return bodyCount() - 1;
}

void HeatSystem::link(int a, int b, double conductance, double stream)
{
    const double forth = conductance + std::max(stream, 0.0);
    const double back = conductance + std::max(-stream, 0.0);
    if (a != b) {
        m_added.push_back(a < b ? Link{a, b, forth, back} : Link{b, a, back, forth});
    }
}

int HeatSystem::linkToOutside(int body, double outsideTemperature, double conductance, double streamOut)
{
    m_outside.push_back({body, conductance + std::max(streamOut, 0.0), conductance + std::max(-streamOut, 0.0),
                         outsideTemperature - m_zero});
    return static_cast<int>(m_outside.size()) - 1;
}

int HeatSystem::supply(int body, double joules, double hottest)
{
    addHeat(body, joules);
    m_supplies.push_back({body, joules, hottest - m_zero});
    return static_cast<int>(m_supplies.size()) - 1;
}

void HeatSystem::solve()
{
    const std::size_t count = m_bodies.size();
    for (Vector* vector : {&m_change, &m_diagonal, &m_residual, &m_direction, &m_image, &m_search, &m_searchImage}) {
        vector->resize(count);
    }
    sortLinks();
    solveLinked();
    holdLimits();
}

// A body that would pass its limit is tied to it for one solve. What flows through the tie is what it can take.
void HeatSystem::holdLimits()
{
    constexpr double margin = 0.1; // K
    constexpr double tightness = 1e3;
    const std::size_t links = m_outside.size();
    std::vector<Supply*> held;
    for (Supply& each : m_supplies) {
        const Body& body = m_bodies[each.body];
        if (each.joules > 0.0 && body.temperature + body.gained / body.capacity > each.hottest + margin) {
            const double tie = tightness * m_diagonal[each.body];
            m_outside.push_back({each.body, tie, tie, each.hottest});
            addHeat(each.body, -each.joules);
            held.push_back(&each);
        }
    }
    if (held.empty()) {
        return;
    }
    solveLinked();
    for (std::size_t i = 0; i < held.size(); ++i) {
        held[i]->joules = std::clamp(m_outside[links + i].heat, 0.0, held[i]->joules);
        addHeat(held[i]->body, held[i]->joules);
    }
    m_outside.resize(links);
    solveLinked();
}

void HeatSystem::solveLinked()
{
    factorise();
    exchange();
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        m_residual[i] = m_bodies[i].gained / m_seconds - m_bodies[i].capacity * m_change[i];
    }
    if (!isSettled(m_residual)) {
        iterate();
        exchange();
    }
}

HeatSystem::Surroundings HeatSystem::surroundings(int body) const
{
    const Body& found = m_bodies[body];
    return {found.inflow, m_zero + (found.inflow > 0.0 ? found.heatIn / found.inflow : found.temperature)};
}

HeatSystem::Surroundings HeatSystem::surroundingsNow(int body) const
{
    double conductance = 0.0;
    double weighted = 0.0;
    const auto add = [&](double coefficient, double temperature) {
        conductance += coefficient;
        weighted += coefficient * temperature;
    };
    for (const Link& link : m_added) {
        if (link.low == body) {
            add(link.down, m_bodies[link.high].temperature);
        } else if (link.high == body) {
            add(link.up, m_bodies[link.low].temperature);
        }
    }
    for (const OutsideLink& link : m_outside) {
        add(link.body == body ? link.in : 0.0, link.temperature);
    }
    return {conductance, m_zero + (conductance > 0.0 ? weighted / conductance : 0.0)};
}

void HeatSystem::sortLinks()
{
    m_firstLink.assign(m_bodies.size() + 1, 0);
    for (const Link& link : m_added) {
        ++m_firstLink[link.low + 1];
    }
    std::partial_sum(m_firstLink.begin(), m_firstLink.end(), m_firstLink.begin());
    m_links.resize(m_added.size());
    for (const Link& link : m_added) {
        m_links[m_firstLink[link.low]++] = link;
    }
}

// An incomplete LU factorisation that changes the diagonal only. The unknowns are temperature changes in K.
void HeatSystem::factorise()
{
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        m_diagonal[i] = m_bodies[i].capacity / m_seconds;
    }
    for (const OutsideLink& link : m_outside) {
        m_diagonal[link.body] += link.out;
    }
    for (const Link& link : m_links) {
        m_diagonal[link.low] += link.up;
        m_diagonal[link.high] += link.down;
    }
    m_inversePivot = m_diagonal;
    for (const Link& link : m_links) {
        m_inversePivot[link.high] -= link.up * link.down / m_inversePivot[link.low];
    }
    view(m_inversePivot) = view(m_inversePivot).cwiseInverse();
}

// Every joule that one body gains here, another or the outside loses.
void HeatSystem::exchange()
{
    Vector& reached = m_search;
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        Body& body = m_bodies[i];
        reached[i] = body.temperature + m_change[i] * m_seconds;
        body.gained = body.supplied;
        body.inflow = 0.0;
        body.heatIn = 0.0;
    }
    const auto receive = [](Body& body, double heat, double coefficient, double temperature) {
        body.gained += heat;
        body.inflow += coefficient;
        body.heatIn += coefficient * temperature;
    };
    for (const Link& link : m_links) {
        const double heat = m_seconds * (link.up * reached[link.low] - link.down * reached[link.high]);
        receive(m_bodies[link.high], heat, link.up, reached[link.low]);
        receive(m_bodies[link.low], -heat, link.down, reached[link.high]);
    }
    m_fromOutside = 0.0;
    for (OutsideLink& link : m_outside) {
        link.heat = m_seconds * (link.in * link.temperature - link.out * reached[link.body]);
        receive(m_bodies[link.body], link.heat, link.in, link.temperature);
        m_fromOutside += link.heat;
    }
}

void HeatSystem::multiply(const Vector& x, Vector& product) const
{
    for (std::size_t i = 0; i < x.size(); ++i) {
        product[i] = m_diagonal[i] * x[i];
    }
    for (const Link& link : m_links) {
        product[link.high] -= link.up * x[link.low];
        product[link.low] -= link.down * x[link.high];
    }
}

void HeatSystem::precondition(const Vector& x, Vector& result) const
{
    for (std::size_t i = 0; i < x.size(); ++i) {
        result[i] = m_inversePivot[i] * x[i];
    }
    for (const Link& link : m_links) {
        result[link.high] += m_inversePivot[link.high] * link.up * result[link.low];
    }
    for (const Link& link : std::views::reverse(m_links)) {
        result[link.low] += m_inversePivot[link.low] * link.down * result[link.high];
    }
}

// What is left of the residual ends up in the body's own temperature, so that is where it is judged.
bool HeatSystem::isSettled(const Vector& residual) const
{
    constexpr double kelvinPerStep = 0.01;
    const double rate = std::min(kelvinPerStep / m_seconds, kelvinPerStep);
    for (std::size_t i = 0; i < residual.size(); ++i) {
        if (std::abs(residual[i]) > rate * m_bodies[i].capacity) {
            return false;
        }
    }
    return true;
}

// BiCGSTAB (van der Vorst 1992), since streams make the matrix unsymmetric.
void HeatSystem::iterate()
{
    constexpr int mostIterations = 300;
    const auto advance = [this](double length, Vector& image) {
        view(m_change) += length / m_seconds * view(m_search);
        view(m_residual) -= length * view(image);
        return isSettled(m_residual);
    };
    m_shadow = m_residual;
    m_direction = m_residual;
    double rho = dotProduct(m_shadow, m_residual);
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        precondition(m_direction, m_search);
        multiply(m_search, m_image);
        const double alpha = rho / dotProduct(m_shadow, m_image);
        if (!std::isfinite(alpha) || advance(alpha, m_image)) {
            return;
        }
        precondition(m_residual, m_search);
        multiply(m_search, m_searchImage);
        const double omega = dotProduct(m_searchImage, m_residual) / dotProduct(m_searchImage, m_searchImage);
        if (!std::isnormal(omega) || advance(omega, m_searchImage)) {
            return;
        }
        const double nextRho = dotProduct(m_shadow, m_residual);
        view(m_direction) =
            view(m_residual) + nextRho / rho * alpha / omega * (view(m_direction) - omega * view(m_image));
        rho = nextRho;
    }
}

} // namespace enthalpia::lab
