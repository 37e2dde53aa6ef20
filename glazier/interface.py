"""What widget code is written against."""

from __future__ import annotations

from collections.abc import Callable
from os import PathLike
from typing import TYPE_CHECKING, Protocol, Self, runtime_checkable

from glazier.factory import ElementFactory

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from glazier.backend.host import Host
    from glazier.debug.overlay import DebugOverlay
    from glazier.elements.element import SleekElement
    from glazier.elements.window import SleekWindow
    from glazier.events import Event
    from glazier.glass.settings import GlassSettings
    from glazier.stats import Stats
    from glazier.style.stylesheet import Stylesheet
    from glazier.style.theme import Theme
    from glazier.text.fonts import Fonts
    from glazier.timers import Timer
    from glazier.tree.signals import Handlers


@runtime_checkable
class IGlazier(ElementFactory, Protocol):
    """One UI on one target. Get one from `glazier.create` or `glazier.attach`; `glazier.run` passes one."""

    name: str
    """The backend's."""
    host: Host
    """The window's side of the backend: the clipboard, and where a scaled picture is shown."""
    stats: Stats
    """The counters of the last frame that was drawn."""
    on_unused_input: Handlers[Event]
    """Handlers get each event that the UI left to the game: how a program under `run` has hotkeys."""
    on_frame: Handlers[float]
    """Handlers get `dt` on each update. While there is one, `run` does not sleep."""

    @property
    def root(self) -> SleekWindow:
        """The screen that is shown. Assigning another keeps this one alive."""

    @root.setter
    def root(self, window: SleekWindow) -> None: ...
    @property
    def scene(self) -> SleekElement:
        """A layer of ordinary elements under the UI, which glass takes as the game's picture."""

    @property
    def size(self) -> tuple[float, float]:
        """Of the target, in points."""

    @property
    def pixels_per_point(self) -> float:
        """The display's scale, unless set. Assigning `None` follows the display again."""

    @pixels_per_point.setter
    def pixels_per_point(self, scale: float | None) -> None: ...
    @property
    def theme(self) -> Theme:
        """Assigning one, or changing one of its colours, updates every element by the next frame."""

    @theme.setter
    def theme(self, theme: Theme) -> None: ...
    @property
    def reduced_motion(self) -> bool:
        """Whether transitions and animations are instant."""

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None: ...
    @property
    def scroll_view_sensitivity(self) -> float:
        """Multiplies how far a wheel step scrolls."""

    @scroll_view_sensitivity.setter
    def scroll_view_sensitivity(self, factor: float) -> None: ...
    @property
    def pad_starts_navigation(self) -> bool:
        """Whether a pad takes focus when nothing has it. Off under `attach`, where the pad is the game's."""

    @pad_starts_navigation.setter
    def pad_starts_navigation(self, starts: bool) -> None: ...
    @property
    def fonts(self) -> Fonts:
        """Where font files and inline icons are registered."""

    @property
    def glass(self) -> GlassSettings:
        """The quality and cost of glass."""

    @property
    def debug_overlay(self) -> DebugOverlay:
        """Frame rate, counters and what the game reports. Set its `visible` to show it."""

    @property
    def focused(self) -> SleekElement | None:
        """The element that has focus."""

    @property
    def should_game_process_input(self) -> bool:
        """False while the pointer is over or holding UI, unless the game has it, and under a modal."""

    @property
    def should_game_process_key_down(self) -> bool:
        """False while a field has focus or a key is being rebound, and under a modal."""

    @property
    def supports_depth(self) -> bool:
        """Otherwise draw order is tree order."""

    @property
    def supports_rich_text_alpha(self) -> bool:
        """Otherwise a colour tag's alpha is ignored."""

    @property
    def supports_automatic_layout(self) -> bool:
        """Otherwise rows, columns and grids only stack their children at their own sizes."""

    @property
    def supports_tiling_sprite(self) -> bool:
        """Otherwise tiles stretch."""

    @property
    def supports_backdrop_blur(self) -> bool:
        """Otherwise glass is a tinted body with a rim."""

    @property
    def supports_refraction(self) -> bool:
        """Otherwise glass does not bend what is behind it."""

    @property
    def closed(self) -> bool:
        """Whether `close` has been called."""

    def add_stylesheet(self, text: str) -> Stylesheet:
        """Add rules that win over the theme's and over earlier sheets."""

    def load_stylesheet(self, path: str | PathLike[str], watch: bool = False) -> Stylesheet:
        """Add a file's rules. With `watch`, saving the file restyles the running UI."""

    def call_soon(self, callback: Callable[[], object]) -> None:
        """Call a function during the next update. This is the one method that other threads may use."""

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        """Call a function once `update` has been given this many more seconds."""

    def handle(self, event: object) -> bool:
        """Take a pygame event or a neutral one. True means that the UI used it and the game should not."""

    def update(self, dt: float) -> None:
        """Move time on by `dt` seconds: timers, animations, `on_frame` and hover."""

    def draw(self) -> None:
        """Draw the UI over the target, which is cleared first unless it is the game's."""

    def screenshot(self) -> NDArray[np.uint8]:
        """The picture as RGBA of shape (height, width, 4), row 0 at the top.

        Under `attach` it is the target as it stands, so call it after `draw`.
        """

    def run(self) -> None:
        """Run the window that `create` opened, until the user or `close` closes it."""

    def close(self) -> None:
        """Destroy the elements and free everything. Closing again does nothing."""

    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...
