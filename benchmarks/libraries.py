"""Each library's way to make, change and draw a captioned button, on a window that the benchmark owns."""

import os

from timing import BACKGROUND, HEIGHT, WIDTH

HEADLESS = not os.environ.get("DISPLAY")
DT = 1 / 60


def pygame_screen():
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    pygame.display.init()
    pygame.font.init()
    return pygame, pygame.display.set_mode((WIDTH, HEIGHT))


def pyglet_window():
    import pyglet

    pyglet.options.debug_gl = False
    pyglet.options.headless = HEADLESS
    # Unasked, EGL gives 16 bits a pixel.
    config = pyglet.gl.Config(red_size=8, green_size=8, blue_size=8, alpha_size=8, depth_size=24)
    return pyglet, pyglet.window.Window(WIDTH, HEIGHT, vsync=False, config=config if HEADLESS else None)


class Glazier:
    """`backend` is one of the three, or "engine" for a renderer that draws nothing."""

    def __init__(self, backend, scale=1):
        import glazier

        self.begin = self.finish = self._close_window = lambda: None
        if backend == "engine":
            self.ui = engine_only()
        elif backend == "pygame":
            pygame, screen = pygame_screen()
            self.ui = glazier.attach(screen, pixels_per_point=scale)

            def begin():
                for event in pygame.event.get():
                    self.ui.handle(event)
                screen.fill(BACKGROUND)

            self.begin = begin
        else:
            pyglet, window = pyglet_window()
            self.ui = glazier.attach(window, backend=backend, pixels_per_point=scale)
            self.begin, self.finish = window.clear, pyglet.gl.glFinish
            self._close_window = window.close

    def frame(self):
        self.begin()
        self.ui.update(DT)
        self.ui.draw()
        self.finish()

    def close(self):
        self.ui.close()
        self._close_window()

    def make(self, x, y, width, height, text):
        return self.ui.root.add(self.ui.create_button(text, position=(x, y), size=(width, height)))

    def retitle(self, button, text):
        button.text = text

    def move(self, button, x, y):
        button.position = (x, y)

    def destroy(self, button):
        button.destroy()

    def switch_theme(self, number):
        import glazier

        self.ui.theme = glazier.Theme.dark() if number % 2 else glazier.Theme.light()


def engine_only():
    import glazier
    from glazier.backend.host import Host
    from glazier.backend.settings import Settings
    from glazier.scene.renderer import Renderer

    class Blind(Renderer):
        draw = read_pixels = close = lambda self, *frame: None

    return glazier.GlazierBase(Host((WIDTH, HEIGHT)), Blind(), Settings())


class PygameGui:
    def __init__(self):
        self.pygame, self.screen = pygame_screen()
        import pygame_gui

        self.button = pygame_gui.elements.UIButton
        self.manager = pygame_gui.UIManager((WIDTH, HEIGHT), enable_live_theme_updates=False)

    def frame(self):
        for event in self.pygame.event.get():
            self.manager.process_events(event)
        self.screen.fill(BACKGROUND)
        self.manager.update(DT)
        self.manager.draw_ui(self.screen)

    def make(self, x, y, width, height, text):
        return self.button(self.pygame.Rect(x, y, width, height), text, self.manager)

    def retitle(self, button, text):
        button.set_text(text)

    def move(self, button, x, y):
        button.set_position((x, y))

    def destroy(self, button):
        button.kill()

    def switch_theme(self, number):
        fill, ink = ("#25292e", "#ffffff") if number % 2 else ("#f0f0f0", "#101010")
        self.manager.get_theme().load_theme({"button": {"colours": {"normal_bg": fill, "normal_text": ink}}})
        self.manager.rebuild_all_from_changed_theme_data()


class Arcade:
    def __init__(self):
        import pyglet

        pyglet.options.debug_gl = False
        import arcade.gui

        self.window = arcade.Window(WIDTH, HEIGHT, vsync=False, antialiasing=False)
        self.button = arcade.gui.UIFlatButton
        self.manager = arcade.gui.UIManager()
        self.manager.enable()

    def frame(self):
        self.window.clear()
        self.manager.on_update(DT)
        self.manager.draw()
        self.window.ctx.finish()

    def make(self, x, y, width, height, text):
        return self.manager.add(self.button(x=x, y=y, width=width, height=height, text=text))

    def retitle(self, button, text):
        button.text = text

    def move(self, button, x, y):
        button.move(x - button.left, y - button.bottom)

    def destroy(self, button):
        self.manager.remove(button)


class BarePyglet:
    """Rectangles and labels in a Batch, with no input, style or layout."""

    def __init__(self):
        self.pyglet, self.window = pyglet_window()
        graphics = self.pyglet.graphics
        self.batch, self.under, self.over = graphics.Batch(), graphics.Group(0), graphics.Group(1)

    def frame(self):
        self.window.clear()
        self.batch.draw()
        self.pyglet.gl.glFinish()

    def make(self, x, y, width, height, text):
        box = self.pyglet.shapes.Rectangle(
            x, y, width, height, (70, 80, 90), batch=self.batch, group=self.under
        )
        return box, self.pyglet.text.Label(text, x + 4, y + 4, font_size=9, batch=self.batch, group=self.over)

    def retitle(self, button, text):
        button[1].text = text

    def move(self, button, x, y):
        button[0].position, button[1].position = (x, y), (x + 4, y + 4, 0)

    def destroy(self, button):
        for part in button:
            part.delete()


PEERS = {"pygame_gui": PygameGui, "arcade.gui": Arcade, "bare pyglet": BarePyglet}


def start(name):
    return PEERS[name]() if name in PEERS else Glazier(name)


def small_menu(name):
    """Timed from outside, from starting Python until this returns."""
    library = start(name)
    for row, caption in enumerate(("Continue", "New game", "Options", "Quit")):
        library.make(500, 200 + row * 50, 200, 40, caption)
    library.frame()


def dependencies():
    """The floor of `small_menu` on pygame."""
    pygame_screen()
    for name in ("numpy", "uharfbuzz", "tinycss2.color4", "unicode_segmentation_rs"):
        __import__(name)
