"""Shader programs, each compiled when first needed and with only the features that are asked for."""

import re
from ctypes import byref, c_char_p, c_int, create_string_buffer
from pathlib import Path
from typing import Any

from glazier.errors import AssetError, NotSupportedError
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
_KEPT_SHADERS = 256
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


def _read(path: Path) -> str:
    if path.name == "optics.py":
        constants = [(name, value) for name, value in vars(optics).items() if type(value) is float]
        return (
            "".join(f"const float {name} = {value};\n" for name, value in constants)
            + f"const vec3 LUMA = vec3{optics.LUMA};"
        )
    return _INCLUDE.sub(lambda line: _read(SHADERS / line[1]), path.read_text("utf-8"))


class _CompileError(Exception):
    """It holds the driver's log."""


def _explained(log: str, source: str) -> str:
    """Drivers write a place as 0:12 or 0(12)."""
    place, lines = re.search(r"\b0[:(](\d+)", log), source.split("\n")
    if place is None or not 0 < int(place[1]) <= len(lines):
        return f"Shader: {log.strip()}"
    return f"Shader, line {place[1]}: {lines[int(place[1]) - 1].strip()}\n{log.strip()}"


class Program:
    """GLSL that holds both stages. Its uniforms are one array of vec4 named `values`."""

    def __init__(self, gl: GL, source: str, features: frozenset[str]) -> None:
        self._gl = gl
        self.name: int = gl.CreateProgram()
        for stage, kind in (("VERTEX", api.VERTEX_SHADER), ("FRAGMENT", api.FRAGMENT_SHADER)):
            defines = "".join(f"#define {word}\n" for word in (stage, *sorted(features)))
            shader = gl.CreateShader(kind)
            gl.ShaderSource(
                shader, 1, byref(c_char_p(f"#version 330 core\n{defines}{source}".encode())), None
            )
            gl.CompileShader(shader)
            gl.AttachShader(self.name, shader)
            gl.DeleteShader(shader)
            self._check(shader, api.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
        gl.LinkProgram(self.name)
        self._check(self.name, api.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog)
        gl.UseProgram(self.name)
        for sampler, unit in _SAMPLERS.items():
            gl.Uniform1i(self.location(sampler), unit)
        self._values = self.location(b"values")
        self._sent = b""

    def location(self, uniform: bytes) -> int:
        """Where a uniform is, or -1, which GL ignores."""
        return int(self._gl.GetUniformLocation(self.name, uniform))

    def use(self, values: bytes) -> None:
        """Draw with this program from now on, and with these floats as its `values`."""
        self._gl.UseProgram(self.name)
        if values != self._sent:
            self._sent = values
            self._gl.Uniform4fv(self._values, len(values) >> 4, values)

    def _check(self, name: int, question: int, ask: Any, get_log: Any) -> None:
        status = (c_int * 1)()
        ask(name, question, status)
        if not status[0]:
            log = create_string_buffer(4096)
            get_log(name, len(log), None, log)
            self._gl.DeleteProgram(self.name)
            raise _CompileError(log.value.decode(errors="replace"))


class Programs:
    """One context's programs."""

    def __init__(self, gl: GL) -> None:
        self._gl = gl
        self._compiled: dict[tuple[Path, frozenset[str]], Program] = {}
        self._users: dict[ShaderProgram, Program] = {}

    def get(self, path: Path, features: frozenset[str] = frozenset()) -> Program:
        """The program in a file, with these words defined."""
        program = self._compiled.get((path, features))
        if program is None:
            try:
                program = self._compiled[path, features] = Program(self._gl, _read(path), features)
            except _CompileError as error:
                raise NotSupportedError(f"This OpenGL driver cannot compile {path.name}: {error}") from None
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
            try:
                program = Program(
                    self._gl, source.replace("USER_SOURCE", f"#line 1\n{shader.source}"), frozenset()
                )
            except _CompileError as error:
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
        self._compiled.clear()
