"""A pygame game with its own window and loop, and a HUD attached to it."""

import math
from functools import lru_cache

import numpy as np
import pygame

import glazier
from glazier_demos._arena import HEIGHT, PILLAR_RADIUS, PILLARS, PULSE_RADIUS, WIDTH, Arena
from glazier_demos._hud import Hud, save_screenshot

Color = tuple[int, int, int]
SIZE = (1280, 720)


@lru_cache(maxsize=8)
def glow(radius: int, color: Color) -> pygame.Surface:
    """A soft spot of light, to be added to the picture."""
    axis = np.linspace(-1, 1, radius * 2)
    light = np.clip(1 - np.hypot(*np.meshgrid(axis, axis)), 0, 1) ** 2
    return pygame.surfarray.make_surface((light[..., None] * color).astype(np.uint8))


@lru_cache(maxsize=1)
def ground(size: tuple[int, int], tile: float) -> pygame.Surface:
    """The floor and the pillars, which never change. Drawn at twice the size, for smooth edges."""
    corners = np.array([[(30, 26, 84), (12, 84, 104)], [(104, 36, 104), (20, 36, 92)]], np.uint8)
    floor = pygame.transform.smoothscale(pygame.surfarray.make_surface(corners), (size[0] * 2, size[1] * 2))
    for across in range(-WIDTH // 2, WIDTH // 2):
        for down in range(-HEIGHT // 2, HEIGHT // 2):
            x, y = size[0] + across * tile * 2, size[1] + down * tile * 2
            cell = pygame.Rect(x, y, tile * 2 - 3, tile * 2 - 3)
            floor.fill((12, 14, 18) if (across + down) % 2 else (6, 8, 12), cell, pygame.BLEND_RGB_ADD)
    for pillar in PILLARS:
        x, y = size[0] + pillar.real * tile * 2, size[1] + pillar.imag * tile * 2
        radius = PILLAR_RADIUS * tile * 2
        pygame.draw.circle(floor, (16, 18, 48), (x, y + radius * 0.3), radius)
        pygame.draw.circle(floor, (112, 122, 204), (x, y), radius)
        pygame.draw.circle(floor, (58, 62, 136), (x, y), radius * 0.8)
    return pygame.transform.smoothscale(floor, size)


def draw(screen: pygame.Surface, arena: Arena) -> None:
    """Draw the arena from above."""
    tile = max(min(screen.get_width() / WIDTH, screen.get_height() / HEIGHT), 1)
    middle = complex(*screen.get_size()) / 2

    def pixel(place: complex) -> tuple[float, float]:
        point = middle + place * tile
        return point.real, point.imag

    def gem(place: complex, radius: float, corners: int, turn: float, color: Color) -> None:
        light = glow(round(tile * radius * 5), (color[0] // 2, color[1] // 2, color[2] // 2))
        screen.blit(light, light.get_rect(center=pixel(place)), special_flags=pygame.BLEND_RGB_ADD)
        outline = [pixel(place + radius * 1j ** (turn + 4 * corner / corners)) for corner in range(corners)]
        pygame.draw.polygon(screen, color, outline)
        pygame.draw.aalines(screen, "white", True, outline)

    screen.blit(ground(screen.get_size(), tile), (0, 0))
    for index, crystal in enumerate(arena.crystals):
        gem(crystal + 0.1j * math.sin(arena.time * 3 + index), 0.35, 4, 0, (90, 240, 220))
    for drone in arena.drones:
        gem(drone, 0.55, 3, arena.time * 2, (255, 84, 120))
    gem(arena.player, 0.55, 6, arena.time / 2, (255, 200, 90))
    if arena.shield.active:
        pygame.draw.circle(screen, (150, 210, 255), pixel(arena.player), tile, 3)
    if arena.pulse.active:
        reach = PULSE_RADIUS * arena.pulse.since_use / arena.pulse.duration
        pygame.draw.circle(screen, (255, 230, 170), pixel(arena.player), reach * tile, 4)


def main(screenshot: str | None = None) -> None:
    """Play, or only save a picture."""
    if screenshot:
        screen = pygame.Surface(SIZE)
    else:
        pygame.display.init()
        pygame.joystick.init()
        pygame.display.set_caption("Glazier in a pygame game")
        screen = pygame.display.set_mode(SIZE, pygame.RESIZABLE)
    arena = Arena()
    with glazier.attach(screen) as ui:
        hud = Hud(ui, arena)
        if screenshot:
            save_screenshot(ui, lambda: draw(screen, arena), screenshot)
            return
        clock = pygame.time.Clock()
        while not hud.quit_requested:
            for event in pygame.event.get():
                if ui.handle(event):
                    continue
                if event.type == pygame.QUIT:
                    hud.quit_requested = True
                elif event.type == pygame.KEYDOWN:
                    hud.key_down(pygame.key.name(event.key))
                elif event.type == pygame.KEYUP:
                    hud.key_up(pygame.key.name(event.key))
            dt = clock.tick(60) / 1000
            arena.update(dt)
            ui.update(dt)
            draw(screen, arena)
            ui.draw()
            pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
