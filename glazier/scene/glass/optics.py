"""The constants of glass's optics. The software rasteriser imports them, and the shaders include them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from glazier.scene.glass.material import GlassMaterial

SQUIRCLE_EXTENT = 1.528
"""How many radii along each side a smooth corner reaches."""
CORNER_DEPTH = 0.2929
"""How far in a circular corner's middle lies from each side, in radii. A smooth one passes there too."""
EDGE_BLUR = 0.5
SHARPEST_RISE = 0.6
"""The blur eases to that share of itself, by this share of the way up the bevel."""
BEVEL_CURVE = 1.5
"""The sine of the angle of incidence grows with this power of the way up the bevel."""
STEEPEST_SINE = 0.985
"""Of the angle of incidence, at the very edge of the bevel."""
ART_REFRACTION = 0.1
"""How far art is bent, against a backdrop."""
NORMALS_ROUNDING = 1.5
"""A corner tighter than the bevel would crease it, so normals come from one this many bevels round."""
LEAST_STEEPNESS = 0.3
"""The distance field flattens where panes melt together, and is never taken to be flatter than this."""
MIRROR_GAP = 6.0
MIRROR_SPREAD = 2.0
"""The edge mirrors what lies the gap, in points, plus this many times its own depth outside it."""
GLOW_REACH = 12.0
"""The points over which the inner glow dies away."""
RIM_FLOOR = 0.12
"""The strength of the rim where the light only grazes it."""
FAR_SIDE = 0.75
"""Its strength opposite the light."""
GRAZING_SHADE = 0.3
"""The sides that the light grazes darken, which keeps the outline against white."""
CONTACT_SHADOW = 0.6
"""The strength of the thin shadow at the edge, against that of the wide one."""


def chroma_of(material: GlassMaterial) -> float:
    """What the backdrop's distance from grey is multiplied by."""
    return material.saturation * (0.3 + 0.7 * (material.luma_high - material.luma_low))
