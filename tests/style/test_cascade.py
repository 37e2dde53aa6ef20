"""Which rule wins, and how little is restyled."""

import gc

import pytest

import glazier
from glazier import Column, SleekColor, Theme
from glazier.style import cascade, libraries


def add(ui, kind="label", **props):
    return ui.root.add(getattr(ui, f"create_{kind}")(**props))


def part(element, name):
    return next(node for node in element.__node__.subtree() if node.part == name)


def test_specificity_then_order_decide_within_an_origin(ui):
    ui.add_stylesheet("#it { color: red } Label.a { color: lime } .a { color: blue } .b { color: teal }")
    ui.add_stylesheet(".c { color: navy }")
    assert add(ui, classes="a", name="it").text_color == "red"
    assert add(ui, classes="a b").text_color == "lime"
    assert add(ui, classes="b c").text_color == "navy"


def test_origins_run_from_library_through_theme_and_sheets_to_code(ui, monkeypatch):
    monkeypatch.setattr(libraries, "sheets", {})
    button = add(ui, "button", classes="primary tab", name="x")
    assert button.background_color == ui.theme.accent
    glazier.register_stylesheet("#x.tab { background-color: red }", "tabs")
    assert button.background_color == "red"
    ui.theme = Theme(stylesheet=".tab { background-color: lime }")
    assert button.background_color == "lime"
    sheet = ui.add_stylesheet("* { background-color: blue }")
    assert button.background_color == "blue"
    button.background_color = "teal"
    assert button.background_color == "teal"
    del button.background_color
    assert button.background_color == "blue"
    sheet.remove()
    assert button.background_color == "lime"


def test_descendant_child_and_not(ui):
    ui.add_stylesheet(
        ".top Label { color: red } .top > Label { color: lime } Label:not(.a, #b) { padding: 7px }"
    )
    near, far = ui.create_label(classes="a"), ui.create_label()
    top = ui.root.add(ui.create_frame(near, ui.create_frame(far), classes="top"))
    assert (near.text_color, far.text_color) == ("lime", "red")
    assert (near.padding, far.padding) == ((0, 0, 0, 0), (7, 7, 7, 7))
    far.name = "b"
    top.classes.remove("top")
    assert (near.text_color, far.text_color, far.padding) == (ui.theme.font, ui.theme.font, (0, 0, 0, 0))


def test_child_selectors_see_through_parts_and_plain_selectors_miss_them(ui, pilot):
    ui.add_stylesheet("ConstraintFrame > Label { color: red } Frame { background: lime }")
    label, toggle = ui.create_label(), add(ui, "toggle")
    ui.root.add(ui.create_constraint_frame(label))
    assert label.text_color == "red"
    assert part(toggle, "mark").style.background_color == ui.theme.field


@pytest.mark.parametrize(
    ("kind", "selector"),
    [
        *(("toggle", f"Toggle::{name}") for name in ("mark", "check", "knob")),
        *(("slider", f"Slider::{name}") for name in ("track", "fill", "handle")),
        *(("scroll_view", f"ScrollView::{name}") for name in ("scrollbar", "thumb")),
        *(("string_field", f"Field::{name}") for name in ("text", "placeholder", "caret")),
    ],
)
def test_every_part_can_be_restyled(ui, pilot, kind, selector):
    element = add(ui, kind)
    if kind == "string_field":
        element.configure(placeholder="Name").focus()
    ui.add_stylesheet(selector + " { background-color: #123456 }")
    pilot.advance()
    assert part(element, selector.partition("::")[2]).style.background_color == (0x12, 0x34, 0x56, 255)


def test_states_follow_real_input(ui, pilot):
    ui.add_stylesheet("""
        Toggle { color: black }
        Toggle:checked { color: teal }
        Toggle:hover { color: red }
        Toggle:active { color: lime }
        Toggle:focus { border-width: 3px }
        Toggle:disabled { color: gray }
    """)
    toggle = add(ui, "toggle", text="Sound")
    seen = [toggle.text_color]
    for act in (lambda: pilot.move(toggle), lambda: pilot.pointer_down(toggle), pilot.pointer_up):
        act()
        seen.append(toggle.text_color)
    pilot.move((300, 200))
    assert [*seen, toggle.text_color] == ["black", "red", "lime", "red", "teal"]
    toggle.focus()
    assert toggle.border_width == 3
    toggle.enabled = False
    assert toggle.text_color == "gray"


def test_text_properties_inherit_and_others_do_not(ui):
    ui.add_stylesheet(
        ".a { color: red; font-size: 21px; padding: 5px } .b { color: blue } .b.c { color: inherit }"
    )
    plain, back = ui.create_label(), ui.create_label(classes="b c")
    frame = ui.root.add(ui.create_frame(plain, back, classes="a"))
    assert (plain.text_color, plain.font_size, plain.padding, back.text_color) == ("red", 21, (0,) * 4, "red")
    frame.font_style = "bold_italic"
    assert plain.font_style == "bold_italic"


