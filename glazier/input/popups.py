"""Menus and other elements that float in the overlay beside an owner."""

from __future__ import annotations

from dataclasses import dataclass
from types import MethodType
from typing import TYPE_CHECKING

from glazier.core.node import Node
from glazier.errors import for_all
from glazier.events import Direction
from glazier.geometry.rect import Pair, Rect
from glazier.layout.coordinates import drawn_rect, to_local

if TYPE_CHECKING:
    from glazier.input.router import Router

GAP = 4.0
SCREEN_MARGIN = 4.0


@dataclass(slots=True)
class Popup:
    owner: Node
    side: Direction
    at: Pair | None
    match_width: bool
    is_menu: bool
    """Takes focus, and is dismissed by Escape or a press outside it."""
    returns: tuple[Node | None, bool]


def place_beside(anchor: Rect, size: Pair, side: Direction, screen: Pair, centered: bool = False) -> Pair:
    """On the side asked for, or the opposite one if that has more of the room needed, and on screen."""
    axis = 0 if side in ("left", "right") else 1
    start, length = anchor[axis], anchor[axis + 2]
    before, after = start - GAP - size[axis], start + length + GAP
    short_before = max(0.0, SCREEN_MARGIN - before)
    short_after = max(0.0, after + size[axis] + SCREEN_MARGIN - screen[axis])
    goes_after = short_after <= short_before if side in ("right", "down") else short_after < short_before
    across = anchor[1 - axis] + ((anchor[3 - axis] - size[1 - axis]) / 2 if centered else 0.0)
    along = after if goes_after else before
    x, y = (along, across) if axis == 0 else (across, along)
    return _on_screen(x, size[0], screen[0]), _on_screen(y, size[1], screen[1])


def _on_screen(start: float, length: float, screen: float) -> float:
    margin = min(SCREEN_MARGIN, max(0.0, (screen - length) / 2))
    return max(margin, min(start, screen - length - margin))


class Popups:
    """The open popups, in the order in which they were opened, each with its owner."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._open: dict[Node, Popup] = {}
        self._owned: dict[Node, list[Node]] = {}

    def open(
        self, node: Node, owner: Node, side: Direction, at: Pair | None, match_width: bool, is_menu: bool
    ) -> None:
        router = self._router
        if node in self.lineage(owner):
            raise ValueError("A popup cannot be opened by itself or by something inside it.")
        router.tree.structure.attach(router.overlays.plane, node)
        earlier = self._unlist(node)
        returns = earlier.returns if earlier else (router.focus.node, router.focus.engaged)
        self._open[node] = Popup(owner, side, at, match_width, is_menu, returns)
        self._owned.setdefault(owner, []).append(node)
        owner.before_destroy(MethodType(self._destroy_owned_by, owner))
        router.tree.queues.input = True
        if is_menu:
            router.focus.enter(node)

    def lineage(self, start: Node) -> list[Node]:
        """A node and its ancestors, where a popup's parent is taken to be its owner."""
        found: dict[Node, None] = {}
        node: Node | None = start
        while node is not None and node not in found:  # an owner can be moved into its own popup
            found[node] = None
            popup = self._open.get(node)
            node = node.parent if popup is None else popup.owner
        return list(found)

    def subtree(self, top: Node) -> list[Node]:
        """A node and all under it, where a popup is taken to be its owner's child."""
        nodes = top.subtree()
        for node in self._opened_from(top):
            nodes += node.subtree()
        return nodes

    def cancel_within(self, top: Node) -> None:
        for_all(self.dismiss, reversed(self._opened_from(top)))

    def _opened_from(self, top: Node) -> list[Node]:
        return [node for node, popup in self._open.items() if top in self.lineage(popup.owner)]

    def focus_behind_menus(self, focused: Node | None, engaged: bool) -> tuple[Node | None, bool]:
        """Where focus will be once the menus that hold it have closed, as they do when a dialog opens."""
        for node, popup in reversed(self._open.items()):
            if popup.is_menu and not node.values.modal and focused is not None and focused.is_within(node):
                focused, engaged = popup.returns
        return focused, engaged

    def is_behind_menu(self, target: Node | None) -> bool:
        """Whether a menu is open, and the target is in no popup and no debugging tool."""
        lineage = () if target is None else target.lineage()
        in_front = any(node in self._open or node.kind.above_modals for node in lineage)
        return not in_front and self.top_menu() is not None

    def top_menu(self) -> Node | None:
        menus = (node for node, popup in reversed(self._open.items()) if popup.is_menu)
        return next((node for node in menus if self._router.is_usable(node)), None)

    def dismiss_outside(self, target: Node | None) -> bool:
        """Dismiss the menus in front of the one that holds the target. True if none holds it."""
        dismissed = False
        for node in [node for node, popup in reversed(self._open.items()) if popup.is_menu]:
            if target is not None and node in self.lineage(target):
                return False
            if node in self._open and self._router.is_usable(node):
                self.dismiss(node)
                dismissed = True
        return dismissed

    def dismiss(self, node: Node) -> None:
        try:
            self._forget(node)
        finally:
            if node.alive and node not in self._open:
                node.element.remove()
                node.element.on_dismissed.emit()

    def revalidate(self) -> None:
        router = self._router
        stage = router.tree.stage
        for node, popup in list(self._open.items()):
            if self._open.get(node) is not popup:
                continue
            owner = popup.owner
            if not node.alive or node.parent is None or node.parent.part != "overlay":
                self._forget(node)
            elif not owner.alive:
                self._destroy(node)
            elif (
                not router.tree.is_on_screen(owner)
                or owner.is_within(node)
                or (popup.is_menu and not router.is_usable(owner) and not node.values.modal)
            ):
                self.dismiss(node)
            else:
                anchor = (
                    drawn_rect(owner, node.parent)
                    if popup.at is None
                    else Rect(*to_local(node.parent, *popup.at), 0, 0)
                )
                if popup.match_width:
                    node.element.configure(min_size=(anchor.width, node.values.min_size[1]))
                size, screen = (node.box.width, node.box.height), (stage.box.width, stage.box.height)
                node.element.configure(position=place_beside(anchor, size, popup.side, screen))

    def _destroy_owned_by(self, owner: Node) -> None:
        if owner in self._owned:
            for_all(self._destroy, list(self._owned[owner]))

    def _destroy(self, node: Node) -> None:
        try:
            self._forget(node)
        finally:
            node.element.destroy()

    def _unlist(self, node: Node) -> Popup | None:
        popup = self._open.pop(node, None)
        if popup is not None:
            self._owned[popup.owner].remove(node)
            if not self._owned[popup.owner]:
                del self._owned[popup.owner]
        return popup

    def _forget(self, node: Node) -> None:
        popup, router = self._unlist(node), self._router
        focused = router.focus.node
        if (
            popup is not None
            and popup.is_menu
            and (focused is None or not router.is_usable(focused) or focused.is_within(node))
        ):
            previous, engaged = popup.returns
            usable = previous is not None and router.is_usable(previous)
            router.focus.move_to(previous if usable else None, engaged)
