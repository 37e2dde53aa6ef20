"""What a program and its command line ask of a backend."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

from glazier import checks
from glazier.limits import MAX_IMAGE_SIDE

Capability: TypeAlias = Literal[
    "depth", "rich_text_alpha", "automatic_layout", "tiling_sprite", "backdrop_blur", "refraction", "shaders"
]
CAPABILITIES: frozenset[Capability] = frozenset(get_args(Capability))
LEAST_SCALE, MOST_SCALE = 0.1, 16


def check_scale(value: Any) -> float:
    """Pixels per point."""
    scale = checks.number(value)
    if not LEAST_SCALE <= scale <= MOST_SCALE:
        raise ValueError(f"expected a scale from {LEAST_SCALE} to {MOST_SCALE}, not {value!r}")
    return scale


def check_size(value: Any, least: int = 0) -> tuple[int, int]:
    """A target's width and height."""
    width, height = map(round, checks.pair(value))
    if not (least <= width <= MAX_IMAGE_SIDE and least <= height <= MAX_IMAGE_SIDE):
        raise ValueError(f"expected a width and height from {least} to {MAX_IMAGE_SIDE:,}, not {value!r}")
    return width, height


@dataclass(frozen=True, slots=True)
class Settings:
    """The arguments of `create` or `attach`, merged with the command line."""

    size: tuple[int, int] = (1280, 720)
    """In points. The backend multiplies by `pixels_per_point`, or else by the display's scale."""
    title: str = "Glazier"
    headless: bool = False
    resizable: bool = True
    pixels_per_point: float | None = None
    without: frozenset[Capability] = frozenset()
    scroll_view_sensitivity: float = 1.0
    debug: bool = False
    accessibility: bool = False
    owns_target: bool = True
    """False under `attach`: the game clears and presents its own target."""
