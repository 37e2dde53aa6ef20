"""A scope's snapshot and its blurred levels, on the GPU. Their rows run upward, as the target's do."""

from array import array
from typing import NamedTuple, TypeAlias

from glazier.geometry.rect import Bounds, intersection
from glazier.scene.glass.pyramid import SIZE_CLASS, PyramidPlan
from glazier_gl import api
from glazier_gl.device import Canvas, Device
from glazier_gl.guard import EVEN_UNIT, IMAGE_UNIT, ODD_UNIT
from glazier_gl.pane_values import BodyValues
from glazier_gl.programs import SHADERS, Program
from glazier_gl.resolve import Resolver

_SHADER = SHADERS / "reduce.glsl"
Shape: TypeAlias = tuple[int, ...]
Pass: TypeAlias = tuple[int, tuple[int, int], int, Program, bytes]
"""The framebuffer and viewport to draw on, the texture to read, and the program with its values."""

# Kernels of three bilinear taps an axis: how many source texels out the outer two are, and their weight.
_KAWASE = (2.0, 1 / 4)
"""Halving and then four taps at half a texel, in one pass."""
_SOFTEN = (6 / 5, 5 / 16)
_HALVE = (5 / 3, 3 / 16)
"""These two binomials in turn blur as much as `_KAWASE`, and leave a rung half way."""


class Level(NamedTuple):
    """One mip of a canvas, and where it lies on the target."""

    canvas: Canvas
    mip: int
    left: int
    bottom: int
    texel: int
    filled: tuple[int, int]
    """How many of its texels hold the picture, across and up."""

    def mapping(self) -> Bounds:
        """The scale and offset from a point on the target to texture coordinates."""
        width, height = ((side >> self.mip) * self.texel for side in self.canvas.size)
        return 1 / width, -1 / height, -self.left / width, self.bottom / height

    def bounds(self) -> Bounds:
        """The centres of the first and last texels that are filled, in texture coordinates."""
        width, height = (side >> self.mip for side in self.canvas.size)
        return 0.5 / width, 0.5 / height, (self.filled[0] - 0.5) / width, (self.filled[1] - 0.5) / height


