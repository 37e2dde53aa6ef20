"""The OpenGL 3.3 calls and constants that we use.

The functions are called by address. That spares each call pyglet's error check, which is the game's option,
and reaches the state that moderngl cannot read back.
"""

import ctypes
import sys
from collections.abc import Callable
from functools import cached_property
from typing import Any

ACTIVE_TEXTURE = 0x84E0
BGR = 0x80E0
BGRA = 0x80E1
BLEND = 0x0BE2
BLEND_DST_ALPHA = 0x80CA
BLEND_DST_RGB = 0x80C8
BLEND_EQUATION_ALPHA = 0x883D
BLEND_EQUATION_RGB = 0x8009
BLEND_SRC_ALPHA = 0x80CB
BLEND_SRC_RGB = 0x80C9
CLAMP_TO_EDGE = 0x812F
CLIP_DISTANCE0 = 0x3000
COLOR = 0x1800
COLOR_ATTACHMENT0 = 0x8CE0
COLOR_BUFFER_BIT = 0x4000
COLOR_LOGIC_OP = 0x0BF2
COLOR_WRITEMASK = 0x0C23
COMPILE_STATUS = 0x8B81
CULL_FACE = 0x0B44
CURRENT_PROGRAM = 0x8B8D
DEPTH_TEST = 0x0B71
DRAW_BUFFER = 0x0C01
DRAW_FRAMEBUFFER = 0x8CA9
DRAW_FRAMEBUFFER_BINDING = 0x8CA6
DST_COLOR = 0x0306
DYNAMIC_DRAW = 0x88E8
ELEMENT_ARRAY_BUFFER = 0x8893
FILL = 0x1B02
FRAGMENT_SHADER = 0x8B30
FRAMEBUFFER = 0x8D40
FRAMEBUFFER_COMPLETE = 0x8CD5
FRAMEBUFFER_SRGB = 0x8DB9
FRONT_AND_BACK = 0x0408
FUNC_ADD = 0x8006
LINEAR = 0x2601
LINEAR_MIPMAP_NEAREST = 0x2701
LINK_STATUS = 0x8B82
MAX_TEXTURE_SIZE = 0x0D33
NEAREST = 0x2600
ONE = 1
ONE_MINUS_DST_ALPHA = 0x0305
ONE_MINUS_SRC_ALPHA = 0x0303
PACK_ALIGNMENT = 0x0D05
PACK_ROW_LENGTH = 0x0D02
PACK_SKIP_PIXELS = 0x0D04
PACK_SKIP_ROWS = 0x0D03
PIXEL_PACK_BUFFER = 0x88EB
PIXEL_PACK_BUFFER_BINDING = 0x88ED
PIXEL_UNPACK_BUFFER = 0x88EC
PIXEL_UNPACK_BUFFER_BINDING = 0x88EF
POLYGON_MODE = 0x0B40
POLYGON_SMOOTH = 0x0B41
PRIMITIVE_RESTART = 0x8F9D
RASTERIZER_DISCARD = 0x8C89
READ_BUFFER = 0x0C02
READ_FRAMEBUFFER = 0x8CA8
READ_FRAMEBUFFER_BINDING = 0x8CAA
RED = 0x1903
RGB = 0x1907
RGBA = 0x1908
RGBA8 = 0x8058
RGBA16F = 0x881A
RGBA32UI = 0x8D70
RGBA_INTEGER = 0x8D99
SAMPLER_BINDING = 0x8919
SAMPLE_ALPHA_TO_COVERAGE = 0x809E
SAMPLE_ALPHA_TO_ONE = 0x809F
SAMPLE_BUFFERS = 0x80A8
SAMPLE_COVERAGE = 0x80A0
SAMPLE_MASK = 0x8E51
SCISSOR_TEST = 0x0C11
SRC_ALPHA = 0x0302
STATIC_DRAW = 0x88E4
STENCIL_TEST = 0x0B90
STREAM_READ = 0x88E1
TEXTURE0 = 0x84C0
TEXTURE_2D = 0x0DE1
TEXTURE_2D_ARRAY = 0x8C1A
TEXTURE_BINDING_2D = 0x8069
TEXTURE_BINDING_2D_ARRAY = 0x8C1D
TEXTURE_BINDING_BUFFER = 0x8C2C
TEXTURE_BUFFER = 0x8C2A
TEXTURE_MAG_FILTER = 0x2800
TEXTURE_MAX_LEVEL = 0x813D
TEXTURE_MIN_FILTER = 0x2801
TEXTURE_WRAP_S = 0x2802
TEXTURE_WRAP_T = 0x2803
TRIANGLES = 4
TRIANGLE_STRIP = 5
UNPACK_ALIGNMENT = 0x0CF5
UNPACK_IMAGE_HEIGHT = 0x806E
UNPACK_ROW_LENGTH = 0x0CF2
UNPACK_SKIP_IMAGES = 0x806D
UNPACK_SKIP_PIXELS = 0x0CF4
UNPACK_SKIP_ROWS = 0x0CF3
UNSIGNED_BYTE = 0x1401
UNSIGNED_INT = 0x1405
VERTEX_ARRAY_BINDING = 0x85B5
VERTEX_SHADER = 0x8B31
VIEWPORT = 0x0BA2
ZERO = 0

