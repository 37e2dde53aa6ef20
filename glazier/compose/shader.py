"""A user's GLSL for an element's picture, with the values of its uniforms."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from glazier import checks
from glazier.errors import AssetError, LimitError, did_you_mean
from glazier.limits import MAX_SHADER_UNIFORMS
from glazier.scene.effects import ShaderProgram
from glazier.style.color import SleekColor

_SIZES = {"bool": 1, "int": 1, "float": 1, "vec2": 2, "vec3": 3, "vec4": 4}
_COMMENT_OR_VERSION = re.compile(r"//.*|/\*[\s\S]*?\*/|^[ \t]*#version.*", re.MULTILINE)
_UNIFORM = re.compile(r"\buniform\s+((?:\w+p\s+)?(\w+)\s([^;]*);)")


class Shader:
    """GLSL 3.30 that defines `vec4 effect(vec2 uv)`, and a value for each uniform that it declares.

    `uv` runs from 0 to 1 across the element and down it. `picture(uv)` gives the element's own colour there,
    and `picture_size` its size in pixels. Colours are premultiplied. It is immutable: see `replace`.
    """

    __slots__ = ("_given", "glsl", "program", "values")

    def __init__(self, glsl: str, /, **uniforms: Any) -> None:
        self.glsl = checks.named("Shader", "glsl", checks.text, glsl)
        self.program = _parse(glsl)
        names = [name for _, name in self.program.uniforms]
        for name in uniforms.keys() - names:
            raise TypeError(f"This shader declares no uniform {name!r}.{did_you_mean(name, names)}")
        for name in names - uniforms.keys():
            raise TypeError(f"This shader needs a value for its uniform {name!r}.")
        self._given = {
            name: checks.named("Shader", name, _CHECKS[kind], uniforms[name])
            for kind, name in self.program.uniforms
        }
        self.values = tuple(
            float(each)
            for value in self._given.values()
            for each in (*(value if isinstance(value, tuple) else (value,)), 0, 0, 0)[:4]
        )

    @property
    def uniforms(self) -> Mapping[str, Any]:
        """Their values, by name."""
        return MappingProxyType(self._given)

    def replace(self, **uniforms: Any) -> Shader:
        """The same shader with other values for some uniforms. It is not compiled again."""
        return Shader(self.glsl, **self._given | uniforms)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shader) and (self.program, self.values) == (other.program, other.values)

    def __hash__(self) -> int:
        return hash((self.program, self.values))

    def __repr__(self) -> str:
        return f"Shader(..., {', '.join(f'{name}={value!r}' for name, value in self._given.items())})"


def check_shader(value: Any) -> Shader | None:
    if value is not None and not isinstance(value, Shader):
        raise TypeError(f"expected glazier.Shader(glsl, ...) or None, not {value!r:.60}")
    return value


def mix_shaders(start: Shader | None, end: Shader | None, share: float) -> Shader | None:
    """Ease the floats and vectors of one program. Anything else changes at once."""
    if start is None or end is None or start.program != end.program:
        return end

    def mix(first: Any, last: Any) -> Any:
        if isinstance(last, tuple):
            return tuple(map(mix, first, last))
        return first + (last - first) * share if isinstance(last, float) else last

    return end.replace(**{name: mix(start.uniforms[name], value) for name, value in end.uniforms.items()})


@lru_cache(maxsize=256)
def _parse(glsl: str) -> ShaderProgram:
    source = _COMMENT_OR_VERSION.sub(
        lambda found: " " + "\n" * found[0].count("\n"), glsl.removeprefix("\ufeff")
    )
    uniforms = []
    for found in _UNIFORM.finditer(source):
        kind, names = found[2], [name.strip() for name in found[3].split(",")]
        if kind not in _SIZES or not all(name.isidentifier() for name in names):
            line = source.count("\n", 0, found.start()) + 1
            raise AssetError(
                f"Shader, line {line}: a uniform is one {', '.join(_SIZES)}, and takes its value from Python."
            )
        uniforms += [(kind, name) for name in names]
    if len(uniforms) > MAX_SHADER_UNIFORMS:
        raise LimitError(f"A shader has at most {MAX_SHADER_UNIFORMS} uniforms.")
    if not re.search(r"\bvec4\s+effect\s*\(", source):
        raise AssetError("A shader must define `vec4 effect(vec2 uv)`.")
    plain = _UNIFORM.sub(lambda found: found[0].removeprefix("uniform"), source)
    return ShaderProgram(plain, tuple(uniforms))


def _float(value: Any) -> float:
    return float(checks.number(value))


def _vector(size: int) -> Any:
    def check(value: Any) -> tuple[float, ...]:
        if isinstance(value, str) and size > 2:
            color = SleekColor(value).rgba
            if color is None:
                raise ValueError(f"expected a fixed colour, not the theme's {value!r}")
            return tuple(channel / 255 for channel in color[:size])
        if isinstance(value, str) or not hasattr(value, "__len__") or len(value) != size:
            raise TypeError(f"expected {size} numbers, not {value!r}")
        return tuple(map(_float, value))

    return check


_CHECKS = {"bool": checks.boolean, "int": checks.integer, "float": _float} | {
    kind: _vector(size) for kind, size in _SIZES.items() if size > 1
}
