#pragma once

#include "simcore/base/archive.h"

#include <vector>

namespace enthalpia::lab {

/// One implicit step of heat flow between bodies. It finds the new temperatures, then hands out the heat that flows
/// at them: stable at any step length, and conservative whatever the tolerance of the solve.
class HeatSystem {
public:
    /// Forgets all bodies and links. Flowing media count their heat from the temperature `zero`.
    void begin(double seconds, double zero);
    double seconds() const { return m_seconds; }

    /// Bodies are numbered from 0 in the order of these calls. `capacity` is in J/K and above zero.
    int addBody(double capacity, double temperature);
    int bodyCount() const { return static_cast<int>(m_bodies.size()); }
    double temperature(int body) const { return m_bodies[body].temperature + m_zero; }
    double capacity(int body) const { return m_bodies[body].capacity; }
    void setTemperature(int body, double temperature) { m_bodies[body].temperature = temperature - m_zero; }
    void setCapacity(int body, double capacity) { m_bodies[body].capacity = capacity; }

    /// `conductance` is in W/K. `stream` is the heat capacity per second, in W/K, of a medium that flows from a to b.
    void link(int a, int b, double conductance, double stream = 0.0);
    int linkToOutside(int body, double outsideTemperature, double conductance, double streamOut = 0.0);
    void addHeat(int body, double joules) { m_bodies[body].supplied += joules; }
    double supplied(int body) const { return m_bodies[body].supplied; }

    /// Adds as much of this heat as leaves the body no warmer than `hottest` at the step's end.
    int supply(int body, double joules, double hottest);

    void solve();

    /// J that a body has gained in the step, what was added with addHeat() included.
    double gained(int body) const { return m_bodies[body].gained; }
    double reached(int body) const { return temperature(body) + m_change[body] * m_seconds; } ///< K, in the solve
    double gainedFromOutside() const { return m_fromOutside; }

    /// J of one link to the outside or one supply, by the number that its call returned.
    double gainedFromOutside(int link) const { return m_outside[link].heat; }
    double delivered(int supply) const { return m_supplies[supply].joules; }

    /// All that is linked to a body, as if it were one.
    struct Surroundings {
        double conductance = 0.0;
        double temperature = 0.0;
    };
    Surroundings surroundings(int body) const;    ///< After solve().
    Surroundings surroundingsNow(int body) const; ///< Before it, by the links so far. It looks at every link.

    void archive(const Archive& archive) { archive.field("lastChange", m_change); }

private:
    struct Body {
        double capacity = 0.0;
        double temperature = 0.0; ///< Above m_zero, like all temperatures in here.
        double supplied = 0.0;
        double gained = 0.0;
        double inflow = 0.0; ///< Sum of the coefficients by which others heat it.
        double heatIn = 0.0; ///< The same, each times the other's new temperature.
    };

    /// The heat flow from `low` to `high` is up · T(low) − down · T(high).
    struct Link {
        int low = 0;
        int high = 0;
        double up = 0.0;
        double down = 0.0;
    };

    struct OutsideLink {
        int body = 0;
        double out = 0.0;
        double in = 0.0;
        double temperature = 0.0;
        double heat = 0.0;
    };

    struct Supply {
        int body = 0;
        double joules = 0.0;
        double hottest = 0.0;
    };

    using Vector = std::vector<double>;

    void sortLinks();
    void solveLinked();
    void holdLimits();
    void factorise();
    void exchange();
    void multiply(const Vector& x, Vector& product) const;
    void precondition(const Vector& x, Vector& result) const;
    bool isSettled(const Vector& residual) const;
    void iterate();

    double m_seconds = 0.0;
    double m_zero = 0.0;
    double m_fromOutside = 0.0;
    std::vector<Body> m_bodies;
    std::vector<Link> m_added;
    std::vector<Link> m_links; ///< Sorted by `low`.
    std::vector<OutsideLink> m_outside;
    std::vector<Supply> m_supplies;
    std::vector<int> m_firstLink;
    Vector m_change; ///< K/s; the last answer is the next first guess.
    Vector m_diagonal;
    Vector m_inversePivot;
    Vector m_residual;
    Vector m_shadow;
    Vector m_direction;
    Vector m_image;
    Vector m_search;
    Vector m_searchImage;
};

} // namespace enthalpia::lab
