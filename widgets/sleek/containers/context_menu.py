"""Menus of commands that pop up."""

from collections.abc import Callable, Iterator, Sequence
from typing import Unpack
from weakref import WeakSet

import glazier
from glazier import (
    Column,
    IGlazier,
    Press,
    Pressable,
    Property,
    Row,
    Signal,
    SleekBox,
    SleekElement,
    checks,
    events,
)
from glazier.types import Bindable, PictureSource, Timer
from sleek import icons
from sleek.ancestry import glass_for_popup, is_on_glass, lineage, reading_direction
from sleek.bound.succession import note_as_built
from sleek.chords import Chord
from sleek.containers.menu_heirs import move_to_heir, renew_control, renewed_item
from sleek.renewal import Carry, E, Heir, Renews
from sleek.widget import Widget

_HOVER_DELAY = 0.2
_CONFIRM_KEYS = ("enter", "space")


class MenuItemProps(glazier.props.ElementProps, total=False):
    """The keywords of `MenuItem`."""

    icon: Bindable[PictureSource | None]
    shortcut: Bindable[str]
    checked: Bindable[bool | None]
    submenu: "ContextMenu | None"
    on_clicked: Callable[["MenuItem"], object]


def _check_menu(menu: object) -> "ContextMenu":
    if not isinstance(menu, ContextMenu):
        raise TypeError(f"expected a ContextMenu, not {menu!r}")
    return menu


class MenuItem(Widget, Pressable):
    """A row of a `ContextMenu`. The class `danger` colours it."""

    text = Property("", changed="_refresh")
    """What it says."""
    icon = Property[PictureSource | None](None, changed="_refresh")
    """A picture before the text."""
    shortcut = Property("", changed="_refresh")
    """Shown at the right. One that names keys, such as "Ctrl+C", picks the item while its menu is open."""
    checked = Property[bool | None](None, check=checks.optional(checks.boolean), changed="_refresh")
    """Whether it has a check mark, which picking it flips. `None` is for an item that never has one."""
    submenu = Property["ContextMenu | None"](None, check=checks.optional(_check_menu), changed="_refresh")
    """A menu that opens beside it, and is destroyed with it."""
    on_clicked = Signal[()]()
    """The player picked it. The menu has closed by then."""

    edited_by = {"checked": "on_clicked"}  # noqa: RUF012

    def __init__(self, ui: IGlazier, text: Bindable[str], **props: Unpack[MenuItemProps]) -> None:
        super().__init__(ui, **props)
        self.layout, self.accessible_role = Row(align="center"), "menuitem"
        self._picture = self.add(ui.create_image(fit="contain", classes="icon"))
        self._label = self.add(ui.create_label(grow=1, single_line=True))
        self._reminder = self.add(ui.create_label(classes="shortcut", visible=False, text_overflow="visible"))
        self._arrow = self.add(ui.create_image(icons.CHEVRON_RIGHT, classes="arrow", visible=False))
        self._rest: Timer | None = None
        self._outermost: ContextMenu | None = None
        """The menu that was last opened with it in, or in a submenu."""
        self.on_hover_changed.connect(self._hovered)
        self.text = text

    def activate(self) -> None:
        if self.submenu is not None:
            self._unfold()
            return
        if (menu := self._menu()) is not None:
            menu.close()
        if self.destroyed:
            return
        wanted = None if self.checked is None else not self.checked
        item = self if self._outermost is None else renewed_item(self._outermost, self)
        if item is not None and wanted is not None:
            if item.checked == wanted:  # the game has done it meanwhile
                return
            item.checked = wanted
        if item is not None and not item.destroyed:
            item.on_clicked.emit()

    def handle_direction(self, direction: events.Direction) -> bool:
        if reading_direction(self, direction) == "right" and self.submenu is not None:
            self._unfold()
            return True
        return False

    def teardown(self) -> None:
        if self._rest is not None:
            self._rest.cancel()
        if self.submenu is not None:
            self.submenu.destroy()

    def _menu(self) -> "ContextMenu | None":
        return next((each for each in lineage(self) if isinstance(each, ContextMenu)), None)

    def _hovered(self, _: SleekElement, over: bool) -> None:
        """Waiting lets the pointer cut across other rows on its way to an open submenu."""
        if self._rest is not None:
            self._rest.cancel()
        self._rest = self.ui.call_later(_HOVER_DELAY, self._unfold) if over else None

    def _unfold(self) -> None:
        """Make its submenu, if it has one, the only one of its menu that is open."""
        menu = self._menu()
        if menu is None or not menu.is_open:
            return
        for item in menu.items:
            if item is not self and item.submenu is not None:
                item.submenu.remove()
        if self.submenu is not None and self.enabled and not self.submenu.is_open:
            self.focus()
            if not self.destroyed:
                self.submenu.open(self, side="left" if self.is_right_to_left else "right")

    def _refresh(self) -> None:
        self._label.text, self._picture.texture = self.text, icons.CHECK if self.checked else self.icon
        self.set_state("checked", bool(self.checked))
        self._reminder.text, self._reminder.visible = self.shortcut, bool(self.shortcut)
        self._arrow.visible = self.submenu is not None
        self.accessible_expanded = None if self.submenu is None else self._is_unfolded

    def _is_unfolded(self) -> bool:
        return self.submenu is not None and not self.submenu.destroyed and self.submenu.is_open


