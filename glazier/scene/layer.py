"""The unit that a frame is made of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from glazier.geometry.affine import Affine
from glazier.scene.effects import BlendMode, Compositing, Effect
from glazier.scene.primitives import SQUARE, Primitive, Radii


class Clip(NamedTuple):
    """A box with round corners, in a layer's own pixels."""

    left: int
    top: int
    right: int
    bottom: int
    radii: Radii = SQUARE


class Layer:
    """Primitives, and over them other layers, that move, turn and fade together.

    A point of a layer goes through `transform`, and then moves by (x, y) less the parent's `scroll`, to give
    a point of the parent. Layers are pooled: one may come back for another element with its `resources`.
    """

    __slots__ = (
        "children", "clip", "effect", "flat", "opacity", "parent", "primitives", "reads_backdrop",
        "resources", "scroll", "transform", "x", "y",
    )  # fmt: skip

    def __init__(self) -> None:
        self.resources: Any = None
        """The renderer's own."""
        self.reset()

    def reset(self) -> None:
        """Forget everything but the renderer's resources."""
        self.parent: Layer | None = None
        self.primitives: tuple[Primitive, ...] = ()
        self.children: Sequence[Layer] = ()
        """Back to front. `Frame.set_children` assigns them."""
        self.x = self.y = 0
        self.transform: Affine | None = None
        self.opacity = 1.0
        """Of the whole if it `is_group`, and otherwise of its own primitives or glass alone."""
        self.effect: Effect | None = None
        self.clip: Clip | None = None
        """Cuts off the children, and not its own primitives."""
        self.scroll = (0, 0)
        self.reads_backdrop = False
        """Whether glass or a blend mode inside it must see what is behind it, so it cannot be drawn apart."""
        self.flat: list[Layer] | None = None
        """The frame's memo of this layer and all in it, in draw order."""

    def lineage(self) -> Iterator[Layer]:
        """This layer, then each that holds it."""
        layer: Layer | None = self
        while layer is not None:
            yield layer
            layer = layer.parent

    @property
    def is_group(self) -> bool:
        """Whether it has to be drawn apart with its children, to be faded or filtered as one picture."""
        if self.effect is not None:
            return type(self.effect) is Compositing
        return (
            self.opacity < 1.0 and not self.reads_backdrop and bool(self.children or len(self.primitives) > 1)
        )

    @property
    def nearest(self) -> bool:
        """Whether its picture is enlarged with no smoothing."""
        return isinstance(self.effect, Compositing) and self.effect.nearest

    @property
    def blend(self) -> BlendMode:
        """How it is laid over what is behind it."""
        return self.effect.blend if isinstance(self.effect, Compositing) else "normal"
