"""A pygame game. Its argument says what it draws on."""

import sys

import pygame
from screen import GROUND, SIZE, attach, clicks, game  # noqa: F401

kind = sys.argv[1]
pygame.display.init()
pygame.display.set_caption("game")
opengl = kind in ("opengl", "surface-in-opengl")
zoom = 2 if kind == "low-resolution" else 1
flags = pygame.RESIZABLE | (pygame.OPENGL | pygame.DOUBLEBUF if opengl else 0)
screen = pygame.display.set_mode((SIZE[0] * zoom, SIZE[1] * zoom), flags)
canvas = screen if kind == "display" else pygame.Surface(SIZE)
if kind == "opengl":
    import moderngl

    ctx = moderngl.create_context()
    ui = attach(screen)
else:
    ui = attach(canvas, backend="moderngl" if opengl else "pygame")

clock = pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if ui.handle(event):
            continue
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            game.append(("+" if event.type == pygame.KEYDOWN else "-") + pygame.key.name(event.key))
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            game.append(("+" if event.type == pygame.MOUSEBUTTONDOWN else "-") + "button")
        elif event.type == pygame.MOUSEWHEEL:
            game.append("wheel")
        elif event.type == pygame.MOUSEMOTION and any(event.buttons):
            game.append("drag")
        elif event.type == pygame.TEXTINPUT:
            game.append("text")
    ui.update(clock.tick(60) / 1000)
    if kind == "opengl":
        ctx.clear(*(channel / 255 for channel in GROUND), 1)
    canvas.fill(GROUND)
    ui.draw()
    if kind == "low-resolution":
        pygame.transform.scale(canvas, screen.get_size(), screen)
    pygame.display.flip()
