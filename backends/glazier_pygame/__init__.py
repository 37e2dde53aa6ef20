"""The pygame backend, and the SDL host. Importing this package does not import pygame."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from glazier.app.base import GlazierBase
from glazier.backend.host import Host
from glazier.backend.platform import is_instance, missing_library
from glazier.backend.settings import CAPABILITIES, Capability, Settings
from glazier.events import Event

if TYPE_CHECKING:
    import pygame


class PygameGlazier(GlazierBase):
    """Draws on a Surface, with pygame or pygame-ce."""

    name = "pygame"
    capabilities: ClassVar[frozenset[Capability]] = CAPABILITIES - {"shaders"}

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Open a window, or only a Surface when headless."""
        _import_pygame()
        from glazier_pygame.window import HeadlessHost, WindowHost

        host = HeadlessHost(settings) if settings.headless else WindowHost(settings)
        return cls._on(host, host.get_surface, settings)

    @classmethod
    def accepts(cls, target: Any) -> bool:
        """Whether the target is a Surface or a pygame-ce Window, other than an OpenGL one."""
        if is_instance(target, "pygame", "Surface"):
            from glazier_pygame.targets import opengl_display

            return target is not opengl_display()
        return is_instance(target, "pygame", "Window") and not target.opengl

    @classmethod
    def attach_to(cls, target: Any, settings: Settings) -> Self:
        """Draw on the game's Surface. The game passes its events to `handle`."""
        from glazier_pygame.host import SDLHost
        from glazier_pygame.targets import SurfaceView

        view = SurfaceView(target)
        return cls._on(SDLHost(view), view.get_surface, settings)

    @classmethod
    def press_of(cls, event: Any) -> Event | None:
        """What a pygame event presses."""
        if not is_instance(event, "pygame.event", "EventType"):
            return None
        from glazier_pygame.presses import press_of

        return press_of(event)

    @classmethod
    def _on(cls, host: Host, get_surface: "Callable[[], pygame.Surface]", settings: Settings) -> Self:
        from glazier_pygame.renderer import SurfaceRenderer

        try:
            return cls(host, SurfaceRenderer(get_surface), settings)
        except BaseException:
            host.close()
            raise


def _import_pygame() -> None:
    """Import it without its greeting, which would land in the output of the user's program."""
    quiet = "PYGAME_HIDE_SUPPORT_PROMPT"
    was_quiet = quiet in os.environ
    os.environ.setdefault(quiet, "1")
    try:
        import pygame  # noqa: F401
    except ImportError as error:
        raise missing_library("pygame", "pygame-ce", error) from error
    finally:
        if not was_quiet:
            del os.environ[quiet]
