"""The mistakes that newcomers make get an error that names the fix."""

from functools import partial
from pathlib import Path

import pygame
import pytest

import glazier
import sleek
from glazier.testing import Pilot

MISTAKES = {
    "ui.add(ui.create_label())": "ui.root.add(element)",
    "ui.quit()": "ui.close()",
    "ui.create_checkbox()": "create_toggle",
    "ui.create_dropdown([])": "sleek.Dropdown(ui, options)",
    "ui.create_int_field()": "create_int32_field",
    "ui.create_buton()": "Did you mean 'create_button'?",
    "ui.add_stylesheet('menu.css')": "load_stylesheet('menu.css')",
    "ui.add_stylesheet(Path('menu.css'))": "load_stylesheet('menu.css')",
    "ui.them = glazier.Theme.light()": "Did you mean 'theme'?",
    "ui.create_label(width=100)": "size=(width, height)",
    "ui.create_label().x = 5": "position=(x, y)",
    "ui.create_box(gap=4)": "layout=Row(gap=8)",
    "ui.create_button(command=print)": "on_clicked",
    "ui.create_toggle(command=print)": "on_value_changed",
    "ui.create_toggle(checked=True)": "Use value.",
    "ui.create_button(on_clicked=lambda: 0)": "on_clicked calls its handlers with (element)",
    "ui.create_slider(on_value_changed=lambda value: 0)": "lambda element, value: ...",
    "ui.create_button().on_clicked.connect(ui.close)": "which close cannot take",
    "ui.on_frame.connect(lambda ui, dt: 0)": "lambda dt: ...",
    "ui.create_box().animate(opacity=0, on_finished=lambda: 0)": "lambda element: ...",
    "ui.create_box([ui.create_label()])": "Unpack several with *",
    "ui.root.add(ui.create_label(), ui.create_label())": "extend([first, second])",
    "ui.root.add(ui.create_label)": "Call it",
    "sleek.Dropdown(['Low', 'High'])": "Dropdown(ui, ...)",
    "sleek.ChatLog()": "ChatLog(ui, ...)",
    "sleek.Dropdown(ui)": "'options'",
    "glazier.run(None)": "uncalled",
    "glazier.create(width=640)": "size=(width, height)",
}


@pytest.mark.parametrize("code", MISTAKES)
def test_the_error_names_the_fix(code):
    with glazier.create("pygame", size=(64, 64), headless=True) as ui:
        with pytest.raises((AttributeError, TypeError, ValueError)) as raised:
            exec(code, {"glazier": glazier, "sleek": sleek, "ui": ui, "Path": Path})
        assert MISTAKES[code] in str(raised.value)


def test_a_pilot_that_finds_nothing_says_what_there_is(ui):
    ui.root.add(ui.create_button("Play"))
    with pytest.raises(LookupError, match=r"It shows \['Play'\]"):
        Pilot(ui).click("Begin")


def test_a_value_can_come_first_as_it_does_in_a_field(ui):
    assert ui.create_slider(30, maximum=100).value == 30
    assert ui.create_slider(minimum=5, maximum=9).value == 5
    assert sleek.NumberSlider(ui, 30, maximum=100).value == 30
    assert sleek.NumberSlider(ui, minimum=5, maximum=9).value == 5
    assert sleek.ProgressBar(ui, 30, maximum=100).fraction == 0.3
    assert sleek.ProgressBar(ui, None).value is None
    assert sleek.ColorPicker(ui, "#ff000080", has_alpha=True).value == (255, 0, 0, 128)


def test_a_table_shows_floats_without_noise(ui, pilot):
    numbers = [1.1 * 3, 0.1 + 0.2, 2.0, 1234567.891, 10**20 + 1]
    table = ui.root.add(sleek.Table(ui, [sleek.TableColumn("N", lambda n: n)], numbers, size=(380, 280)))
    pilot.advance()
    shown = [row.children[0].text for row in sorted(table.body.rows, key=lambda row: row.index)]
    assert shown == ["3.3", "0.3", "2.0", "1234567.891", "100000000000000000001"]


def test_every_handler_that_can_be_called_is_accepted(ui, pilot):
    heard = []

    class Listener:
        def method(self, button):
            heard.append("method")

        def __call__(self, button):
            heard.append("object")

    button = ui.root.add(ui.create_button("Go"))
    for handler in (
        lambda *_: heard.append("star"),
        lambda _, word="default": heard.append(word),
        partial(lambda word, _: heard.append(word), "partial"),
        Listener().method,
        Listener(),
        heard.append,
    ):
        button.on_clicked.connect(handler)
    pilot.click(button)
    assert heard == ["star", "default", "partial", "method", "object", button]


def test_milliseconds_from_a_games_clock_are_reported_once(caplog):
    with glazier.attach(pygame.Surface((64, 64))) as ui:
        for dt in (0, 1 / 60, 2.5):
            ui.update(dt)
        assert not caplog.records
        ui.update(16)
        ui.update(17)
    assert [record.getMessage()[:35] for record in caplog.records] == ["ui.update takes seconds, and got 16"]
