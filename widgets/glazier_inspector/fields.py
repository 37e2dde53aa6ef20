"""Which of an element's properties the inspector offers to edit."""

from dataclasses import fields, is_dataclass
from typing import Annotated, Any, get_args

from glazier import Layout, SleekElement
from glazier.core.properties import ComputedProperty
from sleek import Range

_COMPUTED = ("value", "text", "minimum", "maximum", "scroll_offset")
"""Others that are worked out on each read may be long lists."""
_LEFT_OUT = ("accessible_", "drag_", "accepts_")
_RANGES = {"opacity": Annotated[float, Range(0, 1)], "rotation": Annotated[float, Range(step=1)]}


def editable_fields(target: object) -> dict[str, Any] | None:
    """The element's own class comes first. Whatever else an element holds is shown, and not opened."""
    if isinstance(target, Layout) and is_dataclass(target):
        return {field.name: Any for field in fields(target) if field.init}
    if not isinstance(target, SleekElement) or target.destroyed:
        return {}
    secret = "text" if getattr(target, "is_password", False) else ""
    declared = target.__properties__
    names = dict.fromkeys(name for base in type(target).__mro__ for name in vars(base) if name in declared)
    return {
        name: _RANGES.get(name) or next(iter(get_args(getattr(declared[name], "__orig_class__", None))), Any)
        for name in names
        if name not in (secret, "is_password") and not name.startswith(_LEFT_OUT)
        if not isinstance(declared[name], ComputedProperty) or name in _COMPUTED
    }
