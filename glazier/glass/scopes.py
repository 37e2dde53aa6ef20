"""Which sheets of glass can share one snapshot of what is behind them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from glazier.glass.sheets import Box, Sheet, has_area, meet

STAND_IN = (5, 5, 8)
"""What lies under the UI in a snapshot, when the scene is not copied."""


class Scope(NamedTuple):
    """Sheets that show one snapshot."""

    place: int
    """The snapshot holds the order up to here."""
    sheets: list[Sheet]
    is_scene: bool = False


def plan_scopes(
    sheets: Sequence[Sheet],
    is_drawn_in: Callable[[int, int, Box], bool],
    scene_length: int = 0,
    scene_backdrop: bool = True,
) -> list[Scope]:
    """Group the sheets that have a backdrop, without reordering anything. The scopes ascend by place.

    `is_drawn_in(first, last, box)` says whether anything but glass, from the place `first` up to `last`,
    is drawn in the box.
    """
    scene = Scope(scene_length, [], is_scene=True)
    scopes: list[Scope] = []
    forced: dict[int, Scope] = {}
    latest: Scope | None = None
    covered: list[Box] = []
    """Where glass has been drawn since the latest snapshot, less the shadows of its members."""
    for sheet in sheets:
        first = sheet.panes[0]
        body, in_scene = first.material.body, sheet.place < scene_length
        shows_scene = body == "scene" and scene_backdrop
        if not has_area(sheet.body):
            pass
        elif shows_scene and not in_scene:
            scene.sheets.append(sheet)
        elif body == "dynamic" and first.forced_scope:
            if first.forced_scope not in forced:
                scopes.append(forced.setdefault(first.forced_scope, Scope(sheet.place, [])))
            forced[first.forced_scope].sheets.append(sheet)
        elif body == "dynamic" or shows_scene:
            if (
                latest is None
                or any(meet(box, sheet.reads) for box in covered)
                or is_drawn_in(latest.place, sheet.place, sheet.reads)
            ):
                latest, covered = Scope(sheet.place, []), []
                scopes.append(latest)
            latest.sheets.append(sheet)
            covered.append(sheet.body)
            continue
        covered.append(sheet.extent)
    return sorted([scene, *scopes] if scene.sheets else scopes, key=lambda scope: scope.place)


def overlaps(scope: Scope) -> Iterator[tuple[Sheet, Sheet]]:
    """The sheets that lie on each other though they share a snapshot, so that the upper hides the lower."""
    if not scope.is_scene:
        yield from (pair for pair in combinations(scope.sheets, 2) if meet(pair[0].body, pair[1].body))
