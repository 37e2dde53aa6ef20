"""The names of other libraries that we use although they are private. setup.cfg bounds their versions."""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

# Read as text, since most of these modules can be imported only on their own system.
RELIED_ON = {
    "pyglet/event.py": ["_event_stack"],
    "pyglet/window/__init__.py": [
        "_enable_event_queue",
        "_create_projection",
        "_on_internal_resize",
        "_mouse_cursor",
        "_mouse_visible",
        "_mouse_exclusive",
    ],
    "pyglet/window/xlib/__init__.py": [
        "_x_display",
        "pressed_keys",
        "self._event_text_symbol(ev)",
        "def _event_drag_enter",
        "_xdnd_atoms",
        "_xdnd_source",
        "_xdnd_version",
        "_xdnd_format",
    ],
    "pyglet/window/win32/__init__.py": [
        "self._event_handlers",
        "self._view_event_handlers",
        "_hwnd",
        "_mouse_scale",
        "_exclusive_mouse",
    ],
    "pyglet/window/cocoa/__init__.py": ["_nswindow", "_nsview"],
    "pyglet/window/cocoa/pyglet_view.py": ['"_textview"'],
    "pyglet/app/cocoa.py": [
        "class CocoaAlternateEventLoop",
        "def nsapp_start",
        "def nsapp_stop",
        "self.NSApp",
        "class _AppDelegate_Implementation",
        "_AppDelegate = ObjCSubclass",
    ],
    "moderngl/__init__.py": ["_store.default_context", "InvalidObject", "DefaultLoader"],
    "moderngl_window/context/pyglet/window.py": ["self._window = "],
    "moderngl_window/context/glfw/window.py": ["self._window = "],
}
if sys.platform == "linux" and sys.version_info < (3, 14):  # where the tests always have arcade
    RELIED_ON["arcade/texture/texture.py"] = ["self._vertex_order"]


@pytest.mark.parametrize("path", RELIED_ON)
def test_the_source_still_has_them(path):
    source = (Path(find_spec(path.partition("/")[0]).origin).parents[1] / path).read_text("utf-8")
    assert [name for name in RELIED_ON[path] if name not in source] == []


def test_moderngl_keeps_its_function_loader_where_we_look(python):
    printed = python("""
        import glazier
        with glazier.create("moderngl", headless=True) as ui:
            print(bool(ui.host.ctx.mglo._context.load_opengl_function("glClear")))
    """)
    assert printed.split() == ["True"]
