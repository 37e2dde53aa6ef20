"""Shader programs.

Software OpenGL runs both sides of every branch, so it gets programs with only the features that are asked
for. A GPU branches cheaply, but takes a frame or more to compile, even in the background. It draws everything
with one small set of programs, and has them from the start if its driver can compile them side by side.
"""

import re
from contextlib import suppress
from ctypes import byref, c_char_p, c_int, create_string_buffer
from functools import cache
from pathlib import Path
from typing import Any, Self

from glazier.errors import AssetError, NotSupportedError
from glazier.geometry.color import LUMA
from glazier.scene.effects import ShaderProgram
from glazier.scene.glass import optics
from glazier_gl import api
from glazier_gl.api import GL
from glazier_gl.guard import ATLAS_UNIT, EVEN_UNIT, IMAGE_UNIT, ODD_UNIT, TABLES_UNIT

SHADERS = Path(__file__).with_name("shaders")
_SAMPLERS = {
    b"atlas": ATLAS_UNIT,
    b"tables": TABLES_UNIT,
    b"image": IMAGE_UNIT,
    b"odd_rungs": ODD_UNIT,
    b"even_rungs": EVEN_UNIT,
}
_PLAIN = "GLYPHS SHAPES SHADOWS OUTLINES"
_FOR_GPUS = [
    (SHADERS / name, frozenset(words.split()))
    for name, words in (
        ("copy.glsl", ""),
        ("filters.glsl", ""),
        ("reduce.glsl", "AVERAGE BLUR"),
        ("pane.glsl", "SHADOW"),
        ("pane.glsl", "BACKDROP MIDDLE"),
        ("pane.glsl", "BACKDROP EDGE"),
        ("quads.glsl", _PLAIN),
        ("quads.glsl", f"{_PLAIN} PICTURES"),
        ("quads.glsl", f"{_PLAIN} PICTURES RAMPS STOPS SQUIRCLES STRAIGHT_ALPHA"),
        ("quads.glsl", f"{_PLAIN} PICTURES RAMPS STOPS SQUIRCLES STRAIGHT_ALPHA TURNS"),
        ("pane.glsl", "BACKDROP ART COLOR EDGE MIDDLE SHADOW MERGED OUTLINES TURNED"),
    )
]
"""Quickest first. A draw takes the first that has its features. The widest quads are a third slower."""
_MOST_COMPILER_THREADS = 0x91B0
_KEPT_SHADERS = 256
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


@cache
def _read(path: Path) -> str:
    if path.name == "optics.py":
        constants = [(name, value) for name, value in vars(optics).items() if type(value) is float]
        return (
            "".join(f"const float {name} = {value};\n" for name, value in constants)
            + f"const vec3 LUMA = vec3{LUMA};"
        )
    return _INCLUDE.sub(lambda line: _read(SHADERS / line[1]), path.read_text("utf-8"))


class _CompileError(Exception):
    """It holds the driver's log."""


def _explained(log: str, source: str) -> str:
    """Drivers write a place as 0:12 or 0(12)."""
    place, lines = re.search(r"\b0[:(](\d+)", log), source.split("\n")
    if place is None or int(place[1]) < 1:
        return f"Shader: {log.strip()}"
    if int(place[1]) > len(lines):  # in the code that follows the user's
        return f"Shader, at its end: is a }} or a ; missing?\n{log.strip()}"
    return f"Shader, line {place[1]}: {lines[int(place[1]) - 1].strip()}\n{log.strip()}"


class Program:
    """GLSL that holds both stages. Its uniforms are one array of vec4 named `values`."""

    def __init__(self, gl: GL, source: str, features: frozenset[str]) -> None:
        """Start compiling. Asking how that went would wait for it, so `finish` does."""
        self._gl = gl
        self.name: int = gl.CreateProgram()
        self._unchecked: list[int] = []
        self._values, self._sent = -1, b""
        if gl.has_tables_in_rows:
            features |= {"TABLES_IN_ROWS"}
        for stage, kind in (("VERTEX", api.VERTEX_SHADER), ("FRAGMENT", api.FRAGMENT_SHADER)):
            defines = "".join(f"#define {word}\n" for word in (stage, *sorted(features)))
            shader = gl.CreateShader(kind)
            gl.ShaderSource(
                shader, 1, byref(c_char_p(f"#version 330 core\n{defines}{source}".encode())), None
            )
            gl.CompileShader(shader)
            gl.AttachShader(self.name, shader)
            gl.DeleteShader(shader)
            self._unchecked.append(shader)
        gl.LinkProgram(self.name)

    def finish(self) -> Self:
        """Wait until it can be used."""
        gl = self._gl
        if self._unchecked:
            if not _ask(gl.GetProgramiv, self.name, api.LINK_STATUS):
                for shader in self._unchecked:
                    if not _ask(gl.GetShaderiv, shader, api.COMPILE_STATUS):
                        raise _error_from(gl.GetShaderInfoLog, shader)
                raise _error_from(gl.GetProgramInfoLog, self.name)
            gl.UseProgram(self.name)
            for sampler, unit in _SAMPLERS.items():
                gl.Uniform1i(self.location(sampler), unit)
            self._values, self._unchecked = self.location(b"values"), []
        return self

    def location(self, uniform: bytes) -> int:
        """Where a uniform is, or -1, which GL ignores."""
        return int(self._gl.GetUniformLocation(self.name, uniform))

    def use(self, values: bytes) -> None:
        """Draw with this program from now on, and with these floats as its `values`."""
        self._gl.UseProgram(self.name)
        if values != self._sent:
            self._sent = values
            self._gl.Uniform4fv(self._values, len(values) >> 4, values)


