"""Values set in code, and colours."""

import pytest

from glazier import DestroyedElementError, SleekColor, Theme

VALUES = {
    "text_color": "#102030", "background_color": (1, 2, 3, 4), "border_color": SleekColor("bad", alpha=0.5),
    "tint": "red", "font_size": "title", "font_style": "bold_italic", "font_family": "Noto Sans",
    "text_alignment": "bottom_right", "text_contrast": "colorful", "text_overflow": "visible",
    "border_width": 3, "border_radius": (1, 2, 3, 4), "padding": (2, 9), "pixelated": True,
    "opacity": 0.5, "translate": (3, 4), "scale": 2, "cursor": "wait",
}  # fmt: skip


def test_each_property_wins_until_it_is_deleted_and_an_equal_value_does_nothing(ui, pilot):
    button = ui.root.add(ui.create_button("x"))
    ui.reduced_motion = True
    for name, value in VALUES.items():
        usual = getattr(button, name)
        setattr(button, name, value)
        assert getattr(button, name) == value != usual
        pilot.advance()
        setattr(button, name, value)
        pilot.advance()
        assert ui.stats.styled == 0
        delattr(button, name)
        assert getattr(button, name) == usual


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("text_color", "acent", "'accent'"),
        ("text_color", "#12345", "not a colour"),
        ("text_color", "red; opacity: 0", "not a colour"),
        ("text_color", (1.0, 0.5, 0.0), "0 to 255"),
        ("text_color", (255, 0, 0, 0.5), "0 to 255"),
        ("text_color", (300, 0, 0), "0 to 255"),
        ("text_color", None, "A colour is"),
        ("font_size", "titel", "'title'"),
        ("font_size", 5000, "limit"),
        ("font_style", "bolt", "'bold'"),
        ("text_alignment", "centre", "'center'"),
        ("padding", (1, 2, 3), "2 or 4"),
        ("opacity", float("nan"), "finite"),
        ("opacity", 128, "0 to 1"),
    ],
)
def test_a_wrong_value_raises_and_changes_nothing(ui, name, value, message):
    label = ui.create_label()
    with pytest.raises((ValueError, TypeError), match=message):
        setattr(label, name, value)
    assert not label.style


def test_the_theme_maps_tiers_and_contrast(ui, pilot):
    label = ui.root.add(ui.create_label("x", font_size="title", text_contrast="colorful"))
    pilot.advance()
    assert (label.__node__.style.font_size, label.__node__.style.text_effect.kind) == (28, "outline")
    ui.add_stylesheet(":root { --font-size-title: 40px; --text-contrast-colorful: shadow red }")
    pilot.advance()
    assert (label.__node__.style.font_size, label.__node__.style.text_effect) == (
        40,
        ("shadow", (255, 0, 0, 255)),
    )


def test_style_is_a_mapping_of_what_code_set(ui):
    label = ui.root.add(ui.create_label(opacity=0.5))
    label.style["Padding"] = (1, 2)
    label.style["padding_left"] = "9px"
    label.style["color"] = "accent"
    assert dict(label.style) == {"opacity": 0.5, "padding": (1, 2), "padding-left": "9px", "color": "accent"}
    assert (label.padding, label.text_color) == ((1, 2, 1, 9), ui.theme.accent)
    label.style["padding"] = (1, 2)
    assert label.padding == (1, 2, 1, 2)
    style = label.style
    style.clear()
    assert (label.opacity, label.padding) == (1, (0, 0, 0, 0))
    label.destroy()
    with pytest.raises(DestroyedElementError):
        style["opacity"] = 1


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("--x", "red; opacity: 0", "cannot hold ';'"),
        ("--x", "red } Label { opacity: 0", "nmatched"),
        ("--x", "var(--x)", "cycle"),
        ("colour", "red", "'color'"),
        ("--glass-blurr", 3, "'--glass-blur'"),
        ("--glass-blur", -1, "out of range"),
        ("padding", None, "CSS text"),
        ("padding", "", "missing"),
    ],
)
def test_style_takes_one_right_value(ui, name, value, message):
    label = ui.create_label()
    with pytest.raises((ValueError, TypeError), match=message):
        label.style[name] = value
    assert not label.style


def test_colours_compare_by_value():
    assert (
        SleekColor("#F00")
        == "red"
        == SleekColor(" rgb(255 0 0) ")
        == (255, 0, 0)
        == SleekColor([255, 0, 0, 255])
    )
    assert SleekColor("red", alpha=0.2) == "#ff000033"
    assert SleekColor("Accent") == "var(--accent)" != SleekColor("accent", alpha=0.5)
    assert SleekColor("red") != "no colour"
    assert len({SleekColor("red"), SleekColor("#f00"), SleekColor("bad")}) == 2
    assert SleekColor("accent", alpha=0.2).resolve(Theme({"accent": "blue"})) == (0, 0, 255, 51)


@pytest.mark.parametrize(
    ("name", "css", "shown"), [("scale", "scale: 2", 2), ("font_style", "font-weight: 700", "bold")]
)
def test_writing_back_the_sheets_value_leaves_it_to_the_sheet(ui, name, css, shown):
    ui.add_stylesheet(f".on {{ {css}; }}")
    written_back, chosen = (ui.root.add(ui.create_label("Text")) for _ in range(2))
    plain = getattr(written_back, name)
    setattr(written_back, name, plain)
    setattr(chosen, name, plain)
    written_back.classes = chosen.classes = "on"
    assert (getattr(written_back, name), getattr(chosen, name)) == (shown, plain)
