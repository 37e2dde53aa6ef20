"""The fight: a fanned hand whose cards are dragged onto fighters."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import glazier
import sleek
from glazier import IGlazier, Row, SleekElement, SleekWrapper

from ..art import cards as art
from ..rules import ENERGY, Card, Change, Fight, Fighter
from .cards import card_face, dealt
from .fighter import FighterView

if TYPE_CHECKING:
    from .game import Game

FLOOR = 448


class FightScreen(SleekWrapper):
    def __init__(self, ui: IGlazier, game: "Game", fight: Fight) -> None:
        super().__init__(ui)
        self.game, self.fight = game, fight
        self.size_scale = 1, 1
        self.views: dict[Fighter, FighterView] = {}
        self.stand(fight.hero, 300)
        for number, foe in enumerate(fight.foes):
            self.stand(foe, 930 + 200 * (number - (len(fight.foes) - 1) / 2))

        energy = ui.create_label(
            lambda: f"{fight.energy}/{ENERGY}", classes="energy number", size_scale=(1, 1)
        )
        self.add(ui.create_image(art.medal("energy"), position=(62, 520), size=(112, 112))).add(energy)
        self.add(self.pile("Draw", lambda: fight.draw_pile)).position = 24, 648
        self.add(self.pile("Discard", lambda: fight.discards)).configure(position=(1256, 648), pivot=(1, 0))
        self.hand = self.add(sleek.Each(ui, lambda: fight.hand, self.slot, layout=None, size_scale=(1, 1)))
        self.end_button = self.add(
            ui.create_button(name="end_turn", classes="gilded", on_clicked=self.end_turn)
        )
        self.end_button.configure(position=(1086, 554), size=(170, 48), enabled=lambda: fight.heros_turn)
        self.end_button.layout = Row(align="center", justify="center")
        self.end_button.add(sleek.InputGlyph(ui, "end_turn", "End turn"))

    def teach(self) -> None:
        """Say how a card is played, until one has been."""
        ui, keys = self.ui, "<input=confirm> picks a card up, and <input=confirm> plays it on a target"
        hint = self.add(ui.create_box(classes="hint glass", allow_rich_text=True))
        hint.configure(position=(640, 72), pivot=(0.5, 0))
        hint.text = lambda: "Drag a card onto its target" if ui.active_device == "mouse" else keys
        hint.visible = lambda: self.fight.turn == 1 and not self.fight.discards

    def stand(self, fighter: Fighter, x: float) -> None:
        view = self.views[fighter] = self.add(FighterView(self.ui, self.fight, fighter))
        view.configure(position=(x, FLOOR + 30), pivot=(0.5, 1), focusable=False)
        view.accepts_drop = lambda card: self.fight.can_aim(card, fighter)
        view.on_dropped.connect(lambda _, card: self.play(card, fighter))

    def pile(self, caption: str, cards: Callable[[], list[Card]]) -> SleekElement:
        ui = self.ui
        return ui.create_box(
            ui.create_image(art.back(), size=(26, 36)),
            ui.create_label(lambda: str(len(cards())), classes="number"),
            ui.create_label(caption, classes="caption"),
            layout=Row(align="center"),
            classes="pile glass",
        )

    def slot(self, card: Card) -> SleekElement:
        """A card's place in the fan. It stays still under the pointer while the card in it lifts."""
        ui, fight = self.ui, self.fight

        def from_middle() -> float:
            return (fight.hand.index(card) - (len(fight.hand) - 1) / 2) * min(1, 5.3 / len(fight.hand))

        def is_lifted() -> bool:
            return ui.focused is slot and (ui.active_device != "mouse" or slot.hovered)

        def face() -> SleekElement:
            return card_face(ui, card.spell, lambda: fight.hero.might)

        def put_back(_: object, played: bool) -> None:
            if not played:
                self.aim(None)
                slot.focus()

        slot = ui.create_frame(dealt(face(), ui, 0.2 + 0.06 * fight.hand.index(card)), size=art.SIZE)
        return slot.configure(
            name=card.spell.name,
            focusable=True,
            blocks_pointer=True,
            position=lambda: (562 + 138 * from_middle(), 498 + 4 * from_middle() ** 2),
            rotation=lambda: 0 if is_lifted() else 4.5 * from_middle(),
            depth=lambda: 1 if is_lifted() else 0,
            classes=lambda: f"slot {'lifted' * is_lifted()} {'spent' * (not fight.can_play(card))}",
            drag_payload=glazier.bind(lambda: card if fight.can_play(card) else None),
            drag_preview=lambda _: face().configure(classes=f"face by-{ui.active_device}"),
            on_drag_started=lambda _: self.aim(card),
            on_drag_ended=put_back,
        )

    def focus_hand(self) -> None:
        """Keys and pads go on from a card that can be played, or else from the button."""
        self.read_bindings()
        playable = [self.hand.element_for(card) for card in self.fight.hand if self.fight.can_play(card)]
        (playable[0] if playable else self.end_button).focus()

    def aim(self, card: Card | None) -> None:
        """While a card is held, keys and pads move among the fighters that it can be played on."""
        for fighter, view in self.views.items():
            view.focusable = card is not None and self.fight.can_aim(card, fighter)
        if card:
            next(view for view in self.views.values() if view.focusable).focus()

    def begin_turn(self) -> None:
        self.fight.begin_turn()
        banner = self.add(
            self.ui.create_label("Your turn", classes="banner", position=(0, 118), size=(1280, 56))
        )
        self.later(1.25, banner.destroy)
        self.focus_hand()

    def play(self, card: Card, target: Fighter) -> None:
        self.hand.element_for(card).classes = ""  # it leaves with no exit, for it is not discarded unused
        if card.spell.damage:
            self.views[self.fight.hero].lunge(60)
        self.show(self.fight.play(card, target))
        self.aim(None)
        if self.fight.over:
            self.fight.end_turn()
            self.later(1.3, self.game.end_fight)
        else:
            self.focus_hand()

    def end_turn(self, _: object = None) -> None:
        if self.fight.heros_turn:
            self.fight.end_turn()
            self.later(0.45, partial(self.foes_act, self.fight.living_foes))

    def foes_act(self, waiting: list[Fighter]) -> None:
        if self.fight.over:
            self.game.end_fight()
        elif waiting:
            if self.fight.intent(waiting[0]) > 0:
                self.views[waiting[0]].lunge(-90)
            self.show([self.fight.act(waiting[0])])
            self.later(0.7, partial(self.foes_act, waiting[1:]))
        else:
            self.begin_turn()

    def show(self, changes: list[Change]) -> None:
        for number, change in enumerate(changes):
            self.later(0.14 * number, partial(self.views[change.fighter].show, change, number))
        if self.game.shakes and any(change.kind == "damage" for change in changes):
            self.animate(duration=0.25, translate=[(0, 0), (-7, 3), (6, -3), (-3, 1), (0, 0)])

    def later(self, seconds: float, function: Callable[[], object]) -> None:
        self.ui.call_later(seconds, lambda: self.destroyed or function())
