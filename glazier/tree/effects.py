"""What a change invalidates, and the states that selectors test. Both are bit masks."""

from typing import Final

NOTHING: Final = 0
PAINT: Final = 1
"""The element's primitives."""
PLACE: Final = 2
"""Its transform, opacity, clip, visibility or how far its shadow reaches."""
CONTENT: Final = 4
"""The size of what it holds, or how it arranges its children."""
BOX: Final = 8
"""What it asks of its parent: size, limits, growth or alignment."""
TEXT: Final = 16
"""Its shaped text. Implies CONTENT and PAINT."""
STYLE: Final = 32
"""Which rules match it, or the values set on it in code."""
EVERYTHING: Final = PAINT | PLACE | CONTENT | BOX | TEXT

HOVER: Final = 1
ACTIVE: Final = 2
FOCUS: Final = 4
FOCUS_VISIBLE: Final = 8
FOCUS_WITHIN: Final = 16
DISABLED: Final = 32
CHECKED: Final = 64
INVALID: Final = 128
DRAGGING: Final = 256
DROP_TARGET: Final = 512

PSEUDO_CLASSES: Final = {
    "hover": HOVER,
    "active": ACTIVE,
    "focus": FOCUS,
    "focus-visible": FOCUS_VISIBLE,
    "focus-within": FOCUS_WITHIN,
    "disabled": DISABLED,
    "checked": CHECKED,
    "invalid": INVALID,
    "dragging": DRAGGING,
    "drop-target": DROP_TARGET,
}
