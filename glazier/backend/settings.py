"""What a program and its command line ask of a backend."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

Capability: TypeAlias = Literal[
    "depth", "rich_text_alpha", "automatic_layout", "tiling_sprite", "backdrop_blur", "refraction"
]
CAPABILITIES: frozenset[Capability] = frozenset(get_args(Capability))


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
