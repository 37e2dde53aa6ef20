"""OpenGL drivers and games that differ from the usual, as far as Mesa can play them."""

import ctypes

import pytest

import glazier

pytestmark = pytest.mark.system("linux")
ALPHA_TEST, GREATER, CLIP_ORIGIN, UPPER_LEFT, ZERO_TO_ONE = 0x0BC0, 0x0204, 0x935C, 0x8CA2, 0x935F


def integer(gl, name):
    value = ctypes.c_int()
    gl.glGetIntegerv(name, ctypes.byref(value))
    return value.value


def panel(ui):
    ui.root.add(ui.create_box(background_color="#ff000080", size=(40, 40)))
    ui.draw()
    return ui.screenshot()[20, 20, :3].tolist()


def test_the_games_alpha_test_and_clip_control_hide_no_panel(pygame):
    screen, gl = pygame.display.set_mode((100, 100), pygame.OPENGL), ctypes.CDLL("libGL.so.1")
    gl.glClear(0x4000)
    gl.glEnable(ALPHA_TEST)
    gl.glAlphaFunc(GREATER, ctypes.c_float(0.9))
    gl.glClipControl(UPPER_LEFT, ZERO_TO_ONE)
    with glazier.attach(screen) as ui:
        assert panel(ui) == [128, 0, 0]
    assert (gl.glIsEnabled(ALPHA_TEST), integer(gl, CLIP_ORIGIN), gl.glGetError()) == (1, UPPER_LEFT, 0)


def test_a_compatibility_profile_draws_with_the_first_attribute_on(pygame):
    screen, gl = pygame.display.set_mode((100, 100), pygame.OPENGL), ctypes.CDLL("libGL.so.1")
    with glazier.attach(screen) as ui:
        ui.draw()
        functions, enabled = ui.renderer._device.gl, []
        draw = functions.DrawElements

        def noting(*arguments):
            value = ctypes.c_int()
            gl.glGetVertexAttribiv(0, 0x8622, ctypes.byref(value))
            enabled.append(value.value)
            draw(*arguments)

        functions.DrawElements = noting
        assert panel(ui)[0] >= 128
    assert set(enabled) == {1}


@pytest.mark.parametrize(("components", "kind", "storage"), [(3, "f1", 0x8051), (4, "f2", 0x881A)])
def test_a_multisampled_target_is_resolved_in_its_own_format(pygame, monkeypatch, components, kind, storage):
    import moderngl

    from glazier_gl import resolve

    pygame.display.set_mode((10, 10), pygame.OPENGL)
    ctx, made, canvas = moderngl.create_context(), [], resolve.Canvas
    monkeypatch.setattr(
        resolve, "Canvas", lambda *arguments: made.append(arguments[-1]) or canvas(*arguments)
    )
    target = ctx.framebuffer(ctx.texture((200, 100), components, dtype=kind, samples=4))
    target.clear(0, 0, 1, 1)
    with glazier.attach(target) as ui:
        ui.root.add(ui.create_box(classes="glass", position=(90, 10), size=(90, 80)))
        ui.draw()
        assert made == [storage]
        assert ui.screenshot()[50, 130, :3].argmax() == 2
    ctx.release()


@pytest.mark.parametrize("backend", ["pyglet", "moderngl"])
def test_a_small_texture_buffer_is_used_to_the_full_and_then_named(ui, monkeypatch):
    from glazier_gl.api import GL

    real = GL.integer
    monkeypatch.setattr(GL, "integer", lambda gl, name: 65536 if name == 0x8C2B else real(gl, name))
    with pytest.raises(glazier.LimitError, match="1,048,576 bytes"):
        for _ in range(100):
            ui.root.extend(ui.create_label("i" * 100) for _ in range(20))
            assert panel(ui)[0] >= 128
            held = sum(len(table.data) for table in ui.renderer._parts[0].tables._all)
    assert held > 800_000
