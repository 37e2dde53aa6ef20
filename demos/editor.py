"""A tile-map editor: docked panes, a tree of 10,000 things, an inspector, undo, files, a log and a plot."""

import logging
from functools import partial

import platformdirs

import glazier
import sleek
from glazier import Column, IGlazier, Press, Row
from glazier_demos._level import HEIGHT, TILES, WIDTH, Kind, Level, Thing, island, regrouping
from glazier_demos._level_art import TILE, LevelPicture, kind_icon, tile_icon
from sleek import Command, icons

log = logging.getLogger("glazier.editor")


class Board(LevelPicture, solid=True):
    """The map in the viewport. The left button moves a thing or paints, as one undo step."""

    keeps_drag = True

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.ui)
        self.spot = (0, 0)
        self._editor, self._start, self._tiles_before = editor, self.spot, editor.level.tiles
        self._held: list[Thing] = []

    def handle_hover(self, x: float, y: float) -> None:
        self.spot = (min(max(int(x // TILE), 0), WIDTH - 1), min(max(int(y // TILE), 0), HEIGHT - 1))

    def handle_press(self, press: Press) -> bool:
        if press.button == "left":
            editor = self._editor
            self.handle_hover(press.x, press.y)
            self._start, self._tiles_before = self.spot, editor.level.tiles.copy()
            self._held = editor.level.things_at(self.spot)[-1:] if editor.brush is None else []
            if editor.brush is None:
                editor.tree.selected_items = self._held
            self.handle_drag(press)
        return press.button == "left"

    def handle_drag(self, press: Press) -> None:
        editor, last = self._editor, self.spot
        self.handle_hover(press.x, press.y)
        for thing in self._held:
            thing.position = self.spot
        if editor.brush is not None:
            editor.level.paint(last, self.spot, editor.brush)
        editor.redraw(things_changed=editor.brush is None)

    def handle_release(self, press: Press | None = None) -> None:
        undo, tiles, before = self._editor.undo, self._editor.level.tiles, self._tiles_before
        for thing in (it for it in self._held if it.position != self._start):
            place = partial(setattr, thing, "position")
            undo.push("Move", undo=partial(place, self._start), redo=partial(place, thing.position))
        if (changed := tiles != before).any():
            write = partial(tiles.__setitem__, changed)
            undo.push("Paint", undo=partial(write, before[changed]), redo=partial(write, tiles[changed]))

    handle_press_cancelled = handle_release


class Editor:
    def __init__(self, ui: IGlazier) -> None:
        self.ui, self.level, self.undo = ui, island(), sleek.UndoStack()
        self.brush: int | None = None
        self.tree = sleek.Tree[Thing](
            ui,
            [],
            lambda it: it.children,
            parent_of=lambda it: it.parent,
            caption=lambda it: it.name,
            detail=lambda it: len(it.children) or "",
            icon=lambda it: icons.FOLDER if it.kind is Kind.GROUP else kind_icon(it.kind),
            can_move=lambda _, parent: parent is not None,
            selection_mode="multiple",
            on_moved=lambda _, things, parent, index: self.undo.do(
                "Move", *regrouping(things, parent, index)
            ),
            on_renamed=lambda _, thing, name: self.undo.assign(thing, "name", name, "Rename"),
            on_selection_changed=lambda *_: self.redraw(things_changed=False),
        )
        self.grid = sleek.PropertyGrid(ui, self.chosen, undo=self.undo, placeholder="Nothing is selected")
        self.grid.on_value_changed.connect(lambda *_: self.redraw())
        self.board = Board(self)
        self.view = sleek.ZoomView(ui, self.board, zoom=1.5, max_zoom=8, pan_buttons=("middle", "right"))
        self.board.pixelated = lambda: self.view.zoom >= 1
        console, plot = sleek.Console(ui), sleek.Plot(ui, rolling=120, y_range=(0, None), y_label="ms")
        self.frame_times, self.plotted = plot.line([]), True
        self.tree.accessible_name, self.view.accessible_name = "Scene", "Map"
        self.dock = sleek.Dock(ui, {"Map": self.view}, grow=1)
        self.dock.add_pane("Scene", self.tree, "left", share=0.24)
        self.dock.add_pane("Inspector", self.grid, "right", share=0.23)
        self.dock.add_pane("Log", console, "down", beside="Map", share=0.24)
        self.dock.add_pane("Frame times", plot, "down", beside="Inspector", share=0.24)
        self.document = sleek.Document(
            ui,
            self.undo,
            new=lambda: self.begin(island()),
            load=lambda path: self.begin(Level.load(path)),
            dump=lambda: self.level.dump(),
            filters={"Maps": "*.map", "All files": "*"},
            program="Map editor",
        )
        status = ui.create_label(self.status, classes="muted", font_size="small", padding=(4, 6))
        ui.root.layout = Column(padding=(0, 3))
        ui.root.extend((self.make_bars(), self.dock, status))
        logging.getLogger("glazier").setLevel(logging.INFO)
        logging.getLogger("glazier").addHandler(console)
        ui.on_error.connect(lambda error: log.error("%s", error, exc_info=error))
        ui.on_drawn.connect(self.plot_frame)
        self.undo.on_changed.connect(lambda _: self.redraw())
        self.begin(self.level)

    def make_bars(self) -> glazier.SleekElement:
        ui, dock, tree = self.ui, self.dock, self.tree
        new, load, save, save_as, leave = self.document.commands
        undo, redo = Command.undo_and_redo(ui, self.undo)
        delete = Command(ui, "Delete", self.delete, shortcut="del", icon=icons.TRASH, enabled=self.deletable)
        rename = Command(ui, "Rename", self.rename, shortcut="f2", icon=icons.EDIT, enabled=self.chosen)
        look = Command(ui, "Go to selection", self.look, shortcut="ctrl+g", enabled=self.chosen)
        whole = Command(ui, "Whole map", self.view.fit, shortcut="ctrl+0")
        palette = lambda: sleek.CommandPalette(ui).show()  # noqa: E731
        find = Command(ui, "Find a command", palette, shortcut="ctrl+p", icon=icons.SEARCH)
        tools = [self.tool("Select and move", None, 1)]
        tools += [self.tool(f"Paint {name.lower()}", tile, tile + 2) for tile, name in enumerate(TILES)]
        reset = Command(ui, "Reset the layout", partial(dock.restore, dock.save()))
        menus = {
            "File": [new, load, None, save, save_as, None, leave],
            "Edit": [undo, redo, None, rename, delete],
            "View": [look, whole, None, *dock.make_commands(), None, reset],
            "Tools": [*tools, None, find],
        }
        tree_menu = sleek.CommandMenu(ui, [look, rename, delete])
        tree.configure(
            on_right_clicked=lambda *_: tree.open_menu(tree_menu), on_activated=lambda *_: look.run()
        )
        toolbar = sleek.Toolbar(ui, None, new, load, save, None, undo, redo, None, *tools, None, find, grow=1)
        return ui.create_frame(sleek.MenuBar(ui, menus), toolbar, layout=Row(align="center", padding=(2, 0)))

    def tool(self, title: str, tile: int | None, key: int) -> Command:
        icon, take = icons.POINTER if tile is None else tile_icon(tile), partial(setattr, self, "brush", tile)
        return Command(self.ui, title, take, shortcut=str(key), icon=icon, checked=lambda: self.brush == tile)

    def chosen(self) -> Thing | None:
        return next(iter(self.tree.selected_items), None)

    def deletable(self) -> list[Thing]:
        return [thing for thing in self.tree.selected_items if thing.parent]

    def delete(self) -> None:
        self.undo.do("Delete", *regrouping(self.deletable(), None, 0))

    def rename(self) -> None:
        self.dock.show("Scene")
        self.tree.rename(self.tree.selected_items[0])

    def look(self) -> None:
        for thing in self.tree.selected_items[:1]:
            self.view.center = tuple((each + 0.5) * TILE for each in thing.position)

    def begin(self, level: Level) -> None:
        self.level, self.tree.roots, things = level, [level.world], list(level.world.walk())
        self.tree.selected_items = [thing for thing in things if thing.kind is Kind.HOUSE][:1]
        self.look()
        self.redraw()
        log.info("%s has %s things on %d by %d tiles", level.world.name, f"{len(things):,}", WIDTH, HEIGHT)

    def redraw(self, things_changed: bool = True) -> None:
        self.tree.refresh()
        self.board.show(self.level, things_changed)
        self.board.mark(self.tree.selected_items[:200])

    def status(self) -> str:
        x, y = self.board.spot
        under = f"{TILES[self.level.tiles[y, x]]} at {x}, {y}"
        return f"{self.view.zoom:.0%}   ·   {under}   ·   The wheel zooms, and the right button pans"

    def plot_frame(self, seconds: float) -> None:
        self.plotted = not self.plotted  # plotting the frame that a new point causes would never end
        if self.plotted:
            self.frame_times.append(seconds * 1000)


def build(ui: IGlazier) -> Editor:
    ui.theme = glazier.Theme.compact()
    editor = Editor(ui)
    editor.dock.remember(platformdirs.user_config_path("glazier", appauthor=False) / "editor-layout.json")
    return editor


if __name__ == "__main__":
    glazier.run(build)
