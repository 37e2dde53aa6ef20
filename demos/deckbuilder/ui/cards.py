"""A card as an element: a picture, live words over it, and a back."""

from collections.abc import Callable

from glazier import IGlazier, SleekElement

from ..art import cards as art
from ..rules import Spell


def describe(spell: Spell, might: int) -> str:
    damage = f"<b><color={'#14782c' if might else '#a81828'}>{spell.damage + might}</color></b>"
    how = " to every foe" if spell.aim == "all" else " twice" if spell.hits == 2 else ""
    lines = {
        f"Deal {damage} damage{how}.": spell.damage,
        f"Gain <b><color=#1858a8>{spell.block}</color></b> block.": spell.block,
        f"Heal <b><color=#14782c>{spell.heal}</color></b>.": spell.heal,
        f"Draw <b>{spell.draw}</b> cards.": spell.draw,
        f"Attacks deal <b>{spell.might}</b> more in this fight.": spell.might,
    }
    return "\n".join(line for line, amount in lines.items() if amount)


def card_face(ui: IGlazier, spell: Spell, might: Callable[[], int] = lambda: 0) -> SleekElement:
    words = ui.create_label(lambda: describe(spell, might()), allow_rich_text=True, classes="words")
    return ui.create_frame(
        ui.create_image(art.face(spell.name, spell.damage > 0), size=art.SIZE),
        ui.create_label(str(spell.cost), classes="cost number", position=(2, 2), size=(36, 36)),
        ui.create_label(spell.name, classes="name", position=(8, 109), size=(140, 24)),
        words.configure(position=(19, 136), size=(118, 60)),
        classes="face",
        size=art.SIZE,
    )


def dealt(face: SleekElement, ui: IGlazier, delay: float) -> SleekElement:
    """A card that shows its back for `delay` seconds, and then flips to this face."""
    card = ui.create_frame(face, ui.create_image(art.back(), size=art.SIZE, classes="back"), classes="card")
    card.style["--flip-at"] = f"{delay:.2f}s"
    return card
