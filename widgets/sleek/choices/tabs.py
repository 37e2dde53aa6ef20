"""Pages, of which one shows at a time."""

from collections.abc import Callable, Mapping
from typing import Any, Unpack, cast

import glazier
from glazier import (
    Column,
    IGlazier,
    Pressable,
    Property,
    Row,
    Signal,
    SleekElement,
    SleekWrapper,
    checks,
    did_you_mean,
    events,
)
from glazier.types import Bindable, Orientation, PictureSource
from sleek.ancestry import holds_focus, is_showing
from sleek.captions import Caption, check_caption
from sleek.widget import Widget


class TabsProps(glazier.props.ElementProps, total=False):
    """The keywords of `Tabs`."""

    value: Bindable[Caption | None]
    orientation: Bindable[Orientation]
    on_value_changed: Callable[["Tabs", Any], object]


class Tab(SleekWrapper, Pressable):
    """The button of one page. The one whose page shows matches `:checked`."""

    def __init__(self, tabs: "Tabs", title: Caption, page: SleekElement, icon: PictureSource | None) -> None:
        ui = tabs.ui
        super().__init__(ui, layout=Row(align="center"), accessible_role="tab")
        self._tabs, self._title = tabs, title
        self.page = page
        if icon is not None:
            self.add(ui.create_image(icon, fit="contain", classes="icon"))
        self.add(ui.create_label(title, single_line=True))
        line = self.add(
            ui.create_frame(classes="line", ignore_layout=True, size=(0, None), size_scale=(1, 0))
        )
        line.configure(position_scale=(0, 1), pivot=(0, 1))

    def activate(self) -> None:
        self._tabs.choose(self._title)

    def teardown(self) -> None:
        if self._tabs._tabs.get(self._title) is self:
            self._tabs._forget(self._title)
            self.page.destroy()

    def _is_usable(self) -> bool:
        return self.enabled and self.visible


