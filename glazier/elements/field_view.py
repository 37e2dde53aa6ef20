"""The parts that show a field's text. Each row is a node, so a keystroke repaints one and scrolling none."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING, NamedTuple

from glazier.compose.pen import Pen
from glazier.core.dirty import CONTENT
from glazier.elements.element import SleekElement
from glazier.elements.scrollbar import SleekScrollbar
from glazier.geometry.color import premultiplied
from glazier.layout.coordinates import to_window
from glazier.layout.layouter import move_part, set_part_visible
from glazier.layout.measure import padding_of
from glazier.scene.primitives import Primitive, Shape
from glazier.text.decoration import with_backing
from glazier.text.glyph_painter import paint_line
from glazier.text.paragraph import Paragraph
from glazier.text.rows import Row
from glazier.text.shaped import ALIGNMENTS
from glazier.text.viewport import Viewport

if TYPE_CHECKING:
    from glazier.core.clock import Timer
    from glazier.elements.field import SleekField
    from glazier.elements.interface import IGlazier

BLINK_SECONDS = 0.53
BLINKS = 20
"""After this many the caret stays on, so that a window left alone stops drawing."""
_MARGIN = 2.0
"""The clip is this much wider than the text's box, for the caret and for letters that lean out."""
_LINE_END_EMS = 0.35


class _Look(NamedTuple):
    """All that a row's primitives depend on, apart from its style."""

    row: Row
    left: float
    selected: tuple[int, int] | None
    composed: tuple[int, int] | None
    is_elided: bool


class _RowPart(SleekElement):
    _look: _Look | None = None

    def paint(self, pen: Pen) -> None:
        node = self.__node__
        if self._look is None:
            return
        (row, left, selected, composed, is_elided), style, density = self._look, node.style, pen.density
        width, height = pen.pixel_size
        left += _MARGIN
        out: list[Primitive] = []
        columns = (0.0, node.box.width) if row.width > node.box.width else None
        paragraph = row.paragraph.elided(node.box.width - _MARGIN) if is_elided else row.paragraph
        end = len(paragraph.glyphs) if is_elided else row.end
        paint_line(out, paragraph, row.start, end, left, node.box.height / 2, style, density, columns)
        out = with_backing(out, style, density, row.paragraph.font_set)

        def bands(stretches: list[tuple[float, float]]) -> list[tuple[int, int]]:
            edges = [
                [min(max(floor((left + x) * density + 0.5), 0), width) for x in pair] for pair in stretches
            ]
            return [(start, end - start) for start, end in edges if end > start]

        if selected is not None:
            stretches = row.stretches(*selected)
            if selected[1] > len(row.paragraph.text) == row.end_index:  # so is the line break
                extra = _LINE_END_EMS * style.font_size
                stretches.append((-extra, 0) if row.paragraph.rtl else (row.width, row.width + extra))
            color = premultiplied(style.selection_color)
            out[:0] = [Shape(x, 0, length, height, color) for x, length in bands(stretches)]
        if composed is not None:
            color, thickness = premultiplied(style.text_color), max(1, round(density))
            y = min(round((node.box.height + style.font_size) / 2 * density), height - thickness)
            out += [Shape(x, y, length, thickness, color) for x, length in bands(row.stretches(*composed))]
        pen.add(out)


class _PlaceholderPart(SleekElement):
    _content: tuple[str, bool, float] = ("", False, 0.0)
    """The text, whether it wraps, and its alignment from the side where it starts."""

    def paint(self, pen: Pen) -> None:
        node = self.__node__
        (text, wraps, across), style = self._content, node.style
        font_set = self.__engine__.typesetter.font_set(style, self.is_right_to_left)
        room, y = node.box.width - 2 * _MARGIN, font_set.line_height / 2
        out: list[Primitive] = []
        for line in text.splitlines() if wraps else [" ".join(text.splitlines())]:
            paragraph = Paragraph(line, font_set) if wraps else Paragraph(line, font_set).elided(room)
            for start, end in paragraph.wrap(room):
                spare = room - paragraph.edges[end] + paragraph.edges[start]
                x = _MARGIN + floor(spare * (1 - across if paragraph.rtl else across))
                paint_line(out, paragraph, start, end, x, y, style, pen.density)
                y += font_set.line_height
        pen.add(with_backing(out, style, pen.density, font_set))


