#include "simcore/lab/contents/with_own_fluids.h"

#include "simcore/lab/parts/own_fluids.h"
#include "simcore/model/wrapped_model.h"

namespace enthalpia::lab {
namespace {

using InUse = thermo::FluidSet::InUse;

class WithOwnFluids final : public WrappedModel {
public:
    WithOwnFluids(std::unique_ptr<Model> inner, thermo::FluidSet fluids)
        : WrappedModel(std::move(inner)), m_fluids(std::move(fluids))
    {
    }

    void change(const Scene& scene) override
    {
        const thermo::FluidSet next = fluidSetOf(scene);
        const InUse use(next);
        WrappedModel::change(scene);
        m_fluids = next;
    }

    void step() override
    {
        const InUse use(m_fluids);
        WrappedModel::step();
    }

    std::vector<StepStage> stepInStages(std::optional<Vec2> picked) override
    {
        const InUse use(m_fluids);
        return WrappedModel::stepInStages(picked);
    }

    void act(const std::optional<Item>& action) override
    {
        const InUse use(m_fluids);
        WrappedModel::act(action);
    }

    void read(std::span<double> values) const override
    {
        const InUse use(m_fluids);
        WrappedModel::read(values);
    }

    Frame frame() const override
    {
        const InUse use(m_fluids);
        return WrappedModel::frame();
    }

    void archive(const Archive& archive) override
    {
        const InUse use(m_fluids);
        WrappedModel::archive(archive);
    }

    std::vector<Problem> problems() const override
    {
        const InUse use(m_fluids);
        return WrappedModel::problems();
    }

private:
    thermo::FluidSet m_fluids;
};

} // namespace

std::unique_ptr<Model> withOwnFluids(const Scene& scene, std::unique_ptr<Model> (*make)(const Scene&))
{
    const thermo::FluidSet fluids = fluidSetOf(scene);
    const InUse use(fluids);
    return std::make_unique<WithOwnFluids>(make(scene), fluids);
}

} // namespace enthalpia::lab
