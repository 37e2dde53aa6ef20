"""The keywords that each factory method takes, for type checkers and editors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    from glazier.core.records import Align
    from glazier.core.style import FontStyle, FontTier, TextAlignment, TextContrast, TextOverflow
    from glazier.elements.button import SleekButton
    from glazier.elements.described import AccessibleRole
    from glazier.elements.element import SleekElement
    from glazier.elements.image import DrawMethod, Fit, PictureSource
    from glazier.elements.placement import PairLike, SizeLike
    from glazier.elements.scroll_view import Axes, SleekScrollView
    from glazier.elements.slider import Orientation, SleekSlider
    from glazier.elements.string_field import SleekStringField
    from glazier.elements.toggle import SleekToggle
    from glazier.events import CursorShape
    from glazier.layout.specs import Layout, Padding
    from glazier.style.color import ColorLike


class ElementProps(TypedDict, total=False):
    """The keywords of every element. A widget's own can extend this."""

    position: PairLike
    position_scale: PairLike
    size: SizeLike
    size_scale: PairLike
    pivot: PairLike
    min_size: SizeLike
    max_size: SizeLike
    grow: float
    align_self: Align | None
    column_span: int
    ignore_layout: bool
    layout: Layout | None
    visible: bool
    clip: bool
    depth: int

    opacity: float
    translate: PairLike
    rotation: float
    scale: float | PairLike
    transform_origin: PairLike
    background_color: ColorLike
    border_color: ColorLike
    border_width: float
    border_radius: float | Sequence[float]
    padding: Padding
    tint: ColorLike
    pixelated: bool
    cursor: CursorShape
    text_color: ColorLike
    font_size: float | FontTier
    font_style: FontStyle
    font_family: str | Sequence[str]
    text_alignment: TextAlignment
    text_contrast: TextContrast
    text_overflow: TextOverflow
    single_line: bool

    name: str
    classes: str | Iterable[str]
    enabled: bool
    tooltip: str
    focusable: bool | None
    blocks_pointer: bool | None
    modal: bool
    captures_input: bool
    accessible_name: str
    accessible_role: AccessibleRole | None
    accessible_value: str | float | None
    accessible_expanded: bool | None
    accessible_position: Sequence[int] | None
    drag_payload: Any
    drag_preview: Callable[[Any], SleekElement] | None
    accepts_drop: Callable[[Any], bool] | None

    on_hover_changed: Callable[[Any, bool], object]
    on_focus_changed: Callable[[Any, bool], object]
    on_resized: Callable[[Any], object]
    on_cancelled: Callable[[Any], object]
    on_dismissed: Callable[[Any], object]
    on_destroyed: Callable[[Any], object]
    on_dropped: Callable[[Any, Any], object]
    on_drag_ended: Callable[[Any, bool], object]


class LabelProps(ElementProps, total=False):
    """The keywords of `create_label`."""

    allow_rich_text: bool
    on_link_clicked: Callable[[Any, str], object]


class BoxProps(LabelProps, total=False):
    """The keywords of `create_box`."""

    text: str


class ButtonProps(LabelProps, total=False):
    """The keywords of `create_button`."""

    icon: PictureSource | None
    on_clicked: Callable[[SleekButton], object]
    on_right_clicked: Callable[[SleekButton], object]


class ToggleProps(LabelProps, total=False):
    """The keywords of `create_toggle`."""

    value: bool
    on_value_changed: Callable[[SleekToggle, bool], object]


class ImageProps(ElementProps, total=False):
    """The keywords of `create_image`."""

    fit: Fit
    owns_texture: bool


class SpriteProps(ElementProps, total=False):
    """The keywords of `create_sprite`."""

    region: tuple[float, float, float, float] | None
    borders: Padding
    draw_method: DrawMethod
    texel_size: float
    owns_texture: bool


class ConstraintFrameProps(ElementProps, total=False):
    """The keywords of `create_constraint_frame`."""

    aspect_ratio: float


class ScrollViewProps(ElementProps, total=False):
    """The keywords of `create_scroll_view`."""

    axes: Axes
    content_size: SizeLike
    follow_bottom: bool
    scroll_offset: PairLike
    on_scrolled: Callable[[SleekScrollView, tuple[float, float]], object]


class SliderProps(ElementProps, total=False):
    """The keywords of `create_slider`."""

    minimum: float
    maximum: float
    step: float
    orientation: Orientation
    on_value_changed: Callable[[SleekSlider, float], object]


class StringFieldProps(ElementProps, total=False):
    """The keywords of `create_string_field`."""

    placeholder: str
    read_only: bool
    max_length: int | None
    is_password: bool
    is_multiline: bool
    on_text_changed: Callable[[SleekStringField, str], object]
    on_text_submitted: Callable[[SleekStringField, str], object]
    on_text_escaped: Callable[[SleekStringField], object]


class NumericFieldProps(ElementProps, total=False):
    """The keywords of the six numeric fields."""

    placeholder: str
    read_only: bool
    minimum: float | None
    maximum: float | None
    step: float
    on_value_changed: Callable[[Any, Any], object]


class WindowProps(ElementProps, total=False):
    """The keywords of `create_window`."""

    show_cursor: bool
    cursor_image: PictureSource | None
    cursor_hotspot: PairLike