class _Caret(SleekElement, plane=1):
    pass


class FieldView(SleekElement, ghost=True):
    """The `::text` part, which clips the rows, the placeholder and the caret."""

    def __init__(self, ui: IGlazier, field: SleekField, viewport: Viewport) -> None:
        super().__init__(ui)
        self._field, self._viewport = field, viewport
        self.clip, self.size_scale = True, (1, 1)
        self._rows: list[_RowPart] = []
        self._placeholder: _PlaceholderPart | None = None
        self._caret: SleekElement | None = None
        self._scrollbar: SleekScrollbar | None = None
        self._blink: Timer | None = None
        self._reveals = self._scrolls_views = False
        self._origin = (0.0, 0.0)
        """Of the text's box, in the field."""
        self._metrics: tuple[float, float] | None = None
        self._placed_for: object = None
        """All that the parts of a field at rest depend on besides its text, when they were last placed."""

    def update(self, reveal_caret: bool = False, through_views: bool = False) -> None:
        """Follow the editor before the next frame or event, once however often this is called."""
        self._reveals |= reveal_caret
        self._scrolls_views |= through_views
        self._placed_for = None
        self.follow_field()

    def follow_field(self) -> None:
        """Likewise follow the field's size and style."""
        self.__engine__.request_layout_hook(self.__node__)

    def from_field(self, x: float, y: float) -> tuple[float, float]:
        return x - self._origin[0], y - self._origin[1]

    def stop_blinking(self) -> None:
        if self._blink is not None:
            self._blink.cancel()
            self._blink = None

    def handle_layout(self) -> None:
        field, viewport = self._field.__node__, self._viewport
        if field.box.width < 0:
            return
        editor, focused = viewport.editor, self._field._has_focus
        rtl = self._field.is_right_to_left
        font_set = self.__engine__.typesetter.font_set(self.__node__.style, rtl and self._field._holds_prose)
        # The field is measured by this part's font, which may be restyled later than the field, or alone.
        metrics = self.__node__.style.font_size, font_set.line_height
        if self._metrics not in (None, metrics):
            field.invalidate(CONTENT)
        self._metrics = metrics
        top, right, bottom, left = padding = padding_of(field)
        placed_for = field.box.width, field.box.height, field.style, padding, font_set, rtl
        if placed_for == self._placed_for:
            return
        self._placed_for = None if focused or editor.multiline else placed_for
        across, down = ALIGNMENTS[field.style.text_alignment]
        height = max(field.box.height - top - bottom, font_set.line_height * editor.multiline)
        if not editor.multiline:
            top += (height - font_set.line_height) * down
            height = font_set.line_height
        border = field.style.border_width
        self._origin = left, top
        self.position, self.size = (left - _MARGIN, border), (2 * _MARGIN - left - right, -2 * border)
        share = across if font_set.properties.rtl == rtl else 1 - across
        viewport.resize(font_set, max(field.box.width - left - right, 1.0), height, share)
        revealing, self._reveals = self._reveals, False
        viewport.settle(at_start=not focused)
        if revealing and focused:
            viewport.reveal_caret()
        caret_y = self._place_rows(top - border, top, field.box.height - top - height, focused)
        self._place_placeholder(top - border, across)
        self._place_caret(caret_y if focused else None, revealing)
        if editor.multiline or self._scrollbar is not None:
            self._place_scrollbar()
        scrolls, self._scrolls_views = self._scrolls_views, False
        if scrolls and focused and caret_y is not None:
            # With the padding, so that a field of one line comes into view whole.
            x, y = left + viewport.caret_x(), caret_y + border
            self._field.scroll_into_view((x, y - top, 1, font_set.line_height + field.box.height - height))

    def _place_rows(self, top: float, above: float, below: float, focused: bool) -> float | None:
        """Return the top of the caret's row, if that can be seen."""
        viewport, editor = self._viewport, self._viewport.editor
        (first, start), (last, end) = editor.selection
        selecting = focused and editor.anchor != editor.caret
        caret_line, column = editor.caret
        spare: dict[_Look | None, list[_RowPart]] = {}
        for part in reversed(self._rows):
            spare.setdefault(part._look, []).append(part)
        caret_y, unplaced = None, []
        elides = not (focused or self._field._holds_prose)  # a number that is cut short would read as another
        for line, row, y in viewport.visible(above, below):
            selected = composed = None
            if selecting and first <= line <= last:
                low = viewport.shown_index(line, start) if line == first else 0
                high = viewport.shown_index(line, end) if line == last else len(row.paragraph.text) + 1
                low, high = max(low, row.first_index), min(high, row.end_index + 1)
                selected = (low, high) if low < high else None
            if line == caret_line and focused:
                if viewport.composition:
                    reach = column + len(viewport.composition)
                    composed = viewport.shown_index(line, column), viewport.shown_index(line, reach)
                if row is viewport.caret_row()[1]:
                    caret_y = top + y
            if row.start < row.end or selected:
                is_elided = elides and row.width > viewport.width + _MARGIN
                look = _Look(row, viewport.left_of(row), selected, composed, is_elided)
                if parts := spare.get(look):
                    if (node := parts.pop().__node__).values.position != (0, top + y):
                        move_part(node, 0, top + y)
                else:
                    unplaced.append((look, top + y))
        free = [part for parts in spare.values() for part in parts]
        for look, y in unplaced:
            if free:
                part = free.pop()
            else:
                part = self.add_part("row", _RowPart(self.ui, size_scale=(1, 0)))
                self._rows.append(part)
            part._look, part.size = look, (0, viewport.font_set.line_height)
            move_part(part.__node__, 0, y)
            part.repaint()
        for part in free:
            if part._look is not None:
                part._look = None
                part.repaint()
        return caret_y

    def _place_placeholder(self, top: float, across: float) -> None:
        editor = self._viewport.editor
        text = "" if editor.document.length or self._viewport.composition else self._field.placeholder
        if self._placeholder is None:
            if not text:
                return
            self._placeholder = self.add_part("placeholder", _PlaceholderPart(self.ui))
            self._placeholder.size_scale = (1, 1)
        move_part(self._placeholder.__node__, 0, top)
        if self._placeholder._content != (text, editor.multiline, across):
            self._placeholder._content = text, editor.multiline, across
            self._placeholder.repaint()

    def _place_caret(self, y: float | None, moved: bool) -> None:
        viewport = self._viewport
        if y is not None:
            if self._caret is None:
                self._caret = self.add_part("caret", _Caret(self.ui))
            step = viewport.font_set.line_height
            height = min(step, step - 2 * floor((step - viewport.font_set.font.size * 1.2) / 2))
            x = viewport.caret_x()
            self._caret.size = (None, height)
            move_part(self._caret.__node__, _MARGIN + x, y + (step - height) / 2)
            if not self._field.read_only:
                self._tell_ime(self._origin[0] + x, y + self.__node__.values.position[1], step)
        if y is None or viewport.editor.anchor != viewport.editor.caret:
            self.stop_blinking()
            self._show_caret(False)
        elif moved or self._blink is None:
            self.stop_blinking()
            self._blink_from(0)

    def _tell_ime(self, x: float, y: float, height: float) -> None:
        unit = self.__engine__.frame.pixels_per_point
        left, top, _, bottom = (
            edge * unit for edge in to_window(self._field.__node__).bounds((x, y, x, y + height))
        )
        self.__engine__.host.set_text_input((round(left), round(top), 1, round(bottom - top)))

    def _blink_from(self, count: int) -> None:
        if self.destroyed:  # a handler had it laid out between its teardown and its end
            return
        self._show_caret(count % 2 == 0)
        if count and self._field._holds_prose:  # the player has paused, and may type anything next
            self.__engine__.typesetter.prepare_for_any_text()
        if count < BLINKS:
            self._blink = self.__engine__.clock.call_later(BLINK_SECONDS, lambda: self._blink_from(count + 1))

    def _show_caret(self, on: bool) -> None:
        if self._caret is not None:
            set_part_visible(self._caret.__node__, on)

    def _drag_bar(self, fraction: float) -> None:
        self._viewport.scroll_to_fraction(fraction)
        self.update()

    def _place_scrollbar(self) -> None:
        offset, limit = self._viewport.scroll_range()
        if self._scrollbar is None:
            if not limit:
                return
            self._scrollbar = SleekScrollbar(self._field, 1, self._drag_bar)
            self._field.add_part("scrollbar", self._scrollbar)
        self._scrollbar.follow((0.0, offset), (0.0, limit))
        move_part(self._scrollbar.__node__, 0, 0)
