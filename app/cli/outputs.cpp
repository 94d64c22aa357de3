#include "app/cli/outputs.h"

#include "app/cli/console.h"
#include "app/render/image.h"
#include "app/render/surface_svg.h"
#include "app/render/unit_scale.h"
#include "editor/messages.h"
#include "simcore/model/shadings.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImage>

namespace enthalpia::cli {
namespace {

constexpr QSize imageSize(1600, 1000);

editor::CsvStyle csvStyle(const QString& typed)
{
    if (!typed.isEmpty() && typed != "en" && typed != "de") {
        throw optionError("csv-style", SIM_TEXT("Scene", "\"%1\" is not one of: %2."), {typed.toStdString(), "en, de"});
    }
    return typed == "de" ? editor::CsvStyle::German : editor::CsvStyle::English;
}

/// One spelling for each file, whether or not it exists yet.
QString identity(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.dir().canonicalPath() + '/' + file.fileName();
}

void checkPaths(const Arguments& arguments, const QString& input)
{
    QStringList taken;
    for (const QString option : {"csv", "png", "svg", "save"}) {
        const QString path = arguments.value(option);
        if (path.isEmpty() || (path == "-" && option == "csv")) {
            continue;
        }
        if (path == "-") {
            throw optionError(option, SIM_TEXT("CommandLine", "Only --csv can go to standard output."));
        }
        editor::checkWritable(path);
        const bool replacesInput = option != "save" && QFileInfo(input).isFile() && identity(path) == identity(input);
        if (replacesInput || taken.contains(identity(path))) {
            throw optionError(option, SIM_TEXT("CommandLine", "\"%1\" is already the scene or another output."),
                              {path.toStdString()});
        }
        taken.append(identity(path));
    }
}

void printSummary(const editor::Experiment& experiment)
{
    if (!experiment.scene().title.empty()) {
        printLine(editor::toQString(experiment.scene().title));
    }
    printQuantity("time", experiment.time(), Quantity::Time);
    const std::vector<double> values = experiment.recorder().current();
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Channel& channel = experiment.recorder().channels()[i];
        if (std::isfinite(values[i])) {
            printQuantity(QString::fromStdString(channel.name()), values[i], channel.kind->quantity);
        }
    }
}

QByteArray toPng(const editor::Experiment& experiment, std::optional<Shading> shading)
{
    Frame frame = experiment.model().frame();
    frame.shading = shading.value_or(frame.shading);
    QBuffer buffer;
    app::suitUnitsTo(modelKind(experiment.scene().model).registry);
    app::renderImage(frame, imageSize, app::curveStyles(experiment.scene())).save(&buffer, "PNG");
    return buffer.data();
}

template <typename Write>
bool succeeds(Write write)
{
    try {
        write();
        return true;
    } catch (const std::exception& error) {
        printMessage(editor::errorText(error));
        return false;
    }
}

} // namespace

Outputs::Outputs(const Arguments& arguments, const QString& input)
    : m_csv(arguments.value("csv")), m_png(arguments.value("png")), m_svg(arguments.value("svg")),
      m_save(arguments.value("save")), m_style(csvStyle(arguments.value("csv-style")))
{
    checkPaths(arguments, input);
    if (const QString view = arguments.value("view"); !view.isEmpty()) {
        m_shading = shadingNamed(view.toStdString());
    }
}

void Outputs::checkAgainst(const editor::Experiment& experiment) const
{
    if (!m_svg.isEmpty() && !app::canHaveSurfaces(experiment.model().frame())) {
        throw optionError("svg", SIM_TEXT("CommandLine", "This kind of scene has no free liquid."));
    }
}

bool Outputs::write(const editor::Experiment& experiment, editor::Document opened, bool failed) const
{
    const auto save = [&] {
        opened.scene = experiment.scene();
        opened.moment = experiment.snapshot().moment;
        editor::writeDocument(opened, m_save);
    };
    // Standard output comes last: a pipe whose reader has gone ends the program.
    const bool saved = m_save.isEmpty() || (!failed && succeeds(save));
    const bool drawn = m_png.isEmpty() || succeeds([&] { editor::writeFile(m_png, toPng(experiment, m_shading)); });
    const bool traced =
        m_svg.isEmpty() || succeeds([&] { editor::writeFile(m_svg, app::surfacesAsSvg(experiment.model().frame())); });
    const bool listed = m_csv.isEmpty() ? succeeds([&] { printSummary(experiment); })
                                        : writeTable(editor::toCsv(experiment.recorder(), m_style));
    return listed && saved && drawn && traced;
}

bool Outputs::writeTable(const QByteArray& csv) const
{
    return succeeds([&] {
        if (m_csv.isEmpty() || m_csv == "-") {
            printBytes(csv);
        } else {
            editor::writeFile(m_csv, csv);
        }
    });
}

} // namespace enthalpia::cli
