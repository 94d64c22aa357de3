#include "app/methods/stage_window.h"

#include "app/methods/sight.h"
#include "app/render/palette.h"
#include "app/window/desk.h"
#include "editor/messages.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace enthalpia::app {
namespace {

/// The size of the cells that the stages show; 0 if they show none.
double cellSizeIn(const std::vector<StepStage>& stages)
{
    for (const StepStage& stage : stages) {
        for (const Layer& layer : stage.frame.layers) {
            if (const auto* map = std::get_if<ColourMap>(&layer.content)) {
                return map->cell;
            }
            if (const auto* liquid = std::get_if<LiquidLayer>(&layer.content)) {
                return 2.0 * liquid->spacing;
            }
        }
    }
    return 0.0;
}

/// Three digits are enough to read out, except of a count.
Message withRoundedFigures(Message message)
{
    for (Message::Argument& argument : message.arguments) {
        if (auto* figure = std::get_if<double>(&argument); figure != nullptr && *figure != std::round(*figure)) {
            *figure = QString::number(*figure, 'g', 3).toDouble();
        }
    }
    return message;
}

} // namespace

StageWindow::StageWindow(editor::Document document, std::span<const ModelKind> models, QWidget* window)
    : QDialog(window, Qt::Window), m_models(models), m_before(std::move(document)), m_sight(new Sight),
      m_heading(new QLabel), m_list(new QListWidget), m_explanation(new QLabel), m_back(new QPushButton(tr("Back"))),
      m_next(new QPushButton)
{
    setObjectName("stageWindow");
    setWindowTitle(tr("One time step, stage by stage"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setObjectName("stages");
    m_list->setAccessibleName(tr("Stages"));
    m_list->setFont(labelFont(15));
    m_list->setSpacing(5);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(250);
    m_heading->setObjectName("heading");
    m_explanation->setObjectName("explanation");
    m_explanation->setFont(labelFont(16));
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(4 * m_explanation->fontMetrics().lineSpacing());
    auto* hint = new QLabel(tr("Click into the picture to mark a particle or a cell with its neighbours."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel* label : {m_heading, m_explanation, hint}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    auto* done = new QPushButton(tr("Close"));
    m_back->setObjectName("back");
    m_next->setObjectName("next");
    m_next->setDefault(true);

    auto* buttons = new QHBoxLayout;
    m_sight->addButtonsTo(*buttons);
    buttons->addWidget(hint, 1);
    for (QPushButton* button : {m_back, m_next, done}) {
        button->setMinimumSize(button == m_next ? 170 : 100, 36);
        buttons->addWidget(button);
    }
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_heading, 0, 0);
    layout->addWidget(m_list, 1, 0, 2, 1);
    layout->addWidget(m_sight, 0, 1, 2, 1);
    layout->addWidget(m_explanation, 2, 1);
    layout->addLayout(buttons, 3, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_heading, m_list}) {
        widget->setMaximumWidth(m_list->width());
    }

    connect(m_list, &QListWidget::currentRowChanged, this, &StageWindow::showStage);
    connect(m_back, &QPushButton::clicked, this, [this] { m_list->setCurrentRow(m_list->currentRow() - 1); });
    connect(m_next, &QPushButton::clicked, this, &StageWindow::goOn);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_sight, &Sight::picked, this, &StageWindow::pick);
    takeStep();
    m_next->setFocus();
}

void StageWindow::pick(Vec2 place)
{
    m_picked = place;
    attempt(this, windowTitle(), [this] { takeStep(); });
    constexpr double legibleCell = 36.0; // px
    const View view = m_sight->view();
    if (const double cell = cellSizeIn(m_stages) * view.scale; cell > 0.0 && cell < 0.5 * legibleCell) {
        m_sight->zoomAt(view.map(place), legibleCell / cell);
    }
}

void StageWindow::takeStep()
{
    m_after = editor::createModel(m_before, m_models);
    const double start = m_after->time();
    m_stages = m_after->stepInStages(m_picked);
    if (m_stages.empty()) {
        m_stages.push_back({SIM_TEXT("StageWindow", "No stages"),
                            {SIM_TEXT("StageWindow", "This step has no free liquid, or a lesson hides its figures.")},
                            m_after->frame()});
    }
    const auto secondsText = [](double seconds) { return numberLocale().toString(seconds, 'g', 6); };
    m_heading->setText(tr("From %1 s to %2 s").arg(secondsText(start), secondsText(m_after->time())));
    const int row = std::clamp(m_list->currentRow(), 0, static_cast<int>(m_stages.size()) - 1);
    m_list->clear();
    for (const StepStage& stage : m_stages) {
        m_list->addItem(QStringLiteral("%1. %2").arg(m_list->count() + 1).arg(editor::toQString(stage.name)));
    }
    m_list->setCurrentRow(row);
}

void StageWindow::showStage(int index)
{
    if (index < 0 || index >= std::ssize(m_stages)) {
        return;
    }
    m_sight->setFrame(std::make_shared<const Frame>(m_stages[index].frame));
    m_explanation->setText(editor::toQString(withRoundedFigures(m_stages[index].explanation)));
    m_back->setEnabled(index > 0);
    m_next->setText(index + 1 < std::ssize(m_stages) ? tr("Next stage") : tr("Next time step"));
}

void StageWindow::goOn()
{
    if (m_list->currentRow() + 1 < m_list->count()) {
        m_list->setCurrentRow(m_list->currentRow() + 1);
        return;
    }
    m_after->archive(Archive::saving(m_before.moment.emplace().state));
    m_list->setCurrentRow(0);
    attempt(this, windowTitle(), [this] { takeStep(); });
}

} // namespace enthalpia::app
