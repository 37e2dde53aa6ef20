"""The shared GL renderer, on a moderngl context and with liquid glass."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from glazier_gl.renderer import GLRenderer
from glazier_gl.target import GLTarget

if TYPE_CHECKING:
    import moderngl

    from glazier_gl.device import Device
    from glazier_gl.panes import PaneDrawer
    from glazier_gl.quads import QuadDrawer
    from glazier_gl.store import Store


class ModernGLRenderer(GLRenderer):
    """Its glass blurs and refracts what lies behind it."""

    texture_libraries = ("moderngl", "pyglet", "arcade")

    def __init__(self, ctx: moderngl.Context, target: GLTarget) -> None:
        super().__init__(target)
        self._loader: Any = ctx.mglo._context

    def address_of(self, function: str) -> int:
        return int(self._loader.load_opengl_function(function))

    def make_pane_drawer(self, device: Device, store: Store, quads: QuadDrawer) -> PaneDrawer:
        from glazier_moderngl.glass import LiquidGlass

        return LiquidGlass(device, store, quads)