_RENDERER, _EXTENSIONS, _EXTENSION_COUNT = 0x1F01, 0x1F03, 0x821D
_SOFTWARE_RENDERERS = (b"llvmpipe", b"softpipe", b"Software Renderer", b"Basic Render Driver")
_TYPES = {"i": ctypes.c_int, "b": ctypes.c_ubyte, "p": ctypes.c_void_p, "s": ctypes.c_ssize_t, "v": None}

# The result's type, then the arguments'. "p" takes an address, bytes or None; "r" takes a ctypes array.
_SIGNATURES = {
    "ActiveTexture": "vi", "AttachShader": "vii", "BindBuffer": "vii", "BindFramebuffer": "vii",
    "BindSampler": "vii", "BindTexture": "vii", "BindVertexArray": "vi", "BlendEquationSeparate": "vii",
    "BlendFuncSeparate": "viiii", "BlitFramebuffer": "viiiiiiiiii", "BufferData": "vispi",
    "BufferSubData": "vissp", "CheckFramebufferStatus": "ii", "ClearBufferfv": "viir", "ColorMask": "viiii",
    "CompileShader": "vi", "CopyTexSubImage2D": "viiiiiiii",
    "CopyTexSubImage3D": "viiiiiiiii", "CreateProgram": "i", "CreateShader": "ii",
    "DeleteBuffers": "vir", "DeleteFramebuffers": "vir", "DeleteProgram": "vi", "DeleteSamplers": "vir",
    "DeleteShader": "vi", "DeleteTextures": "vir", "DeleteVertexArrays": "vir", "Disable": "vi",
    "DrawArrays": "viii", "DrawElements": "viiip", "Enable": "vi", "Flush": "v",
    "FramebufferTexture2D": "viiiii",
    "FramebufferTextureLayer": "viiiii", "GenBuffers": "vir", "GenFramebuffers": "vir", "GenSamplers": "vir",
    "GenTextures": "vir", "GenVertexArrays": "vir", "GenerateMipmap": "vi", "GetIntegerv": "vir",
    "GetBufferSubData": "vissp",
    "GetProgramInfoLog": "viipp", "GetProgramiv": "viir", "GetShaderInfoLog": "viipp", "GetShaderiv": "viir",
    "GetUniformLocation": "iip", "IsEnabled": "bi", "IsTexture": "bi", "LinkProgram": "vi",
    "PixelStorei": "vii", "PolygonMode": "vii", "ReadBuffer": "vi", "ReadPixels": "viiiiiip",
    "SamplerParameteri": "viii", "ShaderSource": "viipp", "TexBuffer": "viii", "TexImage2D": "viiiiiiiip",
    "TexImage3D": "viiiiiiiiip", "TexParameteri": "viii", "TexSubImage2D": "viiiiiiiip",
    "TexSubImage3D": "viiiiiiiiiip", "Uniform1i": "vii", "Uniform4fv": "viip", "Uniform4i": "viiiii",
    "ClipControl": "vii", "EnableVertexAttribArray": "vi", "GetFramebufferAttachmentParameteriv": "viiir",
    "GetStringi": "pii", "VertexAttribDivisor": "vii", "VertexAttribPointer": "viiiiip",
    "GetString": "pi", "MaxShaderCompilerThreadsARB": "vi", "Scissor": "viiii",
    "UseProgram": "vi", "Viewport": "viiii",
}  # fmt: skip
_STATE_CALLS = ("Active", "Bind", "Blend", "Disable", "Enable", "GetIntegerv", "IsEnabled", "Use", "Viewport")
"""These return at once, so letting other threads run meanwhile would only add a third to their cost."""
_MAX_TEXTURE_BUFFER_SIZE = 0x8C2B
TABLE_ROW = 1024
"""The texels in a row, where the tables are a 2D texture. shaders/tables.glsl has the same number."""


