"""The style pass: gives queued nodes their styles, and moves transitions and animations on."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final

from glazier.core.dirty import PAINT, POSE
from glazier.core.element import Element
from glazier.core.style import Style
from glazier.core.tree import Tree
from glazier.images.texture import Texture, TextureSource, as_texture
from glazier.style import libraries, variables
from glazier.style.animation import Animation, Animator, plan_of
from glazier.style.backlog import Backlog
from glazier.style.cascade import Cascade, Context, Match
from glazier.style.director import Director
from glazier.style.fields import (
    EASED,
    INHERITED,
    POSE_FIELDS,
    compare,
    show_style,
    show_values,
)
from glazier.style.lookup import MatchedRule, rules_of
from glazier.style.poses import Poses
from glazier.style.sheet import Declaration, Sheet, read_file, read_text
from glazier.style.spelling import check_names
from glazier.style.stylesheet import Stylesheet, stamp_of
from glazier.style.theme import Theme, built_in_sheet
from glazier.style.transitions import Transitions

if TYPE_CHECKING:
    from glazier.core.node import Node
    from glazier.style.easing import EasingLike
    from glazier.style.glides import ToWindow

_MAX_COMPARISONS: Final = 256
_NO_FIELDS: Final = frozenset[str]()
_LOOKS: Final = EASED - {"translate", "rotation", "scale"}
"""What a new theme changes at once. A switch that was flipped to choose it still slides."""
_LEVEL: Final = attrgetter("level")


def _textures(images: Mapping[str, Texture | TextureSource] | None) -> dict[str, Texture]:
    if not isinstance(images, Mapping | None):
        raise TypeError(f"A sheet's images map names to pictures, and are no {type(images).__name__}.")
    return {name: as_texture(source) for name, source in (images or {}).items()}


class Styler:
    """The style pass. It holds the theme and the sheets, and builds a `Cascade` from them when they change.

    `flush` gives each queued node its match, and goes on to its children only if what they inherit differs.
    `advance` moves transitions and animations on.
    """

    def __init__(self, tree: Tree) -> None:
        tree.refresh_style = self.refresh
        tree.see_off = self._see_off
        self._poses = Poses(tree.queues)
        self._director = Director(tree, self._poses, self._restyle_at_once)
        self.sounds = self._director.sounds
        self.heirs, self.forget_heirs = self._director.heirs, self._director.forget_heirs
        self._toggled = tree.queues.toggled
        self._posed = tree.queues.pose
        self.roots: list[Node] = []
        self.sheets: list[Stylesheet] = []
        self.version = 0
        """Goes up whenever the theme or a sheet changes."""
        self._queues, self._queue = tree.queues, tree.queues.style
        self._stats = tree.stats
        self._clock = tree.clock
        self._transitions = Transitions()
        self._animator = Animator(self, tree.queues)
        self._moving = (self._transitions.moving, self._poses.moving, *self._director.moving)
        self._backlog = Backlog(tree, self._restyle_children)
        self._reduced_motion = False
        self._cascade: Cascade | None = None
        self._tool_cascade: Cascade | None = None
        self._theme_is_new = False
        self._comparisons: dict[tuple[Style, Style], tuple[int, tuple[str, ...]]] = {}
        self._animated: dict[Node, frozenset[str]] = {}
        """Fields that an animation has just set, which no transition may ease again."""
        self._numbers = count(1)
        self._theme = Theme.dark()
        self._theme._users.add(self)
        self.backdrop = self._theme.palette["backdrop"]
        libraries.users.add(self)

    @property
    def theme(self) -> Theme:
        return self._theme

    @theme.setter
    def theme(self, theme: Theme) -> None:
        if not isinstance(theme, Theme):
            raise TypeError(f"Expected a Theme, such as glazier.Theme.light(), not {theme!r}.")
        if theme is not self._theme:
            self._theme._users.discard(self)
            self._theme = theme
            theme._users.add(self)
            self.theme_changed()

    @property
    def reduced_motion(self) -> bool:
        return self._reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        if reduced == self._reduced_motion:
            return
        self._reduced_motion = reduced
        if reduced:
            self._transitions.finish()
            self._poses.finish()
            self._animator.still()
        self._director.reduce_motion(reduced)

    @property
    def animating(self) -> bool:
        return any(self._moving) or bool(self._animator.timelines and self._animator.is_running)

    def theme_changed(self) -> None:
        self.backdrop = self._theme.palette["backdrop"]
        self._theme_is_new = True
        self.sheets_changed()

    def sheets_changed(self) -> None:
        self.version += 1
        self._backlog.tops.clear()
        if self._cascade is not None:
            self._cascade.empty_memos()
            self._cascade = None
        self._queue.update(dict.fromkeys(self.roots))

    def add_stylesheet(
        self, text: str, images: Mapping[str, Texture | TextureSource] | None = None
    ) -> Stylesheet:
        if isinstance(text, os.PathLike) or (isinstance(text, str) and text.lower().endswith(".css")):
            raise ValueError(
                f"add_stylesheet takes the rules themselves. Use load_stylesheet({str(text)!r})."
            )
        named = _textures(images)
        return self._add(read_text(text, f"<stylesheet {next(self._numbers)}>", images=named), None, named)

    def load_stylesheet(
        self,
        path: str | os.PathLike[str],
        watch: bool = False,
        images: Mapping[str, Texture | TextureSource] | None = None,
    ) -> Stylesheet:
        absolute = os.path.abspath(path)
        stamp = stamp_of(absolute)  # taken first, so that a save during the read is seen
        named = _textures(images)
        handle = self._add(read_file(absolute, named), absolute, named)
        if watch:
            handle._watch(self._clock, stamp)
        return handle

    def check(self, sheet: Sheet, replacing: Stylesheet | None = None) -> None:
        """Raise for the mistakes that only show beside the other sheets and the classes of element."""
        others = [*self._defaults(), *self._theme._sheets]
        others += [handle._sheet for handle in self.sheets if handle is not replacing]
        check_names(sheet, others)
        variables.check(sheet, others, self._theme._variables())

    def matched_rules(self, node: Node) -> list[MatchedRule]:
        """Strongest first, beginning with the values set in code if there are any."""
        self.refresh(node)
        return rules_of(node)

    def animate(
        self, element: Element, duration: float | None, easing: EasingLike, targets: Mapping[str, Any]
    ) -> Animation:
        return self._animator.start(element, plan_of(duration, easing, targets))

    def advance(self, dt: float) -> None:
        if self._queue or self._posed or self._toggled:
            self.flush()
        if self._poses.moving:
            self._poses.advance(dt)
        if self._transitions.moving:
            self._transitions.advance(dt)
        self._director.advance(dt)
        if self._animator.timelines:
            self._animator.advance(dt)

    def follow_layout(self, to_window: ToWindow) -> None:
        """Set off the glides of the elements that layout has just moved."""
        if self._director.glides.places:
            self._director.glides.notice(to_window)
            self._director.show_poses()

    def skip_unstarted(self) -> None:
        """For a screenshot: end the built-in entrances and exits for which no time has passed."""
        self._director.skip_unstarted()

    def close(self) -> None:
        for handle in list(self.sheets):
            handle.remove()
        self._animator.clear()
        self._poses.finish()
        self._director.close()
        self._transitions.moving.clear()
        self._animated.clear()
        self._comparisons.clear()
        self._theme._users.discard(self)
        libraries.users.discard(self)
        self.roots.clear()
        self.sheets_changed()

    def refresh(self, node: Node) -> None:
        """Make one node's style current, though it may lie in a detached tree that missed a change."""
        match = node.styling.match
        if match is not None and match.context.cascade not in (self._cascade, self._tool_cascade):
            self._queue[_top_of(node)] = None
        if self._queue or self._posed or self._toggled:
            self.flush()
        if self._backlog.tops:
            self._backlog.catch_up(node)
            self.flush()

    def flush(self) -> None:
        queue = self._queue
        instant = _NO_FIELDS
        if self._cascade is None:
            self._cascade = self._build_cascade(self._theme, self.sheets)
            self.backdrop = self._cascade.window_color("--backdrop")
            instant = _LOOKS if self._theme_is_new else EASED
            self._queues.input = True  # popups borrow their owners' fonts
        if self._backlog.tops:
            for node in (*queue, *self._toggled):
                self._backlog.catch_up(node)
        if self._toggled:
            self._director.follow_visibility()
        while queue:
            self._restyle(sorted(queue, key=_LEVEL), None, instant)
        queue.clear()  # gives back the room that a large batch took
        if self._posed:
            self._poses.flush(self._may_ease)
        self._director.show_poses()
        self._animated.clear()
        self._theme_is_new = False

    def show_passing(self, node: Node, declaration: Declaration, field: str, value: Any) -> None:
        """Set a value in code for one frame of an animation."""
        if node.styling.inline is None:
            node.styling.inline = {}
        node.styling.inline.pop(declaration.name, None)
        node.styling.inline[declaration.name] = declaration
        if field in INHERITED or node.styling.motion is not None or node.styling.plays or node in self._queue:
            self.skip_transition(node, field)
        else:
            show_values(node, {field: value})

    def switch_states(self, node: Node, among: int, chosen: int) -> None:
        """Give a node some of these states and no others. Nothing in it eases to its new colours."""
        self.flush()
        node.set_state(among, False)
        node.set_state(chosen, True)
        self._restyle_at_once(node, _LOOKS)
        self._restyle([node], None, _LOOKS)
        self.flush()

    def skip_transition(self, node: Node, field: str) -> None:
        """Have the value that an animation has just set shown as it is."""
        self._animated[node] = self._animated.get(node, _NO_FIELDS) | {field}
        if field not in POSE_FIELDS:
            self._queue[node] = None

    def _restyle_at_once(self, node: Node, fields: frozenset[str]) -> None:
        self._animated[node] = self._animated.get(node, _NO_FIELDS) | fields
        self._queue[node] = None

    def pass_on(self, old: Node, heir: Node) -> None:
        """Have a node and its parts look as if they were those that they replace."""
        self._director.pass_on(old, heir)
        parts = {child.part: child for child in old.children if child.part is not None}
        for child in heir.children:
            if child.part in parts:
                self.pass_on(parts[child.part], child)

    def _see_off(self, node: Node) -> None:
        # A class that was added just now may choose the exit, and the press that closes a dialog has a sound.
        if node in self._queue or (self._queue and self.sounds.handlers):
            self.flush()
        if (match := node.styling.match) is not None and match.cues is not None:
            self._director.see_off(node, match, match.cues)

    def _may_ease(self, node: Node, field: str) -> bool:
        is_seen = node.styling.match.context.reached.attached and not self._reduced_motion
        return is_seen and node not in self.heirs and field not in self._animated.get(node, _NO_FIELDS)

    def _add(self, sheet: Sheet, path: str | None, images: Mapping[str, Texture]) -> Stylesheet:
        self.check(sheet)
        handle = Stylesheet(self, sheet, path, images)
        self.sheets.append(handle)
        self.sheets_changed()
        return handle

    def _defaults(self) -> list[Sheet]:
        return [built_in_sheet("controls"), *libraries.sheets.values()]

    def _build_cascade(self, theme: Theme, sheets: list[Stylesheet]) -> Cascade:
        origins = [self._defaults(), *([sheet] for sheet in theme._sheets), [h._sheet for h in sheets]]
        return Cascade(origins, theme._variables(), theme.palette["font"])

    def _tool_context(self) -> Context:
        self._tool_cascade = self._tool_cascade or self._build_cascade(Theme.compact(), [])
        return self._tool_cascade.attached

    def _restyle(self, nodes: Iterable[Node], shared: Context | None, instant: frozenset[str]) -> None:
        """Style siblings in the context that they share, or else queued nodes, each in its own."""
        queue, animated, cascade = self._queue, self._animated, self._cascade
        assert cascade is not None
        styled = 0
        context = shared
        for node in nodes:
            queued = queue.pop(node, False) is None
            if shared is None:
                if not queued or not node.alive:
                    continue
                parent = node.parent
                context = (
                    parent.styling.match.below
                    if parent is not None and parent.styling.match is not None
                    else None
                )
                if context is None or context.cascade is not cascade:
                    context = self._context_of(node, cascade)
            if context is None:
                continue
            within = self._tool_context() if node.kind.own_theme else context
            rules, styling = within.cascade, node.styling
            styled += 1
            key = (node.kind.type_names, node.classes, node.part, node.state, "")
            if node.values.name:
                key = rules.key_of(node)
            match = within.matches.get(key) or rules.match(within, key)
            if styling.inline:
                match = rules.with_inline(match, styling.inline, node in animated)
            old: Match | None = styling.match
            if match.cues is not None or styling.plays or (old is not None and old.cues is not None):
                match, played = self._director.direct(node, old, match)
                if played:
                    animated[node] = animated.get(node, _NO_FIELDS) | played
            styling.match = match
            passed_on = instant | animated[node] if animated and node in animated else instant
            if old is None:
                node.take_first_style(match.style)
                if match.has_pose or (self._posed and self._has_new_pose(node)):
                    self._take_first_pose(node)
            elif not old.context.reached.attached and self._posed and self._has_new_pose(node):
                self._take_first_pose(node)  # what was set while nothing could see it does not ease
                self._change(node, old, match, passed_on)
            elif match.style is not node.style or styling.motion or styling.pose_tracks:
                # What changed on the node itself eases even when a sheet came in the same frame.
                own = queued and instant and not self._theme_is_new and node.parent is not None
                self._change(node, old, match, animated.get(node, _NO_FIELDS) if own else passed_on)
            if styling.reads_variables and match is not old:
                node.invalidate(PAINT)
            if node.children:
                below = match.below or rules.context_below(match)
                if old is None or below is not old.below:
                    if old is None or node.values.visible or node.part or old.context.cascade is rules:
                        self._restyle(node.children, below, passed_on if instant else passed_on & INHERITED)
                    else:
                        self._backlog.add(node)
        self._stats.styled += styled

    def _restyle_children(self, node: Node) -> None:
        match: Match = node.styling.match
        self._restyle(node.children, match.context.cascade.context_below(match), EASED)

    def _has_new_pose(self, node: Node) -> bool:
        return any(node in nodes for nodes in self._posed.values())

    def _take_first_pose(self, node: Node) -> None:
        for field in POSE_FIELDS:
            self._poses.retarget(node, field, may_ease=False)

    def _context_of(self, node: Node, cascade: Cascade) -> Context | None:
        """The slow way. `None` means that the node's whole tree is out of date, and is now queued."""
        parent = node.parent
        if parent is None:
            return cascade.attached if node in self.roots else cascade.detached
        if self._backlog.tops:
            self._backlog.catch_up(parent)
        above: Match | None = parent.styling.match
        if above is not None and above.context.cascade in (cascade, self._tool_cascade):
            return above.context.cascade.context_below(above)
        self._queue[_top_of(node)] = None
        if node.styling.match is None:  # a hidden top would put off its first style, which cannot wait
            self._queue[node] = None
        return None

    def _change(self, node: Node, old: Match, match: Match, instant: frozenset[str]) -> None:
        style = match.style
        if node in self.heirs:
            instant = EASED
        pair = (node.style, style)
        comparison = self._comparisons.get(pair)
        if comparison is None:
            if len(self._comparisons) >= _MAX_COMPARISONS:  # emptying and refilling sets off collections
                del self._comparisons[next(iter(self._comparisons))]
            comparison = self._comparisons[pair] = compare(*pair)
        flags, changed = comparison
        parent = node.parent
        is_seen = match.context.reached.attached and old.context.reached.attached and not self._reduced_motion
        if flags & POSE:
            for field in changed:
                if field in POSE_FIELDS:
                    self._poses.retarget(node, field, is_seen and field not in instant)
        if not is_seen:
            self._transitions.stop(node)
            self._poses.land(node)
        else:
            involved = node.styling.motion is not None or (
                not instant.issuperset(changed)
                and (not match.timings.keys().isdisjoint(changed) or (parent and parent.styling.motion))
            )
            if involved and self._transitions.retarget(node, style, changed, match.timings, instant):
                return
        show_style(node, style, flags)


def _top_of(node: Node) -> Node:
    while node.parent is not None:
        node = node.parent
    return node
