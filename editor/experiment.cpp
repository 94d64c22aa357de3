#include "editor/experiment.h"

namespace enthalpia::editor {

Experiment::Experiment(Document document, double interval, std::span<const ModelKind> models)
    : m_model(createModel(document, models)), m_scene(std::move(document.scene)),
      m_recorder(document.moment ? Recorder(m_scene, *m_model, std::move(document.moment->recording))
                                 : Recorder(m_scene, *m_model, interval))
{
    m_recorder.setInterval(interval);
}

void Experiment::change(Scene scene)
{
    if (scene != m_scene) {
        m_model->change(scene);
        m_scene = std::move(scene);
        m_recorder.follow(m_scene);
    }
}

void Experiment::apply(const Edit& edit)
{
    Scene changed = m_scene;
    changed.apply(edit);
    change(std::move(changed));
}

Document Experiment::snapshot() const
{
    return {m_scene, Moment{state(), m_recorder.recording()}};
}

State Experiment::state() const
{
    State saved;
    m_model->archive(Archive::saving(saved));
    return saved;
}

} // namespace enthalpia::editor
