"""What the SDL host draws on, and where in its window that picture is."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias

import pygame

from glazier_pygame.sdl import gl_sizes, sdl

Rect: TypeAlias = tuple[float, float, float, float]


def games_context() -> int | None:
    """The OpenGL context that is current in SDL, unless it is one with which SDL shows plain Surfaces."""
    window = sdl.SDL_GL_GetCurrentWindow()
    return sdl.SDL_GL_GetCurrentContext() if window and not sdl.SDL_GetRenderer(window) else None


def opengl_display() -> pygame.Surface | None:
    """The display Surface, if it was made with `pygame.OPENGL`. Others can have that flag too."""
    display = pygame.display.get_surface()
    return (
        display if display is not None and display.get_flags() & pygame.OPENGL and games_context() else None
    )


class View(ABC):
    """A target in a window."""

    window: Any = None
    """The pygame-ce Window, if one was named. Events of other windows are then not ours."""

    @abstractmethod
    def size(self) -> tuple[int, int]:
        """The target's size in pixels."""

    @abstractmethod
    def window_size(self, event_window: Any = None) -> tuple[int, int]:
        """The window's size in the units of mouse events."""

    def rect(self, event_window: Any = None) -> Rect:
        """Where the picture is, in the units of mouse events."""
        return (0, 0, *self.window_size(event_window))

    def scale(self) -> float:
        """Pixels per point."""
        return 1.0


class SurfaceView(View):
    """The display Surface, a part of it, a Window's Surface, or one that the game scales to its window."""

    def __init__(self, target: Any) -> None:
        if not isinstance(target, pygame.Surface):
            self.window, target = target, target.get_surface()
        self._surface: pygame.Surface = target
        self._is_display = target is pygame.display.get_surface()

    def get_surface(self) -> pygame.Surface:
        """The Surface to draw on now, since resizing and `set_mode` may replace it."""
        if self.window is not None and pygame.display.get_init():
            self._surface = self.window.get_surface()
        elif self._is_display:
            self._surface = pygame.display.get_surface() or self._surface
        return self._surface

    def size(self) -> tuple[int, int]:
        """The Surface's size, or nothing once its window is gone."""
        try:
            return self.get_surface().get_size()
        except pygame.error:
            return 0, 0

    def window_size(self, event_window: Any = None) -> tuple[int, int]:
        """The window's size. With `pygame.SCALED`, SDL has already scaled events to the display Surface."""
        window, display = self.window or event_window, pygame.display.get_surface()
        if self.window is None and display is not None:
            return pygame.display.get_window_size() if opengl_display() else display.get_size()
        return self.size() if window is None else window.size

    def rect(self, event_window: Any = None) -> Rect:
        """A part of the display is where it is. Anything else is taken to fill the window."""
        surface = self._surface
        if surface.get_parent() is not None and surface.get_abs_parent() is pygame.display.get_surface():
            return (*surface.get_abs_offset(), *surface.get_size())
        return super().rect(event_window)

    def scale(self) -> float:
        """More than 1 in a Window made with `allow_high_dpi`."""
        width = self.size()[0]
        return width / self.window.size[0] if self.window is not None and width else 1.0


class OpenGLView(View):
    """The OpenGL window that is current, or a framebuffer of a fixed size that is shown in it."""

    def __init__(self, fixed_size: tuple[int, int] | None = None) -> None:
        self._fixed_size = fixed_size
        self._id = sdl.SDL_GetWindowID(sdl.SDL_GL_GetCurrentWindow())

    def is_alive(self) -> bool:
        """False once the window has been closed, or made anew by `set_mode`."""
        return bool(self._window())

    def size(self) -> tuple[int, int]:
        """The drawable's size."""
        return self._fixed_size or self._sizes()[0]

    def window_size(self, event_window: Any = None) -> tuple[int, int]:
        """The window's size."""
        return self._sizes()[1]

    def scale(self) -> float:
        """More than 1 in a Window made with `allow_high_dpi`."""
        pixels, units = self._sizes()
        return pixels[0] / units[0] if units[0] and self._fixed_size is None else 1.0

    def _window(self) -> int | None:
        window: int | None = sdl.SDL_GetWindowFromID(self._id)
        return window

    def _sizes(self) -> tuple[tuple[int, int], tuple[int, int]]:
        window = self._window()
        return gl_sizes(window) if window else ((0, 0), (0, 0))
