"""The quest: what each villager says, and what comes of it."""

from collections.abc import Callable, Mapping
from typing import Protocol

from glazier import translatable as _
from glazier_demos.pixel_rpg.rules import Person, World

Action = Callable[[], object]
HEROES = {"wren": "Wren", "ash": "Ash", "juno": "Juno", "kit": "Kit"}
"""Each look that the player may take, with the name that is offered for it."""
NOTES = {"sun": _("Sun"), "leaf": _("Leaf"), "moon": _("Moon"), "rain": _("Rain")}
TUNE = ["moon", "rain", "sun"]
ITEMS = {
    "oil": _("lamp oil"), "sardine": _("sardine"), "wick": _("silver wick"), "flute": _("reed flute"),
    "spark": _("wild spark"),
}  # fmt: skip
ERRANDS = {"oil": _("Oil from Bram"), "wick": _("Wick from Tilda"), "spark": _("Spark from the wisp")}
_CAST = (
    ("Maren", "elder", (218, 178), 0), ("Bram", "fisher", (304, 280), 0), ("Tilda", "weaver", (304, 138), 0),
    ("Biscuit", "cat", (84, 232), 0), ("Wisp", "wisp", (428, 96), 0), ("Odo", "cook", (148, 184), 8),
    ("Pip", "child", (288, 206), 14), ("Hale", "guard", (264, 140), 6), ("Sable", "bard", (292, 172), 12),
    ("Fern", "farmer", (124, 198), 8), ("Ivo", "trader", (336, 184), 6), ("Nell", "girl", (204, 200), 10),
)  # fmt: skip
_GOSSIP = {
    "cook": _("Plum buns! Hot plum buns! Well.<pause=0.4> Plum buns."),
    "child": _("Bram always asks the same riddle. I'm not telling, but it's <wave>round</wave>."),
    "guard": _("The north road is shut until the Lantern burns. Too many things with <shake>teeth</shake>."),
    "bard": _("The wisp knows one song, and has been singing it for nine hundred years. I envy the fame."),
    "farmer": _("Something small and orange is in my pumpkins, and it is <pause=0.3>not a pumpkin."),
    "trader": _("Silk from over the lake! It looks even better when you can see it."),
    "girl": _("My papa is out on the boats. He'll find the way home, won't he, {name}?"),
}


class Stage(Protocol):
    """What the story needs of whatever shows it. In text, `{name}` is the hero's."""

    def say(
        self, who: Person, text: str, choices: Mapping[str, Action | None] = ..., then: Action | None = ...
    ) -> None: ...
    def announce(self, item: str) -> None: ...
    def ask_for_note(self, answer: Callable[[str], None]) -> None: ...
    def light_up(self) -> None: ...
    def celebrate(self) -> None: ...


