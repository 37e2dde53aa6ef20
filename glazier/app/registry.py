"""Finds backends through the entry-point group `glazier.backends`, ours like anyone's."""

from __future__ import annotations

from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from glazier.errors import NotSupportedError, did_you_mean

if TYPE_CHECKING:
    from glazier.app.base import GlazierBase

_PREFERRED = ("pyglet", "pygame", "moderngl")
_ALIASES = {"imgui": "pygame", "ugui": "pyglet", "uitoolkit": "moderngl", "pygame-ce": "pygame"}


def installed() -> dict[str, EntryPoint]:
    """By name, in the order in which they are tried when none is named."""
    found = {point.name.lower(): point for point in entry_points(group="glazier.backends")}
    if not found:
        raise NotSupportedError(
            "No backend is registered. Install Glazier itself: pip install PATH_TO_GLAZIER"
        )
    return {name: found[name] for name in (*_PREFERRED, *sorted(found)) if name in found}


def find(name: str) -> EntryPoint:
    points, wanted = installed(), name.strip().lower()
    wanted = wanted if wanted in points else _ALIASES.get(wanted, wanted)
    if wanted not in points:
        hint = did_you_mean(wanted, points)
        raise NotSupportedError(f"There is no backend {name!r}. The choices are {', '.join(points)}.{hint}")
    return points[wanted]


def load(point: EntryPoint) -> type[GlazierBase]:
    try:
        backend: type[GlazierBase] = point.load()
    except ImportError as error:
        raise NotSupportedError(f"The {point.name} backend cannot be imported: {error}") from error
    return backend
