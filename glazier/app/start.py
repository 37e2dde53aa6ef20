"""The three ways to get a glazier: `run`, `create` and `attach`."""

import os
import sys
from collections.abc import Callable
from typing import Any, Unpack

from glazier import checks
from glazier.app import registry
from glazier.app.base import GlazierBase
from glazier.app.options import CHECKS, PROPERTY_CHECKS, Options, WindowOptions
from glazier.backend.flags import parse_flags
from glazier.backend.settings import Settings
from glazier.core.hints import suggest
from glazier.elements.interface import IGlazier
from glazier.errors import NotSupportedError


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
    name, settings, properties = _settle("create", backend, dict(options), WindowOptions)
    if name is not None:
        return _finish(registry.load(registry.find(name)).open(settings), properties)
    reasons: dict[str, list[str]] = {}
    for entry in registry.entries():
        try:
            return _finish(registry.load(entry).open(settings), properties)
        except NotSupportedError as error:
            reasons.setdefault(str(error), []).append(entry.name)
    lines = [f"\n  {', '.join(names)}: {reason}" for reason, names in reasons.items()]
    raise NotSupportedError("No backend can start here." + "".join(lines))


def attach(target: Any, *, backend: str | None = None, **options: Unpack[Options]) -> IGlazier:
    """Make a glazier that draws on the game's pygame Surface, pyglet window or moderngl Context."""
    name, settings, properties = _settle("attach", backend, dict(options), Options)
    tried = registry.importable() if name is None else [registry.load(registry.find(name))]
    for backend_class in tried:
        if backend_class.accepts(target):
            return _finish(backend_class.attach_to(target, settings), properties)
    able = [each.name for each in registry.importable() if each.accepts(target)]
    kind = type(target).__name__
    if name is None or not able:
        raise NotSupportedError(
            f"No backend can draw on a {kind}. Pass a pygame Surface or Renderer, a pyglet or glfw window"
            " or a moderngl Context."
        )
    chosen = registry.find(name).name
    raise NotSupportedError(f"The {chosen} backend cannot draw on this {kind}. Use {' or '.join(able)}.")


def _finish(ui: GlazierBase, properties: dict[str, Any]) -> IGlazier:
    try:
        for name in PROPERTY_CHECKS:
            if name in properties:
                setattr(ui, name, properties[name])
    except BaseException:
        ui.close()
        raise
    return ui.seal()


def _size_for(design_size: tuple[int, int]) -> tuple[int, int]:
    """The largest whole multiple that the default window holds, or else the most of it that does."""
    (width, height), (wide, high) = Settings().size, design_size
    scale = min(width / wide, height / high)
    scale = int(scale) or scale
    return max(round(wide * scale), 1), max(round(high * scale), 1)


def _settle(
    caller: str, backend: str | None, options: dict[str, Any], allowed: Any
) -> tuple[str | None, Settings, dict[str, Any]]:
    """Merge the arguments with the command line and the environment, and set apart the UI's properties."""
    for name, value in options.items():
        if name not in allowed.__optional_keys__:
            raise TypeError(f"{caller}() has no option {name!r}.{suggest(name, allowed.__optional_keys__)}")
        options[name] = checks.named(caller, name, CHECKS[name], value)
    properties = {name: options.pop(name) for name in PROPERTY_CHECKS if name in options}
    if properties.get("design_size"):
        options.setdefault("size", _size_for(properties["design_size"]))
    flags = parse_flags(sys.argv[1:])
    options["without"] = frozenset(flags.without) | options.get("without", frozenset())
    options.setdefault("debug", flags.debug)
    options.setdefault("accessibility", flags.accessibility)
    settings = Settings(
        scroll_view_sensitivity=flags.scroll_view_sensitivity, owns_target=caller != "attach", **options
    )
    named = checks.named(caller, "backend", checks.optional(checks.text), backend)
    named = named or flags.backend or os.environ.get("GLAZIER_BACKEND", "").strip() or None
    return named, settings, properties
