"""How a pane differs, for the moment, from what its element's box and style say."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glazier.geometry.affine import IDENTITY, Affine

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.style.easing import Spring

_AT_REST = 0.004


class Life:
    """The part of a flow that layers carry."""

    __slots__ = ("content", "inner", "presence")

    def __init__(self) -> None:
        self.presence = 1.0
        """Multiplies the pane's opacity."""
        self.content = 1.0
        """Multiplies that of its text and children."""
        self.inner = IDENTITY
        """Moves and scales those, in the element's points."""

    def content_transform(self, transform: Affine | None, density: float) -> Affine | None:
        """For the layer of the content, given that of the pane."""
        inner = self.inner
        if inner == IDENTITY:
            return transform
        return inner._replace(x=inner.x * density, y=inner.y * density).then(transform or IDENTITY)

    def retouch(self, twin: Node) -> None:
        """Apply it to the layers of a menu that has left, which are no longer composed."""
        pane, content = twin.drawing.pane, twin.drawing.layer
        if pane is not None and content is not None:
            pane.opacity = self.presence
            content.transform = self.content_transform(content.transform, twin.drawing.density)


class Sprung:
    """A number on a spring, which keeps its speed when its target changes."""

    __slots__ = ("speed", "target", "value")

    def __init__(self) -> None:
        self.value = self.speed = self.target = 0.0

    @property
    def is_moving(self) -> bool:
        return self.value != self.target or self.speed != 0

    def advance(self, dt: float, spring: Spring) -> None:
        """It is exact, so a long frame cannot make it unstable."""
        offset, (released, thrown) = self.value - self.target, spring.response(dt)
        self.value = self.target + offset * released + self.speed * thrown
        self.speed = (
            self.speed * released
            - thrown * (spring.stiffness * offset + spring.damping * self.speed) / spring.mass
        )
        if abs(self.value - self.target) + abs(self.speed) / 20 < _AT_REST:
            self.land()

    def land(self) -> None:
        self.value, self.speed = self.target, 0.0


def ramp(value: float, start: float, end: float) -> float:
    """From 0 at the start to 1 at the end, smoothly."""
    share = min(max((value - start) / (end - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)
