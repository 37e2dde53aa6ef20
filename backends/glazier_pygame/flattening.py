"""Decides which layers are drawn as one picture with their children, and gives the others their spaces."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from glazier.geometry.rect import area
from glazier.scene.extent import layer_bounds, primitive_bounds
from glazier.scene.frame import Frame, layer_count
from glazier.scene.layer import Layer
from glazier.scene.space import Space
from glazier_pygame.pictures import Drawn

_FEW_LAYERS = 24
"""A picture of no more than this is made again when something in it changes. A larger one is given up."""
_RESTING_FRAMES = 4
_PIXELS_PER_LAYER = 2500
"""Blending this many clear pixels costs about as much as placing one more layer."""
_MOST_PIXELS = 16 << 20
"""In all the pictures that are kept only because it is quicker."""


@dataclass(slots=True)
class _History:
    changed_at: int = 0
    """The last frame in which something inside a layer changed."""
    changes_in_a_row: int = 0
    too_sparse_at: int = 0
    """The frame after the last in which it was found not worth a picture."""


class Flattener:
    """A group must be one picture, and so must what is turned. What moves is one if that is quicker."""

    def __init__(self) -> None:
        self._frames = 0
        self._size = (-1, -1)
        self._branches: dict[Layer | None, list[Layer]] = {}
        self._inside: set[Layer] = set()
        self.spent = 0
        """The pixels of the pictures in the draw list."""
        self.flipped = False
        """Whether some layer became one picture in this frame, or ceased to be."""

    def follow(self, frame: Frame, changed: dict[Layer, None]) -> None:
        """Drop the pictures that are out of date, and add to `changed` what has to be placed again."""
        self._frames += 1
        self.flipped = False
        for layer in frame.painted:
            if (drawn := layer.resources) is not None:
                drawn.own = drawn.picture = drawn.look = None
        for layer in frame.restacked:
            if layer.opacity < 1 and layer.resources is not None:
                layer.resources.look = None  # glass among its children decides whether it fades as one
        inside = self._inside = frame.changed_inside()
        if frame.exact:
            inside |= {layer for layer in frame.order if layer.children}
        branches = self._branches = {}
        for layer in inside:
            if (drawn := layer.resources) is not None and (layer.children or drawn.is_whole):
                past = drawn.history = drawn.history or _History()
                past.changes_in_a_row = (
                    past.changes_in_a_row + 1 if past.changed_at == self._frames - 1 else 1
                )
                past.changed_at = self._frames
                if drawn.is_whole:
                    drawn.picture = drawn.look = None
                branches.setdefault(layer.parent, []).append(layer)
        for layer in frame.moved:
            if not layer.children or (drawn := layer.resources) is None:
                continue
            if (not drawn.is_whole or layer.reads_backdrop) and layer not in inside:
                branches.setdefault(layer.parent, []).append(layer)
        resized, self._size = frame.size != self._size, frame.size
        root, everything = frame.root, resized or frame.root in frame.clipped
        if everything or root.resources.space is None or root in frame.moved:
            root.resources.space = Space(clip=(0, 0, *frame.size)).inside(root)
        self._visit(frame, root, root.resources.space, everything, changed)
        self._branches, self._inside = {}, set()

    def _visit(
        self, frame: Frame, parent: Layer, space: Space, everything: bool, changed: dict[Layer, None]
    ) -> None:
        if everything:
            changed.update(dict.fromkeys(parent.children))
        for layer in parent.children if everything else self._branches.get(parent, ()):
            drawn: Drawn = layer.resources
            if not (layer.children or drawn.is_whole):
                continue
            whole = bool(layer.children) and self._is_whole(frame, layer, drawn, space, everything)
            if whole != drawn.is_whole:
                drawn.is_whole, drawn.picture, drawn.look, drawn.space = whole, None, None, None
                self.flipped, changed[layer] = True, None
            if whole:
                changed[layer] = None
            elif layer.children:
                before = drawn.space
                if (
                    everything
                    or before is None
                    or drawn.index < 0
                    or layer in frame.moved
                    or layer in frame.clipped
                    or layer in frame.restacked  # it is not followed while it is empty
                ):
                    drawn.space = space.inside(layer)
                self._visit(
                    frame, layer, cast(Space, drawn.space), drawn.space != before or drawn.index < 0, changed
                )

    def _is_whole(self, frame: Frame, layer: Layer, drawn: Drawn, space: Space, carried: bool) -> bool:
        if layer.is_group:
            return True
        if layer.reads_backdrop:
            return False
        if layer.transform is not None or not space.to_target.is_shift:
            return True
        if frame.exact:
            return False
        count = layer_count(layer)
        past = drawn.history = drawn.history or _History()
        if layer in self._inside:
            # A picture that is out of date on every frame costs more than it saves.
            return drawn.is_whole and count <= _FEW_LAYERS and past.changes_in_a_row < _RESTING_FRAMES
        if drawn.is_whole:
            return True
        rests = self._frames - past.changed_at >= _RESTING_FRAMES
        moves = (layer in frame.moved and rests) if count > _FEW_LAYERS else (carried or layer in frame.moved)
        if not moves or drawn.index < 0 or past.too_sparse_at > past.changed_at:
            return False
        pixels = area(layer_bounds(layer) or (0, 0, 0, 0))
        solid = sum(area(primitive_bounds(each)) for each in layer.primitives)
        if pixels > min(
            solid + count * _PIXELS_PER_LAYER, 2 * frame.size[0] * frame.size[1], _MOST_PIXELS - self.spent
        ):
            past.too_sparse_at = self._frames + 1
            return False
        self.spent += int(pixels)
        return True