class GL:
    """One context's functions, without their "gl". Each is looked up when first used."""

    def __init__(self, address_of: Callable[[str], int]) -> None:
        self._address_of = address_of
        self._integers = (ctypes.c_int * 4)()

    def __getattr__(self, name: str) -> Any:
        result, arguments = _SIGNATURES[name][0], _SIGNATURES[name][1:]
        types = [_TYPES[code.replace("r", "p")] for code in arguments]
        if sys.platform == "win32":
            prototype = ctypes.WINFUNCTYPE(_TYPES[result], *types)
        else:
            # ctypes passes integers and arrays correctly unasked, and twice as fast.
            declare = ctypes.PYFUNCTYPE if name.startswith(_STATE_CALLS) else ctypes.CFUNCTYPE
            prototype = declare(_TYPES[result], *(() if set(arguments) <= {"i", "r"} else types))
        function = prototype(self._address_of("gl" + name))
        setattr(self, name, function)
        return function

    @cached_property
    def extensions(self) -> frozenset[bytes]:
        """The names of those that the context has."""
        count = self.integer(_EXTENSION_COUNT)
        return frozenset(ctypes.string_at(self.GetStringi(_EXTENSIONS, number)) for number in range(count))

    @cached_property
    def most_table_texels(self) -> int:
        """How long the tables can be, in whichever kind of texture holds more."""
        return max(self.integer(_MAX_TEXTURE_BUFFER_SIZE), TABLE_ROW * self.integer(MAX_TEXTURE_SIZE))

    @cached_property
    def has_tables_in_rows(self) -> bool:
        """OpenGL 3.3 promises a texture buffer only 65,536 texels, which a screen of small text can fill."""
        return self.integer(_MAX_TEXTURE_BUFFER_SIZE) < self.most_table_texels

    @cached_property
    def is_software(self) -> bool:
        """Whether the CPU does the drawing."""
        name = ctypes.string_at(self.GetString(_RENDERER))
        return any(word in name for word in _SOFTWARE_RENDERERS)

    def integer(self, name: int) -> int:
        """The value of one piece of state."""
        self.GetIntegerv(name, self._integers)
        return int(self._integers[0])

    def create(self, kind: str) -> int:
        """Name a new object among the "Buffers", "Textures" and so on."""
        getattr(self, "Gen" + kind)(1, self._integers)
        return int(self._integers[0])

    def delete(self, kind: str, name: int) -> None:
        """Free what `create` named."""
        self._integers[0] = name
        getattr(self, "Delete" + kind)(1, self._integers)
