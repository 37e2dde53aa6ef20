"""The keywords of `configure` and `animate` on any widget, so that type checkers catch a misspelled one.

No signature can take its keywords from a type variable, so this is one list for all of them.
"""

from typing import Any, TypedDict

import glazier
from glazier.types import EasingLike


class _Eased(TypedDict, total=False):
    anchor: Any
    bounds: Any
    center: Any
    edge_margin: Any
    gap: Any
    max_rows: Any
    max_zoom: Any
    min_column_width: Any
    min_zoom: Any
    per_second: Any
    rolling: Any
    row_height: Any
    shares: Any
    slot_size: Any
    start_angle: Any
    sweep: Any
    thickness: Any
    timeout: Any
    x_range: Any
    y_range: Any
    zoom: Any


class AnimateKeywords(glazier.props.AnimatedProps, _Eased, total=False):
    duration: float | None
    easing: EasingLike
    delay: float
    repeat: float | bool
    alternate: bool


class ConfigureKeywords(glazier.props.ConfigureProps, _Eased, total=False):
    accepts: Any
    action: Any
    adjustable: Any
    can_split: Any
    caption: Any
    checked: Any
    closable: Any
    column_widths: Any
    columns: Any
    content: Any
    current_index: Any
    descending: Any
    devices: Any
    dismissible: Any
    draggable: Any
    duration: Any
    filter: Any
    has_alpha: Any
    has_input: Any
    has_toolbar: Any
    index: Any
    items: Any
    kind: Any
    lines: Any
    max_lines: Any
    message: Any
    movable: Any
    off_screen: Any
    on_activated: Any
    on_arranged: Any
    on_chosen: Any
    on_closed: Any
    on_columns_changed: Any
    on_edited: Any
    on_highlighted: Any
    on_hovered: Any
    on_items_changed: Any
    on_layout_changed: Any
    on_moved: Any
    on_picked: Any
    on_popped: Any
    on_rebuilt: Any
    on_renamed: Any
    on_selection_changed: Any
    on_shares_changed: Any
    on_sorted: Any
    on_stretched: Any
    on_view_changed: Any
    options: Any
    pan_buttons: Any
    prompt: Any
    resizable: Any
    roots: Any
    search: Any
    segmented: Any
    selected_indices: Any
    selected_items: Any
    selection_mode: Any
    shape: Any
    shortcut: Any
    shown_columns: Any
    shown_level: Any
    shows_glyph: Any
    shows_hidden: Any
    sort_column: Any
    submenu: Any
    target: Any
    title: Any
    transition: Any
    unit: Any
    x_label: Any
    y_label: Any
