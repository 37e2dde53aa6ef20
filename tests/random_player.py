"""A player who acts at random on a widget, and remembers what each press, menu or edit was aimed at."""

from copy import copy
from dataclasses import dataclass, field, replace

import glazier
import sleek
from glazier.testing import Pilot
from sleek.ancestry import lineage
from sleek.choices.radio_group import RadioButton
from sleek.docking.dock_stack import DockTab
from sleek.types import InventorySlot, ListRow, Tab

KEYS = (
    "up", "down", "down", "left", "right", "enter", "enter", "enter", "space", "tab", "tab", "escape",
    "menu", "f2", "backspace", "end", "page_down", "shift+down", "ctrl+a", "shift+right", "ctrl+left",
)  # fmt: skip
CHANGES = ("remove", "remove_aimed", "replace_aimed", "insert", "swap", "shuffle", "reverse", "alter")
ACTIONS = (
    "click", "click", "click", "click_again", "right_click", "press", "press", "release", "release",
    "move", "stay", "double_click", "drag", "drop", "key", "key", "key", "type", "type", "enter", "enter",
    "wheel", "wait", "change", "change", "change",
)  # fmt: skip
_HOLDERS = (ListRow, RadioButton, Tab, InventorySlot, DockTab)
_CONTROLS = (glazier.Pressable, glazier.SleekField, glazier.SleekSlider)


@dataclass
class Unit:
    name: str
    level: int = 1
    note: str = ""
    side: str = "Red"
    ping: int = 0
    gear: dict = field(default_factory=lambda: {"coins": 0, "side": "Red", "worn": False})

    def __str__(self):
        return self.name


def _holds_item(element):
    return isinstance(element, _HOLDERS) or "holder" in element.classes or "choice" in element.classes


def name_on(element):
    """The name that the player reads on the row, option, tab or slot around an element."""
    holder = next(filter(_holds_item, lineage(element)), None)
    if isinstance(holder, InventorySlot):
        return holder.accessible_name.split()[0]
    captioned = () if holder is None else holder.walk()
    texts = (each.text for each in captioned if isinstance(each, glazier.SleekLabel | glazier.SleekButton))
    return next((text for text in texts if text.startswith("u") and text[1:].isdecimal()), None)


def _is_in_view(element):
    _, y, _, height = element.rect
    views = [each.rect for each in lineage(element) if isinstance(each, glazier.SleekScrollView)]
    return all(view.y - height < y < view.y + view.height for view in views)


