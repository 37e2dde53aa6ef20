import subprocess
import zipfile

import numpy as np
import pytest
from PIL import Image

pytestmark = pytest.mark.system("linux")
INSTALLED_AS = {
    "backends/": "",
    "widgets/": "",
    "plugins/": "",
    "demos/": "glazier_demos/",
    "glazier/": "glazier/",
}


def is_the_gallery(path):
    pixels = np.asarray(Image.open(path))
    return pixels.shape == (720, 1280, 3) and len(np.unique(pixels[::4, ::4].reshape(-1, 3), axis=0)) > 200


def test_every_source_and_data_file_is_in_the_wheel(sources, wheel):
    files = subprocess.check_output(["git", "ls-files"], cwd=sources, text=True).splitlines()
    expected = {
        new + name.removeprefix(old)
        for name in files
        for old, new in INSTALLED_AS.items()
        if name.startswith(old)
    }
    names = set(zipfile.ZipFile(wheel).namelist())
    assert {name for name in names if ".dist-info/" not in name} == expected
    assert {name.rpartition("/")[2] for name in names if ".dist-info/" in name} >= {"LICENSE", "OFL.txt"}


def test_the_gallery_runs_from_the_wheel(installed, backend):
    where = installed.succeed(
        installed.python, "-c", "import glazier, sleek; print(glazier.__file__, sleek.__file__)"
    )
    assert all(path.startswith(str(installed.packages)) for path in where.split())
    installed.succeed(
        installed.glazier, "demo", "gallery", "--glazier", backend, "--screenshot", f"{backend}.png"
    )
    assert is_the_gallery(installed.folder / f"{backend}.png")


def test_from_a_git_url_and_with_no_display_the_gallery_writes_a_picture(installed_from_git):
    said = installed_from_git.succeed(installed_from_git.glazier, "demo", "gallery", DISPLAY=None)
    assert "There is no display" in said and said.endswith("Wrote gallery.png\n")
    assert is_the_gallery(installed_from_git.folder / "gallery.png")


def test_the_demos_are_listed_with_a_line_on_each(installed, sources):
    listed = installed.succeed(installed.glazier, "demo", "--list").partition("\n\n")[0]
    descriptions = dict(line.split(maxsplit=1) for line in listed.splitlines())
    packages = {path.parent.name for path in sources.glob("demos/*/__init__.py")}
    assert set(descriptions) == {path.stem for path in sources.glob("demos/[a-z]*.py")} | packages


@pytest.fixture
def without_libraries(tmp_path):
    """Changes to the environment after which pygame and moderngl are not found."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules.update(pygame=None, moderngl=None)")
    return {"PYTHONPATH": tmp_path}


# Both dispatch libraries then find no driver, as on a machine without one.
NO_OPENGL = {
    "LIBGL_DRIVERS_PATH": "/nonexistent",
    "__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent",
    "DISPLAY": None,
}


def complaint(installed, *arguments, **changes):
    result = installed.run(installed.glazier, "demo", *arguments, **changes)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize(("name", "package"), [("pygame", "pygame-ce"), ("moderngl", "moderngl")])
def test_a_missing_library_names_the_fix(installed, without_libraries, name, package):
    assert f"pip install {package}\n" in complaint(
        installed, "gallery", "--glazier", name, **without_libraries
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (
            ["gallery", "--glazier", "pyglt"],
            "The choices are pyglet, pygame, moderngl. Did you mean 'pyglet'?",
        ),
        (["galery"], "Did you mean 'gallery'?"),
        (
            ["gallery", "--glazier=pygame", "--screenshot", "no/such/folder.png"],
            "Cannot write 'no/such/folder.png'",
        ),
    ],
)
def test_a_wrong_name_gets_one_clear_line(installed, arguments, words):
    assert words in complaint(installed, *arguments)


@pytest.mark.parametrize("name", ["pyglet", "moderngl"])
def test_no_opengl_names_the_fix(installed, name):
    said = complaint(installed, "gallery", "--glazier", name, **NO_OPENGL)
    assert "OpenGL 3.3 is not available" in said and "--glazier pygame" in said


def test_with_no_opengl_the_default_moves_on(installed):
    installed.succeed(installed.glazier, "demo", "--screenshot", "fallback.png", **NO_OPENGL)
    assert is_the_gallery(installed.folder / "fallback.png")


def test_backends_says_which_can_start_and_why_not(installed, without_libraries):
    lines = installed.succeed(installed.glazier, "backends", **without_libraries).splitlines()
    assert lines[0] == "pyglet: ready"
    assert lines[2].startswith("pygame: cannot start.") and lines[2].endswith("pip install pygame-ce")
    assert lines[4].startswith("moderngl: cannot start.") and "refraction" in lines[5]
