"""The shared GL renderer, on a moderngl context."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from glazier_gl.renderer import GLRenderer
from glazier_gl.target import GLTarget

if TYPE_CHECKING:
    import moderngl


class ModernGLRenderer(GLRenderer):
    """It also shows moderngl's own textures."""

    texture_libraries = ("moderngl", "pyglet", "arcade")

    def __init__(self, ctx: moderngl.Context, target: GLTarget) -> None:
        self._loader: Any = ctx.mglo._context
        super().__init__(target)

    def address_of(self, function: str) -> int:
        return int(self._loader.load_opengl_function(function))
