"""Something that the user can have done, wherever it is offered."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from inspect import iscoroutinefunction

from glazier import IGlazier, SleekElement, checks, events
from glazier.types import Handlers, Marked, Offer, PictureSource
from sleek import icons
from sleek.ancestry import holds_focus
from sleek.captions import Caption
from sleek.chords import Chord
from sleek.commands.undo import FieldChange, UndoStack
from sleek.finishing import finish_edits

_MODIFIER_ORDER: tuple[events.Modifier, ...] = ("ctrl", "alt", "shift", "meta")


class Registry:
    """One glazier's commands. It is among that glazier's `shortcuts`, and so lives as long."""

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.recent: dict[Command, None] = {}
        """Those that were picked from the palette, latest last."""

    @classmethod
    def of(cls, ui: IGlazier) -> Registry:
        found = next((each for each in ui.shortcuts if isinstance(each, cls)), None)
        if found is None:
            ui.shortcuts.append(found := cls())
        return found

    def __call__(self, event: events.KeyDown) -> bool:
        """A command that is kept to a part of the screen comes first, and then the newest."""
        matching = [command for command in reversed(self.commands) if command._answers(event)]
        for command in sorted(matching, key=lambda each: each._within is None):
            if not event.repeat:
                finish_edits(command.ui, bool(event.modifiers & {"ctrl", "meta"}))
            if command.enabled:
                if command._repeats or not event.repeat:
                    command.run()
                return True
        return False


def _chord(text: object) -> Chord:
    if (chord := Chord.parse(checks.text(text))) is None:
        raise ValueError(f'expected keys such as "ctrl+s" or "f5", not {text!r}')
    return chord


def _step_name(ui: IGlazier, title: str) -> Caption:
    return ui.tr("Change {field}", field=title.partition(" ")[2]) if isinstance(title, FieldChange) else title


def _answer(value: object) -> object:
    return value() if callable(value) else value


class Command:
    """Feeds menus, toolbars and the palette, and answers its shortcut. Ctrl means Cmd on macOS.

    `title`, `enabled` and `checked` are values, or functions that are asked each time. With `undo`, all that
    the action records is one step. With `within`, the shortcut needs focus in that element, and the command
    ends with it. A held shortcut runs it again only with `repeats`.
    """

    def __init__(
        self,
        ui: IGlazier,
        title: str | Callable[[], str],
        action: Callable[[], object],
        *,
        shortcut: str | Sequence[str] = (),
        enabled: bool | Callable[[], object] = True,
        checked: bool | Callable[[], object] | None = None,
        icon: PictureSource | None = None,
        undo: UndoStack | None = None,
        within: SleekElement | None = None,
        repeats: bool = False,
    ) -> None:
        if not hasattr(ui, "shortcuts"):
            raise TypeError(f"Command takes the glazier first, not {ui!r}.")
        if undo is not None and iscoroutinefunction(action):
            raise TypeError("Command: an async action cannot be one undo step. Use undo.group inside it.")
        self.ui = ui
        self.icon = icon
        self.menu: Caption = ""
        """The title of the menu that it is in, which the palette shows and searches."""
        self._title = title if callable(title) else checks.named("Command", "title", checks.text, title)
        self._action: Handlers[()] = Handlers(Offer("Command", ()))
        self._action.connect(checks.named("Command", "action", checks.handler, action))
        self._enabled, self._checked = enabled, checked
        self._undo, self._within, self._repeats = undo, within, repeats
        self.shortcut = shortcut
        if within is not None:
            within.on_destroyed.connect(lambda _: self.destroy())
        self._registry = Registry.of(ui)
        self._registry.commands.append(self)

    def __repr__(self) -> str:
        return f"<Command {self.title!r}>"

    @classmethod
    def undo_and_redo(cls, ui: IGlazier, stack: UndoStack) -> tuple[Command, Command]:
        """The usual two, with their keys and icons, each named after the step that it would act on."""
        undo = cls(
            ui,
            lambda: str(ui.tr("Undo {step}", step=_step_name(ui, stack.undo_title))).strip(),
            stack.undo,
            shortcut="ctrl+z",
            enabled=lambda: stack.can_undo,
            icon=icons.UNDO,
            repeats=True,
        )
        redo = cls(
            ui,
            lambda: str(ui.tr("Redo {step}", step=_step_name(ui, stack.redo_title))).strip(),
            stack.redo,
            shortcut=("ctrl+shift+z", "ctrl+y"),
            enabled=lambda: stack.can_redo,
            icon=icons.REDO,
            repeats=True,
        )
        return undo, redo

    @property
    def title(self) -> str:
        """What it is called now."""
        return str(_answer(self._title))

    @title.setter
    def title(self, title: str | Callable[[], str]) -> None:
        self._title = title

    @property
    def enabled(self) -> bool:
        """Whether it can be run now."""
        return bool(_answer(self._enabled))

    @enabled.setter
    def enabled(self, enabled: bool | Callable[[], object]) -> None:
        self._enabled = enabled

    @property
    def checked(self) -> bool | None:
        """Whether it has a check mark, or `None` if it never has. Running it flips a plain value."""
        return None if self._checked is None else bool(_answer(self._checked))

    @checked.setter
    def checked(self, checked: bool | Callable[[], object] | None) -> None:
        self._checked = checked

    @property
    def shortcut(self) -> str:
        """Its first shortcut as menus show it, such as "Ctrl+S". Assign one or several."""
        if not self._chords:
            return ""
        key, held = self._chords[0]
        names = [*(name for name in _MODIFIER_ORDER if name in held), key.replace("_", " ")]
        spelled = {"ctrl": "cmd", "meta": "cmd"} if sys.platform == "darwin" else {}
        return "+".join(spelled.get(name, name).title() for name in names)

    @shortcut.setter
    def shortcut(self, shortcut: str | Sequence[str]) -> None:
        texts = [shortcut] * bool(shortcut) if isinstance(shortcut, str) else shortcut
        self._chords = [checks.named("Command", "shortcut", _chord, text) for text in texts]

    def run(self) -> bool:
        """Do it if it is enabled, and return whether it was."""
        if not self.enabled:
            return False
        if isinstance(self._checked, bool):
            self._checked = not self._checked
        title = self._title if isinstance(self._title, Marked) else self.title
        with nullcontext() if self._undo is None else self._undo.group(title):
            self._action.call()
        return True

    def destroy(self) -> None:
        """Take it out of the palette, free its shortcut, and disable it wherever it is still shown."""
        self._enabled = False
        self._registry.recent.pop(self, None)
        if self in self._registry.commands:
            self._registry.commands.remove(self)

    def _answers(self, event: events.KeyDown) -> bool:
        pressed = any(chord.matches(event) for chord in self._chords)
        return pressed and (self._within is None or holds_focus(self._within))
