"""The part of `IGlazier` that concerns its window, and its place in that window."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from pathlib import Path

    from glazier.core.signals import Handlers
    from glazier.core.sources import Bindable
    from glazier.elements.placement import PairLike
    from glazier.geometry.rect import Pair, Rect
    from glazier.images.texture import Texture, TextureSource


class IWindow(Protocol):
    """Under `attach` the window is the game's, so assigning its title, icon, size or mode raises."""

    on_close_requested: Handlers[()]
    """The user asked to close the window. With a handler, only `close` closes it."""
    on_files_dropped: Handlers[list[Path]]
    """Handlers get the paths that were dropped on the window together."""
    on_error: Handlers[Exception]
    """Handlers get what any other handler raised under `run`, which then carries on."""

    @property
    def title(self) -> str:
        """The window's. It can be bound, to a function or a marked string."""

    @title.setter
    def title(self, title: Bindable[str]) -> None: ...
    @property
    def icon(self) -> Texture | None:
        """The window's, from a file, an array or a Pillow image. `None` until one is assigned."""

    @icon.setter
    def icon(self, source: Texture | TextureSource) -> None: ...
    @property
    def fullscreen(self) -> bool:
        """Whether the window covers its display, at the desktop's resolution."""

    @fullscreen.setter
    def fullscreen(self, fullscreen: bool) -> None: ...
    @property
    def minimum_size(self) -> tuple[int, int]:
        """How small the user can make the window, in the units of the `size` that it was opened with."""

    @minimum_size.setter
    def minimum_size(self, size: PairLike) -> None: ...
    @property
    def vsync(self) -> bool:
        """Whether frames wait for the display. Without it, what moves is drawn as often as it can be."""

    @vsync.setter
    def vsync(self, vsync: bool) -> None: ...
    @property
    def needs_frame(self) -> bool:
        """Whether `update` and `draw` have something to do now. While not, a game's own loop may sleep."""

    @property
    def idle_time(self) -> float | None:
        """Seconds for which a game's own loop may sleep, unless input comes. `None` is without end."""

    async def run_async(self) -> None:
        """`run`, sharing the thread with asyncio. `async def` handlers run as tasks."""


class IScreen(Protocol):
    """Which part of the target the UI has, at what scale, and whose input it takes."""

    @property
    def design_size(self) -> Pair | None:
        """The points that must fit. While there is one, it decides `pixels_per_point`."""

    @design_size.setter
    def design_size(self, size: PairLike | None) -> None: ...
    @property
    def whole_scale(self) -> bool:
        """Whether `design_size` is scaled by whole numbers alone, as pixel art needs."""

    @whole_scale.setter
    def whole_scale(self, whole: bool) -> None: ...
    @property
    def letterbox(self) -> bool:
        """Whether `size` is exactly `design_size`, centred. Otherwise it grows into the room left over."""

    @letterbox.setter
    def letterbox(self, letterbox: bool) -> None: ...
    @property
    def low_resolution(self) -> bool:
        """Whether the UI is drawn at one pixel a point and then enlarged, so that all of it is pixel art."""

    @low_resolution.setter
    def low_resolution(self, low: bool) -> None: ...
    @property
    def safe_area(self) -> tuple[float, float, float, float]:
        """The share of each edge (top, right, bottom, left) that `root` keeps clear of, such as 0.05."""

    @safe_area.setter
    def safe_area(self, shares: float | Sequence[float]) -> None: ...
    @property
    def viewport(self) -> Rect | None:
        """The part of the target that the UI has, in pixels. `None` is all of it."""

    @viewport.setter
    def viewport(self, rect: Iterable[float] | None) -> None: ...
    @property
    def area(self) -> Rect:
        """Where the UI is on the target, in pixels, after `viewport` and `letterbox`."""

    @property
    def pads(self) -> frozenset[int] | None:
        """The pads that the UI listens to, counted from 0. `None` is all of them."""

    @pads.setter
    def pads(self, pads: Iterable[int] | None) -> None: ...
    @property
    def keyboard(self) -> bool:
        """Whether the UI listens to the keyboard, which in a split screen may be another player's."""

    @keyboard.setter
    def keyboard(self, listens: bool) -> None: ...
