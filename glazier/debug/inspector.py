"""The inspector: a panel of ordinary elements that floats over the UI and never moves it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from glazier.debug import facts, parts, probes
from glazier.debug.marks import InspectorMarks, Mark
from glazier.debug.parts import InspectorChip, InspectorList, InspectorText, Line
from glazier.debug.tree_view import InspectorTree
from glazier.elements.planes import SleekLayer
from glazier.events import Event, KeyDown, PointerDown
from glazier.geometry.rect import Rect, union
from glazier.layout.coordinates import drawn_rect
from glazier.layout.flow import Row

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.core.node import Node
    from glazier.elements.interface import IGlazier
    from glazier.scene.frame import Frame

REFRESH_SECONDS = 0.25
_WIDTH, _BAR = 360, 38
_TREE_SHARE = 0.42
_MOST_FLASHES = 150
_FLASH_COLOR = "#ff5c7a"
_INHERITED = {
    "color": parts.TEXT,
    "font-family": "Inter",
    "font-size": 12,
    "font-weight": 400,
    "font-style": "normal",
    "font-variant-numeric": "normal",
    "letter-spacing": 0,
    "line-height": "normal",
    "text-effect": "none",
    "image-rendering": "auto",
}


class Inspector(SleekLayer):
    _timer: Timer | None = None
    _page = "Element"
    _picking = False
    _flashing = False
    _under_pointer: Node | None = None

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui)
        self.visible = False
        for name, value in _INHERITED.items():
            self.style[name] = value
        self._flashes: dict[Node, float] = {}
        """When each was last repainted."""
        self._scope_marks: list[Mark] = []
        self._chips: dict[str, InspectorChip] = {}
        self._marks = self.add(InspectorMarks(ui))
        self._panel = self.add(InspectorText(ui))
        self._panel.configure(size=(_WIDTH, 0), size_scale=(0, 1), position_scale=(1, 0), pivot=(1, 0))
        self._panel.configure(background_color=parts.PANEL, blocks_pointer=True)
        self._panel.style["box-shadow"] = f"0 0 0 1px {parts.LINE}, 0 0 16px #0006"
        self._tree, self._details = InspectorTree(ui, self._refresh), InspectorList(ui)
        self._tree.configure(position=(0, _BAR), size=(0, -_BAR), size_scale=(1, _TREE_SHARE))
        self._details.configure(position=(0, _BAR), size=(0, -_BAR), size_scale=(1, 1 - _TREE_SHARE))
        self._details.position_scale = (0, _TREE_SHARE)
        tools = self._add_bar(0, Pick=self._toggle_picking, Repaints=self._toggle_flashing)
        tools.add(InspectorText(ui)).grow = 1
        tools.extend(
            (InspectorChip(ui, "Other side", self._change_side), InspectorChip(ui, "Close", self.toggle))
        )
        self._panel.add(self._tree)
        self._add_bar(
            _TREE_SHARE, **{page: partial(self._turn_to, page) for page in ("Element", "Glass", "Pools")}
        )
        self._panel.add(self._details)

    def toggle(self) -> None:
        self.visible = not self.visible
        observers = self.__engine__.observers
        if self.visible:
            observers.append(self._follow_frame)
            self._refresh()
            return
        observers.remove(self._follow_frame)
        if self._timer is not None:
            self._timer.cancel()
        self._picking, self._under_pointer = False, None
        self._flashes.clear()
        self._tree.forget()

    def intercept(self, event: Event) -> bool:
        """Take a press that picks, Escape while picking, and the arrows while the pointer is on the panel."""
        if not self.visible:
            return False
        if isinstance(event, PointerDown) and self._picking and not self._covers(event.x, event.y):
            self.__engine__.sync()
            self._picking, self._page = False, "Element"
            self._tree.choose(probes.node_at(self.__engine__, event.x, event.y))
        elif isinstance(event, KeyDown) and event.key == "escape" and self._picking:
            self._toggle_picking()
        elif (
            isinstance(event, KeyDown)
            and event.key in ("up", "down", "left", "right")
            and self._panel.hovered
        ):
            self._tree.move(event.key)
        else:
            return False
        return True

    def follow_pointer(self, x: float, y: float) -> None:
        if self._picking:
            self.__engine__.sync()
            self._under_pointer = None if self._covers(x, y) else probes.node_at(self.__engine__, x, y)
            self._show_marks()

    def _add_bar(self, down: float, **actions: Callable[[], object]) -> InspectorText:
        bar = self._panel.add(InspectorText(self.ui))
        bar.configure(position_scale=(0, down), size=(0, _BAR), size_scale=(1, 0))
        bar.layout = Row(gap=6, padding=(0, parts.MARGIN), align="center")
        bar.style["box-shadow"] = f"0 -1px {parts.LINE}, 0 1px {parts.LINE}"
        for name, action in actions.items():
            self._chips[name] = bar.add(InspectorChip(self.ui, name, action))
        return bar

    def _covers(self, x: float, y: float) -> bool:
        left, top, width, height = self._panel.rect
        return left <= x < left + width and top <= y < top + height

    def _toggle_picking(self) -> None:
        self._picking, self._under_pointer = not self._picking, None
        self._refresh()

    def _toggle_flashing(self) -> None:
        self._flashing = not self._flashing
        self._refresh()

    def _change_side(self) -> None:
        self._panel.position_scale = self._panel.pivot = (1 - self._panel.pivot[0], 0)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._refresh()
        self._details.scroll_to_top()

    def _refresh(self) -> None:
        """Assigning what is there already costs nothing, so a still UI stays still under the inspector."""
        if not self.visible:
            return
        engine = self.__engine__
        if self._timer is not None:
            self._timer.cancel()
        self._timer = engine.clock.call_later(REFRESH_SECONDS, self._refresh)
        engine.sync()
        if engine.tree.closed:
            return
        lit = {"Pick": self._picking, "Repaints": self._flashing, self._page: True}
        for name, chip in self._chips.items():
            chip.light(lit.get(name, False))
        self._tree.refresh()
        lines = self._read_page()
        self._details.show(len(lines), lines.__getitem__)
        self._show_marks()

    def _read_page(self) -> list[Line]:
        engine, chosen = self.__engine__, self._tree.chosen
        self._scope_marks = []
        if self._page == "Pools":
            assert self.__node__.parent is not None
            return list(facts.pool_lines(engine, len(self.__node__.parent.subtree())))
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
            return [Line(parts.colored(parts.MUTED, "Pick an element, or choose one above."))]
        return list(facts.element_lines(engine, chosen))

    def _follow_frame(self, frame: Frame) -> None:
        if self._flashing:
            self._flashes.update(dict.fromkeys(probes.repainted(self.__engine__), self.__engine__.clock.now))
        if frame.changed:
            self._show_marks()

    def _show_marks(self) -> None:
        since = self.__engine__.clock.now - REFRESH_SECONDS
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
        node = (self._under_pointer if self._picking else None) or self._tree.pointed or self._tree.chosen
        if node is not None and node.alive and self.__engine__.tree.is_on_screen(node):
            name = type(node.element).__name__.removeprefix("Sleek")
            marks.insert(0, Mark(drawn_rect(node), parts.BLUE, f"{name}  {facts.size_of(node)}"))
        self._marks.show(self._scope_marks + marks)
