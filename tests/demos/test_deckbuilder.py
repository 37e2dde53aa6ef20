"""The card game, played to its ends by each device alone."""

import pytest

import glazier
import sleek
from glazier.testing import Pilot
from glazier_demos.deckbuilder import rules, sounds
from glazier_demos.deckbuilder.ui.fight import FightScreen
from glazier_demos.deckbuilder.ui.game import Game


@pytest.fixture
def game(backend, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with glazier.create(backend, size=(320, 180), headless=True) as ui:
        yield Game(ui, seed=1)


class Player:
    """Plays with one device, through what is on screen."""

    def __init__(self, game, device):
        self.game, self.ui, self.pilot, self.device = game, game.ui, Pilot(game.ui), device

    def wait(self, seconds=0.8):
        self.pilot.leave()
        self.ui.update(seconds)
        self.ui.root.read_bindings()

    def showing(self, kind):
        return next((each for each in self.ui.root.children if isinstance(each, kind)), None)

    def press(self, button):
        if self.device == "pad":
            self.pilot.pad(button)
        else:
            self.pilot.key({"confirm": "enter", "cancel": "escape"}.get(button, button))

    def reach(self, element):
        """Move focus with directions alone."""
        for _ in range(12):
            if self.ui.focused is element:
                return
            (x, y), (to_x, to_y) = self.ui.focused.rect.center, element.rect.center
            across, down = "right" if to_x > x else "left", "down" if to_y > y else "up"
            self.press(across if abs(to_x - x) > abs(to_y - y) else down)
        raise AssertionError(f"Focus stops at {self.ui.focused}, short of {element}")

    def pick(self, target):
        if self.device == "pointer":
            self.pilot.click(target)
        else:
            self.reach(self.pilot.find(target) if isinstance(target, str) else target)
            self.press("confirm")

    def take_turn(self, screen, fights_back):
        fight = screen.fight
        cards = [card for card in fight.hand if fight.can_play(card) and fights_back]
        if not cards:
            self.pick(screen.end_button)
            return
        card = max(cards, key=lambda card: (not card.spell.cost, card.spell.damage * card.spell.hits))
        target = [fighter for fighter in screen.views if fight.can_aim(card, fighter)][-1]
        if self.device == "pointer":
            self.pilot.drag(screen.hand.element_for(card), screen.views[target])
        else:
            self.pick(screen.hand.element_for(card))
            self.pick(screen.views[target])
        assert card not in fight.hand

    def play_to_the_end(self, fights_back):
        self.pick("New journey")
        for _ in range(400):
            self.wait()
            elements = list(self.ui.root.walk())
            if headings := [each.text for each in elements if "logo" in each.classes]:
                return headings[0]
            choices = [each for each in elements if not each.classes.isdisjoint(("choice", "prize"))]
            if choices:
                self.pick(choices[0])
            elif box := self.showing(sleek.DialogueBox):
                self.pick(box)
            elif screen := self.showing(FightScreen):
                if screen.fight.heros_turn:
                    self.take_turn(screen, fights_back)
            elif places := list(filter(self.game.journey.can_visit, rules.PLACES)):
                self.pick(self.ui.root.find(places[-1 if self.device == "pad" else 0].name))
        raise AssertionError("The game did not end")


@pytest.mark.parametrize("device", ["pointer", "keys", "pad"])
def test_it_is_lost_and_then_won_by_one_device(game, device):
    player, heard = Player(game, device), set()
    game.ui.on_sound.connect(heard.add)
    assert player.play_to_the_end(fights_back=False) == "Defeat"
    assert player.play_to_the_end(fights_back=True) == "Victory"
    assert [place.stage for place in game.journey.visited] == [0, 1, 2, 3, 4]
    assert len(game.journey.deck) == 10 + sum(place.kind == "fight" for place in game.journey.visited)
    assert {"deal", "damage", "block", "open"} <= heard <= set(sounds.EFFECTS)
    game.ui.update(1)
    red, _, blue, _ = game.ui.screenshot()[72, 255]
    assert red > 230 > blue  # the risen sun


def in_a_fight(game, device):
    player = Player(game, device)
    game.visit(rules.PLACES[0])
    player.wait(2)
    return player, player.showing(FightScreen)


def test_a_card_lifts_and_goes_back_when_it_is_cancelled(game):
    player, screen = in_a_fight(game, "pad")
    ward = game.ui.root.find("Ward")
    player.pick(ward)
    assert game.ui.focused is screen.views[game.journey.hero]
    player.press("cancel")
    player.wait()
    assert (len(screen.fight.hand), screen.fight.energy) == (5, 3)
    assert game.ui.focused is ward and "lifted" in ward.classes and ward.rotation == 0


def test_ending_the_turn_is_rebound_in_the_options(game):
    player, screen = in_a_fight(game, "keys")
    player.press("o")
    player.wait()
    player.pick(next(each for each in game.ui.root.walk() if isinstance(each, sleek.KeyBindingButton)))
    for key in ("n", "cancel", "e"):
        player.press(key)
    assert screen.fight.heros_turn
    player.press("n")
    assert not screen.fight.heros_turn


def test_the_map_pans_and_zooms(game):
    game.show_map()
    pilot, view = Pilot(game.ui), game.ui.root.find("map")
    pilot.drag((640, 200), (540, 200))
    assert view.center[0] > 940
    pilot.wheel((640, 200), dy=-1)
    pilot.key("+")
    game.ui.update(1)
    assert view.zoom > 1.1


def test_the_window_can_close_while_a_card_is_on_offer(game):
    game.offer_prizes()
    game.ui.close()
    assert len(game.journey.deck) == 10


def test_damage_numbers_can_be_read_with_reduced_motion(game):
    game.ui.reduced_motion = True
    player, screen = in_a_fight(game, "pointer")
    player.pilot.drag("Fireball", screen.views[screen.fight.foes[0]])
    player.wait(0.1)
    player.wait(0.5)
    numbers = [(each.text, each.opacity) for each in screen.walk() if "floating" in each.classes]
    assert numbers == [("17", 1)]


def test_every_sound_is_audible_and_none_clips():
    for name, recipe in (sounds.EFFECTS | sounds.MUSIC).items():
        assert 0.02 < abs(recipe()).max() <= 1, name
