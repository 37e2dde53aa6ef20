"""The gallery looks the same on every backend, element by element."""

import numpy as np
import pytest

import glazier
from glazier import Theme
from glazier.scene.primitives import GlyphRun
from glazier.testing import Pilot
from glazier_demos import gallery

PAGES = ["Elements", "Controls", "Containers", "Icons"]
THEMES = [Theme.dark, Theme.light, Theme.high_contrast, Theme.pixel_art]


def open_gallery(backend, theme, scale):
    """With one control focused and another hovered."""
    ui = glazier.create(backend, size=(1280, 720), pixels_per_point=scale, headless=True)
    ui.theme, ui.reduced_motion = theme(), True
    gallery.build(ui)
    pilot = Pilot(ui)
    pilot.key("tab")
    pilot.move("Options")
    pilot.advance()
    return ui


def on_screen(ui):
    return [element for element in ui.root.walk() if element.__node__.drawing.shown]


def pages(ui):
    """The screenshot and the elements' rectangles of each page in turn."""
    for page in PAGES:
        if page != PAGES[0]:
            Pilot(ui).click(page)
            Pilot(ui).advance()
        yield ui.screenshot(), [element.rect for element in on_screen(ui)]


def roughness(pixels, ys, xs):
    """At some pixels, the greatest range of any channel among their neighbours."""
    padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), mode="edge")
    around = np.array([padded[ys + dy, xs + dx] for dy in range(3) for dx in range(3)])
    return np.ptp(around, axis=0).max(axis=1)


def disagreements(ui, first, second):
    """By element, the pixels that differ by over 3. An edge that both pictures have is allowed more."""
    difference = np.maximum(first, second) - np.minimum(first, second)
    ys, xs = np.nonzero((difference > 3).view(np.uint32)[..., 0])
    edge = np.minimum(roughness(first, ys, xs), roughness(second, ys, xs))
    wrong = difference[ys, xs].max(axis=1) > 3 + edge // 8
    ys, xs, found = ys[wrong], xs[wrong], {}
    for element in reversed(on_screen(ui)):
        x, y, width, height = (length * ui.pixels_per_point for length in element.rect)
        inside = (x <= xs) & (xs < x + width) & (y <= ys) & (ys < y + height)
        if inside.any():
            found[element] = [
                (int(x), int(y), int(difference[y, x].max()))
                for x, y in zip(xs[inside], ys[inside], strict=True)
            ]
            ys, xs = ys[~inside], xs[~inside]
    assert not len(xs)
    return found


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.__name__)
def test_every_element_agrees(theme, scale):
    with open_gallery("pygame", theme, scale) as reference:
        expected = list(pages(reference))
    assert len({len(rects) for _, rects in expected}) > 1
    assert all(len(rects) > 20 and np.ptp(pixels[..., 0]) > 100 for pixels, rects in expected)
    for backend in ("pyglet", "moderngl"):
        with open_gallery(backend, theme, scale) as ui:
            for page, (pixels, rects), actual in zip(PAGES, expected, pages(ui), strict=True):
                assert actual[1] == rects
                assert disagreements(ui, pixels, actual[0]) == {}, (backend, page)


@pytest.mark.parametrize("caption", ["Options", "Locked", "Tiny"])
def test_one_missing_glyph_fails_the_check(caption):
    with open_gallery("moderngl", Theme.dark, 1) as reference:
        expected = reference.screenshot()
    with open_gallery("pygame", Theme.dark, 1) as ui:
        element = Pilot(ui).find(caption)
        visual = element.__node__.drawing.layer
        visual.primitives = tuple(
            each._replace(glyphs=[each.glyphs[0], *each.glyphs[2:]]) if isinstance(each, GlyphRun) else each
            for each in visual.primitives
        )
        ui.engine.frame.painted[visual] = None
        assert list(disagreements(ui, expected, ui.screenshot())) == [element]
