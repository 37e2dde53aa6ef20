"""Finds the host, the Context and the GL target for each place where moderngl can draw."""

import sys
from typing import Any, NamedTuple

import moderngl

from glazier.backend.host import Host
from glazier.backend.platform import is_glfw_window, is_instance
from glazier.backend.settings import Settings
from glazier.errors import NotSupportedError
from glazier.scene.renderer import Renderer
from glazier_gl.binding import Binding, BoundTarget
from glazier_moderngl.context import (
    BareHost,
    GameTarget,
    StandaloneHost,
    binding_of,
    is_released,
    wrap_current,
)


class Parts(NamedTuple):
    """What a glazier is made of. With no `ctx`, one is made for the target's context."""

    host: Host
    target: BoundTarget
    ctx: moderngl.Context | None = None
    scene: Any = None
    """A pygame Surface that the game draws on, to be shown under the UI."""

    def make_renderer(self) -> Renderer:
        """The renderer for these parts."""
        from glazier_moderngl.renderer import ModernGLRenderer

        with self.target.entered():
            ctx = self.ctx or wrap_current()
        return ModernGLRenderer(ctx, self.target)


def open_parts(settings: Settings) -> Parts:
    """A window or a standalone context of our own."""
    if settings.headless:
        host = StandaloneHost(settings)
        return Parts(host, host.target, host.ctx)
    from glazier_pyglet.start import open_window

    return Parts(*open_window(settings))


def attach_parts(target: Any) -> Parts:
    """The game's window, Context or Framebuffer."""
    if isinstance(target, moderngl.Framebuffer):
        return _in_context(target.ctx, target)
    if isinstance(target, moderngl.Context):
        return _in_context(target, None)
    if is_instance(target, "pyglet.window", "BaseWindow"):
        from glazier_pyglet.start import join_window

        return Parts(*join_window(target))
    if is_instance(target, "moderngl_window", "BaseWindow"):
        return _in_moderngl_window(target)
    return _in_glfw_window(target) if is_glfw_window(target) else _in_pygame_window(target)


def _in_moderngl_window(window: Any) -> Parts:
    """Its own callbacks have no key names, clipboard or cursor, so we join the window that it wraps."""
    if window.headless:
        return _in_context(window.ctx, None)
    if window.name not in ("pyglet", "glfw"):
        raise NotSupportedError(
            f"moderngl-window's {window.name} window has no host. Run with --window pyglet or --window glfw,"
            " or attach to its Context and send glazier.events."
        )
    return attach_parts(window._window)._replace(ctx=window.ctx)


def _in_glfw_window(window: Any) -> Parts:
    import glfw

    from glazier_moderngl.glfw_hooks import address
    from glazier_moderngl.glfw_host import GlfwHost

    binding = Binding.current()
    if binding is None or not window or address(glfw.get_current_context()) != address(window):
        raise NotSupportedError("Call glfw.make_context_current(window) before attaching to it.")
    host = GlfwHost(window, binding)
    return Parts(host, GameTarget(binding, None, host.is_alive))


def _in_pygame_window(target: Any) -> Parts:
    from glazier_pygame.host import SDLHost
    from glazier_pygame.targets import OpenGLView, opengl_display

    binding = Binding.current()
    if binding is None or not _is_pygames(binding):
        raise NotSupportedError("Make the pygame window's OpenGL context current before attaching to it.")
    view = OpenGLView()
    is_scene = is_instance(target, "pygame", "Surface") and target is not opengl_display()
    return Parts(SDLHost(view), GameTarget(binding, None, view.is_alive), scene=target if is_scene else None)


def _in_context(ctx: moderngl.Context, framebuffer: moderngl.Framebuffer | None) -> Parts:
    binding = binding_of(ctx)
    name = None if framebuffer is None else framebuffer.glo
    fixed_size = framebuffer.size if framebuffer is not None and name else None
    if _is_pygames(binding):
        from glazier_pygame.host import SDLHost
        from glazier_pygame.targets import OpenGLView

        view = OpenGLView(fixed_size)
        return Parts(
            SDLHost(view), GameTarget(binding, name, lambda: view.is_alive() and not is_released(ctx)), ctx
        )
    window = _pyglet_window(binding)
    if window is not None:
        from glazier_pyglet.start import join_window

        host, target = join_window(window, name)
        if fixed_size is None:
            return Parts(host, target, ctx)
        # The picture may be anywhere in the game's world, so the window's events are not ours to take.
        host.close()
        return Parts(BareHost(lambda: framebuffer), target, ctx)

    def is_alive() -> bool:
        # Destroying a window leaves no context current, and is all that we can see of it.
        return not is_released(ctx) and (ctx.screen is None or Binding.current() is not None)

    return Parts(BareHost(lambda: framebuffer or ctx.fbo), GameTarget(binding, name, is_alive), ctx)


def _is_pygames(binding: Binding) -> bool:
    if "pygame" not in sys.modules:
        return False
    from glazier_pygame.targets import games_context

    context = games_context()
    # On macOS SDL's handle is an NSOpenGLContext, and ours is the CGL context within it.
    return context is not None and (sys.platform == "darwin" or context == binding.handles[-1])


def _pyglet_window(binding: Binding) -> Any:
    if "pyglet.window" not in sys.modules:
        return None
    from glazier_pyglet.context import window_of

    return window_of(binding)