class Story:
    def __init__(self, stage: Stage, name: str, look: str) -> None:
        self._stage = stage
        self.cast = {look: Person(name, look, at, roams) for name, look, at, roams in _CAST}
        self.world = World(Person(name, look, (246, 196)), list(self.cast.values()), self._meet)
        self.bag: list[str] = []
        self.errands: list[str] = []
        self.is_lit = False

    @property
    def goal(self) -> Person:
        """Whom to see next."""
        steps = {"oil": "fisher", "wick": "cat", "flute": "weaver", "spark": "wisp"} if self.errands else {}
        return self.cast[next((look for item, look in steps.items() if item not in self.bag), "elder")]

    def _meet(self, who: Person) -> None:
        if who.look in _GOSSIP:
            self._stage.say(who, _GOSSIP[who.look])
        elif who.look == "elder" or self.errands:
            getattr(self, f"_{who.look}")(who)
        else:
            self._stage.say(self.world.hero, _("Maren is waiting by the Lantern. I should see her first."))

    def _give(self, *items: str) -> None:
        for item in items:
            self.bag.append(item)
            self._stage.announce(item)

    def _elder(self, who: Person) -> None:
        say = self._stage.say
        if all(item in self.bag for item in ERRANDS):
            text = _("Oil, wick and spark. Well done, {name}. Will you do the honours?")
            say(who, text, {_("Light the Lantern"): self._light, _("Not yet"): None})
        elif self.errands:
            say(who, _("Follow the <color=warning>gold arrow</color>, dear. The boats are waiting."))
        else:
            say(who, _("{name}! The <color=warning>Great Lantern</color> has gone <shake>dark</shake>,"
                       "<pause=0.3> and our boats are still out on the lake."))  # fmt: skip
            text = _(
                "It needs <icon=oil> oil, a <icon=wick> wick and a <icon=spark> wild spark. Will you go?"
            )
            choices = {
                _("Leave it to me"): lambda: say(who, _("There's my lamplighter. Off with you!")),
                _("Why me?"): lambda: say(who, _("You have two good knees.<pause=0.4> Off with you!")),
            }
            say(who, text, choices, lambda: self.errands.extend(ERRANDS))

    def _fisher(self, who: Person) -> None:
        say = self._stage.say

        def right() -> None:
            text = _("Ha! Take the oil, and a sardine. You never know who you'll need to bribe.")
            say(who, text, then=lambda: self._give("oil", "sardine"))

        def wrong() -> None:
            say(
                who,
                _("<wave>Nooo.</wave> Look at the water, and think again."),
                then=lambda: self._fisher(who),
            )

        if "oil" in self.bag:
            say(who, _("Hush. They're nearly biting."))
        else:
            text = _("Oil costs one riddle. What lies in the lake all night, and never gets wet?")
            say(who, text, {_("A trout"): wrong, _("The moon"): right, _("Your boots"): wrong})

    def _cat(self, who: Person) -> None:
        say, hero = self._stage.say, self.world.hero

        def bribe() -> None:
            self.bag.remove("sardine")
            say(who, _("<wave>Prrrrrrrr.</wave>"), then=lambda: self._give("wick"))

        if "wick" in self.bag:
            say(who, _("Mrrp."))
        else:
            choices: dict[str, Action] = {_("Offer the sardine"): bribe} if "sardine" in self.bag else {}
            choices[_("Grab the wick")] = lambda: say(hero, _("<shake>Ow!</shake> This calls for a fish."))
            say(who, _("Mrow?<pause=0.4> <color=muted>(She is sitting on a silver wick.)</color>"), choices)

    def _weaver(self, who: Person) -> None:
        say = self._stage.say
        if "wick" not in self.bag:
            say(
                who, _("I spun the wick, and that <shake>cat</shake> ran off with it! Try the pumpkin patch.")
            )
        elif "flute" not in self.bag:
            text = _(
                "You found it, and kept your fingers! Take my flute. The wisp in the glade loves a duet."
            )
            say(who, text, then=lambda: self._give("flute"))
        else:
            say(who, _("East along the road, then north. Play back just what it sings."))

    def _wisp(self, who: Person) -> None:
        say, played = self._stage.say, list[str]()

        def hear(note: str) -> None:
            played.append(note)
            if played == TUNE:
                text = _("<rainbow>Our song!</rainbow> Here, have a little of me. Mind, it tickles.")
                say(who, text, then=lambda: self._give("spark"))
            elif played == TUNE[: len(played)]:
                self._stage.ask_for_note(hear)
            else:
                say(who, _("<shake>Eek!</shake> Once more, with feeling."), then=lambda: self._wisp(who))

        if "spark" in self.bag:
            say(who, _("<wave>Shine, shine, shine.</wave>"))
        elif "flute" in self.bag:
            text = _("Sing with me!\n<icon=moon> <wave>Moon</wave>,<pause=0.3> <icon=rain> <wave>Rain</wave>,"
                     "<pause=0.3> <icon=sun> <wave>Sun</wave>.")  # fmt: skip
            say(who, text, then=lambda: self._stage.ask_for_note(hear))
        else:
            say(who, _("<wave>No song, no spark.</wave> Come back with something to play."))

    def _light(self) -> None:
        self.is_lit = True
        self._stage.light_up()
        text = _("<wave>There she shines!</wave><pause=0.4> And look, {name}: sails on the water.")
        self._stage.say(self.cast["elder"], text, then=self._stage.celebrate)
