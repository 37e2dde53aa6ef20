"""The game itself, in plain objects that know nothing of the screen."""

import random
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

HAND, MOST_IN_HAND, ENERGY, CAMP_HEALS = 5, 10, 3, 18


class Spell(NamedTuple):
    name: str
    cost: int
    aim: Literal["foe", "all", "self"]
    damage: int = 0
    hits: int = 1
    block: int = 0
    draw: int = 0
    heal: int = 0
    might: int = 0


STRIKE, WARD = Spell("Strike", 1, "foe", damage=7), Spell("Ward", 1, "self", block=6)
FIREBALL, INSIGHT = Spell("Fireball", 2, "foe", damage=17), Spell("Insight", 0, "self", draw=2)
TWIN_FANGS, KINDLE = Spell("Twin Fangs", 1, "foe", damage=5, hits=2), Spell("Kindle", 1, "self", might=2)
TEMPEST, ELIXIR = Spell("Tempest", 1, "all", damage=8), Spell("Elixir", 1, "self", heal=5, block=4)
PRIZES = FIREBALL, TWIN_FANGS, KINDLE, TEMPEST, ELIXIR, INSIGHT


@dataclass(eq=False)
class Card:
    """One copy of a spell. Two Strikes are different cards."""

    spell: Spell


@dataclass(eq=False)
class Fighter:
    name: str
    most_health: int
    moves: tuple[int, ...] = ()  # in turn: damage to deal, or if negative, block to gain
    block: int = 0
    might: int = 0
    health: int = field(init=False)

    def __post_init__(self) -> None:
        self.health = self.most_health

    def hurt(self, damage: int) -> "Change":
        blocked = min(self.block, damage)
        self.block -= blocked
        self.health = max(self.health - damage + blocked, 0)
        return Change(self, "damage", damage - blocked) if damage > blocked else Change(self, "blocked", 0)

    def guard(self, block: int) -> "Change":
        self.block += block
        return Change(self, "block", block)

    def heal(self, health: int) -> "Change":
        healed = min(health, self.most_health - self.health)
        self.health += healed
        return Change(self, "heal", healed)


class Change(NamedTuple):
    """Something that happened to a fighter, for the screen to show."""

    fighter: Fighter
    kind: Literal["damage", "blocked", "block", "heal", "might"]
    amount: int


FOES = {
    "Wisp": (14, (5, 7, -4)),
    "Sporeling": (20, (6, -5, 9)),
    "Warden": (44, (11, -9, 15)),
    "Hollow King": (84, (12, 16, -12, 22)),
}


class Place(NamedTuple):
    name: str
    kind: Literal["fight", "camp", "shrine", "boss"]
    stage: int  # each place leads to all those of the next stage
    at: tuple[int, int]
    foes: tuple[str, ...] = ()


PLACES = (
    Place("Gloamwood", "fight", 0, (400, 640), ("Sporeling", "Wisp")),
    Place("Moon Shrine", "shrine", 1, (610, 420)),
    Place("Wisp Fen", "fight", 1, (690, 700), ("Wisp", "Wisp", "Wisp")),
    Place("Broken Gate", "fight", 2, (900, 520), ("Warden",)),
    Place("Last Hearth", "camp", 3, (1160, 640)),
    Place("Star Altar", "shrine", 3, (1090, 340)),
    Place("Hollow Throne", "boss", 4, (1380, 410), ("Hollow King",)),
)


class Journey:
    """One attempt at the whole map."""

    def __init__(self, seed: int | None = None) -> None:
        self.dice = random.Random(seed)
        self.hero = Fighter("Wren", 60)
        self.deck = [Card(spell) for spell in (*[STRIKE] * 4, *[WARD] * 3, FIREBALL, TWIN_FANGS, INSIGHT)]
        self.visited: list[Place] = []

    def can_visit(self, place: Place) -> bool:
        return place.stage == len(self.visited)

    def prizes(self) -> list[Card]:
        return [Card(spell) for spell in self.dice.sample(PRIZES, 3)]

    def toughen(self, health: int) -> None:
        self.hero.most_health += health
        self.hero.heal(health)


class Fight:
    def __init__(self, journey: Journey, place: Place) -> None:
        self.hero, self.dice = journey.hero, journey.dice
        self.foes = [Fighter(name, *FOES[name]) for name in place.foes]
        self.hand: list[Card] = []
        self.draw_pile = self.dice.sample(journey.deck, len(journey.deck))
        self.discards: list[Card] = []
        self.hero.might = self.hero.block = self.turn = 0
        self.energy, self.heros_turn = ENERGY, False

    @property
    def over(self) -> bool:
        return not (self.hero.health and self.living_foes)

    @property
    def living_foes(self) -> list[Fighter]:
        return [foe for foe in self.foes if foe.health]

    def intent(self, foe: Fighter) -> int:
        return foe.moves[(max(self.turn - 1, 0) + self.foes.index(foe) // 2) % len(foe.moves)]

    def begin_turn(self) -> None:
        self.turn += 1
        self.heros_turn, self.energy, self.hero.block = True, ENERGY, 0
        self.draw(HAND)

    def draw(self, count: int) -> None:
        for _ in range(min(count, MOST_IN_HAND - len(self.hand))):
            if not self.draw_pile:
                self.draw_pile, self.discards = self.dice.sample(self.discards, len(self.discards)), []
            if self.draw_pile:
                self.hand.append(self.draw_pile.pop())

    def can_play(self, card: Card) -> bool:
        return self.heros_turn and not self.over and card.spell.cost <= self.energy

    def can_aim(self, card: Card, target: Fighter) -> bool:
        return target.health > 0 and (card.spell.aim == "self") == (target is self.hero)

    def play(self, card: Card, target: Fighter) -> list[Change]:
        spell, changes = card.spell, []
        self.energy -= spell.cost
        self.hand.remove(card)
        if spell.damage:
            for foe in self.living_foes if spell.aim == "all" else [target]:
                changes += [foe.hurt(spell.damage + self.hero.might) for _ in range(spell.hits)]
        if spell.block:
            changes.append(self.hero.guard(spell.block))
        if spell.heal:
            changes.append(self.hero.heal(spell.heal))
        if spell.might:
            self.hero.might += spell.might
            changes.append(Change(self.hero, "might", spell.might))
        self.draw(spell.draw)
        self.discards.append(card)
        return changes

    def end_turn(self) -> None:
        self.heros_turn = False
        self.discards += self.hand
        self.hand = []

    def act(self, foe: Fighter) -> Change:
        move, foe.block = self.intent(foe), 0
        return self.hero.hurt(move) if move > 0 else foe.guard(-move)