def test_custom_properties_cascade_one_at_a_time(ui):
    ui.add_stylesheet("""
        :root { --ink: red; --room: 4px; --wide: calc(var(--room) * 2 + 1px) }
        .cold { --ink: blue }
        Label { color: var(--ink); padding: var(--room) var(--wide); border-width: var(--unset, 3px) }
    """)
    label = ui.create_label()
    frame = ui.root.add(ui.create_frame(label, classes="cold"))
    assert (label.text_color, label.padding, label.border_width) == ("blue", (4, 9, 4, 9), 3)
    frame.style["--unset"] = 5
    frame.style["--ink"] = SleekColor("good")
    assert (label.text_color, label.border_width) == (ui.theme.good, 5)
    assert ui.scene.add(ui.create_label()).text_color == "red"


def test_glass_properties_cascade_alone_and_stay_on_their_pane(ui, pilot):
    ui.add_stylesheet(".a { --glass-blur: 9px; --glass-tint: red } .a.b { --glass-tint: blue }")
    inner = ui.create_box(classes="glass-dynamic")
    pane = ui.root.add(ui.create_box(inner, classes="glass a b", size=(40, 40)))
    pilot.advance()
    glass = pane.__node__.style.glass
    assert (glass.blur, glass.tint, glass.dynamic) == (9, (0, 0, 255, 255), False)
    assert inner.__node__.style.glass.dynamic
    assert inner.__node__.style.glass.blur != 9
    pane.classes.remove("glass")
    pilot.advance()
    assert pane.__node__.style.glass is None


def test_hovering_one_button_among_ten_thousand_restyles_one_element(ui, pilot):
    buttons = [ui.create_button(position=(i % 100 * 50, i // 100 * 40), size=(40, 30)) for i in range(10_000)]
    ui.root.add(ui.create_box(*buttons, size_scale=(1, 1)))
    pilot.advance()
    assert len({id(button.__node__.style) for button in buttons}) == 1
    pilot.move(buttons[101])
    pilot.advance()
    assert ui.stats.styled == 1
    pilot.advance(0.05)
    assert (ui.stats.styled, ui.stats.painted, ui.stats.laid_out) == (0, 1, 0)


def test_a_class_that_no_descendant_depends_on_restyles_one_element(ui, pilot):
    ui.add_stylesheet(".lit { background: red; transition: none } .loud Label { color: red }")
    box = ui.root.add(ui.create_box(*(ui.create_label("x") for _ in range(20)), layout=Column()))
    pilot.advance()
    box.classes.add("lit")
    pilot.advance()
    assert (ui.stats.styled, ui.stats.painted, ui.stats.laid_out) == (1, 1, 0)
    box.classes.add("loud")
    pilot.advance()
    assert (ui.stats.styled, ui.stats.laid_out, ui.stats.shaped) == (21, 0, 0)


def test_a_detached_tree_catches_up_with_what_it_missed(ui, pilot):
    label = ui.create_label()
    frame = ui.root.add(ui.create_frame(ui.create_frame(label)))
    pilot.advance()
    ui.root.remove(frame)
    pilot.advance()
    ui.add_stylesheet("Frame Label { color: red } .x { font-size: 30px }")
    pilot.advance()
    label.classes.add("x")
    pilot.advance()
    ui.root.add(frame)
    assert (label.text_color, label.font_size) == ("red", 30)


def test_memos_stay_bounded(ui, pilot, monkeypatch):
    monkeypatch.setattr(cascade, "MAX_REMEMBERED", 50)
    label = ui.create_label()
    frame = ui.root.add(ui.create_frame(label))
    gc.collect()
    before = sum(type(each) is cascade.Match for each in gc.get_objects())
    for step in range(600):
        frame.text_color = (step % 256, step // 256, 7)
        label.classes = f"c{step}"
        assert label.text_color == (step % 256, step // 256, 7)
    gc.collect()
    assert sum(type(each) is cascade.Match for each in gc.get_objects()) < before + 60


def test_matched_rules_name_their_place(ui):
    ui.add_stylesheet("\n.a  >  Button { color: RED; padding: 1px 2px }")
    button = ui.create_button(opacity=0.5)
    ui.root.add(ui.create_frame(button, classes="a"))
    code, mine, *theme = ui.engine.styler.matched_rules(button.__node__)
    assert code.declarations == (("opacity", "0.5"),)
    assert mine == (".a > Button", "<stylesheet 1>", 2, (("color", "RED"), ("padding", "1px 2px")))
    assert all(rule.source.endswith(".css") for rule in theme)
