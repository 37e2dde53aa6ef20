"""One array texture that holds glyphs and small images, so that they all share a draw."""

from typing import NamedTuple

from glazier_gl import api
from glazier_gl.device import Device
from glazier_gl.guard import ATLAS_UNIT

PAGE = 1024
LARGEST = 256
"""The longest side that belongs in the atlas."""
_MOST_PAGES = 32


class Spot(NamedTuple):
    """Where a bitmap is. A clear texel lies all round it."""

    page: int
    x: int
    y: int


class Atlas:
    """Shelves on pages. Only the newest page is added to, and old ones are emptied whole."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._framebuffer = device.create("Framebuffers")
        self.texture = 0
        self.layers = 0
        self.pages: list[int] = []
        """The layers in use, oldest first."""
        self.opened = 0
        """Pages filled since the owner last zeroed this."""
        self._shelves: dict[int, tuple[int, int]] = {}
        """The next free corner on the newest page, by height."""
        self._top = 0
        self._vacant: dict[tuple[int, int], list[Spot]] = {}
        self._open_page()

    def claim(self, width: int, height: int) -> Spot | None:
        """Find room for a bitmap, unless it is too large or every page is taken."""
        if max(width, height) > LARGEST:
            return None
        vacant = self._vacant.get((width, height))
        if vacant:
            return vacant.pop()
        step = 4 if height < 32 else 16
        rounded = (height // step + 1) * step
        x, y = self._shelves.get(rounded, (PAGE, 0))
        if x + width >= PAGE:
            if self._top + rounded > PAGE:
                self.opened += 1
                if len(self.pages) == _MOST_PAGES:
                    return None
                self._open_page()
            x, y = 1, self._top
            self._top += rounded
        self._shelves[rounded] = (x + width + 1, y)
        return Spot(self.pages[-1], x, y)

    def vacate(self, spot: Spot, width: int, height: int) -> None:
        """Offer a spot to the next bitmap of the same size."""
        self._vacant.setdefault((width, height), []).append(spot)

    def write(self, spot: Spot, width: int, height: int, layout: int, pixels: bytes | int) -> None:
        """Upload rows of bytes, from the top."""
        gl = self._device.gl
        self._device.guard.borrow_transfers()
        self.bind()
        gl.TexSubImage3D(
            api.TEXTURE_2D_ARRAY, 0, spot.x, spot.y, spot.page, width, height, 1,
            layout, api.UNSIGNED_BYTE, pixels,
        )  # fmt: skip

    def bind(self) -> None:
        """Put the texture on its unit."""
        self._device.guard.bind_texture(ATLAS_UNIT, self.texture)

    def retire(self, page: int) -> None:
        """Take back a page that nothing refers to any more."""
        self.pages.remove(page)
        kept = {size: [spot for spot in spots if spot.page != page] for size, spots in self._vacant.items()}
        self._vacant = {size: spots for size, spots in kept.items() if spots}

    def _open_page(self) -> None:
        if len(self.pages) == self.layers:
            self._grow()
        page = min(set(range(self.layers)).difference(self.pages))
        gl = self._device.gl
        gl.BindFramebuffer(api.DRAW_FRAMEBUFFER, self._framebuffer)
        gl.FramebufferTextureLayer(api.DRAW_FRAMEBUFFER, api.COLOR_ATTACHMENT0, self.texture, 0, page)
        self._device.clear()
        self.pages.append(page)
        self._shelves, self._top = {}, 1

    def _grow(self) -> None:
        """Move to a texture with more layers, copying on the GPU."""
        device, gl = self._device, self._device.gl
        old, self.texture = self.texture, device.create("Textures")
        self.layers = min(_MOST_PAGES, self.layers + 1 + self.layers // 2)
        device.guard.borrow_transfers()
        self.bind()
        gl.TexImage3D(
            api.TEXTURE_2D_ARRAY, 0, api.RGBA8, PAGE, PAGE, self.layers, 0, api.RGBA, api.UNSIGNED_BYTE, None
        )
        device.set_filter(api.TEXTURE_2D_ARRAY, 1)
        device.stats.allocations += 1
        for page in self.pages:
            device.guard.read_from(self._framebuffer)
            gl.FramebufferTextureLayer(api.READ_FRAMEBUFFER, api.COLOR_ATTACHMENT0, old, 0, page)
            gl.CopyTexSubImage3D(api.TEXTURE_2D_ARRAY, 0, 0, 0, page, 0, 0, PAGE, PAGE)
        if old:
            device.delete("Textures", old)
