"""The state `:stepped`, by which a stylesheet gives a sound to each step of a slider or the like."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from glazier.core.node import Node
from glazier.core.states import STEPPED


@contextmanager
def marking_steps(node: Node | None) -> Iterator[None]:
    """Around a key or a direction. If that changes the node's value, it has the state for a frame."""
    if node is None or not node.alive or node.element.step_axis() is None:
        yield
        return
    before = _reading(node)
    yield
    if node.alive and _reading(node) != before:
        node.set_state(STEPPED, True)
        node.tree.clock.soon.append(partial(node.set_state, STEPPED, False))


def _reading(node: Node) -> str:
    """As text, since a choice's value may be something that cannot be compared."""
    return repr(getattr(node.element, "value", None))