class Separator(Widget):
    """A line between the rows of a menu, or of any column."""

    def __init__(self, ui: IGlazier, **props: Unpack[glazier.props.ElementProps]) -> None:
        super().__init__(ui, **props)
        self.layout, self.accessible_role = Column(), "separator"
        self.add(ui.create_frame(classes="line"))


class ContextMenu(Widget, SleekBox, Renews):
    """A list of `MenuItem`s. Call `open`, or give it to a `ContextArea`. It can be opened again and again."""

    def __init__(self, ui: IGlazier, *items: SleekElement, **props: Unpack[glazier.props.BoxProps]) -> None:
        super().__init__(ui, **props)
        self.configure(layout=Column(), classes="raised", accessible_role="menu", wraps_focus=True)
        self.content = self.add(ui.create_scroll_view(*items, layout=Column(), axes="vertical"))
        self._opener: SleekElement | None = None
        self._opened_with: tuple[Sequence[float] | None, events.Direction] = (None, "down")
        self._borrowed_glass: list[str] = []
        self._areas: WeakSet[SleekElement] = WeakSet()
        """The widgets that have it as their `menu`."""

    @property
    def items(self) -> list[MenuItem]:
        """The children that are `MenuItem`s."""
        return [child for child in self.children if isinstance(child, MenuItem)]

    @property
    def is_open(self) -> bool:
        """Whether it is showing."""
        return self.parent is not None

    def open(
        self, owner: SleekElement, *, at: Sequence[float] | None = None, side: events.Direction = "down"
    ) -> None:
        """Show it beside an element, or at a window point. It closes if `owner` is hidden or destroyed."""
        if not self.is_open:  # or a press on a row would be lost
            self._fill()
        if self._opener is None:
            note_as_built(self)
        owner.open_popup(self, at=at, side=side)
        if self.destroyed:  # by a handler of the focus that it took
            return
        self._opener, self._opened_with = owner, (at, side)
        outermost = owner._outermost if isinstance(owner, MenuItem) else self
        for path in self._paths():
            path[-1]._outermost = outermost
        owner.on_destroyed.connect(_close_menus_of)
        for name in self._borrowed_glass:
            self.classes.discard(name)
        wanted = [] if is_on_glass(self) else glass_for_popup(owner)
        self._borrowed_glass = [name for name in wanted if name not in self.classes]
        for name in self._borrowed_glass:
            self.classes.add(name)
        has_icons = any(item.icon is not None or item.checked is not None for item in self.items)
        self.classes.toggle("with-icons", has_icons)

    def close(self) -> None:
        """Hide it, its submenus, and the menus that it was opened from."""
        for item in self._commands():
            if item.submenu is not None and not item.submenu.destroyed:
                item.submenu.remove()
        self.remove()
        for outer in lineage(self._opener):
            if isinstance(outer, ContextMenu):
                outer.close()

    def handle_key(self, event: events.KeyDown) -> bool:
        for item in self._commands():
            if (chord := Chord.parse(item.shortcut)) is not None and chord.matches(event):
                if event.key in _CONFIRM_KEYS and not event.modifiers:
                    return False  # these pick the item that has focus, whatever another one says
                if item.submenu is None:
                    self.close()
                if not item.destroyed:
                    item.activate()
                return True
        outer = self._opener._menu() if isinstance(self._opener, MenuItem) else None
        return outer is not None and outer.is_open and outer.handle_key(event)

    def handle_direction(self, direction: events.Direction) -> bool:
        goes_back = reading_direction(self, direction) == "left" and isinstance(self._opener, MenuItem)
        if goes_back:
            self.remove()
        return goes_back

    def _usable(self) -> list[MenuItem]:
        return [item for item in self.items if item.enabled and item.visible]

    def _commands(self) -> Iterator[MenuItem]:
        """Its usable items, and then those of their submenus."""
        menus = [self]
        for menu in menus:
            for item in menu._usable():
                yield item
                if item.submenu is not None and item.submenu not in menus and not item.submenu.destroyed:
                    menus.append(item.submenu)

    def _paths(self, above: tuple[MenuItem, ...] = ()) -> Iterator[tuple[MenuItem, ...]]:
        """Each item in it or in a submenu, after the items that lead there."""
        for item in self.walk():
            if isinstance(item, MenuItem) and item not in above:
                yield (*above, item)
                if item.submenu is not None and not item.submenu.destroyed:
                    yield from item.submenu._paths((*above, item))

    def _fill(self) -> None:
        """For a menu that makes its rows as it opens."""

    def prepare_for_input(self, target: SleekElement, by_place: bool) -> None:
        around = list(lineage(target))
        if self in around and not any(isinstance(each, MenuItem) for each in around):
            renew_control(self, target, by_place)

    def _renew_around(self, element: E, suits: Callable[[E, bool], bool], carry: Carry | None) -> Heir[E]:
        return move_to_heir(self, element, suits, carry)

    @staticmethod
    def _opened_by(opener: SleekElement) -> "ContextMenu | None":
        """The menu that it opens with none of the game's code, which might tell the menu what it is for."""
        if isinstance(opener, MenuItem):
            return opener.submenu
        if isinstance(menu := getattr(opener, "menu", None), ContextMenu):
            return menu if list(menu._areas) == [opener] else None
        handlers = list(getattr(opener, "on_clicked", ()))
        menu = getattr(handlers[0], "__self__", None) if handlers else None
        return menu if isinstance(menu, ContextMenu) and handlers == [menu.open] else None


