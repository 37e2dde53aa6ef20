"""A glfw window has one callback of each kind. These put the UIs' ahead of the game's."""

from collections.abc import Callable
from ctypes import c_void_p, cast
from functools import partial
from typing import Any, TypeAlias

import glfw

from glazier_gl.binding import Binding

Listener: TypeAlias = dict[str, Callable[..., object]]
"""By kind of callback, a function of its arguments after the window. True keeps the event from the game."""

_KINDS = ("cursor_pos", "cursor_enter", "mouse_button", "scroll", "key", "char", "window_focus", "drop")


class Hooks:
    """One window's, which all its UIs share."""

    def __init__(self, window: Any, binding: Binding) -> None:
        self.listeners: list[Listener] = []
        self._window = window
        self._binding = binding
        self._ours = {kind: partial(self._dispatch, kind) for kind in _KINDS}
        self._games: dict[str, list[Callable[..., object]]] = {kind: [] for kind in _KINDS}
        """The callbacks that ours replaced, newest first."""
        self._depths = dict.fromkeys(_KINDS, 0)

    @staticmethod
    def of(window: Any, binding: Binding) -> "Hooks":
        """They are kept as the window's callback of a kind that glfw has deprecated, and so end with it."""
        known = glfw.set_char_mods_callback(window, None)
        hooks = known if isinstance(known, Hooks) else Hooks(window, binding)
        glfw.set_char_mods_callback(window, hooks)
        return hooks

    def __call__(self, *_: object) -> None:
        """Be a callback."""

    def is_current(self) -> bool:
        """Whether the window's context is current, which is the only sign that the window still exists."""
        if not self._binding.is_current() or address(glfw.get_current_context()) != address(self._window):
            return False
        # A later window may have the same addresses.
        known = glfw.set_char_mods_callback(self._window, None)
        glfw.set_char_mods_callback(self._window, known)
        return known is self

    def install(self) -> None:
        """Get ahead of whatever the game has set so far."""
        for kind, ours in self._ours.items():
            replaced = self._set(kind, ours)
            if replaced is not None and replaced is not ours:
                self._games[kind].insert(0, replaced)

    def remove(self, listener: Listener) -> None:
        """Ours stay in place, since this may be called from inside one, and then only pass events on."""
        self.listeners = [each for each in self.listeners if each is not listener]

    def _set(self, kind: str, callback: Callable[..., object]) -> Any:
        return getattr(glfw, f"set_{kind}_callback")(self._window, callback)

    def _dispatch(self, kind: str, window: Any, *arguments: object) -> None:
        # A library that chains callbacks calls ours from its own, and means the one that was there before.
        depth = self._depths[kind]
        if not depth and [each for each in self.listeners if each[kind](*arguments)]:
            return
        self._depths[kind] += 1
        try:
            for callback in self._games[kind][depth : depth + 1]:
                callback(window, *arguments)
        finally:
            self._depths[kind] = depth


def address(window: Any) -> int | None:
    """Of a GLFWwindow. Each call of glfw's makes a new pointer object."""
    return cast(window, c_void_p).value
