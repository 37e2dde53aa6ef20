"""What a pen has drawn, before any of it is pixels."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from glazier.geometry.affine import Affine
from glazier.geometry.color import Color
from glazier.geometry.coverage import Figure
from glazier.geometry.rect import PixelBounds
from glazier.scene.primitives import Primitive, Ramp


class Clipping(NamedTuple):
    """Where drawing shows: in a box, and inside each of some figures."""

    box: PixelBounds
    figures: tuple[Figure, ...] = ()


class Inked(NamedTuple):
    """A figure and what it is drawn in. A ramp is in the element's pixels."""

    figure: Figure
    ink: Color | Ramp
    clip: Clipping | None


class Placed(NamedTuple):
    """A primitive that must be clipped, or transformed in a way that it cannot express."""

    primitive: Primitive
    transform: Affine | None
    clip: Clipping | None


Mark: TypeAlias = Primitive | Inked | Placed
