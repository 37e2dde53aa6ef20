"""One suite that every backend must pass, ours and yours.

Run it as `python -m glazier.testing.conformance NAME`, or from pytest:

    @pytest.mark.parametrize("check", conformance.CHECKS)
    def test_conformance(check):
        conformance.run_check(check, "NAME")
"""

from __future__ import annotations

import argparse
import sys
import traceback
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from typing import Any, cast

from glazier.app.base import GlazierBase
from glazier.app.start import create
from glazier.backend.settings import CAPABILITIES
from glazier.elements.interface import IGlazier
from glazier.errors import NotSupportedError, did_you_mean
from glazier.testing import conformance_drawing, conformance_layers  # noqa: F401 (they add their checks)
from glazier.testing.conformance_canvas import DRAWING_CHECKS, HEIGHT, WIDTH, Canvas
from glazier.testing.conformance_elements import ELEMENT_CHECKS

__all__ = ["CHECKS", "run_check"]

_DRAWING = {check.__name__: check for check in DRAWING_CHECKS}
_ELEMENTS = {check.__name__: check for check in ELEMENT_CHECKS}

CHECKS = (*_DRAWING, *_ELEMENTS)
"""The name of every check: those of the renderer alone, then those through the public API."""


def run_check(check: str, backend: str, *, without: Iterable[str] = ()) -> None:
    """Run one of `CHECKS` on an installed backend, headless. A failure is an `AssertionError`."""
    if check not in CHECKS:
        raise ValueError(f"There is no check {check!r}.{did_you_mean(check, CHECKS)}")
    with ExitStack() as opened:

        def open_ui(**options: Any) -> IGlazier:
            options = {"size": (200, 160), "pixels_per_point": 1, **options}
            return opened.enter_context(create(backend, headless=True, without=without, **options))

        if check in _ELEMENTS:
            _ELEMENTS[check](open_ui)
        else:
            ui = cast(GlazierBase, open_ui(size=(WIDTH, HEIGHT)))
            capabilities = frozenset(name for name in CAPABILITIES if getattr(ui, f"supports_{name}"))
            _DRAWING[check](Canvas(ui.renderer, capabilities))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the checks, print how each went, and return the exit status."""
    parser = argparse.ArgumentParser("python -m glazier.testing.conformance", description="Check a backend.")
    parser.add_argument("backend", help="its name in the entry-point group glazier.backends")
    parser.add_argument("-k", default="", metavar="WORD", help="only the checks with this in their name")
    options = parser.parse_args(arguments)
    checks, failures = [check for check in CHECKS if options.k.lower() in check], 0
    if not checks:
        parser.error(f"no check has {options.k!r} in its name")
    for check in checks:
        try:
            run_check(check, options.backend)
        except NotSupportedError as error:
            print(error, file=sys.stderr)
            return 2
        except Exception as error:
            failures += 1
            print(f"FAIL {check}: {error if isinstance(error, AssertionError) else traceback.format_exc()}")
        else:
            print(f"ok   {check}")
    print(f"{len(checks) - failures} of {len(checks)} checks passed on {options.backend}.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
