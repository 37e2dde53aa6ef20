"""The debug overlay."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from glazier import checks
from glazier.core.properties import Property
from glazier.elements.label import SleekLabel
from glazier.elements.wrapper import SleekWrapper

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier

_REFRESH_SECONDS = 0.25
_seconds = checks.optional(checks.non_negative)


class DebugOverlay(SleekWrapper, SleekLabel, ghost=True):
    """Frame rate, counters and what the game reports. It turns red when the connection is timing out."""

    ping = Property[float | None](None, check=_seconds, changed="_refresh")
    """The round trip to the server, in seconds."""
    time_since_server_response = Property[float | None](None, check=_seconds, changed="_refresh")
    """In seconds. `None` means that there is no server."""
    timeout_warning = Property(3.0, check=checks.non_negative, changed="_refresh")
    """After this many silent seconds the countdown shows."""
    timeout = Property(30.0, check=checks.non_negative, changed="_refresh")
    """After this many the game gives up, which is what the countdown counts to."""

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui, visible=False, position=(8, 8))
        self._indicators: dict[str, None] = {}
        self._frames, self._elapsed = 0, 0.0
        self._measured = ["– FPS"]
        self._refresh()

    def set_indicator(self, name: str, on: bool = True) -> None:
        """Show or hide a named state of the game's, such as "Free camera" or "Loading terrain"."""
        if on:
            self._indicators[checks.text(name)] = None
        else:
            self._indicators.pop(name, None)
        self._refresh()

    def update(self, dt: float) -> None:
        self._frames += 1
        self._elapsed += dt
        if self._elapsed >= _REFRESH_SECONDS:
            stats, frame_time = self.ui.stats, self._elapsed / self._frames
            self._measured = [
                f"{1 / frame_time:.0f} FPS · {frame_time * 1000:.1f} ms · {self.ui.name}",
                f"styled {stats.styled} · laid out {stats.laid_out} · shaped {stats.shaped}",
                f"painted {stats.painted} · {stats.draw_calls} draws · {stats.bytes_uploaded:,} bytes",
                f"{stats.drawn:,} of {stats.elements:,} elements drawn",
            ]
            self._frames, self._elapsed = 0, 0.0
            self._refresh()

    def _refresh(self) -> None:
        lines, silence = list(self._measured), self.time_since_server_response
        if self.ping is not None:
            lines.append(f"Ping {self.ping * 1000:.0f} ms")
        if self._indicators:
            lines.append(" · ".join(self._indicators))
        timing_out = silence is not None and silence >= self.timeout_warning
        if silence is not None:
            countdown = f", disconnecting in {ceil(max(0.0, self.timeout - silence))} s" if timing_out else ""
            lines.append(f"Server answered {silence:.1f} s ago{countdown}")
        self.classes.toggle("timing-out", timing_out)
        self.text = "\n".join(lines)
