#include "simcore/hiding/hiding.h"

#include "simcore/hiding/veil.h"
#include "simcore/model/wrapped_model.h"

#include <cmath>

namespace enthalpia::hiding {
namespace {

struct Concealed {
    explicit Concealed(const Scene& scene) : secrets(scene), whole(scene), rest(scene)
    {
        std::erase_if(rest.items, [](const Item& item) { return item.kind->key == hiddenKey; });
    }

    Secrets secrets;
    Scene whole;
    Scene rest;
};

std::unique_ptr<const Concealed> concealedIn(const Scene& scene)
{
    return scene.itemsOf(hiddenKey).empty() ? nullptr : std::make_unique<const Concealed>(scene);
}

class WithSecrets final : public WrappedModel {
public:
    WithSecrets(std::unique_ptr<Model> inner, std::unique_ptr<const Concealed> concealed)
        : WrappedModel(std::move(inner)), m_concealed(std::move(concealed))
    {
    }

    /// The stages quote their figures, so with secrets there are none.
    std::vector<StepStage> stepInStages(std::optional<Vec2> picked) override
    {
        if (!m_concealed) {
            return WrappedModel::stepInStages(picked);
        }
        step();
        return {};
    }

    void change(const Scene& scene) override
    {
        std::unique_ptr<const Concealed> next = concealedIn(scene);
        WrappedModel::change(next ? next->rest : scene);
        m_concealed = std::move(next);
    }

    void read(std::span<double> values) const override
    {
        WrappedModel::read(values);
        if (m_concealed) {
            for (const std::size_t place : m_concealed->secrets.places()) {
                values[place] = NAN;
            }
        }
    }

    Frame frame() const override
    {
        Frame frame = WrappedModel::frame();
        if (m_concealed) {
            veil(frame, m_concealed->whole, m_concealed->secrets);
        }
        return frame;
    }

private:
    std::unique_ptr<const Concealed> m_concealed; ///< Null without secrets.
};

} // namespace

std::unique_ptr<Model> withSecrets(const Scene& scene, std::unique_ptr<Model> (*make)(const Scene&))
{
    std::unique_ptr<const Concealed> concealed = concealedIn(scene);
    std::unique_ptr<Model> inner = make(concealed ? concealed->rest : scene);
    return std::make_unique<WithSecrets>(std::move(inner), std::move(concealed));
}

} // namespace enthalpia::hiding
