"""The one way in which every element is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from glazier.core.classes import class_names
from glazier.core.element import Element
from glazier.core.hints import instead_of_child
from glazier.core.node import Node
from glazier.core.properties import apply_keywords

if TYPE_CHECKING:
    from glazier.elements.element import SleekElement


class Constructed(type):
    """Applies an element's keywords once its `__init__` has returned, and leaves nothing if either raises.

    Keywords then override what `__init__` set, and find the element built.
    """

    if not TYPE_CHECKING:  # type checkers would take this for every element's signature

        def __call__(cls, *args, **kwargs):
            element = cls.__new__(cls)
            attributes = element.__dict__
            attributes["__building__"] = None
            built = False
            try:
                element.__init__(*args, **kwargs)
                built, node = True, element.__node__
                props, children = attributes.pop("__building__")
                if cls.__edited__:
                    attributes["__last_piece__"] = node.tree.made
                own = node.classes
                bound = own and "classes" in props and callable(props["classes"])
                if bound:
                    props = props | {"classes": partial(_with_classes, props["classes"], own)}
                if props or children:
                    apply_keywords(element, props, partial(_adopt, element, children) if children else None)
                if own and "classes" in props and not bound:
                    element.classes = node.classes | own
            except BaseException as error:
                _undo(element, built)
                if (
                    isinstance(error, TypeError)
                    and error.__traceback__.tb_next is None
                    and _lacks_glazier(cls, args, kwargs)
                ):
                    name = cls.__name__
                    raise TypeError(f"{name} takes the glazier first, as in {name}(ui, ...).") from None
                raise
            finally:
                engine = attributes.get("__engine__")
                if engine is not None and engine.building and engine.building[0].element is element:
                    engine.building = None
            return element


def _with_classes(read: Callable[[], Any], own: frozenset[str]) -> frozenset[str]:
    return class_names(read()) | own


def _adopt(element: SleekElement, children: Sequence[SleekElement]) -> None:
    for child in children:
        check_child(element.__node__, child)
    element.extend(children)


def _lacks_glazier(kind: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    takes_one = kind.__init__.__code__.co_varnames[1:2] == ("ui",)
    return takes_one and "ui" not in kwargs and not (args and hasattr(args[0], "engine"))


def _undo(element: SleekElement, built: bool) -> None:
    """Destroy what the constructor made. Elements that it was given are only taken out again."""
    first: Node | None = vars(element).get("__node__")
    if first is None:
        return
    structure = first.tree.structure
    made = [node for node in element.__engine__.building or () if node.serial >= first.serial]
    for node in first.subtree():
        if node.serial < first.serial and node.parent is not None and node.parent.serial >= first.serial:
            structure.detach(node)
    vars(element).pop("on_destroyed", None)
    if not built:
        first.cleanups = None  # its `teardown` would meet half an element
    for node in made:
        if node.alive:
            structure.destroy(node)


def check_child(parent: Node, child: Any) -> Node:
    """The node of something that may be added to a parent."""
    if not isinstance(child, Element):
        raise TypeError(f"A child must be an element, not {child!r}.{instead_of_child(child)}")
    node = child.__node__
    if node.tree is not parent.tree:
        raise ValueError(f"{child!r} belongs to another glazier.")
    if node.parent is not None:
        check_movable(node)
    return node


def check_movable(node: Node) -> None:
    if node.parent is node.tree.stage or node.part == "overlay":
        raise ValueError(
            f"{node.element!r} is one of the glazier's own layers, so it cannot be moved or destroyed."
        )


def with_argument(props: Any, name: str, value: object) -> Any:
    """Put a positional argument among the keywords. Left out, it must not undo a subclass's default."""
    if value is not None:
        props[name] = value
    return props
