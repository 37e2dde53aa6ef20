"""Selectors, compiled into chains of steps that are taken from the root downwards."""

from __future__ import annotations

from functools import cached_property
from typing import Final, Literal, TypeAlias

from glazier.core.states import PSEUDO_CLASSES
from glazier.errors import did_you_mean
from glazier.style.tokens import Mistake, Token, Tokens, folded, refuse_slips, show

Combinator: TypeAlias = Literal["descendant", "child", "part"]

MAX_STEPS: Final = 32
_PSEUDO_WORDS: Final = (*PSEUDO_CLASSES, "enabled", "root", "not")


def type_key(name: str) -> str:
    """What a type selector or the name of a class is compared by."""
    return name.lower().removeprefix("sleek") or "sleek"


class Step:
    """What one node must be. Every name is in lower case."""

    __slots__ = (
        "classes", "combinator", "excluded", "name", "next", "part", "selector", "states", "tested", "type",
    )  # fmt: skip

    def __init__(self, selector: Selector) -> None:
        self.selector = selector
        self.type = self.name = self.part = ""
        self.classes: frozenset[str] = frozenset()
        self.states = 0
        self.excluded: tuple[Step, ...] = ()
        self.tested = 0
        """The states that it tests, those inside `:not()` included."""
        self.next: Step | None = None
        self.combinator: Combinator = "descendant"
        """Where the next step's node lies."""

    def fits(self, types: tuple[str, ...], classes: frozenset[str], name: str) -> bool:
        """Whether a node can match, in some state."""
        return (
            (not self.type or self.type in types)
            and self.classes <= classes
            and (not self.name or self.name == name)
            and not (
                self.excluded
                and any(step.fits(types, classes, name) for step in self.excluded if not step.states)
            )
        )

    def holds(self, types: tuple[str, ...], classes: frozenset[str], name: str, state: int) -> bool:
        """Whether a node that fits matches in this state."""
        if state & self.states != self.states:
            return False
        return not self.excluded or not any(
            state & step.states == step.states and step.fits(types, classes, name) for step in self.excluded
        )


