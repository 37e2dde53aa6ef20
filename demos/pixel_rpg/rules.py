"""Who is where, and how they walk. Nothing here knows of the UI."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, dist, hypot
from random import Random

from glazier_demos.pixel_rpg import village
from glazier_demos.pixel_rpg.village import Point

CELL = 8
REACH = 22
"""How near the hero must be to talk."""
_HERO_SPEED, _STROLL_SPEED = 72, 18
_LONGEST_STEP = 0.1
"""In seconds. A longer one could jump a fence."""
Cell = tuple[int, int]


@dataclass(eq=False)
class Person:
    name: str
    look: str
    at: Point
    roams: int = 0
    """How far from home they stroll."""
    facing: str = "down"
    stride: float = 0
    """How far they have walked since they last stood still."""
    route: list[Point] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.home = self.at

    @property
    def step(self) -> int:
        """0 with both feet down, or which one is lifted."""
        return (0, 1, 0, 2)[ceil(self.stride / 7) % 4]

    def face(self, x: float, y: float) -> None:
        sideways = abs(x) >= abs(y)
        self.facing = ("right" if x > 0 else "left") if sideways else ("down" if y > 0 else "up")


def cell_of(point: Point) -> Cell:
    return int(point[0] // CELL), int(point[1] // CELL)


def middle_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def _cells_in(left: float, top: float, right: float, bottom: float) -> set[Cell]:
    (first_x, first_y), (last_x, last_y) = cell_of((left, top)), cell_of((right - 1, bottom - 1))
    return {(x, y) for x in range(first_x, last_x + 1) for y in range(first_y, last_y + 1)}


def _open_cells() -> frozenset[Cell]:
    inside = _cells_in(24, 56, village.WIDTH - 16, village.HEIGHT)
    cells = {(x, y) for x, y in inside if (y + 1) * CELL < village.shore(x * CELL) + 3}
    for kind, x, y in village.PROPS:
        if kind in village.FOOTPRINTS:
            width, depth = village.FOOTPRINTS[kind]
            cells -= _cells_in(x - width / 2, y - depth, x + width / 2, y)
    return frozenset(cells | _cells_in(*village.DOCK))


OPEN = _open_cells()


def find_route(start: Point, goal: Point) -> list[Point]:
    """The shortest way to the goal, or as near to it as one can get."""
    first, last = cell_of(start), cell_of(goal)
    came_from, waiting = {first: first}, deque([first])
    while waiting and last not in came_from:
        x, y = here = waiting.popleft()
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)):
            step = (x + across, y + down)
            if step not in came_from and step in OPEN and (x, step[1]) in OPEN and (step[0], y) in OPEN:
                came_from[step] = here
                waiting.append(step)
    cell, route = last if last in came_from else min(came_from, key=lambda each: dist(each, last)), []
    while cell != first:
        route.append(middle_of(cell))
        cell = came_from[cell]
    return route[::-1]


class World:
    """The hero and the crowd. `on_meeting` is called with whoever the hero stops to talk to."""

    def __init__(self, hero: Person, crowd: list[Person], on_meeting: Callable[[Person], None]) -> None:
        self.hero, self.crowd, self._on_meeting = hero, crowd, on_meeting
        self.time = 0.0
        self.company: Person | None = None
        """Whom the hero is walking to or talking with. They wait."""
        self._random = Random(4)

    @property
    def neighbour(self) -> Person | None:
        """Who is near enough to talk to."""
        nearest = min(self.crowd, key=lambda person: dist(person.at, self.hero.at))
        return nearest if dist(nearest.at, self.hero.at) <= REACH else None

    def point_at(self, x: float, y: float) -> None:
        """Send the hero to a place, or to talk to whoever stands there under their name."""
        hit = [each for each in self.crowd if abs(x - each.at[0]) <= 11 and -3 <= each.at[1] - y <= 32]
        self.company = min(hit, key=lambda each: dist(each.at, (x, y + 10)), default=None)
        self.hero.route = find_route(self.hero.at, self.company.at if self.company else (x, y))
        self._meet_if_near()

    def halt(self) -> None:
        self.hero.route, self.company = [], None

    def talk(self, person: Person | None) -> None:
        if person is not None:
            (x, y), hero, self.company = person.at, self.hero, person
            hero.route = []
            hero.face(x - hero.at[0], y - hero.at[1])
            person.face(hero.at[0] - x, hero.at[1] - y)
            self._on_meeting(person)

    def update(self, dt: float, push: Point) -> None:
        """Let time pass, while the player pushes the hero so hard across and down."""
        dt, hero = min(dt, _LONGEST_STEP), self.hero
        self.time += dt
        if any(push):
            self.halt()
            pace = _HERO_SPEED * dt / max(hypot(*push), 1)
            self._step(hero, push[0] * pace, push[1] * pace)
        elif self._follow_route(hero, _HERO_SPEED * dt):
            self._meet_if_near()
        for person in self.crowd:
            if person is self.company:
                person.route = []
            elif person.roams and not person.route and self._random.random() < dt / 3:
                x, y = (each + self._random.uniform(-1, 1) * person.roams for each in person.home)
                person.route = find_route(person.at, (x, y)) if cell_of((x, y)) in OPEN else []
            if person.look in ("cat", "wisp"):  # they fidget on the spot
                person.stride += dt * _STROLL_SPEED
            else:
                self._follow_route(person, _STROLL_SPEED * dt)

    def _meet_if_near(self) -> None:
        if self.company is not None and dist(self.hero.at, self.company.at) <= REACH:
            self.talk(self.company)

    def _follow_route(self, person: Person, length: float) -> bool:
        """Return whether they had anywhere to go."""
        if not person.route:
            person.stride = 0
            return False
        while person.route and length >= (left := dist(person.at, person.route[0])):
            person.at, person.stride, length = person.route.pop(0), person.stride + left, length - left
        if person.route:
            (x, y), (to_x, to_y) = person.at, person.route[0]
            self._step(person, (to_x - x) * length / left, (to_y - y) * length / left)
        return True

    def _step(self, person: Person, across: float, down: float) -> None:
        """Move, sliding along whatever is in the way."""
        x, y = person.at
        tries = ((x + across, y + down), (x + across, y), (x, y + down))
        person.at = next((each for each in tries if cell_of(each) in OPEN), person.at)
        person.stride += hypot(across, down)
        person.face(across * 1.01, down)  # a diagonal must not flicker between two facings
