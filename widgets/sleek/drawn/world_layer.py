"""Elements that follow a game's objects about the screen."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count
from math import atan2, ceil, degrees, isfinite
from typing import Any, Generic, Literal, TypeAlias, TypeVar, Unpack

import glazier
from glazier import IGlazier, Property, SleekElement, checks
from glazier.types import Bindable, Pair, PairLike
from sleek.bound.child import Child
from sleek.bound.keeper import Keeper
from sleek.bound.poller import Poller
from sleek.bound.succession import hand_over, note_as_built
from sleek.renewal import Carry

Thing = TypeVar("Thing")
OffScreen: TypeAlias = Literal["hide", "pin"]

_NEAR = 256.0
"""An element stays until its place is this far outside, so that it slides off instead of vanishing."""
_BUILT_A_FRAME, _MOST_FRAMES_BEHIND = 4, 30
"""A server's snapshot may replace hundreds of objects. A frame builds a few again, or more in a crowd."""


class WorldLayerProps(glazier.props.ElementProps, total=False):
    """The keywords of `WorldLayer`."""

    anchor: Bindable[PairLike]
    off_screen: Bindable[OffScreen]
    edge_margin: Bindable[float]


class _Follower:
    __slots__ = ("angle", "child", "element", "is_in", "rank", "turn")

    def __init__(self) -> None:
        self.element: Any = None
        """Built when it first comes near the screen."""
        self.child: Child | None = None
        """With a `key`, the same element and the object that it was built for."""
        self.turn = 0
        """Goes up each time that it is built again, or that is tried. The lowest is next."""
        self.is_in = False
        self.rank = 0
        self.angle: float | None = None

    @property
    def is_alive(self) -> bool:
        return self.element is not None and not self.element.destroyed


