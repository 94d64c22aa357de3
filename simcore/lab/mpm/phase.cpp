#include "simcore/lab/mpm/phase.h"

#include "simcore/lab/liquid/surface.h"
#include "simcore/lab/liquid/time_step.h"

namespace enthalpia::lab {
namespace {

/// Next to shear stress, a face at the surface has at least the inertia of half a cell. A lighter one would flutter.
constexpr float lightestFace = 0.5F;

/// Of what a cell holds, over that of water.
float relativeDensity(const LiquidGrid& grid, int cell)
{
    constexpr float trace = 1e-6F;
    return (grid.mass[cell] / waterDensity + trace) / (grid.volume[cell] + trace);
}

int cellOf(int particle, const Places& places, const LiquidGrid& grid)
{
    return grid.layout.index(static_cast<int>(places.x[particle]), static_cast<int>(places.y[particle]));
}

LiquidSettings withoutDrag(LiquidSettings settings)
{
    settings.drag = 0.0;
    return settings;
}

} // namespace

Phase::Phase(const WallMap& walls, const LiquidSettings& settings, bool granular)
    : m_settings(granular ? withoutDrag(settings) : settings), m_granular(granular), m_grid(walls), m_points(m_grid)
{
    m_grid.firm = &m_firm;
}

void Phase::gather(Particles& particles, std::span<const ShearLaw> laws)
{
    m_particles = &particles;
    m_laws = laws;
    locateParticles(particles, m_places, m_grid);
    transferToGrid(particles, m_places, m_sums, m_grid);
    m_shares.resize(laws.size());
    for (int i = 0; i < std::ssize(laws); ++i) {
        m_shares[i] = m_grid.walls.centresAround(m_places.at(i));
        if (laws[i].isElasticSolid()) {
            m_firm[cellOf(i, m_places, m_grid)] = 1.0F;
        }
    }
}

double Phase::longestMove() const
{
    // What bears stress must not outrun its weights.
    float fastest = 1e-12F;
    for (std::size_t i = 0; i < m_laws.size(); ++i) {
        if (m_laws[i].bearsShear() || m_particles->condition(i).isSolid()) {
            fastest = std::max(fastest, m_particles->u[i] * m_particles->u[i] + m_particles->v[i] * m_particles->v[i]);
        }
    }
    return std::min(longestStep(m_grid, m_settings.gravity), 0.5 * m_grid.cell() / std::sqrt(fastest));
}

void Phase::gatherPressure()
{
    const Particles& particles = *m_particles;
    const auto perPascal = static_cast<float>(1.0 / (waterDensity * m_grid.cell()));
    for (std::size_t i = 0; i < m_laws.size(); ++i) {
        const float known = particles.size[i] * particles.own[slot::known][i];
        const float shearing = m_laws[i].bearsShear() ? particles.size[i] : 0.0F;
        for (const auto& [cell, share] : m_shares[i]) {
            m_knownVolume[cell] += share * known;
            m_firstPressure[cell] += share * known * particles.own[slot::pressure][i] * perPascal;
            m_shearVolume[cell] += share * shearing;
            m_leastPressure[cell] -= share * shearing * m_laws[i].tension * perPascal;
        }
    }
    // Where the particles are new, as those of a rigid body are in each step, the liquid's grid remembers.
    const float remembered = m_granular ? 0.0F : 1.0F;
    forCellsOf(m_grid.strips.list(), [&](int i) {
        const bool known = m_knownVolume[i] > 0.5F * remembered * m_grid.volume[i];
        m_grid.pressure[i] =
            m_grid.liquid[i] * (known ? m_firstPressure[i] / m_knownVolume[i] : remembered * m_grid.pressure[i]);
        m_firstPressure[i] = m_grid.pressure[i];
        m_leastPressure[i] = m_granular ? m_grid.liquid[i] * m_leastPressure[i] / std::max(m_shearVolume[i], 1e-6F)
                                        : std::numeric_limits<float>::lowest();
    });
}

void Phase::weighColumn(int bottom)
{
    const Faces& up = m_grid.faces[1];
    int top = bottom;
    while (up.open[top + up.along] > 0.0F && m_grid.liquid[top + up.along] > 0.0F) {
        top += up.along;
    }
    float load = 0.0F;
    for (int cell = top; cell >= bottom; cell -= up.along) {
        if (const float mobility = up.mobility[cell + up.along]; mobility > 0.0F) {
            load += static_cast<float>(m_settings.gravity) / mobility;
        }
        if (m_knownVolume[cell] == 0.0F) {
            m_grid.pressure[cell] = m_firstPressure[cell] = load;
        }
    }
}

void Phase::findGive()
{
    const auto tick = static_cast<float>(m_pace.tick);
    const auto fall = static_cast<float>(-m_settings.gravity * m_pace.tick);
    for (const int axis : {0, 1}) {
        const Faces& faces = m_grid.faces[axis];
        forCellsOf(m_grid.strips.list(), [&](int i) {
            float kept = 1.0F;
            if (faces.mobility[i] > 0.0F && m_shearVolume[i] + m_shearVolume[i - faces.along] > 0.0F) {
                const float density = relativeDensity(m_grid, m_grid.liquid[i] > 0.0F ? i : i - faces.along);
                kept = std::min(1.0F, 1.0F / (lightestFace * density * faces.mobility[i]));
            }
            m_give[axis][i] = kept * faces.mobility[i] * tick;
            m_fall[i] = kept * fall * faces.open[i];
        });
    }
}

void Phase::holdDrivenFaces()
{
    for (int i = 0; i < std::ssize(m_laws); ++i) {
        if (const Condition& condition = m_particles->condition(i); condition.isSolid() && condition.stuck) {
            const int cell = cellOf(i, m_places, m_grid);
            const std::array velocity{m_particles->u[i], m_particles->v[i]};
            for (const int axis : {0, 1}) {
                Faces& faces = m_grid.faces[axis];
                for (const int face : {cell, cell + faces.along}) {
                    m_give[axis][face] = 0.0F;
                    faces.velocity[face] = velocity[axis] * faces.open[face];
                }
            }
            m_fall[cell] = m_fall[cell + m_grid.layout.stride] = 0.0F;
        }
    }
}

void Phase::prepare(const Pace& pace, bool fromRest)
{
    m_pace = pace;
    const Strips& strips = m_grid.strips.list();
    findSurface(m_grid);
    gatherPressure();
    forCellsOf(strips, [&](int i) {
        if (fromRest && m_grid.liquid[i] > 0.0F && m_grid.faces[1].open[i] == 0.0F) {
            weighColumn(i);
        }
    });
    findGive();
    holdDrivenFaces();
    // Sound is equally fast in all substances. A cell with light faces is made softer, so that it rings no faster.
    const auto courant = static_cast<float>(pace.soundSpeed * pace.tick / m_grid.cell());
    const int up = m_grid.layout.stride;
    forCellsOf(strips, [&](int i) {
        const float give = (m_give[0][i] + m_give[0][i + 1]) + (m_give[1][i] + m_give[1][i + up]);
        const float usual = 4.0F * static_cast<float>(pace.tick) / relativeDensity(m_grid, i);
        m_stiffness[i] = give > 0.0F ? m_grid.liquid[i] * 4.0F * courant * courant / std::max(give, usual) : 0.0F;
        m_pushing[i] = m_grid.pressure[i];
    });
    for (const int axis : {0, 1}) {
        Faces& faces = m_grid.faces[axis];
        setOnStrips(strips, m_travel[axis], [&](int i) { return -0.5F * (pace.ticks - 1) * faces.velocity[i]; });
    }
    m_points.prepare({*m_particles, m_laws, m_places, m_shares, m_shearVolume, m_give}, pace, m_settings.gravity);
}

void Phase::accelerate()
{
    const Strips& strips = m_grid.strips.list();
    Field& u = m_grid.faces[0].velocity;
    Field& v = m_grid.faces[1].velocity;
    const int up = m_grid.layout.stride;
    setOnStrips(strips, u, [&](int i) { return u[i] + m_give[0][i] * (m_pushing[i - 1] - m_pushing[i]); });
    setOnStrips(strips, v,
                [&](int i) { return v[i] + (m_give[1][i] * (m_pushing[i - up] - m_pushing[i]) + m_fall[i]); });
    m_points.push();
}

/// `m_pushing` holds the change of the pressure so far.
void Phase::finishTick()
{
    const Strips& strips = m_grid.strips.list();
    setOnStrips(strips, m_grid.pressure, [this](int i) { return m_grid.pressure[i] + m_pushing[i]; });
    setOnStrips(strips, m_pushing, [this](int i) {
        return std::max(m_grid.pressure[i] + Pace::damping * m_pushing[i], m_leastPressure[i]);
    });
    for (const int axis : {0, 1}) {
        Field& travel = m_travel[axis];
        const Field& velocity = m_grid.faces[axis].velocity;
        setOnStrips(strips, travel, [&](int i) { return travel[i] + velocity[i]; });
    }
    m_points.strain();
}

// A resting particle takes only the change, or its pressure would blur and it would creep. One that has come a cell's
// width takes the grid's.
void Phase::returnPressure()
{
    Particles& particles = *m_particles;
    const auto pascals = static_cast<float>(waterDensity * m_grid.cell());
    const auto toCells = static_cast<float>(m_pace.seconds() / m_grid.cell());
    for (std::size_t i = 0; i < m_laws.size(); ++i) {
        float weight = 0.0F;
        float first = 0.0F;
        float last = 0.0F;
        for (const auto& [cell, share] : m_shares[i]) {
            weight += share * m_grid.liquid[cell];
            first += share * m_firstPressure[cell];
            last += share * m_grid.pressure[cell];
        }
        const float way = (std::abs(particles.u[i]) + std::abs(particles.v[i])) * toCells;
        const float kept = particles.own[slot::known][i] * std::max(1.0F - way, 0.0F);
        float& pressure = particles.own[slot::pressure][i];
        pressure = weight > 0.0F ? (last - kept * first) * pascals / weight + kept * pressure : 0.0F;
        particles.own[slot::known][i] = 1.0F;
    }
}

/// What lies too thin on a floor to fill a cell has no stress, and still rubs on it.
void Phase::brakeCrumbs()
{
    const double spacing = 0.5 * m_grid.cell();
    for (int i = 0; i < std::ssize(m_laws); ++i) {
        const ShearLaw& law = m_laws[i];
        const int cell = cellOf(i, m_places, m_grid);
        if (!law.bearsShear() || m_grid.liquid[cell] > 0.0F || m_grid.faces[1].open[cell] > 0.0F) {
            continue;
        }
        const double mass = m_particles->density[i] * spacing;
        const bool springy = law.stiffness > 0.0F && law.relaxationTime > 0.0F;
        const double viscosity = law.viscosity + (springy ? law.stiffness * law.relaxationTime : 0.0F);
        const double loss = (law.friction * m_settings.gravity + law.yieldStress / mass) * m_pace.seconds();
        const double speed = std::max(std::abs(m_particles->u[i]) - loss, 0.0) /
                             (1.0 + 3.0 * viscosity / (mass * spacing) * m_pace.seconds());
        m_particles->u[i] = std::copysign(static_cast<float>(speed), m_particles->u[i]);
    }
}

void Phase::finish(double seconds)
{
    const Strips& strips = m_grid.strips.list();
    returnPressure();
    m_projection.prepare({});
    m_projection.restoreVolume(m_pace.seconds(), m_settings);
    // Particles go as far as all ticks took them, plus half the gain in speed. For a steady push that is the way of the
    // last velocity, which keeps waves stable, and ringing that is faster than the moves leaves no drift.
    const auto toCells = static_cast<float>(m_pace.tick / m_grid.cell());
    for (const int axis : {0, 1}) {
        Faces& faces = m_grid.faces[axis];
        Field& travel = m_travel[axis];
        setOnStrips(strips, travel, [&](int i) { return travel[i] + 0.5F * (m_pace.ticks - 1) * faces.velocity[i]; });
        setOnStrips(strips, faces.shift,
                    [&](int i) { return faces.shift[i] + (travel[i] - m_pace.ticks * faces.velocity[i]) * toCells; });
    }
    m_points.finish(*m_particles, m_travel);
    // Drops of liquid that hover over a cell with some fill are let down. The rim of what is firm must stay up.
    for (std::size_t i = 0; i < m_laws.size() && !m_granular; ++i) {
        for (const auto& [cell, share] : m_shares[i]) {
            m_grid.fill[cell] = m_laws[i].stiffness > 0.0F ? 0.0F : m_grid.fill[cell];
        }
    }
    extrapolateIntoAir(m_grid);
    moveParticles(m_grid, m_places, Transfer::Apic, m_settings, seconds, *m_particles);
    brakeCrumbs();
    for (Field* field : {&m_give.front(), &m_give.back(), &m_travel.front(), &m_travel.back(), &m_fall, &m_stiffness,
                         &m_leastPressure, &m_pushing, &m_firstPressure, &m_knownVolume, &m_shearVolume, &m_firm}) {
        field->clear(strips);
    }
}

void Phase::archive(const Archive& archive)
{
    if (archive.isRestoring()) {
        // The next move clears those that it does not use.
        for (int cell = 0; cell < m_grid.layout.count(); cell += stripLength) {
            m_grid.strips.requests().add(cell);
        }
        m_grid.activate();
    }
    std::span pressure(m_grid.pressure.at(0), m_grid.layout.count());
    archive.each("pressure", pressure);
}

} // namespace enthalpia::lab
