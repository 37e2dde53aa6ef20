"""The pyglet backend, and the pyglet host. Importing this package does not import pyglet."""

from typing import TYPE_CHECKING, ClassVar, Self

from glazier.app.base import GlazierBase
from glazier.backend.platform import is_instance
from glazier.backend.settings import CAPABILITIES, Capability, Settings

if TYPE_CHECKING:
    from glazier.backend.host import Host
    from glazier_gl.target import GLTarget


class PygletGlazier(GlazierBase):
    """Draws with OpenGL 3.3 in a pyglet or arcade window."""

    name = "pyglet"
    capabilities: ClassVar[frozenset[Capability]] = CAPABILITIES

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Open a window, or a hidden one with a framebuffer when headless."""
        from glazier_pyglet.start import open_window

        return cls._on(*open_window(settings), settings)

    @classmethod
    def accepts(cls, target: object) -> bool:
        """Whether the target is a pyglet window, as arcade's are."""
        return is_instance(target, "pyglet.window", "BaseWindow")

    @classmethod
    def attach_to(cls, target: object, settings: Settings) -> Self:
        """Draw in the game's window, and take its events ahead of the game's handlers."""
        from glazier_pyglet.start import join_window

        return cls._on(*join_window(target), settings)

    @classmethod
    def _on(cls, host: "Host", target: "GLTarget", settings: Settings) -> Self:
        from glazier_pyglet.renderer import PygletRenderer

        try:
            return cls(host, PygletRenderer(target), settings)
        except BaseException:
            host.close()
            raise
