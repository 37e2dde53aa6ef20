"""Which clusters of glass can share one snapshot of what is behind them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from glazier.geometry.rect import Bounds, has_area, meet
from glazier.scene.glass.clusters import Cluster

STAND_IN = (5, 5, 8)
"""What lies under the UI in a snapshot, when the scene is not copied."""


class Scope(NamedTuple):
    """Clusters that show one snapshot."""

    place: int
    """The snapshot holds the order up to here."""
    clusters: list[Cluster]
    is_scene: bool = False


def plan_scopes(
    clusters: Sequence[Cluster],
    is_drawn_in: Callable[[int, int, Bounds], bool],
    scene_length: int = 0,
    scene_backdrop: bool = True,
) -> list[Scope]:
    """Group the clusters that have a backdrop, without reordering anything. The scopes ascend by place.

    `is_drawn_in(first, last, box)` says whether anything but glass, from the place `first` up to `last`,
    is drawn in the box.
    """
    scene = Scope(scene_length, [], is_scene=True)
    scopes: list[Scope] = []
    forced: dict[int, Scope] = {}
    latest: Scope | None = None
    covered: list[Bounds] = []
    """Where glass has been drawn since the latest snapshot, less the shadows of its members."""
    for cluster in clusters:
        first = cluster.panes[0]
        body, in_scene = first.material.body, cluster.place < scene_length
        shows_scene = body == "scene" and scene_backdrop
        if not has_area(cluster.body):
            pass
        elif shows_scene and not in_scene:
            scene.clusters.append(cluster)
        elif body == "dynamic" and first.forced_scope:
            if first.forced_scope not in forced:
                scopes.append(forced.setdefault(first.forced_scope, Scope(cluster.place, [])))
            forced[first.forced_scope].clusters.append(cluster)
        elif body == "dynamic" or shows_scene:
            if (
                latest is None
                or any(meet(box, cluster.reads) for box in covered)
                or is_drawn_in(latest.place, cluster.place, cluster.reads)
            ):
                latest, covered = Scope(cluster.place, []), []
                scopes.append(latest)
            latest.clusters.append(cluster)
            covered.append(cluster.body)
            continue
        covered.append(cluster.extent)
    return sorted([scene, *scopes] if scene.clusters else scopes, key=lambda scope: scope.place)


def overlaps(scope: Scope) -> Iterator[tuple[Cluster, Cluster]]:
    """The clusters that lie on each other though they share a snapshot, so that the upper hides the lower."""
    if not scope.is_scene:
        yield from (pair for pair in combinations(scope.clusters, 2) if meet(pair[0].body, pair[1].body))
