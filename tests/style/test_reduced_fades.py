"""With reduced motion, what appears only to fade away stands still for its time."""

import pytest


def poses(ui, label, *waits):
    found = []
    for seconds in waits:
        ui.update(seconds)
        ui.draw()
        found.append((label.__node__.styling.opacity, label.__node__.styling.translate))
    return found


@pytest.mark.parametrize(
    ("keyframes", "rule", "props"),
    [
        ("to { opacity: 0; translate: 0 -9px; }", "animation: it 2s forwards", {}),
        ("from { opacity: 0; translate: 0 -9px; }", "animation: it 2s reverse both", {}),
        ("from, to { opacity: 0; translate: 0 9px; } 20%, 80% { opacity: 1; }", "animation: it 2s both", {}),
        ("50% { opacity: 1; translate: 0 9px; }", "opacity: 0; animation: it 1s 2", {}),
        ("from { opacity: 1; }", "animation: it 2s", {"opacity": 0}),
    ],
)
def test_keyframes_hold_and_then_go(ui, keyframes, rule, props):
    ui.reduced_motion = True
    ui.add_stylesheet(f"@keyframes it {{ {keyframes} }} .it {{ {rule} }}")
    label = ui.root.add(ui.create_label("Saved", classes="it", **props))
    assert poses(ui, label, 0, 0.1, 1.8) == [(1, (0, 0))] * 3
    assert poses(ui, label, 0.2)[0][0] == 0 and not ui.engine.styler.animating


def test_a_fade_in_is_at_its_end_at_once(ui):
    ui.reduced_motion = True
    ui.add_stylesheet(
        "@keyframes it { from { opacity: 0.4; } to { translate: 0 9px; } } .it { animation: it 2s both; }"
    )
    assert poses(ui, ui.root.add(ui.create_label("Saved", classes="it")), 0) == [(1, (0, 9))]


@pytest.mark.parametrize(
    "fade",
    [
        lambda label: label.animate(duration=2, opacity=0, translate=(0, -9)),
        lambda label: label.animate(duration=2, opacity=[0, 1, 1, 0], translate=[(0, 9), (0, -9)]),
        lambda label: label.animate(duration=0.2, scale=[0.5, 1]).then(
            duration=2, opacity=0, translate=(0, -9)
        ),
    ],
)
def test_so_does_a_new_element_that_code_fades(ui, fade):
    ui.reduced_motion = True
    label = ui.root.add(ui.create_label("-25"))
    animation = fade(label)
    assert poses(ui, label, 0, 0.1, 1.8) == [(1, (0, 0))] * 3 and not animation.finished
    assert poses(ui, label, 0.2) == [(0, (0, -9))] and animation.finished


def showing(ui, *waits):
    found = []
    for seconds in waits:
        ui.update(seconds)
        found.append(bool((ui.screenshot()[..., 0] > 200).any()))
    return found


@pytest.mark.parametrize(
    "vanish",
    [
        lambda label: label.animate(duration=2, translate=(0, -9), on_finished=lambda it: it.destroy()),
        lambda label: label.animate(duration=2, translate=(0, -9)).on_finished.connect(
            lambda it: it.destroy()
        ),
        lambda label: label.animate(duration=2, text_color="#ffffff00"),
        lambda label: label.animate(duration=2, text_color=["#fff0", "#ffff", "#fff0"]),
        lambda label: label.animate(duration=2, scale=0),
        lambda label: label.classes.add("pales"),
        lambda label: label.classes.add("shrinks"),
    ],
)
def test_so_does_what_pales_shrinks_or_is_taken_away_at_the_end(ui, vanish):
    ui.reduced_motion = True
    ui.add_stylesheet("""
        @keyframes pale { to { color: transparent; } } .pales { animation: pale 2s forwards; }
        @keyframes shrink { to { scale: 0; } } .shrinks { animation: shrink 2s forwards; }
    """)
    vanish(ui.root.add(ui.create_label("-25", font_size=30, position=(20, 20))))
    assert showing(ui, 0, 0.1, 1.8, 0.2) == [True, True, True, False]
