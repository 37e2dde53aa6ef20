"""Text that stands for a value, or for a string that follows the locale."""

from enum import Enum, StrEnum
from typing import Any, TypeAlias

from glazier import checks
from glazier.types import Bindable, Marked

Caption: TypeAlias = str | Marked
"""Plain text, or what `ui.tr` gives."""


def caption_of(value: object) -> Caption:
    """As `str`, but a marked string stays one, so that a label goes on translating it."""
    return value if isinstance(value, Marked) else str(value)


def member_caption(member: Enum) -> str:
    """PING_PONG is "Ping pong", unless its class has a `__str__` of its own."""
    if getattr(type(member).__str__, "__module__", "enum") != "enum":
        return str(member)
    names = (name.replace("_", " ") for name in (member.name or "NONE").split("|"))
    return ", ".join(name.capitalize() if name.isupper() else name[:1].upper() + name[1:] for name in names)


def option_caption(value: object) -> Caption:
    """As `caption_of`, but an enum's member goes by its name, unless it is a string itself."""
    return (
        member_caption(value)
        if isinstance(value, Enum) and not isinstance(value, StrEnum)
        else caption_of(value)
    )


def check_caption(value: Any) -> Caption:
    return value if isinstance(value, Marked) else checks.text(value)


def recorded(value: Any) -> Caption:
    """A check for a caption that goes into a history, where only its language may still change."""
    return value.settled() if isinstance(value, Marked) else checks.text(value)


def one_line(text: object) -> Caption:
    """As `caption_of`, without the line breaks that would paint over what is around it."""
    return text if isinstance(text, Marked) else " ".join(str(text).splitlines())


def unbroken(caption: Bindable[str]) -> Any:
    """For a caption that wraps, where a line break would look like another entry. It may be a function."""
    return (lambda: one_line(str(caption()))) if callable(caption) else one_line(caption)


def name_of(caption: Caption) -> str:
    """What stands for a caption in code and in files, whatever the locale."""
    return caption.source if isinstance(caption, Marked) else caption


def is_flag(value: Any) -> bool:
    """Whether it is a bool, numpy's included."""
    return isinstance(value, bool) or (
        type(value).__module__ == "numpy" and type(value).__name__.startswith("bool")
    )
