"""Pages, of which one shows at a time."""

from collections.abc import Callable, Mapping
from typing import Unpack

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
from glazier.types import Orientation, PictureSource
from sleek.ancestry import holds_focus


class TabsProps(glazier.props.ElementProps, total=False):
    """The keywords of `Tabs`."""

    value: str | None
    orientation: Orientation
    on_value_changed: Callable[["Tabs", str], object]


class Tab(SleekWrapper, Pressable):
    """The button of one page. The one whose page shows matches `:checked`."""

    def __init__(self, tabs: "Tabs", title: str, page: SleekElement, icon: PictureSource | None) -> None:
        ui = tabs.ui
        super().__init__(ui, layout=Row(align="center"), accessible_role="tab")
        self._tabs, self._title = tabs, title
        self.page = page
        if icon is not None:
            self.add(ui.create_image(icon, fit="contain", classes="icon"))
        self.add(ui.create_label(title))
        line = self.add(
            ui.create_frame(classes="line", ignore_layout=True, size=(0, None), size_scale=(1, 0))
        )
        line.configure(position_scale=(0, 1), pivot=(0, 1))

    def activate(self) -> None:
        self._tabs.choose(self._title)


class Tabs(SleekWrapper):
    """A bar of titles and their pages. Ctrl+Tab and the pad's shoulders turn the page from anywhere in it."""

    orientation = Property[Orientation]("horizontal", check=checks.one_of(Orientation), changed="_orient")
    """Whether the bar runs above the pages, or down their left."""
    on_value_changed = Signal[str]()
    """The player turned to another page."""

    def __init__(
        self, ui: IGlazier, pages: Mapping[str, SleekElement] | None = None, **props: Unpack[TabsProps]
    ) -> None:
        super().__init__(ui, **props)
        if pages is not None and not isinstance(pages, Mapping):
            raise TypeError(f'Tabs takes titles and their pages, as in {{"Video": page}}, not {pages!r}.')
        self._bar = self.add(ui.create_scroll_view(classes="bar", accessible_role="tablist"))
        self._pages = self.add(
            ui.create_frame(classes="pages", layout=Column(), grow=1, accessible_role="tabpanel")
        )
        self._tabs: dict[str, Tab] = {}
        self._value: str | None = None
        self._orient()
        for title, page in (pages or {}).items():
            self.add_tab(title, page)

    @property
    def pages(self) -> dict[str, SleekElement]:
        """A copy of the titles and their pages, in order."""
        return {title: tab.page for title, tab in self._tabs.items()}

    @property
    def value(self) -> str | None:
        """The title of the page that shows, or `None` if there are no pages."""
        return self._value

    @value.setter
    def value(self, title: str | None) -> None:
        if title == self._value:
            return
        new, old = self._tab(title), self._tabs.get(self._value or "")
        self._value = title
        had_focus = old is not None and (holds_focus(old) or holds_focus(old.page))
        for tab, shows in ((old, False), (new, True)):
            if tab is not None:
                tab.set_state("checked", shows)
                tab.page.visible = shows
        if had_focus:
            new.focus(inherit=True)

    def add_tab(self, title: str, page: SleekElement, icon: PictureSource | None = None) -> Tab:
        """Add a page last, and return its button, which can be disabled or given a tooltip."""
        if not checks.named("Tabs", "add_tab", checks.text, title) or title in self._tabs:
            raise ValueError(f"Each tab needs a title of its own, which {title!r} is not.")
        tab = Tab(self, title, page, icon)
        self._pages.add(page).configure(visible=False, grow=1, on_destroyed=lambda _: self._forget(title))
        self._tabs[title] = self._bar.add(tab)
        if self._value is None:
            self.value = title
        return tab

    def remove_tab(self, title: str) -> None:
        """Destroy a page and its button. If it was showing, its neighbour shows."""
        self._tab(title).page.destroy()

    def choose(self, title: str) -> None:
        """Turn to a page as the player would, which fires `on_value_changed` if it is another."""
        if title != self._value:
            self.classes.add("turned")  # from now on pages fade in, as the first one does not
            self.value = title
            self.on_value_changed.emit(title)

    def handle_key(self, event: events.KeyDown) -> bool:
        step = {"tab": -1 if "shift" in event.modifiers else 1, "page_up": -1, "page_down": 1}.get(event.key)
        return "ctrl" in event.modifiers and self._turn(step)

    def handle_pad(self, event: events.PadDown) -> bool:
        return self._turn({"left_shoulder": -1, "right_shoulder": 1}.get(event.button))

    def teardown(self) -> None:
        self._tabs.clear()

    def _forget(self, title: str) -> None:
        if title not in self._tabs:
            return
        titles = list(self._tabs)
        place = titles.index(title)
        del titles[place]
        if title == self._value and titles:
            self.value = titles[min(place, len(titles) - 1)]
        elif not titles:
            self._value = None
        self._tabs.pop(title).destroy()

    def _turn(self, step: int | None) -> bool:
        titles = [title for title, tab in self._tabs.items() if tab.enabled or title == self._value]
        if step is None or self._value is None:
            return False
        self.choose(titles[(titles.index(self._value) + step) % len(titles)])
        return True

    def _tab(self, title: str | None) -> Tab:
        if title not in self._tabs:
            known = ", ".join(map(repr, self._tabs)) or "none"
            raise ValueError(
                f"There is no tab {title!r}; there are: {known}.{did_you_mean(str(title), self._tabs)}"
            )
        return self._tabs[title]

    def _orient(self) -> None:
        vertical = self.orientation == "vertical"
        self.layout, self._bar.layout = (Row(), Column()) if vertical else (Column(), Row())
        self._bar.axes = self.orientation
        self._bar.classes = ("bar", self.orientation)
