"""What the screens share, and the order in which they come."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import glazier
import sleek
from glazier import IGlazier, SleekElement, Texture

from ... import _sound
from .. import rules, sounds
from ..art import creatures, scenery
from . import menus
from .fight import FightScreen
from .world import hud, world_map

HERE = Path(__file__).parent
ACTIONS = {"end_turn": ["e", "pad_y"], "deck": ["d", "pad_back"], "options": ["o", "pad_start"]}
TAUNTS = {
    "Warden": "<speed=0.5>NONE. SHALL. <shake>PASS.</shake></speed>",
    "Hollow King": "One small flame, against <wave>all my night</wave>?<pause=0.3> Come closer, then.",
}


class Game:
    def __init__(self, ui: IGlazier, seed: int | None = None) -> None:
        self.ui, self.seed = ui, seed
        self.journey = rules.Journey(seed)
        self.shakes = True
        self.effects, self.music = _sound.Speaker(sounds.EFFECTS, 0.8), _sound.Speaker(sounds.MUSIC, 0.6)
        self.controls = sleek.InputMap(ui, ACTIONS)
        self.shortcuts: dict[str, Callable[[], object]] = {}
        self.controls.on_pressed.connect(lambda action: self.shortcuts.get(action, lambda: None)())

        ui.design_size, ui.letterbox = scenery.SIZE, True
        ui.fonts.register(HERE.parent / "cinzel" / "Cinzel-Bold.ttf")
        ui.theme = glazier.Theme({"accent": "#f0b050", "on_accent": "#2a1404", "backdrop": "#070510"})
        ui.load_stylesheet(HERE / "style.css")
        ui.hover_focuses = True
        ui.on_sound.connect(self.effects.play)
        ui.root.on_destroyed.connect(lambda _: self.music.stop())
        self.show_title()

    def show(self, backdrop: Texture | None, *elements: SleekElement, music: str = "") -> None:
        """Put these in place of everything on screen."""
        ui = self.ui
        ui.scene.destroy_children()
        ui.root.destroy_children()
        if backdrop:
            ui.scene.add(ui.create_image(backdrop, size_scale=(1, 1)))
        ui.root.extend([*elements, ui.create_frame(classes="curtain", size_scale=(1, 1))])
        self.shortcuts = {"options": lambda: menus.options(self)}
        if music:
            self.music.loop(music)

    def show_with_hud(
        self, backdrop: Texture | None, screen: SleekElement, title: str, music: str = ""
    ) -> None:
        self.show(backdrop, screen, hud(self, title), music=music)
        self.shortcuts["deck"] = lambda: menus.deck(self)

    def say(self, speaker: str, text: str, **more: Any) -> None:
        box = sleek.DialogueBox(
            self.ui, lines=2, classes="glass-dynamic", on_finished=lambda box: box.destroy()
        )
        box.on_revealed.connect(lambda _, index, __: None if index % 3 else self.effects.play("voice"))
        self.ui.root.add(box).say(text, speaker, portrait=creatures.portrait(speaker), **more)

    def show_title(self) -> None:
        self.show(scenery.vista(), menus.title(self), music="road")

    def begin(self) -> None:
        self.journey = rules.Journey(self.seed)
        self.show_map()
        self.say(
            "Wren",
            "The beacon is cold, and the <color=#ff8fa8><shake>Hollow King</shake></color> sits beneath it."
            "<pause=0.3> I carry the <color=accent><wave>last ember</wave></color>. It will have to do.",
        )

    def show_map(self, music: str = "") -> None:
        view, next_place = world_map(self)
        self.show_with_hud(None, view, "The Ashen Isle", music)
        next_place.focus()

    def visit(self, place: rules.Place) -> None:
        journey = self.journey
        journey.visited.append(place)
        if place.foes:
            screen = FightScreen(self.ui, self, rules.Fight(journey, place))
            self.show_with_hud(scenery.arena(place.stage), screen, place.name, "battle")
            self.shortcuts["end_turn"] = screen.end_turn
            if place.stage == 0:
                screen.teach()
            if place.foes[0] in TAUNTS:
                self.say(place.foes[0], TAUNTS[place.foes[0]], then=screen.begin_turn)
            else:
                screen.begin_turn()
        elif place.kind == "camp":
            choices = {f"Rest: heal {rules.CAMP_HEALS}": self.rest, "Study: learn a card": self.offer_prizes}
            self.say(
                "Wren", "A hearth, and still <wave>warm</wave>. There is time for one thing.", choices=choices
            )
        else:
            choices = {
                "Vigour: gain 8 health for good": self.toughen,
                "Lore: learn a card": self.offer_prizes,
            }
            self.say("Wisp", "<wave>Not all of us serve him.</wave> Ask, ember-bearer.", choices=choices)

    def rest(self) -> None:
        self.journey.hero.heal(rules.CAMP_HEALS)
        self.effects.play("heal")
        self.show_map()

    def toughen(self) -> None:
        self.journey.toughen(8)
        self.effects.play("might")
        self.show_map()

    def offer_prizes(self) -> None:
        menus.prizes(self)

    def end_fight(self) -> None:
        won = self.journey.hero.health > 0
        self.music.stop()
        self.effects.play("victory" if won else "defeat")
        if won and self.journey.visited[-1].kind != "boss":
            self.offer_prizes()
        else:
            self.show(scenery.vista(dawn=won), menus.ending(self, won))
