"""pytest fixtures that run a test on every installed backend.

pytest imports this in every run on the machine, so it stands outside `glazier` and imports that only when a
test asks for a fixture.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from glazier import IGlazier
    from glazier.testing import Pilot


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add `--glazier`."""
    parser.getgroup("glazier").addoption(
        "--glazier",
        action="append",
        metavar="BACKEND",
        help="run glazier_ui tests on this backend only, and fail if it cannot start; may be repeated",
    )


def pytest_configure(config: pytest.Config) -> None:
    """Declare the `glazier` marker."""
    config.addinivalue_line("markers", "glazier(**options): options of glazier.create for glazier_ui")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """Give a test that uses the fixtures one run for each backend."""
    if "glazier_backend" not in metafunc.fixturenames:
        return
    from glazier.app import registry

    named = metafunc.config.getoption("glazier")
    names = [registry.find(name).name for name in named] if named else registry.installed()
    metafunc.parametrize("glazier_backend", list(dict.fromkeys(names)), indirect=True)


@pytest.fixture
def glazier_backend(request: pytest.FixtureRequest) -> str:
    """The name of each backend in turn."""
    return str(request.param)


@pytest.fixture
def glazier_ui(glazier_backend: str, request: pytest.FixtureRequest) -> Iterator[IGlazier]:
    """A new headless glazier on each backend. One that cannot start is skipped, unless it was named."""
    import glazier

    options: glazier.types.WindowOptions = {"headless": True, "pixels_per_point": 1}
    for marker in reversed(list(request.node.iter_markers("glazier"))):
        options.update(marker.kwargs)
    try:
        ui = glazier.create(glazier_backend, **options)
    except glazier.NotSupportedError as error:
        if request.config.getoption("glazier") or _can_start(glazier_backend):
            raise
        pytest.skip(str(error))
    with ui:
        yield ui


@pytest.fixture
def glazier_pilot(glazier_ui: IGlazier) -> Pilot:
    """A `Pilot` for `glazier_ui`."""
    from glazier.testing import Pilot

    return Pilot(glazier_ui)


def _can_start(backend: str) -> bool:
    """If so, the fault lies in the test's options, and must not pass for a missing library."""
    import glazier

    try:
        glazier.create(backend, size=(1, 1), headless=True).close()
    except glazier.NotSupportedError:
        return False
    return True
