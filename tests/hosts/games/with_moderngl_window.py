"""A moderngl-window game, in the kind of window that its `--window` argument names."""

import moderngl_window
from screen import GROUND, SIZE, attach, clicks, game  # noqa: F401


class Game(moderngl_window.WindowConfig):
    window_size, aspect_ratio = SIZE, None

    def __init__(self, **options):
        super().__init__(**options)
        self.ui = attach(self.wnd)
        self.names = {self.wnd.keys.G: "g", self.wnd.keys.W: "w"}

    def on_render(self, time, dt):
        self.ui.update(max(dt, 0))
        self.ctx.clear(*(channel / 255 for channel in GROUND), 1)
        self.ui.draw()

    def on_key_event(self, key, action, modifiers):
        signs = {self.wnd.keys.ACTION_PRESS: "+", self.wnd.keys.ACTION_RELEASE: "-"}
        if action in signs:
            game.append(signs[action] + self.names.get(key, str(key)))

    def on_mouse_press_event(self, *_):
        game.append("+button")

    def on_mouse_release_event(self, *_):
        game.append("-button")

    def on_mouse_scroll_event(self, *_):
        game.append("wheel")

    def on_unicode_char_entered(self, _):
        game.append("text")


Game.run()
