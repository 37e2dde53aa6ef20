"""An element's style classes."""

from collections.abc import Iterable, Iterator, MutableSet
from functools import lru_cache
from typing import Any

from glazier.core.dirty import PLACE, STYLE
from glazier.core.node import Node

GLASS_SCOPE = "glass-scope"


@lru_cache(maxsize=1024)
def _split(names: str) -> frozenset[str]:
    return frozenset(names.split())


def class_names(value: Any) -> frozenset[str]:
    try:
        return _split(value if isinstance(value, str) else " ".join(value))
    except TypeError:
        raise TypeError(f'classes: expected names such as "primary large", not {value!r}') from None


def set_classes(node: Node, classes: frozenset[str]) -> None:
    if classes != node.classes:
        regroups_glass = (GLASS_SCOPE in classes) != (GLASS_SCOPE in node.classes)
        node.classes = classes
        node.invalidate(STYLE | PLACE if regroups_glass else STYLE)


class Classes(MutableSet[str]):
    """A live set: adding or discarding a name restyles the element."""

    __slots__ = ("_node",)

    def __init__(self, node: Node) -> None:
        self._node = node

    @classmethod
    def _from_iterable(cls, names: Iterable[Any]) -> set[Any]:
        return set(names)

    def __contains__(self, name: object) -> bool:
        return name in self._node.classes

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._node.classes))

    def __len__(self) -> int:
        return len(self._node.classes)

    def __eq__(self, other: object) -> bool:
        return self._node.classes == other if isinstance(other, frozenset) else super().__eq__(other)

    def __repr__(self) -> str:
        return f"Classes({' '.join(self)!r})"

    def add(self, value: str) -> None:
        """Add a class, or several separated by spaces."""
        set_classes(self._node, self._node.classes | class_names(value))

    def discard(self, value: str) -> None:
        """Take a class away if it is there."""
        set_classes(self._node, self._node.classes - class_names(value))

    def toggle(self, name: str, on: bool | None = None) -> None:
        """Flip a class, or make it present exactly when `on`."""
        if on if on is not None else name not in self:
            self.add(name)
        else:
            self.discard(name)
