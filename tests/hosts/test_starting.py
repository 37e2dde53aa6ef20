"""What starts where, and what is said when something cannot."""

import pytest

ERROR = """
import sys
{before}
import glazier
try:
    glazier.create({backend!r}, headless={headless})
except glazier.NotSupportedError as error:
    print(error)
"""
DRAW = """
import glazier
with glazier.create({backend!r}, size=(40, 30), pixels_per_point=2, headless=True) as ui:
    ui.root.add(ui.create_box(background_color="#ff0000", size=(40, 30)))
    pixels = ui.screenshot()
print(pixels.shape, pixels[30, 40].tolist())
"""


@pytest.mark.system("linux")
def test_with_no_display_a_window_is_refused_and_headless_then_draws(backend, python):
    program = ERROR.format(before="", backend=backend, headless=False) + DRAW.format(backend=backend)
    refusal, drawn = python(program, DISPLAY=None).splitlines()
    assert "no display" in refusal and "headless=True" in refusal
    assert drawn == "(60, 80, 4) [255, 0, 0, 255]"


def test_a_missing_library_is_named_with_its_install_command(backend, python):
    said = python(ERROR.format(before=f"sys.modules[{backend!r}] = None", backend=backend, headless=True))
    assert f"pip install {backend}" in said and said.count("\n") == 1


@pytest.mark.system("linux")
@pytest.mark.parametrize("backend", ["pyglet", "moderngl"])
@pytest.mark.parametrize("headless", [True, False])
def test_old_opengl_is_refused_with_the_way_out(backend, headless, python):
    said = python(ERROR.format(before="", backend=backend, headless=headless), MESA_GL_VERSION_OVERRIDE="2.1")
    assert "OpenGL 3.3" in said and "--glazier pygame" in said and said.count("\n") == 1


@pytest.mark.system("linux")
def test_an_old_pygame_opengl_window_is_refused(python):
    program = """
    import glazier, pygame
    try:
        glazier.attach(pygame.display.set_mode((40, 30), pygame.OPENGL))
    except glazier.NotSupportedError as error:
        print(error)
    """
    assert "OpenGL 3.3" in python(program, MESA_GL_VERSION_OVERRIDE="2.1")


def test_asking_a_backend_imports_no_library(python):
    program = """
    import sys
    from glazier_moderngl import ModernGLGlazier
    from glazier_pygame import PygameGlazier
    from glazier_pyglet import PygletGlazier
    print([kind.accepts(object()) for kind in (ModernGLGlazier, PygameGlazier, PygletGlazier)])
    print({"pygame", "pyglet", "moderngl"} & set(sys.modules))
    """
    assert python(program) == "[False, False, False]\nset()\n"


def test_a_backend_starts_only_what_it_uses_and_changes_no_settings(backend, python):
    program = f"""
    import logging, os, sys
    import glazier
    environment = dict(os.environ)
    with glazier.create({backend!r}, headless=True, size=(40, 30)) as ui:
        ui.screenshot()
        assert {{"pygame", "pyglet", "moderngl"}} & set(sys.modules) == {{{backend!r}}}
        if "pygame" in sys.modules:
            pygame = sys.modules["pygame"]
            assert not (pygame.display.get_init() or pygame.mixer.get_init() or pygame.joystick.get_init())
        if "pyglet" in sys.modules:
            options = sys.modules["pyglet"].options
            assert options == type(options)()
    environment["PATH"] = os.environ["PATH"]  # on Windows, importing pygame adds its folder
    assert not logging.root.handlers and environment == os.environ
    """
    # Importing pygame sets the window class, unless it is set already.
    assert python(program, PYGAME_HIDE_SUPPORT_PROMPT=None, SDL_VIDEO_X11_WMCLASS="game") == ""


def test_contexts_of_every_library_share_a_thread(python):
    """pyglet's, SDL's and EGL's, drawn in turn and closed one by one, with the game's staying current."""
    program = """
    import glazier, moderngl, pygame
    from glazier_gl.binding import Binding

    uis = [glazier.create("moderngl", headless=True, size=(40, 30))]
    screen = pygame.display.set_mode((40, 30), pygame.OPENGL)
    ctx = moderngl.create_context()
    games = Binding.current()
    texture = ctx.texture((1, 1), 4, b"game")
    uis.append(glazier.attach(screen))
    for backend, headless in (("pyglet", True), ("moderngl", True), ("pyglet", False), ("moderngl", False)):
        uis.append(glazier.create(backend, headless=headless, size=(40, 30)))
    boxes = [ui.root.add(ui.create_box(size=(40, 30))) for ui in uis]
    shade = 0
    while uis:
        for ui, box in zip(uis, boxes):
            shade += 10
            box.background_color = f"rgb({shade} 0 0)"
            ui.draw()
            assert ui.screenshot()[15, 20, :3].tolist() == [shade, 0, 0], (ui, shade)
            assert Binding.current() == games
        middle = len(uis) // 2
        uis.pop(middle).close()
        boxes.pop(middle)
    assert moderngl.get_context() is ctx and ctx.error == "GL_NO_ERROR"
    print(texture.read())
    """
    assert python(program) == "b'game'\n"


@pytest.mark.parametrize("flags", ["0", "pygame.OPENGL"])
def test_the_game_may_quit_pygame_before_it_closes_the_ui(python, flags):
    program = f"""
    import glazier, pygame
    ui = glazier.attach(pygame.display.set_mode((40, 30), {flags}))
    ui.root.add(ui.create_string_field()).focus()
    ui.update(0.1)
    ui.draw()
    pygame.quit()
    ui.draw()
    ui.close()
    print(ui.closed)
    """
    assert python(program) == "True\n"


def test_an_accesskit_that_does_not_load_is_not_supported(python, tmp_path):
    (tmp_path / "accesskit.py").write_text("raise ImportError('DLL load failed')")
    printed = python(f"""
        import sys, glazier
        sys.path.insert(0, {str(tmp_path)!r})
        try:
            glazier.create("pygame", headless=True, accessibility=True)
        except glazier.NotSupportedError as error:
            print(error)
    """)
    assert "need accesskit (DLL load failed)" in printed


def test_a_file_name_is_printed_whatever_the_outputs_encoding(python, tmp_path):
    arguments = ["demo", "settings", "--glazier", "pygame", "--screenshot", str(tmp_path / "снимок.png")]
    program = f"import sys, glazier.app.cli as cli; sys.argv[1:] = {arguments!a}; cli.main()"
    assert python(program, PYTHONIOENCODING="cp1252").startswith("Wrote ")
    assert (tmp_path / "снимок.png").exists()
