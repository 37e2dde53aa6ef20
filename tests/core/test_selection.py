import sys

import pytest

import glazier
from glazier import NotSupportedError
from glazier.app import registry


@pytest.fixture
def start(monkeypatch):
    def start(*arguments, variable="", backend=None):
        monkeypatch.setattr(sys, "argv", ["game.py", *arguments])
        monkeypatch.setenv("GLAZIER_BACKEND", variable)
        with glazier.create(backend, size=(8, 8), headless=True) as ui:
            assert sys.argv == ["game.py", *arguments]
            assert isinstance(ui, glazier.IGlazier)
            return ui

    return start


def test_code_beats_the_flag_which_beats_the_variable(start):
    assert start("--glazier", "pyglet", variable="moderngl", backend="pygame").name == "pygame"
    assert start("--level", "3", "--glazier=pygame", variable="moderngl").name == "pygame"
    assert start("--", "--glazier", "pygame", variable=" ModernGL ").name == "moderngl"
    assert start("--glazier-themes", "x").name == "pyglet"


@pytest.mark.parametrize(
    ("alias", "name"), [("IMGUI", "pygame"), ("uGUI", "pyglet"), ("uitoolkit", "moderngl")]
)
def test_other_spellings(start, alias, name):
    assert start("-Glazier", alias).name == name


@pytest.mark.parametrize("flag", ["--scroll-view-sensitivity", "-ScrollViewSensitivity"])
@pytest.mark.parametrize("text", ["2.5", "2,5", " 2.50 "])
def test_sensitivity(start, flag, text):
    assert start(flag, text, backend="pygame").scroll_view_sensitivity == 2.5


def test_capabilities_can_be_switched_off(start, backend):
    flags = ["depth", "rich_text_alpha", "automatic_layout", "tiling_sprite"]
    ui = start(backend=backend)
    assert all(getattr(ui, f"supports_{flag}") for flag in flags)
    assert ui.supports_backdrop_blur and ui.supports_refraction
    assert ui.supports_shaders == (backend != "pygame")
    ui = start("--glazier-without", "depth,Tiling-Sprite", backend=backend)
    assert [getattr(ui, f"supports_{flag}") for flag in flags] == [False, True, True, False]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--glazier", "pygmae"], "pyglet, pygame, moderngl.*Did you mean 'pygame'"),
        (["--glazier"], "needs a value"),
        (["--glazier-without", "dept"], "Did you mean 'depth'"),
        (["--scroll-view-sensitivity", "nan"], "above zero"),
        (["--scroll-view-sensitivity", "1,500"], "decimal or thousands"),
    ],
)
def test_a_wrong_flag_says_why(start, arguments, message):
    with pytest.raises(NotSupportedError, match=message):
        start(*arguments)


def test_only_the_unnamed_default_moves_on(start, monkeypatch):
    def refuse(settings):
        raise NotSupportedError("No OpenGL here.")

    monkeypatch.setattr(registry.load(registry.find("pyglet")), "open", refuse)
    assert start().name == "pygame"
    with pytest.raises(NotSupportedError, match="No OpenGL"):
        start(variable="pyglet")


def test_wrong_options_and_targets():
    with pytest.raises(TypeError, match="Did you mean 'headless'"):
        glazier.create(headles=True)
    with pytest.raises(ValueError, match="size"):
        glazier.create(size=(0, 10), headless=True)
    with pytest.raises(NotSupportedError, match="pygame Surface"):
        glazier.attach("a window")


def test_attach_refuses_a_backend_that_cannot_draw_on_the_target():
    import pygame

    with pytest.raises(NotSupportedError, match=r"pyglet backend cannot draw on this Surface. Use pygame"):
        glazier.attach(pygame.Surface((8, 8)), backend="pyglet")
