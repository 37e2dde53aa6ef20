"""Dirty flags: what a change to a node makes out of date. `Node.invalidate` takes any sum of them."""

from typing import Final

NOTHING: Final = 0
PAINT: Final = 1
"""The element's primitives."""
PLACE: Final = 2
"""Its layer: clip, effects, visibility, or how far its shadow reaches."""
CONTENT: Final = 4
"""The size of what it holds, or how it arranges its children."""
BOX: Final = 8
"""What it asks of its parent: size, limits, growth or alignment."""
TEXT: Final = 16
"""Its shaped text. Implies CONTENT and PAINT."""
STYLE: Final = 32
"""Which rules match it, or the values set on it in code."""
INPUT: Final = 64
"""Something that hover, focus, popups, modals or a screen reader may have to follow."""
POSE: Final = 128
"""Its translate, rotation, scale or opacity, which move its layer and nothing else."""
