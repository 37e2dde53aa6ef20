"""What a random session chooses from."""

import numpy as np

import glazier
import sleek
from glazier import Column, Grid, Row

SHEET = """
.warm { background-color: #c96; color: black; transition: background-color 80ms, opacity 80ms; }
.roomy { padding: 9px 14px; gap: 5px; font-size: 19px; }
.roomy > Button { border-radius: 14px; min-width: 50px; }
.round { border-radius: 20px; border: 3px solid #48f; box-shadow: 3px 4px 8px #000a; }
.warm .round { scale: 0.8; }
.filtered { filter: grayscale(1) blur(1px) drop-shadow(3px 3px 1px red); }
.masked { mask-image: linear-gradient(black, transparent); }
.lit { mix-blend-mode: plus-lighter; }
.stained { mix-blend-mode: multiply; rotate: 5deg; }
@keyframes pop { from { scale: 0.5; opacity: 0; translate: 9px 0; } }
.popping { enter: pop 90ms; exit: pop 90ms reverse; transition: layout 90ms; }
.inked { text-outline: 1px black; text-shadow: 1px 2px 2px red; animation: pop 60ms 2 alternate; }
#hero { opacity: 0.6; translate: 5px -3px; }
Box:hover Label { color: lime; }
Frame:disabled { background-color: #333; }
"""
EXTRA_SHEETS = [
    "Button { padding: 2px 3px; border-radius: 0; } Label { font-size: 17px; }",
    "Window { --accent: #e33; } Box { background-color: var(--accent); transition: background-color 50ms; }",
    "ScrollView::scrollbar.vertical { width: 14px; } Toggle::label { color: red; } Frame { padding: 3px; }",
]
WORDS = [
    "",
    "OK",
    "Play now",
    "a much longer caption that has to wrap somewhere",
    "two\nlines",
    "שלום abc",
    "line\n" * 45,
]
PIXELS = glazier.Texture(np.random.default_rng(1).integers(0, 256, (12, 16, 4), np.uint8))
KEYS = [
    "tab",
    "shift+tab",
    "enter",
    "space",
    "escape",
    "up",
    "down",
    "left",
    "right",
    "a",
    "backspace",
    "end",
    "page_down",
    "menu",
    "delete",
    "f2",
    "f10",
    "alt+down",
    "ctrl+z",
    "ctrl+s",
    "ctrl+p",
]
PAD_BUTTONS = [
    "up",
    "down",
    "left",
    "right",
    "confirm",
    "confirm",
    "cancel",
    "x",
    "y",
    "start",
    "left_shoulder",
]
LOCALES = ["en", "en", "de", "ar", "pseudo", "pseudo_rtl"]
DIMMER = glazier.Shader("uniform float by; vec4 effect(vec2 uv) { return picture(uv) * by; }", by=0.5)


def length(r):
    return r.choice([0, 1, 12, 25, 33.3, 50, 80, 120.5, 300, 700])


def maybe_size(r):
    return tuple(r.choice([None, length(r)]) for _ in range(2))


def layout(r):
    shared = {"gap": r.choice([None, 0, 3, (2, 7)]), "padding": r.choice([None, 4, (1, 6)])}
    shared["align"] = r.choice(["start", "center", "end", "stretch"])
    flow = {"justify": r.choice(["start", "center", "end", "space_between"]), "wrap": r.random() < 0.3}
    columns = r.choice([{"columns": 2}, {"columns": ["auto", "1fr", 30]}, {"min_column_width": 50}])
    return r.choice([None, Row(**shared, **flow), Column(**shared, **flow), Grid(**shared, **columns)])


def curves(pen):
    width, height = pen.size
    pen.curve((0, 0), (width, 0), (0, height), (width, height), stroke="accent", width=3, dash=(5, 3))
    pen.arc((20, 20), 16, 0, 250, fill="control")
    pen.text((4, 4), "Hi")


def badge(pen):
    with pen.clip("M20 2a18 18 0 1 0 .01 0z"), pen.transform(rotation=20):
        pen.rect((0, 0, 50, 50), fill=pen.linear_gradient((0, 0), (40, 40), ["bad", "font"]))
        pen.image(PIXELS, (9, 0, 16, 12))


def within_its_box(draw):
    """What sticks out of a box that has left the view may or may not be shown."""

    def clipped(pen):
        with pen.clip((0, 0, *pen.size)):
            draw(pen)

    return clipped


def choice(*values):
    return lambda r: r.choice(values)