class Scene:
    """A widget over a list of units, and what the player is aiming at in it."""

    count = 12

    def __init__(self, ui, variant):
        self.ui, self.pilot, self.variant = ui, Pilot(ui), variant
        self.units = [Unit(f"u{number}") for number in range(self.count)]
        self.made = self.count
        self.heard = []
        self.held = self.by_pointer = False
        self.pressed = self.pressed_before = self.current = self.focus_name = self.popup_name = None
        self.focus = None
        self.widget = ui.root.add(self.build())
        self.settle()

    def hear(self, event, item, aimed, may_be_gone=False):
        self.heard.append((event, str(item)))
        assert str(item) == aimed, f"{event} got {item}, and the player aimed at {aimed}"
        assert may_be_gone or any(unit.name == aimed for unit in self.units), (
            f"{event} got {item}, which is gone"
        )

    def note(self, event):
        return lambda _, *values: self.heard.append((event, repr(values)))

    @property
    def aimed(self):
        return self.pressed if self.by_pointer else self.focus_name

    @property
    def aimed_in_list(self):
        return self.pressed if self.by_pointer else self.current

    def popups(self):
        """Those that take input, and so no complaint or tooltip."""
        floating = self.ui.root.overlay.children
        return [each for each in floating if each.accessible_role != "alert" and each.children]

    def elements(self):
        return [each for each in self.ui.root.walk() if all(outer.visible for outer in lineage(each))] + [
            each
            for popup in self.popups()
            for each in popup.walk()
            if all(outer.visible for outer in lineage(each))
        ]

    def settle(self):
        self.ui.update(0.02)
        focused = self.ui.focused
        in_popup = bool(self.popups())
        if in_popup and self.popup_name is None:
            self.popup_name = self.aimed
        elif not in_popup:
            self.popup_name = None
            if focused is not self.focus:
                self.focus, self.focus_name = focused, name_on(focused)

    def point(self, random):
        popups = [each for popup in self.popups() for each in popup.walk()]
        among = popups if popups and random.random() < 0.8 else self.elements()
        targets = [
            each
            for each in among
            if isinstance(each, _HOLDERS + _CONTROLS)
            or each.keeps_drag
            or each.name
            or "cell" in each.classes
        ]
        inside = [each.rect for each in targets if each.visible and _is_in_view(each)]
        # By place and not by order in the tree, in which spare rows may be anywhere.
        x, y, width, height = random.choice(sorted(set(inside)) or [self.widget.rect])
        return x + width * random.uniform(0.1, 0.9), y + height * random.uniform(0.2, 0.8)

    def press(self, point=None, button="left"):
        self.release()
        if point is not None:
            self.pilot.move(point)
        hovered = [each for each in self.elements() if _holds_item(each) and each.hovered]
        self.pressed_before, self.pressed = self.pressed, name_on(hovered[-1]) if hovered else None
        self.held, self.by_pointer = button, True
        self.pilot.pointer_down(button=button)
        self.settle()

    def release(self):
        button, self.held = self.held, False
        if button:
            self.by_pointer = True
            self.pilot.pointer_up(button)
            self.settle()

    def act(self, action, random):
        self.by_pointer = action not in ("key", "type", "enter")
        if action in ("click", "right_click", "click_again"):
            point = None if action == "click_again" else self.point(random)
            self.press(point, "right" if action == "right_click" else "left")
            self.release()
        elif action == "double_click":
            for point in (self.point(random), None):
                self.press(point)
                self.release()
        elif action == "drag":
            handles = sorted(
                each.rect.center for each in filter(_is_in_view, self.elements()) if each.drag_payload
            )
            x, y = random.choice(handles[:4]) if handles else self.point(random)
            self.press((x, y))
            self.pilot.move((x + 12, y))
        elif action == "drop":
            self.pilot.move((100, 230))
            self.release()
        elif action == "press":
            self.press(self.point(random))
        elif action == "release":
            self.release()
        elif action == "move":
            self.pilot.move(self.point(random))
        elif action == "wheel":
            self.pilot.wheel(dy=random.choice((-3, -1, 1, 3)))
        elif action == "wait":
            self.ui.update(0.5)
        elif action in ("key", "enter"):
            self.current = self.current_name()
            self.pilot.key(random.choice(KEYS) if action == "key" else action)
        elif action == "type":
            self.pilot.type(random.choice(("7", "42", "u", "u1", "#f0")))
        elif action == "change":
            self.change(random.choice(CHANGES), random)
        self.settle()

    def current_name(self):
        view = self.ui.focused
        if not isinstance(view, sleek.VirtualList) or view.current_index is None:
            return None
        item = view.items[view.current_index]
        rows = [row for row in view.rows if "current" in row.classes]
        return name_on(rows[0]) if rows else str(getattr(item, "name", item))

    def change(self, change, random):
        units, names = self.units, [unit.name for unit in self.units]
        aimed = next(
            (name for name in (self.popup_name, self.held and self.pressed, self.focus_name) if name), None
        )
        place = (
            names.index(aimed)
            if change.endswith("aimed") and aimed in names
            else random.randrange(len(units))
        )
        self.made += 1
        if change.startswith("remove") and len(units) > 3:
            del units[place]
        elif change == "replace_aimed":
            units[place] = Unit(f"u{self.made}")
        elif change == "insert":
            units.insert(place, Unit(f"u{self.made}"))
        elif change == "swap":
            units[0], units[place] = units[place], units[0]
        elif change == "shuffle":
            random.shuffle(units)
        elif change == "reverse":
            units.reverse()
        elif change == "alter":
            for unit in units:
                unit.ping += 1
        self.show(units)

    def write_back(self, random):
        """Fresh copies of the data, and some properties of the widget and of the controls in it."""
        if random.random() < 0.5:
            self.units = [replace(unit) for unit in self.units]
            self.show(self.units)
        if self.widget.destroyed:
            return
        controls = [each for each in self.widget.walk() if isinstance(each, _CONTROLS + self.parts)]
        for element in (self.widget, self.ui.focused, random.choice(controls or [None])):
            names = [] if element is None else sorted(element.__properties__.keys() - self.bound)
            for name in random.sample(names, len(names) // 4):
                if not element.destroyed:
                    value = getattr(element, name)
                    setattr(element, name, copy(value) if type(value) in (list, dict) else value)

    parts = (sleek.VirtualList,)
    bound = frozenset()
    """Properties that are not written back, since assigning a plain value ends a binding."""

    def outcome(self):
        """All that the player could tell apart."""
        focused = self.ui.focused
        texts = sorted(
            (each.rect[:2], each.text)
            for each in filter(_is_in_view, self.elements())
            if getattr(each, "text", "")
        )
        return list(self.heard), texts, focused and (type(focused).__name__, focused.rect), len(self.popups())
