"""A pyglet window's GL context."""

from pyglet import app, gl
from pyglet.window import BaseWindow

from glazier_gl.binding import Binding, BoundTarget, aside, release_current


class WindowTarget(BoundTarget):
    """Switches through pyglet, which keeps its own note of the current context. Make it inside `aside`."""

    def __init__(self, window: BaseWindow, framebuffer: int | None = None) -> None:
        gl.current_context = None
        window.switch_to()
        binding = Binding.current()
        if binding is None:
            raise gl.ContextException("the window's context cannot be made current")
        super().__init__(binding, framebuffer)
        self._window = window

    def is_alive(self) -> bool:
        """False once the window is closed."""
        return self._window.context is not None

    def _is_current(self) -> bool:
        return gl.current_context is self._window.context and self.binding.is_current()

    def _make_current(self) -> None:
        # On Windows pyglet skips the switch when it believes that its context is current.
        release_current()
        gl.current_context = None
        self._window.switch_to()
        self.rebind()

    def rebind(self) -> None:
        """Note what is current. Fullscreen replaces the drawable, and on Windows the context too."""
        self.binding = Binding.current() or self.binding


def window_of(binding: Binding) -> BaseWindow | None:
    """The open pyglet window that has this context."""
    for window in list(app.windows):
        with aside():
            if WindowTarget(window).binding.handles[-1] == binding.handles[-1]:
                return window  # type: ignore[no-any-return]
    return None
