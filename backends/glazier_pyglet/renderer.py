"""The shared GL renderer, on pyglet's context and functions."""

import sys
from ctypes import c_void_p, cast

from glazier_gl.renderer import GLRenderer


class PygletRenderer(GLRenderer):
    """It needs nothing but pyglet."""

    def address_of(self, function: str) -> int:
        from pyglet import gl

        pointer = getattr(gl, function)
        if sys.platform == "win32":
            from pyglet.gl.lib_wgl import gl_lib, wglGetProcAddress

            # pyglet holds a stand-in for each function newer than OpenGL 1.1.
            pointer = getattr(gl_lib, function, None) or wglGetProcAddress(function.encode())
        return cast(pointer, c_void_p).value or 0
