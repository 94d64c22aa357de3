#include "app/canvas/canvas.h"
#include "app/window/menus.h"
#include "editor/editing/operations.h"
#include "editor/editing/shapes.h"
#include "editor/panels/entries.h"
#include "editor/panels/names.h"
#include "editor/panels/parts_palette.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenuBar>
#include <QMimeData>

namespace enthalpia::app {
namespace {

using editor::Ids;

constexpr auto itemsType = "application/x-enthalpia-items";

/// What the selection allows.
struct Abilities {
    bool copy = false;
    bool change = false;
    bool ungroup = false;
    bool unlock = false;
};

/// Adds its commands to the menu, which owns it.
class EditMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EditMenu)

public:
    EditMenu(QMenu& menu, Desk& desk, Canvas& canvas);

private:
    /// Changes the scene, and returns what is to be selected then.
    using Operation = std::function<Ids(Scene& scene, const Ids& selected)>;

    void addHistory();
    void addClipboard();
    void addArranging();
    QAction* add(const char* name, const QString& text, const QKeySequence& shortcut, bool Abilities::* needs,
                 const std::function<void()>& work);
    void addOperation(const char* name, const QString& text, const QKeySequence& shortcut, bool Abilities::* needs,
                      const Operation& operation);
    void perform(const QString& text, const Operation& operation);
    void enableCommands();

    void copy();
    Ids insertCopy(Scene& scene, const QByteArray& copy, std::optional<Vec2> centre, int steps) const;
    void selectAll();
    void saveAsApparatus();

    QMenu* m_menu;
    Desk* m_desk;
    editor::Workbench* m_bench;
    Canvas* m_canvas;
    std::vector<std::pair<QAction*, bool Abilities::*>> m_needs;
    Vec2 m_sceneSize;
    int m_copiesInPlace = 0; ///< How many of the clipboard's items this scene has where a paste would put them.
};

Ids mirror(Scene& scene, const Ids& ids, Vec2 scale)
{
    if (const auto bounds = editor::Layout(scene).boundsOf(ids)) {
        editor::transformItems(scene, ids, {.pivot = bounds->centre(), .scale = scale});
    }
    return ids;
}

EditMenu::EditMenu(QMenu& menu, Desk& desk, Canvas& canvas)
    : QObject(&menu), m_menu(&menu), m_desk(&desk), m_bench(&desk.bench()), m_canvas(&canvas)
{
    addHistory();
    menu.addSeparator();
    addClipboard();
    menu.addSeparator();
    addArranging();
    menu.addSeparator();
    add("saveAsApparatus", tr("Save as my &own apparatus…"), {}, &Abilities::copy, [this] { saveAsApparatus(); });

    connect(m_bench, &editor::Workbench::selectionChanged, this, &EditMenu::enableCommands);
    connect(&m_bench->history(), &QUndoStack::indexChanged, this, &EditMenu::enableCommands);
    connect(&desk.simulation(), &Simulation::updated, this,
            [this](const Update& update) { m_sceneSize = update.frame ? update.frame->size : m_sceneSize; });
    enableCommands();
}

