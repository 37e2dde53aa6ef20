"""The measurements that have a peer or a ratio to meet. Each runs in a process of its own."""

import gc
import math
import statistics
import tracemalloc

from libraries import DT, Glazier, pygame_screen, pyglet_window, start
from timing import BACKGROUND, HEIGHT, WIDTH, median, once


def cells(count):
    """Rectangles that fill the window, wider than tall."""
    columns = math.ceil(math.sqrt(count * 0.625))
    width, height = WIDTH // columns, HEIGHT // math.ceil(count / columns)
    return [(n % columns * width, n // columns * height, width - 1, height - 1) for n in range(count)]


def fill(library, count):
    buttons = [library.make(*cell, f"B{number}") for number, cell in enumerate(cells(count))]
    library.frame()
    return buttons


def five_scenes(name, count, pool=True):
    library, places, buttons = start(name), cells(count), []
    if not pool:
        library.ui.engine.compositor.pool.size = 0
    library.frame()

    def text(frame):
        for number in range(0, count, 10):
            library.retitle(buttons[number], str(frame * 1009 + number))
        library.frame()

    def move(frame):
        for button, (x, y, _, _) in zip(buttons, places, strict=True):
            library.move(button, x + frame % 2 + 1, y)
        library.frame()

    def churn(frame):
        for number in range(0, count, 10):
            library.destroy(buttons[number])
            buttons[number] = library.make(*places[number], f"C{frame * 100 + number // 10}")
        library.frame()

    gc.collect()  # so that no library pays in its build for the garbage of its imports
    times = {"build": once(lambda: buttons.extend(fill(library, count)))}
    for _ in range(8):
        library.frame()
    return times | {
        "idle": median(lambda frame: library.frame()),
        "text": median(text),
        "move": median(move),
        "churn": median(churn),
    }


def pygame_layer():
    """What pygame itself needs to clear the screen and blend one full layer."""
    pygame, screen = pygame_screen()
    layer = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
    layer.fill((70, 80, 90, 200))
    return median(
        lambda frame: (screen.fill(BACKGROUND), screen.blit(layer, (0, 0), None, pygame.BLEND_PREMULTIPLIED))
    )


def gl_layer():
    """What pyglet itself needs to clear the window and blend one full sprite."""
    pyglet, window = pyglet_window()
    image = pyglet.image.SolidColorImagePattern((70, 80, 90, 200)).create_image(WIDTH, HEIGHT)
    sprite = pyglet.sprite.Sprite(image)
    return median(lambda frame: (window.clear(), sprite.draw(), pyglet.gl.glFinish()))


def imgui_frame(count):
    """Dear ImGui submits everything on every frame, so this stands for any scene. Drawing is left out."""
    from imgui_bundle import imgui

    imgui.create_context()
    io = imgui.get_io()
    io.display_size = (WIDTH, HEIGHT)
    io.backend_flags |= imgui.BackendFlags_.renderer_has_textures
    io.set_ini_filename("")
    buttons = [
        (imgui.ImVec2(x, y), imgui.ImVec2(w, h), f"B{n}") for n, (x, y, w, h) in enumerate(cells(count))
    ]

    def submit(frame):
        imgui.new_frame()
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size((WIDTH, HEIGHT))
        imgui.begin("all", flags=imgui.WindowFlags_.no_decoration)
        for place, size, caption in buttons:
            imgui.set_cursor_pos(place)
            imgui.button(caption, size)
        imgui.end()
        imgui.render()

    return median(submit, 300)


def hud_frames(count):
    """Before drawing: an idle frame, and one where five captions change and the pointer moves."""
    from glazier.events import PointerMove

    library = Glazier("engine")
    buttons = fill(library, count)

    def hud(frame):
        for number in range(5):
            buttons[number * 7].text = str(frame * 1009 + number)
        library.ui.handle(PointerMove(100 + frame * 3, 300))
        library.frame()

    return {"idle": median(lambda frame: library.frame(), 300), "hud": median(hud, 300)}


def one_caption(name, count):
    """Updating and drawing, without waiting for the GPU. The button is the same size at any count."""
    library = Glazier(name)
    fill(library, count)
    button = library.make(600, 300, 90, 30, "0")

    def cpu_time(caption):
        library.begin()
        spent = once(lambda: (setattr(button, "text", caption), library.ui.update(DT), library.ui.draw()))
        library.finish()
        return spent

    return statistics.median(cpu_time(str(frame * 1009)) for frame in range(200))


def theme_switch(name, count):
    library = start(name)
    fill(library, count)
    return median(lambda frame: (library.switch_theme(frame), library.frame()), 12)


def bytes_per_button(name):
    library = Glazier(name)
    fill(library, 100)
    gc.collect()
    tracemalloc.start()
    buttons = fill(library, 1000)
    gc.collect()
    return tracemalloc.get_traced_memory()[0] / len(buttons)


def typing(name, lines):
    from glazier.testing import Pilot

    library = Glazier(name)
    ui, pilot = library.ui, Pilot(library.ui)
    text = "\n".join(f"Line {number} of a long document" for number in range(lines))
    field = ui.root.add(ui.create_string_field(text, is_multiline=True, size=(600, 200)))
    field.focus()
    field.select(len(text) // 2, len(text) // 2)
    library.frame()
    return median(lambda frame: (pilot.key("backspace" if frame % 8 > 3 else "x"), library.frame()), 200)


def list_scroll(name, rows):
    import sleek

    library = Glazier(name)
    view = library.ui.root.add(sleek.VirtualList(library.ui, range(rows), size=(400, 700)))
    library.frame()
    middle = view.max_scroll_offset[1] // 2

    def scroll(frame):
        view.scroll_offset = (0, middle + frame * 48)
        library.frame()

    return median(scroll, 200)