COMMON = {
    "position": lambda r: (r.choice([-30, 0, 7, 20.5, 90, 260]), r.choice([-20, 0, 11, 60.25, 200])),
    "size": maybe_size,
    "position_scale": choice((0, 0), (0.5, 0.5), (1, 0)),
    "size_scale": choice((0, 0), (0, 0), (1, 0), (0.5, 0.5)),
    "pivot": choice((0, 0), (0.5, 0.5), (1, 1)),
    "min_size": maybe_size,
    "max_size": maybe_size,
    "grow": choice(0, 1, 2.5),
    "align_self": choice(None, "center", "stretch"),
    "column_span": choice(1, 2),
    "ignore_layout": choice(False, False, True),
    "layout": layout,
    "visible": choice(True, True, True, False),
    "enabled": choice(True, True, True, False),
    "clip": choice(True, False),
    "depth": choice(0, 0, 1, -1),
    "opacity": choice(1, 1, 0.5, 0),
    "translate": choice((0, 0), (13, -8), (-2.5, 40)),
    "scale": choice(1, 1, 0.5, 1.5, 0, (-1, 1), (1, 0.4)),
    "rotation": choice(0, 0, 0, 12, 90, -135.5),
    "transform_origin": choice((0.5, 0.5), (0, 0), (0.5, 1)),
    "classes": choice(
        "",
        "warm",
        "roomy",
        "round",
        "warm round",
        "pressable",
        "switch",
        "glass",
        "glass-dynamic",
        "filtered",
        "masked",
        "lit",
        "stained",
        "inked",
        "popping",
        "popping warm",
    ),
    "direction": choice(None, None, "rtl", "ltr"),
    "follows_direction": choice(False, True),
    "shader": choice(None, None, DIMMER),
    "wraps_focus": choice(False, True),
    "name": choice("", "hero"),
    "text_color": choice("red", "accent", "#ffffff80"),
    "background_color": choice("navy", "#ff000060", "transparent"),
    "font_size": choice(9, "large", 14),
    "font_style": choice("bold", "italic", "normal"),
    "text_overflow": choice("wrap", "ellipsis", "visible"),
    "text_alignment": choice("top_left", "center", "bottom_right"),
    "padding": choice(0, 5, (2, 20)),
    "tooltip": choice("", "A tip"),
    "drag_payload": choice(None, None, "thing"),
    "accepts_drop": choice(None, bool),
}
TEXT = {"text": choice(*WORDS)}
KINDS = {
    "frame": {},
    "box": TEXT,
    "button": TEXT | {"icon": choice(None, PIXELS)},
    "label": TEXT,
    "toggle": TEXT | {"value": choice(True, False)},
    "slider": {"value": choice(0, 0.3, 1), "orientation": choice("horizontal", "vertical")},
    "image": {"texture": choice(None, PIXELS), "fit": choice("stretch", "cover")},
    "sprite": {"texture": choice(PIXELS), "borders": choice(0, 3), "draw_method": choice("sliced", "tiled")},
    "scroll_view": {"axes": choice("both", "vertical"), "scroll_offset": lambda r: (length(r), length(r))},
    "canvas": {"draw": choice(None, *map(within_its_box, (curves, badge))), "redraw_on": choice(1, 2)},
    "constraint_frame": {"aspect_ratio": choice(1, 2.5)},
    "string_field": TEXT | {"is_multiline": choice(True, False), "placeholder": choice("", "Name")},
    "int32_field": {"value": choice(0, -5, 123456)},
}
CONTAINERS = ("frame", "box", "scroll_view", "constraint_frame")
NAMES = [f"Item {number}" for number in range(40)]


def menu_area(ui):
    inner = sleek.ContextMenu(ui, sleek.MenuItem(ui, "Deep"))
    menu = sleek.ContextMenu(ui, sleek.MenuItem(ui, "Cut"), sleek.MenuItem(ui, "More", submenu=inner))
    return sleek.ContextArea(ui, menu, size=(90, 60))


def chat(ui):
    log = sleek.ChatLog(ui, size=(170, 100))
    for name in NAMES[:12]:
        log.add_line(name)
    return log


def screens(ui):
    stack = sleek.ScreenStack(ui, ui.create_button("First"))
    stack.push(ui.create_button("Second"))
    return stack


WIDGETS = [
    menu_area,
    chat,
    screens,
    sleek.ColorPicker,
    sleek.KeyBindingButton,
    sleek.NumberSlider,
    lambda ui: sleek.ConfirmButton(ui, "Delete"),
    lambda ui: sleek.StateButton(ui, NAMES[:3]),
    lambda ui: sleek.RadioGroup(ui, NAMES[:3]),
    lambda ui: sleek.Dropdown(ui, NAMES),
    lambda ui: sleek.Tabs(ui, {"A": ui.create_button("In A"), "B": ui.create_string_field()}),
    lambda ui: sleek.Dialog(ui, "Sure?", buttons=["No", "Yes"]),
    lambda ui: sleek.Toast(ui, "Saved"),
    lambda ui: sleek.Panel(ui, "Panel", ui.create_toggle(), closable=True),
    lambda ui: sleek.Collapsible(ui, "More", ui.create_slider()),
    lambda ui: sleek.ProgressBar(ui, None),
    lambda ui: sleek.VirtualList(ui, NAMES, size=(120, 100)),
    lambda ui: sleek.VirtualGrid(ui, NAMES, size=(170, 100)),
    lambda ui: sleek.Table(ui, [sleek.TableColumn("Name", str)], NAMES, size=(170, 100)),
    lambda ui: sleek.InventoryGrid(ui, 4, [sleek.Item("Axe"), sleek.Item("Nail", count=4, max_stack=9)]),
]
