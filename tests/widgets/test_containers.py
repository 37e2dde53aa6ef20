import pytest

from glazier import Column, Row
from sleek import Collapsible, Panel, ScreenStack, Tabs, VirtualList


@pytest.fixture
def tabs(ui, place, heard):
    pages = {title: ui.create_button(f"In {title}") for title in ("Video", "Audio", "Keys")}
    return place(Tabs(ui, pages, on_value_changed=heard))


def showing(tabs):
    return [title for title, page in tabs.pages.items() if page.visible]


def test_one_page_shows_at_a_time(pilot, tabs, heard):
    assert showing(tabs) == ["Video"]
    pilot.click("Keys")
    pilot.click("Keys")
    assert showing(tabs) == heard == ["Keys"]
    tabs.value = "Audio"
    assert (showing(tabs), heard) == (["Audio"], ["Keys"])
    assert not pilot.key("space")


def test_shortcuts_turn_the_page_and_keep_focus_inside(ui, pilot, tabs, heard):
    tabs.add_tab("Locked", ui.create_frame()).enabled = False
    tabs.pages["Video"].focus()
    pilot.pad("left_shoulder")
    pilot.pad("right_shoulder")
    pilot.key("ctrl+tab")
    pilot.key("ctrl+shift+tab")
    assert heard == ["Keys", "Video", "Audio", "Video"]


def test_removing_tabs(tabs):
    page = tabs.pages["Video"]
    tabs.remove_tab("Video")
    assert page.destroyed and showing(tabs) == ["Audio"]
    tabs.remove_tab("Keys")
    tabs.remove_tab("Audio")
    assert tabs.value is None


def test_bad_tabs_are_refused(ui, tabs):
    with pytest.raises(ValueError, match="Did you mean 'Audio'"):
        tabs.value = "Audoi"
    with pytest.raises(ValueError, match="title of its own"):
        tabs.add_tab("Video", ui.create_frame())
    with pytest.raises(TypeError, match="titles and their pages"):
        Tabs(ui, ["Video"])


def test_a_section_unfolds_and_pushes_what_follows(ui, pilot, place, heard):
    inner, after = ui.create_button("Inner"), ui.create_button("After")
    section = Collapsible(ui, "More", inner, on_value_changed=heard)
    place(ui.create_frame(section, after, layout=Column()))
    closed = after.rect.y
    pilot.click("More")
    ui.update(0.05)
    midway = after.rect.y
    ui.update(1)
    assert closed < midway < after.rect.y and after.rect.y > inner.rect.y + inner.rect.height
    inner.focus()
    section.value = False
    assert (after.rect.y, heard) == (closed, [True])
    pilot.pad("confirm")
    assert heard == [True, True]


def test_a_container_lays_out_its_children_and_not_its_title(ui, place):
    for kind in (Collapsible, Panel):
        first, second = ui.create_button("A"), ui.create_button("B")
        container = place(kind(ui, "Title", first, second, layout=Row()))
        if kind is Collapsible:
            container.value = True
        assert container.children == [first, second]
        assert first.rect.y == second.rect.y > container.rect.y + 20


@pytest.fixture
def panel(ui, place):
    return place(Panel(ui, "Map", ui.create_button("Inside"), size=(160, 120), closable=True))


def test_a_panel_is_dragged_and_stays_in_its_parent(pilot, panel, heard):
    panel.on_moved.connect(heard)
    pilot.drag((60, 40), (100, 70))
    assert panel.rect == (60, 50, 160, 120) and heard[-1] == (60, 50)
    pilot.drag((100, 70), (900, -200))
    assert panel.rect == (240, 0, 160, 120)


