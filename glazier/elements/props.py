"""The keywords that each factory method takes, for type checkers and editors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    from glazier.compose.shader import Shader
    from glazier.core.input_hooks import Orientation
    from glazier.core.records import Align, TextDirection
    from glazier.core.sources import Bindable, Source
    from glazier.core.style import FontStyle, FontTier, TextAlignment, TextContrast, TextOverflow
    from glazier.elements.button import SleekButton
    from glazier.elements.described import AccessibleRole
    from glazier.elements.element import SleekElement
    from glazier.elements.image import DrawMethod, Fit, PictureSource
    from glazier.elements.interactive import Neighbors, TooltipSource
    from glazier.elements.placement import PairLike, SizeLike
    from glazier.elements.scroll_view import Axes, SleekScrollView
    from glazier.elements.slider import SleekSlider
    from glazier.elements.string_field import SleekStringField
    from glazier.elements.toggle import SleekToggle
    from glazier.events import CursorShape
    from glazier.layout.specs import Layout, Padding
    from glazier.style.color import ColorLike


class AnimatedProps(TypedDict, total=False):
    """What `animate` eases on the built-in elements. Each takes a value, or a list of keyframes."""

    position: Any
    position_scale: Any
    size: Any
    size_scale: Any
    pivot: Any
    min_size: Any
    max_size: Any
    grow: Any
    depth: Any
    opacity: Any
    translate: Any
    rotation: Any
    scale: Any
    transform_origin: Any
    shader: Any
    background_color: Any
    border_color: Any
    border_width: Any
    border_radius: Any
    padding: Any
    tint: Any
    text_color: Any
    font_size: Any
    value: Any
    minimum: Any
    maximum: Any
    visible_characters: Any
    region: Any
    borders: Any
    texel_size: Any
    frame: Any
    frame_rate: Any
    aspect_ratio: Any
    content_size: Any
    scroll_offset: Any
    on_finished: Callable[[Any], object] | None


class ElementProps(TypedDict, total=False):
    """The keywords of every element. A widget's own can extend this."""

    position: Bindable[PairLike]
    position_scale: Bindable[PairLike]
    size: Bindable[SizeLike]
    size_scale: Bindable[PairLike]
    pivot: Bindable[PairLike]
    min_size: Bindable[SizeLike]
    max_size: Bindable[SizeLike]
    grow: Bindable[float]
    align_self: Bindable[Align | None]
    column_span: Bindable[int]
    ignore_layout: Bindable[bool]
    layout: Bindable[Layout | None]
    visible: Bindable[bool]
    clip: Bindable[bool]
    depth: Bindable[int]

    opacity: Bindable[float]
    translate: Bindable[PairLike]
    rotation: Bindable[float]
    scale: Bindable[float | PairLike]
    transform_origin: Bindable[PairLike]
    shader: Bindable[Shader | None]
    background_color: Bindable[ColorLike]
    border_color: Bindable[ColorLike]
    border_width: Bindable[float]
    border_radius: Bindable[float | Sequence[float]]
    padding: Bindable[Padding]
    tint: Bindable[ColorLike]
    pixelated: Bindable[bool]
    cursor: Bindable[CursorShape]
    text_color: Bindable[ColorLike]
    font_size: Bindable[float | FontTier]
    font_style: Bindable[FontStyle]
    font_family: Bindable[str | Sequence[str]]
    text_alignment: Bindable[TextAlignment]
    text_contrast: Bindable[TextContrast]
    text_overflow: Bindable[TextOverflow]
    single_line: Bindable[bool]

    name: Bindable[str]
    data: Any
    direction: Bindable[TextDirection | None]
    follows_direction: Bindable[bool]
    classes: Bindable[str | Iterable[str]]
    enabled: Bindable[bool]
    tooltip: Bindable[str] | TooltipSource
    focus_neighbors: Bindable[Neighbors]
    wraps_focus: Bindable[bool]
    focusable: Bindable[bool | None]
    blocks_pointer: Bindable[bool | None]
    modal: Bindable[bool]
    captures_input: Bindable[bool]
    accessible_name: Bindable[str]
    accessible_role: Bindable[AccessibleRole | None]
    accessible_value: Bindable[str | float | None]
    accessible_expanded: Bindable[bool | None]
    accessible_position: Bindable[Sequence[int] | None]
    drag_payload: Any
    drag_preview: Callable[[Any], SleekElement] | Source[Callable[[Any], SleekElement] | None] | None
    accepts_drop: Callable[[Any], bool] | Source[Callable[[Any], bool] | None] | None

    on_hover_changed: Callable[[Any, bool], object]
    on_focus_changed: Callable[[Any, bool], object]
    on_resized: Callable[[Any], object]
    on_cancelled: Callable[[Any], object]
    on_dismissed: Callable[[Any], object]
    on_destroyed: Callable[[Any], object]
    on_dropped: Callable[[Any, Any], object]
    on_drag_started: Callable[[Any], object]
    on_drag_ended: Callable[[Any, bool], object]
    on_committed: Callable[[Any, Any, Any], object]
    on_frame: Callable[[float], object]


