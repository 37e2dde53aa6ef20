"""The pixel quest, played to its end with each device alone."""

from math import dist

import pytest

import sleek
from glazier.testing import Pilot
from glazier_demos.pixel_rpg import rules, story, village
from glazier_demos.pixel_rpg.screens import Game

STEP = 0.1


@pytest.fixture
def game(ui, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    ui.reduced_motion = True  # lines appear at once
    return Game(ui)


class Player:
    def __init__(self, game):
        self.game, self.ui, self.pilot = game, game.ui, Pilot(game.ui)

    def read(self):
        """Go through what is said, up to a choice or its end."""
        for _ in range(9):
            box = getattr(self.game.screen, "box", None)
            if not (box and box.is_speaking and box.focusable):
                return
            self.go_on(box)

    def visit(self, look, *answers):
        play = self.game.screen
        assert play.story.goal.look == look
        for _ in range(99):
            if not play.box.is_speaking:
                self.approach(play, play.story.goal)
            elif play.world.company.look != look:  # a click on the way may land on a passer-by
                self.read()
        self.read()
        for answer in answers:
            (self.sound if answer.lower() in story.NOTES else self.choose)(answer)
            self.read()

    def wheel(self):
        return next(each for each in self.ui.root.overlay.walk() if isinstance(each, sleek.RadialMenu))


class Pointer(Player):
    def choose(self, caption):
        self.pilot.click(caption)

    def go_on(self, box):
        self.pilot.click(box)

    def sound(self, caption):
        self.pilot.click(next(item for item in self.wheel().items if item.text == caption))

    def enter_name(self):
        for caption in ("juno", "keys", *["Delete"] * 4, "B", "o", "Done"):
            self.pilot.click(caption)

    def approach(self, play, person):
        x, y = play.on_screen(*person.at)
        self.pilot.click((min(max(x, 4), 316), min(max(y - 6, 44), 176)))
        while play.world.hero.route:
            self.ui.update(STEP)


class Keys(Player):
    def press(self, name):
        self.pilot.key("enter" if name == "confirm" else name)

    def hold(self, directions):
        for direction in directions:
            self.pilot.key_down(direction)
        self.ui.update(STEP / 2)
        for direction in directions:
            self.pilot.key_up(direction)

    def choose(self, caption):
        for _ in range(4):
            if self.ui.focused.text != caption:
                self.press("down")
        assert self.ui.focused.text == caption
        self.press("confirm")

    def go_on(self, box):
        self.press("confirm")

    def sound(self, caption):
        self.press({"Sun": "up", "Leaf": "right", "Moon": "down", "Rain": "left"}[caption])
        self.press("confirm")

    def enter_name(self):
        self.pilot.type("Bo")
        self.press("confirm")

    def approach(self, play, person):
        hero = play.world.hero
        for x, y in rules.find_route(hero.at, person.at)[:8]:
            for _ in range(4):
                gaps = {"right": x - hero.at[0], "left": hero.at[0] - x}
                gaps |= {"down": y - hero.at[1], "up": hero.at[1] - y}
                if play.world.neighbour is person:
                    return self.press("confirm")
                if directions := [name for name, gap in gaps.items() if gap > 2]:
                    self.hold(directions)


class Pad(Keys):
    def press(self, name):
        self.pilot.pad(name)

    def hold(self, directions):
        self.pilot.stick(
            *((b in directions) - (a in directions) for a, b in (("left", "right"), ("up", "down")))
        )
        self.ui.update(STEP / 2)
        self.pilot.stick(0, 0)

    def enter_name(self):
        for name in ("confirm", "x", "up", "right", "confirm", "down", "down", "down", "confirm", "start"):
            self.press(name)


def play_the_quest(player):
    player.choose("New game")
    player.enter_name()
    player.choose("Begin")
    player.visit("elder", "Why me?")
    player.visit("fisher", "A trout", "The moon")
    player.visit("cat", "Offer the sardine")
    player.visit("weaver")
    player.visit("wisp", "Moon", "Leaf", "Moon", "Rain", "Sun")
    player.visit("elder", "Light the Lantern")
    assert player.pilot.find("Every boat came home, thanks to Bo.")
    player.choose("Play again")


@pytest.mark.parametrize("device", [Pointer, Keys, Pad])
def test_the_quest_is_played_to_its_end(game, device):
    player = device(game)
    play_the_quest(player)
    assert player.pilot.find("New game")


def test_everyone_can_be_reached():
    quest = story.Story(None, "Bo", "wren")
    for person in quest.world.crowd:
        assert dist(rules.find_route(quest.world.hero.at, person.at)[-1], person.at) < rules.CELL, person
    assert rules.find_route(quest.world.hero.at, (40, village.HEIGHT))[-1][1] < village.shore(40) + rules.CELL


def test_plates_follow_the_crowd(game, pilot):
    game.start()
    play, seen = game.screen, set()
    for _ in range(4):
        for _ in range(20):
            game.ui.update(STEP)
        pilot.advance()
        for person in (play.story.cast[look] for look in ("child", "girl", "bard")):
            plate = pilot.find(person.name)
            foot = plate.to_window((plate.rect.width / 2, plate.rect.height))
            assert dist(foot, play.on_screen(person.at[0], person.at[1] - 21)) <= 1
            seen.add(person.at)
    assert len(seen) > 3


def test_a_pause_stops_the_hero_and_a_name_stays_text(game, pilot):
    game.name = "<b>{x}"
    game.start()
    play = game.screen
    pilot.key_down("left")
    pilot.key("escape")
    before = play.world.hero.at
    pilot.advance(0.1)
    assert play.world.hero.at == before
    pilot.key_up("left")
    pilot.click("Resume")
    play.world.talk(play.story.goal)
    assert "&lt;b&gt;{x}" in play.box.label.text