def test_a_centred_panel_does_not_jump_when_grabbed(pilot, panel):
    panel.configure(position=(0, 0), position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
    pilot.drag((160, 110), (170, 110))
    assert panel.rect == (130, 90, 160, 120)


def test_edges_resize_within_the_limits(pilot, panel):
    panel.max_size = (200, None)
    pilot.drag((172, 132), (390, 152))
    assert panel.rect == (20, 20, 200, 140)
    pilot.drag((22, 90), (300, 90))
    assert panel.rect == (100, 20, 120, 140)
    panel.configure(resizable=False, movable=False)
    pilot.drag((212, 152), (260, 200))
    pilot.drag((130, 40), (160, 80))
    assert panel.rect == (100, 20, 120, 140)


def test_a_pad_moves_resizes_and_closes_a_panel(ui, pilot, panel, heard):
    panel.on_closed.connect(heard)
    panel.focus()
    for button in ("confirm", "right", "down", "confirm", "down", "down", "confirm", "right", "cancel"):
        pilot.pad(button)
    assert panel.rect == (36, 36, 176, 120)
    for button in ("up", "up", "right", "confirm"):
        pilot.pad(button)
    assert heard == [panel] and not panel.visible


def test_using_a_panel_brings_it_to_the_front(ui, pilot, panel):
    other = ui.root.add(Panel(ui, "Other", position=(170, 100), size=(160, 120)))
    pilot.click("Inside")
    assert ui.root.children == [other, panel]
    pilot.click((280, 190))
    assert ui.root.children == [panel, other]


def test_tab_goes_through_overlapping_panels_and_shows_each(ui, pilot, panel):
    other = ui.root.add(Panel(ui, "Other", position=(30, 30)))
    visited = []
    for _ in range(6):
        pilot.key("tab")
        visited.append(max(ui.root.children, key=lambda each: each.depth))
    assert visited == [panel] * 4 + [other] * 2
    other.blur()
    pilot.advance()
    assert panel.depth == other.depth == 0


def test_a_parent_that_shrinks_keeps_the_panel_in_reach(ui, pilot, panel):
    desk = ui.root.add(ui.create_frame(panel, size=(400, 300)))
    pilot.drag((60, 40), (390, 290))
    desk.size = (300, 200)
    pilot.advance()
    assert panel.rect == (140, 80, 160, 120)


def screen(ui, *captions, **props):
    return ui.create_box(*(ui.create_button(text, **props) for text in captions), layout=Column(padding=40))


@pytest.mark.parametrize("transition", ["slide", "fade", "none"])
def test_going_back_restores_the_screen_and_its_focus(ui, pilot, heard, transition):
    first, second = screen(ui, "Play", "Options"), screen(ui, "Volume")
    stack = ui.root.add(ScreenStack(ui, first, transition=transition, on_popped=heard))
    pilot.find("Options").focus()
    stack.push(second)
    ui.update(1)
    assert (stack.screens, ui.focused.text) == ([first, second], "Volume")
    with pytest.raises(LookupError):
        pilot.find("Play")
    pilot.pad("cancel")
    ui.update(1)
    assert (stack.top, ui.focused.text, heard, second.parent) == (first, "Options", [second], None)
    assert stack.pop() is None and not pilot.key("escape")


def test_a_screen_that_is_leaving_takes_no_clicks(ui, pilot, heard):
    stack = ui.root.add(ScreenStack(ui, screen(ui, "Play", on_clicked=heard)))
    point = pilot.find("Play").rect.center
    stack.push(ui.create_label("Credits"))
    pilot.click(point)
    assert heard == []


def test_escape_leaves_a_screen_with_no_controls_or_after_a_click_on_it(ui, pilot):
    stack = ui.root.add(ScreenStack(ui, screen(ui, "Play"), transition="none"))
    stack.push(ui.create_label("Credits"))
    pilot.key("escape")
    stack.push(screen(ui, "Volume"))
    pilot.advance()
    pilot.click((10, 10))
    pilot.key("escape")
    assert len(stack.screens) == 1


def test_changes_faster_than_the_transition_leave_one_screen(ui, pilot, heard):
    first, second, third = (screen(ui, name, on_clicked=heard) for name in "ABC")
    stack = ui.root.add(ScreenStack(ui, first))
    pilot.advance()
    before = ui.stats.elements
    for _ in range(3):
        stack.push(second)
        ui.update(0.02)
        stack.pop()
    stack.replace(third)
    ui.update(1)
    pilot.advance()
    pilot.click("C")
    assert (stack.screens, len(stack.children), len(heard), ui.stats.elements) == ([third], 1, 1, before)
    with pytest.raises(ValueError, match="already in this stack"):
        stack.push(third)


def test_destroying_the_top_screen_goes_back(ui, pilot):
    first = screen(ui, "Play")
    stack = ui.root.add(ScreenStack(ui, first))
    second = stack.push(screen(ui, "Volume"))
    ui.update(1)
    second.destroy()
    ui.update(1)
    assert (stack.screens, ui.focused.text) == ([first], "Play")


def test_a_hidden_stack_does_not_take_focus(ui, pilot):
    field = ui.root.add(ui.create_string_field())
    field.focus()
    ui.root.add(ScreenStack(ui, screen(ui, "Play"), visible=False)).push(screen(ui, "Volume"))
    pilot.type("hi")
    assert field.text == "hi"


def test_a_handler_may_destroy_a_collapsible_while_it_opens(ui, pilot):
    section = ui.root.add(Collapsible(ui, "More", ui.create_box(size=(50, 80))))
    other = ui.root.add(ui.create_frame(size=(10, 10)))
    pilot.advance()
    other.on_resized.connect(lambda _: section.destroy())
    ui.call_later(0.05, lambda: other.configure(size=(20, 20)))
    section.toggle()
    pilot.advance(1)
    assert section.destroyed


def test_a_panel_that_grows_or_is_restored_outside_comes_inside(ui, pilot):
    grown = ui.root.add(Panel(ui, "Quests", position=(270, 200)))
    restored = ui.root.add(Panel(ui, "Saved", position=(1500, 900), size=(200, 100)))
    sliding = ui.root.add(Panel(ui, "Sliding", position=(10, 10), translate=(500, 0)))
    pilot.advance()
    grown.add(ui.create_frame(size=(200, 150)))
    pilot.advance()
    assert (grown.rect.x + grown.rect.width, grown.rect.y + grown.rect.height) == ui.size
    assert (restored.position, sliding.position) == ((200, 200), (10, 10))


def test_a_pad_reaches_a_late_control_and_goes_back_once_it_is_gone(ui, pilot):
    stack = ui.root.add(ScreenStack(ui, ui.create_button("Main"), transition="none"))
    screen = stack.push(ui.create_box(text="Searching"))
    join = screen.add(ui.create_button("Join", on_clicked=lambda button: button.destroy()))
    pilot.pad("down")
    assert ui.focused is join
    pilot.pad("confirm")
    pilot.pad("cancel")
    assert len(stack.screens) == 1


def test_cancel_is_the_games_again_once_it_has_closed_what_had_focus(ui, pilot):
    bag = ui.create_button("Bag")
    ui.root.add(ui.create_frame(bag, on_cancelled=lambda _: bag.configure(visible=False)))
    pilot.key("tab")
    assert [pilot.key("escape") for _ in range(2)] == [True, False]


def test_a_menu_hears_one_cancel_after_its_focused_control_has_gone(ui, pilot, heard):
    claim = ui.create_button("Claim", on_clicked=lambda button: button.destroy())
    ui.root.add(ui.create_frame(claim, on_cancelled=heard))
    pilot.key("tab")
    pilot.key("enter")
    assert [pilot.key("escape") for _ in range(2)] == [True, False] and len(heard) == 1


def test_cancel_goes_on_outwards_from_what_it_has_closed(ui, pilot):
    bag = ui.create_button("Bag")
    stack = ui.root.add(ScreenStack(ui, ui.create_button("Play")))
    stack.push(ui.create_frame(bag, on_cancelled=lambda _: bag.configure(visible=False)))
    pilot.key("tab")
    for screens in (2, 1):
        pilot.pad("cancel")
        assert len(stack.screens) == screens


@pytest.mark.parametrize("gone", [{"position": (-400, 0)}, {"opacity": 0}])
def test_a_panel_that_is_out_of_sight_leaves_escape_to_the_game(ui, pilot, heard, gone):
    take = ui.create_button("Take all")
    loot = ui.root.add(ui.create_box(take, on_cancelled=heard))
    take.on_clicked.connect(lambda _: (take.configure(enabled=False), loot.animate(duration=0.2, **gone)))
    pilot.click(take)
    pilot.advance(1)
    assert not pilot.key("escape") and not heard


@pytest.mark.parametrize("chord", ["ctrl+tab", "ctrl+page_down"])
@pytest.mark.parametrize("clicked", ["Video", "button", "slider", "field"])
def test_chords_turn_the_page_after_a_click(ui, pilot, place, chord, clicked):
    page = ui.create_scroll_view(layout=Column(), size=(250, 150))
    page.extend([ui.create_button(name="button"), ui.create_slider(name="slider")])
    page.extend([ui.create_string_field(name="field"), ui.create_frame(size=(10, 500))])
    tabs = place(Tabs(ui, {"Video": page, "Audio": ui.create_label("a"), "Keys": ui.create_label("k")}))
    pilot.click(clicked)
    assert pilot.key(chord) and pilot.key(chord) and tabs.value == "Keys"


def test_clicked_tabs_leave_the_game_its_keys_and_shoulders(pilot, tabs):
    pilot.click("Video")
    pilot.key("ctrl+tab")
    assert not any(map(pilot.key, ("space", "left", "page_down", "ctrl+space", "ctrl+left")))
    assert not pilot.pad("right_shoulder") and tabs.value == "Audio"


def test_pages_turn_in_the_order_of_the_bar(pilot, tabs, heard):
    pilot.click("Video")
    pilot.find("Audio").parent.bring_to_front()
    assert list(tabs.pages) == ["Video", "Keys", "Audio"]
    for _ in range(3):
        pilot.key("ctrl+tab")
    assert heard == ["Keys", "Audio", "Video"]
    tabs.remove_tab("Video")
    assert tabs.value == "Keys"


def test_a_list_leaves_the_chord_for_pages_to_its_tabs(ui, pilot):
    rows = VirtualList(ui, list(range(50)))
    tabs = ui.root.add(Tabs(ui, {"A": rows, "B": ui.create_label("b")}, size=(300, 200)))
    rows.focus()
    pilot.key("ctrl+page_down")
    assert tabs.value == "B"
