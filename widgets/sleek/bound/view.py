"""A screen that is built again when its source file is saved."""

import logging
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial, reduce
from types import MethodType, ModuleType
from typing import TYPE_CHECKING, Any, Unpack
from weakref import WeakMethod

import glazier
from glazier import IGlazier, Signal, SleekElement, checks
from glazier.types import Timer
from sleek.ancestry import is_showing
from sleek.bound.building import build_all
from sleek.bound.poller import Poller
from sleek.bound.succession import Replaced, hand_over, note_as_built
from sleek.buttons.key_binding_button import KeyBindingButton
from sleek.widget import Widget

if TYPE_CHECKING:
    from sleek.bound.source_file import SourceFile

_POLL_SECONDS = 0.25
_LONGEST_MESSAGE = 600


class ViewProps(glazier.props.ElementProps, total=False):
    """The keywords of `View`."""

    on_rebuilt: Callable[["View"], object]


class View(Widget, parts=("error",)):
    """Holds the element that `build(ui, *arguments)` returns. It fills its parent, unless told otherwise.

    With `watch`, saving the file of `build` builds it again; so does saving any module that `watch` lists.
    """

    on_rebuilt = Signal[()]()
    """A new screen has taken the old one's place."""

    def __init__(
        self,
        ui: IGlazier,
        build: Callable[..., SleekElement],
        *arguments: object,
        watch: bool | Iterable[ModuleType] = False,
        **props: Unpack[ViewProps],
    ) -> None:
        super().__init__(ui, **props)
        if "size" not in props:
            self.size_scale = (1, 1)
        self._build = checks.named(type(self).__name__, "build", checks.function, build)
        self._arguments = arguments
        self._error: Exception | None = None
        self._banner: SleekElement | None = None
        self._timer: Timer | None = None
        self._files = [] if watch is False else _files_for(build, () if watch is True else watch)
        self._screen = self.add(self._built(build))
        self._is_due = False
        self.add_part("poller", Poller(ui, self._catch_up))
        if self._files:
            self._poll()

    @property
    def screen(self) -> SleekElement:
        """What `build` returned last."""
        _ = self.visible  # raises once it is destroyed
        return self._screen

    @property
    def error(self) -> Exception | None:
        """Why the file that was saved last could not be used, or `None` if it could."""
        _ = self.visible
        return self._error

    def rebuild(self) -> None:
        """Build it again, keeping focus, scrolling and typed text. If that raises, the old screen stays.

        During a press, a drag or an open menu, it is built when that ends.
        """
        self._is_due = self._is_in_use()
        if not self._is_due:
            self._show(self._built(self._build))

    def teardown(self) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _is_in_use(self) -> bool:
        inputs = self.inputs_in_progress - {"typing"}
        return bool(inputs) and not (inputs == {"edit"} and isinstance(self.ui.focused, KeyBindingButton))

    def _catch_up(self) -> None:
        if self._is_due:
            self.rebuild()

    def _built(self, build: Callable[..., SleekElement]) -> SleekElement:
        (screen,) = build_all(self, [partial(build, self.ui, *self._arguments)])
        note_as_built(screen)
        return screen

    def _show(self, screen: SleekElement) -> None:
        old, self._screen = self._screen, self.add(screen)
        self._show_error(None)
        if old is not screen and not old.destroyed:
            hand_over([Replaced(old, screen)])
            old.destroy()
        if not self.destroyed:
            self.on_rebuilt.emit()

    def _poll(self) -> None:
        poll = WeakMethod(self._poll)  # a view that was dropped must not be kept alive
        self._timer = self.ui.call_later(_POLL_SECONDS, lambda: (alive := poll()) and alive())
        if not self._is_in_use() and [file for file in self._files if file.has_changed()]:
            self._reload()

    def _reload(self) -> None:
        replaced: list[dict[str, Any]] = [{} for _ in self._files]
        try:
            for file, undo in zip(self._files, replaced, strict=True):
                file.run_definitions(undo)
            build = _latest(self._build, self._files[-1])
            screen = self._built(partial(_tried, build) if is_showing(self) else build)
        except Exception as error:
            for file, undo in zip(self._files, replaced, strict=True):
                file.namespace.update(undo)
            self._show_error(error)
            logging.getLogger("glazier").error(
                "%s\nThe last good screen stays.", self._told(error), exc_info=error
            )
            return
        for file in self._files:
            file.accept()
        self._build = build
        self._show(screen)

    def _show_error(self, error: Exception | None) -> None:
        if self._banner is not None:
            self._banner.destroy()
        self._error, self._banner = error, None
        if error is not None:
            banner = self.ui.create_label(self._told(error)[:_LONGEST_MESSAGE], depth=1, direction="ltr")
            banner.configure(size_scale=(1, 0), position_scale=(0, 1), pivot=(0, 1), accessible_role="alert")
            self._banner = self.add_part("error", banner)

    def _told(self, error: Exception) -> str:
        """The error, after the last line of a watched file that led to it."""
        from traceback import extract_tb

        paths = [file.path for file in self._files]
        if isinstance(error, SyntaxError) and error.filename:
            return f"{error.filename}:{error.lineno}\n{type(error).__name__}: {error.msg}"
        frames = [each for each in extract_tb(error.__traceback__) if each.filename in paths]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else paths[-1]
        return f"{place}\n{type(error).__name__}: {error}"


def _tried(build: Callable[..., SleekElement], *arguments: object) -> SleekElement:
    """A slip inside a binding is a mistake too, though building does not raise it."""
    screen = build(*arguments)
    if isinstance(screen, SleekElement):
        screen.read_bindings()
    return screen


def _files_for(build: Any, modules: Iterable[ModuleType]) -> list["SourceFile"]:
    """Those to watch, with the function's own last, as it may import from the others."""
    from sleek.bound.source_file import SourceFile

    if "<" in getattr(build, "__qualname__", "<"):
        raise TypeError(
            f"View: only a function or class at the top of its file can be watched, not {build!r}."
        )
    others = list(modules) if isinstance(modules, Iterable) else [modules]
    if not all(isinstance(each, ModuleType) for each in others):
        raise TypeError(f"View.watch: expected True, False or a list of modules, not {modules!r}")
    while hasattr(build, "__wrapped__"):
        build = build.__wrapped__
    own = getattr(build, "__globals__", None) or vars(sys.modules[build.__module__])
    files = []
    for namespace in (*(vars(each) for each in others if vars(each) is not own), own):
        # A game that has been packed for shipping has no source to watch.
        with suppress(KeyError, OSError):
            files.append(SourceFile(namespace["__file__"], namespace))
    return files if files and files[-1].namespace is own else []


def _latest(build: Any, file: "SourceFile") -> Any:
    """What now has the name that `build` had."""
    first, *rest = build.__qualname__.split(".")
    if first in file.dropped:
        raise NameError(f"the file no longer defines {first!r}, which this view shows")
    found = reduce(getattr, rest, file.namespace[first])
    is_method = isinstance(build, MethodType) and not isinstance(found, MethodType)
    return MethodType(found, build.__self__) if is_method else found
