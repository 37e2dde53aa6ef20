"""A type checker follows a choice's options into handlers, and catches misspelled keywords."""

import subprocess
import sys
from pathlib import Path

import glazier
import sleek
from sleek.keywords import ConfigureKeywords

PROGRAM = """
from typing import assert_type

import glazier
import sleek


def take_size(_: object, size: int) -> None: ...
def take_name(_: object, name: str) -> None: ...


def build(ui: glazier.IGlazier, sizes: list[int], row: sleek.types.ListRow[int]) -> None:
    assert_type(row.item, int)
    assert_type(sleek.Dropdown(ui, sizes, on_value_changed=take_size).value, int | None)
    sleek.Dropdown(ui, sizes, on_value_changed=lambda _, size: size + 1, caption=lambda size: f"{size + 1}")
    sleek.Dropdown(ui, sizes, on_value_changed=take_name)  # mistake
    sleek.RadioGroup(ui, sizes, on_value_changed=take_name)  # mistake
    sleek.Dropdown(ui, sizes, on_value_changed=lambda _, size: size.upper())  # mistake
    sleek.Tree(ui, sizes, lambda _: sizes, on_activated=take_size)
    sleek.Tree(ui, sizes, lambda _: sizes, on_activated=take_name)  # mistake
    ui.create_slider().configure(value=3).animate(opacity=[0, 1], duration=1)
    ui.create_slider().configure(valeu=3)  # mistake
    ui.create_int32_field().configure(minimum=0, maximum=9, value=3)
    ui.create_int32_field().configure(valeu=3)  # mistake
    ui.create_slider().animate(opacty=0)  # mistake
    sleek.ZoomView(ui).configure(zoom=2).animate(zoom=[1, 2], duration=1, easing="linear")
    assert_type(sleek.Dropdown(ui, sizes).configure(options=[1], value=1), sleek.Dropdown[int])
    sleek.Dropdown(ui, sizes).configure(valeu=3)  # mistake
    sleek.ProgressBar(ui).animate(opacty=0)  # mistake
    sleek.Plot(ui).animate(x_label="Day")  # mistake
    Own(ui).configure(stars=3).animate(stars=5)


class Own(glazier.SleekWrapper):
    stars = glazier.Property(0)
"""


def test_the_keywords_that_checkers_know_are_those_of_the_widgets():
    kinds = [getattr(sleek, name) for name in sleek.__all__]
    widgets = [each for each in kinds if isinstance(each, type) and issubclass(each, glazier.SleekElement)]
    names = {name for each in widgets for name in (*each.__properties__, *each.__signals__)}
    assert names | set(glazier.props.ConfigureProps.__annotations__) == set(ConfigureKeywords.__annotations__)


def test_only_the_mistakes_are_reported(tmp_path):
    (tmp_path / "typed.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", str(tmp_path / "typed.py")]
    report = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    errors = [line.partition("typed.py:")[2] for line in report.stdout.splitlines() if ": error" in line]
    reported = {int(error.split(":")[0]) for error in errors if error}
    assert reported == {n for n, line in enumerate(PROGRAM.splitlines(), 1) if "mistake" in line}, (
        report.stdout
    )
