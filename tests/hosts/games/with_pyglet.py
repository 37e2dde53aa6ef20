"""A pyglet game, or an arcade game with a view, that adds its handlers after attaching."""

import sys

import pyglet
from screen import GROUND, SIZE, attach, clicks, game  # noqa: F401


class Handlers:
    def on_key_press(self, symbol, modifiers):
        game.append("+" + pyglet.window.key.symbol_string(symbol).lower())

    def on_key_release(self, symbol, modifiers):
        game.append("-" + pyglet.window.key.symbol_string(symbol).lower())

    def on_mouse_press(self, x, y, button, modifiers):
        game.append("+button")

    def on_mouse_release(self, x, y, button, modifiers):
        game.append("-button")

    def on_mouse_drag(self, x, y, dx, dy, buttons, modifiers):
        game.append("drag")

    def on_mouse_scroll(self, x, y, right, up):
        game.append("wheel")

    def on_text(self, text):
        game.append("text")

    def on_text_motion(self, motion):
        game.append("motion")

    def on_draw(self):
        window.clear()
        ui.draw()


if sys.argv[1] == "arcade":
    import arcade

    class View(Handlers, arcade.View):
        def on_update(self, dt):
            ui.update(dt)

    window = arcade.Window(*SIZE, "game", resizable=True)
    window.background_color = GROUND
    ui = attach(window)
    window.show_view(View())
    arcade.run()
else:
    window = pyglet.window.Window(*SIZE, "game", resizable=True)
    pyglet.gl.glClearColor(*(channel / 255 for channel in GROUND), 1)
    ui = attach(window, backend=sys.argv[1])
    handlers = Handlers()
    window.set_handlers(handlers)
    pyglet.clock.schedule_interval(ui.update, 1 / 60)
    pyglet.app.run()
