"""A seeded random user of the whole API, and a check that its UI equals one built afresh.

For a longer run than the tests make: python tests/random_session.py BACKEND SEEDS OPERATIONS_EACH
"""

import random
import sys

import numpy as np

import glazier
from glazier import Column, Grid, Row, events
from glazier.testing import Pilot

SIZE = (240, 180)
SHEET = """
.warm { background-color: #c96; color: black; transition: background-color 80ms, opacity 80ms; }
.roomy { padding: 9px 14px; gap: 5px; font-size: 19px; }
.roomy > Button { border-radius: 14px; min-width: 50px; }
.round { border-radius: 20px; border: 3px solid #48f; box-shadow: 3px 4px 8px #000a; }
.warm .round { scale: 0.8; }
#hero { opacity: 0.6; translate: 5px -3px; }
Box:hover Label { color: lime; }
Frame:disabled { background-color: #333; }
"""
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
]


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
    "scale": choice(1, 1, 0.5, 1.5, 0),
    "classes": choice(
        "", "warm", "roomy", "round", "warm round", "pressable", "switch", "glass", "glass-dynamic"
    ),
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
    "image": {"texture": choice(None, PIXELS), "fit": choice("stretch", "cover"), "rotation": choice(0, 30)},
    "sprite": {"texture": choice(PIXELS), "borders": choice(0, 3), "draw_method": choice("sliced", "tiled")},
    "scroll_view": {"axes": choice("both", "vertical"), "scroll_offset": lambda r: (length(r), length(r))},
    "constraint_frame": {"aspect_ratio": choice(1, 2.5)},
    "string_field": TEXT | {"is_multiline": choice(True, False), "placeholder": choice("", "Name")},
    "int32_field": {"value": choice(0, -5, 123456)},
}
CONTAINERS = ("frame", "box", "scroll_view", "constraint_frame")
CHANGED_BY_INPUT = ("text", "value")


