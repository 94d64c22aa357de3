#pragma once

#include "simcore/lab/liquid/hollows.h"
#include "simcore/lab/liquid/projection.h"

namespace enthalpia::lab {

/// Gas that liquid closes off. Each pocket is an ideal gas of fixed amount, and one more unknown of the pressure solve.
/// Pockets are found anew in each step, and inherit their gas by overlap.
class TrappedGas final : public Projection::Partner {
public:
    TrappedGas(LiquidGrid& grid, const Chambers& chambers) : m_grid(grid), m_hollows(grid.walls, chambers) {}

    void setAtmosphere(const Atmosphere& atmosphere) { m_atmosphere = atmosphere; }

    /// After the mobilities are set. Returns whether there is any pocket.
    bool find(double seconds);

    void tie(std::vector<PoissonTie>& ties) override;
    void beforePressure(double seconds) override;
    void afterPressure(double seconds) override;
    void beforeShift() override;
    void afterShift(double seconds) override;

    void archive(const Archive& archive);

private:
    /// A face between the gas and a liquid cell.
    struct Shore {
        int axis = 0;
        int face = 0;
        int cell = 0;

        float outwards() const { return face == cell ? 1.0F : -1.0F; }
    };

    struct Pocket {
        std::vector<int> cells;
        double amount = 0.0; ///< p·V/T, in Pa and cells.
        double volume = 0.0; ///< As the solves have made it. What the particles leave free is too noisy to use.
        double temperature = 0.0;

        // For one step, and in the units of the grid.
        std::vector<Shore> shores;
        double room = 0.0;     ///< What the particles leave free.
        double pressure = 0.0; ///< Above the atmosphere's.
        double stiffness = 0.0;
        double give = 0.0;
        double diagonal = 0.0;
        double source = 0.0;

        void archive(const Archive& archive);
    };

    void survey(Pocket& pocket) const;
    double temperatureOf(const Pocket& pocket) const;
    void inherit(std::vector<Pocket>& found);
    void press(Pocket& pocket, double source);
    double push(const Pocket& pocket, const Field& solved, Field Faces::* field, double factor);
    double mobilityAt(const Shore& shore) const { return m_grid.faces[shore.axis].mobility[shore.face]; }

    LiquidGrid& m_grid;
    Hollows m_hollows;
    Atmosphere m_atmosphere;
    std::vector<Pocket> m_pockets;
    std::vector<int> m_wetCells; ///< Of the last step, if that had pockets.
    std::vector<int> m_owners;
};

} // namespace enthalpia::lab
