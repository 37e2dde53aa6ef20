"""The fixtures, in a user's project of one file."""

import subprocess
import sys

import pytest

USERS_TESTS = """
import pytest

@pytest.fixture
def ui():
    return "the user's own"

@pytest.mark.glazier(size=(120, 80))
def test_play(glazier_ui, glazier_pilot, glazier_backend, ui):
    clicks = []
    glazier_ui.root.add(glazier_ui.create_button("Play", on_clicked=clicks.append))
    glazier_pilot.click("Play")
    assert (len(clicks), glazier_ui.name, ui) == (1, glazier_backend, "the user's own")
    assert glazier_ui.screenshot().shape == (80, 120, 4)
"""
WITHOUT_MODERNGL = "import sys; sys.modules['moderngl'] = None\n"


@pytest.fixture
def run(tmp_path):
    def run(source, *arguments):
        (tmp_path / "test_game.py").write_text(source)
        command = [sys.executable, "-m", "pytest", "-rA", "-p", "no:hypothesispytest", *arguments]
        command += ["-W", "ignore::DeprecationWarning"]  # an old pygame's would be counted in the summary
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120).stdout

    return run


def test_a_test_runs_on_every_backend(run):
    output = run(USERS_TESTS)
    assert all(
        f"PASSED test_game.py::test_play[{name}]" in output for name in ("pygame", "pyglet", "moderngl")
    )


def test_a_missing_library_skips_with_the_fix_but_a_wrong_option_fails(run):
    typo = "@pytest.mark.glazier(without='depht')\ndef test_typo(glazier_ui): ..."
    output = run(WITHOUT_MODERNGL + USERS_TESTS + typo)
    assert "2 passed, 2 skipped, 2 errors" in output
    assert "pip install moderngl" in output and "Did you mean 'depth'?" in output


def test_a_named_backend_must_start(run):
    output = run(WITHOUT_MODERNGL + USERS_TESTS, "--glazier", "IMGUI", "--glazier=moderngl")
    assert "1 passed, 1 error" in output


def test_other_projects_pay_nothing(run):
    source = """import sys
def test_light():
    assert "glazier_pytest" in sys.modules and not {"glazier", "numpy"} & set(sys.modules)"""
    assert "1 passed" in run(source)
