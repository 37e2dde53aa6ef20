"""A seeded random user of the whole API, and a check that its UI equals one built afresh.

For a longer run than the tests make: python tests/random_session.py BACKEND FIRST_SEED SEEDS OPERATIONS_EACH
"""

import gc
import random
import sys
import traceback
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import numpy as np

import glazier
import glazier_demos
import sleek
from glazier import Column, events
from glazier.core import states
from glazier.testing import Pilot
from random_choices import (
    COMMON,
    CONTAINERS,
    EXTRA_SHEETS,
    KEYS,
    KINDS,
    LOCALES,
    PAD_BUTTONS,
    SHEET,
    WIDGETS,
    layout,
)
from random_features import FEATURES

SIZE = (240, 180)
BETWEEN_WEIGHINGS = 5000
SETTINGS = {
    "design_size": (None, None, (160, 90), (300, 300)),
    "safe_area": (0, 0.05),
    **dict.fromkeys(
        ("letterbox", "whole_scale", "low_resolution", "reduced_motion", "hover_focuses"), (False, True)
    ),
}
CHANGED_BY_INPUT = ("text", "value")
HELD_STATES = states.HOVER | states.ACTIVE | states.FOCUS | states.FOCUS_WITHIN
HELD_STATES |= states.DRAGGING | states.DROP_TARGET


class HandlerError(Exception):
    """What a handler raises on purpose. Any other exception is a fault."""


class Translated(str):
    """A caption that was given through `ui.tr`."""


class SteadyPilot(Pilot):
    """Like a real player, it lets go of a key or button whatever the press raised."""

    def send(self, event):
        with suppress(HandlerError):
            return super().send(event)
        return False


def is_shown(element):
    return element is None or (element.visible and is_shown(element.parent))


