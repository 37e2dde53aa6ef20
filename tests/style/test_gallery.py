"""Restyling the running gallery."""

from glazier import SleekButton, SleekScrollView, SleekSlider, SleekStringField, SleekToggle
from glazier_demos import gallery


def descendants(element):
    return [each for child in element.children for each in (child, *descendants(child))]


def test_editing_a_watched_sheet_changes_the_gallery_and_loses_no_state(ui, pilot, tmp_path):
    gallery.build(ui)
    path = tmp_path / "look.css"
    path.write_text("Box { background: #400000 }")
    ui.load_stylesheet(path, watch=True)
    elements = descendants(ui.root)
    field, toggle, slider, view = (
        next(each for each in elements if isinstance(each, kind))
        for kind in (SleekStringField, SleekToggle, SleekSlider, SleekScrollView)
    )
    toggle.value, slider.value = False, 17
    field.focus()
    pilot.type("Ada")
    pilot.key("shift+left")
    view.scroll_offset = (0, 120)
    pilot.advance(0.5)

    def state():
        return descendants(ui.root), ui.focused, field.text, toggle.value, slider.value, view.scroll_offset

    def share_of(color):
        return (ui.screenshot()[..., :3] == color).all(axis=2).mean()

    before = state()
    assert share_of((64, 0, 0)) > 0.05
    path.write_text("Box { background: #000040 } Button { border-radius: 0; font-weight: bold }")
    pilot.advance(0.3)
    assert (share_of((64, 0, 0)), state()) == (0, before)
    assert share_of((0, 0, 64)) > 0.05
    pilot.type("!")
    assert field.text == "Ad!"


def test_the_gallery_switches_between_all_four_themes(ui):
    gallery.build(ui)
    buttons = {each.text: each for each in descendants(ui.root) if isinstance(each, SleekButton)}
    seen = {}
    for caption in gallery.THEMES:
        buttons[caption].activate()
        seen[ui.theme.name] = ui.screenshot().tobytes()
    assert list(seen) == ["dark", "light", "high_contrast", "pixel_art"]
    assert len(set(seen.values())) == 4
