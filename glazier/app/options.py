"""The options of `run`, `create` and `attach`, and how each is checked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypedDict

from glazier import checks
from glazier.backend.flags import capability
from glazier.backend.settings import check_scale, check_size
from glazier.elements.window_interface import IScreen, IWindow
from glazier.geometry.rect import Rect
from glazier.images.texture import Texture, TextureSource, as_texture

_WIDEST_MARGIN = 0.25


class Options(TypedDict, total=False):
    """What `run`, `create` and `attach` all take. From `design_size` on, each is a property of the UI too."""

    pixels_per_point: float | None
    """In place of the display's scale."""
    without: Iterable[str]
    """Capabilities to switch off, beside those of `--glazier-without`."""
    debug: bool
    """Turns on validation and the inspector, as `--glazier-debug` does."""
    accessibility: bool
    """Lets screen readers in, as `--glazier-accessibility` does. Needs the extra of that name."""
    design_size: tuple[float, float] | None
    whole_scale: bool
    letterbox: bool
    low_resolution: bool
    safe_area: float | Sequence[float]
    viewport: Iterable[float] | None
    pads: Iterable[int] | None
    keyboard: bool


class WindowOptions(Options, total=False):
    """What `run` and `create` take. From `title` on, each is a property of the UI too."""

    size: tuple[int, int]
    """In points."""
    resizable: bool
    headless: bool
    """Draws into memory, with no window."""
    title: str
    icon: Texture | TextureSource
    minimum_size: tuple[int, int]
    fullscreen: bool
    vsync: bool


def _title(value: Any) -> str:
    """One line that every system can take: C ends a string at NUL, and a lone surrogate has no UTF-8."""
    return " ".join(checks.text(value).replace("\0", "").splitlines()).encode(errors="replace").decode()


def _icon(source: Any) -> Texture:
    texture = as_texture(source)
    if texture.pixels is None:
        raise TypeError(f"expected a file, an array or a Pillow image, not {type(source).__name__}")
    return texture


def _safe_area(value: Any) -> tuple[float, float, float, float]:
    shares = checks.edges(value)
    if max(shares) > _WIDEST_MARGIN:
        raise ValueError(
            f"expected shares of the screen from 0 to {_WIDEST_MARGIN}, as in 0.05, not {value!r}"
        )
    return shares


def _viewport(value: Any) -> Rect:
    x, y, width, height = checks.rectangle(value)
    return Rect(round(x), round(y), *check_size((width, height)))


def _pads(value: Any) -> frozenset[int]:
    if not isinstance(value, Iterable):
        raise TypeError(f"expected a list of pads, such as [0], not {value!r}")
    return frozenset(int(checks.non_negative(checks.integer(pad))) for pad in value)


PROPERTY_CHECKS: dict[str, Callable[[Any], Any]] = {
    "design_size": checks.optional(lambda size: check_size(size, least=1)),
    "whole_scale": checks.boolean,
    "letterbox": checks.boolean,
    "low_resolution": checks.boolean,
    "safe_area": _safe_area,
    "viewport": checks.optional(_viewport),
    "pads": checks.optional(_pads),
    "keyboard": checks.boolean,
    "icon": _icon,
    "minimum_size": check_size,
    "fullscreen": checks.boolean,
    "vsync": checks.boolean,
}
"""The options that are assigned once the UI is made."""
CHECKS: dict[str, Callable[[Any], Any]] = {
    **PROPERTY_CHECKS,
    "size": lambda size: check_size(size, least=1),
    "title": _title,
    "resizable": checks.boolean,
    "headless": checks.boolean,
    "debug": checks.boolean,
    "accessibility": checks.boolean,
    "pixels_per_point": checks.optional(check_scale),
    "without": lambda names: frozenset(map(capability, [names] if isinstance(names, str) else names)),
}


def delegated(part: str, name: str) -> Any:
    """A property of a glazier whose value one of its parts keeps. The part's `assign` takes a new one."""

    def write(ui: Any, value: Any) -> None:
        getattr(ui, part).assign(name, checks.named("ui", name, CHECKS[name], value))

    declared = getattr(IWindow, name, None) or getattr(IScreen, name)
    return property(lambda ui: getattr(getattr(ui, part), name), write, doc=declared.__doc__)
