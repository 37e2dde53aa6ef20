"""Made-up game servers."""

from dataclasses import dataclass

import numpy as np

from glazier_demos import _valley

MAPS = {
    "Aurora Pass": _valley.NIGHT,
    "Duskwood": _valley.DUSK,
    "First Light": _valley.DAWN,
    "Greyfen": _valley.FOG,
    "Rimefall": _valley.FROST,
    "Cinder Ridge": _valley.EMBER,
}
MODES = ("Survival", "Co-op", "Arena", "Creative", "Roleplay", "Hardcore")
REGIONS = ("EU West", "EU North", "US East", "US West", "Asia", "Oceania", "Brazil")
_FIRST = (
    "Iron Silent Northern Crimson Lucky Frozen Wild Hollow Golden Last Rusty Midnight Amber Cosy Lost Storm"
)
_SECOND = (
    "Wolves Outpost Harbour Frontier Lantern Pines Ravens Summit Forge Nomads Hearth Watch Crossing Camp"
)
_TAGS = (
    "",
    "",
    " | Fresh wipe",
    " | No raids",
    " | 2× loot",
    " | Beginners welcome",
    " | Vanilla",
    " | 24/7",
)


@dataclass(eq=False, slots=True)
class Server:
    """One row of the browser."""

    name: str
    map: str
    mode: str
    region: str
    players: int
    capacity: int
    ping: int
    locked: bool
    favourite: bool


def make_servers(count: int) -> list[Server]:
    """The same servers on every run."""
    random = np.random.default_rng(7)

    def some(choices: "tuple[str, ...] | list[str]") -> list[str]:
        return [choices[index] for index in random.integers(0, len(choices), count).tolist()]

    titles = some([f"{first} {second}" for first in _FIRST.split() for second in _SECOND.split()])
    numbers = random.integers(1, 100, count).tolist()
    names = [
        f"{title} {number}{tag}" for title, number, tag in zip(titles, numbers, some(_TAGS), strict=True)
    ]
    capacity = random.choice((8, 16, 24, 32, 48, 64, 100), count)
    players = (capacity * random.uniform(-0.1, 1.1, count).clip(0, 1)).astype(int)
    ping = (8 + random.gamma(2.0, 38.0, count)).astype(int)
    figures = (players, capacity, ping, random.random(count) < 0.15, random.random(count) < 0.12)
    return list(
        map(Server, names, some(list(MAPS)), some(MODES), some(REGIONS), *(each.tolist() for each in figures))
    )
