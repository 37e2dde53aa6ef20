"""The title and the ending, and the panels that open over any screen."""

import random
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

import sleek
from glazier import Column, Grid, IGlazier, Row, SleekElement, ref

from ..art import cards as art
from ..rules import Card
from .cards import card_face, dealt

if TYPE_CHECKING:
    from .game import Game


def button(ui: IGlazier, caption: str, action: Callable[[], object], classes: str = "gilded") -> SleekElement:
    return ui.create_button(caption, classes=classes, on_clicked=lambda _: action())


def front_page(
    ui: IGlazier, heading: str, line: str, choices: Mapping[str, Callable[[], object]]
) -> SleekElement:
    """Large words and a menu, under drifting embers."""
    page, dice = ui.create_frame(size_scale=(1, 1)), random.Random(1)
    for _ in range(26):
        ember = page.add(
            ui.create_image(art.spark(), position=(dice.uniform(0, 1200), dice.uniform(480, 740)))
        )
        ember.size = (dice.randint(10, 26), None)
        ember.style["animation"] = (
            f"drift {dice.uniform(5, 9):.1f}s linear -{dice.uniform(0, 9):.1f}s infinite"
        )
    words = ui.create_label(heading, classes="logo"), ui.create_label(line, classes="motto")
    page.add(ui.create_frame(*words, layout=Column(align="center"), position=(380, 120), pivot=(0.5, 0)))
    buttons = [button(ui, caption, action, "entry") for caption, action in choices.items()]
    menu = page.add(ui.create_box(*buttons, layout=Column(), classes="menu glass", wraps_focus=True))
    menu.configure(position=(380, 350), pivot=(0.5, 0), modal=True)
    return page


def title(game: "Game") -> SleekElement:
    choices = {"New journey": game.begin, "Options": lambda: options(game), "Quit": game.ui.close}
    return front_page(game.ui, "Emberwake", "Carry the last flame", choices)


def ending(game: "Game", won: bool) -> SleekElement:
    line = (
        "The beacon burns, and the sun returns"
        if won
        else f"The ember died at {game.journey.visited[-1].name}"
    )
    choices = {"New journey": game.begin, "Title": game.show_title}
    page = front_page(game.ui, "Victory" if won else "Defeat", line, choices)
    return page.configure(classes="won" if won else "lost")


def panel(ui: IGlazier, heading: str, *contents: SleekElement, leave: str = "Back") -> SleekElement:
    """Open a modal pane of glass. Its last button, and cancel, destroy it."""
    shade = ui.create_box(classes="shade", size_scale=(1, 1), layout=Column(align="center", justify="center"))
    shade.configure(modal=True, on_cancelled=lambda _: shade.destroy())
    close = button(ui, leave, shade.destroy).configure(align_self="center")
    label = ui.create_label(heading, classes="heading")
    shade.add(ui.create_box(label, *contents, close, layout=Column(), classes="panel glass-dynamic"))
    return ui.root.add(shade)


def options(game: "Game") -> None:
    ui = game.ui
    settings = {
        "Music": ui.create_slider(ref(game.music, "volume"), step=0.1),
        "Sounds": ui.create_slider(ref(game.effects, "volume"), step=0.1),
        "Screen shake": ui.create_toggle(value=ref(game, "shakes"), classes="switch"),
        "Reduced motion": ui.create_toggle(value=ref(ui, "reduced_motion"), classes="switch"),
    }
    form = ui.create_frame(layout=Grid([190, "1fr"], gap=12, align="center"), classes="form")
    for caption, control in settings.items():
        form.extend([ui.create_label(caption), control.configure(accessible_name=caption)])
    panel(ui, "Options", form, sleek.RebindingScreen(ui, game.controls, keys=1, size=(500, 230)))


def deck(game: "Game") -> None:
    ui = game.ui
    faces = [card_face(ui, card.spell).configure(focusable=True) for card in game.journey.deck]
    panel(
        ui, "Your deck", ui.create_scroll_view(*faces, layout=Grid(6, gap=10, padding=14), size=(1014, 490))
    )


def prizes(game: "Game") -> None:
    ui = game.ui

    def prize(card: Card, number: int) -> SleekElement:
        def take(_: object) -> None:
            game.journey.deck.append(card)
            shade.destroy()

        choice = ui.create_button(name=card.spell.name, classes="prize", size=art.SIZE, on_clicked=take)
        choice.add(dealt(card_face(ui, card.spell), ui, 0.35 + 0.18 * number))
        return choice

    choices = [prize(card, number) for number, card in enumerate(game.journey.prizes())]
    shade = panel(
        ui, "Choose a card", ui.create_frame(*choices, layout=Row(gap=44, padding=26)), leave="Skip"
    )
    shade.on_destroyed.connect(lambda _: ui.call_soon(lambda: game.show_map("road")))
