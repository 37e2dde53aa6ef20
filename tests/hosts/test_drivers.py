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
def test_the_smallest_texture_buffer_still_shows_a_screen_of_small_text(backend, monkeypatch):
    from glazier_gl.api import GL

    def pictures():
        with glazier.create(backend, size=(900, 600), pixels_per_point=1, headless=True) as ui:
            clip = ui.root.add(ui.create_box(size=(900, 600), border_radius=99, clip=True))
            clip.add(ui.create_box(classes="glass", position=(10, 10), size=(200, 200), depth=1))
            for _ in range(3):
                lines = [ui.create_label("il" * 100, position=(0, 12 * row)) for row in range(50)]
                clip.extend(lines)
                yield ui.screenshot()
            lines[-1].text, lines[0].position = "changed", (50, 5)
            yield ui.screenshot()
            assert sum(len(table.data) for table in ui.renderer._parts[0].tables._all) > 16 * 65536
            assert ui.renderer._parts[0].tables._device.gl.has_tables_in_rows == (GL.integer is not real)

    real, expected = GL.integer, []
    expected += pictures()
    monkeypatch.setattr(GL, "integer", lambda gl, name: 65536 if name == 0x8C2B else real(gl, name))
    assert all((shown == wanted).all() for shown, wanted in zip(pictures(), expected, strict=True))