class LabelProps(ElementProps, total=False):
    """The keywords of every element with a caption."""

    allow_rich_text: Bindable[bool]
    on_link_clicked: Callable[[Any, str], object]


class RevealProps(LabelProps, total=False):
    """The keywords of `create_label`."""

    visible_characters: Bindable[int | None]
    page_lines: Bindable[int | None]
    page_start: Bindable[int]
    on_revealed: Callable[[Any, int, str], object]


class BoxProps(LabelProps, total=False):
    """The keywords of `create_box`."""

    text: Bindable[str]


class ButtonProps(LabelProps, total=False):
    """The keywords of `create_button`."""

    icon: Bindable[PictureSource | None]
    on_clicked: Callable[[SleekButton], object]
    on_right_clicked: Callable[[SleekButton], object]


class ToggleProps(LabelProps, total=False):
    """The keywords of `create_toggle`."""

    value: Bindable[bool]
    on_value_changed: Callable[[SleekToggle, bool], object]


class ImageProps(ElementProps, total=False):
    """The keywords of `create_image`."""

    fit: Bindable[Fit]
    owns_texture: Bindable[bool]


class SpriteProps(ElementProps, total=False):
    """The keywords of `create_sprite`."""

    region: Bindable[Iterable[float] | None]
    borders: Bindable[Padding]
    draw_method: Bindable[DrawMethod]
    texel_size: Bindable[float]
    owns_texture: Bindable[bool]


class AnimatedSpriteProps(SpriteProps, total=False):
    """The keywords of `create_animated_sprite`."""

    frames: Bindable[Iterable[Iterable[float]]]
    frame_rate: Bindable[float | None]
    frame: Bindable[int]
    loop: Bindable[bool]
    playing: Bindable[bool]
    on_finished: Callable[..., object]


class CanvasProps(ElementProps, total=False):
    """The keywords of `create_canvas`."""

    redraw_on: Callable[[], object]


class ConstraintFrameProps(ElementProps, total=False):
    """The keywords of `create_constraint_frame`."""

    aspect_ratio: Bindable[float]


class ScrollViewProps(ElementProps, total=False):
    """The keywords of `create_scroll_view`."""

    axes: Bindable[Axes]
    content_size: Bindable[SizeLike]
    follow_bottom: Bindable[bool]
    scroll_offset: Bindable[PairLike]
    on_scrolled: Callable[[SleekScrollView, tuple[float, float]], object]


class SliderProps(ElementProps, total=False):
    """The keywords of `create_slider`."""

    minimum: Bindable[float]
    maximum: Bindable[float]
    step: Bindable[float]
    orientation: Bindable[Orientation]
    on_value_changed: Callable[[SleekSlider, float], object]


class StringFieldProps(ElementProps, total=False):
    """The keywords of `create_string_field`."""

    placeholder: Bindable[str]
    read_only: Bindable[bool]
    max_length: Bindable[int | None]
    is_password: Bindable[bool]
    is_multiline: Bindable[bool]
    on_text_changed: Callable[[SleekStringField, str], object]
    on_text_submitted: Callable[[SleekStringField, str], object]
    on_text_escaped: Callable[[SleekStringField], object]


class NumericFieldProps(ElementProps, total=False):
    """The keywords of the six numeric fields."""

    placeholder: Bindable[str]
    read_only: Bindable[bool]
    minimum: Bindable[float | None]
    maximum: Bindable[float | None]
    step: Bindable[float]
    unit: Bindable[str]
    digits: Bindable[float | None]
    on_value_changed: Callable[[Any, Any], object]


class WindowProps(ElementProps, total=False):
    """The keywords of `create_window`."""

    show_cursor: Bindable[bool]
    cursor_image: Bindable[PictureSource | None]
    cursor_hotspot: Bindable[PairLike]


class ConfigureProps(ElementProps, total=False):
    """The keywords of `configure`: those of any built-in element, so that a misspelled one is caught."""

    allow_rich_text: Any
    aspect_ratio: Any
    axes: Any
    borders: Any
    content_size: Any
    cursor_hotspot: Any
    cursor_image: Any
    digits: Any
    draw: Any
    draw_method: Any
    fit: Any
    follow_bottom: Any
    frame: Any
    frame_rate: Any
    frames: Any
    icon: Any
    is_multiline: Any
    is_password: Any
    loop: Any
    max_length: Any
    maximum: Any
    minimum: Any
    on_clicked: Any
    on_finished: Any
    on_link_clicked: Any
    on_revealed: Any
    on_right_clicked: Any
    on_scrolled: Any
    on_text_changed: Any
    on_text_escaped: Any
    on_text_submitted: Any
    on_value_changed: Any
    orientation: Any
    owns_texture: Any
    page_lines: Any
    page_start: Any
    placeholder: Any
    playing: Any
    read_only: Any
    redraw_on: Any
    region: Any
    scroll_offset: Any
    show_cursor: Any
    step: Any
    texel_size: Any
    text: Any
    texture: Any
    unit: Any
    value: Any
    visible_characters: Any
