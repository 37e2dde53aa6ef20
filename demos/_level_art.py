"""The pixel art of the editor demo, and the element that shows a level in it."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from glazier import IGlazier, SleekWrapper, Texture
from glazier_demos._level import HEIGHT, TILES, WIDTH, Kind, Level, Thing

TILE = 16
"""Points, and texels."""
_CHUNK = 24
"""Tiles along the side of one texture. An edit redraws only the chunks that it touches."""
_GROUND = ("#3a78b5", "#e2cf94", "#4f9a52", "#6db35a", "#8a9099", "#b8946a")
_SHADOW = ("ellipse", (2, 12, 13, 15), "#00000040")
_TRUNK = ("rectangle", (7, 10, 8, 14), "#6b4529")
_FIGURES: dict[Kind, list[tuple[str, tuple[int, ...], str]]] = {
    Kind.GROUP: [],
    Kind.PINE: [
        _SHADOW, _TRUNK, ("polygon", (7, 0, 8, 0, 13, 12, 2, 12), "#1f5c40"),
        ("polygon", (7, 0, 7, 7, 4, 7), "#2f7d50"), ("polygon", (7, 7, 7, 11, 3, 11), "#2a7049"),
    ],
    Kind.OAK: [
        _SHADOW, _TRUNK, ("ellipse", (1, 0, 14, 11), "#2f7440"), ("ellipse", (2, 0, 12, 8), "#3f8f47"),
        ("ellipse", (4, 1, 8, 4), "#5cab55"),
    ],
    Kind.BUSH: [
        ("ellipse", (3, 7, 12, 13), "#3a8545"), ("ellipse", (4, 7, 10, 10), "#56a553"),
        ("point", (5, 11, 10, 9), "#e2574c"),
    ],
    Kind.ROCK: [
        _SHADOW, ("polygon", (3, 13, 4, 7, 8, 4, 12, 7, 13, 13), "#686e7a"),
        ("polygon", (4, 9, 5, 7, 8, 5, 10, 8), "#b4b9c2"),
    ],
    Kind.FLOWER: [
        ("point", (4, 6, 11, 12), "#3a8545"), ("point", (4, 5), "#fff4d6"), ("point", (11, 11), "#ffd65c"),
    ],
    Kind.CHEST: [
        _SHADOW, ("rectangle", (2, 4, 13, 13), "#5e3519"), ("rectangle", (3, 5, 12, 12), "#b06c2e"),
        ("rectangle", (2, 8, 13, 8), "#5e3519"), ("rectangle", (7, 7, 8, 10), "#ffd65c"),
    ],
    Kind.SLIME: [
        _SHADOW, ("ellipse", (2, 5, 13, 14), "#9a55cf"), ("ellipse", (4, 6, 8, 8), "#c998ee"),
        ("point", (6, 10, 6, 11, 10, 10, 10, 11), "#24123a"),
    ],
    Kind.HOUSE: [
        ("rectangle", (2, 7, 13, 15), "#f0e2c4"), ("polygon", (0, 7, 4, 1, 11, 1, 15, 7), "#c2513f"),
        ("rectangle", (4, 10, 6, 15), "#6b4529"), ("rectangle", (9, 10, 11, 12), "#5a9bd4"),
    ],
}  # fmt: skip


def _figure(kind: Kind) -> Image.Image:
    picture = Image.new("RGBA", (TILE, TILE))
    for method, points, color in _FIGURES[kind]:
        getattr(ImageDraw.Draw(picture), method)(points, fill=color)
    return picture


def _ground(tile: int) -> Image.Image:
    picture = Image.new("RGB", (TILE, TILE), _GROUND[tile])
    pen, random = ImageDraw.Draw(picture, "RGBA"), np.random.default_rng(tile)
    for (x, y), color in zip(
        random.integers(1, 13, (4, 2)).tolist(), ("#ffffff1c", "#00000014") * 2, strict=True
    ):
        pen.line((x, y, x + (3 if tile == 0 else 1), y), fill=color)
    return picture.convert("RGBA")


@cache
def tile_icon(tile: int) -> Texture:
    return Texture(_ground(tile))


@cache
def kind_icon(kind: Kind) -> Texture:
    return Texture(_figure(kind))


@cache
def _atlas() -> NDArray[np.uint8]:
    """Each kind of thing on each tile."""
    return np.array(
        [Image.alpha_composite(_ground(tile), _figure(kind)) for kind in Kind for tile in range(len(TILES))]
    )


class LevelPicture(SleekWrapper):
    """A level, `TILE` points to a tile, with a frame around each marked thing."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui, size=(WIDTH * TILE, HEIGHT * TILE))
        self._figures = np.zeros((HEIGHT, WIDTH), np.uint8)
        self._shown = np.full((HEIGHT, WIDTH), -1)
        self._chunks = {
            (x, y): self.add(
                ui.create_image(position=(x * TILE, y * TILE), size=(_CHUNK * TILE,) * 2, owns_texture=True)
            )
            for y in range(0, HEIGHT, _CHUNK)
            for x in range(0, WIDTH, _CHUNK)
        }
        self._markers = self.add(ui.create_frame())

    def show(self, level: Level, things_changed: bool = True) -> None:
        if things_changed:
            front = bytearray(WIDTH * HEIGHT)
            for thing in level.world.walk(hidden_too=False):
                x, y = thing.position
                front[y * WIDTH + x] = max(front[y * WIDTH + x], thing.kind._value_)
            self._figures = np.frombuffer(front, np.uint8).reshape(HEIGHT, WIDTH)
        looks = self._figures * len(TILES) + level.tiles
        for (x, y), image in self._chunks.items():
            part = np.s_[y : y + _CHUNK, x : x + _CHUNK]
            if (looks[part] != self._shown[part]).any():
                image.texture = Texture(_atlas()[looks[part]].swapaxes(1, 2).reshape(_CHUNK * TILE, -1, 4))
        self._shown = looks

    def mark(self, things: Iterable[Thing]) -> None:
        self._markers.destroy_children()
        for thing in things:
            x, y = thing.position
            marker = self._markers.add(
                self.ui.create_frame(position=(x * TILE - 2, y * TILE - 2), size=(TILE + 4,) * 2)
            )
            marker.configure(border_width=1.5, border_radius=3, border_color=thing.marker_color)
