"""Random input and property changes, after which a field must look as a fresh one would."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from glazier.testing import Pilot

KEYS = [
    "left", "right", "up", "down", "home", "end", "page_up", "page_down", "backspace", "delete", "enter",
    "ctrl+left", "ctrl+right", "ctrl+home", "ctrl+end", "ctrl+backspace", "shift+left", "shift+down",
    "shift+end", "ctrl+a", "ctrl+x", "ctrl+v", "ctrl+z", "ctrl+y", "escape", "tab",
]  # fmt: skip
texts = st.sampled_from(
    ["a", " ", "word " * 9, "שלום 12 ", "لا", "👍🏽", "\u0301", "\n", "x\n" * 45, "\t", ""]
)
points = st.tuples(st.integers(0, 150), st.integers(0, 110))
properties = st.one_of(
    st.tuples(st.just("text"), texts),
    st.tuples(st.sampled_from(["is_password", "is_multiline", "read_only", "visible"]), st.booleans()),
    st.tuples(st.just("max_length"), st.sampled_from([None, 3])),
    st.tuples(st.just("size"), st.sampled_from([(120, 80), (60, 30), (0, 0)])),
    st.tuples(st.just("text_alignment"), st.sampled_from(["left", "center", "bottom_right"])),
)
steps = st.one_of(
    st.tuples(st.just("key"), st.sampled_from(KEYS)),
    st.tuples(st.just("key"), st.sampled_from(KEYS)),
    st.tuples(st.sampled_from(["type", "compose"]), texts),
    st.tuples(st.sampled_from(["click", "pointer_down", "move"]), points),
    st.tuples(st.just("wheel"), points, st.integers(-3, 3)),
    st.tuples(st.just("advance"), st.sampled_from([0, 0.06])),
    st.tuples(st.just("set"), properties),
    st.just(("focus",)),
)
COPIED = ("is_password", "is_multiline", "size", "text_alignment", "visible")


@settings(max_examples=30)
@given(script=st.lists(steps, min_size=10, max_size=40), multiline=st.booleans())
def test_no_input_breaks_a_field(ui, script, multiline):
    ui.root.destroy_children()
    ui.reduced_motion = True
    ui.host.set_clipboard("pasted\ntext")
    pilot = Pilot(ui)
    field = ui.root.add(ui.create_string_field(size=(120, 80), is_multiline=multiline))
    field.focus()
    for action, *arguments in script:
        if action == "set":
            setattr(field, *arguments[0])
        elif action == "focus":
            field.focus()
        else:
            getattr(pilot, action)(*arguments)
        start, end = field.selection
        assert 0 <= start <= end <= len(field.text) <= (field.max_length or 10**6)
        assert field.is_multiline or "\n" not in field.text
    pilot.pointer_up()
    field.blur()
    pilot.wheel((5, 5), dy=-10_000)
    pilot.leave()
    pilot.advance(0)
    used = ui.screenshot()
    fresh = ui.create_string_field(field.text, **{name: getattr(field, name) for name in COPIED})
    field.destroy()
    ui.root.add(fresh)
    assert not all(fresh.size) or not fresh.visible or np.array_equal(ui.screenshot(), used)
