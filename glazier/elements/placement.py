"""The properties that say where an element goes and how it looks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from glazier.backend.host import CursorShape
from glazier.layout.specs import Align, Layout, Padding, check_align, check_layout
from glazier.style.color import ColorLike, SleekColor
from glazier.style.computed import FontStyle, FontTier, TextAlignment, TextContrast, TextOverflow
from glazier.tree import checks
from glazier.tree.effects import BOX, CONTENT, NOTHING, PAINT, PLACE
from glazier.tree.node import OptionalPair, Pair
from glazier.tree.properties import NodeProperty, PositionProperty, PropertyOwner, StyleProperty
from glazier.tree.structure import MAX_DEPTH

if TYPE_CHECKING:
    from glazier.elements.element import SleekElement

PairLike: TypeAlias = Sequence[float]
SizeLike: TypeAlias = Sequence[float | None] | None


def _depth(value: Any) -> int:
    depth = checks.integer(value)
    if abs(depth) > MAX_DEPTH:
        raise ValueError(f"expected a depth within ±{MAX_DEPTH:,}, not {depth}")
    return depth


class Placed(PropertyOwner):
    """Where an element goes."""

    position = PositionProperty()
    """Points from the parent's top left, when the parent has no layout."""
    position_scale = NodeProperty[Pair, PairLike](checks.pair, BOX)
    """Fractions of the parent's size, added to `position`."""
    size = NodeProperty[OptionalPair, SizeLike](checks.optional_pair, BOX)
    """Width and height in points. `None`, for either or both, fits the content."""
    size_scale = NodeProperty[Pair, PairLike](checks.pair, BOX)
    """Fractions of the parent's size, added to `size`, which may then be negative."""
    pivot = NodeProperty[Pair, PairLike](checks.pair, BOX)
    """Which point of the element `position` places, in fractions of its size."""
    min_size = NodeProperty[OptionalPair, SizeLike](checks.optional_pair, BOX)
    """The least width and height. Where it is `None`, a layout shrinks it no further than its content."""
    max_size = NodeProperty[OptionalPair, SizeLike](checks.optional_pair, BOX)
    """The greatest width and height."""
    grow = NodeProperty[float, float](checks.non_negative, BOX)
    """Its share of the spare room along the parent's row or column."""
    align_self = NodeProperty[Align | None, Align | None](checks.optional(check_align), BOX)
    """Overrides the `align` of the parent's layout."""
    column_span = NodeProperty[int, int](checks.count, BOX)
    """How many columns of the parent's grid it takes."""
    ignore_layout = NodeProperty[bool, bool](checks.boolean, NOTHING, "_flow_changed")
    """Whether it is placed by hand whatever the parent's layout, and left out of the parent's size."""
    visible = NodeProperty[bool, bool](checks.boolean, PLACE, "_flow_changed")
    """Whether it and its children are drawn, take input and take room."""
    clip = NodeProperty[bool, bool](checks.boolean, PLACE)
    """Whether its children are cut off at its border."""
    depth = NodeProperty[int, int](_depth, NOTHING, "_depth_changed")
    """Among siblings, a greater depth is in front. Equal depths go by tree order."""

    _container: SleekElement | None = None
    """Holds and lays out the children in its stead."""

    @property
    def layout(self) -> Layout | None:
        """A `Row`, `Column` or `Grid` that places the children, or `None` to place them by hand."""
        return self._node.layout if self._container is None else self._container.layout

    @layout.setter
    def layout(self, layout: Layout | None) -> None:
        node = self._node
        if self._container is not None:
            self._container.layout = layout
        elif checks.named(type(self).__name__, "layout", check_layout, layout) != node.layout:
            node.layout = layout
            node.invalidate(CONTENT | PAINT)
            for child in node.children:
                self._engine.structure.update_flow(child)

    def _flow_changed(self) -> None:
        node = self._node
        self._engine.structure.update_flow(node)
        self._engine.disturbed = True
        if node.parent is not None and (node.parent.measures or node.parent.watches_layout):
            node.parent.invalidate(CONTENT)

    def _depth_changed(self) -> None:
        self._engine.structure.restack(self._node)
        self._engine.disturbed = True


class Styled(PropertyOwner):
    """Style properties. Each comes from the stylesheet until it is set, and again after `del`."""

    opacity = StyleProperty[float, float]()
    """From 0 to 1, for the whole subtree. At 0 the pointer passes through."""
    translate = StyleProperty[Pair, PairLike]()
    """Moves the subtree in points, with no layout."""
    scale = StyleProperty[float, float]()
    """Scales the subtree about its centre, with no layout."""
    background_color = StyleProperty[SleekColor, ColorLike]()
    """Fills the box."""
    border_color = StyleProperty[SleekColor, ColorLike]()
    """Of the line just inside the box's edge."""
    border_width = StyleProperty[float, float]()
    """In points. The border takes no room in layout."""
    border_radius = StyleProperty[Any, float | Sequence[float]]()
    """One radius, or four clockwise from the top left."""
    padding = StyleProperty[Padding, Padding]()
    """Around its text and laid-out children, unless its layout has a padding of its own."""
    tint = StyleProperty[SleekColor, ColorLike]()
    """Multiplies its picture, icon or background image."""
    pixelated = StyleProperty[bool, bool]()
    """Whether pictures in the subtree use nearest filtering, for pixel art."""
    cursor = StyleProperty[CursorShape, CursorShape]()
    """The pointer's shape over the subtree."""
    text_color = StyleProperty[SleekColor, ColorLike]()
    """Of text in the subtree."""
    font_size = StyleProperty[float | FontTier, float | FontTier]()
    """Points, or a tier that the theme defines, for text in the subtree."""
    font_style = StyleProperty[FontStyle, FontStyle]()
    """Normal, bold, italic or both, for text in the subtree."""
    font_family = StyleProperty[Any, str | Sequence[str]]()
    """A registered or installed family, or several to try in order, for text in the subtree."""
    text_alignment = StyleProperty[TextAlignment, TextAlignment]()
    """Where its text sits inside its padding."""
    text_contrast = StyleProperty[TextContrast, TextContrast]()
    """What is behind the text. The theme answers with nothing, a shadow or an outline."""
    text_overflow = StyleProperty[TextOverflow, TextOverflow]()
    """Whether text that is too wide wraps, ends in an ellipsis, or sticks out."""
