"""What every element is and does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from glazier.accessibility.described import Described
from glazier.backend.host import CursorShape
from glazier.elements.placement import PairLike, Placed, Styled
from glazier.errors import GlazierError, LimitError, for_all
from glazier.events import Direction
from glazier.glass.surface import ElementGlass
from glazier.hints import instead_of_child
from glazier.input.hooks import InputHooks
from glazier.layout.geometry import Rect, laid_out_rect
from glazier.limits import MAX_ELEMENTS
from glazier.style.inline import InlineStyle
from glazier.tree import checks
from glazier.tree.classes import Classes, class_names, set_classes
from glazier.tree.effects import CHECKED, HOVER, INVALID, STYLE
from glazier.tree.node import Node
from glazier.tree.properties import NodeProperty, Property
from glazier.tree.signals import Signal

if TYPE_CHECKING:
    from glazier.elements.label import SleekLabel
    from glazier.engine import Engine
    from glazier.interface import IGlazier
    from glazier.paint.primitives import Primitive
    from glazier.style.animation import Animation
    from glazier.style.easing import EasingLike

Element = TypeVar("Element", bound="SleekElement")

_optional_function = checks.optional(checks.function)
_optional_boolean = checks.optional(checks.boolean)
check_direction = checks.one_of(Direction)
_SETTABLE_STATES = {"checked": CHECKED, "invalid": INVALID}
_LABEL_GAP = 8.0


def _check_index(index: object) -> int:
    if isinstance(index, SleekElement):
        raise TypeError("add takes one child. For several, use extend([first, second]).")
    return checks.integer(index)


class SleekElement(Placed, Styled, Described, InputHooks):
    """A node of the UI. The factory makes them; subclass `SleekWrapper` for your own."""

    name = NodeProperty[str, str](checks.text, STYLE)
    """What `#name` selects and `find` looks for."""
    enabled = Property(True, changed="_enabled_changed")
    """Whether it and its children take input. Disabled ones still block the pointer."""
    tooltip = Property("", changed="_disturb")
    """Plain text that is shown when the pointer, or focus by keys or pad, rests on it."""
    focusable = Property[bool | None](None, check=_optional_boolean, changed="_disturb")
    """Whether Tab, arrows and pads stop here. `None` leaves it to the type: controls do."""
    blocks_pointer = Property[bool | None](None, check=_optional_boolean, changed="_disturb")
    """Whether the pointer stops here. `None` leaves it to the type: boxes, controls and glass do."""
    modal = Property(False, changed="_modal_changed")
    """While it is on screen, nothing outside it gets input, the game included."""
    captures_input = Property(False)
    """While it has focus, every press goes to `handle_captured`, as for rebinding a key."""
    drag_payload = Property[Any](None, changed="_disturb")
    """Anything but `None` lets the element be dragged, carrying this."""
    drag_preview = Property[Callable[[Any], "SleekElement"] | None](None, check=_optional_function)
    """Given this element, makes the one that follows the pointer during a drag."""
    accepts_drop = Property[Callable[[Any], bool] | None](None, check=_optional_function, changed="_disturb")
    """Makes it a drop target: given a payload, says whether it may be dropped here."""

    on_hover_changed = Signal[bool]()
    """The pointer came over it or one of its children, or left."""
    on_focus_changed = Signal[bool]()
    """It gained or lost focus."""
    on_resized = Signal[()]()
    """Layout gave it a new size."""
    on_cancelled = Signal[()]()
    """Escape or the pad's cancel was pressed inside it. Having a handler uses the press up."""
    on_dismissed = Signal[()]()
    """As a popup, it was closed by Escape, a press outside, or its owner going off screen."""
    on_destroyed = Signal[()]()
    """It is about to be destroyed. It and its children still work."""
    on_dropped = Signal[Any]()
    """A payload that it accepts was dropped on it."""
    on_drag_ended = Signal[bool]()
    """A drag from it ended, and was accepted or not."""

    _enabled: bool
    _tooltip: str
    _focusable: bool | None
    _blocks_pointer: bool | None
    _modal: bool
    _captures_input: bool
    _drag_payload: Any
    _drag_preview: Callable[[Any], SleekElement] | None
    _accepts_drop: Callable[[Any], bool] | None

    _type_names: ClassVar[tuple[str, ...]] = ("element",)
    _solid: ClassVar[bool] = False
    """Blocks the pointer unless told otherwise."""
    _ghost = False
    """Neither it nor its children are ever hit or focused."""
    _above_modals = False
    _layer = 0
    """Sorts siblings before depth does, so that overlays and scrollbars stay in front."""
    _paints_lines: ClassVar[bool] = False
    """When tall, it paints only `node.group.window`, and again when the view leaves that."""
    _turns = False
    """Its picture is rotated, so it may reach past its box."""
    _needs_teardown = False
    _hover_cursor: CursorShape | None = None
    """Overrides the style's cursor while directly under the pointer, as over a link."""
    _glass: ElementGlass | None = None
    _side_label: SleekLabel | None = None
    _label_holder: SleekElement | None = None
    """Covers the element, and frees the side label in it from the element's clip."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        bases = (base.__name__ for base in cls.__mro__ if issubclass(base, SleekElement))
        cls._type_names = tuple(name.removeprefix("Sleek").lower() for name in bases)

    def __init__(self, ui: IGlazier) -> None:
        try:
            engine: Engine = ui._engine  # type: ignore[attr-defined]
        except AttributeError:
            raise TypeError(f"{type(self).__name__} takes the glazier first, not {ui!r}.") from None
        stats = engine.stats
        if engine.closed:
            raise GlazierError("This glazier is closed. Create a new one.")
        if stats.elements >= MAX_ELEMENTS:
            raise LimitError(f"A glazier holds at most {MAX_ELEMENTS:,} elements. Use a virtual list.")
        stats.elements += 1
        attributes = self.__dict__
        attributes["_engine"] = engine
        attributes["_node"] = Node(self, engine.queues, self._type_names, engine.pool.claim(type(self)))

    def __repr__(self) -> str:
        if self.destroyed:
            return f"<{type(self).__name__} destroyed>"
        name = self._node.name
        return f"<{type(self).__name__}{' #' + name if name else ''}{self._describe()}>"

    @property
    def ui(self) -> IGlazier:
        """The glazier that made it."""
        return self._engine.ui

    @property
    def destroyed(self) -> bool:
        """Whether it has been destroyed. Any other use then raises `DestroyedElementError`."""
        return "_node" not in self.__dict__

    @property
    def classes(self) -> Classes:
        """Its style classes, as a live set. Assign a string of names to replace them."""
        return Classes(self._node)

    @classes.setter
    def classes(self, names: str | Iterable[str]) -> None:
        set_classes(self._node, class_names(names))

    @property
    def style(self) -> InlineStyle:
        """Any stylesheet property, set on this element alone: `element.style["--glass-blur"] = 8`."""
        return InlineStyle(self._node)

    @property
    def glass(self) -> ElementGlass:
        """Its glass surface, which shows while it has the class `glass` or `glass-dynamic`."""
        node = self._node
        if self._glass is None:
            self._glass = ElementGlass(node)
        return self._glass

    @property
    def rect(self) -> Rect:
        """Where it is in window points, after scrolling and before `translate` and `scale`."""
        node = self._node
        self._engine.lay_out(node)
        return laid_out_rect(node)

    @property
    def hovered(self) -> bool:
        """Whether the pointer is over it or one of its children."""
        node = self._node
        self._engine.input.settle()
        return bool(node.state & HOVER)

    @property
    def parent(self) -> SleekElement | None:
        """The element that it was added to."""
        node = self._node.parent
        while node is not None and node.part == "content":
            node = node.parent
        return None if node is None or node is self._engine.stage else node.element

    @property
    def children(self) -> list[SleekElement]:
        """A copy of its children, in tree order."""
        if self._container is not None:
            return self._container.children
        return [node.element for node in self._node.children if node.part is None]

    def add(self, child: Element, index: int | None = None) -> Element:
        """Add a child last, or at `index`, and return it. One that has a parent, even this one, is moved."""
        if self._container is not None:
            return self._container.add(child, index)
        self._check_child(child)
        self._engine.structure.attach(self._node, child._node, None if index is None else _check_index(index))
        return child

    def extend(self, children: Iterable[SleekElement]) -> None:
        """Add several children."""
        for child in list(children):
            self.add(child)

    def remove(self, child: SleekElement | None = None) -> None:
        """Detach a child, or with no argument this element. It stays alive, and can be added again."""
        if child is not None:
            holder = self._container or self
            if child._node.parent is not holder._node and child.parent is not self:
                raise ValueError(f"{child!r} is not a child of {self!r}.")
            child.remove()
            return
        self._check_movable()
        self._engine.structure.detach(self._node)

    def bring_to_front(self) -> None:
        """Make it the last of its siblings."""
        node = self._node
        if node.parent is not None and next(reversed(node.parent.children)) is not node:
            self._engine.structure.attach(node.parent, node)

    def send_to_back(self) -> None:
        """Make it the first of its siblings."""
        node = self._node
        if node.parent is not None:
            self._engine.structure.attach(node.parent, node, 0)

    def destroy(self) -> None:
        """End it and everything in it, and give their resources back. Destroying again does nothing."""
        if "_node" in self.__dict__:
            self._check_movable()
            self._engine.structure.destroy(self._node)

    def destroy_children(self) -> None:
        """Destroy every child."""
        for_all(lambda child: child.destroy(), self.children)

    def walk(self) -> Iterator[SleekElement]:
        """It and everything in it, in tree order, without the inner parts of controls."""
        pending = [self._node]
        while pending:
            node = pending.pop()
            if node.alive and node.part is None:
                yield node.element
            pending.extend(reversed(node.children))

    def find(self, name: str) -> SleekElement | None:
        """The first element in the subtree with this `name`."""
        return next((element for element in self.walk() if element._node.name == name), None)

    def add_label(self, text: str, side: Direction = "right") -> SleekLabel:
        """Put a caption just outside one side, in place of any earlier one. It takes no room in layout."""
        checks.named(type(self).__name__, "add_label", check_direction, side)
        x, y = {"left": (0.0, 0.5), "right": (1.0, 0.5), "up": (0.5, 0.0), "down": (0.5, 1.0)}[side]
        gap = ((x - 0.5) * 2 * _LABEL_GAP, (y - 0.5) * _LABEL_GAP)
        label = self.ui.create_label(text, position=gap, position_scale=(x, y), pivot=(1 - x, 1 - y))
        if self._label_holder is None:
            holder = self.ui.create_frame(size_scale=(1, 1), position=self._node.scroll)
            self._label_holder = self._add_part("content", holder)
        if self._side_label is not None:
            self._side_label.destroy()
        self._side_label = self._label_holder._add_part("label", label)
        return label

    def focus(self, *, inherit: bool = False) -> None:
        """Give focus to it, or to the first thing in it that takes focus.

        With `inherit`, focus that came from a click still leaves Space and the arrows to the game. It is
        for a widget that hands focus on because it is hiding what had it.
        """
        focus = self._engine.input.focus
        focus.enter(self._node, engaged=focus.engaged or not inherit)

    def blur(self) -> None:
        """Take focus away, if it is here or inside."""
        focus = self._engine.input.focus
        if focus.node is not None and focus.node.is_within(self._node):
            focus.move_to(None)

    def scroll_into_view(self) -> None:
        """Scroll every view around it as little as it takes to show it."""
        node = self._node
        for outer in list(node.lineage())[1:]:
            if outer.overflow and outer.alive and node.alive:
                outer.element._reveal(node)

    def open_popup(
        self,
        popup: Element,
        *,
        side: Direction = "down",
        at: PairLike | None = None,
        match_width: bool = False,
        menu: bool = True,
    ) -> Element:
        """Float an element beside this one, or at a window point, on screen and unclipped. Return it.

        It follows this element and is destroyed with it; `popup.remove()` closes it. A `menu` takes focus,
        and Escape or a press outside dismisses it.
        """
        checks.named(type(self).__name__, "open_popup", check_direction, side)
        point = checks.named(type(self).__name__, "open_popup", checks.optional(checks.pair), at)
        self._check_child(popup)
        self._needs_teardown = True
        self._engine.input.popups.open(popup._node, self._node, side, point, match_width, menu)
        return popup

    def animate(
        self, *, duration: float | None = None, easing: EasingLike = "ease-out", **targets: Any
    ) -> Animation:
        """Ease numeric, pair or colour properties to new values, over a quarter second unless told."""
        _ = self._node
        return self._engine.styler.animate(self, duration, easing, targets)

    def set_state(self, state: str, on: bool) -> None:
        """Make a widget of your own match `:checked` or `:invalid`, or stop matching it."""
        if state not in _SETTABLE_STATES:
            raise ValueError(f"The states that can be set are 'checked' and 'invalid', not {state!r}.")
        self._node.set_state(_SETTABLE_STATES[state], on)

    def _add_part(self, name: str, part: Element, classes: str = "") -> Element:
        node = part._node
        node.part, node.ignore_layout, node.classes = name, True, class_names(classes)
        self._engine.structure.attach(self._node, node)
        return part

    def _check_child(self, child: object) -> None:
        if not isinstance(child, SleekElement):
            raise TypeError(f"A child must be an element, not {child!r}.{instead_of_child(child)}")
        if child._engine is not self._engine:
            raise ValueError(f"{child!r} belongs to another glazier.")
        child._check_movable()

    def _check_movable(self) -> None:
        node = self._node
        if node.parent is self._engine.stage or node.part == "overlay":
            raise ValueError(
                f"{self!r} is one of the glazier's own layers, so it cannot be moved or destroyed."
            )

    def _enabled_changed(self) -> None:
        self._engine.structure.spread_disabled(self._node)

    def _modal_changed(self) -> None:
        modals = self._engine.input.modals.candidates
        (modals.add if self._modal else modals.discard)(self)
        self._disturb()

    def _disturb(self) -> None:
        self._engine.disturbed = True

    # What the engine asks of each type of element.

    def _describe(self) -> str:
        return ""

    def _measure_width(self, least: bool) -> float:
        """Of its own content, without padding: at ease, or the narrowest that it can be."""
        return 0.0

    def _measure_height(self, width: float) -> float:
        return 0.0

    def _paint(self, node: Node, width: int, height: int) -> tuple[Primitive, ...]:
        """Its own content, in a box of this many pixels at `node.density`."""
        return ()

    def _arranged(self) -> None:
        """Called after layout placed its children, if `node.watches_layout`."""

    def _tick(self, dt: float) -> None:
        """Called on every frame while it is on screen and in `engine.tickers`."""

    def _teardown(self) -> None:
        """Called before it is destroyed, if `_needs_teardown`."""
        self._engine.input.popups.destroy_owned_by(self._node)

    def _wants_focus(self) -> bool:
        return self._drag_payload is not None or self._accepts_drop is not None

    def _reacts_at(self, x: float, y: float) -> bool:
        """Whether a press at this point is its own although it does not block the pointer, as on a link."""
        return False

    def _reveal(self, inner: Node) -> None:
        """Scroll to show a node inside, if `node.overflow`."""

    def _scroll_by(self, dx: float, dy: float) -> bool:
        """Return whether it moved."""
        return False

    def _scroll_towards(self, direction: Direction) -> bool:
        """Scroll a step because focus had nowhere to go. Return whether it moved."""
        return False
