"""Which layers are drawn apart, each into a picture that is kept until something inside it changes."""

from __future__ import annotations

from collections.abc import Callable

from glazier.geometry.rect import PixelBounds, contains, grown, overlap, pixels_around, shifted
from glazier.scene.effects import Compositing
from glazier.scene.extent import SIGHT_MARGIN, layer_bounds, part_to_draw
from glazier.scene.frame import Frame
from glazier.scene.layer import Layer
from glazier.scene.space import space_around

_LARGEST_SIDE = 8192


class GroupPicture:
    """What one group's image holds."""

    __slots__ = ("bounds", "drawn_in", "first_mask_quad", "first_own_quad", "sight")

    def __init__(self, bounds: PixelBounds | None, sight: PixelBounds | None) -> None:
        self.bounds = bounds
        """In the layer's pixels. `None` when it draws nothing."""
        self.sight = sight
        """If only a part of a very large group is held, what may be in sight for that to do."""
        self.drawn_in: object = None
        """The image that it was last drawn into, and `None` once that is out of date."""
        self.first_mask_quad = self.first_own_quad = 0
        """In the layer's block, after the quads that show the picture."""

    @property
    def size(self) -> tuple[int, int]:
        """Of the image."""
        left, top, right, bottom = self.bounds or (0, 0, 0, 0)
        return right - left, bottom - top


class Groups(dict[Layer, GroupPicture]):
    """The groups that are in the order."""

    def __init__(self) -> None:
        self._known: set[Layer] = set()
        """Those that are out of the order too, so that a new order need not be searched for them."""

    def follow(
        self, frame: Frame, moved: list[Layer], is_shown: Callable[[Layer], bool]
    ) -> tuple[list[Layer], list[Layer]]:
        """Return the layers that began or ceased to be groups, and those whose quads must be packed again.

        `moved` need hold only those of the frame's that are faded or have an effect.
        """
        changes, known = (frame.moved, frame.painted, frame.restacked), self._known
        found = {
            layer
            for each in (moved, frame.painted, frame.restacked)
            for layer in each
            if (layer.opacity < 1.0 or layer.effect is not None) and layer.is_group
        }
        if not (known or found):
            return [], []
        changed = found.union(*(each.keys() & known for each in changes), known.intersection(frame.released))
        known -= changed
        known |= found.difference(frame.released)
        suspects = changed | known if frame.reordered else changed
        flipped = [layer for layer in suspects if (layer.is_group and is_shown(layer)) != (layer in self)]
        for layer in flipped:
            if self.pop(layer, None) is None:
                self[layer] = GroupPicture(None, None)
        stale = frame.changed_inside().union(flipped).intersection(self)
        for layer, picture in self.items():
            if picture.sight is not None and not contains(picture.sight, _in_sight(layer, frame)):
                stale.update(each for each in layer.lineage() if each in self)
        return flipped, [*flipped, *(layer for layer in stale if self._measure(layer, frame))]

    def redraw_around(self, layer: Layer) -> None:
        """Have the groups that hold a layer drawn again."""
        for each in layer.lineage():
            if each in self:
                self[each].drawn_in = None

    def _measure(self, layer: Layer, frame: Frame) -> bool:
        """Find what a stale group's picture must hold, and return whether that moved or changed size."""
        bounds, sight = layer_bounds(layer), None
        if bounds is not None and (bounds[2] - bounds[0] > 1024 or bounds[3] - bounds[1] > 1024):
            seen = _in_sight(layer, frame)
            reach = layer.effect.reach if isinstance(layer.effect, Compositing) else 0
            part = part_to_draw(bounds, pixels_around(grown(seen, reach)))
            if part is not bounds:
                bounds, sight = part, pixels_around(grown(seen, SIGHT_MARGIN))
        if bounds is not None:
            bounds = overlap(bounds, shifted((0, 0, _LARGEST_SIDE, _LARGEST_SIDE), *bounds[:2]))
        picture = self[layer]
        before, picture.bounds, picture.sight, picture.drawn_in = picture.bounds, bounds, sight, None
        return bounds != before


def _in_sight(layer: Layer, frame: Frame) -> PixelBounds:
    space = space_around(layer, frame.size)
    return space.in_sight(space.place(layer))
