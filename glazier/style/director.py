"""Sets off what elements' rules ask for as they come, change and go: keyframes, glides and sounds."""

from __future__ import annotations

from collections.abc import Callable

from glazier.core.node import Node
from glazier.core.tree import Tree
from glazier.style.cascade import Match
from glazier.style.cues import Cues, Sound
from glazier.style.exits import Exits
from glazier.style.glides import Glides
from glazier.style.playback import Playback
from glazier.style.poses import Poses
from glazier.style.sounds import Sounds


class Director:
    """The part of the style pass that acts on a match's `cues`. Elements without any never come here."""

    def __init__(self, tree: Tree, poses: Poses, restyle: Callable[[Node, frozenset[str]], None]) -> None:
        self._tree = tree
        self._poses = poses
        self._playback = Playback(poses, restyle)
        self._exits = Exits(tree.queues)
        self.glides = Glides(tree, poses)
        self.sounds = Sounds(tree)
        self._revealed: set[Node] = set()
        """Those with cues that a change of `visible` has just brought on screen."""
        self.heirs: dict[Node, tuple[Sound, ...]] = {}
        """Those that have taken another's place since the last frame, with the sounds that it had made."""
        self._replaced: set[Node] = set()
        self.moving = (self._playback.moving, self._exits.moving, self.glides.moving)
        """All are empty while nothing plays."""

    def reduce_motion(self, reduced: bool) -> None:
        self._playback.reduced = reduced
        self.finish()
        for node in self._tree.stage.subtree():
            if node.styling.match is not None and (node.styling.match.cues or node.styling.plays):
                self._tree.queues.style[node] = None

    def direct(self, node: Node, old: Match | None, match: Match) -> tuple[Match, frozenset[str]]:
        """Follow a node's new match. Returns it with the values of keyframes on top, and their fields."""
        cues, before = match.cues, old.cues if old is not None else None
        on_screen = match.context.reached.attached and self._tree.is_on_screen(node)
        appeared = on_screen and (old is None or not old.context.reached.attached or node in self._revealed)
        if appeared:
            self._revealed.discard(node)
            self._exits.end(node)
        # The press that closes a dialog is styled only once the dialog is hidden.
        if (on_screen or node.drawing.shown) and cues and cues.sounds and self.sounds.handlers:
            heard = (before.sounds if before and not appeared else ()) + self.heirs.get(node, ())
            self.sounds.follow(heard, cues.sounds, appeared)
        if (cues and cues.glide) or (before and before.glide):
            self.glides.follow(node, bool(on_screen and cues and cues.glide and not self._playback.reduced))
        if not (node.styling.plays or (cues and (cues.animations or cues.enter))):
            return match, frozenset()
        fields = self._playback.follow(node, match, on_screen, appeared and node not in self.heirs)
        if values := self._playback.style_values(node, match.style):
            match = match.played(values)
        return match, fields

    def follow_visibility(self) -> None:
        """Have the nodes with cues restyled that a change of `visible` showed or hid."""
        toggled, queued = self._tree.queues.toggled, self._tree.queues.style
        for top, was_visible in toggled.items():
            if top.alive and top.values.visible != was_visible:
                for node in top.subtree():
                    match = node.styling.match
                    if node in queued or (match is not None and (match.cues or node.styling.plays)):
                        queued[node] = None
                        if not was_visible:
                            self._revealed.add(node)
        toggled.clear()

    def pass_on(self, old: Node, heir: Node) -> None:
        """To the player they are one node all along, so the one does not leave nor the other enter."""
        match = old.styling.match
        if match is not None and heir.values.visible and self._tree.is_on_screen(old):
            self.heirs[heir] = (match.cues.sounds if match.cues else ()) + self.heirs.get(old, ())
            self._replaced.add(old)
            if old.styling.plays:
                self._playback.assign(heir, old.styling.plays)

    def forget_heirs(self) -> None:
        self.heirs.clear()
        self._replaced.clear()

    def see_off(self, node: Node, match: Match, cues: Cues) -> None:
        """A node that is drawn is about to be removed, hidden or destroyed."""
        if node in self._replaced:
            return
        if cues.exit_sound and self.sounds.handlers:
            self.sounds.add(cues.exit_sound, node)
        if cues.exit and not self._playback.reduced:
            self._exits.begin(node, match, self._playback.entered(node))

    def show_poses(self) -> None:
        """End a pass: lay keyframes and glides over the poses that changed beneath them."""
        covered = self._poses.covered
        for node in covered:
            if node.alive:
                self._playback.refresh_pose(node)
        covered.clear()
        self._revealed.clear()

    def advance(self, dt: float) -> None:
        self.glides.advance(dt)
        self.show_poses()
        self._playback.advance(dt)
        self.show_poses()
        self._exits.advance(dt)

    def skip_unstarted(self) -> None:
        self._playback.skip_unstarted()
        self._exits.skip_unstarted()
        self.show_poses()

    def finish(self) -> None:
        self._exits.finish()
        self.glides.finish()
        self.show_poses()

    def close(self) -> None:
        self.finish()
        self.forget_heirs()
        self._playback.moving.clear()
        self._tree.queues.departures.clear()
        self._tree.queues.toggled.clear()
        self.sounds.due.clear()
        self.sounds.handlers.disconnect_all()
