"""glfw and moderngl-window, where real input cannot reach."""

import pytest


def test_glfw_has_a_code_for_every_named_key():
    from glazier.events import NAMED_KEYS
    from glazier_moderngl.glfw_keys import _NAMES

    assert set(_NAMES.values()) >= NAMED_KEYS


def test_a_glfw_window_may_be_destroyed_and_replaced_before_its_ui_is_closed(python):
    printed = python("""
        import glfw, glazier
        def open_ui():
            glfw.init()
            window = glfw.create_window(100, 100, "", None, None)
            glfw.make_context_current(window)
            ui = glazier.attach(window)
            ui.root.add(ui.create_box(background_color="red", size=(40, 40)))
            ui.draw()
            return ui
        old = open_ui()
        glfw.terminate()
        old.update(0)
        old.draw()
        new = open_ui()
        try:
            old.draw()
        except glazier.GlazierError as error:
            print("attach anew" in str(error))
        old.close()
        new.draw()
        print(new.screenshot()[20, 20, :3].tolist())
    """)
    assert printed.splitlines() == ["True", "[255, 0, 0]"]


def test_a_library_that_chains_glfws_callbacks_gets_each_event_once(python):
    printed = python("""
        import glfw, glazier
        glfw.init()
        window = glfw.create_window(100, 100, "", None, None)
        glfw.make_context_current(window)
        glfw.set_char_callback(window, lambda _, code: print("game"))
        ui = glazier.attach(window)
        ui.on_unused_input.connect(lambda event: print("ui"))
        chained = glfw.set_char_callback(window, lambda *event: (print("library"), chained(*event)))
        ui.draw()
        glfw.set_char_callback(window, None)(window, 97)
    """)
    assert printed.split() == ["ui", "library", "game"]


@pytest.mark.parametrize(("kind", "expected"), [("headless", "(64.0, 48.0)"), ("pygame2", "--window pyglet")])
def test_other_kinds_of_moderngl_window_draw_or_name_the_kinds_that_do(python, kind, expected):
    printed = python(f"""
        import glazier, moderngl_window
        window = moderngl_window.get_local_window_cls({kind!r})(size=(64, 48), vsync=False)
        try:
            print(glazier.attach(window).size)
        except glazier.NotSupportedError as error:
            print(error)
    """)
    assert expected in printed


def test_glfws_gamepads_are_read_in_each_update(python):
    printed = python("""
        import glfw, glazier
        glfw.init()
        window = glfw.create_window(100, 100, "", None, None)
        glfw.make_context_current(window)
        ui = glazier.attach(window)
        ui.host.watch_controllers()
        ui.update(0)
        pads, focused = {5: ([0] * 15, [0, 0, 0, 0, -1, -1])}, True
        glfw.get_gamepad_state, glfw.get_window_attrib = pads.get, lambda *_: focused
        glfw.get_joystick_guid = lambda _: b"030000007e0500000920000011810000"
        button = ui.root.add(ui.create_button("Go", on_clicked=lambda _: print("clicked")))
        button.focus()
        send = ui.host.send
        ui.host.send = lambda event: (print(event), send(event))
        for focused, is_down in ((True, 1), (True, 1), (True, 0), (False, 1)):
            pads[5][0][glfw.GAMEPAD_BUTTON_B] = is_down
            ui.update(0)
        focused = True
        pads[5][1][glfw.GAMEPAD_AXIS_RIGHT_Y], pads[5][1][glfw.GAMEPAD_AXIS_LEFT_TRIGGER] = 1, 0
        ui.update(0)
        pads.clear()
        ui.update(0)
    """).splitlines()
    printed.remove("clicked")
    assert printed == [
        "PadAdded(pad=0, kind='nintendo')",
        "PadDown(button='confirm', pad=0)",
        "PadUp(button='confirm', pad=0)",
        "Stick(x=0, y=1, side='right', pad=0)",
        "Trigger(value=0.5, side='left', pad=0)",
        "PadRemoved(pad=0)",
    ]
