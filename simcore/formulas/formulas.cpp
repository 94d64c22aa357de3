#include "simcore/formulas/formulas.h"

#include "simcore/formulas/sheet.h"
#include "simcore/model/wrapped_model.h"

#include <set>

namespace enthalpia::formulas {
namespace {

bool isFormula(const Item& item)
{
    return item.kind->key == formulaKey;
}

std::string channelOf(const Item& formula)
{
    return Channel{formula.id, formula.kind->channels.data()}.name();
}

/// A scene's formulas, and the rest of it.
struct Derived {
    explicit Derived(const Scene& scene) : sheet(scene), rest(scene)
    {
        for (const Item* formula : scene.itemsOf(formulaKey)) {
            formulas.push_back(*formula);
            channels.insert(channelOf(*formula));
        }
        std::erase_if(rest.items, isFormula);
        for (Item& item : rest.items) {
            takeOutChannels(item);
        }
    }

    void takeOutChannels(Item& item)
    {
        const auto isDerived = [this](const std::string& name) { return channels.contains(name); };
        for (auto& [key, value] : item.values) {
            auto* names = std::get_if<std::vector<std::string>>(&value);
            if (names == nullptr || std::ranges::none_of(*names, isDerived)) {
                continue;
            }
            if (item.kind->key == "readout") {
                readouts.push_back(item);
            } else if (item.kind->key != "chart") {
                problems.push_back({{SIM_TEXT("Formulas", "A formula can only be shown. It cannot act on the run.")},
                                    item.id,
                                    key,
                                    Problem::Severity::Doubt});
            }
            std::erase_if(*names, isDerived);
        }
    }

    Caption::Reading readingOf(const std::string& name, std::span<const double> values) const
    {
        return {name, Quantity::Number, values[sheet.indexOf(name)], {}};
    }

    void show(std::vector<Caption>& captions, std::span<const double> values) const
    {
        for (const Item& readout : readouts) {
            const auto caption = std::ranges::find_if(captions, [&](const Caption& each) {
                return each.centre == readout.point("position") && each.text == readout.label;
            });
            const std::vector<std::string>& names = readout.words("channels");
            for (std::ptrdiff_t i = 0; caption != captions.end() && i < std::ssize(names); ++i) {
                if (channels.contains(names[i])) {
                    caption->readings.insert(caption->readings.begin() + std::min(i, std::ssize(caption->readings)),
                                             readingOf(names[i], values));
                }
            }
        }
        for (const Item& formula : formulas) {
            const Vec2 position = formula.point("position");
            captions.push_back({position,
                                formula.optionalPoint("target").value_or(position),
                                formula.label,
                                {readingOf(channelOf(formula), values)}});
        }
    }

    Sheet sheet;
    Scene rest;
    std::vector<Item> formulas;
    std::vector<Item> readouts; ///< Those that show a formula, as they were.
    std::set<std::string> channels;
    std::vector<Problem> problems;
};

std::unique_ptr<const Derived> derivedOf(const Scene& scene)
{
    return std::ranges::any_of(scene.items, isFormula) ? std::make_unique<const Derived>(scene) : nullptr;
}

std::vector<Caption>& captionsIn(Frame& frame)
{
    for (Layer& layer : frame.layers) {
        if (auto* captions = std::get_if<std::vector<Caption>>(&layer.content); captions && layer.name == "captions") {
            return *captions;
        }
    }
    return std::get<std::vector<Caption>>(frame.layers.emplace_back(Layer{"captions", std::vector<Caption>()}).content);
}

class WithFormulas final : public WrappedModel {
public:
    WithFormulas(std::unique_ptr<Model> inner, std::unique_ptr<const Derived> derived)
        : WrappedModel(std::move(inner)), m_derived(std::move(derived))
    {
    }

    void change(const Scene& scene) override
    {
        std::unique_ptr<const Derived> next = derivedOf(scene);
        WrappedModel::change(next ? next->rest : scene);
        m_derived = std::move(next);
    }

    void read(std::span<double> values) const override
    {
        if (!m_derived) {
            WrappedModel::read(values);
            return;
        }
        std::vector<double> measured(m_derived->sheet.measuredCount());
        WrappedModel::read(measured);
        m_derived->sheet.fill(measured, time(), values);
    }

    Frame frame() const override
    {
        Frame frame = WrappedModel::frame();
        if (m_derived) {
            std::vector<double> values(m_derived->sheet.channelCount());
            read(values);
            m_derived->show(captionsIn(frame), values);
        }
        return frame;
    }

    std::vector<Problem> problems() const override
    {
        std::vector<Problem> found = WrappedModel::problems();
        if (m_derived) {
            std::ranges::copy(m_derived->sheet.problems(), std::back_inserter(found));
            std::ranges::copy(m_derived->problems, std::back_inserter(found));
        }
        return found;
    }

private:
    std::unique_ptr<const Derived> m_derived; ///< Null without formulas.
};

} // namespace

ItemKind formulaKind()
{
    ItemKind kind = *Registry{commonKinds()}.findKind("note");
    kind.key = formulaKey;
    kind.label = SIM_TEXT("Formulas", "Formula");
    kind.help = SIM_TEXT("Formulas", "Calculates a quantity from readings, and shows it in the scene.");
    kind.shelf = Shelf::Instruments;
    kind.properties.push_back(
        property::live(property::word(std::string(expressionKey), SIM_TEXT("Formulas", "Formula")))
            .withHelp(
                SIM_TEXT("Formulas", "Such as heater.energy / (pot.mass * (pot.temperature - 20)), in J, kg and °C.")));
    kind.channels = {{"value", SIM_TEXT("Formulas", "Result"), Quantity::Number}};
    return kind;
}

bool isExpression(const Property& property)
{
    return property.type == PropertyType::Word && property.key == expressionKey;
}

std::unique_ptr<Model> withFormulas(const Scene& scene, std::unique_ptr<Model> (*make)(const Scene&))
{
    std::unique_ptr<const Derived> derived = derivedOf(scene);
    std::unique_ptr<Model> inner = make(derived ? derived->rest : scene);
    return std::make_unique<WithFormulas>(std::move(inner), std::move(derived));
}

} // namespace enthalpia::formulas
