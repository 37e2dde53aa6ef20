"""Menus that lead to other menus."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar, Unpack

import glazier
from glazier import IGlazier, Property, Signal, SleekElement, checks
from glazier.types import Bindable
from sleek.ancestry import holds_focus, is_showing, lineage
from sleek.widget import Widget

Transition: TypeAlias = Literal["slide", "fade", "none"]
Screen = TypeVar("Screen", bound=SleekElement)

_SLIDE = 48.0


class ScreenStackProps(glazier.props.ElementProps, total=False):
    """The keywords of `ScreenStack`."""

    transition: Bindable[Transition]
    duration: Bindable[float]
    on_popped: Callable[["ScreenStack", SleekElement], object]


@dataclass(eq=False)
class _Entry:
    screen: SleekElement
    holder: SleekElement
    """Is moved and faded in the screen's stead, whose own properties stay as its author set them."""
    focused: SleekElement | None = None


class ScreenStack(Widget, holds_screens=True):
    """Shows the top one of several screens, and fills its parent. Escape and the pad's cancel go back."""

    transition = Property[Transition]("slide", check=checks.one_of(Transition))
    """How one screen gives way to the next."""
    duration = Property(0.22, check=checks.non_negative)
    """Of a transition, in seconds."""
    on_popped = Signal[SleekElement]()
    """The player went back from this screen, with Escape or the pad's cancel."""

    def __init__(
        self, ui: IGlazier, first: SleekElement | None = None, **props: Unpack[ScreenStackProps]
    ) -> None:
        super().__init__(ui, **props)
        self.clip = True
        if "size" not in props and "grow" not in props:
            self.size_scale = (1, 1)
        self._entries: list[_Entry] = []
        self._owes_focus = False
        """Whether a screen was shown while the stack itself was not."""
        if first is not None:
            self.push(first)

    @property
    def screens(self) -> list[SleekElement]:
        """From the bottom to the top."""
        return [entry.screen for entry in self._entries]

    @property
    def top(self) -> SleekElement | None:
        """The screen that shows."""
        return self._entries[-1].screen if self._entries else None

    def push(self, screen: Screen) -> Screen:
        """Show a screen over the present one, which is kept as it is, and return it."""
        entry = self._entry_for(screen)
        self._entries.append(entry)
        if len(self._entries) > 1:
            self._switch(self._entries[-2], entry, 1)
        else:
            self._focus_in(entry)
        return screen

    def replace(self, screen: Screen) -> Screen:
        """Show a screen in place of the present one, which is detached, and return it."""
        if not self._entries:
            return self.push(screen)
        old, self._entries[-1] = self._entries[-1], self._entry_for(screen)
        self._switch(old, self._entries[-1], 1)
        return screen

    def pop(self) -> SleekElement | None:
        """Go back, and return the screen that is left, to push again or drop. The last one stays."""
        if len(self._entries) < 2:
            return None
        old = self._entries.pop()
        self._switch(old, self._entries[-1], -1)
        return old.screen

    def handle_cancel(self) -> bool:
        left = self.pop()
        if left is not None:
            self.on_popped.emit(left)
        return left is not None

    def handle_direction(self, direction: glazier.events.Direction) -> bool:
        """A screen that had no controls, and so has focus itself, may have gained some."""
        is_bare = bool(self._entries) and self.ui.focused is self._entries[-1].holder
        if is_bare:
            self._focus_in(self._entries[-1])
        return is_bare and self.ui.focused is not self._entries[-1].holder

    def handle_layout(self) -> None:
        if self._owes_focus and self._entries and is_showing(self):
            self._owes_focus = False
            if self.ui.focused is None:
                self._focus_in(self._entries[-1])

    def teardown(self) -> None:
        self._entries.clear()

    def _entry_for(self, screen: SleekElement) -> _Entry:
        if screen in self.screens:
            raise ValueError(f"{screen!r} is already in this stack.")
        holder = self.add(self.ui.create_frame(screen, size_scale=(1, 1)))
        screen.on_destroyed.connect(self._forget)
        return _Entry(screen, holder)

    def _forget(self, screen: SleekElement) -> None:
        if screen is self.top and self.pop():
            return
        for entry in [entry for entry in self._entries if entry.screen is screen]:
            self._entries.remove(entry)
            screen.remove()
            entry.holder.destroy()

    def _switch(self, old: _Entry, new: _Entry, way: int) -> None:
        seconds = 0.0 if self.transition == "none" or self.ui.reduced_motion else self.duration
        distance = way * _SLIDE if self.transition == "slide" else 0.0
        distance *= -1 if self.is_right_to_left else 1
        old.focused = self.ui.focused if holds_focus(old.holder) else None
        old.holder.enabled = False
        leaving = old.holder.animate(opacity=0, translate=(-distance, 0), duration=seconds * 0.6)
        leaving.on_finished.connect(lambda _: self._put_away(old))
        # Not quite 0, at which a quick click would fall through to the game.
        new.holder.configure(visible=True, enabled=True, opacity=0.01, translate=(distance, 0))
        new.holder.bring_to_front()
        new.holder.animate(opacity=1, translate=(0, 0), duration=seconds)
        self._focus_in(new)

    def _focus_in(self, entry: _Entry) -> None:
        self._owes_focus = not is_showing(self)
        if self._owes_focus:
            return
        entry.holder.focusable = False
        if entry.focused is not None and entry.holder in lineage(entry.focused):
            entry.focused.focus()
        if not _control_has_focus(entry.holder):
            entry.holder.focus()
        if not _control_has_focus(entry.holder) and len(self._entries) > 1:
            # A screen with no controls must still hear the cancel that leaves it.
            entry.holder.focusable = True
            entry.holder.focus()

    def _put_away(self, entry: _Entry) -> None:
        if entry in self._entries:
            entry.holder.visible = False
            return
        for screen in entry.holder.children:
            screen.on_destroyed.disconnect(self._forget)
            screen.remove()
        entry.holder.destroy()


def _control_has_focus(holder: SleekElement) -> bool:
    return holder.ui.focused is not holder and holds_focus(holder)
