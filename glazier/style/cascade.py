"""Which rules match a node and what style they give, remembered so that the next such node costs a lookup.

A `SelectorState` is how far every selector has got on the way down from the root, with the variables in
force. A `Context` adds the inherited values. It is all that a node's style can depend on besides the node
itself, so equal nodes in one context share a `Match`, and children are restyled only in a new context.
"""

from __future__ import annotations

from collections import ChainMap, deque
from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from glazier.core.style import Style
from glazier.errors import StyleError, did_you_mean, logger
from glazier.geometry.color import Color
from glazier.style.cues import Cues, Sound, take_cues
from glazier.style.fields import DEFAULTS, INHERITED, POSE_FIELDS, gather_glass, with_values
from glazier.style.keyframes import Routes
from glazier.style.properties import TRANSITION_DEFAULTS, Side, is_custom
from glazier.style.readers import CURRENT_COLOR, INHERIT, Themed
from glazier.style.selectors import Selector, Step
from glazier.style.sheet import Declaration, Rule, Sheet
from glazier.style.sizing import PARTS, is_resized, part_scale, resized
from glazier.style.tokens import Mistake, Variable, folded
from glazier.style.transitions import Timing, timings_of
from glazier.style.values import literal_color, only
from glazier.style.variables import define, read_themed

if TYPE_CHECKING:
    from glazier.core.node import Node

MAX_REMEMBERED: Final = 4096
"""Entries in all of a cascade's memos together. Past it they are emptied, and fill again as needed."""
_MOST_INLINED: Final = 256
"""Few, and one out for one in: a stream of new colours would otherwise set off full garbage collections."""

Key: TypeAlias = tuple[tuple[str, ...], frozenset[str], str | None, int, str]
"""A node's types, classes, part, state, and its name if some selector has it."""
_WINDOW: Final[Key] = (("window", "layer"), frozenset(), None, 0, "")
_NO_STEPS: Final = frozenset[Step]()
_CAPTION: Final = "label"
"""The one part that users hold as an element, so that plain selectors match it too."""


class Progress(NamedTuple):
    """The steps that nodes further down may take."""

    descendant: frozenset[Step] = _NO_STEPS
    child: frozenset[Step] = _NO_STEPS
    part: frozenset[Step] = _NO_STEPS


class Variables(dict[str, Variable]):
    """Never changed once made, so that it can be a key, by identity."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class SelectorState:
    """How far every selector has got on the way down to some node, and the variables in force there."""

    __slots__ = ("__weakref__", "attached", "matched", "progress", "variables")

    def __init__(self, progress: Progress, variables: Variables, attached: bool) -> None:
        self.progress = progress
        self.variables = variables
        self.attached = attached
        """Whether it lies under a root. Elsewhere nothing is seen, so nothing eases."""
        self.matched: dict[Key, Matched] = {}


class Matched(NamedTuple):
    """What rules make of a node, before inheritance."""

    selectors: list[Selector]
    """Weakest first."""
    state_mask: int
    glass: bool | None
    """Whether its glass is dynamic, or `None` if it has none."""
    values: dict[str, Any]
    reached: SelectorState
    """Its children's."""
    follows_color: bool
    """Whether some value is `currentcolor`."""
    sounds: tuple[Sound, ...]


class Context:
    """All that siblings' styles depend on besides themselves. It remembers the match of each kind of node."""

    __slots__ = ("__weakref__", "cascade", "inherited", "matches", "reached")

    def __init__(self, cascade: Cascade, reached: SelectorState, inherited: dict[str, Any]) -> None:
        self.cascade = cascade
        self.reached = reached
        self.inherited = inherited
        self.matches: dict[Any, Match] = {}