class Session:
    def __init__(self, ui, seed):
        self.ui, self.pilot, self.random = ui, SteadyPilot(ui), random.Random(seed)
        self.windows, self.widgets, self.sheets, self.labels = [ui.root, ui.create_window()], [], {}, {}
        self.failures = 0
        self.may_close = False
        ui.on_frame.connect(self.meddle)
        self.records = {}
        """For each element, its kind and the properties that were set on it."""
        self.animations, self.listening = [], []
        self.bound = set()
        """Each element and property that follows its entry in `records`."""
        self.handler_depth = 0
        self.held, self.buttons = {}, {}
        """For each key or button that is down, whether the UI took it."""

    def run(self, count):
        for _ in range(count):
            if not self.ui.closed:
                with suppress(HandlerError):
                    self.random.choices(self.OPERATIONS, self.WEIGHTS)[0](self)

    @contextmanager
    def unless_closed(self):
        """A program's own call may be refused if a handler closes the UI halfway. Input may not be."""
        try:
            yield
        except glazier.GlazierError:
            if not self.ui.closed:
                raise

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
        r, ui = self.random, self.ui
        if self.handler_depth >= 2 or ui.closed or r.random() > 0.3:
            return
        self.handler_depth += 1
        try:
            roll = r.random()
            if self.may_close and roll < 0.3:
                ui.close()
            elif roll < 0.15:
                self.failures += 1
                raise HandlerError
            elif roll < 0.25:
                look = ui.draw if self.may_close else ui.screenshot  # a closed glazier refuses screenshots
                r.choice([ui.draw, look, lambda: ui.update(0.01), lambda: ui.root.hovered])()
            elif not self.may_close:
                r.choice(self.OPERATIONS[:10])(self)
        finally:
            self.handler_depth -= 1

    def listen(self, element):
        self.listening.append(element)
        for name in filter(partial(hasattr, element), element.__signals__):
            if self.random.random() < 0.4:
                getattr(element, name).connect(self.meddle)

    def press(self, book, name, send):
        """Whose a press is cannot be seen when a handler raised during it."""
        failures = self.failures
        used = send()
        known = self.failures == failures and not self.ui.closed
        if name not in book:
            book[name] = used if known else None
        elif (taken := book.pop(name)) is not None and known:
            assert used == taken

    def create(self):
        if len(self.records) > 30:
            return self.destroy()
        r = self.random
        kind = r.choice([*KINDS, "box", "button", "frame"])
        makers = COMMON | KINDS[kind]
        props = {name: makers[name](r) for name in [*KINDS[kind], "position", *r.sample(sorted(COMMON), 2)]}
        element = getattr(self.ui, f"create_{kind}")(**props)
        self.listen(element)
        parent = self.parent() or r.choice([self.ui.root] * 5 + [self.ui.scene])
        self.records[element] = (kind, props)
        if not self.ui.closed:
            parent.add(element)

    def assign(self):
        if element := self.pick():
            kind, props = self.records[element]
            makers = COMMON | KINDS[kind] if self.random.random() < 0.7 else KINDS[kind] or COMMON
            name = self.random.choice(sorted(makers))
            props[name] = makers[name](self.random)
            if (element, name) not in self.bound or self.random.random() < 0.3:
                self.bound.discard((element, name))
                setattr(element, name, props[name])

    def bind(self):
        if element := self.pick():
            kind, props = self.records[element]
            name = self.random.choice(sorted(props.keys() - {"scroll_offset"}))
            if name == "text" and kind != "string_field" and self.random.random() < 0.5:
                props[name] = Translated(self.random.choice(["Fullscreen", "Low", "OK"]))
                self.bound.discard((element, name))
                element.text = self.ui.tr(props[name])
            elif not isinstance(props[name], Translated):
                self.bound.add((element, name))
                setattr(element, name, glazier.ref(props, name))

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
            name = self.random.choice(
                ["opacity", "scale", "rotation", "padding", "font_size", "text_color", "translate"]
            )
            self.records[element][1].pop(name, None)
            self.bound.discard((element, name))
            delattr(element, name)

    def animate(self):
        if element := self.pick():
            name = self.random.choice(["position", "opacity", "scale", "rotation", "translate", "text_color"])
            target = COMMON[name](self.random)
            self.records[element][1][name] = target
            self.bound.discard((element, name))
            timing = self.random.choice(
                [{"duration": 0.05}, {"easing": "spring"}, {"repeat": 3, "delay": 0.02}]
            )
            element.animate(on_finished=self.meddle, **timing, **{name: target})
            self.animations.append((element, name))

    def caption(self):
        if element := self.pick():
            self.labels[element] = self.random.choice([("Side", "left"), ("Beside it", "down")])
            element.add_label(*self.labels[element])

    def switch_root(self):
        self.ui.root = self.windows[self.random.random() < 0.25]

    def restyle(self):
        text = self.random.choice(EXTRA_SHEETS)
        if text in self.sheets:
            self.sheets.pop(text).remove()
        else:
            self.sheets[text] = self.ui.add_stylesheet(text)

    def schedule(self):
        self.ui.call_later(self.random.choice([0, 0.03]), self.meddle)

    def add_widget(self):
        r = self.random
        with self.unless_closed():
            widget = r.choice(WIDGETS + FEATURES)(self.ui)
        if self.ui.closed:  # its constructor read a rectangle, which ran a handler
            return
        self.widgets.append(widget)
        self.listen(widget)
        if isinstance(widget, sleek.Dialog | sleek.Toast):
            widget.show()
        else:
            widget.position = (r.choice([0, 60]), r.choice([0, 70]))
            with self.unless_closed():
                ((r.random() < 0.2 and self.pick(CONTAINERS)) or self.ui.root).add(widget)

    def use_widget(self):
        r = self.random
        self.widgets = [widget for widget in self.widgets if not widget.destroyed]
        if not self.widgets:
            return self.add_widget()
        widget = r.choice(self.widgets[-2:])
        element, roll = r.choice([*widget.walk(), *self.ui.root.overlay.walk()]), r.random()
        if widget.data and r.random() < 0.4:
            self.ui.engine.sync()  # a handler that is due may destroy it
            if not widget.destroyed:
                with self.unless_closed():
                    r.choice(widget.data)(r)
        elif roll < 0.05:
            name = r.choice(["visible", "enabled", "rotation", "scale", "opacity", "direction", "font_size"])
            setattr(widget, name, COMMON[name](r))
        elif roll < 0.3 or self.buttons:
            element.focus()
            self.pilot.pad(r.choice(PAD_BUTTONS))
        elif not self.lasts(element):
            return
        elif roll < 0.8:
            self.pilot.click(element, r.choice(["left", "left", "left", "right"]))
        else:
            self.pilot.drag(element, self.point())

    def float_something(self):
        if (owner := self.pick()) and self.random.random() < 0.5:
            popup = self.ui.create_box(self.ui.create_button("Item", on_clicked=self.meddle), layout=Column())
            self.listen(popup)
            owner.open_popup(popup, menu=self.random.random() < 0.7)
        elif owner:
            owner.modal = not owner.modal and self.random.random() < 0.3

    def change_window(self):
        r = self.random
        match r.randrange(6):
            case 0:
                self.ui.pixels_per_point = r.choice([1, 1, 1.25, 2])
            case 1:
                self.ui.theme = r.choice([glazier.Theme.dark, glazier.Theme.light, glazier.Theme.pixel_art])()
            case 2:
                self.ui.root.layout = layout(r) if r.random() < 0.3 else None
            case 3:
                self.ui.handle(events.Resize(*r.choice([SIZE, SIZE, (200, 150), (0, 0)])))
            case 4:
                self.ui.locale = r.choice(LOCALES)
            case 5:
                name = r.choice(sorted(SETTINGS))
                setattr(self.ui, name, r.choice(SETTINGS[name]))

    def pointer(self):
        self.pilot.move(self.point())
        button = self.random.choice(["left", "left", "left", "right", None, None])
        if button in self.buttons:
            self.press(self.buttons, button, lambda: self.pilot.pointer_up(button))
        elif button:
            self.press(self.buttons, button, lambda: self.pilot.pointer_down(None, button))

    def click(self):
        element = self.pick()
        if element and "left" not in self.buttons and self.lasts(element):
            self.pilot.click(element)

    def lasts(self, element):
        """A handler or a binding that is due may destroy it, and the pilot then refuses to aim at it."""
        self.ui.engine.sync()
        self.ui.engine.tree.bindings.read()
        self.ui.engine.sync()
        return not element.destroyed

    def key(self):
        chord = self.random.choice(KEYS)
        key = chord.rpartition("+")[2]
        send = self.pilot.key_up if key in self.held else self.pilot.key_down
        self.press(self.held, key, lambda: send(chord))

    def other_input(self):
        r = self.random
        match r.randrange(8):
            case 0:
                self.pilot.wheel(self.point(), dy=r.choice([-1, 0.3, 2]))
            case 1:
                self.pilot.pad(r.choice(PAD_BUTTONS))
            case 2:
                self.pilot.type(r.choice(["1", "é", "-"]))
            case 3:
                self.pilot.stick(*r.choice([(0, 0), (0, 0), (1, 0), (0, -1)]), r.choice(["left", "right"]))
            case 4:
                self.pilot.compose(r.choice(["ni", ""]))
            case 5 if r.random() < 0.2:
                self.pilot.send(r.choice([events.FocusLost(), events.PadRemoved()]))
            case 6:
                self.pilot.trigger(r.choice([0, 0, 1]), r.choice(["left", "right"]))
            case 7:
                self.pilot.plug_in(r.choice(["xbox", "playstation", "nintendo"]))

    def frame(self):
        self.ui.update(self.random.choice([0, 1 / 60, 1 / 60, 0.3]))
        self.ui.draw()

    OPERATIONS = (
        create, assign, reparent, destroy, focus, read, float_something, switch_root, caption, schedule,
        bind, unset, animate, restyle, change_window, add_widget,
        use_widget, pointer, click, key, other_input, frame,
    )  # fmt: skip
    WEIGHTS = (12, 30, 5, 2, 2, 3, 1, 1, 1, 1, 5, 2, 2, 0.5, 1.5, 2, 16, 8, 3, 6, 4, 10)

    def come_to_rest(self):
        """End whatever a tree of properties cannot describe."""
        ui, pilot = self.ui, self.pilot
        self.handler_depth = 99
        ui.handle(events.Resize(*SIZE))
        ui.handle(events.FocusLost())
        while self.held:
            key, taken = self.held.popitem()
            assert taken in (pilot.key_up(key), None)
        while self.buttons:
            button, taken = self.buttons.popitem()
            assert taken in (pilot.pointer_up(button), None)
        pilot.leave()
        for side in ("left", "right"):
            pilot.stick(0, 0, side)
            pilot.trigger(0, side)
        while self.listening:  # or the collector would decide when a forgotten element's handler stops
            if not (element := self.listening.pop()).destroyed:
                element.on_frame.disconnect_all()
        while self.widgets:
            self.widgets.pop().destroy()
        for window in self.windows:
            window.overlay.destroy_children()
        self.pick()
        for element in self.records:
            element.modal = False
        self.bound = {(element, name) for element, name in self.bound if not element.destroyed}
        for element, name in list(self.bound):
            if not is_shown(element):  # its bindings are not read
                self.bound.remove((element, name))
                setattr(element, name, self.records[element][1][name])
        pilot.advance(0)
        ui.root.blur()
        ui.scene.blur()
        for dt in (0, 1, 1, 0, 0):
            ui.update(dt)
            ui.draw()
        engine = ui.engine
        assert not (engine.has_work or engine.styler.animating or engine.ticking()), "it would not sleep"
        stuck = [node.element for node in engine.tree.stage.subtree() if node.state & HELD_STATES]
        assert not stuck, stuck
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
        for name in ("pixels_per_point", "theme", "locale", *SETTINGS):
            setattr(fresh, name, getattr(ui, name))
        old, fresh.root = fresh.root, fresh.create_window(layout=ui.root.layout)
        old.destroy()
        fresh.scene.destroy_children()
        sheets = [fresh.add_stylesheet(text) for text in self.sheets]
        fresh.draw()

        def copy(element, parent):
            kind, props = self.records[element]
            typed = {name: getattr(element, name) for name in CHANGED_BY_INPUT if name in KINDS[kind]}
            if isinstance(props.get("text"), Translated):
                typed["text"] = fresh.tr(props["text"]) if is_shown(element) else element.text
            twin = parent.add(getattr(fresh, f"create_{kind}")(**props | typed))
            pairs.append((element, twin))
            if element in self.labels:
                twin.add_label(*self.labels[element])
            for child in element.children:
                copy(child, twin)
            if kind == "string_field":  # its text may be scrolled to where the caret was
                element.text = ""
                ui.draw()
                element.text = twin.text
                self.bound.discard((element, "text"))
            elif kind == "int32_field":  # it may show rejected text
                element.cancel_input()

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
        for sheet in sheets:
            sheet.remove()
        self.handler_depth = 0

    def drop_everything(self, count_when_empty):
        """Only detach, so that whatever the engine still holds on to shows in the count."""
        self.handler_depth = 99
        for layer in (*self.windows, self.ui.scene):
            while layer.children:
                layer.children[0].remove()
        self.records, self.labels, self.bound = {}, {}, set()
        for _ in range(2):
            self.ui.update(20)
            gc.collect()
            self.ui.draw()
        assert self.ui.stats.elements == count_when_empty
        assert self.ui.engine.clock.until_next() is None
        self.handler_depth = 0

    def close_from_a_handler(self):
        self.run(60)
        self.may_close = True
        self.run(200)
        self.handler_depth = 99