def _close_menus_of(owner: SleekElement) -> None:
    """An open popup is destroyed with its owner, but other owners may share a menu."""
    for menu in owner.ui.root.overlay.children:
        if isinstance(menu, ContextMenu) and menu._opener is owner:
            menu.remove()


class ContextArea(Widget):
    """Opens a menu on a right click on it, and on the menu key, Shift+F10 or the pad's X inside it."""

    def __init__(
        self,
        ui: IGlazier,
        menu: ContextMenu,
        *children: SleekElement,
        **props: Unpack[glazier.props.ElementProps],
    ) -> None:
        super().__init__(ui, **props)
        self._menu = checks.named("ContextArea", "menu", _check_menu, menu)
        self._menu._areas.add(self)
        self.layout, self.blocks_pointer = Column(), True
        self.extend(children)

    @property
    def menu(self) -> ContextMenu:
        """What it opens. It is destroyed with the last area that has it."""
        return self._menu

    def activate(self) -> None:
        self._menu.open(self)

    def needs_focus(self) -> bool:
        """With no control in it, keys and pads could not otherwise open its menu."""
        return not any(each.focusable for each in self.walk() if each is not self)

    def handle_press(self, press: Press) -> bool:
        return press.button == "right"

    def handle_release(self, press: Press) -> None:
        if press.inside:
            self._menu.open(self, at=press.window_position)

    def handle_key(self, event: events.KeyDown) -> bool:
        asked = event.key == "menu" or (event.key == "f10" and event.modifiers == {"shift"})
        return asked and self._open_at_focus()

    def handle_pad(self, event: events.PadDown) -> bool:
        return event.button == "x" and self._open_at_focus()

    def teardown(self) -> None:
        self._menu._areas.discard(self)
        if not self._menu._areas:
            self._menu.destroy()

    def _open_at_focus(self) -> bool:
        self._menu.open(self, at=(self.ui.focused or self).rect.center)
        return True
