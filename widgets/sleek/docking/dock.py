"""Panes that the user splits, stacks and floats."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Unpack

import glazier
from glazier import IGlazier, Rect, Signal, SleekElement, checks, did_you_mean
from glazier.types import Bindable
from sleek.ancestry import holds_focus, is_showing
from sleek.captions import Caption, check_caption, name_of
from sleek.commands.command import Command
from sleek.containers.context_menu import ContextMenu, MenuItem, Separator
from sleek.docking import arrangement
from sleek.docking.arrangement import Area, Arrangement, Division, DockSide, Home, Stack, check_share
from sleek.docking.dock_page import DockPage
from sleek.docking.dock_stack import DockStack
from sleek.docking.layout_file import LayoutFile
from sleek.docking.splitter import Splitter
from sleek.widget import Widget

_OUTER_EDGE = 14.0
"""A tab that is dropped this near the dock's edge takes that whole side."""
_INNER_EDGE = 0.28
"""The part of a pane, from each edge, where a drop splits it. A drop in the middle floats."""
_FLOATING_SIZE = (320.0, 240.0)
_MIRRORED: dict[DockSide, DockSide] = {"left": "right", "right": "left"}
_SIDE_NAMES: dict[DockSide, str] = {
    "left": glazier.translatable("Left"),
    "right": glazier.translatable("Right"),
    "up": glazier.translatable("Top"),
    "down": glazier.translatable("Bottom"),
}


class DockProps(glazier.props.ElementProps, total=False):
    """The keywords of `Dock`."""

    on_layout_changed: Callable[[Dock], object]


class _Drop(NamedTuple):
    preview: Rect
    """In the dock's points."""
    home: Home | None
    """`None` floats it."""
    tab_index: int | None = None


