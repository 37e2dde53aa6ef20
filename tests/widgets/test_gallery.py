"""The whole gallery, by keyboard alone and by pad alone."""

from collections import deque

import pytest

import glazier
from glazier.testing import Pilot
from glazier_demos import gallery
from sleek import Dialog, NumberSlider, Toast, VirtualList
from sleek.ancestry import lineage
from sleek.containers.grip import Grip

CONTROLS = (glazier.Pressable, glazier.SleekSlider, glazier.SleekField, VirtualList, Grip)
KEYS = {"confirm": "enter", "cancel": "escape", "right_shoulder": "ctrl+tab"}


class Player:
    """Finds the way around as a person does: by trying moves, and remembering where they led."""

    def __init__(self, ui, device):
        self.ui, self.pilot, self.device = ui, Pilot(ui), device
        self.moves = ("tab",) if device == "keyboard" else ("up", "down", "left", "right")
        self.leads = {}

    def press(self, *buttons):
        for button in buttons:
            self.pilot.pad(button) if self.device == "pad" else self.pilot.key(KEYS.get(button, button))
            self.ui.update(0.25)

    def go_to(self, target):
        """Walk to an element, or into it."""
        target = self.pilot.find(target) if isinstance(target, str) else target
        self.walk(lambda here: here in lineage(target) or target in lineage(here))
        assert self.ui.focused in lineage(target) or target in lineage(self.ui.focused), target

    def use(self, target, *buttons):
        self.go_to(target)
        self.press(*buttons or ("confirm",))

    def walk(self, arrived):
        for _ in range(3000):
            here = self.ui.focused
            move = None if arrived(here) else self.route(here, arrived) or self.route(here, self.untried)
            if move is None:
                return
            for _ in range(6):  # a list or a grid is crossed before it is left
                self.pilot.pad(move) if self.device == "pad" else self.pilot.key(move)
                if self.ui.focused is not here:
                    break
            self.leads[here, move] = self.ui.focused

    def untried(self, element):
        return next((move for move in self.moves if (element, move) not in self.leads), None)

    def route(self, start, wanted):
        """The first move of the shortest known way to something that is wanted."""
        queue, seen = deque([(start, None)]), {start}
        while queue:
            element, first = queue.popleft()
            if wanted(element):
                return first or self.untried(element)
            for move in self.moves:
                there = self.leads.get((element, move))
                if there is not None and there not in seen:
                    seen.add(there)
                    queue.append((there, first or move))
        return None

    def turn_to(self, title):
        tabs = self.ui.root.find("pages")
        self.go_to("Elements")
        while tabs.value != title:
            self.press("right_shoulder")
        self.leads.clear()


@pytest.fixture(params=["keyboard", "pad"])
def player(backend, request):
    with glazier.create(backend, size=(1280, 720), pixels_per_point=1, headless=True) as ui:
        gallery.build(ui)
        player = Player(ui, request.param)
        player.press(player.moves[0])
        yield player


def controls_on_screen(ui):
    return {
        each
        for each in ui.root.walk()
        if (isinstance(each, CONTROLS) or each.focusable) and each.focusable is not False
        if all(outer.visible and outer.enabled for outer in lineage(each))
    }


def test_every_control_is_reached_and_every_widget_worked(player):
    ui = player.ui
    find, status = ui.root.find, ui.root.find("status")

    def reaches_everything_on(title):
        player.turn_to(title)
        player.walk(lambda here: False)
        missed = controls_on_screen(ui) - {element for element, _ in player.leads}
        for whole in [each.parent for each in missed if isinstance(each.parent, NumberSlider)]:
            player.use(whole)  # a pad's confirm leads from its slider to its field
            missed.discard(ui.focused)
        assert missed == set(), title

    def says(expected, target, *buttons):
        player.use(target, *buttons)
        assert status.text == expected

    reaches_everything_on("Elements")
    says("Clicked Play", "Play")
    says("Quest 40: Ruins", "Quest 40: Ruins")

    reaches_everything_on("Controls")
    says("Duplicate", next(each for each in ui.root.walk() if each.tooltip == "Duplicate"))
    says("Save deleted", "erase", "confirm", "confirm")
    says("Quality: Ultra", "quality", "confirm", "down", "confirm")
    says("Camera: Free", "Free")
    says("Team: Defend", "Defend")
    says("Crouch: " + ("x" if player.device == "keyboard" else "pad_x"), "crouch", "confirm", "x")
    says("Picked Bo", "Actions", "confirm", "down", "right", "down", "confirm")
    done = () if player.device == "keyboard" else ("start",)  # on the on-screen keyboard
    says("Create: Salt marsh", "New world", "confirm", "confirm", *done)
    says("Answer: Leave", "Quit", "confirm", "right", "confirm")
    for widget, target, buttons in (
        (find("difficulty"), "difficulty", ("confirm",)),
        (find("health"), find("health").children[0], ("right", "left", "left")),
        (find("paint"), "Saturation and brightness", ("confirm", "down", "confirm")),
    ):
        player.go_to(target)
        before = widget.value
        player.press(*buttons)
        assert widget.value != before
    player.use("Success")
    assert [type(each) for each in ui.root.overlay.walk() if isinstance(each, Toast | Dialog)] == [Toast]

    reaches_everything_on("Containers")
    says("The old mill: True", "The old mill")
    player.leads.clear()
    player.use(title_bar(find("journal")), "confirm", "right", "confirm")
    assert find("journal").position == (32, 16)
    player.leads.clear()
    player.use("Campaign", "confirm", "confirm", "cancel")
    assert len(find("screens").screens) == 2

    reaches_everything_on("Lists")
    for name in ("rows", "levels"):
        player.use(find(name), "down", "confirm")
        assert status.text.endswith(f": {find(name).current_index + 1}")
    player.use("Lost")
    assert find("scores").sort_column == "Lost"
    slots = find("pack").slots
    player.use(slots[0], "confirm", "down", "down", "confirm")
    assert (slots[0].item, slots[12].item.name) == (None, "Sword")

    player.use("Light")
    ui.draw()
    assert ui.screenshot()[2, 2, :3].min() > 200


def title_bar(panel):
    return next(each for each in panel.walk() if isinstance(each, Grip))
