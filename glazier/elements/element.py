"""What every element is and does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias, TypeVar, Unpack, cast

from glazier import checks
from glazier.compose.pen import Pen
from glazier.compose.shader import Shader, check_shader, mix_shaders
from glazier.core.classes import Classes, class_names, set_classes
from glazier.core.dirty import CONTENT, INPUT, PAINT, PLACE, STYLE
from glazier.core.element import Element
from glazier.core.kinds import Kind, Traits, describe_class
from glazier.core.node import Node
from glazier.core.properties import EngineProperty
from glazier.core.sources import Bindable
from glazier.core.states import CHECKED, HOVER, INVALID
from glazier.elements.construction import Constructed, check_child, check_movable
from glazier.elements.described import Described
from glazier.elements.glass import ElementGlass
from glazier.elements.interactive import Interactive, check_direction
from glazier.elements.placement import PairLike, Placed, Styled, holder_of
from glazier.errors import GlazierError, LimitError, for_all
from glazier.events import Direction
from glazier.geometry.affine import Affine
from glazier.geometry.rect import Pair, Rect
from glazier.layout.coordinates import laid_out_rect, to_window
from glazier.limits import MAX_ELEMENTS
from glazier.style.inline import InlineStyle

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier
    from glazier.elements.label import SleekLabel
    from glazier.elements.props import AnimatedProps, ConfigureProps
    from glazier.engine import Engine
    from glazier.style.animation import Animation
    from glazier.style.easing import EasingLike

AnyElement = TypeVar("AnyElement", bound="SleekElement")

_MakesPreview: TypeAlias = Callable[[Any], "SleekElement"]
_Accepts: TypeAlias = Callable[[Any], bool]

_optional_function = checks.optional(checks.function)
_SETTABLE_STATES = {"checked": CHECKED, "invalid": INVALID}
_LABEL_GAP = 8.0


def _check_index(index: object) -> int:
    if isinstance(index, SleekElement):
        raise TypeError("add takes one child. For several, use extend([first, second]).")
    return checks.integer(index)


def _enabled_changed(element: SleekElement) -> None:
    element.__node__.tree.structure.spread_disabled(element.__node__)


def _modal_changed(element: SleekElement) -> None:
    node, modals = element.__node__, element.__engine__.input.modals.candidates
    (modals.add if node.values.modal else modals.discard)(node)


class _ShaderProperty(EngineProperty[Shader | None, Shader | None]):
    """It is compiled as it is assigned, so that a mistake is raised there and the old shader stays."""

    def store(self, node: Node, value: Any) -> bool:
        old = node.values.shader
        if (
            value is not None
            and "shaders" in node.tree.capabilities
            and (old and old.program) != value.program
        ):
            cast(SleekElement, node.element).__engine__.renderer.check_shader(value.program, node.tree.stats)
        return value != old and super().store(node, value)


class SleekElement(Placed, Styled, Described, Interactive, metaclass=Constructed):
    """A node of the UI. `ui.create_box(...)` is `SleekBox(ui, ...)`. Widgets subclass `SleekWrapper`."""

    if TYPE_CHECKING:

        def configure(self, **props: Unpack[ConfigureProps]) -> Self: ...  # type: ignore[override]

    name = EngineProperty[str, str]("", invalidates=STYLE)
    """What `#name` selects and `find` looks for."""
    enabled = EngineProperty[bool, bool](True, changed=_enabled_changed)
    """Whether it and its children take input. Disabled ones still block the pointer."""
    modal = EngineProperty[bool, bool](False, invalidates=INPUT, changed=_modal_changed)
    """While it is on screen, nothing outside it gets input, the game included."""
    captures_input = EngineProperty[bool, bool](False)
    """While it has focus, every press goes to `handle_captured`, as for rebinding a key."""
    drag_payload = EngineProperty[Any, Any](None, invalidates=INPUT)
    """Anything but `None` lets the element be dragged, carrying this."""
    drag_preview = EngineProperty[_MakesPreview | None, _MakesPreview | None](None, check=_optional_function)
    """Given this element, makes the one that follows the pointer during a drag."""
    accepts_drop = EngineProperty[_Accepts | None, _Accepts | None](
        None, check=_optional_function, invalidates=INPUT
    )
    """Makes it a drop target: given a payload, says whether it may be dropped here."""

    shader = _ShaderProperty(None, check=check_shader, mix=mix_shaders, invalidates=PLACE)
    """A `Shader` that filters it and its children, where `ui.supports_shaders`."""

    __kind__: ClassVar[Kind]
    __watches_layout__: ClassVar[bool] = False
    __engine__: Engine
    __ui__: IGlazier

    def __init_subclass__(cls, **traits: Unpack[Traits]) -> None:
        super().__init_subclass__()
        cls.__kind__ = describe_class(cls, traits)
        if "__watches_layout__" not in vars(cls):
            placing = next(base for base in cls.__mro__ if "handle_layout" in vars(base))
            cls.__watches_layout__ = placing is not Element and vars(placing).get("__watches_layout__", True)

    def __init__(self, ui: IGlazier, *children: SleekElement, **props: Any) -> None:
        try:
            engine = ui.engine
        except AttributeError:
            raise TypeError(f"{type(self).__name__} takes the glazier first, not {ui!r}.") from None
        tree = engine.tree
        if tree.closed:
            raise GlazierError("This glazier is closed. Create a new one.")
        if tree.stats.elements >= MAX_ELEMENTS:
            raise LimitError(f"A glazier holds at most {MAX_ELEMENTS:,} elements. Use a virtual list.")
        tree.stats.elements += 1
        attributes, node = self.__dict__, Node(self, self.__kind__, tree)
        attributes["__ui__"], attributes["__engine__"], attributes["__node__"] = ui, engine, node
        attributes["__building__"] = props, children
        node.watches_layout = self.__watches_layout__
        if engine.building is None:
            engine.building = [node]
        else:
            engine.building.append(node)

    def __repr__(self) -> str:
        if self.destroyed:
            return f"<{type(self).__name__} destroyed>"
        name = self.__node__.values.name
        return f"<{type(self).__name__}{' #' + name if name else ''}{self.__summary__()}>"

    @property
    def ui(self) -> IGlazier:
        """The glazier that made it."""
        return self.__ui__

    @property
    def destroyed(self) -> bool:
        """Whether it has been destroyed. Any other use then raises `DestroyedElementError`."""
        return "__node__" not in self.__dict__

    @property
    def classes(self) -> Classes:
        """Its style classes, as a live set. Assign a string of names to replace them."""
        return Classes(self.__node__)

    @classes.setter
    def classes(self, names: Bindable[str | Iterable[str]]) -> None:
        set_classes(self.__node__, class_names(names))

    @property
    def style(self) -> InlineStyle:
        """Any stylesheet property, set on this element alone: `element.style["--glass-blur"] = 8`."""
        return InlineStyle(self.__node__)

    @property
    def part_scale(self) -> float:
        """The theme's `--part-scale` here, by which a widget multiplies the lengths that it keeps in code."""
        node = self.__node__
        node.tree.refresh_style(node)
        return node.style.part_scale

    @property
    def glass(self) -> ElementGlass:
        """Its glass surface, which shows while it has the class `glass` or `glass-dynamic`."""
        return ElementGlass(self.__node__)

    @property
    def rect(self) -> Rect:
        """Where it is in window points, after scrolling and before `translate`, `rotation` and `scale`."""
        node = self.__node__
        self.__engine__.lay_out(node)
        return laid_out_rect(node)

    @property
    def hovered(self) -> bool:
        """Whether the pointer is over it or one of its children."""
        node = self.__node__
        self.__engine__.input.settle()
        return bool(node.state & HOVER)

    @property
    def parent(self) -> SleekElement | None:
        """The element that it was added to."""
        node = self.__node__.parent
        while node is not None and node.part == "content":
            node = node.parent
        return (
            None if node is None or node is self.__engine__.tree.stage else cast(SleekElement, node.element)
        )

    @property
    def children(self) -> list[SleekElement]:
        """A copy of its children, in tree order."""
        return [
            cast(SleekElement, node.element)
            for node in holder_of(self.__node__).children
            if node.part is None
        ]

    def add(self, child: AnyElement, index: int | None = None) -> AnyElement:
        """Add a child last, or at `index`, and return it. One that has a parent, even this one, is moved."""
        node = self.__node__
        if node.content is not None:
            return cast(SleekElement, node.content.element).add(child, index)
        node.tree.structure.attach(
            node, check_child(node, child), None if index is None else _check_index(index)
        )
        return child

    def extend(self, children: Iterable[SleekElement]) -> None:
        """Add several children."""
        for child in list(children):
            self.add(child)

    def remove(self, child: SleekElement | None = None) -> None:
        """Detach a child, or with no argument this element. It stays alive, and can be added again."""
        if child is not None:
            if child.__node__.parent is not holder_of(self.__node__) and child.parent is not self:
                raise ValueError(f"{child!r} is not a child of {self!r}.")
            child.remove()
            return
        check_movable(self.__node__)
        self.__engine__.tree.structure.detach(self.__node__)

    def bring_to_front(self) -> None:
        """Make it the last of its siblings."""
        node = self.__node__
        if node.parent is not None and next(reversed(node.parent.children)) is not node:
            self.__engine__.tree.structure.attach(node.parent, node)

    def send_to_back(self) -> None:
        """Make it the first of its siblings."""
        node = self.__node__
        if node.parent is not None:
            self.__engine__.tree.structure.attach(node.parent, node, 0)

    def destroy(self) -> None:
        """End it and everything in it, and give their resources back. Destroying again does nothing."""
        if "__node__" in self.__dict__:
            check_movable(self.__node__)
            self.__engine__.tree.structure.destroy(self.__node__)

    def destroy_children(self) -> None:
        """Destroy every child."""
        for_all(lambda child: child.destroy(), self.children)

    def walk(self) -> Iterator[SleekElement]:
        """It and everything in it, in tree order, without the inner parts of controls."""
        pending = [self.__node__]
        while pending:
            node = pending.pop()
            if node.alive and node.part is None:
                yield cast(SleekElement, node.element)
            pending.extend(reversed(node.children))

    def find(self, name: str) -> SleekElement | None:
        """The first element in the subtree with this `name`."""
        return next((element for element in self.walk() if element.__node__.values.name == name), None)

    def add_label(self, text: Bindable[str], side: Direction = "right") -> SleekLabel:
        """Put a caption just outside one side, in place of any earlier one. It takes no room in layout."""
        checks.named(type(self).__name__, "add_label", check_direction, side)
        x, y = {"left": (0.0, 0.5), "right": (1.0, 0.5), "up": (0.5, 0.0), "down": (0.5, 1.0)}[side]
        gap = ((x - 0.5) * 2 * _LABEL_GAP, (y - 0.5) * _LABEL_GAP)
        label = self.__ui__.create_label(text, position=gap, position_scale=(x, y), pivot=(1 - x, 1 - y))
        if (earlier := side_label(self.__node__)) is not None:
            earlier.element.destroy()
        label.__node__.outside = True
        return self.add_part("label", label)

    def redirect_refs(self, pairs: Iterable[tuple[object, object]]) -> None:
        """For each `(old, new)`, point the refs in it and its popups that lead into `old` into `new`."""
        self.__node__.tree.bindings.redirect(self.__engine__.input.popups.subtree(self.__node__), pairs)

    def open_popup(
        self,
        popup: AnyElement,
        *,
        side: Direction = "down",
        at: PairLike | None = None,
        match_width: bool = False,
        menu: bool = True,
        match_scale: bool = True,
    ) -> AnyElement:
        """Float an element beside this one, or at a window point, on screen and unclipped. Return it.

        It follows this element and is destroyed with it; `popup.remove()` closes it. A `menu` takes focus,
        and Escape or a press outside dismisses it. With `match_scale`, it is as magnified as this element is.
        """
        checks.named(type(self).__name__, "open_popup", check_direction, side)
        point = checks.named(type(self).__name__, "open_popup", checks.optional(checks.pair), at)
        self.__engine__.input.popups.open(
            check_child(self.__node__, popup), self.__node__, side, point, match_width, menu, match_scale
        )
        return popup

    def animate(
        self,
        *,
        duration: float | None = None,
        easing: EasingLike = "ease-out",
        delay: float = 0.0,
        repeat: float | bool = 1,
        alternate: bool = False,
        **targets: Unpack[AnimatedProps],
    ) -> Animation:
        """Ease numeric, pair or colour properties to new values, over a quarter second unless told.

        A list is keyframes. `repeat` is how many times it plays, or `True` for ever, and with `alternate`
        every second time goes backwards.
        """
        _ = self.__node__
        keywords = cast("dict[str, Any]", targets)
        if delay or repeat is True or repeat != 1 or alternate:
            keywords.update(delay=delay, repeat=repeat, alternate=alternate)
        return self.__engine__.styler.animate(self, duration, easing, keywords)

    def set_state(self, state: str, on: bool) -> None:
        """Make a widget of your own match `:checked` or `:invalid`, or stop matching it."""
        if state not in _SETTABLE_STATES:
            raise ValueError(f"The states that can be set are 'checked' and 'invalid', not {state!r}.")
        self.__node__.set_state(_SETTABLE_STATES[state], on)

    def add_part(self, name: str, part: AnyElement) -> AnyElement:
        """Add and return an inner piece, which stylesheets select as `::name`.

        It is placed by hand, lies under the children, and is left out of `children`, `walk` and the size.
        """
        node = check_child(self.__node__, part)
        node.part = checks.named(type(self).__name__, "add_part", checks.text, name).lower()
        if node.styling.match is None and node.parent is None and not (node.drivers or node.watchers):
            node.values.ignore_layout = True  # nothing depends on it yet
        else:
            Placed.ignore_layout.write(part, True)
        node.tree.structure.attach(self.__node__, node)
        return part

    def measure(self, width: float | None) -> tuple[float, float]:
        """Override this to give the size of what `paint` draws, without padding, in points.

        `width` is the room that there is: `None` asks how wide it would like to be, and 0 how narrow it can.
        """
        return 0.0, 0.0

    def paint(self, pen: Pen) -> None:
        """Override this to draw. The result is kept until the size or style changes, or `repaint`."""

    def overhang(self, width: float, height: float) -> float:
        """Override this to say how far `paint` draws outside a box of this size, so that it is not culled."""
        return 0.0

    def repaint(self, *, resize: bool = False) -> None:
        """Have `paint` called again before the next frame, and with `resize` `measure` too."""
        self.__node__.invalidate(PAINT | CONTENT if resize else PAINT)

    def to_local(self, point: PairLike) -> Pair:
        """A point of the window in this element's own points, through every transform and scroll."""
        return (
            self.__window_transform()
            .inverse()
            .apply(*checks.named(type(self).__name__, "to_local", checks.pair, point))
        )

    def to_window(self, point: PairLike) -> Pair:
        """Where one of its own points is seen in the window."""
        return self.__window_transform().apply(
            *checks.named(type(self).__name__, "to_window", checks.pair, point)
        )

    def __window_transform(self) -> Affine:
        node = self.__node__
        self.__engine__.lay_out(node)
        return to_window(node)

    def __summary__(self) -> str:
        """What `repr` and the inspector add to its type and name."""
        return ""


SleekElement.__kind__ = describe_class(SleekElement, {})


def side_label(node: Node) -> Node | None:
    """The caption that `add_label` gave a node."""
    return next((child for child in node.children if child.outside), None)
