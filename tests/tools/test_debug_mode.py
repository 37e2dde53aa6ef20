"""The debug overlay, and validation."""

import numpy as np
import pytest

import glazier


def test_the_overlay_reports_frames_and_what_the_game_says(ui, pilot):
    overlay = ui.debug_overlay
    overlay.configure(visible=True, ping=0.048)
    overlay.set_indicator("Free camera")
    overlay.set_indicator("Loading terrain")
    overlay.set_indicator("Loading terrain", False)
    pilot.advance(0.5)
    lines = overlay.text.splitlines()
    assert lines[0] == f"60 FPS · 16.7 ms · {ui.name}"
    assert lines[-2:] == ["Ping 48 ms", "Free camera"]


def test_the_overlay_turns_red_and_counts_down(ui, pilot):
    def is_red():
        pilot.advance()
        red, green = ui.screenshot()[..., :2].max(axis=(0, 1))
        return red > green

    ui.debug_overlay.configure(visible=True, time_since_server_response=0.5)
    assert not is_red() and ui.debug_overlay.text.endswith("Server answered 0.5 s ago")
    ui.debug_overlay.time_since_server_response = 12.2
    assert is_red() and ui.debug_overlay.text.endswith("disconnecting in 18 s")


def test_the_overlay_takes_no_input_and_outlasts_a_screen(ui, pilot):
    ui.debug_overlay.visible = True
    pilot.advance()
    picture = ui.screenshot()
    assert not pilot.click(ui.debug_overlay)
    ui.root = ui.create_window()
    assert np.array_equal(ui.screenshot(), picture)
    ui.debug_overlay.visible = False
    assert not ui.engine.ticking()


@pytest.fixture
def checked(backend):
    with glazier.create(backend, size=(100, 100), pixels_per_point=1, headless=True, debug=True) as ui:
        yield ui


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [("level", 9, "lost count of its ancestors"), ("x", float("nan"), "no finite rectangle")],
)
def test_validation_names_the_broken_element_even_in_a_large_tree(checked, field, value, fault):
    checked.root.extend(checked.create_frame(size=(1, 1)) for _ in range(2500))
    broken = checked.root.add(checked.create_frame(name="broken"))
    box = checked.root.add(checked.create_box(size=(9, 9)))
    checked.draw()
    setattr(broken.__node__.box if field == "x" else broken.__node__, field, value)
    with pytest.raises(glazier.GlazierError, match=f"#broken> .*{fault}"):
        for x in range(1, 9):
            box.position = (x, 0)
            checked.draw()
