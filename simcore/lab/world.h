#pragma once

#include "simcore/lab/air/air_grid.h"
#include "simcore/lab/bodies/motion.h"
#include "simcore/lab/clock.h"
#include "simcore/lab/contents/seeding.h"
#include "simcore/lab/motes.h"
#include "simcore/lab/parts/part.h"
#include "simcore/lab/plumbing/mouths.h"
#include "simcore/lab/plumbing/pipe_walls.h"
#include "simcore/lab/plumbing/spaces.h"

namespace enthalpia::lab {

/// Everything in a running lab scene. Its members point at one another, so it stays where it was made.
struct World {
    /// At its start, with all its parts. Throws InputError.
    explicit World(Scene setUp);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

    /// Where a body's skin lies: between two distances along a path, on its left (1), its right (−1) or on it (0).
    struct Skin {
        const Path* path = nullptr;
        double from = 0.0;
        double to = 0.0;
        double side = 0.0;
    };

    /// Shares out the area of `whole` among the places that it touches. What faces a solid body or the scene's edge
    /// touches nothing.
    void addSurface(const Surface& whole, const Skin& skin);

    Part* findPart(std::string_view id) const;

    /// Brings the cells of the grid up to date with the particles.
    void gatherLiquid();

    /// What the owners of mass and energy really hold.
    Inventory inventory() const;

    void archive(const Archive& archive);

    Scene scene; ///< The parts point into it.
    Setting setting;
    Plan plan;
    Barriers barriers;
    Compartments compartments;
    Clock clock;
    Ledger ledger;

    Solids solids;
    FreeLiquid liquid;
    Drops drops;
    AirGrid air;
    Plumbing plumbing;

    Seeder seeder;
    LiquidCells liquidCells;
    HeatSystem heat;
    PipeWalls pipeWalls;
    Loans loans;
    Mouths mouths;
    Spaces spaces;
    Motes motes;
    Motion motion{*this};
    std::vector<int> radiators; ///< For each enclosed space, the solid body that stands for its radiation.

    std::vector<std::unique_ptr<Part>> parts;
    std::unique_ptr<Part> hand; ///< What the pointer does, if anything. It takes part in steps, but is not saved.

    /// Calls `visit(Part&)` for the parts and the hand.
    template <typename Visit>
    void forEachPart(Visit visit) const
    {
        for (const auto& part : parts) {
            visit(*part);
        }
        if (hand) {
            visit(*hand);
        }
    }

private:
    void buildParts();

    std::map<std::string, Part*, std::less<>> m_partsById;
};

} // namespace enthalpia::lab