class Session:
    def __init__(self, ui, seed):
        self.ui, self.pilot, self.random = ui, Pilot(ui), random.Random(seed)
        self.records = {}
        """For each element, its kind and the properties that were set on it."""
        self.animations = []
        self.handler_depth = 0
        self.held, self.buttons = {}, {}
        """For each key or button that is down, whether the UI took it."""

    def run(self, count):
        for _ in range(count):
            self.random.choices(self.OPERATIONS, self.WEIGHTS)[0](self)

    def pick(self, kinds=KINDS):
        self.records = {element: record for element, record in self.records.items() if not element.destroyed}
        fitting = [element for element, (kind, _) in self.records.items() if kind in kinds]
        return self.random.choice(fitting) if fitting else None

    def parent(self):
        r = self.random
        return self.pick(CONTAINERS if r.random() < 0.9 else KINDS) if r.random() < 0.7 else None

    def point(self):
        return self.random.uniform(-5, SIZE[0] + 5), self.random.uniform(-5, SIZE[1] + 5)

    def meddle(self, *_):
        """What handlers do: anything but more input."""
        if self.handler_depth < 2 and self.random.random() < 0.3:
            self.handler_depth += 1
            self.random.choice(self.OPERATIONS[:6])(self)
            self.handler_depth -= 1

    def create(self):
        if len(self.records) > 30:
            return self.destroy()
        r = self.random
        kind = r.choice([*KINDS, "box", "button", "frame"])
        makers = COMMON | KINDS[kind]
        props = {name: makers[name](r) for name in [*KINDS[kind], "position", *r.sample(sorted(COMMON), 2)]}
        element = getattr(self.ui, f"create_{kind}")(**props)
        for name in dir(element):
            if name.startswith("on_") and r.random() < 0.4:
                getattr(element, name).connect(self.meddle)
        parent = self.parent() or r.choice([self.ui.root] * 5 + [self.ui.scene])
        self.records[element] = (kind, props)
        parent.add(element)

    def assign(self):
        if element := self.pick():
            kind, props = self.records[element]
            makers = COMMON | KINDS[kind] if self.random.random() < 0.7 else KINDS[kind] or COMMON
            name = self.random.choice(sorted(makers))
            props[name] = makers[name](self.random)
            setattr(element, name, props[name])

    def reparent(self):
        element, parent = self.pick(), self.parent() or self.ui.root
        if element and parent not in element.walk():
            parent.add(element, self.random.choice([None, 0, 1]))

    def destroy(self):
        if element := self.pick():
            self.random.choice([element.destroy, element.destroy, element.destroy_children, element.remove])()
            self.pick()

    def focus(self):
        if element := self.pick():
            element.focus()

    def read(self):
        if element := self.pick():
            assert np.isfinite(element.rect).all()

    def unset(self):
        if element := self.pick():
            name = self.random.choice(["opacity", "scale", "padding", "font_size", "text_color", "translate"])
            self.records[element][1].pop(name, None)
            delattr(element, name)

    def animate(self):
        if element := self.pick():
            name = self.random.choice(["position", "opacity", "scale", "translate", "text_color"])
            target = COMMON[name](self.random)
            self.records[element][1][name] = target
            element.animate(duration=0.05, **{name: target})
            self.animations.append((element, name))

    def float_something(self):
        if (owner := self.pick()) and self.random.random() < 0.5:
            popup = self.ui.create_box(self.ui.create_button("Item", on_clicked=self.meddle), layout=Column())
            owner.open_popup(popup, menu=self.random.random() < 0.7)
        elif owner:
            owner.modal = not owner.modal and self.random.random() < 0.3

    def change_window(self):
        r = self.random
        match r.randrange(4):
            case 0:
                self.ui.pixels_per_point = r.choice([1, 1, 1.25, 2])
            case 1:
                self.ui.theme = r.choice([glazier.Theme.dark, glazier.Theme.light, glazier.Theme.pixel_art])()
            case 2:
                self.ui.root.layout = layout(r) if r.random() < 0.3 else None
            case 3:
                self.ui.handle(events.Resize(*r.choice([SIZE, SIZE, (200, 150), (0, 0)])))

    def pointer(self):
        self.pilot.move(self.point())
        button = self.random.choice(["left", "left", "left", "right", None, None])
        if button in self.buttons:
            assert self.pilot.pointer_up(button) == self.buttons.pop(button)
        elif button:
            self.buttons[button] = self.pilot.pointer_down(None, button)

    def click(self):
        element = self.pick()
        if element and "left" not in self.buttons:
            self.pilot.click(element)

    def key(self):
        chord = self.random.choice(KEYS)
        key = chord.rpartition("+")[2]
        if key in self.held:
            assert self.pilot.key_up(chord) == self.held.pop(key)
        else:
            self.held[key] = self.pilot.key_down(chord)

    def other_input(self):
        r = self.random
        match r.randrange(4):
            case 0:
                self.pilot.wheel(self.point(), dy=r.choice([-1, 0.3, 2]))
            case 1:
                self.pilot.pad(r.choice(["up", "down", "left", "right", "confirm", "cancel"]))
            case 2:
                self.pilot.type(r.choice(["1", "é", "-"]))
            case 3:
                self.pilot.stick(*r.choice([(0, 0), (0, 0), (1, 0), (0, -1)]), r.choice(["left", "right"]))

    def frame(self):
        self.pilot.advance(self.random.choice([0, 1 / 60]))

    OPERATIONS = (
        create, assign, reparent, destroy, focus, read, unset, animate, float_something, change_window,
        pointer, click, key, other_input, frame,
    )  # fmt: skip
    WEIGHTS = (12, 30, 5, 2, 2, 3, 2, 2, 1, 1, 8, 3, 6, 3, 10)

    def come_to_rest(self):
        """End whatever a tree of properties cannot describe."""
        ui, pilot = self.ui, self.pilot
        self.handler_depth = 99
        ui.handle(events.Resize(*SIZE))
        ui.handle(events.FocusLost())
        while self.held:
            key, taken = self.held.popitem()
            assert pilot.key_up(key) == taken
        while self.buttons:
            button, taken = self.buttons.popitem()
            assert pilot.pointer_up(button) == taken
        pilot.leave()
        ui.root.overlay.destroy_children()
        self.pick()
        for element in self.records:
            element.modal = False
        pilot.advance(0)
        ui.root.blur()
        ui.scene.blur()
        for dt in (0, 1, 1, 0, 0):
            ui.update(dt)
            ui.draw()
        for element, name in self.animations:
            if not element.destroyed and name in self.records[element][1]:
                self.records[element][1][name] = getattr(element, name)
        self.animations.clear()
        self.handler_depth = 0

    def check_against(self, fresh):
        """Build the same tree in another glazier, and compare rectangles and pixels."""
        self.come_to_rest()
        self.handler_depth = 99
        ui, pairs = self.ui, []
        fresh.pixels_per_point, fresh.theme = ui.pixels_per_point, ui.theme
        old, fresh.root = fresh.root, fresh.create_window(layout=ui.root.layout)
        old.destroy()
        fresh.scene.destroy_children()
        fresh.draw()

        def copy(element, parent):
            kind, props = self.records[element]
            typed = {name: getattr(element, name) for name in CHANGED_BY_INPUT if name in KINDS[kind]}
            twin = parent.add(getattr(fresh, f"create_{kind}")(**props | typed))
            pairs.append((element, twin))
            for child in element.children:
                copy(child, twin)
            if kind == "string_field":  # its text may be scrolled to where the caret was
                element.text = ""
                ui.draw()
                element.text = twin.text
            elif kind == "int32_field":  # it may show rejected text
                element.value = twin.value

        for layer, twin in ((ui.root, fresh.root), (ui.scene, fresh.scene)):
            for child in layer.children:
                copy(child, twin)
        for element, twin in pairs:
            if isinstance(element, glazier.SleekScrollView):
                twin.scroll_offset = element.scroll_offset
        for each in (ui, fresh):
            for dt in (0, 1, 0, 0):
                each.update(dt)
                each.draw()
        for element, twin in pairs:
            assert np.allclose(element.rect, twin.rect), (element.rect, twin.rect, element)
        self.pictures = ui.screenshot(), fresh.screenshot()
        difference = np.abs(self.pictures[0].astype(int) - self.pictures[1]).max()
        assert difference <= 2, f"pixels differ by {difference}"
        self.handler_depth = 0


def play(backend, seed, operations, between_checks=60):
    options = {"size": SIZE, "pixels_per_point": 1, "headless": True}
    with glazier.create(backend, debug=True, **options) as ui, glazier.create(backend, **options) as fresh:
        ui.add_stylesheet(SHEET)
        fresh.add_stylesheet(SHEET)
        session = Session(ui, seed)
        for _ in range(operations // between_checks):
            session.run(between_checks)
            session.check_against(fresh)


if __name__ == "__main__":
    for seed in range(int(sys.argv[2])):
        print("seed", seed, flush=True)
        play(sys.argv[1], seed, int(sys.argv[3]), between_checks=200)
