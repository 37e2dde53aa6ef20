"""`element.animate`: eases properties by assigning them on every frame."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import inf
from operator import call
from typing import TYPE_CHECKING, Any, Final, NamedTuple
from weakref import ref

from glazier import checks
from glazier.core.signals import Handlers, Offer
from glazier.errors import DestroyedElementError, for_all
from glazier.style.channels import Channel, open_keyframes
from glazier.style.easing import Easing, EasingLike, Spring, as_easing
from glazier.style.fields import presence
from glazier.style.mixing import mix_all
from glazier.style.pose_rows import PoseRows
from glazier.style.schedule import ROUNDING, Schedule
from glazier.style.timeline import Beat, Timeline, keep_time

if TYPE_CHECKING:
    from glazier.core.element import Element
    from glazier.core.queues import Queues
    from glazier.style.styler import Styler

DEFAULT_DURATION: Final = 0.25
_INSTANT: Final = 1e-4
_MOVES: Final = frozenset(("translate", "position", "position_scale", "scale", "rotation", "opacity"))
_ON_FINISHED: Final = Offer("on_finished", ("element",))


class Plan(NamedTuple):
    """The arguments of `animate`, checked."""

    schedule: Schedule
    easing: Easing
    targets: dict[str, Any]
    on_finished: Callable[[Any], object] | None


def _laps(repeat: Any) -> float:
    if repeat is True or repeat == inf:
        return inf
    return 1.0 if repeat is False else checks.count(repeat)


def plan_of(duration: float | None, easing: EasingLike, keywords: Mapping[str, Any]) -> Plan:
    targets, curve = dict(keywords), as_easing(easing)
    if duration is None:
        duration = curve.duration if isinstance(curve, Spring) else DEFAULT_DURATION
    schedule = Schedule(checks.named("animate", "duration", checks.non_negative, duration))
    if not targets.keys().isdisjoint(("delay", "repeat", "alternate")):
        schedule = Schedule(
            schedule.duration,
            checks.named("animate", "delay", checks.non_negative, targets.pop("delay", 0.0)),
            checks.named("animate", "repeat", _laps, targets.pop("repeat", 1)),
            checks.named("animate", "alternate", checks.boolean, targets.pop("alternate", False)),
        )
    handler = targets.pop("on_finished", None)
    if not targets:
        raise TypeError("animate() needs something to animate, as in animate(opacity=0).")
    return Plan(schedule, curve, targets, handler)


def _held_if_vanishing(element: Any, plan: Plan, channels: Mapping[str, Channel], styler: Styler) -> Schedule:
    """What would be gone at once, before anyone has read it, shows plainly until its time is up."""
    schedule, is_held = plan.schedule, False
    for name, channel in channels.items() if schedule.end < inf else ():
        shown = [presence(name, value) for value in channel.values()]
        if shown[-1 if schedule.progress(inf) else 0] == 0 and (most := max(shown)):
            best = shown.index(most)
            channel.aim(min(best, channel.legs - 1))
            channel.step(element, styler, (float(best == channel.legs), 0.0))
            is_held = True
    return schedule._replace(duration=0.0, delay=schedule.end) if is_held else schedule


class Animation:
    """Properties of one element on their way to targets.

    Assigning one of them, or animating it again, takes it out of this animation; the rest go on.
    """

    def __init__(self, animator: Animator, element: Element, plan: Plan) -> None:
        self.on_finished: Handlers[Any] = Handlers(_ON_FINISHED)
        """Called with the element once it has landed. Not called after a cancel or a full interruption."""
        if plan.on_finished is not None:
            self.on_finished.connect(plan.on_finished)
        self._animator = animator
        self._element = ref(element)
        self._plan = plan._replace(on_finished=None)
        self._timeline: Timeline | None = None
        self._channels: dict[str, Channel] = {}
        self._awaited: Animation | None = None
        self._followers: list[Animation] = []
        self._finished = False
        self._shows_news = False
        """Whether its chain began, with reduced motion, on something that the player had not yet seen."""
        self._may_loop = False
        """Whether another's `on_finished` started it."""

    @property
    def running(self) -> bool:
        """Whether it still moves something, or waits its turn to."""
        return bool(self._channels) or self._awaited is not None

    @property
    def finished(self) -> bool:
        """Whether it has landed on its targets."""
        return self._finished

    def then(
        self,
        *,
        duration: float | None = None,
        easing: EasingLike = "ease-out",
        delay: float = 0.0,
        repeat: float | bool = 1,
        alternate: bool = False,
        **targets: Any,
    ) -> Animation:
        """Animate the same element from the moment at which this lands, and return that animation."""
        element = self._element()
        if element is None:
            raise DestroyedElementError("The element of this animation is gone. Create a new one.")
        plan = plan_of(duration, easing, dict(targets, delay=delay, repeat=repeat, alternate=alternate))
        if self._plan.schedule.end == inf:
            raise ValueError("Nothing can follow an animation that repeats for ever.")
        if self._finished:
            return self._animator.start(element, plan)
        self._animator.open_channels(element, plan)  # so that a mistake raises here
        follower = Animation(self._animator, element, plan)
        if self.running:
            follower._awaited, follower._shows_news = self, self._shows_news
            follower._may_loop = self._may_loop
            self._followers.append(follower)
        return follower

    def cancel(self) -> None:
        """Stop it and the rest of its chain, leaving every property where it is. Harmless once ended."""
        first = self
        while first._awaited is not None:
            first = first._awaited
        chain = [first]
        for animation in chain:
            chain += animation._followers
            animation._followers, animation._awaited = [], None
            for name in list(animation._channels):
                animation._let_go(name)

    def release(self, name: str) -> None:
        """Stop moving one property, and leave it where it is now."""
        self._let_go(name)
        if not self._channels and self._awaited is None:
            self.cancel()

    def _let_go(self, name: str) -> None:
        channel, element, timeline = self._channels.pop(name, None), self._element(), self._timeline
        if channel is None or timeline is None:
            return
        if element is not None:
            del (element.__node__.drivers or {})[name]
        self._animator.forget(channel)
        if not self._channels:
            self._animator.leave(self, timeline)
            self._timeline = None

    def _velocity(self, name: str) -> Any:
        timeline, channel = self._timeline, self._channels[name]
        if timeline is None or timeline.schedule.duration <= 0:
            return None
        leg, before = timeline.weights(timeline.elapsed, channel.legs)
        later_leg, after = timeline.weights(timeline.elapsed + _INSTANT, channel.legs)
        channel.aim(leg)
        # Across a keyframe or the end of a lap, the difference is a jump and no speed.
        is_smooth = leg == later_leg and abs(after[0] - before[0]) < 0.5
        return channel.velocity(before, after, _INSTANT) if is_smooth else None

    def _write(self, elapsed: float | None) -> None:
        """Assign the values of a moment, or with `None` those that it ends on."""
        element, timeline, styler = self._element(), self._timeline, self._animator.styler
        if element is None or timeline is None:
            self.cancel()
            return
        try:
            for name, channel in tuple(self._channels.items()):
                # A widget's setter may cancel this, or destroy the element.
                if name not in self._channels:
                    continue
                if elapsed is None:
                    weights = channel.aim_at_end(backwards=timeline.schedule.progress(inf) == 0)
                else:
                    leg, weights = timeline.weights(elapsed, channel.legs)
                    channel.aim(leg)
                if not channel.step(element, styler, weights):
                    self.release(name)
        except BaseException:
            self.cancel()
            raise

    def _show(self, channel: Channel, value: Any, share: float) -> None:
        """Assign a value that was worked out with those of other animations."""
        element = self._element()
        try:
            # An earlier setter may have cancelled this, or destroyed the element.
            if element is None:
                self.cancel()
            elif self._channels.get(channel.name) is channel and not channel.show(
                element, self._animator.styler, value, share
            ):
                self.release(channel.name)
        except BaseException:
            self.cancel()
            raise


