"""A pyglet game with its own window and loop, and a HUD attached to it."""

import math
from typing import Any

import numpy as np
import pyglet
from pyglet.math import Mat4

import glazier
from glazier_demos._arena import HEIGHT, PILLAR_RADIUS, PILLARS, PULSE_RADIUS, WIDTH, Arena
from glazier_demos._pyglet_loop import open_window, play


class Meadow:
    """The arena from above, in pyglet's shapes and sprites, in units of tiles."""

    def __init__(self, window: Any) -> None:
        self.window = window
        self.batch = pyglet.graphics.Batch()
        self.layers = [pyglet.graphics.Group(order) for order in range(4)]
        axis = np.linspace(-1, 1, 64)
        light = np.full((64, 64, 4), 255, np.uint8)
        light[..., 3] = np.clip(1 - np.hypot(*np.meshgrid(axis, axis)), 0, 1) ** 2 * 130
        self.light = pyglet.image.ImageData(64, 64, "RGBA", light.tobytes())
        self.light.anchor_x = self.light.anchor_y = 32
        self.scenery: list[Any] = [
            self.tile(x, y) for x in range(-WIDTH // 2, WIDTH // 2) for y in range(-HEIGHT // 2, HEIGHT // 2)
        ]
        for pillar in PILLARS:
            self.scenery += [
                self.disc(pillar + 0.3j, PILLAR_RADIUS, (6, 36, 40, 150), 1),
                self.disc(pillar, PILLAR_RADIUS, (62, 160, 112, 255), 2),
                self.disc(pillar - 0.15 - 0.15j, PILLAR_RADIUS * 0.6, (112, 200, 128, 255), 3),
            ]
        self.stars: dict[tuple[str, int], tuple[Any, Any]] = {}
        self.ring = pyglet.shapes.Arc(0, 0, 1, 64, thickness=0.08, batch=self.batch, group=self.layers[3])

    def tile(self, x: int, y: int) -> Any:
        """One square of the floor."""
        shade = 6 * ((x + y) % 2) + round(8 * math.sin(x / 4) * math.cos(y / 3))
        color = (20 + shade, 76 + shade + y * 2, 84 + shade + x)
        return pyglet.shapes.Rectangle(x, y, 1, 1, color, batch=self.batch, group=self.layers[0])

    def disc(self, place: complex, radius: float, color: tuple[int, int, int, int], layer: int) -> Any:
        """A circle."""
        group = self.layers[layer]
        return pyglet.shapes.Circle(place.real, -place.imag, radius, 40, color, batch=self.batch, group=group)

    def star(self, spikes: int, radius: float, color: tuple[int, int, int]) -> tuple[Any, Any]:
        """A star and its glow."""
        glow = pyglet.sprite.Sprite(self.light, subpixel=True, batch=self.batch, group=self.layers[1])
        glow.color, glow.scale = color, radius / 7
        star = pyglet.shapes.Star(
            0, 0, radius, radius / 2, spikes, color=color, batch=self.batch, group=self.layers[3]
        )
        return star, glow

    def draw(self, arena: Arena) -> None:
        """Move the shapes to where things are, and draw them."""
        unused, self.stars = self.stars, {}
        for kind, places, spin, look in (
            ("crystal", arena.crystals, 30, (4, 0.45, (150, 250, 255))),
            ("drone", arena.drones, -200, (8, 0.6, (255, 96, 130))),
            ("player", [arena.player], 60, (5, 0.7, (255, 214, 100))),
        ):
            for index, place in enumerate(places):
                key = kind, index
                star, glow = self.stars[key] = unused.pop(key) if key in unused else self.star(*look)
                star.position, star.rotation = (place.real, -place.imag), arena.time * spin
                glow.position = (*star.position, 0)
        for star, glow in unused.values():
            star.delete()
            glow.delete()
        pulse = arena.pulse
        self.ring.visible = arena.shield.active or pulse.active
        self.ring.position = arena.player.real, -arena.player.imag
        self.ring.radius = 1 + PULSE_RADIUS * pulse.since_use / pulse.duration if pulse.active else 1

        width, height = self.window.get_size()
        tile = min(width / WIDTH, height / HEIGHT)
        right, top = width / tile / 2, height / tile / 2
        self.window.projection = Mat4.orthogonal_projection(-right, right, -top, top, -1, 1)
        self.window.clear()
        self.batch.draw()


def main(screenshot: str | None = None) -> None:
    """Play, or only save a picture. With `--glazier moderngl` the same HUD is of liquid glass."""
    window = open_window("Glazier in a pyglet game", screenshot)
    with glazier.attach(window) as ui:
        play(window, ui, Meadow(window).draw, screenshot)
    window.close()


if __name__ == "__main__":
    main()
