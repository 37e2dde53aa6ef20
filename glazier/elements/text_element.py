"""The base of elements that show a string."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from glazier.compose.pen import Pen
from glazier.core.dirty import PLACE, TEXT
from glazier.core.properties import Property
from glazier.core.signals import Signal
from glazier.core.states import RIGHT_TO_LEFT
from glazier.elements.element import SleekElement
from glazier.elements.live_painter import WHOLE, LivePainter
from glazier.events import CursorShape
from glazier.geometry.color import Color
from glazier.geometry.rect import Pair, Rect
from glazier.layout.measure import padding_of
from glazier.style.color import SleekColor
from glazier.style.lookup import variable_color
from glazier.text.markup import without_isolates

if TYPE_CHECKING:
    from glazier.core.input_hooks import Press
    from glazier.core.node import Node
    from glazier.text.typesetter import ShapedText

_NEAR = (-4096.0, 4096.0)
"""All that can be seen of text that overflows a short box."""
_INK_EMS = 1.2
"""The height of a line's letters, from their accents to their descenders."""
_LINE_EMS = 1.5
"""The most that a line takes in most fonts."""


class SleekTextElement(SleekElement):
    """An element with a caption."""

    text = Property("", invalidates=TEXT)
    """What it says."""
    allow_rich_text = Property(False, invalidates=TEXT)
    """Whether tags in `text` are markup. Pass users' strings through `glazier.escape`."""
    on_link_clicked = Signal[str]()
    """A `<link=target>` was clicked. Handlers get the target; nothing is opened for them."""

    _indent = 0.0
    """Points kept free before the text, for an icon."""
    _pressed_link: str | None = None
    _portion = WHOLE
    _live: LivePainter | None = None

    def handle_press(self, press: Press) -> bool:
        self._pressed_link = self._link_at(press.x, press.y) if press.button == "left" else None
        return self._pressed_link is not None

    def handle_release(self, press: Press) -> None:
        if press.inside and self._pressed_link and self._pressed_link == self._link_at(press.x, press.y):
            self.on_link_clicked.emit(self._pressed_link)

    def __summary__(self) -> str:
        return f" {self.text[:40]!r}" if self.text else ""

    def _shaped(self, node: Node, text: str | None = None) -> ShapedText:
        shaped: ShapedText | None = node.shaped
        if shaped is None:
            typesetter, rich = self.__engine__.typesetter, self.allow_rich_text
            shaped = node.shaped = typesetter.shape(
                text or self.text, node.style, rich, node.state & RIGHT_TO_LEFT != 0
            )
            if rich and not isinstance(shaped.source, str) and shaped.source.shows_inputs:
                typesetter.showing_inputs.add(node)
            # New text with an ellipsis does not ask for new bounds by itself, as it seldom outgrows them.
            outgrows = 0 <= node.box.height < shaped.height > node.drawing.upright[3]
            if (outgrows or shaped.has_effects) and node.style.text_overflow == "ellipsis":
                node.invalidate(PLACE)
        return shaped

    def measure(self, width: float | None) -> Pair:
        node = self.__node__
        return self._shaped(node).measure(width, node.style) if self.text else (0.0, 0.0)

    def overhang(self, width: float, height: float) -> float:
        node = self.__node__
        style, shaped = node.style, node.shaped
        if not (shaped or (text := self.text)):
            return 0.0
        backing = style.text_outline_width
        if style.text_shadow:
            backing += max(
                max(abs(each.x), abs(each.y)) + each.spread + each.blur for each in style.text_shadow
            )
        is_tight = style.line_height < 1
        if style.text_overflow == "ellipsis" and not is_tight:
            line = style.font_size * _LINE_EMS
            if shaped is None:  # it is not shaped for this, as it may never be seen
                is_one_line = not ("\n" in text or self.allow_rich_text)
            else:
                is_one_line = shaped.height <= max(height, line) and not shaped.has_effects
            if is_one_line:
                return backing if line <= height else backing + line + style.padding[0]
        shaped = shaped or self._shaped(node)
        if is_tight or shaped.has_effects:
            backing += _past_its_lines(shaped, style.line_height)
        _, _, room, room_down = self._text_box(node, shaped)
        if shaped.width <= room and shaped.height <= room_down:
            return backing
        across, down = self.measure(room or 1.0)
        return max(across - room, down - room_down, 0.0) + backing

    def _text_box(self, node: Node, shaped: ShapedText) -> tuple[float, float, float, float]:
        top, right, bottom, left = padding_of(node)
        room = node.box.width - left - right - self._indent
        # Padding gives way before the text does, in a box that was made too narrow for both.
        if (
            room < shaped.width
            and node.style.text_alignment == "center"
            and node.style.text_overflow != "wrap"
        ):
            holds_something = node.children and any(
                child.values.ignore_layout and not child.part for child in node.children
            )
            given, most = shaped.width - room, (left + right) * (0.25 if holds_something else 0.85)
            given = given if given < most else most
            left -= given * left / (left + right or 1)
            room += given
        if not node.state & RIGHT_TO_LEFT:
            left += self._indent
        return left, top, room if room > 0.0 else 0.0, node.box.height - top - bottom

    def paint(self, pen: Pen) -> None:
        node = self.__node__
        shaped = node.shaped or ((text := self.text) and self._shaped(node, text))
        if shaped and shaped.source:
            rows = _NEAR if shaped.height > _NEAR[1] else None
            if node.drawing.group is not None:
                rows = pen.rows_in_view or rows
            x, y, room, room_down = self._text_box(node, shaped)
            roles = self._colors_of(shaped.roles) if shaped.roles else None
            if shaped.has_effects or self._portion is not WHOLE:
                self._live = self._live or LivePainter(node, self.__engine__)
                self._live.paint(
                    pen, shaped, (x, y, room, room_down), rows, roles, self._portion, self._color_of
                )
            else:
                pen.add(shaped.paint(x, y, room, room_down, node.style, pen.density, rows, roles))

    def cursor_at(self, x: float, y: float) -> CursorShape | None:
        return None if self._link_at(x, y) is None else "pointer"

    def plain_text(self, most: int) -> str:
        """The start of what it says, without any markup."""
        text = self.text[:most]
        return (
            self.__engine__.typesetter.without_markup(text)
            if self.allow_rich_text
            else without_isolates(text)
        )

    def _colors_of(self, roles: Iterable[SleekColor]) -> dict[SleekColor, Color]:
        return {role: self._color_of(role) for role in roles}

    def _color_of(self, color: SleekColor) -> Color:
        try:
            resolved = variable_color(self.__node__, color)
        except ValueError:  # another theme's role
            return self.__node__.style.text_color
        return (
            resolved if "rich_text_alpha" in self.__engine__.frame.capabilities else resolved._replace(a=255)
        )

    def _link_boxes(self, rows: Pair | None = None) -> list[tuple[int, Rect]]:
        """The pieces of the links that can be used, each with its link's number."""
        node = self.__node__
        if not (self.allow_rich_text and self.on_link_clicked and self._shaped(node).has_links):
            return []
        shaped, (page, visible, _) = self._shaped(node), self._portion
        script, lines = shaped.script, shaped.lines(*self._text_box(node, shaped), node.style, rows, page)
        return [
            (number, box)
            for number, box in shaped.link_boxes(lines)
            if visible is None or script.count_before(script.links[number].end) <= visible
        ]

    def _link_at(self, x: float, y: float) -> str | None:
        for number, box in self._link_boxes((y, y)):
            if box.x <= x < box.x + box.width and box.y <= y < box.y + box.height:
                return self._shaped(self.__node__).script.links[number].target
        return None


def _past_its_lines(shaped: ShapedText, line_height: float) -> float:
    """How far letters can be from their lines. An effect is allowed an em for each unit of its amount."""
    ems = max(_INK_EMS - line_height, 0.0) / 2
    reaches = (
        run.font.size * (ems + sum(max(abs(amount), 1.0) for _, _, amount in run.span.effects))
        for paragraph in shaped.paragraphs
        for run in paragraph.runs
    )
    return max(reaches, default=0.0)
