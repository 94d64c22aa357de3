#include "editor/experiment.h"

namespace enthalpia::editor {

Experiment::Experiment(Document document, double interval, std::span<const ModelKind> models)
    : m_model(createModel(document, models)), m_scene(std::move(document.scene)),
      m_recorder(document.moment ? Recorder(m_scene, *m_model, std::move(document.moment->recording))
                                 : Recorder(m_scene, *m_model, interval))
{
    m_recorder.setInterval(interval);
}

void Experiment::apply(const Edit& edit)
{
    const Item& item = m_scene.item(edit.item);
    checkValue(m_scene, item, edit.key, edit.value);
    if (item.value(edit.key) == edit.value) {
        return;
    }
    if (!item.property(edit.key).live) {
        throw InputError(SIM_TEXT("Scene", "This property cannot change once the run has started."), {}, edit.item,
                         edit.key);
    }
    m_model->apply(edit);
    m_scene.apply(edit);
}

Document Experiment::snapshot() const
{
    Moment moment{{}, m_recorder.recording()};
    m_model->archive(Archive::saving(moment.state));
    return {m_scene, std::move(moment)};
}

} // namespace enthalpia::editor
