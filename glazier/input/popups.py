"""Menus and other elements that float in the overlay beside an owner."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from types import MethodType
from typing import TYPE_CHECKING

from glazier.core.node import Node
from glazier.errors import for_all
from glazier.events import Direction
from glazier.geometry.rect import ZERO, Pair, Rect
from glazier.input.bookmark import Bookmark
from glazier.input.floating import LEAST_ROOM, SCREEN_MARGIN, on_screen, place_beside, room_beside
from glazier.input.loan import Loan
from glazier.layout.coordinates import drawn_rect, to_local, to_window
from glazier.layout.measure import Measurer

if TYPE_CHECKING:
    from glazier.input.router import Router

_SMALLEST = 0.25


@dataclass(slots=True)
class Popup:
    owner: Node
    side: Direction
    at: Pair | None
    match_width: bool
    is_menu: bool
    """Takes focus, and is dismissed by Escape or a press outside it."""
    match_scale: bool
    returns: Bookmark
    loan: Loan
    covers_owner: bool = False


def is_in_tool(node: Node) -> bool:
    """Whether it is part of a debugging tool."""
    return any(each.kind.above_modals for each in node.lineage())


class Popups:
    """The open popups, in the order in which they were opened, each with its owner."""

    takes_place: Callable[[Node, Node | None], bool]
    """Is told of each popup, with its owner if it could open over that, and says whether it does."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._open: dict[Node, Popup] = {}
        self._owned: dict[Node, list[Node]] = {}

    def open(
        self, node: Node, owner: Node, side: Direction, at: Pair | None, match_width: bool, is_menu: bool,
        match_scale: bool,
    ) -> None:  # fmt: skip
        router = self._router
        if node in self.lineage(owner):
            raise ValueError("A popup cannot be opened by itself or by something inside it.")
        plane = self.plane_for(owner)
        router.tree.refresh_style(owner)
        router.tree.structure.attach(plane, node)
        earlier = self._unlist(node)
        returns = earlier.returns if earlier else router.focus.bookmark()
        if returns.node is None:  # as after a right click, when the next cancel is for the owner's screen
            returns = Bookmark(around=owner.lineage())
        self._open[node] = Popup(owner, side, at, match_width, is_menu, match_scale, returns, Loan(node))
        self._owned.setdefault(owner, []).append(node)
        owner.before_destroy(MethodType(self._destroy_owned_by, owner))
        router.tree.queues.input = True
        # Before anything styles it, since one that takes its owner's place must not begin its entrance.
        self._open[node].covers_owner = self.takes_place(node, owner if is_menu and at is None else None)
        self._open[node].loan.lend_text_style(owner, plane)
        focused = router.focus.node
        if is_menu and not (earlier and focused is not None and node in self.lineage(focused)):
            router.focus.enter(node)

    def is_open(self, node: Node) -> bool:
        return node in self._open

    def plane_for(self, owner: Node) -> Node:
        """A tool has an overlay of its own, in front of it."""
        around = owner.lineage() if is_in_tool(owner) else ()
        planes = (child for each in around for child in each.children if child.part == "overlay")
        return next(planes, self._router.overlays.plane)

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
        for node in self.opened_from(top):
            nodes += node.subtree()
        return nodes

    def cancel_within(self, top: Node) -> None:
        for_all(self.dismiss, reversed(self.opened_from(top)))

    def pass_on(self, old: Node, heir: Node) -> None:
        if old in self._open and heir in self._open:
            self._open[heir].returns = self._open[old].returns
        for popup in self._open.values():
            popup.returns = popup.returns.passed_on(old, heir)

    def opened_from(self, top: Node) -> list[Node]:
        return [node for node, popup in self._open.items() if top in self.lineage(popup.owner)]

    def focus_behind_menus(self, mark: Bookmark) -> Bookmark:
        """Where focus will be once the menus that hold it have closed, as they do when a dialog opens."""
        for node, popup in reversed(self._open.items()):
            if popup.is_menu and not node.values.modal and (node is mark.node or node in mark.around):
                mark = popup.returns
        return mark

    def is_behind_menu(self, target: Node | None) -> bool:
        """Whether a menu is open, and the target is in no popup and no debugging tool."""
        if not self._open:
            return False
        lineage = () if target is None else target.lineage()
        in_front = any(node in self._open or node.kind.above_modals for node in lineage)
        return not in_front and self.top_menu() is not None

    def top_menu(self) -> Node | None:
        menus = (node for node, popup in reversed(self._open.items()) if popup.is_menu)
        return next((node for node in menus if self._router.is_usable(node)), None)

    def dismiss_outside(self, target: Node | None) -> bool:
        """Dismiss the menus in front of the one that holds the target. True if none holds it."""
        dismissed = False
        on_tool = target is not None and is_in_tool(target)  # which leaves the game's menus open
        for node in [node for node, popup in reversed(self._open.items()) if popup.is_menu]:
            if on_tool and not is_in_tool(node):
                continue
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
                _place(node, popup, node.parent, (stage.box.width, stage.box.height))

    def _destroy_owned_by(self, owner: Node) -> None:
        if owner in self._owned:
            for_all(self._end_with_owner, list(self._owned[owner]))

    def _end_with_owner(self, node: Node) -> None:
        """One that was closed a moment ago, as a menu is before its handler runs, may be opened again."""
        self._forget(node) if node.parent is None else self._destroy(node)

    def _destroy(self, node: Node) -> None:
        try:
            self._forget(node)
        finally:
            node.element.destroy()

    def _unlist(self, node: Node) -> Popup | None:
        popup = self._open.pop(node, None)
        if popup is not None:
            popup.loan.take_back()
            self._owned[popup.owner].remove(node)
            if not self._owned[popup.owner]:
                del self._owned[popup.owner]
        return popup

    def _forget(self, node: Node) -> None:
        popup, router = self._unlist(node), self._router
        if popup is None or not popup.is_menu:
            return
        for inner in self._open.values():
            if node in inner.returns.around:  # a submenu has no item to go back to now
                inner.returns = popup.returns
        focused = router.focus.node
        if focused is None or not router.is_usable(focused) or focused.is_within(node):
            router.focus.go_back(popup.returns)


