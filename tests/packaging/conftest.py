"""Glazier as users get it: built from a copy of the sources, and installed away from the checkout."""

import os
import shutil
import site
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
SOURCES = (
    "glazier",
    "backends",
    "widgets",
    "plugins",
    "demos",
    "setup.cfg",
    "pyproject.toml",
    "README.md",
    "LICENSE",
)


def run(*command, cwd, **changes):
    """Run a command with changes to the environment, in which `None` removes a variable."""
    changes = {"PYTHONPATH": None, "GLAZIER_BACKEND": None, **changes}
    env = {name: str(value) for name, value in {**os.environ, **changes}.items() if value is not None}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=300)


def succeed(*command, cwd, **changes):
    result = run(*command, cwd=cwd, **changes)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Installation:
    """A virtual environment that borrows the libraries of the tests' own, but not its Glazier."""

    def __init__(self, folder, requirement):
        self.folder = folder
        self.python, self.glazier = folder / "venv/bin/python", folder / "venv/bin/glazier"
        succeed(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
        self.packages = next(folder.glob("venv/lib/*/site-packages"))
        for library in (path for each in site.getsitepackages() for path in Path(each).glob("*")):
            if "glazier" not in library.name and not (self.packages / library.name).exists():
                (self.packages / library.name).symlink_to(library)
        offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile")
        self.succeed(self.python, "-m", "pip", "install", *offline, requirement)

    def run(self, *command, **changes):
        return run(*command, cwd=self.folder, **changes)

    def succeed(self, *command, **changes):
        return succeed(*command, cwd=self.folder, **changes)


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    """A git repository of the sources as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("sources")
    for name in SOURCES:
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(CHECKOUT / name, folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Sources")):
        succeed("git", *command, cwd=folder, GIT_CONFIG_GLOBAL=os.devnull)
    return folder


@pytest.fixture(scope="session")
def wheel(sources, tmp_path_factory):
    """Built from the source distribution, so that what is missing from either shows."""
    folder = tmp_path_factory.mktemp("dist")
    succeed(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, sources, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def installed(wheel, tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("from_wheel"), wheel)


@pytest.fixture
def installed_from_git(sources, tmp_path):
    return Installation(tmp_path, f"git+{sources.as_uri()}")