class Dock(Widget):
    """Titled panes, at first side by side. Their elements keep their state wherever they are moved.

    A tab dropped on a pane's edge splits it, on a row of tabs joins them, and anywhere else floats. Each
    pane's menu does the same for keys, pads and screen readers.
    """

    on_layout_changed = Signal[()]()
    """The player moved, resized, closed or turned to a pane."""

    def __init__(
        self, ui: IGlazier, panes: Mapping[Any, SleekElement] | None = None, **props: Unpack[DockProps]
    ) -> None:
        super().__init__(ui, **props)
        if panes is not None and not isinstance(panes, Mapping):
            raise TypeError(f'Dock takes titles and their panes, as in {{"Scene": tree}}, not {panes!r}.')
        self.min_size = (0, 0)  # its panes scroll, so it can fit any window
        self._pages: dict[str, DockPage] = {}
        self._views: dict[Stack, DockStack] = {}
        self._arranged, self.grow = Arrangement(), 1
        self._shelf = self.add(ui.create_frame(visible=False))
        self._area = self.add(ui.create_frame(size=(0, 0), size_scale=(1, 1)))
        self._preview = self.add(ui.create_frame(classes="preview", visible=False, ignore_layout=True))
        self.on_resized.connect(lambda _: self._place_floating())
        for count, (title, pane) in enumerate((panes or {}).items(), 1):
            self._arranged.put(self._adopt(title, pane), Home("right", None, 1 / count))
        self._rebuild()

    @property
    def panes(self) -> dict[str, SleekElement]:
        """A copy of the titles and their panes, closed ones too."""
        return {title: page.pane for title, page in self._pages.items()}

    def add_pane(
        self,
        title: Caption,
        pane: SleekElement,
        side: DockSide = "right",
        beside: Caption | None = None,
        *,
        share: float = 0.25,
    ) -> None:
        """Add a pane, where `place` would put it. Destroying the element takes it out again."""
        home = self._check_home(side, beside, share)
        self._arranged.put(self._adopt(title, pane), home)
        self._rebuild()

    def place(
        self, title: Caption, side: DockSide, beside: Caption | None = None, *, share: float = 0.25
    ) -> None:
        """Move a pane to a side of another, or of the whole dock, taking a `share`. "center" stacks them."""
        arranged = deepcopy(self._arranged)
        arranged.put(self._known(title), self._check_home(side, beside, share))
        self._take(arranged)

    def float_pane(self, title: Caption, rect: Sequence[float] | None = None) -> None:
        """Lift a pane over the others, at (x, y, width, height) in the dock."""
        offset = 48.0 + 24 * len(self._arranged.floating)
        place = checks.named(
            "Dock", "float_pane", checks.rectangle, rect or (offset, offset, *_FLOATING_SIZE)
        )
        title, arranged = self._known(title), deepcopy(self._arranged)
        arranged.take_out(title)
        arranged.floating.append(Stack([title], title, rect=place))
        self._take(arranged)

    def is_open(self, title: Caption) -> bool:
        """Whether a pane has a tab."""
        return self._known(title) not in self._arranged.closed

    def show(self, title: Caption) -> None:
        """Bring a pane to the front of its tabs. A closed one opens about where it was."""
        title = self._known(title)
        if (stack := self._arranged.stack_of(title)) is None:
            self._arranged.put(title, self._arranged.closed[title])
            self._rebuild()
        else:
            stack.current = title
            self._views[stack].show_current()
            self._views[stack].tabs[title].scroll_into_view()
            self._raise(stack)

    def hide(self, title: Caption) -> None:
        """Close a pane's tab. Its element stays alive."""
        title, arranged = self._known(title), deepcopy(self._arranged)
        arranged.take_out(title)
        arranged.closed[title] = self._arranged.home_of(title)
        self._take(arranged)

    def make_commands(self) -> list[Command]:
        """A checked command for each pane, which closes or opens it, as a View menu has."""

        def flip(title: str) -> None:
            self._by_player(title, partial(self.hide if self.is_open(title) else self.show, title))

        def make(title: str) -> Command:
            command = Command(self.ui, self._pages[title].caption, partial(flip, title))
            command.checked = lambda: title not in self._arranged.closed
            self._pages[title].on_destroyed.connect(lambda _: command.destroy())
            return command

        return list(map(make, self._pages))

    def save(self) -> dict[str, Any]:
        """The layout, ready for `json.dumps`."""
        return self._arranged.to_json()

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Take a layout from `save`. Missing panes are skipped, and new ones stay about where they are.

        A damaged one raises `ValueError`, and changes nothing.
        """
        layout = arrangement.from_json(saved, list(self._pages), self._arranged)
        if saved != self.save():  # its shares are rounded, so taking it would move the dividers
            self._take(layout)

    def remember(self, path: str | os.PathLike[str]) -> None:
        """Restore the layout from a file, and keep it there. A file that cannot be used is logged."""
        LayoutFile(self, Path(path))

    def measure(self, width: float | None) -> tuple[float, float]:
        return (0.0, 0.0) if width == 0 else _FLOATING_SIZE

    def teardown(self) -> None:
        self._pages.clear()

    def _known(self, caption: Caption) -> str:
        title = name_of(caption)
        if title not in self._pages:
            known = ", ".join(map(repr, self._pages)) or "none"
            hint = did_you_mean(str(title), self._pages)
            raise ValueError(f"The dock has no pane {title!r}; it has: {known}.{hint}")
        return title

    def _check_home(self, side: DockSide, beside: Caption | None, share: float) -> Home:
        return Home(
            checks.named("Dock", "side", checks.one_of(DockSide), side),
            None if beside is None else self._known(beside),
            checks.named("Dock", "share", check_share, share),
        )

    def _adopt(self, caption: Caption, pane: SleekElement) -> str:
        title = name_of(checks.named("Dock", "title", check_caption, caption))
        if not title or title in self._pages:
            raise ValueError(f"Each pane needs a title of its own, which {title!r} is not.")
        if not isinstance(pane, SleekElement):
            raise TypeError(f"The pane {title!r} must be an element, not {pane!r}.")
        for other, page in self._pages.items():
            if page.pane is pane:
                raise ValueError(f"The panes {other!r} and {title!r} are one element. Make one for each.")
        page = self._pages[title] = self._shelf.add(DockPage(self, title, caption, pane))
        pane.on_destroyed.connect(lambda _: self._forget(title, page))
        return title

    def _forget(self, title: str, page: DockPage) -> None:
        if self._pages.get(title) is page:
            page.pane.remove()
            self._arranged.take_out(title)
            self._pages.pop(title).destroy()
            self._rebuild()

    def _take(self, arranged: Arrangement) -> None:
        if arranged.to_json() != self.save():  # or a divider that is being dragged would be let go
            self._arranged = arranged
            self._rebuild()

    def _rebuild(self) -> None:
        focused = self.ui.focused
        inside, old, self._views = holds_focus(self), self._area.children, {}
        for title in self._arranged.closed:
            self._shelf.extend((self._pages[title], self._pages[title].tab))
        if self._arranged.root is not None:
            self._area.add(self._build(self._arranged.root)).configure(size=(0, 0), size_scale=(1, 1))
        self._area.extend(map(self._build, self._arranged.floating))
        for each in old:
            each.destroy()
        self._preview.visible = False
        self._restack()
        self._place_floating()
        if inside and focused is not None and not focused.destroyed and is_showing(focused):
            focused.focus(inherit=True, scroll=False)

    def _build(self, area: Area) -> SleekElement:
        if isinstance(area, Division):
            splitter = Splitter(self.ui, *map(self._build, area.areas), orientation=area.orientation)
            splitter.shares = [inner.share for inner in area.areas]
            splitter.on_shares_changed.connect(partial(self._keep_shares, area))
            return splitter
        view = self._views[area] = DockStack(self, area)
        view.body.extend(self._pages[title] for title in area.titles)
        view.mark_current()
        return view

    def _keep_shares(self, division: Division, _: Splitter, shares: list[float]) -> None:
        for area, share in zip(division.areas, shares, strict=True):
            area.share = share
        self.on_layout_changed.emit()

    def _place_floating(self) -> None:
        for stack in list(self._arranged.floating):
            width, height = self.rect[2:]
            if stack in self._views:
                self._views[stack].float_within(width, height)

    def _raise(self, stack: Stack) -> None:
        if stack in (floating := self._arranged.floating):
            floating.append(floating.pop(floating.index(stack)))
            self._restack()

    def _restack(self) -> None:
        for depth, stack in enumerate(self._arranged.floating, 1):
            self._views[stack].depth = depth

    def _by_player(self, title: str, change: Callable[[], object]) -> None:
        change()
        if not self.destroyed and (stack := self._arranged.stack_of(title)) is not None:
            self._views[stack].tabs[title].focus(inherit=True)
        if not self.destroyed:
            self.on_layout_changed.emit()

    def _turn_to(self, title: str) -> None:
        stack = self._arranged.stack_of(title)
        turns = stack is not None and stack.current != title
        self.show(title)
        if turns and not self.destroyed:
            self.on_layout_changed.emit()

    def _open_menu(self, title: str, owner: SleekElement, at: Sequence[float] | None = None) -> None:
        ui, pages = self.ui, self._pages

        def item(text: Bindable[str], change: Callable[..., object], *arguments: Any) -> MenuItem:
            def run(_: MenuItem) -> None:
                if named <= pages.keys():  # the program may have taken one away while the menu was open
                    self._by_player(title, partial(change, *arguments))

            named = pages.keys() & {title, *arguments}
            return MenuItem(ui, text, on_clicked=run)

        def submenu(text: Bindable[str], items: list[MenuItem]) -> MenuItem:
            return MenuItem(
                ui, text, submenu=ContextMenu(ui, *items, classes="dock-menu"), enabled=bool(items)
            )

        others = [stack.current for stack in self._arranged.stacks() if title not in stack.titles]
        is_last = len(self._pages) - len(self._arranged.closed) == 1  # whose menu alone could reopen any
        menu = ContextMenu(
            ui,
            submenu(
                ui.tr("Move to"),
                [
                    item(ui.tr(name), self.place, title, self._as_stored(side))
                    for side, name in _SIDE_NAMES.items()
                ],
            ),
            submenu(
                ui.tr("Stack with"),
                [item(pages[other].caption, self.place, title, "center", other) for other in others],
            ),
            item(ui.tr("Float"), self.float_pane, title),
            Separator(ui),
            item(ui.tr("Close"), self.hide, title).configure(enabled=not is_last),
            submenu(
                ui.tr("Reopen"),
                [item(pages[closed].caption, self.show, closed) for closed in self._arranged.closed],
            ),
            classes="dock-menu",
        )
        menu.on_dismissed.connect(lambda _: menu.destroy())
        menu.open(owner, at=at)

    def _preview_drop(self, title: str, point: Sequence[float] | None) -> None:
        self._preview.visible = point is not None
        if point is not None:
            preview = self._drop_at(title, point).preview
            self._preview.configure(position=preview[:2], size=preview[2:])

    def _drop(self, title: str, point: Sequence[float]) -> None:
        preview, home, index = self._drop_at(title, point)

        def move() -> None:
            if home is None:
                self.float_pane(title, preview)
            else:
                self._arranged.put(title, home._replace(side=self._as_stored(home.side)), index)
                self._rebuild()

        self._by_player(title, move)

    def _as_stored(self, side: DockSide) -> DockSide:
        """Right to left, the whole arrangement is mirrored."""
        return _MIRRORED.get(side, side) if self.is_right_to_left else side

    def _local(self, element: SleekElement) -> Rect:
        (x, y, width, height), (left, top, _, _) = element.rect, self.rect
        return Rect(x - left, y - top, width, height)

    def _drop_at(self, title: str, point: Sequence[float]) -> _Drop:
        (x, y), whole = self.to_local(point), self._local(self)
        for stack in reversed(self._arranged.stacks()):
            view = self._views[stack]
            rect = self._local(view)
            if not (rect.x <= x < rect.x + rect.width and rect.y <= y < rect.y + rect.height):
                continue
            others = [other for other in stack.titles if other != title]
            beside = others[0] if others else title
            if y < rect.y + view.bar.rect.height:
                middles = (self._local(view.tabs[other]).center[0] for other in others)
                index = sum((middle < x) != self.is_right_to_left for middle in middles)
                return _Drop(rect, Home("center", beside, 0.25), index)
            if stack.rect is not None:
                break
            side, distance = _nearest_side(whole, x, y, (1, 1))
            if distance < _OUTER_EDGE:
                return _Drop(_part_of(whole, side, 0.25), Home(side, None, 0.25))
            side, distance = _nearest_side(rect, x, y, (rect.width, rect.height))
            if distance < _INNER_EDGE:
                return _Drop(_part_of(rect, side, 0.5) if others else rect, Home(side, beside, 0.5))
        if self._arranged.root is None and _nearest_side(whole, x, y, whole[2:])[1] < _INNER_EDGE:
            return _Drop(whole, Home("center", None, 0.25))
        width, height = min(_FLOATING_SIZE[0], whole.width), min(_FLOATING_SIZE[1], whole.height)
        left, top = max(0.0, min(x - 40, whole.width - width)), max(0.0, min(y - 14, whole.height - height))
        return _Drop(Rect(left, top, width, height), None)


def _nearest_side(rect: Rect, x: float, y: float, units: Sequence[float]) -> tuple[DockSide, float]:
    across, down = units[0] or 1, units[1] or 1
    distances: dict[DockSide, float] = {
        "left": (x - rect.x) / across,
        "right": (rect.x + rect.width - x) / across,
        "up": (y - rect.y) / down,
        "down": (rect.y + rect.height - y) / down,
    }
    return min(distances.items(), key=lambda each: each[1])


def _part_of(rect: Rect, side: DockSide, share: float) -> Rect:
    x, y, width, height = rect
    if side in ("left", "right"):
        return Rect(x + (side == "right") * width * (1 - share), y, width * share, height)
    return Rect(x, y + (side == "down") * height * (1 - share), width, height * share)
