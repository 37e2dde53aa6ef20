"""The little game that the three game demos each draw: gather crystals, and keep away from the drones.

Positions are complex numbers, in tiles from the arena's centre, with the imaginary part pointing down.
"""

import cmath
import random
from dataclasses import dataclass

WIDTH, HEIGHT = 32, 18
PILLARS = [complex(x, y) for x in (-11, -4, 4, 11) for y in (-4, 3)]
PILLAR_RADIUS = 0.9
PULSE_RADIUS = 6.0
MAX_HEALTH = 100.0
_STEPS = {"w": -1j, "a": -1, "s": 1j, "d": 1}


@dataclass(eq=False)
class Power:
    """One slot of the hotbar. It acts for `duration` seconds, and is ready again after `cooldown`."""

    name: str
    duration: float
    cooldown: float
    since_use: float = float("inf")

    @property
    def active(self) -> bool:
        """Whether it is acting now."""
        return self.since_use < self.duration

    @property
    def charge(self) -> float:
        """From 0 when just used to 1 when ready."""
        return min(self.since_use / self.cooldown, 1.0)


class Arena:
    """The state of the game. It knows nothing of drawing or of the UI."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        """The names of the keys that the game has seen go down, and not yet up."""
        self.news: list[str] = []
        """Lines for the chat, which the HUD takes."""
        self.paused = False
        self.speed = 1.0
        self.time = 0.0
        self._random = random.Random(7)
        self.restart()

    def restart(self) -> None:
        """Begin a new round."""
        self.player = 0j
        self.health = MAX_HEALTH
        self.score = 0
        self.dash, self.shield = Power("Dash", 0.25, 1.5), Power("Shield", 3, 8)
        self.pulse, self.magnet = Power("Pulse", 0.4, 5), Power("Magnet", 3, 9)
        self.heal = Power("Heal", 1, 12)
        self.powers = [self.dash, self.shield, self.pulse, self.magnet, self.heal]
        self.crystals = [self._free_place(3) for _ in range(14)]
        self.drones = [self._free_place(10) for _ in range(4)]

    def use(self, power: Power) -> None:
        """Start a power, if it is ready."""
        if power.charge == 1 and not self.paused:
            power.since_use = 0.0

    def update(self, dt: float) -> None:
        """Advance by `dt` seconds."""
        if self.paused:
            return
        dt = min(dt, 0.1) * self.speed
        self.time += dt
        for power in self.powers:
            power.since_use += dt
        heading = _unit(sum(step for key, step in _STEPS.items() if key in self.held))
        self.player = _kept_clear(self.player + heading * (22 if self.dash.active else 7) * dt)
        self._gather(dt)
        self._chase(dt)
        if self.heal.active:
            self.health = min(self.health + 40 * dt, MAX_HEALTH)
        if self.health <= 0:
            self.news.append(f"The drones got you, with {self.score} crystals. Again!")
            self.restart()

    def _gather(self, dt: float) -> None:
        for index, crystal in enumerate(self.crystals):
            away = self.player - crystal
            if abs(away) < 0.9:
                self.crystals[index] = self._free_place(5)
                self.score += 1
                if self.score % 10 == 0:
                    self.drones.append(self._free_place(10))
                    self.news.append(f"{self.score} crystals. Another drone has noticed.")
            elif self.magnet.active and abs(away) < 8:
                self.crystals[index] += _unit(away) * 9 * dt

    def _chase(self, dt: float) -> None:
        for index, drone in enumerate(self.drones):
            away = self.player - drone
            velocity = _unit(away) * 1.6 + cmath.rect(1.2, self.time + index * 2)
            if self.pulse.active and abs(away) < PULSE_RADIUS:
                velocity = -_unit(away) * 24
            self.drones[index] = _kept_clear(drone + velocity * dt)
            if abs(away) < 1 and not self.shield.active:
                self.health -= 25 * dt

    def _free_place(self, distance: float) -> complex:
        while True:
            place = complex(self._random.uniform(-0.5, 0.5) * WIDTH, self._random.uniform(-0.5, 0.5) * HEIGHT)
            if abs(place - self.player) > distance:
                return _kept_clear(place)


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def _kept_clear(place: complex) -> complex:
    """The nearest place that is inside the arena and outside its pillars."""
    for pillar in PILLARS:
        if abs(place - pillar) < PILLAR_RADIUS + 0.5:
            place = pillar + _unit(place - pillar) * (PILLAR_RADIUS + 0.5)
    right, bottom = WIDTH / 2 - 0.5, HEIGHT / 2 - 0.5
    return complex(min(max(place.real, -right), right), min(max(place.imag, -bottom), bottom))