class Animator:
    """Starts animations, and steps those that are running."""

    def __init__(self, styler: Styler, queues: Queues) -> None:
        self.styler = styler
        self._rows = PoseRows(queues, styler.skip_transition)
        self._assigned: dict[Channel, tuple[Animation, Beat]] = {}
        """The properties that have to go through their setters."""
        self._apart: dict[Animation, None] = {}
        """Those that work out their own values: they mix a user's type, or were thrown by a spring."""
        self.timelines: dict[Timeline, None] = {}
        self._joinable: dict[tuple[Any, ...], Timeline] = {}
        """Those that began since the last frame."""
        self._overdue: list[Timeline] = []
        """Those that followers began within this frame, and so have time to make up."""
        self._dt = 0.0
        self._is_finishing = False

    @property
    def is_running(self) -> bool:
        if self.styler.reduced_motion:
            return any(timeline.end < inf for timeline in self.timelines)
        return bool(self.timelines)

    def open_channels(self, element: Element, plan: Plan) -> list[Channel]:
        self.styler.refresh(element.__node__)
        theme = self.styler.theme
        return [open_keyframes(element, name, target, theme) for name, target in plan.targets.items()]

    def start(self, element: Element, plan: Plan) -> Animation:
        animation = Animation(self, element, plan)
        if self.styler.reduced_motion:
            animation._shows_news = element.__node__.needs_paint or not element.__node__.drawing.shown
            animation._may_loop = self._is_finishing
        timeline, schedule = self._begin(animation, element, 0.0), plan.schedule
        if self._lands(timeline):
            # The values land now. The end is reported in the next frame, when a handler can be there.
            animation._write(None)
        elif timeline.schedule == schedule and any(channel.stops for channel in animation._channels.values()):
            animation._write(schedule.delay)
        return animation

    def leave(self, animation: Animation, timeline: Timeline) -> None:
        del timeline.members[animation]
        self._apart.pop(animation, None)
        if not timeline.members:
            del self.timelines[timeline]

    def forget(self, channel: Channel) -> None:
        if channel.row_field:
            self._rows.remove(channel)
        else:
            self._assigned.pop(channel, None)

    def still(self) -> None:
        """Put what repeats for ever back at its start, where it rests while motion is reduced."""
        for timeline in [each for each in self.timelines if each.end == inf]:
            timeline.elapsed = timeline.schedule.delay
            for animation in list(timeline.members):
                animation._write(timeline.elapsed)

    def clear(self) -> None:
        for animation in [each for timeline in self.timelines for each in timeline.members]:
            animation.cancel()
        self._joinable.clear()

    def advance(self, dt: float) -> None:
        self._joinable.clear()
        self._dt = dt
        for_all(call, self._steps(dt))

    def _steps(self, dt: float) -> Iterator[Callable[[], object]]:
        """Move the poses. Yield each step that runs users' code, so that one which raises ends nothing."""
        reduced, playing, landing = self.styler.reduced_motion, [], []
        for timeline in self.timelines:
            if not reduced or timeline.end < inf:
                elapsed = timeline.elapsed = timeline.elapsed + dt
                if elapsed >= timeline.end - ROUNDING or (reduced and self._lands(timeline)):
                    timeline.rest()
                    landing.append(timeline)
                elif elapsed >= timeline.schedule.delay and not reduced:
                    playing.append(timeline)
        if playing:
            yield from self._play(playing)
        while landing:
            yield from [partial(self._land, each) for timeline in landing for each in timeline.members]
            overdue, self._overdue, landing = self._overdue, [], []
            self._joinable.clear()
            for timeline in overdue:
                if self._lands(timeline):
                    landing.append(timeline)
                elif timeline.elapsed >= timeline.schedule.delay and not reduced:
                    yield from [partial(each._write, timeline.elapsed) for each in timeline.members]

    def _play(self, timelines: list[Timeline]) -> list[Callable[[], object]]:
        """Work out every value at once. Returns the assignments that are left to make."""
        try:
            keep_time(timelines)
            if not self._rows.move():
                self._cancel_collected()
            return self._assignments() if self._assigned or self._apart else []
        except Exception:  # an easing of the user's, which raises again for each animation that has it
            return [partial(each._write, line.elapsed) for line in timelines for each in line.members]

    def _assignments(self) -> list[Callable[[], object]]:
        due, legs = [], []
        for channel, (animation, beat) in self._assigned.items():
            if beat.share is not None:
                if channel.stops:
                    channel.aim(beat.leg)
                due.append((animation._show, channel, beat.share))
                legs.append((channel.start, channel.end, beat.share))
        values = zip(due, mix_all(legs), strict=True)
        steps: list[Callable[[], object]] = [
            partial(show, channel, value, share) for (show, channel, share), value in values
        ]
        for animation in self._apart:
            line = animation._timeline
            if line is not None and line.schedule.delay <= line.elapsed < line.end - ROUNDING:
                steps.append(partial(animation._write, line.elapsed))
        return steps

    def _cancel_collected(self) -> None:
        for animation in [
            each for line in self.timelines for each in line.members if each._element() is None
        ]:
            animation.cancel()

    def _end_of(self, timeline: Timeline) -> float:
        """A delay is no motion, so it stays when motion is reduced: a notice is still there to be read."""
        return timeline.schedule.delay if self.styler.reduced_motion and timeline.end < inf else timeline.end

    def _lands(self, timeline: Timeline) -> bool:
        return timeline.elapsed >= self._end_of(timeline) - ROUNDING

    def _begin(self, animation: Animation, element: Element, elapsed: float) -> Timeline:
        node, (schedule, easing, *_) = element.__node__, animation._plan
        channels = {channel.name: channel for channel in self.open_channels(element, animation._plan)}
        if animation._shows_news and self.styler.reduced_motion:
            schedule = _held_if_vanishing(element, animation._plan, channels, self.styler)
        for name, channel in channels.items():
            previous = (node.drivers or {}).get(name)
            if previous is not None:
                is_thrown = isinstance(easing, Spring) and schedule[1:3] == (0, 1) and not channel.stops
                if is_thrown and isinstance(previous, Animation):
                    channel.throw(previous._velocity(name))
                previous.release(name)
            channel.take_hold(element)
        key = (schedule, easing if isinstance(easing, Spring) else id(easing), elapsed)
        timeline = self._joinable.get(key)
        if timeline is None:
            timeline = self._joinable[key] = Timeline(schedule, easing, elapsed)
        node.drivers = (node.drivers or {}) | dict.fromkeys(channels, animation)
        animation._timeline, animation._channels = timeline, channels
        self.timelines[timeline] = timeline.members[animation] = None
        for channel in channels.values():
            if not channel.mixes_plainly():
                self._apart[animation] = None
            elif channel.become_row(node):
                self._rows.add(channel, node, timeline.beat(channel.legs))
            else:
                self._assigned[channel] = animation, timeline.beat(channel.legs)
        return timeline

    def _land(self, animation: Animation) -> None:
        element, timeline = animation._element(), animation._timeline
        if timeline is None:
            return
        animation._write(None)
        if element is None or not animation._channels:
            return
        end = self._end_of(timeline)
        # A handler may take away what has only moved, before it is read. Revealed text has no cause to wait.
        is_news = animation._shows_news and not _MOVES.isdisjoint(animation._plan.targets)
        # A loop of handlers would flicker if each lap took one frame.
        goes_on = animation._may_loop and (animation.on_finished or animation._followers)
        if goes_on or (is_news and animation.on_finished):
            end = timeline.end
            if timeline.elapsed < end - ROUNDING:
                return
        for name in list(animation._channels):
            animation._let_go(name)
        animation._finished = True
        late = min(max(timeline.elapsed - end, 0.0), self._dt)  # reduced motion may have come on half way
        self._is_finishing = True
        try:
            animation.on_finished.call(element)
        finally:
            self._is_finishing = False
            followers, animation._followers = animation._followers, []
            if followers:
                for_all(partial(self._follow, element, late), followers)

    def _follow(self, element: Element, late: float, follower: Animation) -> None:
        """Begin as long ago as the one before it landed, so that a chain loses no time to frames."""
        follower._awaited = None
        try:
            if "__node__" in vars(element):
                timeline = self._begin(follower, element, late)
                if timeline not in self._overdue:
                    self._overdue.append(timeline)
        finally:
            if not follower._channels:
                follower.cancel()
