#include "editor/tools/stage.h"

#include "editor/editing/changes.h"
#include "editor/messages.h"
#include "editor/tools/direction.h"

#include <QLocale>

namespace enthalpia::editor {

const Survey& Stage::survey() const
{
    if (!m_committed || &m_committed->scene() != &m_bench->committed()) {
        if (&m_bench->scene() == &m_bench->committed()) {
            shown();
            m_committed = m_shown;
        } else if (!m_committed || m_committed->scene() != m_bench->committed()) {
            // Somebody else's preview hides the committed scene, which cannot be shared meanwhile.
            m_committed = std::make_shared<Survey>(std::make_shared<Scene>(m_bench->committed()), registry());
        }
    }
    return *m_committed;
}

const Survey& Stage::shown() const
{
    if (!m_shown || &m_shown->scene() != &m_bench->scene()) {
        m_shown = std::make_shared<Survey>(m_bench->shared(), registry());
    }
    return *m_shown;
}

Vec2 Stage::inside(Vec2 point) const
{
    return std::get<Vec2>(rounded(plane::clamped(point, {{}, lens.size})));
}

Bounds Stage::pictureOf(const Contour& contour) const
{
    const Vec2 anchor = contour.anchor();
    if (const auto drawn = lens.pictureAt ? lens.pictureAt(anchor) : std::nullopt) {
        m_pictures[contour.id()] = {(drawn->low - anchor) * (1.0 / lens.pixel),
                                    (drawn->high - anchor) * (1.0 / lens.pixel)};
    }
    const auto seen = m_pictures.find(contour.id());
    return seen == m_pictures.end()
               ? contour.bounds.grownBy(pixels(pointReach))
               : Bounds{anchor + seen->second.low * lens.pixel, anchor + seen->second.high * lens.pixel};
}

double Stage::usualLength() const
{
    const double wanted = std::min(0.25 * std::min(lens.size.x, lens.size.y), pixels(130.0));
    return 2.0 * lens.grid * std::max(1.0, std::round(0.5 * wanted / lens.grid));
}

void Stage::preview(const Work& work, Workbench::Reach reach) const
{
    Scene changed = survey().scene();
    work(changed);
    m_bench->preview(std::move(changed), reach);
}

void Stage::commit(const Message& name, const Work& work, const QString& mergeKey)
{
    Scene changed = survey().scene();
    work(changed);
    const bool aimed = aimDevices(changed, survey(), registry());
    m_bench->commit(toQString(name), changed, mergeKey);
    if (aimed) {
        notice = toQString(SIM_TEXT("Tools", "The loop is complete. Its arrow shows the way: out of the enclosed coil "
                                             "first, which will grow cold."));
    }
}

void Stage::add(const QString& label, const std::function<std::string(Scene&)>& work)
{
    std::string id;
    commit({SIM_TEXT("Tools", "Add %1"), {label.toStdString()}}, [&](Scene& scene) { id = work(scene); });
    m_bench->select({id});
}

QString lengthText(double metres)
{
    const auto in = [](double number, const char* unit) {
        return QLocale().toString(number, 'g', 4) + QChar::Nbsp + QLatin1String(unit);
    };
    const double millimetres = std::round(metres * 1e4) / 10.0;
    if (millimetres < 10.0) {
        return in(millimetres, "mm");
    }
    return millimetres < 1000.0 ? in(millimetres / 10.0, "cm") : in(metres, "m");
}

QString angleText(double radians)
{
    const double degrees = std::round(radians * 1800.0 / std::numbers::pi) / 10.0 + 0.0;
    return QLocale().toString(degrees, 'g', 4).replace(u'-', u'−') + u'°';
}

QString sizeText(Vec2 size)
{
    return lengthText(size.x) + QStringLiteral(" × ") + lengthText(size.y);
}

} // namespace enthalpia::editor
