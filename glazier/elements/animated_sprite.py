"""A sprite that plays."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Unpack, cast

from glazier import checks
from glazier.core.properties import BaseProperty, Property
from glazier.core.signals import Signal
from glazier.elements.image import SleekSprite
from glazier.images.animation import Still, stills_of
from glazier.images.texture import Region, Texture, TextureSource, as_texture, check_region

if TYPE_CHECKING:
    from glazier.core.sources import Bindable
    from glazier.elements.interface import IGlazier
    from glazier.elements.props import AnimatedSpriteProps

_DEFAULT_RATE = 12.0
_ROUNDING = 1e-9


def _regions(value: Any) -> tuple[Region, ...]:
    if not isinstance(value, Iterable):
        raise TypeError(f"expected regions, such as sheet.cells(16, 16), not {value!r}")
    return tuple(map(check_region, value))


class SleekAnimatedSprite(SleekSprite):
    """Shows regions of a sheet in turn, or the frames of a GIF, an animated PNG or WebP."""

    frames = BaseProperty[tuple[Region, ...], Iterable[Iterable[float]]](
        (), check=_regions, changed="_rewind"
    )
    """The regions to show. Other ones start from their first. With none, a file's own frames play."""
    frame_rate = Property[float | None](None, check=checks.optional(checks.positive), changed="_retime")
    """Frames a second. `None` keeps a file's own timing, and shows regions at 12."""
    loop = Property(True)
    """Whether it starts again after its last frame."""
    playing = Property(True, changed="_follow_playing")
    """False holds the present frame. True after it has finished plays it again."""
    on_finished = Signal[()]()
    """The last frame's time ran out, and it does not loop."""

    __applied_last__ = ("frame",)

    def __init__(
        self,
        ui: IGlazier,
        texture: Texture | TextureSource | None = None,
        **props: Unpack[AnimatedSpriteProps],
    ) -> None:
        super().__init__(ui, texture, **props)  # type: ignore[misc]
        self._stills: list[Still] = []
        self._starts = [0.0, 0.0]
        """When each frame begins, and then when the last ends."""
        self._frame, self._seconds = 0, 0.0

    @property
    def texture(self) -> Texture | None:
        """The sheet, or the first picture of a file."""
        return super().texture

    @texture.setter
    def texture(self, source: Bindable[Texture | TextureSource | None]) -> None:
        source = cast("Texture | TextureSource | None", source)
        before = self.texture
        stills: list[Still] = []
        if isinstance(source, str | os.PathLike | bytes):
            source, stills = stills_of(source)
        self._show(None if source is None else as_texture(source))
        if self.texture is not before:
            self._stills = stills
            self._rewind()

    @property
    def frame_count(self) -> int:
        """How many frames there are."""
        return len(self.frames) or len(self._stills) or 1

    @property
    def frame(self) -> int:
        """Which frame is showing, from 0."""
        _ = self.__node__
        return self._frame

    @frame.setter
    def frame(self, index: Bindable[int]) -> None:
        index = cast("int", index)
        if not 0 <= checks.named(type(self).__name__, "frame", checks.integer, index) < self.frame_count:
            raise ValueError(
                f"{type(self).__name__}.frame: expected 0 to {self.frame_count - 1}, not {index}"
            )
        if index != self._frame:
            self._go_to(index)

    def _rewind(self) -> None:
        has_finished, self._frame = self._seconds >= self._starts[-1] > 0, 0
        self._retime()
        if has_finished:
            self.playing = True

    def _retime(self) -> None:
        if self.frames or self.frame_rate or not self._stills:
            times = [1 / (self.frame_rate or _DEFAULT_RATE)] * self.frame_count
        else:
            times = [still.seconds for still in self._stills]
        self._starts = [0.0, *accumulate(times)]
        self._go_to(self._frame)
        self._follow_playing()

    def _go_to(self, index: int, seconds: float | None = None) -> None:
        self._frame, self._seconds = index, self._starts[index] if seconds is None else seconds
        if self.frames:
            self.region = self.frames[index]
        else:
            self.repaint()

    def _showing(self) -> Texture | None:
        return self._stills[self._frame].texture if self._stills and not self.frames else self.texture

    def _follow_playing(self) -> None:
        if self.playing and self._seconds >= self._starts[-1]:
            self._go_to(0)
        if self.playing and self.frame_count > 1:
            self.__engine__.tickers[self.__node__] = SleekAnimatedSprite._advance
        else:
            self.__engine__.tickers.pop(self.__node__, None)

    def _advance(self, dt: float) -> None:
        seconds, length = self._seconds + dt + _ROUNDING, self._starts[-1]
        if seconds >= length and not self.loop:
            self._go_to(self.frame_count - 1, length)
            self.playing = False
            self.on_finished.emit()
            return
        self._seconds = seconds % length
        if (index := bisect_right(self._starts, self._seconds) - 1) != self._frame:
            self._go_to(index, self._seconds)
