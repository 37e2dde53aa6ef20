"""Themes, and how what sheets describe is drawn."""

import numpy as np
import pytest
from PIL import Image

import glazier
from glazier import Column, SleekColor, StyleError, Theme
from glazier.geometry.color import over
from glazier.testing import Pilot

THEMES = [Theme.dark, Theme.light, Theme.high_contrast, Theme.pixel_art, Theme.compact]


def contrast(first, second):
    def luminance(color):
        channels = np.array(color[:3]) / 255
        linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


def controls(ui):
    elements = [
        ui.create_button("Play"),
        ui.create_button("Go", classes="primary"),
        ui.create_toggle("On", value=True),
        ui.create_toggle("Off", classes="switch"),
        ui.create_slider(value=0.5),
        ui.create_string_field(text="Ann"),
    ]
    ui.root.add(ui.create_box(*elements, layout=Column(gap=8, padding=12), position=(10, 10)))
    return elements


@pytest.mark.parametrize("make", THEMES)
def test_built_in_sheets_pass_the_checks_that_users_sheets_do(make):
    from glazier.style.theme import built_in_sheet
    from glazier.style.variables import check

    theme = make()
    sheets = [built_in_sheet("controls"), *theme._sheets]
    for sheet in sheets:
        check(sheet, [other for other in sheets if other is not sheet], theme._variables())
    assert set(theme.palette) >= set(Theme.dark().palette)


@pytest.mark.parametrize("make", THEMES)
def test_text_is_legible_on_panels_and_on_buttons_in_every_state(ui, pilot, make):
    ui.theme, ui.reduced_motion = make(), True
    palette, least = ui.theme.palette, 7 if make == Theme.high_contrast else 4.5
    for ground in ("backdrop", "background", "field"):
        for ink in ("font", "muted", "link", "bad", "good", "warning"):
            assert contrast(palette[ink], palette[ground]) >= least, (ink, ground)
    for index, classes in enumerate(("", "primary", "danger", "ghost")):
        button = ui.root.add(ui.create_button("Play", classes=classes, position=(10, 10 + 50 * index)))
        for act in (lambda target: pilot.advance(), pilot.move, pilot.pointer_down):
            act(button)
            style = button.__node__.style
            assert contrast(style.text_color, over(style.fill, palette["background"])) >= least, classes
        pilot.pointer_up()


@pytest.mark.parametrize("make", THEMES)
def test_hover_press_focus_and_disabled_all_show_on_a_recoloured_button(ui, pilot, make):
    ui.theme, ui.reduced_motion = make(), True
    button = ui.root.add(ui.create_button("Play", background_color="teal", position=(10, 10)))
    looks = []
    for act in (
        pilot.advance,
        lambda: pilot.move(button),
        lambda: pilot.pointer_down(button),
        lambda: (pilot.pointer_up(), pilot.move((300, 200)), button.focus(), pilot.key("tab")),
        lambda: button.configure(enabled=False),
    ):
        act()
        looks.append(ui.screenshot()[:60, :100].tobytes())
    assert len(set(looks)) == 5


def test_anything_pressable_gets_a_tint_and_a_slight_scale(ui, pilot):
    box = ui.root.add(ui.create_box(classes="pressable", size=(50, 50), background_color="teal"))
    usual = ui.screenshot()[25, 25]
    pilot.pointer_down(box)
    pilot.advance(0.2)
    assert 0.9 < box.scale < 1
    assert (ui.screenshot()[25, 25] != usual).any()


def test_a_change_of_colour_reaches_every_glazier_with_no_layout_or_shaping(ui, pilot):
    with glazier.create("pygame", size=(50, 50), headless=True) as other:
        other.theme = ui.theme
        theirs = other.root.add(other.create_button(classes="primary"))
        ours = controls(ui)[1]
        label = ui.root.add(ui.create_label("x", text_color=SleekColor("accent", alpha=0.2)))
        pilot.advance()
        ui.theme.accent = "red"
        ui.theme.backdrop = "navy"
        pilot.advance()
        assert (ui.stats.laid_out, ui.stats.shaped) == (0, 0)
        assert ours.background_color == theirs.background_color == "red"
        assert label.__node__.style.text_color == (255, 0, 0, 51)
        assert tuple(ui.screenshot()[-1, -1]) == (0, 0, 128, 255)
    assert Theme.dark().accent != "red"
    ui.add_stylesheet(":root { --backdrop: maroon }")
    assert tuple(ui.screenshot()[-1, -1]) == (128, 0, 0, 255)


