"""Which GL context is current, asked of the platform, since each library knows only its own."""

import ctypes
import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from glazier_gl.target import GLTarget

_EGL_DRAW, _EGL_READ = 0x3059, 0x305A
_POINTER = ctypes.c_void_p
_Handles = tuple[int | None, ...]


class _Api(NamedTuple):
    """One of GLX, EGL, WGL and CGL. Handles are the arguments of its make-current call, the context last."""

    context: Callable[[], int | None]
    handles: Callable[[], _Handles]
    make_current: Callable[..., int]


def _function(library: ctypes.CDLL, name: str, result: Any = _POINTER, pointers: int = 0) -> Any:
    function = library[name]
    function.restype = result
    if pointers:
        function.argtypes = [_POINTER] * pointers
    return function


def _glx(library: ctypes.CDLL) -> _Api:
    names = ("Display", "Drawable", "ReadDrawable", "Context")
    getters = [_function(library, f"glXGetCurrent{name}") for name in names]
    make_current = _function(library, "glXMakeContextCurrent", ctypes.c_int, 4)
    return _Api(getters[-1], lambda: tuple(get() for get in getters), make_current)


def _egl(library: ctypes.CDLL) -> _Api:
    names = ("Display", "Surface", "Context")
    display, surface, context = (_function(library, f"eglGetCurrent{name}") for name in names)
    make_current = _function(library, "eglMakeCurrent", ctypes.c_int, 4)
    return _Api(context, lambda: (display(), surface(_EGL_DRAW), surface(_EGL_READ), context()), make_current)


@cache
def _apis() -> tuple[_Api, ...]:
    if sys.platform == "win32":
        library = ctypes.WinDLL("opengl32")
        device, context = _function(library, "wglGetCurrentDC"), _function(library, "wglGetCurrentContext")
        make_current = _function(library, "wglMakeCurrent", ctypes.c_int, 2)
        return (_Api(context, lambda: (device(), context()), make_current),)
    if sys.platform == "darwin":
        library = ctypes.CDLL("/System/Library/Frameworks/OpenGL.framework/OpenGL")
        context = _function(library, "CGLGetCurrentContext")
        make_current = _function(library, "CGLSetCurrentContext", ctypes.c_int, 1)
        return (_Api(context, lambda: (context(),), make_current),)
    found = []
    for name, bind in (("libGL.so.1", _glx), ("libEGL.so.1", _egl)):
        try:
            found.append(bind(ctypes.CDLL(name, os.RTLD_LAZY)))
        except OSError:
            continue
    return tuple(found)


class Binding(NamedTuple):
    """A context together with what it draws on."""

    api: _Api
    handles: _Handles

    @staticmethod
    def current() -> "Binding | None":
        """The one that is current on this thread."""
        for api in _apis():
            if api.context():
                return Binding(api, api.handles())
        return None

    def is_current(self) -> bool:
        """Whether this context is current, on whatever drawable."""
        return self.api.context() == self.handles[-1]

    def make_current(self) -> None:
        """Make it current. GLX and EGL each refuse while the other has a context, so that one is released."""
        if not self.api.context():
            release_current()
        self.api.make_current(*self.handles)


def release_current() -> None:
    """Leave no context current on this thread."""
    binding = Binding.current()
    if binding is not None:
        *display_and_surfaces, _ = binding.handles
        display = display_and_surfaces[:1]
        binding.api.make_current(*display, *[None] * (len(binding.handles) - len(display)))


class Previous:
    """The context that was current before ours, to be put back."""

    def __init__(self) -> None:
        self.binding = Binding.current()
        self._pyglet_context = getattr(sys.modules.get("pyglet.gl"), "current_context", None)
        # A collection would delete the game's dead GL objects by name, in our context.
        self._collecting = gc.isenabled()
        gc.disable()

    def restore(self, *, or_release: bool) -> None:
        """Put it back. If there was none, ours stays current unless `or_release`."""
        if self.binding is not None:
            self.binding.make_current()
            context = self._pyglet_context
            if context is not None and context.canvas is not None:
                sys.modules["pyglet.gl"].current_context = context  # type: ignore[attr-defined]
        elif or_release:
            release_current()
        if self._collecting:
            gc.enable()


@contextmanager
def aside(*, or_release: bool = False) -> Iterator[Binding | None]:
    """Set the current context aside, and yield it, while a library makes or destroys another."""
    previous = Previous()
    release_current()
    try:
        yield previous.binding
    finally:
        previous.restore(or_release=or_release)


class BoundTarget(GLTarget):
    """A context of any origin, known by its binding."""

    stays_current = True
    """Whether to stay current when no other context was, which makes the next `enter` free."""

    def __init__(self, binding: Binding, framebuffer: int | None = None) -> None:
        self.binding = binding
        self._framebuffer = framebuffer
        self._previous: Previous | None = None

    def enter(self) -> None:
        """Make the context current, remembering which was."""
        if not self._is_current():
            self._previous = Previous()
            self._make_current()

    def leave(self) -> None:
        """Make current again whichever context was before `enter`."""
        if self._previous is not None:
            previous, self._previous = self._previous, None
            previous.restore(or_release=not self.stays_current)

    def framebuffer(self) -> int | None:
        """The GL name of the framebuffer to draw on, or `None` for whichever the game has bound."""
        return self._framebuffer

    @contextmanager
    def entered(self) -> Iterator[None]:
        """`enter` and `leave` as a block."""
        self.enter()
        try:
            yield
        finally:
            self.leave()

    @contextmanager
    def destroying(self) -> Iterator[None]:
        """A block in which the context may be destroyed, after which another that was current is again."""
        if self.binding.is_current():
            release_current()
        with aside():
            yield

    def _is_current(self) -> bool:
        return self.binding.is_current()

    def _make_current(self) -> None:
        self.binding.make_current()
