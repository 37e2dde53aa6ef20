"""A panel of ordinary widgets that floats over the UI and never moves it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from glazier import Column, IGlazier, Rect, Row, SleekElement, SleekWindow, SleekWrapper
from glazier.debug import facts, probes
from glazier.debug.facts import Line
from glazier.debug.marks import InspectorMarks, Mark
from glazier.events import Event, KeyDown, PointerDown
from glazier.geometry.rect import union
from glazier.layout.coordinates import drawn_rect
from glazier_inspector.fields import editable_fields
from sleek import PropertyGrid, Tree, VirtualList
from sleek.types import ListRow

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.scene.frame import Frame
    from glazier.types import Timer

REFRESH_SECONDS = 0.25
_WIDTH = 360
_TREE_SHARE = 0.42
_MOST_FLASHES = 150
_FLASH_COLOR = "#ff5c7a"
_PAGES = ("Element", "Properties", "Glass", "Pools")


class InspectorPanel(SleekWrapper, solid=True):
    pass


class Inspector(SleekWindow, own_theme=True):
    """Made when it opens and destroyed when it closes, so that it then holds none of the game's elements."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        self._timer: Timer | None = None
        self._page = _PAGES[0]
        self._picking = self._flashing = False
        self._pointed: Node | None = None
        self._flashes: dict[Node, float] = {}
        """When each was last repainted."""
        self._scope_marks: list[Mark] = []
        self._buttons: dict[str, SleekElement] = {}
        self._marks = self.add(InspectorMarks(ui))
        self._panel = self.add(InspectorPanel(ui, layout=Column(), size=(_WIDTH, 0)))
        self._panel.configure(position_scale=(1, 0), pivot=(1, 0), transform_origin=(1, 0))
        self._panel.configure(scale=self._panel_scale, size_scale=lambda: (0, 1 / self._panel_scale()))
        tools = self._add_bar({"Pick": self._toggle_picking, "Repaints": self._toggle_flashing})
        tools.add(ui.create_frame(grow=1))
        self._add_buttons(tools, {"Other side": self._change_side, "Close": self.destroy})
        self._tree: Tree[Node] = Tree(
            ui,
            [],
            _children_of,
            parent_of=_parent_of,
            caption=facts.title_of,
            detail=facts.size_of,
            allow_rich_text=True,
        )
        self._panel.add(self._tree).configure(size=(None, 0), size_scale=(0, _TREE_SHARE))
        self._tree.on_selection_changed.connect(lambda *_: self._refresh())
        self._tree.on_hovered.connect(lambda _, node: self._point_at(node))
        self._add_bar({page: partial(self._turn_to, page) for page in _PAGES})
        self._lines = VirtualList[Line](ui, build_row=self._build_line, selection_mode="none", row_height=20)
        self._grid = PropertyGrid(
            ui, self._chosen_element, fields=editable_fields, placeholder=facts.NOTHING_CHOSEN
        )
        for page in (self._lines.configure(classes="lines"), self._grid):
            self._panel.add(page).configure(grow=1, size=(None, 0))
        for each in self._panel.walk():
            each.focusable = False  # only editing a value takes focus from the game
        ui.engine.observers.append(self._follow_frame)
        self.on_destroyed.connect(self._stop)
        self._refresh()

    def intercept(self, event: Event) -> bool:
        """Take a press that picks, Escape while picking, and the arrows while the pointer is on the tree."""
        if isinstance(event, PointerDown) and self._picking and not self._covers(event.x, event.y):
            self.ui.engine.sync()
            self._picking, self._pointed = False, None
            self._page = self._page if self._page in _PAGES[:2] else _PAGES[0]
            self._choose(probes.node_at(self.ui.engine, event.x, event.y))
        elif isinstance(event, KeyDown) and event.key == "escape" and self._picking:
            self._toggle_picking()
        elif (
            isinstance(event, KeyDown) and event.key in ("up", "down", "left", "right") and self._tree.hovered
        ):
            self._follow_arrow(event.key)
        else:
            return False
        return True

    def follow_pointer(self, x: float, y: float) -> None:
        """While picking, outline what is at a point."""
        if self._picking:
            self.ui.engine.sync()
            self._point_at(None if self._covers(x, y) else probes.node_at(self.ui.engine, x, y))

    def _stop(self, _: SleekElement) -> None:
        self.ui.engine.observers.remove(self._follow_frame)
        if self._timer is not None:
            self._timer.cancel()

    def _chosen(self) -> Node | None:
        return next((node for node in self._tree.selected_items if node.alive), None)

    def _chosen_element(self) -> object:
        return None if (node := self._chosen()) is None else node.element

    def _choose(self, node: Node) -> None:
        self._refresh()
        self._tree.selected_items = [node]
        self._refresh()

    def _follow_arrow(self, key: str) -> None:
        self._refresh()
        tree, node = self._tree, self._chosen()
        nodes = tree.shown_items
        if node is None:
            self._choose(nodes[0])
        elif node.children and key == ("left" if tree.is_expanded(node) else "right"):
            (tree.collapse if key == "left" else tree.expand)(node)
        elif key == "left":
            self._choose(_parent_of(node) or node)
        elif key != "right":
            self._choose(nodes[min(max(nodes.index(node) + (1 if key == "down" else -1), 0), len(nodes) - 1)])

    def _add_bar(self, actions: dict[str, Callable[[], object]]) -> SleekElement:
        bar = self._panel.add(self.ui.create_frame(classes="bar", layout=Row(align="center")))
        self._add_buttons(bar, actions)
        return bar

    def _add_buttons(self, bar: SleekElement, actions: dict[str, Callable[[], object]]) -> None:
        for name, action in actions.items():
            self._buttons[name] = bar.add(self.ui.create_button(name, on_clicked=partial(_call, action)))

    def _build_line(self, row: ListRow[Line]) -> Callable[[Line], None]:
        main = row.add(self.ui.create_label(allow_rich_text=True, grow=1, size=(0, None)))
        aside = row.add(self.ui.create_label(classes="aside"))

        def show(line: Line) -> None:
            row.classes.toggle("heading", line.is_heading)
            main.configure(text=line.markup, padding=(0, 0, 0, line.indent))
            aside.text = line.aside

        return show

    def _covers(self, x: float, y: float) -> bool:
        (across, down), (_, _, width, height) = self._panel.to_local((x, y)), self._panel.rect
        return 0 <= across < width and 0 <= down < height

    def _panel_scale(self) -> float:
        """A small design size has too few points for it, and pixels to spare."""
        return min(1.0, max(self.ui.size[0] / 2 / _WIDTH, 1 / self.ui.pixels_per_point))

    def _point_at(self, node: Node | None) -> None:
        self._pointed = node
        self._show_marks()

    def _toggle_picking(self) -> None:
        self._picking, self._pointed = not self._picking, None
        self._refresh()

    def _toggle_flashing(self) -> None:
        self._flashing = not self._flashing
        self._refresh()

    def _change_side(self) -> None:
        side = (1 - self._panel.pivot[0], 0)
        self._panel.configure(position_scale=side, pivot=side, transform_origin=side)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._refresh()
        self._lines.scroll_to_top()

    def _refresh(self) -> None:
        """Assigning what is there already costs nothing, so a still UI stays still under the inspector."""
        engine = self.ui.engine
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self.ui.call_later(REFRESH_SECONDS, self._refresh)
        engine.sync()
        if self.destroyed:
            return
        lit = {"Pick": self._picking, "Repaints": self._flashing, self._page: True}
        for name, button in self._buttons.items():
            button.set_state("checked", lit.get(name, False))
        is_new_screen = engine.input.window not in self._tree.roots
        self._tree.roots = [engine.scene, engine.input.window]
        if is_new_screen:
            self._tree.expand(engine.input.window)
        self._grid.visible, self._lines.visible = self._page == "Properties", self._page != "Properties"
        if (lines := self._read_page()) != self._lines.items:
            self._lines.items = lines
        self._show_marks()

    def _read_page(self) -> list[Line]:
        engine, chosen = self.ui.engine, self._chosen()
        self._scope_marks = []
        if self._page == "Pools":
            return list(facts.pool_lines(engine, probes.count_tool_elements(engine)))
        if self._page == "Glass":
            scopes, owners = probes.glass_scopes(engine)
            for index, scope in enumerate(scopes):
                box = union(cluster.body for cluster in scope.clusters)
                left, top, right, bottom = (edge / engine.frame.pixels_per_point for edge in box)
                color = facts.SCOPE_COLORS[index % len(facts.SCOPE_COLORS)]
                self._scope_marks.append(
                    Mark(Rect(left, top, right - left, bottom - top), color, f"Scope {index + 1}")
                )
            return list(facts.scope_lines(scopes, owners))
        if chosen is None:
            return [Line(facts.colored(facts.MUTED, facts.NOTHING_CHOSEN))]
        return list(facts.element_lines(engine, chosen))

    def _follow_frame(self, frame: Frame) -> None:
        engine = self.ui.engine
        if self._flashing:
            self._flashes.update(dict.fromkeys(probes.repainted(engine), engine.clock.now))
        if frame.changed:
            self._show_marks()

    def _show_marks(self) -> None:
        engine = self.ui.engine
        since = engine.clock.now - REFRESH_SECONDS
        self._flashes = {
            node: when for node, when in self._flashes.items() if when >= since and node.drawing.shown
        }
        rects = [drawn_rect(node) for node in self._flashes]
        if len(rects) > _MOST_FLASHES:  # drawing them all would cost more than what they mark
            left, top, right, bottom = union((x, y, x + width, y + height) for x, y, width, height in rects)
            marks = [
                Mark(Rect(left, top, right - left, bottom - top), _FLASH_COLOR, f"{len(rects):,} repainted")
            ]
        else:
            marks = [Mark(rect, _FLASH_COLOR) for rect in rects]
        node = self._pointed or self._chosen()
        if node is not None and node.alive and engine.tree.is_on_screen(node):
            name = type(node.element).__name__.removeprefix("Sleek")
            marks.insert(0, Mark(drawn_rect(node), facts.BLUE, f"{name}  {facts.size_of(node)}"))
        self._marks.show(self._scope_marks + marks)


def _call(action: Callable[[], object], _: SleekElement) -> None:
    action()


def _children_of(node: Node) -> list[Node]:
    return list(node.children)


def _parent_of(node: Node) -> Node | None:
    return node.parent if node.level > 1 else None
