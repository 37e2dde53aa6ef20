"""The drawing half of a backend."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from glazier.scene.effects import ShaderProgram
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier.scene.stats import Stats

Readings: TypeAlias = Callable[[], Sequence[float | None]]


class Renderer(ABC):
    """Draws frames of plain data on one target. It knows nothing of elements."""

    can_rehearse = False
    """Whether it leaves the game's picture as it is when `frame.is_rehearsal`."""

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """Take in the frame's changes, then draw its whole tree over the target.

        Every frame is passed exactly once, so changes must be taken in even when its size is zero.
        """

    @abstractmethod
    def read_pixels(self) -> NDArray[np.uint8]:
        """The target as RGBA of shape (height, width, 4), row 0 at the top."""

    def accepts_texture(self, native: object) -> bool:
        """Whether this renderer can show a library's own surface or texture object."""
        return False

    def measure_backdrops(self, panes: Sequence[Layer]) -> Readings:
        """Begin to measure the mean luma, from 0 to 1, of what was behind some panes when last drawn.

        The function that it returns is called once, before this is called again. That is usually some frames
        later, so a GPU need not be waited for. It gives `None` for a pane that showed no backdrop.
        """
        return lambda: [None] * len(panes)

    def check_shader(self, program: ShaderProgram, stats: Stats) -> None:  # noqa: B027
        """With the capability `shaders`, compile one now, and raise `AssetError` if it has a mistake."""

    @abstractmethod
    def close(self) -> None:
        """Free everything that the renderer made. Called before the host is closed."""