class Match:
    """The style and transitions of every node with one key, and the same values from code, in one context."""

    __slots__ = (
        "below",
        "context",
        "cues",
        "has_pose",
        "matched",
        "state_mask",
        "style",
        "timings",
        "unplayed",
    )

    def __init__(
        self, context: Context, matched: Matched, style: Style, timings: dict[str, Timing], cues: Cues | None
    ) -> None:
        self.context = context
        self.matched = matched
        self.state_mask = matched.state_mask
        self.style = style
        self.unplayed = style
        """The style without the values of keyframes."""
        self.timings = timings
        self.cues = cues
        self.has_pose = not style.__dict__.keys().isdisjoint(POSE_FIELDS)
        self.below: Context | None = None
        """The children's context, once one has asked."""

    def played(self, values: dict[str, Any]) -> Match:
        """A match for one node, with the values that its keyframes now give."""
        match = Match(self.context, self.matched, with_values(self.style, values), self.timings, self.cues)
        match.unplayed = self.style
        return match


class Cascade:
    """Fixed sheets and a fixed palette. A change to either makes a new one."""

    def __init__(
        self, origins: Sequence[Sequence[Sheet]], palette: Mapping[str, Variable], font: Color
    ) -> None:
        self.names: set[str] = set()
        self.rules: dict[Selector, Rule] = {}
        self._ranks: dict[Selector, tuple[int, tuple[int, int, int], int, int]] = {}
        self._first_steps: dict[str, list[Step]] = {}
        self._default_sheets = origins[0]
        for origin, sheets in enumerate(origins):
            for place, rule in enumerate(rule for sheet in sheets for rule in sheet.rules):
                for index, selector in enumerate(rule.selectors):
                    self.rules[selector] = rule
                    self._ranks[selector] = (origin, selector.specificity, place, index)
                    self._first_steps.setdefault(selector.index_key, []).append(selector.first)
                    self.names.update(selector.names)
        self._keyframes = {
            keyframes.name: (keyframes, origin == 0)
            for origin, sheets in enumerate(origins)
            for sheet in sheets
            for keyframes in sheet.keyframes
        }
        self._routes: dict[Any, Routes] = {}
        # These outlive the memos for as long as nodes use them, since children are skipped by their identity.
        self._states: WeakValueDictionary[Any, SelectorState] = WeakValueDictionary()
        self._contexts: WeakValueDictionary[Any, Context] = WeakValueDictionary()
        self._styles: dict[Any, Style] = {}
        self._resolved: dict[Any, dict[str, Any]] = {}
        self._reported: set[str] = set()
        self._filled: list[dict[Any, Any]] = []
        self._inlined: deque[tuple[Context, Any]] = deque()
        self._remembered = 0
        self.attached = Context(
            self, SelectorState(Progress(), Variables(palette), True), {"text_color": font}
        )
        # What has yet to be added sees the variables of `:root` too, so that it is styled without errors.
        self._root_variables = self._match_rules(self.attached.reached, _WINDOW).reached.variables
        self.detached = Context(
            self, SelectorState(Progress(), self._root_variables, False), {"text_color": font}
        )

    @cached_property
    def _defaults(self) -> set[Declaration]:
        return {declaration for sheet in self._default_sheets for declaration in sheet.declarations()}

    def key_of(self, node: Node) -> Key:
        name = folded(node.values.name)
        return node.kind.type_names, node.classes, node.part, node.state, name if name in self.names else ""

    def match(self, context: Context, key: Key) -> Match:
        """For a key that the context has not seen."""
        reached = context.reached
        matched = reached.matched.get(key)
        if matched is None:
            matched = self._match_rules(reached, key)
            self._remember(reached.matched, key, matched)
        match = self._inherit(context, matched, matched.values)
        self._remember(context.matches, key, match)
        return match

    def with_inline(self, base: Match, inline: dict[str, Declaration], passing: bool) -> Match:
        """Put the values set in code on top. Values that are `passing` are not worth remembering."""
        context, matched = base.context, base.matched
        key = (base, *inline.values())
        match = context.matches.get(key)
        if match is not None:
            return match
        values: dict[str, Any] = {}
        for declaration in inline.values():
            if not declaration.plain or (declaration.name == "color" and matched.follows_color):
                match = self._cascade_inline(base, inline)
                break
            values |= declaration.values or {}
        else:
            match = Match(context, matched, with_values(base.style, values), base.timings, base.cues)
        if not passing:
            context.matches[key] = match
            self._inlined.append((context, key))
            if len(self._inlined) > _MOST_INLINED:
                context, key = self._inlined.popleft()
                context.matches.pop(key, None)
        return match

    def context_below(self, match: Match) -> Context:
        reached = match.matched.reached
        inherited = {field: value for field, value in match.style.__dict__.items() if field in INHERITED}
        key = (reached, frozenset(inherited.items()))
        context = self._contexts.get(key)
        if context is None:
            context = self._contexts[key] = Context(self, reached, inherited)
        match.below = context
        return context

    def routes(self, name: str, match: Match) -> Routes | None:
        """Some keyframes, with the variables that an element sees."""
        if name not in self._keyframes:  # named by code or through var(), or their sheet was removed
            self._report(f"There is no @keyframes {name!r}.{did_you_mean(name, self._keyframes)}")
            return None
        (keyframes, is_built_in), style = self._keyframes[name], match.style
        variables = match.matched.reached.variables
        key = (name, variables, style.text_color, style.padding, style.border_radius)
        routes = self._routes.get(key)
        if routes is None:
            frames: dict[float, dict[str, Any]] = {offset: {} for offset in keyframes.frames}
            for offset, declarations in keyframes.frames.items():
                # One side of the padding, or one corner, leaves the element's others as they are.
                self._apply(declarations, variables, ChainMap(frames[offset], style.__dict__))
            routes = Routes(frames, style, is_built_in)
            self._remember(self._routes, key, routes)
        return routes

    def window_color(self, variable: str) -> Color:
        """A role's colour on a plain window, where a sheet's `:root` may have replaced the palette's."""
        try:
            return literal_color(only(self._root_variables[variable].tokens))
        except Mistake as mistake:
            logger().error("%s: %s", variable, mistake.reason)
            return literal_color(only(self.attached.reached.variables[variable].tokens))

    def empty_memos(self) -> None:
        for memo in self._filled:
            memo.clear()
        self._filled.clear()
        self._remembered = 0

    def _remember(self, memo: dict[Any, Any], key: Any, value: Any) -> None:
        self._remembered += 1
        if self._remembered > MAX_REMEMBERED:
            self.empty_memos()
        if not memo:
            self._filled.append(memo)
        memo[key] = value

    def _cascade_inline(self, base: Match, inline: dict[str, Declaration]) -> Match:
        context, matched = base.context, base.matched
        if any(map(is_custom, inline)):
            declarations = [*self._declarations(matched.selectors), *inline.values()]
            values, reached = self._resolve(declarations, context.reached, matched.reached.progress)
            matched = matched._replace(reached=reached)
        else:
            values = dict(matched.values)
            self._apply(inline.values(), matched.reached.variables, values)
        return self._inherit(context, matched, values)

    def _match_rules(self, reached: SelectorState, key: Key) -> Matched:
        types, classes, part, state, name = key
        classes = frozenset(map(folded, classes))
        progress, index = reached.progress, self._first_steps
        steps: list[Step] = []
        if part is not None:
            steps += (step for step in progress.part if step.part == part)
            steps += index.get("::" + part, ())
        if part is None or part == _CAPTION:
            steps += progress.descendant | progress.child
            for label in ("*", "#" + name, *types, *("." + each for each in classes)):
                steps += index.get(label, ())
        selectors, state_mask = set(), 0
        following: dict[str, set[Step]] = {"descendant": set(), "child": set(), "part": set()}
        for step in steps:
            if step.fits(types, classes, name):
                state_mask |= step.tested
                if not step.holds(types, classes, name, state):
                    continue
                if step.next is None:
                    selectors.add(step.selector)
                else:
                    following[step.combinator].add(step.next)
        if part is None:  # selectors see through parts
            progress = Progress(
                progress.descendant | following["descendant"],
                frozenset(following["child"]),
                frozenset(following["part"]),
            )
        ordered = sorted(selectors, key=self._ranks.__getitem__)
        values, below = self._resolve(self._declarations(ordered), reached, progress)
        glass = True if "glass-dynamic" in classes else False if "glass" in classes else None
        sounds = self._sounds(ordered, below.variables) if "sound" in values else ()
        return Matched(ordered, state_mask, glass, values, below, CURRENT_COLOR in values.values(), sounds)

    def _sounds(self, selectors: list[Selector], variables: Variables) -> tuple[Sound, ...]:
        sounds = []
        for selector in selectors:
            values: dict[str, Any] = {}
            self._apply(
                [each for each in self.rules[selector].declarations if each.name == "sound"],
                variables,
                values,
            )
            if values:
                sounds.append(Sound(values["sound"], selector.text, selector.follows_state))
        return tuple(sounds)

    def _declarations(self, selectors: list[Selector]) -> list[Declaration]:
        return [declaration for selector in selectors for declaration in self.rules[selector].declarations]

    def _resolve(
        self, declarations: list[Declaration], above: SelectorState, progress: Progress
    ) -> tuple[dict[str, Any], SelectorState]:
        custom = {each.name: each for each in declarations if is_custom(each.name)}
        variables = above.variables
        key = (variables, *custom.values(), progress, above.attached)
        reached = self._states.get(key)
        if reached is None:
            if custom:
                variables = Variables(variables | define(custom, variables, self._report))
            reached = self._states[key] = SelectorState(progress, variables, above.attached)
        values: dict[str, Any] = {}
        self._apply([each for each in declarations if each.name not in custom], reached.variables, values)
        return values, reached

    def _apply(
        self,
        declarations: Iterable[Declaration],
        variables: Mapping[str, Variable],
        values: MutableMapping[str, Any],
    ) -> None:
        resizes = is_resized(variables)
        for declaration in declarations:
            try:
                found = declaration.values
                if found is None:
                    found = self._fill_in(declaration, variables)
                if resizes and declaration in self._defaults:
                    found = resized(found, variables)
                for field, value in found.items():
                    if type(value) is Themed:
                        value = read_themed(value, variables)
                    elif type(value) is Side:
                        four = list(values.get(field, DEFAULTS[field]))
                        four[value.position] = value.value
                        value = tuple(four)
                    values[field] = value
            except Mistake as mistake:
                self._report(declaration.error(mistake.reason))

    def _fill_in(self, declaration: Declaration, variables: Mapping[str, Variable]) -> dict[str, Any]:
        key = (
            declaration,
            *(variables[name].text if name in variables else None for name in declaration.uses),
        )
        values = self._resolved.get(key)
        if values is None:
            values = declaration.resolve(variables)
            self._remember(self._resolved, key, values)
        return values

    def _inherit(self, context: Context, matched: Matched, declared: dict[str, Any]) -> Match:
        inherited = context.inherited
        values = inherited | declared
        timings = timings_of(*[values.pop(field, usual) for field, usual in TRANSITION_DEFAULTS.items()])
        cues = take_cues(values, timings.get("layout"), matched.sounds)
        if values["text_color"] is INHERIT:
            values["text_color"] = inherited["text_color"]
        for field, value in values.items():
            if value is INHERIT:
                values[field] = inherited.get(field, DEFAULTS[field])
            elif value is CURRENT_COLOR:
                values[field] = values["text_color"]
        if PARTS.variable in matched.reached.variables:
            values["part_scale"] = part_scale(matched.reached.variables)
        if matched.glass is not None or "--glass-lens" in values:
            values["glass"] = gather_glass(values, matched.glass)
        key = tuple(values.items())
        style = self._styles.get(key)
        if style is None:
            style = Style(values)
            self._remember(self._styles, key, style)
        return Match(context, matched, style, timings, cues)

    def _report(self, error: StyleError | str) -> None:
        """A declaration that is wrong on only some elements cannot refuse its sheet, so it is skipped."""
        if str(error) not in self._reported and len(self._reported) < 100:
            self._reported.add(str(error))
            logger().error("%s", error)