def play(backend, seed, operations, between_checks=60):
    options = {"size": SIZE, "pixels_per_point": 1, "headless": True}
    with glazier.create(backend, debug=True, **options) as ui, glazier.create(backend, **options) as fresh:
        for each in (ui, fresh):
            each.add_stylesheet(SHEET)
            each.translations = glazier.Translations(Path(glazier_demos.__file__).with_name("locale"))
        session = Session(ui, seed)
        ui.draw()
        count_when_empty = ui.stats.elements
        for done in range(between_checks, operations + 1, between_checks):
            session.run(between_checks)
            session.check_against(fresh)
            if done % BETWEEN_WEIGHINGS == 0:
                session.drop_everything(count_when_empty)
                print(f"After {done:,} of seed {seed}: {sys.getallocatedblocks():,} blocks", flush=True)
        session.drop_everything(count_when_empty)
        session.close_from_a_handler()


if __name__ == "__main__":
    first, seeds, operations = map(int, sys.argv[2:])
    failed = 0
    for seed in range(first, first + seeds):
        try:
            play(sys.argv[1], seed, operations, between_checks=200)
        except Exception:
            failed += 1
            print(f"Seed {seed} failed:", traceback.format_exc(), flush=True)
    print(f"{seeds - failed} of {seeds} sessions of {operations} operations passed")
    sys.exit(bool(failed))
