"""What hosts share about pads, where their library names buttons by place and knows no makers."""

from collections.abc import Container
from itertools import count

from glazier.events import PadButton, PadKind

_KINDS_BY_VENDOR: dict[str, PadKind] = {"4c05": "playstation", "7e05": "nintendo"}
_KINDS_BY_NAME: dict[PadKind, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5", "sony"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
_NINTENDO_LABELS: dict[PadButton, PadButton] = {"confirm": "cancel", "cancel": "confirm", "x": "y", "y": "x"}


def pad_kind(guid: str, name: str) -> PadKind:
    """By the USB vendor in its SDL-style GUID, or else by name."""
    named = (kind for kind, words in _KINDS_BY_NAME.items() if any(word in name.lower() for word in words))
    return _KINDS_BY_VENDOR.get(guid[8:12].lower()) or next(named, "xbox")


def by_label(button: PadButton, kind: PadKind) -> PadButton:
    """From the Xbox button in the same place. A Nintendo pad's go by their labels, as they do in SDL."""
    return _NINTENDO_LABELS.get(button, button) if kind == "nintendo" else button


def free_number(taken: Container[int]) -> int:
    """The lowest, so that a pad which is plugged in again is the same player's."""
    return next(number for number in count() if number not in taken)
