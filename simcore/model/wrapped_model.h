#pragma once

#include "simcore/model/model.h"

namespace enthalpia {

/// Passes everything on to another model. A wrapper overrides what it changes.
class WrappedModel : public Model {
public:
    void step() override { m_inner->step(); }
    std::vector<StepStage> stepInStages(std::optional<Vec2> picked) override { return m_inner->stepInStages(picked); }
    double longestStep() const override { return m_inner->longestStep(); }
    bool stepsEvenly() const override { return m_inner->stepsEvenly(); }

    double time() const override { return m_inner->time(); }
    double visibleTime() const override { return m_inner->visibleTime(); }
    double timeLapse() const override { return m_inner->timeLapse(); }
    double timeLapseLimit() const override { return m_inner->timeLapseLimit(); }

    void change(const Scene& scene) override { m_inner->change(scene); }
    void act(const std::optional<Item>& action) override { m_inner->act(action); }
    void read(std::span<double> values) const override { m_inner->read(values); }
    Frame frame() const override { return m_inner->frame(); }
    void archive(const Archive& archive) override { m_inner->archive(archive); }
    std::vector<Problem> problems() const override { return m_inner->problems(); }
    const Profile& profile() const override { return m_inner->profile(); }

protected:
    explicit WrappedModel(std::unique_ptr<Model> inner) : m_inner(std::move(inner)) {}

private:
    std::unique_ptr<Model> m_inner;
};

} // namespace enthalpia
