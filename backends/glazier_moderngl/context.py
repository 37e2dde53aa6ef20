"""moderngl contexts: our own, with or without a window, and the game's."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import moderngl
from _moderngl import DefaultLoader  # type: ignore[import-untyped]

from glazier.backend.host import Host
from glazier.backend.platform import USES_X11, has_x11_or_native_display, no_opengl, pixel_size
from glazier.backend.settings import Settings
from glazier.errors import NotSupportedError
from glazier_gl import api
from glazier_gl.api import GL
from glazier_gl.binding import Binding, BoundTarget, aside
from glazier_gl.guard import StateGuard

_MAJOR_VERSION, _MINOR_VERSION, _PRIMITIVE_RESTART_INDEX = 0x821B, 0x821C, 0x8F9E
_CUBE_MAP_SEAMLESS, _PRIMITIVE_RESTART_FIXED_INDEX = 0x884F, 0x8D69


@contextmanager
def _keeping_default_context() -> Iterator[None]:
    """moderngl notes the newest Context, and would hand ours to the game's `create_context()`."""
    store = moderngl._store  # type: ignore[attr-defined]
    default = store.default_context
    try:
        yield
    finally:
        store.default_context = default


@contextmanager
def _keeping_gl_state(loader: Any) -> Iterator[None]:
    """Making a Context sets the blend function, switches things on, and binds framebuffers."""
    gl = GL(loader.load_opengl_function)
    # Primitive restart at a fixed index is unknown before OpenGL 4.3, and asking for it an error.
    version = gl.integer(_MAJOR_VERSION), gl.integer(_MINOR_VERSION)
    if version < (3, 3):
        raise no_opengl("the window's context is older")
    switches = [
        api.PRIMITIVE_RESTART,
        _CUBE_MAP_SEAMLESS,
        *[_PRIMITIVE_RESTART_FIXED_INDEX] * (version >= (4, 3)),
    ]
    were_off = [switch for switch in switches if not gl.IsEnabled(switch)]
    restart_index, read_framebuffer = (
        gl.integer(_PRIMITIVE_RESTART_INDEX),
        gl.integer(api.READ_FRAMEBUFFER_BINDING),
    )
    guard = StateGuard(gl)
    guard.enter()
    guard.read_from(read_framebuffer)
    try:
        yield
    finally:
        for switch in were_off:
            gl.Disable(switch)
        ctypes.CFUNCTYPE(None, ctypes.c_int)(loader.load_opengl_function("glPrimitiveRestartIndex"))(
            restart_index
        )
        gl.BlendFuncSeparate(api.ONE, api.ONE_MINUS_SRC_ALPHA, api.ONE, api.ONE_MINUS_SRC_ALPHA)
        guard.leave()


def wrap_current() -> moderngl.Context:
    """A Context of our own for the GL context that is current. It needs no release."""
    loader = DefaultLoader()
    with _keeping_default_context(), _keeping_gl_state(loader):
        moderngl.init_context(loader)
        return moderngl.get_context()


def is_released(ctx: Any) -> bool:
    """Whether `release` has been called on a moderngl object."""
    return type(ctx.mglo).__name__ == "InvalidObject"


def binding_of(ctx: moderngl.Context) -> Binding:
    """The GL context behind a game's Context. One that wraps a window's does not know, so must be current."""
    if is_released(ctx):
        raise NotSupportedError("This moderngl Context has been released.")
    with aside(or_release=True) as current:
        ctx.__enter__()  # type: ignore[no-untyped-call]
        binding = Binding.current() or current
    if binding is None:
        raise NotSupportedError("Make the window's OpenGL context current before attaching to it.")
    return current if current is not None and current.handles[-1] == binding.handles[-1] else binding


class GameTarget(BoundTarget):
    """A context that the game may destroy before it closes the UI."""

    def __init__(self, binding: Binding, framebuffer: int | None, is_alive: Callable[[], bool]) -> None:
        super().__init__(binding, framebuffer)
        self._is_alive = is_alive

    def is_alive(self) -> bool:
        """False once the game has released the Context or closed its window."""
        return self._is_alive()


class BareHost(Host):
    """A Context or Framebuffer in a window that we know nothing of. The game sends neutral events."""

    def __init__(self, get_framebuffer: Callable[[], moderngl.Framebuffer | None]) -> None:
        super().__init__()
        self._get_framebuffer = get_framebuffer
        self._resized = False

    def size(self) -> tuple[int, int]:
        """The framebuffer's size. A window's is not kept current by moderngl, so `Resize` events give it."""
        framebuffer = self._get_framebuffer()
        if framebuffer is None or (self._resized and framebuffer.glo == 0):
            return self.target_size
        return framebuffer.size

    def resize(self, width: int, height: int) -> None:
        """Follow a `Resize` event."""
        super().resize(width, height)
        self._resized = True


class StandaloneHost(Host):
    """A context with no window. On Linux it is EGL's, which needs no display."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(pixel_size(settings))
        # Naming the libraries saves two runs of ldconfig.
        options: Any = {"backend": "egl", "libgl": "libGL.so.1", "libegl": "libEGL.so.1"} if USES_X11 else {}
        # While an EGL context is current, no library can make a window's GLX context current.
        in_the_way = USES_X11 and has_x11_or_native_display()
        with aside(or_release=in_the_way), _keeping_default_context():
            try:
                self.ctx = moderngl.create_context(330, standalone=True, **options)
            except Exception as error:  # glcontext raises plain Exceptions.
                raise no_opengl(error) from error
            binding = Binding.current()
        assert binding is not None
        self.target = BoundTarget(binding)
        self.target.offscreen = True
        self.target.stays_current = not in_the_way

    def close(self) -> None:
        """Destroy the context."""
        with self.target.destroying():
            self.ctx.release()
