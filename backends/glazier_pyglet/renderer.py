"""The shared GL renderer, on pyglet's context and functions."""

import sys
from ctypes import c_void_p, cast
from typing import Any

from glazier_gl.renderer import GLRenderer


class PygletRenderer(GLRenderer):
    """It needs nothing but pyglet."""

    def address_of(self, function: str) -> int:
        pointer: Any
        if sys.platform == "win32":
            from pyglet.gl.lib_wgl import gl_lib, wglGetProcAddress

            # pyglet holds a stand-in for each function newer than OpenGL 1.1.
            pointer = getattr(gl_lib, function, None) or wglGetProcAddress(function.encode())
        else:
            from pyglet import gl

            # It names few extensions' functions.
            pointer = getattr(gl, function, None) or gl.lib.link_GL(function, None, [])
        return cast(pointer, c_void_p).value or 0
