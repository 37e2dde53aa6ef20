"""SVG files, rasterised by resvg at the size at which they are shown."""

from __future__ import annotations

import gzip
import io
import os
import re
import zlib
from math import inf
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from glazier.errors import AssetError, LimitError, NotSupportedError
from glazier.images.decode import FileSource, check_size, decode_file, opened

MAX_SVG_BYTES = 32_000_000

_NAMESPACE = "http://www.w3.org/2000/svg"
_LENGTH = re.compile(r"\s*(\+?[0-9.]+(?:[eE][-+]?[0-9]+)?)\s*(px|pt|pc|mm|cm|in|em|ex)?\s*")
_POINTS = {
    None: 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
    "em": 16,
    "ex": 8,
}
_DEFAULT_SIZE = (300.0, 150.0)
"""What browsers give a picture that states no size."""
_FONTS = {
    "font_dirs": [str(Path(__file__).parents[1] / "text" / "inter")],
    **{f"{kind}_family": "Inter Variable" for kind in ("font", "serif", "sans_serif")},
}
"""resvg falls back on its serif family, and leaves the text out if that is not installed either."""


class Svg:
    """A parsed file."""

    def __init__(self, source: FileSource) -> None:
        file, self._name = opened(source)
        self._folder = os.path.dirname(os.path.abspath(file)) if isinstance(file, str) else None
        try:
            self._root = ElementTree.fromstring(self._read(file).lstrip())
        except (OSError, EOFError, zlib.error, LookupError, ElementTree.ParseError) as error:
            raise AssetError(f"{self._name} cannot be read as SVG: {error}") from None
        if self._root.tag == "svg":
            self._root.set("xmlns", _NAMESPACE)
        elif self._root.tag != f"{{{_NAMESPACE}}}svg":
            raise AssetError(f"{self._name} is not SVG: it begins with <{self._root.tag}>.")
        width, height = self._natural_size()
        self.size = (max(1, round(width)), max(1, round(height)))
        check_size(*self.size, self._name)
        self._root.attrib.setdefault("viewBox", f"0 0 {width} {height}")

    def render(self, width: int, height: int) -> NDArray[np.uint8]:
        """Premultiplied pixels, at a size of about its own proportions."""
        try:
            import resvg_py
        except ImportError:
            raise NotSupportedError(
                f"{self._name} is SVG, which needs: pip install 'glazier-ui[svg]'"
            ) from None
        self._root.attrib.update(width=str(width), height=str(height))
        has_text = any(each.tag.rpartition("}")[2] == "text" for each in self._root.iter())
        try:
            text = ElementTree.tostring(self._root, "unicode")
            fonts: dict[str, Any] = _FONTS if has_text else {"skip_system_fonts": True}
            png = resvg_py.svg_to_bytes(text, dpi=96, resources_dir=self._folder, **fonts)
        except RecursionError:
            raise LimitError(f"{self._name} is nested too deeply.") from None
        except ValueError as error:
            raise AssetError(f"{self._name} cannot be drawn: {error}") from None
        return decode_file(bytes(png))

    def _read(self, file: str | io.BytesIO) -> bytes:
        most = MAX_SVG_BYTES
        with open(file, "rb") if isinstance(file, str) else file as stream:
            data = stream.read(most + 1)
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most + 1)
        if len(data) > most:
            raise LimitError(f"{self._name} is past the limit of {most:,} bytes of SVG.")
        return data

    def _natural_size(self) -> tuple[float, float]:
        get = self._root.attrib.get
        try:
            _, _, across, down = map(
                float, get("viewBox", "").replace(",", " ").split() or (0, 0, *_DEFAULT_SIZE)
            )
            width, height = (
                float(match[1]) * _POINTS[match[2]] if (match := _LENGTH.fullmatch(get(name, ""))) else 0
                for name in ("width", "height")
            )
            if not (0 < across < inf and 0 < down < inf and width + height < inf):
                raise ValueError
        except ValueError:
            stated = {name: get(name) for name in ("width", "height", "viewBox") if get(name)}
            raise AssetError(f"{self._name} has a size that cannot be drawn: {stated}") from None
        return width or height * across / down or across, height or width * down / across or down
