"""The layout of the records in the tables. shaders/quads.glsl and shaders/picture.glsl read them."""

from functools import cache
from struct import Struct

import numpy as np

QUAD = Struct("<4f3I4B4f")
"""A box, flags, two words whose meaning depends on the kind, a colour, and the corner radii."""
QUAD_FIELDS = np.dtype(
    [("box", "4f4"), ("flags", "u4"), ("first", "u4"), ("second", "u4"), ("color", "u4"), ("radii", "4f4")]
)
EXTENSION = Struct("<4f16x4f")
"""More about the quad before it. Its flags are zero, so it draws nothing."""
STOPS = Struct("<f4B24xf4B8x")
"""Two stops of a ramp, as an extension."""
QUADS_PER_CHUNK = 4
CHUNK = QUADS_PER_CHUNK * QUAD.size
"""A layer holds whole chunks, and the order lists chunks."""

LAYER = Struct("<7fI")
"""The six numbers of its transform, its opacity, and the number of its parent's space."""
IS_GROUP = 1 << 31
"""Added to that number when the layer is drawn apart, and shown by its first quad."""
LAYER_SIZE = 32
SPACE = Struct("<23f4x")
"""The transform of a layer's content to the target, the space with the nearest outline, the group that it is
in, and the upright clip. Then its own outline's edges and radii, the space with the next outline, and its
scroll, which the shaders do not read."""

SHAPE, SHADOW, GLYPH, PICTURE = 1, 2, 3, 4
KIND = 7
SHADOW_STEPS = 20
"""A shadow's sigma and spread are whole numbers of these to a pixel."""

SQUIRCLE = 1 << 3
INSET = 1 << 4
SHOWS_GROUP = INSET
"""On a glyph or a picture, which have no use for that bit."""
RAMP = 1 << 5
RADIAL = 1 << 6
MANY_STOPS = 1 << 7
MASK = 1 << 8
"""The red channel is coverage."""
NEAREST = 1 << 9
TILED = 1 << 10
OWN_TEXTURE = 1 << 11
"""Read from the image unit instead of the atlas."""
BORROWED = 1 << 12
STRAIGHT = 1 << 13
"""The texels are not premultiplied."""
OPAQUE = 1 << 14
TRANSPOSED = 1 << 15

_FEATURES = {SQUIRCLE: "SQUIRCLES", RAMP: "RAMPS", MANY_STOPS: "STOPS", STRAIGHT: "STRAIGHT_ALPHA"}
_KINDS = {SHAPE: "SHAPES", SHADOW: "SHADOWS", GLYPH: "GLYPHS", PICTURE: "PICTURES"}


def features_of(quads: bytes) -> frozenset[str]:
    """The parts of the shader that the first quad needs."""
    return _features(int.from_bytes(quads[16:18], "little"))


@cache
def _features(flags: int) -> frozenset[str]:
    return frozenset((_KINDS[flags & KIND], *(word for flag, word in _FEATURES.items() if flags & flag)))