class WorldLayer(Keeper, Generic[Thing]):
    """Keeps `build(thing)` at `place(thing)` for each of some things. It fills its parent.

    `place` gives (x, y) in the layer's points, (x, y, depth) to put greater depths behind, or `None` to show
    nothing. Things are told apart by `key`. All of it is read once a frame, as `draw` begins.
    """

    anchor = Property[PairLike]((0.5, 1.0), check=checks.pair, changed="_anchor_all")
    """Which point of each element is at its place, in fractions of its size: the middle of its bottom."""
    off_screen = Property[OffScreen]("hide", check=checks.one_of(OffScreen))
    """Whether an element whose place is outside goes, or stays at the edge with the class `pinned`."""
    edge_margin = Property(8.0, check=checks.non_negative)
    """How far inside the edge a pinned element stays."""

    def __init__(
        self,
        ui: IGlazier,
        things: Iterable[Thing] | Callable[[], Iterable[Thing]],
        build: Callable[[Thing], SleekElement],
        place: Callable[[Thing], Sequence[float] | None],
        *,
        key: Callable[[Thing], Hashable] = id,
        **props: Unpack[WorldLayerProps],
    ) -> None:
        super().__init__(ui, **props)
        self.configure(size=(0, 0), size_scale=(1, 1), ignore_layout=True, clip=True)
        if not callable(things) and iter(things) is things:
            raise TypeError("WorldLayer.things: an iterator can be read only once. Give a function.")
        self._source = things
        self._build, self._where, self._key = (
            checks.named("WorldLayer", name, checks.function, each)
            for name, each in (("build", build), ("place", place), ("key", key))
        )
        self._things: list[Thing] = []
        """Kept, so that no new thing can have the `id` of one of them."""
        self._keys: list[Hashable] = []
        self._followers: dict[Hashable, _Follower] = {}
        self._turns = count(1)
        self.add_part("driver", Poller(ui, self._follow))

    def element_of(self, thing: Thing) -> SleekElement | None:
        """What was built for a thing, if it has come near the screen."""
        follower = self._followers.get(self._key(thing))
        return None if follower is None else follower.element

    def angle_to(self, thing: Thing) -> float | None:
        """The way to a thing that is pinned, in degrees clockwise from the top, for an arrow. Else `None`."""
        follower = self._followers.get(self._key(thing))
        return None if follower is None else follower.angle

    def _followed(self, is_wanted: Callable[[SleekElement], bool]) -> list[Child]:
        children = []
        for key, follower in self._followers.items():
            if (child := follower.child) is not None and follower.is_alive and is_wanted(child.element):
                child.follow(next(thing for thing in self._read() if self._key(thing) == key))
                children.append(child)
        return children

    def _catch_up(self, behind: list[tuple[_Follower, Child, Thing]]) -> None:
        """Build a few again for their new objects: one that is typed in, then the longest unbuilt."""
        typed_in, tried = self._typed_in(), 0
        behind.sort(key=lambda each: -1 if each[1].element in typed_in else each[0].turn)
        shown = sum(follower.is_in for follower in self._followers.values())
        pairs, most = [], max(_BUILT_A_FRAME, ceil(shown / _MOST_FRAMES_BEHIND))
        try:
            for follower, child, thing in behind:
                child.note(thing)
                if child.is_due(child.element in typed_in) and follower.is_alive:
                    if tried == most:
                        self.ui.refresh()
                        break
                    tried, follower.turn = tried + 1, next(self._turns)
                    child.follow(thing)
                    if self._takes_over(child, new := self._child_for(thing)):
                        pairs.append((child, new))
                child.has_lasted = True
        finally:  # a build that raises does not undo the others
            if pairs:
                self._replace_all(pairs)

    def _child_for(self, thing: Thing) -> Child:
        return Child(self._built(thing), thing, thing)

    def _replace(self, old: Child, new: Child, carry: Carry | None = None) -> None:
        self._replace_all([(old, new)], carry)

    def _replace_all(self, pairs: list[tuple[Child, Child]], carry: Carry | None = None) -> None:
        for old, new in pairs:
            follower = self._followers[self._key(new.item)]
            follower.element, follower.child = new.element, new
            note_as_built(new.element)
            new.element.configure(position=old.element.position, depth=old.element.depth)
            new.element.classes.toggle("pinned", follower.angle is not None)
            self.add(new.element, self.children.index(old.element))
        hand_over([old.replaced_by(new.element) for old, new in pairs], carry)
        for old, _ in pairs:
            old.element.destroy()

    def teardown(self) -> None:
        self._forget(self._followers.values())

    def _forget(self, followers: Iterable[_Follower]) -> None:
        for follower in list(followers):
            if follower.is_alive:
                follower.element.destroy()

    def _anchor_all(self) -> None:
        for follower in self._followers.values():
            if follower.is_alive:
                follower.element.pivot = self.anchor

    def _read(self) -> Iterable[Thing]:
        return self._source() if callable(self._source) else self._source

    def _take_stock(self) -> None:
        things = list(self._read())
        keys, old = list(map(self._key, things)), self._followers
        if keys != self._keys:
            followers = {key: old.get(key) or _Follower() for key in keys}
            if len(followers) < len(keys):
                twice = next(key for key in keys if followers.pop(key, None) is None)
                raise ValueError(f"WorldLayer: two things have the key {twice!r}.")
            self._keys, self._followers = keys, followers
            self._forget(old[key] for key in old.keys() - followers.keys())
        self._things = things

    def _follow(self) -> None:
        if self.parent is None:
            return  # it has no size yet, and its keywords may not have been applied
        self._take_stock()
        _, _, width, height = self.rect
        where, pins, right, bottom = self._where, self.off_screen == "pin", width + _NEAR, height + _NEAR
        depths: dict[_Follower, float] = {}
        to_pin, behind, failure = [], [], None
        for thing, follower in zip(self._things, self._followers.values(), strict=True):
            try:
                if (at := where(thing)) is not None:
                    x, y = at[0], at[1]
                    if (-_NEAR < x < right and -_NEAR < y < bottom) or (pins and isfinite(x + y)):
                        if not follower.is_in:
                            self._bring_in(thing, follower)
                        if (child := follower.child) is not None and thing is not child.built_for:
                            behind.append((follower, child, thing))
                        if len(at) > 2:
                            depths[follower] = at[2]
                        if pins or follower.angle is not None:
                            to_pin.append((follower, (x, y)))
                        else:
                            follower.element.position = (x, y)
                        continue
                if follower.is_in:
                    follower.is_in = False
                    follower.element.remove()
            except Exception as error:
                # One that was destroyed by hand, as a marker that is dismissed, is left out from then on.
                if failure is None and (follower.element is None or follower.is_alive):
                    error.add_note(f"While placing {thing!r:.200}.")
                    failure = error
        for rank, follower in enumerate(sorted(depths, key=depths.__getitem__, reverse=True)):
            if follower.rank != rank and follower.is_alive:
                follower.rank = follower.element.depth = rank
        for follower, spot, size in [
            (*each, each[0].element.rect[2:]) for each in to_pin if each[0].is_alive
        ]:
            self._pin(follower, spot, size, (width, height) if pins else None)
        if behind:
            self._catch_up(behind)
        if failure is not None:
            raise failure

    def _built(self, thing: Thing) -> SleekElement:
        element = self._build(thing)
        if not isinstance(element, SleekElement):
            raise TypeError(f"WorldLayer.build must return an element, not {element!r}.")
        return element.configure(pivot=self.anchor)

    def _bring_in(self, thing: Thing, follower: _Follower) -> None:
        if follower.element is None:
            follower.element = self._built(thing)
            if self._key is not id:
                follower.child = Child(follower.element, thing, thing)
                note_as_built(follower.element)
        self.add(follower.element)
        follower.is_in = True

    def _pin(self, follower: _Follower, at: Pair, size: Pair, screen: Pair | None) -> None:
        """Bring an element in along the line to the middle, until all of it shows."""
        (x, y), angle = at, None
        if screen is not None:
            # From the middle of the screen to the middle of the element, and how far that may be.
            ways = [at[i] + (0.5 - self.anchor[i]) * size[i] - screen[i] / 2 for i in (0, 1)]
            rooms = [max((screen[i] - size[i]) / 2 - self.edge_margin, 0) for i in (0, 1)]
            share = min(rooms[i] / abs(ways[i]) if abs(ways[i]) > rooms[i] else 1 for i in (0, 1))
            x, y = x - ways[0] * (1 - share), y - ways[1] * (1 - share)
            if not (0 <= at[0] <= screen[0] and 0 <= at[1] <= screen[1]):
                angle = degrees(atan2(at[0] - screen[0] / 2, screen[1] / 2 - at[1])) % 360
        if (angle is None) != (follower.angle is None):
            follower.element.classes.toggle("pinned", angle is not None)
        follower.angle, follower.element.position = angle, (x, y)
