// Text labels, and the readouts and charts that show what a part reads.

#include "editor/messages.h"
#include "editor/tools/placing_tool.h"
#include "editor/tools/readings.h"

#include <QLocale>

namespace enthalpia::editor {
namespace {

/// A text in one language only is replaced, whichever that is. One that has been translated keeps its other languages.
LocalText withWords(LocalText text, const QString& words)
{
    if (text.size() == 1 || words.isEmpty()) {
        text.clear();
    }
    if (!words.isEmpty()) {
        text[QLocale().language() == QLocale::German ? "de" : "en"] = words.toStdString();
    }
    return text;
}

class TextTool final : public Tool {
public:
    TextTool(Stage& stage, const Offer& offer) : Tool(stage), m_offer(&offer) {}

    Text hint() const override
    {
        return isBusy() ? SIM_TEXT("Tools", "Type the text, and press Enter.")
                        : SIM_TEXT("Tools", "Click where the text is to stand, or drag there from what it points at.");
    }

    void release() override
    {
        Item note = m_offer->options;
        note.set("position", snap(stage(), pointer().place).place);
        if (pointer().dragged) {
            note.set("target", stage().inside(pointer().start));
        }
        stage().typing = Typing{note.point("position")};
        stage().typed = [this, note](const QString& words) mutable {
            note.label = withWords({}, words.trimmed());
            if (!note.label.empty()) {
                stage().add(m_offer->label, [&](Scene& scene) { return addItem(scene, note); });
                stage().toolIsDone = true;
            }
        };
    }

    bool isBusy() const override { return stage().typing.has_value(); }
    Qt::CursorShape cursor() const override { return Qt::IBeamCursor; }

    void mark(Marks& marks) const override
    {
        if (pointer().dragged) {
            marks.push_back({Mark::Look::Guide, {pointer().start, pointer().place}});
        }
    }

private:
    const Offer* m_offer;
};

/// Places a readout or a chart, with the first reading of the part under the pointer.
class DisplayTool final : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    Text hint() const override
    {
        return trait::readings(*offer().options.kind) ? SIM_TEXT("Tools", "Click the part whose reading it is to show.")
                                                      : SIM_TEXT("Tools", "Click anywhere to add it.");
    }

    void mark(Marks& marks) const override
    {
        if (const Contour* contour = source()) {
            markContours(marks, stage(), {contour}, Mark::Look::Hovered);
        }
        if (pointer().dragged) {
            marks.push_back({Mark::Look::Guide, {start(), pointer().place}});
        }
    }

private:
    const Contour* source() const
    {
        const auto reads = [](const Contour& contour) { return !contour.item->kind->channels.empty(); };
        return trait::readings(*offer().options.kind) ? pick(stage(), start(), reads) : nullptr;
    }

    std::string addTo(Scene& scene) const override
    {
        const ItemKind& kind = *offer().options.kind;
        const Contour* contour = source();
        Values values;
        if (contour) {
            values[trait::readings(kind)->key] = Ids{firstChannelOf(*contour->item)};
        }
        if (trait::isCaption(kind)) {
            const Vec2 target = stage().inside(contour && contour->isPoint() ? contour->anchor() : start());
            values["position"] = contour && !pointer().dragged ? captionPlaceNear(stage(), target)
                                                               : snap(stage(), pointer().place).place;
            if (contour || pointer().dragged) {
                values["target"] = target;
            }
        }
        return addPart(scene, values);
    }
};

} // namespace

ToolPointer captionTool(Stage& stage, const Offer& offer)
{
    return trait::readings(*offer.options.kind) ? chartTool(stage, offer) : std::make_unique<TextTool>(stage, offer);
}

ToolPointer chartTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<DisplayTool>(stage, offer);
}

void retype(Stage& stage, const Contour& caption)
{
    const QString before = toQString(caption.item->label);
    stage.typing = Typing{caption.anchor(), before};
    stage.typed = [&stage, before, id = caption.id()](const QString& words) {
        if (words != before) {
            stage.commit({SIM_TEXT("Tools", "Change text")}, [&](Scene& scene) {
                Item& item = *std::ranges::find(scene.items, id, &Item::id);
                item.label = withWords(item.label, words.trimmed());
            });
        }
    };
}

} // namespace enthalpia::editor
