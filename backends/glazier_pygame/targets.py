"""What the SDL host draws on, and where in its window that picture is."""

from abc import ABC, abstractmethod
from ctypes import c_char_p, c_void_p
from typing import Any, TypeAlias

import pygame

from glazier.errors import GlazierError, NotSupportedError
from glazier_pygame.sdl import WindowHandle, int_pair, sdl

Rect: TypeAlias = tuple[float, float, float, float]
_RENDERER_INFO_WORDS = 32
"""Room for an SDL_RendererInfo, which begins with the name."""
_NOTHING = pygame.Surface((0, 0), depth=32)


def games_context() -> int | None:
    """The OpenGL context that is current in SDL, unless it is one with which SDL shows plain Surfaces."""
    window = sdl.SDL_GL_GetCurrentWindow()
    renderer = window and sdl.SDL_GetRenderer(window)
    if not window or (renderer and not _is_left_over(renderer)):
        return None
    context: int | None = sdl.SDL_GL_GetCurrentContext()
    return context


def _is_left_over(renderer: int) -> bool:
    """`set_mode(OPENGL)` keeps a plain window, with the renderer that showed its Surface.

    One that is in use shows the window's own pixels (`PREALLOC`), or has the logical size of `SCALED`.
    """
    display = pygame.display.get_surface()
    flags = 0 if display is None else display.get_flags() & (pygame.OPENGL | pygame.PREALLOC)
    return flags == pygame.OPENGL and int_pair(sdl.SDL_RenderGetLogicalSize, renderer) == (0, 0)


def _has_games_renderer(window: c_void_p) -> bool:
    """SDL may make one of its own to show a window's Surface, but never a software one."""
    renderer, info = sdl.SDL_GetRenderer(window), (c_char_p * _RENDERER_INFO_WORDS)()
    if not renderer:
        return False
    sdl.SDL_GetRendererInfo(c_void_p(renderer), info)
    return info[0] == b"software" or not sdl.SDL_HasWindowSurface(window)


def opengl_display() -> pygame.Surface | None:
    """The display Surface, if it was made with `pygame.OPENGL`. Others can have that flag too."""
    display = pygame.display.get_surface()
    if display is None or display.get_flags() & (pygame.OPENGL | pygame.PREALLOC) != pygame.OPENGL:
        return None
    return display if games_context() else None


class View(ABC):
    """A target in a window."""

    window: Any = None
    """The pygame-ce Window, if one was named. Events of other windows are then not ours."""
    handle: WindowHandle | None = None
    """The one window that it can be shown in, if it does not follow the display to a new one."""

    def is_alive(self) -> bool:
        """False once that window has been closed, or made anew by `set_mode`."""
        return self.handle is None or self.handle.pointer() is not None

    def check(self) -> None:
        """Refuse to draw nothing while the game shows another window. A game that is ending has none."""
        if not self.is_alive() and (pygame.display.get_surface() or sdl.SDL_GL_GetCurrentWindow()):
            raise GlazierError(
                "The window that this UI was attached to is gone: pygame closed it in display.quit(), or in a"
                " set_mode() that failed or changed its kind. Close this UI, and attach to the new window."
            )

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
            if _has_games_renderer(c_void_p(sdl.SDL_GetWindowFromID(target.id))):
                raise NotSupportedError("This window has a Renderer, which shows no Surface. Attach to that.")
            self.window, self.handle, target = target, WindowHandle(target.id), target.get_surface()
        self._surface: pygame.Surface = target
        self._follows_display = target.get_abs_parent() is pygame.display.get_surface()
        self._part: pygame.Rect | None = None
        """Where a subsurface of the display is. Its pixels are freed by `set_mode`, so it is cut anew."""
        if self._follows_display and target.get_parent() is not None:
            self._part = pygame.Rect(target.get_abs_offset(), target.get_size())

    def get_surface(self) -> pygame.Surface:
        """The Surface to draw on now, since resizing and `set_mode` may replace it. Empty with no window."""
        if self.window is not None:
            return self.window.get_surface() if self.is_alive() else _NOTHING
        if not self._follows_display:
            return self._surface
        display = pygame.display.get_surface()
        if display is None or (display.get_flags() & pygame.OPENGL and opengl_display()):
            return _NOTHING
        if self._part is None:
            return display
        part = self._part.clip(display.get_rect())
        return display.subsurface(part) if part else _NOTHING

    def is_on_screen(self) -> bool:
        """Whether the Surface is a window's own, whose alpha channel means nothing."""
        return self.window is not None or self._follows_display

    def check(self) -> None:
        """Refuse a display that has become an OpenGL one, which never shows what is drawn on its Surface."""
        super().check()
        if self._follows_display and opengl_display():
            raise GlazierError("The display has become an OpenGL one. Close this UI, and attach to it anew.")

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
        return self.size() if window is None or not self.is_alive() else window.size

    def rect(self, event_window: Any = None) -> Rect:
        """A part of the display is where it is. Anything else is taken to fill the window."""
        return super().rect(event_window) if self._part is None else (*self._part.topleft, *self.size())

    def scale(self) -> float:
        """More than 1 in a Window made with `allow_high_dpi`."""
        width = self.size()[0]
        return width / self.window.size[0] if self.window is not None and width else 1.0


class OpenGLView(View):
    """The OpenGL window that is current, or a framebuffer of a fixed size that is shown in it."""

    def __init__(self, fixed_size: tuple[int, int] | None = None) -> None:
        self._fixed_size = fixed_size
        self.handle = WindowHandle(sdl.SDL_GetWindowID(sdl.SDL_GL_GetCurrentWindow()))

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

    def _sizes(self) -> tuple[tuple[int, int], tuple[int, int]]:
        window = self.handle and self.handle.pointer()
        if not window:
            return (0, 0), (0, 0)
        return int_pair(sdl.SDL_GL_GetDrawableSize, window), int_pair(sdl.SDL_GetWindowSize, window)
