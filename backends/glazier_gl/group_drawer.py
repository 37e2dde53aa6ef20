"""Drawing groups into their pictures: their quads, then their filters, shader and mask."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import TYPE_CHECKING

from glazier.geometry.rect import Pair, PixelBounds, grown, pixels_around
from glazier.scene.effects import BLUR_SIGMAS, ColorMatrix, Compositing, DropShadow, Filter, ShaderPass
from glazier.scene.frame import layer_count
from glazier.scene.layer import Layer
from glazier_gl import api
from glazier_gl.device import Canvas
from glazier_gl.guard import IMAGE_UNIT, SOURCE_OVER
from glazier_gl.programs import SHADERS, Program
from glazier_gl.records import LAYER_SIZE

if TYPE_CHECKING:
    from glazier_gl.device import Device
    from glazier_gl.groups import GroupPicture
    from glazier_gl.images import Image
    from glazier_gl.quads import QuadDrawer
    from glazier_gl.store import Store


_SHADER = SHADERS / "filters.glsl"
_SIZE_CLASS = 256
_UNCHANGED = ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1))


class GroupDrawer:
    """A group is drawn on a scratch canvas and then copied, since drawing it reads the atlas."""

    def __init__(self, device: Device, store: Store, quads: QuadDrawer) -> None:
        self._device, self._store, self._quads = device, store, quads
        self._scratch: dict[tuple[int, int, int], Canvas] = {}
        self._used: set[tuple[int, int, int]] = set()

    def draw_stale(self) -> None:
        """Inner groups first. The framebuffer and viewport are left changed."""
        store, groups = self._store, self._store.groups
        if not (groups or self._scratch):
            return
        if store.images.borrowed:  # the game may have drawn into its texture
            for layer in store.showing_borrowed():
                groups.redraw_around(layer)
        stale = [
            (store.place_of(layer), layer, image)
            for layer, picture in groups.items()
            if picture.bounds is not None and picture.drawn_in is not (image := store.image_of(layer))
        ]
        for place, layer, image in sorted(stale, key=itemgetter(0), reverse=True):
            self._draw(place, layer, groups[layer], image)
        if stale or not groups:
            # Sizes that are no longer drawn go, but for the smallest, which the next fade will want.
            for key in [
                key for key in self._scratch.keys() - self._used if max(key[:2]) > _SIZE_CLASS or not groups
            ]:
                self._scratch.pop(key).release()
            self._used.clear()

    def _draw(self, place: int, layer: Layer, picture: GroupPicture, image: Image) -> None:
        device, quads, starts = self._device, self._quads, self._store.first_quads
        effect = layer.effect if isinstance(layer.effect, Compositing) else Compositing()
        assert picture.bounds is not None
        # A mask has cut the bounds, but what lies beyond it is still blurred into them.
        margin = effect.reach if effect.mask is not None else 0
        area = pixels_around(grown(picture.bounds, margin))
        size = (area[2] - area[0], area[3] - area[1])
        start, end = starts.item(place), starts.item(place + layer_count(layer))
        quads.bind()
        with quads.into_group(layer.resources // LAYER_SIZE, area):
            canvas = self._begin(size, 0)
            quads.draw(start + picture.first_own_quad, end)
            for each in effect.filters:
                canvas = self._filter(each, canvas, size)
            if effect.shader is not None:
                canvas = self._shade(effect.shader, canvas, area)
            if effect.mask is not None:
                device.gl.BlendFuncSeparate(api.ZERO, api.SRC_ALPHA, api.ZERO, api.SRC_ALPHA)
                quads.draw(start + picture.first_mask_quad, start + picture.first_own_quad)
                device.gl.BlendFuncSeparate(*SOURCE_OVER)
        device.guard.read_from(canvas.framebuffers[0])
        self._store.images.copy_into(image, margin)
        picture.drawn_in = image

    def _begin(self, size: tuple[int, int], which: int) -> Canvas:
        """Start drawing on one of the empty canvases that hold this size."""
        key = (-(-size[0] // _SIZE_CLASS) * _SIZE_CLASS, -(-size[1] // _SIZE_CLASS) * _SIZE_CLASS, which)
        canvas = self._scratch.get(key)
        if canvas is None:
            canvas = self._scratch[key] = Canvas(self._device, *key[:2])
        self._used.add(key)
        self._device.bind(IMAGE_UNIT, 0)
        self._device.gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, canvas.framebuffers[0])
        self._device.gl.Viewport(0, 0, *size)
        self._device.clear()
        return canvas

    def _filter(self, each: Filter, source: Canvas, size: tuple[int, int]) -> Canvas:
        """Return the canvas that holds the result, which is being drawn on."""
        first, second = self._others(source)
        if isinstance(each, ColorMatrix):
            result = self._begin(size, first)
            self._run(source, (*each, _UNCHANGED[3]))
            return result
        across = self._begin(size, first)
        self._run(source, axis=(1, 0), sigma=each.sigma)
        result = self._begin(size, second)
        self._run(across, axis=(0, 1), sigma=each.sigma)
        if isinstance(each, DropShadow):
            blurred, result = result, self._begin(size, first)
            self._run(blurred, [(0, 0, 0, channel / 255) for channel in each.color], (each.x, each.y))
            self._run(source)
        return result

    def _shade(self, shader: ShaderPass, source: Canvas, area: PixelBounds) -> Canvas:
        size = (area[2] - area[0], area[3] - area[1])
        result = self._begin(size, self._others(source)[0])
        box = (-area[0], -area[1], max(shader.width, 1), max(shader.height, 1))
        self._use(
            self._device.programs.for_shader(shader.program), source, (*box, *size, 0, 0, *shader.values)
        )
        return result

    def _others(self, source: Canvas) -> list[int]:
        """Which two of the three canvases of its size are free."""
        taken = next(key[2] for key, canvas in self._scratch.items() if canvas is source)
        return [which for which in range(3) if which != taken]

    def _run(
        self, source: Canvas, colors: Iterable[Iterable[float]] = _UNCHANGED, offset: Pair = (0, 0),
        axis: Pair = (0, 0), sigma: float = 0.0,
    ) -> None:  # fmt: skip
        """`colors` has a row for each channel of the result."""
        values = (*axis, max(sigma, 1e-3), BLUR_SIGMAS * sigma, *offset, 0, 0, *chain(*colors))
        self._use(self._device.programs.get(_SHADER), source, values)

    def _use(self, program: Program, source: Canvas, values: Iterable[float]) -> None:
        device = self._device
        device.bind(IMAGE_UNIT, source.texture)
        program.use(array("f", values).tobytes())
        device.gl.DrawArrays(api.TRIANGLE_STRIP, 0, 4)
        device.stats.draw_calls += 1
