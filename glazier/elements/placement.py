"""The properties that say where an element goes and how it looks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from glazier import checks
from glazier.core.dirty import BOX, CONTENT, INPUT, PAINT, PLACE
from glazier.core.node import Node
from glazier.core.properties import EngineProperty, PropertyOwner
from glazier.core.records import Align
from glazier.core.structure import MAX_DEPTH
from glazier.core.style import FontStyle, FontTier, TextAlignment, TextContrast, TextOverflow
from glazier.events import CursorShape
from glazier.geometry.rect import UNSET, ZERO, OptionalPair, Pair
from glazier.layout.layouter import follow_anchor, store_position
from glazier.layout.specs import Layout, Padding, check_align, check_layout
from glazier.style.attributes import PoseProperty, StyleProperty
from glazier.style.color import ColorLike, SleekColor

PairLike: TypeAlias = Sequence[float]
SizeLike: TypeAlias = Sequence[float | None] | None


def _depth(value: Any) -> int:
    depth = checks.integer(value)
    if abs(depth) > MAX_DEPTH:
        raise ValueError(f"expected a depth within ±{MAX_DEPTH:,}, not {depth}")
    return depth


def _flow_changed(element: PropertyOwner) -> None:
    node = element.__node__
    node.tree.structure.update_flow(node)
    if node.parent is not None and (node.parent.box.measures or node.parent.watches_layout):
        node.parent.invalidate(CONTENT)


def _visible_changed(element: PropertyOwner) -> None:
    element.__node__.tree.structure.toggle(element.__node__)
    _flow_changed(element)


def _anchor_changed(element: PropertyOwner) -> None:
    follow_anchor(element.__node__)


def _depth_changed(element: PropertyOwner) -> None:
    element.__node__.tree.structure.restack(element.__node__)


def _layout_changed(element: PropertyOwner) -> None:
    node = holder_of(element.__node__)
    for child in node.children:
        node.tree.structure.update_flow(child)


def holder_of(node: Node) -> Node:
    """The node that holds an element's children: its own, unless it has named an inner one."""
    while node.content is not None:
        node = node.content
    return node


class _PositionProperty(EngineProperty[Pair, PairLike]):
    """It needs no dirty flag: the node is only placed again."""

    store = staticmethod(store_position)


class _LayoutProperty(EngineProperty[Layout | None, Layout | None]):
    """It belongs to whichever element holds the children."""

    if not TYPE_CHECKING:  # the base's overloads say what it gives

        def __get__(self, element, owner):
            return self if element is None else holder_of(element.__node__).values.layout

    def store(self, node: Node, value: Any) -> bool:
        holder = holder_of(node)
        return value != holder.values.layout and super().store(holder, value)


class Placed(PropertyOwner):
    """Where an element goes."""

    position = _PositionProperty(ZERO, check=checks.pair)
    """Points from the parent's top left, when the parent has no layout."""
    position_scale = EngineProperty[Pair, PairLike](ZERO, check=checks.pair, changed=_anchor_changed)
    """Fractions of the parent's size, added to `position`."""
    size = EngineProperty[OptionalPair, SizeLike](UNSET, check=checks.optional_pair, invalidates=BOX)
    """Width and height in points. `None`, for either or both, fits the content."""
    size_scale = EngineProperty[Pair, PairLike](ZERO, check=checks.pair, invalidates=BOX)
    """Fractions of the parent's size, added to `size`, which may then be negative."""
    pivot = EngineProperty[Pair, PairLike](ZERO, check=checks.pair, changed=_anchor_changed)
    """Which point of the element `position` places, in fractions of its size."""
    min_size = EngineProperty[OptionalPair, SizeLike](UNSET, check=checks.optional_pair, invalidates=BOX)
    """The least width and height. Where it is `None`, a layout shrinks it no further than its content."""
    max_size = EngineProperty[OptionalPair, SizeLike](UNSET, check=checks.optional_pair, invalidates=BOX)
    """The greatest width and height."""
    grow = EngineProperty[float, float](0.0, check=checks.non_negative, invalidates=BOX)
    """Its share of the spare room along the parent's row or column."""
    align_self = EngineProperty[Align | None, Align | None](
        None, check=checks.optional(check_align), invalidates=BOX
    )
    """Overrides the `align` of the parent's layout."""
    column_span = EngineProperty[int, int](1, check=checks.count, invalidates=BOX)
    """How many columns of the parent's grid it takes."""
    ignore_layout = EngineProperty[bool, bool](False, invalidates=INPUT, changed=_flow_changed)
    """Whether it is placed by hand whatever the parent's layout, and left out of the parent's size."""
    visible = EngineProperty[bool, bool](True, invalidates=PLACE | INPUT, changed=_visible_changed)
    """Whether it and its children are drawn, take input and take room."""
    clip = EngineProperty[bool, bool](False, invalidates=PLACE)
    """Whether its children are cut off at its border."""
    depth = EngineProperty[int, int](0, check=_depth, changed=_depth_changed)
    """Among siblings, a greater depth is in front. Equal depths go by tree order."""
    layout = _LayoutProperty(None, check=check_layout, invalidates=CONTENT | PAINT, changed=_layout_changed)
    """A `Row`, `Column`, `Grid` or other `Layout` that places the children; `None` places them by hand."""


class Styled(PropertyOwner):
    """Style properties. Each comes from the stylesheet until it is set, and again after `del`."""

    opacity = PoseProperty[float, float]()
    """From 0 to 1, for the subtree as one picture. At 0 the pointer passes through."""
    translate = PoseProperty[Pair, PairLike]()
    """Moves the subtree in points, with no layout."""
    rotation = PoseProperty[float, float]()
    """Turns the subtree about `transform_origin`, in degrees clockwise, with no layout."""
    scale = PoseProperty[Any, float | PairLike]()
    """Scales the subtree about `transform_origin`, by one number or two. A negative one mirrors it."""
    transform_origin = PoseProperty[Pair, PairLike]()
    """The point that `rotation` and `scale` leave in place, in fractions of the size: the centre."""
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
    single_line = StyleProperty[bool, bool]()
    """Whether text here and inside keeps to one line: breaks show as spaces, and it never wraps."""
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
