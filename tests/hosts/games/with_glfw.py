"""A glfw game, which sets some of its callbacks before attaching and some after."""

import glfw
import moderngl
from screen import GROUND, SIZE, attach, clicks, game  # noqa: F401


def on_key(window, key, scancode, action, bits):
    if action != glfw.REPEAT:
        game.append(("+" if action else "-") + str(glfw.get_key_name(key, scancode)))


glfw.init()
window = glfw.create_window(*SIZE, "game", None, None)
glfw.make_context_current(window)
glfw.set_key_callback(window, on_key)
glfw.set_char_callback(window, lambda *_: game.append("text"))
ui = attach(window)
glfw.set_scroll_callback(window, lambda *_: game.append("wheel"))
glfw.set_mouse_button_callback(window, lambda _, __, down, ___: game.append("+button" if down else "-button"))

ctx = moderngl.create_context()
while True:
    before = glfw.get_time()
    glfw.wait_events_timeout(1 / 60)
    ui.update(glfw.get_time() - before)
    ctx.clear(*(channel / 255 for channel in GROUND), 1)
    ui.draw()
    glfw.swap_buffers(window)
