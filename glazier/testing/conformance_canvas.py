"""A hand-made frame for one backend's renderer, beside the picture that it ought to give."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glazier.images.texture import Texture
from glazier.scene.frame import Frame
from glazier.scene.glass.settings import GlassSettings
from glazier.scene.layer import Layer
from glazier.scene.primitives import WHITE, Primitive, Radii
from glazier.scene.stats import Stats

if TYPE_CHECKING:
    from glazier.scene.renderer import Renderer

Field: TypeAlias = NDArray[np.float64]

WIDTH, HEIGHT = 96, 64
BACKDROP = (40, 90, 140, 255)
RED, GREEN, BLUE, BLACK = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255)
TOLERANCE = 3
X, Y = np.meshgrid(np.arange(WIDTH) + 0.5, np.arange(HEIGHT) + 0.5)
"""The centre of each pixel."""


def box(x: float, y: float, width: float, height: float) -> Field:
    """One inside a rectangle and zero outside."""
    return np.asarray((x < X) & (x + width > X) & (y < Y) & (y + height > Y), np.float64)


def distance(x: float, y: float, width: float, height: float, radii: Radii) -> Field:
    """Each pixel's distance outside a box with round corners."""
    dx, dy = X - x - width / 2, Y - y - height / 2
    radius = np.where(dy < 0, np.where(dx < 0, radii[0], radii[1]), np.where(dx < 0, radii[3], radii[2]))
    dx, dy = abs(dx) - width / 2 + radius, abs(dy) - height / 2 + radius
    return np.asarray(np.hypot(dx.clip(0), dy.clip(0)) + np.minimum(np.maximum(dx, dy), 0) - radius)


def expect_equal(actual: object, expected: object, what: str = "The check") -> None:
    """Fail unless two values are equal. Unlike `assert`, it shows both without pytest."""
    if actual != expected:
        raise AssertionError(f"{what} gave {actual!r} and should give {expected!r}.")


def expect_pixels(actual: NDArray[Any], expected: ArrayLike, tolerance: ArrayLike = TOLERANCE) -> None:
    """Fail, naming the worst pixel, if any channel is further off than that pixel's tolerance."""
    wanted = np.broadcast_to(np.asarray(expected, np.float64), actual.shape)
    excess = abs(actual - wanted).max(axis=2) - tolerance
    if (wrong := int((excess > 0.5).sum())) > 0:
        y, x = np.unravel_index(excess.argmax(), excess.shape)
        raise AssertionError(
            f"{wrong} pixels are wrong. The worst, at ({x}, {y}), is {actual[y, x].tolist()} and should be "
            f"{wanted[y, x].round().astype(int).tolist()}."
        )


def change_layer(frame: Frame, layer: Layer, **values: Any) -> Layer:
    """Assign attributes of a layer, and list the change in its frame as the engine would."""
    for name, value in values.items():
        if name == "effect":
            frame.set_effect(layer, value)
        else:
            setattr(layer, name, value)
            changes = {"primitives": frame.painted, "clip": frame.clipped, "scroll": frame.clipped}
            changes.get(name, frame.moved)[layer] = None
    return layer


class Canvas:
    """`add` and `change` tell the renderer, `paint` says what should come of it, and `check` compares."""

    def __init__(self, renderer: Renderer, capabilities: frozenset[str]) -> None:
        self._renderer = renderer
        self.frame = Frame(Stats(), GlassSettings(), capabilities)
        self.frame.size, self.frame.clear_color = (WIDTH, HEIGHT), BACKDROP
        self.root = self.frame.root
        self._start_picture()

    def _start_picture(self) -> None:
        self._expected = np.full((HEIGHT, WIDTH, 4), BACKDROP, np.float64)
        self._tolerance = np.full((HEIGHT, WIDTH), TOLERANCE)

    def add(self, *primitives: Primitive, parent: Layer | None = None, **values: Any) -> Layer:
        """A new layer, in front of its siblings."""
        parent, layer = parent or self.root, self.change(Layer(), primitives=primitives, **values)
        self.frame.set_children(parent, [*parent.children, layer])
        return layer

    def change(self, layer: Layer, **values: Any) -> Layer:
        """Assign attributes, and list the change in the frame as the engine would."""
        return change_layer(self.frame, layer, **values)

    def reorder(self, *children: Layer) -> None:
        """Give the root these children."""
        self.frame.set_children(self.root, list(children))

    def paint(self, color: ArrayLike, coverage: ArrayLike) -> None:
        """Expect a premultiplied colour, or one for each pixel, over what is expected so far."""
        source = np.asarray(color, np.float64) * np.asarray(coverage, np.float64)[..., None]
        self._expected = source + self._expected * (1 - source[..., 3:] / 255)

    def allow(self, where: ArrayLike, tolerance: int = 255) -> None:
        """Loosen the next check at some pixels, such as those of an anti-aliased edge."""
        self._tolerance = np.where(where, np.maximum(self._tolerance, tolerance), self._tolerance)

    def draw(self) -> NDArray[np.uint8]:
        """Draw the frame, and return the target's pixels."""
        self.frame.finish()
        self._renderer.draw(self.frame)
        self.frame.forget_changes()
        pixels = self._renderer.read_pixels()
        if pixels.shape != (HEIGHT, WIDTH, 4) or pixels.dtype != np.uint8:
            raise AssertionError(
                f"read_pixels gave {pixels.dtype} {pixels.shape} for {WIDTH}x{HEIGHT} pixels."
            )
        return pixels

    def draw_minimised(self) -> None:
        """Pass the frame on with a size of zero."""
        self.frame.size = (0, 0)
        self.frame.finish()
        self._renderer.draw(self.frame)
        self.frame.forget_changes()
        self.frame.size = (WIDTH, HEIGHT)

    def check(self) -> None:
        """Draw, compare with what was painted since the last check, and do so again with no changes."""
        for _ in range(2):
            expect_pixels(self.draw(), self._expected, self._tolerance)
        self._start_picture()


DRAWING_CHECKS: list[Callable[[Canvas], None]] = []


HALF_YELLOW = (128, 128, 0, 128)


EDGE_TOLERANCE = 24
"""The tolerance on an anti-aliased edge whose coverage is given by a formula."""


def drawing_check(function: Callable[[Canvas], None]) -> Callable[[Canvas], None]:
    DRAWING_CHECKS.append(function)
    return function


def covered(depth: Field) -> Field:
    return (0.5 - depth).clip(0, 1)


def quarters(side: int = 1) -> Texture:
    """Red and green, above blue and white."""
    texels = np.array([[RED, GREEN], [BLUE, WHITE]], np.uint8)
    return Texture(texels.repeat(side, axis=0).repeat(side, axis=1))
