"""The three ways to get a glazier: `run`, `create` and `attach`."""

import os
import sys
from collections.abc import Callable, Iterable
from typing import Any, TypedDict, Unpack

from glazier import checks
from glazier.app import registry
from glazier.backend.flags import capability, parse_flags
from glazier.backend.settings import Settings, check_scale, check_size
from glazier.core.hints import suggest
from glazier.elements.interface import IGlazier
from glazier.errors import NotSupportedError


class Options(TypedDict, total=False):
    """What `run`, `create` and `attach` all take."""

    pixels_per_point: float | None
    """In place of the display's scale."""
    without: Iterable[str]
    """Capabilities to switch off, beside those of `--glazier-without`."""
    debug: bool
    """Turns on validation and the inspector, as `--glazier-debug` does."""
    accessibility: bool
    """Lets screen readers in, as `--glazier-accessibility` does. Needs the extra of that name."""


class WindowOptions(Options, total=False):
    """What `run` and `create` take."""

    size: tuple[int, int]
    """In points."""
    title: str
    resizable: bool
    headless: bool
    """Draws into memory, with no window."""


def run(
    build: Callable[[IGlazier], object], *, backend: str | None = None, **options: Unpack[WindowOptions]
) -> None:
    """Open a window, call `build(ui)`, and run until the window is closed."""
    if not callable(build):
        raise TypeError(f"run() takes a function that builds the UI, uncalled, not {build!r}.")
    with create(backend, **options) as ui:
        build(ui)
        if not ui.closed:
            ui.run()


def create(backend: str | None = None, **options: Unpack[WindowOptions]) -> IGlazier:
    """Make a glazier with a target of its own.

    The backend is the one named here, else by `--glazier`, else by `GLAZIER_BACKEND`, else the first of
    pyglet, pygame and moderngl that can start.
    """
    name, settings = _settle("create", backend, dict(options), WindowOptions)
    if name is not None:
        return registry.load(registry.find(name)).open(settings).seal()
    reasons: dict[str, list[str]] = {}
    for name, point in registry.installed().items():
        try:
            return registry.load(point).open(settings).seal()
        except NotSupportedError as error:
            reasons.setdefault(str(error), []).append(name)
    lines = [f"\n  {', '.join(names)}: {reason}" for reason, names in reasons.items()]
    raise NotSupportedError("No backend can start here." + "".join(lines))


def attach(target: Any, *, backend: str | None = None, **options: Unpack[Options]) -> IGlazier:
    """Make a glazier that draws on the game's pygame Surface, pyglet window or moderngl Context."""
    name, settings = _settle("attach", backend, dict(options), Options)
    able = {}
    for each, point in registry.installed().items():
        try:
            candidate = registry.load(point)
        except NotSupportedError:
            continue  # it is reported below if it is the one that was named
        if candidate.accepts(target):
            able[each] = candidate
    kind = type(target).__name__
    if not able:
        raise NotSupportedError(
            f"No backend can draw on a {kind}. Pass a pygame Surface, a pyglet Window or a moderngl Context."
        )
    chosen = next(iter(able.values())) if name is None else registry.load(registry.find(name))
    if chosen not in able.values():
        raise NotSupportedError(
            f"The {chosen.name} backend cannot draw on this {kind}. Use {' or '.join(able)}."
        )
    return chosen.attach_to(target, settings).seal()


_CHECKS: dict[str, Callable[[Any], Any]] = {
    "size": lambda size: check_size(size, least=1),
    "title": checks.text,
    "resizable": checks.boolean,
    "headless": checks.boolean,
    "debug": checks.boolean,
    "accessibility": checks.boolean,
    "pixels_per_point": checks.optional(check_scale),
    "without": lambda names: frozenset(map(capability, [names] if isinstance(names, str) else names)),
}


def _settle(
    caller: str, backend: str | None, options: dict[str, Any], allowed: Any
) -> tuple[str | None, Settings]:
    """Merge the arguments with the command line and the environment."""
    for name, value in options.items():
        if name not in allowed.__optional_keys__:
            raise TypeError(f"{caller}() has no option {name!r}.{suggest(name, allowed.__optional_keys__)}")
        options[name] = checks.named(caller, name, _CHECKS[name], value)
    flags = parse_flags(sys.argv[1:])
    options["without"] = frozenset(flags.without) | options.get("without", frozenset())
    options.setdefault("debug", flags.debug)
    options.setdefault("accessibility", flags.accessibility)
    settings = Settings(
        scroll_view_sensitivity=flags.scroll_view_sensitivity, owns_target=caller != "attach", **options
    )
    named = checks.named(caller, "backend", checks.optional(checks.text), backend)
    return named or flags.backend or os.environ.get("GLAZIER_BACKEND", "").strip() or None, settings