void EditMenu::addHistory()
{
    QUndoStack& history = m_bench->history();
    QAction* undo = addCommand(*m_menu, "undo", {}, Qt::CTRL | Qt::Key_Z, [&history] { history.undo(); });
    QAction* redo = addCommand(*m_menu, "redo", {}, {}, [&history] { history.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    // Qt's own actions would take an "&" in an item's name for a mnemonic.
    const auto follow = [&history, undo, redo] {
        const auto named = [](const QString& command, const QString& step) {
            return step.isEmpty() ? command : command + " – " + editor::withoutMnemonic(step);
        };
        undo->setEnabled(history.canUndo());
        undo->setText(named(tr("&Undo"), history.undoText()));
        redo->setEnabled(history.canRedo());
        redo->setText(named(tr("&Redo"), history.redoText()));
    };
    connect(&history, &QUndoStack::indexChanged, this, follow);
    follow();
}

void EditMenu::addClipboard()
{
    const Operation remove = [](Scene& scene, const Ids& ids) {
        editor::deleteItems(scene, ids);
        return ids;
    };
    addOperation("cut", tr("Cu&t"), Qt::CTRL | Qt::Key_X, &Abilities::change,
                 [this, remove](Scene& scene, const Ids& ids) {
                     copy();
                     m_copiesInPlace = 0;
                     return remove(scene, ids);
                 });
    add("copy", tr("&Copy"), Qt::CTRL | Qt::Key_C, &Abilities::copy, [this] { copy(); });

    QClipboard* clipboard = QGuiApplication::clipboard();
    const auto copied = [clipboard] {
        const QMimeData* data = clipboard->mimeData();
        return data ? data->data(itemsType) : QByteArray();
    };
    addOperation("paste", tr("&Paste"), Qt::CTRL | Qt::Key_V, nullptr, [this, copied](Scene& scene, const Ids&) {
        const QByteArray items = copied();
        if (items.isEmpty()) {
            throw InputError(SIM_TEXT("EditMenu", "The clipboard holds no parts. Select some and copy them first."),
                             {});
        }
        m_desk->building().setChecked(true);
        m_desk->toolbox().putDown();
        const std::optional<Vec2> pointer = m_canvas->pointerPosition();
        return insertCopy(scene, items, pointer, pointer ? 0 : m_copiesInPlace++);
    });
    connect(clipboard, &QClipboard::dataChanged, this, [this] { m_copiesInPlace = 0; });
    connect(m_bench, &editor::Workbench::wasReset, this, [this] { m_copiesInPlace = 0; });

    addOperation(
        "duplicate", tr("Dupl&icate"), Qt::CTRL | Qt::Key_D, &Abilities::copy,
        [this](Scene& scene, const Ids& ids) { return insertCopy(scene, editor::copyItems(scene, ids), {}, 1); });
    addOperation("delete", tr("&Delete"), Qt::Key_Delete, &Abilities::change, remove);
    addCommand(*m_menu, "selectAll", tr("Select &all"), Qt::CTRL | Qt::Key_A, [this] { selectAll(); });
}

void EditMenu::addArranging()
{
    addOperation("group", tr("&Group"), Qt::CTRL | Qt::Key_G, &Abilities::change,
                 [](Scene& scene, const Ids& ids) { return Ids{editor::groupItems(scene, ids)}; });
    addOperation("ungroup", tr("U&ngroup"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, &Abilities::ungroup,
                 editor::ungroupItems);
    const auto locking = [](bool locked) {
        return [locked](Scene& scene, const Ids& ids) {
            editor::lockItems(scene, ids, locked);
            return ids;
        };
    };
    addOperation("lock", tr("&Lock"), Qt::CTRL | Qt::Key_L, &Abilities::change, locking(true));
    addOperation("unlock", tr("Unloc&k"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &Abilities::unlock, locking(false));
    addOperation("mirror", tr("&Mirror left to right"), Qt::CTRL | Qt::Key_M, &Abilities::change,
                 [](Scene& scene, const Ids& ids) { return mirror(scene, ids, {-1.0, 1.0}); });
    addOperation("flip", tr("Mirror top to &bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, &Abilities::change,
                 [](Scene& scene, const Ids& ids) { return mirror(scene, ids, {1.0, -1.0}); });
}

QAction* EditMenu::add(const char* name, const QString& text, const QKeySequence& shortcut, bool Abilities::* needs,
                       const std::function<void()>& work)
{
    QAction* action = addCommand(*m_menu, name, text, shortcut, [this, text, work] {
        editor::finishTyping(*m_canvas->window());
        attempt(m_canvas->window(), QString(text).remove(u'&'), work);
    });
    if (needs != nullptr) {
        m_needs.emplace_back(action, needs);
    }
    return action;
}

void EditMenu::addOperation(const char* name, const QString& text, const QKeySequence& shortcut,
                            bool Abilities::* needs, const Operation& operation)
{
    add(name, text, shortcut, needs, [this, text, operation] { perform(QString(text).remove(u'&'), operation); });
}

void EditMenu::perform(const QString& text, const Operation& operation)
{
    Ids chosen;
    m_bench->edit(text, [&](Scene& scene) { chosen = operation(scene, m_bench->selection()); });
    m_bench->select(std::move(chosen));
}

void EditMenu::enableCommands()
{
    Abilities able;
    const editor::Layout layout(m_bench->committed());
    for (const std::string& id : m_bench->selection()) {
        if (const Item* item = layout.find(id); item && !item->kind->single) {
            const bool free = !layout.isLocked(*item);
            able.copy = true;
            able.change = able.change || free;
            able.ungroup = able.ungroup || (free && !layout.childrenOf(*item).empty());
            able.unlock = able.unlock || item->locked;
        }
    }
    for (const auto& [action, needs] : m_needs) {
        action->setEnabled(able.*needs);
    }
}

void EditMenu::copy()
{
    auto data = std::make_unique<QMimeData>();
    data->setData(itemsType, editor::copyItems(m_bench->committed(), m_bench->selection()));
    QGuiApplication::clipboard()->setMimeData(data.release());
    m_copiesInPlace = 1;
}

/// Around `centre`, or else some steps to the side of where it was copied. It stays in the scene if it fits.
Ids EditMenu::insertCopy(Scene& scene, const QByteArray& copy, std::optional<Vec2> centre, int steps) const
{
    Scene trial = scene;
    const Ids tried = editor::pasteItems(trial, m_bench->model(), copy, {});
    Vec2 shift;
    if (const auto bounds = editor::Layout(trial).boundsOf(tried)) {
        const double aside = steps * m_sceneSize.x / 30.0;
        const bool roomOnTheRight = bounds->high.x + aside <= m_sceneSize.x;
        shift = centre ? *centre - bounds->centre() : Vec2{roomOnTheRight ? aside : -aside, 0.0};
        for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
            shift.*axis = std::max(std::min(shift.*axis, m_sceneSize.*axis - bounds->high.*axis), -(bounds->low.*axis));
        }
    }
    return editor::pasteItems(scene, m_bench->model(), copy, shift);
}

void EditMenu::selectAll()
{
    m_desk->building().setChecked(true);
    m_desk->toolbox().putDown();
    Ids ids;
    for (const Item& item : m_bench->committed().items) {
        if (item.parent.empty() && !item.kind->single) {
            ids.push_back(item.id);
        }
    }
    m_bench->select(std::move(ids));
}

void EditMenu::saveAsApparatus()
{
    const Ids ids = m_bench->selection();
    const QString title = tr("Save as my own apparatus");
    QString name = ids.size() == 1 ? editor::displayName(m_bench->committed().item(ids.front())) : QString();
    const auto save = [&] { editor::saveOwnApparatus(m_bench->committed(), ids, name); };
    for (bool wanted = true; wanted;) {
        name = QInputDialog::getText(m_canvas->window(), title, tr("Its name in the palette:"), QLineEdit::Normal, name,
                                     &wanted);
        wanted = wanted && !attempt(m_canvas->window(), title, save);
    }
    editor::PartsPalette::reloadAll();
}

} // namespace

void addEditMenu(QMenuBar& bar, Desk& desk, Canvas& canvas)
{
    new EditMenu(*addMenu(bar, "editMenu", EditMenu::tr("&Edit")), desk, canvas);
}

} // namespace enthalpia::app
