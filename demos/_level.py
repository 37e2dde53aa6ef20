"""The document that the editor demo edits, and its file."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from glazier import checks
from sleek import Range

WIDTH, HEIGHT = 192, 144
TILES = ("Water", "Sand", "Grass", "Meadow", "Stone", "Path")
_VERSION = 1
_LARGEST_FILE = 50_000_000
_REGIONS = ("Northwood", "Highmoor", "Gull Point", "Westfen", "Heartland", "Eastmarch")


class Kind(Enum):
    """Where things share a tile, the later kind is in front."""

    GROUP, FLOWER, BUSH, ROCK, PINE, OAK, CHEST, SLIME, HOUSE = range(9)


@dataclass(eq=False)
class Thing:
    """Something on the map, or a group of things."""

    name: str
    kind: Kind = Kind.GROUP
    position: tuple[Annotated[int, Range(0, WIDTH - 1)], Annotated[int, Range(0, HEIGHT - 1)]] = (0, 0)
    visible: bool = True
    health: Annotated[float, Range(0, 100, 0.5)] = 100.0
    marker_color: tuple[int, int, int] = (255, 214, 92)
    respawn: Annotated[float, Range(0), "Seconds until it comes back"] | None = None
    tags: list[str] = field(default_factory=list)
    parent: Thing | None = field(default=None, repr=False)
    children: list[Thing] = field(default_factory=list, repr=False)

    def adopt(self, child: Thing, index: int | None = None) -> Thing:
        child.parent = self
        self.children.insert(len(self.children) if index is None else index, child)
        return child

    def walk(self, hidden_too: bool = True) -> Iterator[Thing]:
        pending = [self]
        for thing in pending:
            if hidden_too or thing.visible:
                yield thing
                pending += thing.children


@dataclass
class Level:
    tiles: NDArray[np.uint8]
    """Indices into `TILES`, by row and column."""
    world: Thing

    def things_at(self, position: tuple[int, int]) -> list[Thing]:
        """From the back to the front."""
        here = (it for it in self.world.walk(False) if it.position == position and it.kind is not Kind.GROUP)
        return sorted(here, key=lambda it: it.kind.value)

    def paint(self, start: tuple[int, int], end: tuple[int, int], tile: int) -> None:
        columns, rows = np.linspace(start, end, WIDTH).round().astype(int).T
        self.tiles[rows, columns] = tile

    def dump(self) -> str:
        things = list(self.world.walk())
        numbers = {thing: number for number, thing in enumerate(things)}
        rows = ["".join(map(str, row)) for row in self.tiles.tolist()]
        saved = [
            {name: value for name, value in vars(thing).items() if name != "children"}
            | {"kind": thing.kind.name, "parent": thing.parent and numbers[thing.parent]}
            for thing in things
        ]
        return json.dumps({"version": _VERSION, "tiles": rows, "things": saved})

    @classmethod
    def load(cls, path: Path) -> Level:
        """Raises `OSError`, or `ValueError` with what is wrong."""
        if path.stat().st_size > _LARGEST_FILE:
            raise ValueError(f"It is larger than the {_LARGEST_FILE // 10**6} MB that a map may be.")
        try:
            saved = json.loads(path.read_bytes())
            if saved["version"] != _VERSION:
                raise ValueError(f"it is of version {saved['version']!r}")
            tiles = np.array([[int(digit) for digit in row] for row in saved["tiles"]], np.uint8)
            if tiles.shape != (HEIGHT, WIDTH) or tiles.max() >= len(TILES):
                raise ValueError(f"expected {WIDTH} by {HEIGHT} tiles from 0 to {len(TILES) - 1}")
            things: list[Thing] = []
            for each in saved["things"]:
                things.append(
                    things[each["parent"]].adopt(_read_thing(each)) if things else _read_thing(each)
                )
            return cls(tiles, things[0])
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
            raise ValueError(f"It is not a map ({type(error).__name__}: {error}).") from None


def regrouping(things: list[Thing], parent: Thing | None, index: int) -> tuple[Callable[[], None], ...]:
    """The functions that move things to a parent, or with none delete them, and that take this back."""

    def arrange(families: dict[Thing, list[Thing]]) -> None:
        for each, children in families.items():
            each.children = list(children)
            for child in children:
                child.parent = each

    moving = set(things)
    old = {each: list(each.children) for each in {parent, *(it.parent for it in things)} if each}
    new = {each: [it for it in children if it not in moving] for each, children in old.items()}
    if parent is not None:
        new[parent][index:index] = things
    return partial(arrange, new), partial(arrange, old)


def _read_thing(saved: Any) -> Thing:
    x, y = map(checks.integer, saved["position"])
    red, green, blue = bytes(list(saved["marker_color"]))
    if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
        raise ValueError(f"{saved['name']!r} is off the map")
    return Thing(
        checks.text(saved["name"]),
        Kind[saved["kind"]],
        (x, y),
        checks.boolean(saved["visible"]),
        checks.number(saved["health"]),
        (red, green, blue),
        checks.optional(checks.number)(saved["respawn"]),
        list(map(checks.text, saved["tags"])),
    )


def island(count: int = 10_000) -> Level:
    """A level whose tree has `count` nodes."""
    random = np.random.default_rng(11)
    x, y = np.meshgrid(np.arange(WIDTH), np.arange(HEIGHT))

    def hills(size: float) -> NDArray[np.float64]:
        waves = random.normal(0, 1 / size, (12, 2))
        return np.asarray(sum(np.sin(x * a + y * b + random.uniform(0, 7)) / 3 for a, b in waves))

    from_middle = np.hypot((x - WIDTH / 2) / WIDTH, (y - HEIGHT / 2) / HEIGHT)
    height = 1.5 - 9 * from_middle**2.4 * 1.25 + 0.62 * hills(11) + 0.16 * hills(3)
    woods = hills(7) + 0.3 * hills(2)
    tiles = np.digitize(height, (0.28, 0.46, 1.25, 2.25)).astype(np.uint8)
    road = np.abs(y - HEIGHT / 2 - 5 * np.sin(x / 9) - 2 * np.sin(x / 4)) < 1.2
    tiles[road & (tiles > 0)] = TILES.index("Path")
    free = np.flatnonzero((tiles >= 2) & ~road)
    world = Thing("Island", position=(WIDTH // 2, HEIGHT // 2))
    groups: dict[tuple[int, Kind], Thing] = {}
    for number, name in enumerate(_REGIONS):
        middle = (number % 3 * 64 + 32, number // 3 * 72 + 36)
        region = world.adopt(Thing(name, position=middle))
        for kind in list(Kind)[:0:-1]:
            plural = kind.name.title() + ("es" if kind is Kind.BUSH else "s")
            groups[number, kind] = region.adopt(Thing(plural, position=middle))
    crowding = woods + 3 * np.roll(road, -1, axis=0)
    densest = free[np.argsort(-(crowding.flat[free] + random.normal(0, 0.35, len(free))))]
    for spot in np.sort(densest[: count - len(_REGIONS) - len(groups) - 1]).tolist():
        row, column = divmod(spot, WIDTH)
        roll, tile = random.random(), TILES[tiles[row, column]]
        rare = Kind.CHEST if roll < 0.004 else Kind.SLIME if roll < 0.014 else None
        by_road = Kind.HOUSE if road[min(row + 1, HEIGHT - 1), column] and roll > 0.6 else None
        tree = Kind.PINE if tile == "Grass" else Kind.OAK
        usual = tree if woods[row, column] > 0.35 else Kind.BUSH if roll > 0.75 else Kind.FLOWER
        kind = rare or by_road or (Kind.ROCK if tile == "Stone" else usual)
        group = groups[row // 72 * 3 + column // 64, kind]
        tags = {Kind.CHEST: ["loot", "locked"], Kind.HOUSE: ["inn", "save point"]}.get(kind, [])
        group.adopt(Thing(f"{kind.name.title()} {len(group.children) + 1}", kind, (column, row), tags=tags))
    return Level(tiles, world)