def _ask(ask: Any, name: int, question: int) -> bool:
    status = (c_int * 1)()
    ask(name, question, status)
    return bool(status[0])


def _error_from(get_log: Any, name: int) -> _CompileError:
    log = create_string_buffer(4096)
    get_log(name, len(log), None, log)
    return _CompileError(log.value.decode(errors="replace"))


class Programs:
    """One context's programs."""

    def __init__(self, gl: GL) -> None:
        self._gl = gl
        self._compiled: dict[tuple[Path, frozenset[str]], Program] = {}
        self._chosen: dict[tuple[Path, frozenset[str]], Program] = {}
        self._users: dict[ShaderProgram, Program] = {}
        if not gl.is_software and b"GL_ARB_parallel_shader_compile" in gl.extensions:
            self._compile_all()

    @property
    def is_any_started(self) -> bool:
        """Whether `close` has anything to free."""
        return bool(self._compiled or self._users)

    def _compile_all(self) -> None:
        """Side by side, while the game loads: NVIDIA's driver leaves a third of the work to this thread.

        Drivers keep the results on disk, so only a game's first run waits for long.
        """
        gl = self._gl
        # NVIDIA's uses no threads until it is told how many it may, even if that is no change.
        gl.MaxShaderCompilerThreadsARB(gl.integer(_MOST_COMPILER_THREADS))
        started = [self._start(*each) for each in reversed(_FOR_GPUS)]
        games_program = gl.integer(api.CURRENT_PROGRAM)
        for program in reversed(started):
            with suppress(_CompileError):  # `get` raises it, if the program is ever needed
                program.finish()
        gl.UseProgram(games_program)

    def get(self, path: Path, features: frozenset[str] = frozenset()) -> Program:
        """The program in a file, with at least these words defined."""
        program = self._chosen.get((path, features))
        if program is None:
            wider = (each for each in _FOR_GPUS if each[0] == path and each[1] >= features)
            try:
                program = self._start(*((path, features) if self._gl.is_software else next(wider))).finish()
            except _CompileError as error:
                raise NotSupportedError(f"This OpenGL driver cannot compile {path.name}: {error}") from None
            self._chosen[path, features] = program
        return program

    def _start(self, path: Path, features: frozenset[str]) -> Program:
        program = self._compiled.get((path, features))
        if program is None:
            program = self._compiled[path, features] = Program(self._gl, _read(path), features)
        return program

    def for_shader(self, shader: ShaderProgram) -> Program:
        """The program that runs a user's shader. Those that were used longest ago are freed."""
        program = self._users.pop(shader, None)
        if program is None:
            assignments = " ".join(
                f"{name} = {kind}(values[{place}]);" for place, (kind, name) in enumerate(shader.uniforms, 2)
            )
            source = _read(SHADERS / "custom.glsl").replace("USER_COUNT", str(len(shader.uniforms)))
            source = source.replace("USER_ASSIGNMENTS", assignments)
            source = source.replace("USER_SOURCE", f"#line 1\n{shader.source}")
            program = Program(self._gl, source, frozenset())
            try:
                program.finish()
            except _CompileError as error:
                self._gl.DeleteProgram(program.name)
                raise AssetError(_explained(str(error), shader.source)) from None
            if len(self._users) >= _KEPT_SHADERS:
                self._gl.DeleteProgram(self._users.pop(next(iter(self._users))).name)
        self._users[shader] = program
        return program

    def close(self) -> None:
        """Free them all."""
        for program in (*self._compiled.values(), *self._users.values()):
            self._gl.DeleteProgram(program.name)
        self._users.clear()
        self._chosen.clear()
        self._compiled.clear()
