"""The settings that all of a glazier's glass shares."""

from typing import Literal, NamedTuple, TypeAlias

from glazier.errors import did_you_mean

Quality: TypeAlias = Literal["low", "medium", "high"]

MAX_BLUR_LEVELS = 10
RESOLUTIONS = (1.0, 0.5, 0.25, 0.125)


class Preset(NamedTuple):
    backdrop: bool
    blur_levels: int
    resolution: float


PRESETS: dict[Quality, Preset] = {
    "low": Preset(False, 0, 0.25),
    "medium": Preset(True, 4, 0.5),
    "high": Preset(True, MAX_BLUR_LEVELS, 1.0),
}


class GlassSettings:
    """`ui.glass`: how the game's scene is copied for glass to show.

    Each setting reads as the lesser of what was assigned and what `quality` allows.
    """

    __slots__ = ("_authored", "_quality", "version")

    def __init__(self) -> None:
        self._authored = PRESETS["high"]
        self._quality: Quality = "high"
        self.version = 0
        """Goes up whenever a setting changes."""

    @property
    def scene_backdrop(self) -> bool:
        """Whether the scene is copied. If not, `glass` shows its colour and `glass-dynamic` only UI."""
        return self._authored.backdrop and PRESETS[self._quality].backdrop

    @scene_backdrop.setter
    def scene_backdrop(self, value: bool) -> None:
        if not isinstance(value, bool):
            raise TypeError(f"scene_backdrop is True or False, not {value!r}.")
        self._take(self._authored._replace(backdrop=value), self._quality)

    @property
    def scene_blur_levels(self) -> int:
        """How often the scene copy may be halved. Each level doubles the greatest blur; 0 is sharp."""
        return min(self._authored.blur_levels, PRESETS[self._quality].blur_levels)

    @scene_blur_levels.setter
    def scene_blur_levels(self, value: int) -> None:
        if isinstance(value, bool) or value not in range(MAX_BLUR_LEVELS + 1):
            raise ValueError(
                f"scene_blur_levels is a whole number from 0 to {MAX_BLUR_LEVELS}, not {value!r}."
            )
        self._take(self._authored._replace(blur_levels=int(value)), self._quality)

    @property
    def scene_resolution(self) -> float:
        """The scene copy's greatest size, as a fraction of the target's: 1, 0.5, 0.25 or 0.125."""
        return min(self._authored.resolution, PRESETS[self._quality].resolution)

    @scene_resolution.setter
    def scene_resolution(self, value: float) -> None:
        if value not in RESOLUTIONS:
            raise ValueError(f"scene_resolution is 1, 0.5, 0.25 or 0.125, not {value!r}.")
        self._take(self._authored._replace(resolution=float(value)), self._quality)

    @property
    def quality(self) -> Quality:
        """A preset for a player to choose: "low", "medium" or "high". It only ever lowers a setting."""
        return self._quality

    @quality.setter
    def quality(self, value: Quality) -> None:
        if not isinstance(value, str) or value not in PRESETS:
            hint = did_you_mean(str(value), PRESETS)
            raise ValueError(f"quality is 'low', 'medium' or 'high', not {value!r}.{hint}")
        self._take(self._authored, value)

    def _take(self, authored: Preset, quality: Quality) -> None:
        if (authored, quality) != (self._authored, self._quality):
            self._authored, self._quality = authored, quality
            self.version += 1
