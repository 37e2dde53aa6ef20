"""The `glazier` command."""

import argparse
import importlib
import io
import pkgutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from glazier.app import registry
from glazier.app.start import create, run
from glazier.backend.flags import parse_flags
from glazier.backend.platform import has_display, has_x11_or_native_display
from glazier.backend.settings import LEAST_SCALE, MOST_SCALE
from glazier.elements.interface import IGlazier
from glazier.errors import GlazierError, NotSupportedError, did_you_mean

_DEMOS = "glazier_demos"
_SETTLE_SECONDS = 0.6
_FLAGS_HELP = """Glazier's flags, which every program built on it takes:
  --glazier NAME                 pygame, pyglet or moderngl
  --glazier-without CAPABILITY   switch a capability off
  --glazier-debug                validation, and the inspector on F12
  --glazier-accessibility        let screen readers in
  --scroll-view-sensitivity N    how far the wheel scrolls"""
# Each backend is tried in a process of its own: a broken driver may crash, and pyglet's modes are global.
_PROBE = """import sys, glazier
try:
    glazier.create(sys.argv[1], size=(16, 16), headless=True).close()
except glazier.NotSupportedError as error:
    sys.exit(str(error))"""


def main() -> int:
    """Run the command in `sys.argv`, and return its exit status."""
    # Piped output on Windows is in a code page that may lack a file name's letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        "glazier", epilog=_FLAGS_HELP, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    demo = commands.add_parser(
        "demo",
        help="run a demo, or list them",
        epilog=_FLAGS_HELP,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    demo.add_argument("name", nargs="?", help="which one; without it, the list and the gallery")
    demo.add_argument("--list", action="store_true", help="only list the demos")
    demo.add_argument("--screenshot", metavar="FILE", help="write a picture instead of opening a window")
    demo.add_argument("--scale", type=float, metavar="N", help="pixels per point, in place of the display's")
    commands.add_parser("backends", help="say which backends can start here")
    strings = commands.add_parser("strings", help="collect the strings marked with ui.tr, for translators")
    strings.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="Python files and folders")
    strings.add_argument("-o", "--output", required=True, metavar="FILE", help="the .pot to write")
    try:
        flags = parse_flags(sys.argv[1:])
        arguments = parser.parse_args(flags.others)
        if arguments.command == "backends":
            _list_backends()
        elif arguments.command == "strings":
            _write_template(arguments.paths, arguments.output)
        elif arguments.list:
            _list_demos()
        else:
            if arguments.name is None:
                _list_demos()
            _run_demo(arguments.name or "gallery", arguments.screenshot, arguments.scale)
    except GlazierError as error:
        print(f"glazier: {error}", file=sys.stderr)
        return 1
    return 0


def _demo_folders() -> Sequence[str]:
    spec = find_spec(_DEMOS)
    assert spec is not None and spec.submodule_search_locations is not None
    return spec.submodule_search_locations


def demo_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(_demo_folders()) if module.name[0] != "_")


def _list_demos() -> None:
    """Read each docstring without importing the demo, whose library may not be installed."""
    import ast

    for name in demo_names():
        path = Path(_demo_folders()[0]) / name
        source = (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text("utf-8")
        print(f"{name:16}{(ast.get_docstring(ast.parse(source)) or ' ').splitlines()[0]}")
    print("\nRun one with: glazier demo NAME --glazier BACKEND", flush=True)


def _run_demo(name: str, screenshot: str | None, scale: float | None) -> None:
    names, wanted = demo_names(), name.lower().replace("-", "_")
    if wanted not in names:
        raise GlazierError(
            f"There is no demo {name!r}. They are {', '.join(names)}.{did_you_mean(name, names)}"
        )
    if scale is not None and not LEAST_SCALE <= scale <= MOST_SCALE:
        raise GlazierError(f"--scale takes a number from {LEAST_SCALE} to {MOST_SCALE}, not {scale:g}.")
    if screenshot is None and not has_display():
        screenshot = f"{wanted}.png"
        print("There is no display, so this writes a picture instead of opening a window.")
    try:
        demo = importlib.import_module(f"{_DEMOS}.{wanted}")
    except ModuleNotFoundError as error:
        library = "pygame-ce" if error.name == "pygame" else error.name
        raise NotSupportedError(f"This demo needs {library}: python -m pip install {library}") from error
    if not hasattr(demo, "build"):
        demo.main(screenshot)
    elif screenshot is None:
        run(demo.build, title=f"Glazier: {wanted}", pixels_per_point=scale)
    else:
        with create(headless=True, pixels_per_point=scale or 1) as ui:
            demo.build(ui)
            for dt in (0.0, _SETTLE_SECONDS, 0.0):
                ui.update(dt)
                ui.draw()
            _save(ui, screenshot)
    if screenshot is not None:
        print(f"Wrote {screenshot}")


def _save(ui: IGlazier, path: str) -> None:
    from PIL import Image

    picture = Image.fromarray(ui.screenshot()).convert("RGB")
    try:
        picture.save(path)
    except (OSError, ValueError) as error:
        raise GlazierError(f"Cannot write {path!r}: {error}") from error


def _write_template(paths: list[Path], output: str) -> None:
    from glazier.localisation.template import template_of

    if not output.lower().endswith(".pot"):  # a slip must not wipe out a translation
        raise GlazierError(f"A template's name ends in .pot, which {output!r} does not.")
    template = template_of(paths)
    try:
        Path(output).parent.mkdir(parents=True, exist_ok=True)
        template.save(output, newline="\n")
    except OSError as error:
        raise GlazierError(f"Cannot write {output!r}: {error}") from error
    print(f"Wrote {len(template)} strings to {output}")


def _list_backends() -> None:
    for name, point in registry.installed().items():
        probe = subprocess.run(
            [sys.executable, "-c", _PROBE, name],
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if probe.returncode:
            reason = probe.stderr.strip().rpartition("\n")[2] or f"it ended with status {probe.returncode}"
            print(f"{name}: cannot start. {reason}")
        else:
            print(f"{name}: ready{_windowless(name)}")
        try:
            print(f"  capabilities: {', '.join(sorted(registry.load(point).capabilities))}")
        except NotSupportedError:
            continue


def _windowless(backend: str) -> str:
    if not has_display():
        return ", headless only (there is no display)"
    needs_x11 = backend in ("pyglet", "moderngl") and not has_x11_or_native_display()
    return ", headless or attached only (its own windows need XWayland)" if needs_x11 else ""