class Tabs(Widget):
    """A bar of titles and their pages. Ctrl+Tab and the pad's shoulders turn the page from anywhere in it."""

    orientation = Property[Orientation]("horizontal", check=checks.one_of(Orientation), changed="_orient")
    """Whether the bar runs above the pages, or down their left."""
    on_value_changed = Signal[Any]()
    """The player turned to another page."""

    def __init__(
        self, ui: IGlazier, pages: Mapping[Any, SleekElement] | None = None, **props: Unpack[TabsProps]
    ) -> None:
        super().__init__(ui, **props)
        if pages is not None and not isinstance(pages, Mapping):
            raise TypeError(f'Tabs takes titles and their pages, as in {{"Video": page}}, not {pages!r}.')
        self._bar = self.add(ui.create_scroll_view(classes="bar", accessible_role="tablist"))
        self._pages = self.add(
            ui.create_frame(classes="pages", layout=Column(), grow=1, accessible_role="tabpanel")
        )
        self._tabs: dict[Caption, Tab] = {}
        self._value: Caption | None = None
        self._assigned: Caption | None = None
        self._bar.on_resized.connect(lambda _: self._keep_in_sight())
        self._orient()
        for title, page in (pages or {}).items():
            self.add_tab(title, page)

    @property
    def pages(self) -> dict[Any, SleekElement]:
        """A copy of the titles and their pages, in order."""
        return {tab._title: tab.page for tab in self._in_order()}

    @property
    def value(self) -> Caption | None:
        """The title of the page that shows, or `None` if no page can."""
        return self._value

    @value.setter
    def value(self, title: Bindable[Caption | None]) -> None:
        self._assigned = cast("Caption | None", title)
        if title != self._value:
            self._show(self._tab(cast(Caption, title)))

    def add_tab(self, title: Caption, page: SleekElement, icon: PictureSource | None = None) -> Tab:
        """Add a page last, and return its button, which can be disabled or given a tooltip."""
        if not checks.named("Tabs", "add_tab", check_caption, title) or title in self._tabs:
            raise ValueError(f"Each tab needs a title of its own, which {title!r} is not.")
        tab = Tab(self, title, page, icon)
        self._pages.add(page).configure(visible=False, grow=1, on_destroyed=lambda _: tab.destroy())
        self._tabs[title] = self._bar.add(tab)
        for name in ("enabled", "visible"):
            tab.watch(name, lambda *_: self._leave_unusable())
        if self._value is None:
            self._show(tab)
        return tab

    def remove_tab(self, title: Caption) -> None:
        """Destroy a page and its button. If it was showing, the next usable one shows."""
        self._tab(title).page.destroy()

    def choose(self, title: Caption) -> None:
        """Turn to a page as the player would, which fires `on_value_changed` if it is another."""
        self._assigned = title
        if title != self._value:
            self.classes.add("turned")  # from now on pages fade in, as the first one does not
            self._show(self._tab(title))
            if not self.destroyed:
                self.on_value_changed.emit(title)
        else:  # the game may hold a tab that cannot show, or have changed it during the press
            self.write_ref("value")

    def handle_key(self, event: events.KeyDown) -> bool:
        return self._turn(event.page_turn)

    def handle_pad(self, event: events.PadDown) -> bool:
        onwards = -1 if self.is_right_to_left and self.orientation == "horizontal" else 1
        return self._turn({"left_shoulder": -onwards, "right_shoulder": onwards}.get(event.button))

    def teardown(self) -> None:
        self._tabs.clear()

    def _show(self, new: Tab | None) -> None:
        old = self._tabs.get(self._value or "")
        self._value = None if new is None else new._title
        had_focus = old is not None and (holds_focus(old) or holds_focus(old.page))
        for tab, shows in ((old, False), (new, True)):
            if tab is not None:
                tab.set_state("checked", shows)
                tab.page.visible = shows
        if new is not None and had_focus:
            new.focus(inherit=True)
        if new is not None and old is not None and not new.destroyed and is_showing(self):
            new.scroll_into_view()

    def _keep_in_sight(self) -> None:
        if self._value in self._tabs:
            self._bar.scroll_to(self._tabs[self._value])

    def _in_order(self) -> list[Tab]:
        """As the bar shows them, since a tab can be moved like any element."""
        places = {child: place for place, child in enumerate(self._bar.children)}
        return sorted(self._tabs.values(), key=lambda tab: places.get(tab, len(places)))

    def _next_usable(self) -> Tab | None:
        """The first after the one that shows, or else the nearest before it."""
        tabs = self._in_order()
        place = -1 if self._value is None else tabs.index(self._tabs[self._value])
        return next(filter(Tab._is_usable, tabs[place + 1 :] + tabs[: max(place, 0)][::-1]), None)

    def _leave_unusable(self) -> None:
        showing, wanted = (self._tabs.get(title or "") for title in (self._value, self._assigned))
        if self.is_bound("value") and wanted is not None and wanted is not showing and wanted._is_usable():
            self._show(wanted)
        elif (showing is None or not showing._is_usable()) and (other := self._next_usable()) is not None:
            self._show(other)

    def _forget(self, title: Caption) -> None:
        if title == self._value:
            self._show(self._next_usable())
        self._tabs.pop(title, None)

    def _turn(self, step: int | None) -> bool:
        if step is None or self._value is None:
            return False
        titles = [tab._title for tab in self._in_order() if tab._is_usable() or tab._title == self._value]
        self.choose(titles[(titles.index(self._value) + step) % len(titles)])
        return True

    def _tab(self, title: Caption) -> Tab:
        if title not in self._tabs:
            known = ", ".join(map(repr, self._tabs)) or "none"
            hint = did_you_mean(str(title), map(str, self._tabs))
            raise ValueError(f"There is no tab {title!r}; there are: {known}.{hint}")
        return self._tabs[title]

    def _orient(self) -> None:
        vertical = self.orientation == "vertical"
        self.layout, self._bar.layout = (Row(), Column()) if vertical else (Column(), Row())
        self._bar.axes = self.orientation
        self._bar.classes = ("bar", self.orientation)