def _covering(start: float, length: float, popup: float, screen: float) -> float:
    """Along one axis, where a popup starts that shares one end with its owner and grows toward the room."""
    wanted = start if start + length / 2 <= screen / 2 else start + length - popup
    return max(min(wanted, screen - popup - SCREEN_MARGIN), min(SCREEN_MARGIN, (screen - popup) / 2))


def _place(node: Node, popup: Popup, plane: Node, screen: Pair) -> None:
    """Beside its owner and never over it. One that scrolls is shortened, and any other is drawn smaller."""
    owner, element = popup.owner, node.element
    popup.loan.lend_text_style(owner, plane)
    scale = 1.0
    if popup.match_scale:
        scale = min(to_window(owner).then(to_window(plane).inverse()).stretches) or 1.0
    if popup.at is None:
        anchor = drawn_rect(owner, plane)
        room = room_beside(anchor, screen)
    else:
        anchor, scale = Rect(*to_local(plane, *popup.at), 0, 0), max(scale, 1.0)
    whole = (screen[0] - 2 * SCREEN_MARGIN, screen[1] - 2 * SCREEN_MARGIN)
    narrowest = Measurer(node.tree).width_without_spilling(node)
    if popup.match_width:  # a least width of its own takes the place of its content's
        least = narrowest if narrowest * scale > whole[0] else 0.0
        element.configure(min_size=(max(anchor.width / scale, least), node.values.min_size[1]))
    if popup.at is not None or popup.covers_owner or max(room) < LEAST_ROOM:
        room = whole
    side = popup.side
    is_sideways = side in ("left", "right") and node.box.width * scale <= room[0]
    tallest = whole[1] if is_sideways or room[1] < LEAST_ROOM else room[1]
    popup.loan.limit_size((max(whole[0] / scale, narrowest), tallest / scale))
    width, height = max(node.box.width, 1.0) * scale, max(node.box.height, 1.0) * scale
    # The most that it can be magnified and fit to the left or right, and above or below.
    fits = (min(room[0] / width, whole[1] / height, 1), min(whole[0] / width, room[1] / height, 1))
    axis = 0 if side in ("left", "right") else 1
    if fits[1 - axis] > fits[axis] + 1e-6:
        axis, side = 1 - axis, "right" if axis else "down"
    shrink = max(fits[axis], _SMALLEST)
    size = (width * shrink, height * shrink)
    if owner.element.is_right_to_left:  # place it as in a mirror
        anchor = anchor._replace(x=screen[0] - anchor.x - anchor.width)
    x, y = place_beside(anchor, size, side, screen)
    if popup.covers_owner:
        x, y = (_covering(anchor[i], anchor[i + 2], size[i], screen[i]) for i in (0, 1))
    if owner.element.is_right_to_left:
        x = screen[0] - x - size[0]
    pivot = node.values.pivot
    if popup.at is not None and pivot != ZERO:
        point = to_local(plane, *popup.at)
        x, y = (on_screen(point[i] - pivot[i] * size[i], size[i], screen[i]) for i in (0, 1))
    if popup.loan.lend_scale(round(scale * shrink, 4)):
        across, down = node.styling.transform_origin
        x, y = x + across * (size[0] - node.box.width), y + down * (size[1] - node.box.height)
    element.configure(position=(x + pivot[0] * node.box.width, y + pivot[1] * node.box.height))
