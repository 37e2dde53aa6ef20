"""The states that selectors test, as bits of `node.state`."""

from typing import Final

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
RIGHT_TO_LEFT: Final = 1024
DENIED: Final = 2048
OVER_LIGHT: Final = 4096
OVER_DARK: Final = 8192
STEPPED: Final = 16384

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
    "denied": DENIED,
    "stepped": STEPPED,
    "rtl": RIGHT_TO_LEFT,
    "over-light": OVER_LIGHT,
    "over-dark": OVER_DARK,
}
