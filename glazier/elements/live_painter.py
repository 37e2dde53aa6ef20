"""Paints an element's text while it is paged, partly revealed or moving."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import ref

from glazier.core.dirty import PAINT
from glazier.text.decoration import with_backing
from glazier.text.effects import TextGlyph
from glazier.text.live_text import LiveText

if TYPE_CHECKING:
    from glazier.compose.pen import Pen
    from glazier.core.node import Node
    from glazier.engine import Engine
    from glazier.geometry.color import Color
    from glazier.geometry.rect import Pair
    from glazier.scene.primitives import Primitive
    from glazier.style.color import SleekColor
    from glazier.text.glyph_painter import Roles
    from glazier.text.shaped import Page, ShapedText

_NEXT_FRAME = 0.001


class Portion(NamedTuple):
    """How much of a text is shown."""

    page: Page | None
    visible: int | None
    shown_at: Mapping[int, float]
    """When each grapheme was revealed."""


WHOLE = Portion(None, None, {})


class LivePainter:
    """Each painting of moving text asks for the next, so text that is out of sight costs nothing."""

    _text: LiveText

    def __init__(self, node: Node, engine: Engine) -> None:
        self._node, self._engine = ref(node), engine
        self._key: tuple[Any, ...] = ()
        self._waiting = False

    def paint(
        self,
        pen: Pen,
        shaped: ShapedText,
        box: tuple[float, float, float, float],
        rows: Pair | None,
        roles: Roles | None,
        portion: Portion,
        resolve: Callable[[SleekColor], Color],
    ) -> None:
        node, engine = self._node(), self._engine
        assert node is not None
        style, density, still = node.style, pen.density, engine.styler.reduced_motion

        def add(primitives: list[Primitive]) -> None:
            pen.add(with_backing(primitives, style, density, shaped.paragraphs[0].font_set))

        if (key := (shaped, style, density, box, rows, roles, portion.page)) != self._key:
            lines = shaped.lines(*box, style, rows, portion.page)
            self._text, self._key = LiveText(lines, shaped.script, style, density, roles or {}), key
        glyph = TextGlyph(
            shaped.script.graphemes, {} if still else portion.shown_at, 0.0 if still else engine.clock.now
        )
        try:
            primitives, moves = self._text.paint(portion.visible, glyph, resolve, still)
        except Exception as error:
            add(self._text.paint(portion.visible, None, resolve, still)[0])
            error.add_note(f"A text effect failed at character {glyph.index}, {glyph.text!r}.")
            left = ", ".join(f"{name}={getattr(glyph, name)!r}" for name in ("x", "y", "opacity", "color"))
            error.add_note(f"It left {left}.")
            raise
        add(primitives)
        if moves and still:
            engine.typesetter.stilled.add(node)
        elif moves and not self._waiting:
            self._waiting = True
            engine.clock.call_later(_NEXT_FRAME, self._next_frame)

    def _next_frame(self) -> None:
        self._waiting = False
        if (node := self._node()) is not None and node.alive:
            node.invalidate(PAINT)