class Selector:
    def __init__(self, tokens: Tokens) -> None:
        self.ids = self.classes = self.types = 0
        self.names: list[str] = []
        self.type_tokens: Tokens = []
        self.part_tokens: list[tuple[str, Token]] = []
        """Each after its owner's type. Finding misspellings in these takes knowing every class of element."""
        self.first = self._read(tokens)
        self.specificity = (self.ids, self.classes, self.types)
        self.index_key = _index_key(self.first)
        """The rarest thing that the first step asks of a node."""
        self._tokens = tokens

    @cached_property
    def text(self) -> str:
        return " ".join("".join(token.serialize() for token in self._tokens).split())

    @property
    def follows_state(self) -> bool:
        """Whether some step tests a state."""
        step: Step | None = self.first
        while step is not None and not step.tested:
            step = step.next
        return step is not None

    def _read(self, tokens: Tokens) -> Step:
        steps: list[Step] = []
        left = tokens[::-1]
        _skip_space(left)
        while left:
            if steps and left[-1] == ">":
                steps[-1].combinator = "child"
                arrow = left.pop()
                _skip_space(left)
                if not left:
                    raise Mistake("A selector cannot end in '>'.", arrow)
            step = Step(self)
            if not _at_part(left):
                self._compound(step, left)
                steps.append(step)
            elif steps:
                steps.append(step)
            if _at_part(left):
                if steps:
                    steps[-1].combinator = "part"
                steps.append(self._part(step.type, left))
                _skip_space(left)
                if left:
                    raise Mistake("Nothing but its own classes and states can follow a ::part.", left[-1])
            if len(steps) > MAX_STEPS:
                raise Mistake(f"A selector has at most {MAX_STEPS} steps.", tokens[0])
            _skip_space(left)
        if not steps:
            raise Mistake("A selector is missing.", tokens[0] if tokens else None)
        for step, following in zip(steps, steps[1:], strict=False):  # noqa: RUF007
            step.next = following
        return steps[0]

    def _part(self, owner: str, left: Tokens) -> Step:
        left.pop()
        name = _name_after(left.pop(), left)
        self.part_tokens.append((owner, name))
        self.types += 1
        step = Step(self)
        step.part = name.lower_value
        self._qualifiers(step, left)
        return step

    def _compound(self, step: Step, left: Tokens, negated: bool = False) -> None:
        before = len(left)
        if left[-1].type == "ident":
            self.type_tokens.append(left[-1])
            step.type = type_key(left.pop().value)
            self.types += 1
        elif left[-1] == "*":
            left.pop()
        self._qualifiers(step, left, negated)
        if len(left) == before:
            raise _unexpected(left[-1])

    def _qualifiers(self, step: Step, left: Tokens, negated: bool = False) -> None:
        while left and left[-1].type != "whitespace" and left[-1] != ">" and not _at_part(left):
            token = left.pop()
            if token.type == "hash":
                if step.name:
                    raise Mistake("An element has only one #name.", token)
                step.name = folded(token.value)
                self.names.append(step.name)
                self.ids += 1
            elif token == ".":
                step.classes |= {folded(_name_after(token, left).value)}
                self.classes += 1
            elif token != ":":
                raise _unexpected(token)
            elif left and left[-1].type == "function":
                self._exclude(step, left.pop(), negated)
            else:
                self._pseudo_class(step, _name_after(token, left), negated)

    def _pseudo_class(self, step: Step, token: Token, negated: bool) -> None:
        name = token.lower_value
        self.classes += 1
        if name in PSEUDO_CLASSES:
            step.states |= PSEUDO_CLASSES[name]
            step.tested |= step.states
        elif name == "root" and step.type in ("", "window"):
            step.type = step.type or "layer"  # a window, or the scene
        elif name == "enabled" and not negated:
            disabled = Step(self)
            disabled.states = PSEUDO_CLASSES["disabled"]
            step.excluded += (disabled,)
            step.tested |= disabled.states
        elif name in _PSEUDO_WORDS:
            raise Mistake(f":{name} cannot stand here.", token)
        else:
            hint = did_you_mean(name, _PSEUDO_WORDS) or f" There are :{', :'.join(_PSEUDO_WORDS)}()."
            raise Mistake(f"Unknown pseudo-class :{name}.{hint}", token)

    def _exclude(self, step: Step, call: Token, negated: bool) -> None:
        if call.lower_name != "not" or negated:
            raise Mistake(f":{call.name}() is not supported here.", call)
        before = most = (self.ids, self.classes, self.types)
        for group in _split(call.arguments):
            left = group[::-1]
            _skip_space(left)
            if not left:
                raise Mistake(":not() needs a selector.", call)
            excluded = Step(self)
            self.ids, self.classes, self.types = before
            self._compound(excluded, left, negated=True)
            most = max(most, (self.ids, self.classes, self.types))
            _skip_space(left)
            if left:
                raise Mistake(":not() tests one element, with no combinator or part.", left[-1])
            step.excluded += (excluded,)
            step.tested |= excluded.states
        self.ids, self.classes, self.types = most


def read_selectors(tokens: Tokens) -> list[Selector]:
    refuse_slips(tokens)
    return [Selector(group) for group in _split(tokens)]


def _index_key(step: Step) -> str:
    if step.part:
        return "::" + step.part
    if step.name:
        return "#" + step.name
    return "." + min(step.classes) if step.classes else step.type or "*"


def _split(tokens: Tokens) -> list[Tokens]:
    groups: list[Tokens] = [[]]
    for token in tokens:
        if token == ",":
            groups.append([])
        else:
            groups[-1].append(token)
    return groups


def _skip_space(left: Tokens) -> None:
    while left and left[-1].type == "whitespace":
        left.pop()


def _at_part(left: Tokens) -> bool:
    return len(left) > 1 and left[-1] == ":" and left[-2] == ":"


def _name_after(mark: Token, left: Tokens) -> Token:
    if not left or left[-1].type != "ident":
        raise Mistake(f"A name must follow {mark.value!r} directly.", mark)
    return left.pop()


def _unexpected(token: Token) -> Mistake:
    if token.type == "error":
        return Mistake(f"{token.message.rstrip('.')}.", token)
    if token == "/":
        return Mistake("Comments are written /* like this */.", token)
    return Mistake(
        f"{show(token)} cannot stand in a selector. There are Type, .class, #name, :state, ::part, "
        "and the descendant and '>' combinators.",
        token,
    )
