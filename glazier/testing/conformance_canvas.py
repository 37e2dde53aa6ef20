"""A hand-made frame for one backend's renderer, beside the picture that it ought to give."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glazier.glass.settings import GlassSettings
from glazier.paint.frame import Frame, Space, Visual
from glazier.paint.primitives import GlassPane, Primitive, Radii
from glazier.stats import Stats

if TYPE_CHECKING:
    from glazier.backend.renderer import Renderer

Field: TypeAlias = NDArray[np.float64]
Item = TypeVar("Item", Visual, Space)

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


class Canvas:
    """`add` and `change` tell the renderer, `paint` says what should come of it, and `check` compares."""

    def __init__(self, renderer: Renderer, capabilities: frozenset[str]) -> None:
        self._renderer = renderer
        self.frame = Frame(Stats(), GlassSettings(), capabilities)
        self.frame.size, self.frame.clear_color = (WIDTH, HEIGHT), BACKDROP
        self.root = self.space()
        self._start_picture()

    def _start_picture(self) -> None:
        self._expected = np.full((HEIGHT, WIDTH, 4), BACKDROP, np.float64)
        self._tolerance = np.full((HEIGHT, WIDTH), TOLERANCE)

    def space(self, **values: object) -> Space:
        """A new space, clipped to the whole canvas unless told otherwise."""
        return self.change(Space(), **{"clip": (0, 0, WIDTH, HEIGHT), **values})

    def add(self, *primitives: Primitive, **values: object) -> Visual:
        """A new visual, in front of the others."""
        visual = self.change(Visual(), **{"space": self.root, "primitives": primitives, **values})
        self.reorder(*self.frame.order, visual)
        return visual

    def change(self, item: Item, **values: object) -> Item:
        """Assign attributes, and list the change in the frame as the engine would."""
        for name, value in values.items():
            setattr(item, name, value)
        if isinstance(item, Space):
            self.frame.spaces[item] = None
        else:
            if "primitives" in values:
                self.frame.painted[item] = None
            if values.keys() - {"primitives"}:
                self.frame.moved[item] = None
        return item

    def reorder(self, *order: Visual) -> None:
        """Set the draw order."""
        frame = self.frame
        frame.moved.update(dict.fromkeys(set(order).difference(frame.order)))
        frame.order, frame.reordered = list(order), True
        frame.panes = [
            at for at, visual in enumerate(order) if any(isinstance(p, GlassPane) for p in visual.primitives)
        ]

    def paint(self, color: ArrayLike, coverage: ArrayLike) -> None:
        """Expect a premultiplied colour, or one for each pixel, over what is expected so far."""
        source = np.asarray(color, np.float64) * np.asarray(coverage, np.float64)[..., None]
        self._expected = source + self._expected * (1 - source[..., 3:] / 255)

    def allow(self, where: ArrayLike, tolerance: int = 255) -> None:
        """Loosen the next check at some pixels, such as those of an anti-aliased edge."""
        self._tolerance = np.where(where, np.maximum(self._tolerance, tolerance), self._tolerance)

    def draw(self) -> NDArray[np.uint8]:
        """Draw the frame, and return the target's pixels."""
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
        self._renderer.draw(self.frame)
        self.frame.forget_changes()
        self.frame.size = (WIDTH, HEIGHT)

    def check(self) -> None:
        """Draw, compare with what was painted since the last check, and do so again with no changes."""
        for _ in range(2):
            expect_pixels(self.draw(), self._expected, self._tolerance)
        self._start_picture()
