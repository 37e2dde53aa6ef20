"""Finds backends: Glazier's own three, then others in the entry-point group `glazier.backends`."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from glazier.errors import NotSupportedError, did_you_mean

if TYPE_CHECKING:
    from glazier.app.base import GlazierBase


class Entry(NamedTuple):
    """A backend that need not have been imported."""

    name: str
    value: str
    """Where its class is, as "module:name"."""


_OURS = (
    Entry("pyglet", "glazier_pyglet:PygletGlazier"),
    Entry("pygame", "glazier_pygame:PygameGlazier"),
    Entry("moderngl", "glazier_moderngl:ModernGLGlazier"),
)
_ALIASES = {"imgui": "pygame", "ugui": "pyglet", "uitoolkit": "moderngl", "pygame-ce": "pygame"}


def entries() -> Iterator[Entry]:
    """In the order in which they are tried. Searching the installed packages is slow, so it comes last."""
    yield from _OURS
    from importlib.metadata import entry_points

    found = {point.name.lower(): point for point in entry_points(group="glazier.backends")}
    for name in sorted(found.keys() - dict(_OURS).keys()):
        yield Entry(name, f"{found[name].module}:{found[name].attr}")


def installed() -> dict[str, Entry]:
    return {entry.name: entry for entry in entries()}


def find(name: str) -> Entry:
    wanted = name.strip().lower()
    for entry in entries():
        if entry.name == _ALIASES.get(wanted, wanted):
            return entry
    names = installed()
    hint = did_you_mean(wanted, names)
    raise NotSupportedError(f"There is no backend {name!r}. The choices are {', '.join(names)}.{hint}")


def load(entry: Entry) -> type[GlazierBase]:
    module, _, name = entry.value.partition(":")
    try:
        backend: type[GlazierBase] = attrgetter(name)(import_module(module))
    except ImportError as error:
        raise NotSupportedError(f"The {entry.name} backend cannot be imported: {error}") from error
    return backend


def importable() -> Iterator[type[GlazierBase]]:
    """The backends that can be imported, in order."""
    for entry in entries():
        try:
            backend = load(entry)
        except NotSupportedError:
            continue
        yield backend
