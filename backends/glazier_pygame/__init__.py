"""The pygame backend, and the SDL host. Importing this package does not import pygame."""

import os
from typing import Any, ClassVar, Self

from glazier.app.base import GlazierBase
from glazier.backend.host import Host
from glazier.backend.platform import is_instance, missing_library
from glazier.backend.settings import CAPABILITIES, Capability, Settings
from glazier.events import Event
from glazier.scene.renderer import Renderer


class PygameGlazier(GlazierBase):
    """Draws on a Surface, with pygame or pygame-ce."""

    name = "pygame"
    capabilities: ClassVar[frozenset[Capability]] = CAPABILITIES - {"shaders"}

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Open a window, or only a Surface when headless."""
        _import_pygame()
        from glazier_pygame.screen_renderer import ScreenRenderer
        from glazier_pygame.window import HeadlessHost, WindowHost

        host = HeadlessHost(settings) if settings.headless else WindowHost(settings)
        return cls._on(host, ScreenRenderer(host.get_surface), settings)

    @classmethod
    def accepts(cls, target: Any) -> bool:
        """Whether the target is a Renderer, a Surface or a pygame-ce Window, other than an OpenGL one."""
        if is_instance(target, "pygame._sdl2.video", "Renderer"):
            return True
        if is_instance(target, "pygame", "Surface"):
            from glazier_pygame.targets import opengl_display

            return target is not opengl_display()
        return is_instance(target, "pygame", "Window") and not target.opengl

    @classmethod
    def attach_to(cls, target: Any, settings: Settings) -> Self:
        """Draw on the game's Surface. The game passes its events to `handle`."""
        from glazier_pygame.host import SDLHost
        from glazier_pygame.renderer import SurfaceRenderer
        from glazier_pygame.screen_renderer import ScreenRenderer
        from glazier_pygame.targets import SurfaceView

        if is_instance(target, "pygame._sdl2.video", "Renderer"):
            from glazier_pygame.sdl_renderer import RendererView, TextureRenderer

            viewport = RendererView(target)
            return cls._on(SDLHost(viewport), TextureRenderer(viewport), settings)
        view = SurfaceView(target)
        renderer = (ScreenRenderer if view.is_on_screen() else SurfaceRenderer)(view.get_surface)
        return cls._on(SDLHost(view), renderer, settings)

    @classmethod
    def press_of(cls, event: Any) -> Event | None:
        """What a pygame event presses."""
        if not is_instance(event, "pygame.event", "EventType"):
            return None
        from glazier_pygame.presses import press_of

        return press_of(event)

    @classmethod
    def _on(cls, host: Host, renderer: Renderer, settings: Settings) -> Self:
        try:
            return cls(host, renderer, settings)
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
