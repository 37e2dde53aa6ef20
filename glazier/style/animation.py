"""`element.animate`: eases properties by assigning them on every frame."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final
from weakref import ref

from glazier import checks
from glazier.core.signals import Handlers, Offer
from glazier.errors import for_all
from glazier.style.channels import Channel, open_channel
from glazier.style.easing import Easing, EasingLike, Spring, as_easing

if TYPE_CHECKING:
    from glazier.core.element import Element
    from glazier.style.styler import Styler

DEFAULT_DURATION: Final = 0.25
_INSTANT: Final = 1e-4


class Animation:
    """Properties of one element on their way to targets.

    Assigning one of them, or animating it again, takes it out of this animation; the rest go on.
    """

    def __init__(self, element: Element, duration: float, easing: Easing) -> None:
        self.on_finished: Handlers[Any] = Handlers(Offer("on_finished", ("element",)))
        """Called with the element once it has landed. Not called after a cancel or a full interruption."""
        self._element = ref(element)
        self._duration = duration
        self._easing = easing
        self._elapsed = 0.0
        self._channels: dict[str, Channel] = {}
        self._finished = False

    @property
    def running(self) -> bool:
        """Whether it still moves something."""
        return bool(self._channels)

    @property
    def finished(self) -> bool:
        """Whether it has landed on its targets."""
        return self._finished

    def cancel(self) -> None:
        """Stop, leaving every property where it is now. Harmless once it has ended."""
        for name in list(self._channels):
            self.release(name)

    def release(self, name: str) -> None:
        """Stop moving one property, and leave it where it is now."""
        element = self._element()
        if self._channels.pop(name, None) is not None and element is not None:
            del (element.__node__.drivers or {})[name]

    def _weights(self, elapsed: float) -> tuple[float, float]:
        """The share of the way covered, and the seconds' worth of its starting speed that remain."""
        easing = self._easing
        if isinstance(easing, Spring):
            pace = easing.duration / self._duration
            offset, kick = easing.response(elapsed * pace)
            return 1 - offset, kick / pace
        return easing(min(elapsed / self._duration, 1.0)), 0.0

    def _velocity(self, name: str) -> Any:
        if self._duration <= 0:
            return None
        before, after = self._weights(self._elapsed), self._weights(self._elapsed + _INSTANT)
        return self._channels[name].velocity(before, after, _INSTANT)

    def _step(self, dt: float, styler: Styler) -> None:
        element = self._element()
        if element is None:
            self._channels.clear()
            return
        self._elapsed += dt
        landing = styler.reduced_motion or self._elapsed >= self._duration - 1e-9
        weights = None if landing else self._weights(self._elapsed)
        for name, channel in tuple(self._channels.items()):
            # A widget's setter may cancel this, or destroy the element.
            if name in self._channels and not channel.step(element, styler, weights):
                self.release(name)
        if landing and self._channels:
            self.cancel()
            self._finished = True
            self.on_finished.call(element)


class Animator:
    """Starts animations, and steps those that are running."""

    def __init__(self, styler: Styler) -> None:
        self._styler = styler
        self.running: dict[Animation, None] = {}

    def start(
        self, element: Element, duration: float | None, easing: EasingLike, targets: Mapping[str, Any]
    ) -> Animation:
        node, curve = element.__node__, as_easing(easing)
        if duration is None:
            duration = curve.duration if isinstance(curve, Spring) else DEFAULT_DURATION
        duration = checks.named("animate", "duration", checks.non_negative, duration)
        targets = dict(targets)
        handler = targets.pop("on_finished", None)
        if not targets:
            raise TypeError("animate() needs something to animate, as in animate(opacity=0).")
        self._styler.refresh(node)
        channels = [
            open_channel(element, name, target, self._styler.theme) for name, target in targets.items()
        ]
        animation = Animation(element, duration, curve)
        if handler is not None:
            animation.on_finished.connect(handler)
        for channel in channels:
            previous = (node.drivers or {}).get(channel.name)
            if previous is not None:
                if isinstance(curve, Spring) and isinstance(previous, Animation):
                    channel.throw(previous._velocity(channel.name))
                previous.release(channel.name)
            node.drivers = (node.drivers or {}) | {channel.name: animation}
            animation._channels[channel.name] = channel
        self.running[animation] = None
        if self._styler.reduced_motion or not duration:
            # The values land now. The end is reported in the next frame, when a handler can be there.
            animation._duration = 0.0
            for channel in channels:
                channel.step(element, self._styler, None)
        return animation

    def advance(self, dt: float) -> None:
        if self.running:
            for_all(lambda animation: self._advance(animation, dt), list(self.running))

    def _advance(self, animation: Animation, dt: float) -> None:
        try:
            if animation._channels:
                animation._step(dt, self._styler)
        except BaseException:
            animation.cancel()
            raise
        finally:
            if not animation._channels:
                self.running.pop(animation, None)
