"""Work that is shared with a second thread gives the pixels that one thread does."""

import threading

import numpy as np
import pygame
import pytest

import glazier
from glazier_pygame import halves
from glazier_pygame.halves import in_halves
from glazier_pygame.surfaces import from_pixels, smoothly_scaled, view

MANY = 10**6


def noise(width, height):
    return from_pixels(np.random.default_rng(0).integers(0, 256, (height, width, 4), np.uint8), "BGRA")


@pytest.mark.parametrize("rows", [1, 2, 7])
def test_each_row_is_worked_on_once(rows):
    done = []
    for _ in range(50):
        in_halves(lambda start, stop: done.extend(range(start, stop)), rows, MANY)
    assert sorted(done) == sorted([*range(rows)] * 50)


def test_an_error_in_the_helpers_half_reaches_the_caller():
    has_failed = threading.Event()

    def work(start, stop):
        if not start:
            assert has_failed.wait(30)
            return
        has_failed.set()
        raise MemoryError

    for _ in range(2):  # the helper goes on after the first
        has_failed.clear()
        with pytest.raises(MemoryError):
            in_halves(work, 2, MANY)


@pytest.mark.parametrize("size", [(611, 403), (900, 700), (701, 300), (500, 501)])
def test_scaling_in_halves_gives_what_smoothscale_does(size):
    picture = noise(701, 501)
    assert np.array_equal(
        view(smoothly_scaled(picture, size)), view(pygame.transform.smoothscale(picture, size))
    )


@pytest.mark.parametrize("style", ["--glass-blur: 5px", "--glass-blur: 16px", "--glass-zoom: 1.3"])
def test_a_large_pane_has_no_seam(monkeypatch, style):
    def picture():
        target = pygame.Surface((700, 600), 0, 32)
        ui = glazier.attach(target)
        ui.add_stylesheet(f".glass {{ {style} }}")
        ui.root.add(ui.create_box(classes="glass", position=(41, 33), size=(611, 523)))
        for frame in range(5):
            target.blit(pygame.transform.scale(noise(40 + frame, 40), (700, 600)), (0, 0))
            ui.update(0)
            ui.draw()
        ui.close()
        return view(target).copy()

    shared = picture()
    monkeypatch.setattr(halves, "is_worth_sharing", lambda pixels: False)
    assert np.array_equal(shared, picture())
