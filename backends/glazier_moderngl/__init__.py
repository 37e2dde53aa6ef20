"""The moderngl backend. Importing this package does not import moderngl, pyglet or pygame."""

from typing import TYPE_CHECKING, Any, ClassVar, Self

from glazier.app.base import GlazierBase
from glazier.backend.platform import is_glfw_window, is_instance, missing_library
from glazier.backend.settings import CAPABILITIES, Capability, Settings
from glazier.elements.element import SleekElement
from glazier.images.texture import Texture

if TYPE_CHECKING:
    from glazier_moderngl.start import Parts


class ModernGLGlazier(GlazierBase):
    """Draws with moderngl, glass included, in a pyglet window, a pygame window or any OpenGL 3.3 context."""

    name = "moderngl"
    capabilities: ClassVar[frozenset[Capability]] = CAPABILITIES
    _scene_texture: Texture | None = None
    _scene_image: SleekElement

    @classmethod
    def open(cls, settings: Settings) -> Self:
        """Open a pyglet window, or a context with no window when headless."""
        _import_moderngl()
        from glazier_moderngl.start import open_parts

        return cls._on(open_parts(settings), settings)

    @classmethod
    def accepts(cls, target: Any) -> bool:
        """Whether the target is a Context, a Framebuffer, or a library's OpenGL window."""
        if is_instance(target, "pygame", "Surface"):
            from glazier_pygame.targets import opengl_display

            return opengl_display() is not None
        return (
            is_instance(target, "moderngl", "Context")
            or is_instance(target, "moderngl", "Framebuffer")
            or is_instance(target, "pyglet.window", "BaseWindow")
            or (is_instance(target, "pygame", "Window") and target.opengl)
            or is_instance(target, "moderngl_window", "BaseWindow")
            or is_glfw_window(target)
        )

    @classmethod
    def attach_to(cls, target: object, settings: Settings) -> Self:
        """Draw over the game's picture."""
        _import_moderngl()
        from glazier_moderngl.start import attach_parts

        parts = attach_parts(target)
        ui = cls._on(parts, settings)
        if parts.scene is not None:
            ui._scene_texture = Texture(parts.scene)
            ui._scene_image = ui.create_image(ui._scene_texture, pixelated=True, blocks_pointer=False)
            ui.scene.add(ui._scene_image)
        return ui

    def draw(self) -> None:
        """Draw the UI, over the game's Surface if that is what it was attached to."""
        if self._scene_texture is not None and not self.closed:
            self._scene_texture.update()
            self._place_scene()
        super().draw()

    def _place_scene(self) -> None:
        """It fills a letterbox, whose bars the game cannot clear. In a split screen it spans the window."""
        is_alone, area, scale = self.viewport is None, self.area, self.pixels_per_point
        x, y, width, height = area if is_alone else (0, 0, *self.host.size())
        self.engine.frame.clear_color = (0, 0, 0, 255) if is_alone and self.letterbox else None
        if not self._scene_image.destroyed:
            self._scene_image.position = ((x - area.x) / scale, (y - area.y) / scale)
            self._scene_image.size = (width / scale, height / scale)

    @classmethod
    def _on(cls, parts: "Parts", settings: Settings) -> Self:
        try:
            return cls(parts.host, parts.make_renderer(), settings)
        except BaseException:
            parts.host.close()
            raise


def _import_moderngl() -> None:
    try:
        import moderngl  # noqa: F401
    except ImportError as error:
        raise missing_library("moderngl", "moderngl", error) from error
