"""The software rasteriser: scenes as arrays of premultiplied RGBA, for backends that draw without a GPU.

A window is the non-empty box of something that is wanted, so that the cost follows what is on screen however
large the thing is.
"""

from glazier.raster.effects import blended, filtered, outline_coverage, warp
from glazier.raster.glass import PaneParts, Rim, color_matrix, split_pane
from glazier.raster.layers import Patch, patches
from glazier.raster.melting import split_cluster
from glazier.raster.pictures import glyph_pixels, multiply, sample_picture
from glazier.raster.primitives import Drawable, bounds, rasterize
from glazier.raster.shapes import coverage, shrink

__all__ = [
    "Drawable", "PaneParts", "Patch", "Rim", "blended", "bounds", "color_matrix", "coverage", "filtered",
    "glyph_pixels", "multiply", "outline_coverage", "patches", "rasterize", "sample_picture", "shrink",
    "split_cluster", "split_pane", "warp",
]  # fmt: skip
