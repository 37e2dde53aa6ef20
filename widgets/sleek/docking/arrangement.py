"""Where a dock's panes are, as plain data, and its stored form."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from glazier import checks
from glazier.types import Orientation

T = TypeVar("T")
DockSide: TypeAlias = Literal["left", "right", "up", "down", "center"]

VERSION = 1
MAX_NESTING = 40
MAX_SAVED_PANES = 10_000
_LEAST_SHARE = 0.01


@dataclass(eq=False)
class Stack:
    """Panes that share one place as tabs."""

    titles: list[str]
    current: str
    share: float = 1.0
    rect: tuple[float, float, float, float] | None = None
    """Where it floats, if it does."""


@dataclass(eq=False)
class Division:
    """Two or more areas in a row or a column."""

    orientation: Orientation
    areas: list[Area]
    share: float = 1.0


Area: TypeAlias = Stack | Division


class Home(NamedTuple):
    """Where to put a pane so that it is about where it was."""

    side: DockSide
    beside: str | None
    share: float


def stacks_in(area: Area | None) -> Iterator[Stack]:
    if isinstance(area, Division):
        for inner in area.areas:
            yield from stacks_in(inner)
    elif area is not None:
        yield area


@dataclass
class Arrangement:
    """No stack is empty, no division has fewer than two areas, and each title is in one place."""

    root: Area | None = None
    floating: list[Stack] = field(default_factory=list)
    """Back to front."""
    closed: dict[str, Home] = field(default_factory=dict)

    def stacks(self) -> list[Stack]:
        return [*stacks_in(self.root), *self.floating]

    def stack_of(self, title: str | None) -> Stack | None:
        return next((stack for stack in self.stacks() if title in stack.titles), None)

    def home_of(self, title: str) -> Home:
        stack = self.stack_of(title)
        if stack is not None and len(stack.titles) > 1:
            return Home("center", next(other for other in stack.titles if other != title), 0.25)
        around = None if stack is None else _division_around(self.root, stack)
        if stack is None or around is None:
            return self.closed.get(title, Home("right", None, 0.25))
        index = around.areas.index(stack)
        neighbour = around.areas[index - 1 if index else 1]
        sides: tuple[DockSide, ...] = (
            ("up", "down") if around.orientation == "vertical" else ("left", "right")
        )
        if around is self.root and index in (0, len(around.areas) - 1):
            return Home(sides[index > 0], None, stack.share / sum(area.share for area in around.areas))
        beside = next(stacks_in(neighbour)).current
        return Home(sides[index > 0], beside, stack.share / (stack.share + neighbour.share))

    def take_out(self, title: str) -> None:
        self.closed.pop(title, None)
        if (stack := self.stack_of(title)) is not None:
            index = stack.titles.index(title)
            del stack.titles[index]
            if stack.current == title and stack.titles:
                stack.current = stack.titles[min(index, len(stack.titles) - 1)]
        self.root = _tidy(self.root)
        self.floating = [stack for stack in self.floating if stack.titles]

    def put(self, title: str, home: Home, index: int | None = None) -> None:
        """Move a pane. With no `beside`, or one that is not open, it goes along a side of the whole dock."""
        (side, _, share), target = home, self.stack_of(home.beside)
        if target is not None and target.titles == [title]:
            return
        self.take_out(title)
        if target is None and side == "center":
            target = next(stacks_in(self.root), None)
        if target is not None and (side == "center" or target.rect is not None):
            target.titles.insert(len(target.titles) if index is None else index, title)
            target.current = title
            return
        old, new = target or self.root, Stack([title], title, share)
        if old is None:
            self.root = new
            return
        areas = [new, old] if side in ("left", "up") else [old, new]
        both = Division("vertical" if side in ("up", "down") else "horizontal", areas, old.share)
        old.share = 1 - share
        if (around := _division_around(self.root, old)) is not None:
            around.areas[around.areas.index(old)] = both
        self.root = _tidy(both if around is None else self.root)

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "docked": None if self.root is None else _area_to_json(self.root),
            "floating": [_area_to_json(stack) for stack in self.floating],
            "closed": {title: home._asdict() for title, home in self.closed.items()},
        }


def _division_around(area: Area | None, inner: Area) -> Division | None:
    if not isinstance(area, Division):
        return None
    found = (_division_around(each, inner) for each in area.areas)
    return area if inner in area.areas else next(filter(None, found), None)


def _tidy(area: Area | None) -> Area | None:
    """Drop what is empty, and merge a division into one around it that runs the same way."""
    if not isinstance(area, Division):
        return area if area is not None and area.titles else None
    areas: list[Area] = []
    for inner in filter(None, map(_tidy, area.areas)):
        if isinstance(inner, Division) and inner.orientation == area.orientation:
            for each in inner.areas:
                each.share *= inner.share
            areas += inner.areas
        else:
            areas.append(inner)
    total = sum(inner.share for inner in areas)
    for inner in areas:
        inner.share = area.share if len(areas) == 1 else max(_LEAST_SHARE, inner.share / total)
    area.areas = areas
    return area if len(areas) > 1 else next(iter(areas), None)


def _area_to_json(area: Area) -> dict[str, Any]:
    share = round(area.share, 5)
    if isinstance(area, Division):
        return {
            "orientation": area.orientation,
            "share": share,
            "areas": list(map(_area_to_json, area.areas)),
        }
    place = {"share": share} if area.rect is None else {"rect": list(area.rect)}
    return {"panes": list(area.titles), "current": area.current, **place}


class _Reader:
    """Checks a stored layout. Titles that the dock lacks, or that came earlier, are left out."""

    def __init__(self, titles: list[str]) -> None:
        self.unplaced = dict.fromkeys(titles)
        self._count = 0

    def area(self, saved: Any, where: str, level: int = 0) -> Area:
        self._count += 1
        if level > MAX_NESTING or self._count > MAX_SAVED_PANES:
            raise ValueError(f"it is past the limits of {MAX_NESTING} levels and {MAX_SAVED_PANES:,} areas")
        share = min(_get(saved, where, "share", checks.positive, 1.0), 1e6)
        if "areas" not in saved:
            return self.stack(saved, where, share)
        inner = enumerate(_get(saved, where, "areas", _array))
        areas = [self.area(each, f"{where}.areas[{index}]", level + 1) for index, each in inner]
        return Division(_get(saved, where, "orientation", checks.one_of(Orientation)), areas, share)

    def stack(self, saved: Any, where: str, share: float = 1.0) -> Stack:
        named = _get(saved, where, "panes", lambda titles: list(map(checks.text, _array(titles))))
        titles, current = list(filter(self.claim, named)), _get(saved, where, "current", checks.text, "")
        return Stack(titles, current if current in titles else next(iter(titles), ""), share)

    def claim(self, title: str) -> bool:
        return self.unplaced.pop(title, False) is None


def _array(value: Any) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise TypeError(f"expected a list, not {value!r:.60}")
    return list(value)


def _object(value: Any) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise TypeError(f"expected an object, not {value!r:.60}")
    return value


def check_share(value: Any) -> float:
    if not 0 < checks.number(value) < 1:
        raise ValueError(f"expected a fraction between 0 and 1, not {value!r}")
    return float(value)


def _get(saved: Any, where: str, name: str, check: Callable[[Any], T], default: Any = ...) -> T:
    if not isinstance(saved, Mapping):
        raise ValueError(f"{where}: expected an object, not {saved!r:.60}")
    if name not in saved and default is ...:
        raise ValueError(f"{where} has no {name!r}")
    return checks.named(where, name, check, saved.get(name, default))


def from_json(saved: Any, titles: list[str], present: Arrangement) -> Arrangement:
    """Panes that `saved` does not mention go about where `present` has them."""
    if isinstance(saved, str | bytes):
        raise TypeError("Dock.restore takes what Dock.save gave, not text. Pass json.loads(text).")
    reader, result = _Reader(titles), Arrangement()
    try:
        version = _get(saved, "layout", "version", checks.count)
        if version > VERSION:
            raise ValueError(f"it is of version {version}, and this Glazier reads version {VERSION}")
        docked = _get(saved, "layout", "docked", checks.anything)
        result.root = None if docked is None else _tidy(reader.area(docked, "docked"))
        for index, each in enumerate(_get(saved, "layout", "floating", _array, [])):
            stack = reader.stack(each, f"floating[{index}]")
            stack.rect = _get(each, f"floating[{index}]", "rect", checks.rectangle)
            result.floating += [stack] if stack.titles else []
        for title, each in _get(saved, "layout", "closed", _object, {}).items():
            where = f"closed[{title!r}]"
            side = _get(each, where, "side", checks.one_of(DockSide))
            beside = _get(each, where, "beside", checks.optional(checks.text))
            home = Home(side, beside, _get(each, where, "share", check_share))
            result.closed |= {title: home} if reader.claim(title) else {}
    except (TypeError, ValueError) as error:
        raise ValueError(f"The saved dock layout cannot be used: {error}.") from None
    for title in reader.unplaced:
        if title in present.closed:
            result.closed[title] = present.closed[title]
            continue
        home = present.home_of(title)
        neighbour = result.stack_of(home.beside)
        showing = "" if neighbour is None else neighbour.current
        result.put(title, home)
        if neighbour is not None:
            neighbour.current = showing
    return result