def test_switching_themes_and_back_gives_the_same_picture(ui, pilot):
    controls(ui)
    pictures = [ui.screenshot().tobytes()]
    for make in (*THEMES[1:], Theme.dark):
        ui.theme = make()
        pilot.advance()
        if make == Theme.light:
            assert (ui.stats.laid_out, ui.stats.shaped) == (0, 0)
        pictures.append(ui.screenshot().tobytes())
    assert pictures[0] == pictures[-1]
    assert len(set(pictures)) == len(THEMES)


def test_a_theme_of_ones_own_has_roles_of_its_own(ui, tmp_path):
    path = tmp_path / "forest.css"
    path.write_text(":root { --accent: green; --mana: blue; --room: 9px } Label { padding: var(--room) }")
    ui.theme = Theme.load(path, base=Theme.light())
    label = ui.root.add(ui.create_label(text_color="mana"))
    assert (ui.theme.name, ui.theme.accent, ui.theme.font) == ("forest", "green", Theme.light().font)
    ui.theme.palette["mana"] = "cyan"
    assert (label.padding, label.__node__.style.text_color) == ((9,) * 4, (0, 255, 255, 255))
    with pytest.raises(AttributeError, match="'accent'"):
        ui.theme.acent = "red"
    with pytest.raises(StyleError, match="'--accent'"):
        Theme(stylesheet="Label { color: var(--acent) }")
    with pytest.raises(TypeError, match="Theme"):
        ui.theme = "light"


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_pixel_art_has_whole_sharp_texels(backend, density):
    with glazier.create(backend, size=(80, 60), pixels_per_point=density, headless=True) as ui:
        ui.theme = Theme.pixel_art()
        ui.root.add(ui.create_button(size=(48, 32)))
        texel = round(2 * density)
        picture = ui.screenshot()[: 16 * texel, : 24 * texel].astype(int)
    cells = picture.reshape(16, texel, 24, texel, 4)
    assert np.ptp(cells, axis=(1, 3)).max() <= 1
    assert len(np.unique(picture.reshape(-1, 4), axis=0)) >= 5


def test_decorations_draw_alike_on_every_backend(tmp_path):
    Image.fromarray(np.random.default_rng(1).integers(0, 256, (6, 6, 3), np.uint8)).save(tmp_path / "a.png")
    looks = [
        "background: linear-gradient(30deg, red, #00f8 60%, lime)",
        "background: radial-gradient(white, navy); border-radius: 50%",
        "background: teal; border: 3px solid gold; border-radius: 20px 0 8px 2px",
        "background: gray; box-shadow: 2px 4px 8px 1px red, inset 0 0 6px blue; border-radius: 9px",
        "background: pink; corner-shape: squircle; border-radius: 12px; outline: 2px; outline-offset: 2px",
        "background: url(a.png); background-slice: 2; background-scale: 3; image-rendering: pixelated",
        "background: url(a.png); background-repeat: repeat; background-scale: 2; image-rendering: pixelated",
    ]
    (tmp_path / "a.css").write_text("".join(f".l{index} {{ {look} }}" for index, look in enumerate(looks)))
    pictures = []
    for backend in ("pygame", "pyglet", "moderngl"):
        with glazier.create(backend, size=(80 * len(looks), 80), pixels_per_point=1, headless=True) as ui:
            ui.load_stylesheet(tmp_path / "a.css")
            for index in range(len(looks)):
                ui.root.add(
                    ui.create_frame(classes=f"l{index}", position=(80 * index + 16, 16), size=(48, 48))
                )
            Pilot(ui).advance()
            pictures.append(ui.screenshot().astype(int))
    for index in range(len(looks)):
        first, *others = (picture[:, 80 * index : 80 * index + 80] for picture in pictures)
        assert (first != first[0, 0]).any(axis=2).sum() > 1500
        assert max(np.abs(other - first).max() for other in others) <= 3, looks[index]


@pytest.mark.parametrize(("theme", "look"), [("dark", "light"), ("light", "dark"), ("light", "clear")])
def test_a_box_on_glass_of_the_other_look_can_be_read(ui, theme, look):
    ui.theme = getattr(Theme, theme)()
    card = ui.create_box(text="A card")
    ui.root.add(ui.create_box(card, classes=f"glass glass-{look}"))
    ink, paper = (color.resolve(ui.theme).g for color in (card.text_color, card.background_color))
    assert abs(ink - paper) > 200


def test_an_open_popup_follows_its_owners_font_through_themes(ui, pilot):
    popup = ui.root.add(ui.create_button("Options")).open_popup(ui.create_box(text="Popup"))
    for theme, style in (Theme.high_contrast(), "bold"), (Theme.dark(), "normal"):
        ui.theme = theme
        pilot.advance(0.5)
        assert popup.font_style == style