def shape_of(plan: PyramidPlan, target: tuple[int, int]) -> Shape:
    """Plans of one shape can use the same textures."""
    copied = (
        min(side, -(-limit // SIZE_CLASS) * SIZE_CLASS) for side, limit in zip(plan[2:4], target, strict=True)
    )
    return (*plan[2:6], *copied)


class Pyramid:
    """Textures of one shape, which can be aimed at any region of that shape."""

    def __init__(self, device: Device, shape: Shape) -> None:
        self._device = device
        self._resolver = Resolver(device)
        self.shape = shape
        self.aim: tuple[PyramidPlan, tuple[int, int]] | None = None
        self.content: object = None
        """What the owner knows it to hold. Aiming elsewhere clears this."""
        self._canvases: list[Canvas] = []
        self._passes: list[Pass] = []
        self._copies: list[tuple[int, ...]] = []
        self._patches: list[float] = []
        self._values: tuple[float, ...] = ()
        self._coarsest: Level | None = None
        self._tail: tuple[float, ...] = ()
        width, height, texel, levels, copy_width, copy_height = shape
        try:
            self._copied = self._make(copy_width, copy_height, api.RGBA8, 1)
            # Eight bits would brighten a little at every level.
            self._base = (
                self._make(width // texel, height // texel, api.RGBA16F, 1) if texel > 1 else self._copied
            )
            self._chains = [
                self._make(width // texel >> first, height // texel >> first, api.RGBA16F, max(levels - 1, 1))
                for first in range(1, min(levels, 2) + 1)
            ]
        except Exception:
            self.release()
            raise

    def _make(self, width: int, height: int, storage: int, mips: int) -> Canvas:
        canvas = Canvas(self._device, width, height, storage, mips)
        self._canvases.append(canvas)
        # What lies outside the patches is read with no weight, which is harmless unless it is not a number.
        for framebuffer in canvas.framebuffers:
            self._device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
            self._device.clear()
        return canvas

    def aim_at(self, plan: PyramidPlan, target: tuple[int, int]) -> None:
        """Work out the copy and the passes for a region."""
        if self.aim == (plan, target):
            return
        self.aim, self.content = (plan, target), None
        left, top, width, height, texel, levels, patches = plan
        seen_width, seen_height = min(width, target[0] - left), min(height, target[1] - top)
        seen = (left, top, left + seen_width, top + seen_height)
        self._copies, self._patches = [], []
        for patch in patches or [(left, top, left + width, top + height)]:
            near_x, near_y, far_x, far_y = map(int, intersection(patch, seen))
            read = (near_x, target[1] - far_y, far_x, target[1] - near_y)
            self._copies.append((*read, near_x - left, seen[3] - far_y, far_x - left, seen[3] - near_y))
            for x, y in (patch[:2], patch[2:]):
                self._patches += (2 * (x - left) / width - 1, 1 - 2 * (y - top) / height)

        def level_in(canvas: Canvas, mip: int, level: int) -> Level:
            step = texel << level
            return Level(canvas, mip, left, top + height, step, (width // step, height // step))

        base = Level(self._copied, 0, left, seen[3], 1, (seen_width, seen_height))
        self._passes = []
        if texel > 1:
            copied, base = base, level_in(self._base, 0, 0)
            self._passes.append(self._pass(copied, base, (2.0, texel // 2), "AVERAGE"))
        source = self._coarsest = base
        for rung in range(1, max(levels, 2 * levels - 2) + 1):
            drawn = level_in(self._chains[1 - rung % 2], (rung - 1) // 2, rung // 2 + 1)
            self._passes.append(
                self._pass(source, drawn, _KAWASE if rung < 3 else _SOFTEN if rung % 2 else _HALVE)
            )
            source = drawn
            if rung <= 2:  # deeper ones are only filled around the clusters that read them
                self._coarsest = drawn
        self._values = (*base.mapping(), *base.bounds(), *source.mapping())
        self._tail = (width // texel, height // texel, texel, levels)

    def _pass(self, source: Level, drawn: Level, kernel: tuple[float, float], feature: str = "BLUR") -> Pass:
        reach = kernel[0] * source.texel
        scale_x, scale_y, offset_x, offset_y = source.mapping()
        values = (
            drawn.texel * scale_x, -drawn.texel * scale_y,
            drawn.left * scale_x + offset_x, drawn.bottom * scale_y + offset_y,
            *source.bounds(),
            reach * scale_x, -reach * scale_y, source.mip, kernel[1],
            *self._patches,
        )  # fmt: skip
        program = self._device.programs.get(_SHADER, frozenset((feature,)))
        framebuffer = drawn.canvas.framebuffers[drawn.mip]
        return framebuffer, drawn.filled, source.canvas.texture, program, array("f", values).tobytes()

    def body(self, reads: Bounds) -> BodyValues:
        """How a cluster reads this pyramid."""
        assert self.aim is not None
        return BodyValues(
            "BACKDROP", (*self._values, *intersection(reads, (0, 0, *self.aim[1])), *self._tail)
        )

    def coarsest(self, part: Bounds) -> tuple[int, tuple[int, int, int, int]]:
        """The framebuffer of a small level, and its texels that cover a part of the target."""
        level = self._coarsest
        assert level is not None
        left, right = (int((edge - level.left) / level.texel) for edge in part[::2])
        top, bottom = (int((level.bottom - edge) / level.texel) for edge in part[1::2])
        return level.canvas.framebuffers[level.mip], (
            left,
            bottom,
            max(right, left + 1),
            max(top, bottom + 1),
        )

    def build(self, source: int) -> None:
        """Copy the region from a framebuffer and blur it. The framebuffer and viewport are left changed."""
        device, gl = self._device, self._device.gl
        assert self.aim is not None
        source = self._resolver.resolved(source, self.aim[1], [boxes[:4] for boxes in self._copies])
        device.read_from_target(source, self._copy)
        gl.Disable(api.BLEND)
        device.bind(IMAGE_UNIT, 0)
        for framebuffer, size, texture, program, values in self._passes:
            gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, framebuffer)
            gl.Viewport(0, 0, *size)
            gl.BindTexture(api.TEXTURE_2D, texture)
            program.use(values)
            gl.DrawArrays(api.TRIANGLES, 0, 6 * len(self._copies))
        gl.Enable(api.BLEND)
        device.stats.draw_calls += len(self._passes)
        device.stats.pyramids_built += 1

    def _copy(self) -> None:
        gl = self._device.gl
        gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, self._copied.framebuffers[0])
        for boxes in self._copies:
            gl.BlitFramebuffer(*boxes, api.COLOR_BUFFER_BIT, api.NEAREST)

    def bind(self) -> None:
        """Put the levels on their units. One that is missing is never given any weight."""
        bind, chains = self._device.bind, self._chains or [self._base]
        bind(ODD_UNIT, chains[0].texture)
        bind(EVEN_UNIT, chains[-1].texture)
        bind(IMAGE_UNIT, self._base.texture)

    def release(self) -> None:
        """Free the textures."""
        self._resolver.release()
        for canvas in self._canvases:
            canvas.release()
        self._canvases.clear()
