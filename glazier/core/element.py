"""What the passes may ask of an element, beside `measure` and `paint`, which they find in its `Kind`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, overload
from weakref import ref

from glazier import checks
from glazier.core.bindings import Binding
from glazier.core.dirty import BOX
from glazier.core.edits import Edit
from glazier.core.input_hooks import InputHooks
from glazier.core.properties import EngineProperty, Property, PropertyOwner
from glazier.core.records import TextDirection
from glazier.core.signals import Handlers, Offer, Signal
from glazier.core.sources import Ref, in_type_of
from glazier.core.states import RIGHT_TO_LEFT
from glazier.geometry.rect import Rect

_FRAME_OFFER = Offer("on_frame", ("dt",))
_COMMIT_OFFER = Offer("on_committed", ("element", "old", "new"))


class _Commits(Signal[Any, Any]):
    """The engine follows a control's edits only once something asks for this event."""

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self._offer = _COMMIT_OFFER

    if not TYPE_CHECKING:  # the base's overloads say what it gives

        def __get__(self, element, owner):
            if element is not None:
                node = element.__node__
                if not element.__edited__:
                    raise AttributeError(f"{owner.__name__} has no value that the player changes, to commit.")
                Edit.of(node).is_heard = True
            return super().__get__(element, owner)


class _FrameHandlers(Handlers[float]):
    """One element's. They hang on the glazier's own event while there are any, and the element lives."""

    def __init__(self, of_glazier: Handlers[float]) -> None:
        super().__init__(_FRAME_OFFER)
        self._of_glazier = of_glazier
        weakly = ref(self)

        def relay(dt: float) -> None:
            if (handlers := weakly()) is None:
                of_glazier.disconnect(relay)
            else:
                handlers.call(dt)

        self._relay = relay

    def connect(self, handler: Callable[[float], object]) -> Callable[[float], object]:
        super().connect(handler)
        self._of_glazier.connect(self._relay)
        return handler

    def disconnect(self, handler: Callable[[float], object]) -> None:
        super().disconnect(handler)
        if not self:
            self.disconnect_all()

    def disconnect_all(self) -> None:
        super().disconnect_all()
        self._of_glazier.disconnect(self._relay)


class _EachFrame(Signal[float]):
    """An event whose handlers are given `dt` alone."""

    @overload  # type: ignore[override]
    def __get__(self, element: None, owner: type) -> Self: ...
    @overload
    def __get__(self, element: object, owner: type) -> Handlers[float]: ...
    def __get__(self, element: Any, owner: type) -> Any:
        if element is None:
            return self
        _ = element.__node__
        return vars(element).setdefault(self.name, _FrameHandlers(element.__ui__.on_frame))


def _direction_changed(element: PropertyOwner) -> None:
    element.__node__.tree.structure.spread_direction(element.__node__)


class Element(PropertyOwner, InputHooks):
    """The signals that the engine emits, and the hooks that it calls. `SleekElement` builds on this."""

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
    on_drag_started = Signal[()]()
    """It was picked up, by pointer or by confirm."""
    on_drag_ended = Signal[bool]()
    """A drag from it ended, and was accepted or not."""
    on_committed = _Commits()
    """The player finished changing its value. Handlers get the value before the edit, and the value now."""
    on_frame = _EachFrame()
    """As `ui.on_frame`, until the element is destroyed. Handlers get `dt` alone."""

    data = Property[Any](None)
    """Whatever the game likes to keep with it."""
    direction = EngineProperty[TextDirection | None, TextDirection | None](
        None, check=checks.optional(checks.one_of(TextDirection)), changed=_direction_changed
    )
    """Which way it and its children read. `None` takes the parent's, and at the top the locale's."""
    follows_direction = EngineProperty[bool, bool](False, invalidates=BOX)
    """Whether, placed by hand in a parent that reads right to left, it goes to the mirrored place."""

    @property
    def is_right_to_left(self) -> bool:
        """Whether it reads from right to left, by its own `direction` or one that it inherits."""
        return bool(self.__node__.state & RIGHT_TO_LEFT)

    def read_bindings(self) -> None:
        """Bring its bound properties, and those of all that shows in it, up to date now. A failure raises."""
        self.__node__.tree.bindings.read_under(self.__node__)

    def is_bound(self, name: str, *, both_ways: bool = False) -> bool:
        """Whether a property follows a function or a `ref`. With `both_ways`, only a `ref` counts."""
        binding = (self.__node__.drivers or {}).get(name)
        return isinstance(binding, Binding) and (not both_ways or isinstance(binding.source, Ref))

    def read_source(self, name: str) -> Any:
        """What a bound property's function returns now. The property itself follows on the next frame."""
        binding = (self.__node__.drivers or {}).get(name)
        if not isinstance(binding, Binding):
            raise ValueError(f"{type(self).__name__}.{name} is not bound.")
        binding.forget()
        return binding.read()

    def write_ref(self, name: str) -> None:
        """For controls: give a property's value to its `ref`, if it has one, and fire nothing."""
        if isinstance(binding := (self.__node__.drivers or {}).get(name), Binding):
            binding.write_ref()

    def value_for_ref(self, old: Any, value: Any) -> Any:
        """For controls: what a `ref` is given in place of its `old` value. It keeps the game's type."""
        return in_type_of(old, value)

    def begin_edit(self) -> None:
        """For controls: the player began an edit that outlasts a press, as typing does.

        Until `end_edit`, or until focus leaves, bindings leave its value alone and `on_committed` waits. So
        it is for any control that this one is a part of.
        """
        self.__node__.tree.edits.typed_in[self.__node__] = None

    def end_edit(self) -> None:
        """For controls: the player finished an edit, as with Enter."""
        self.__node__.tree.edits.end(self.__node__)

    def handle_layout(self) -> None:
        """Layout has placed it and its children. Override this to place parts that depend on its size."""

    def remove(self) -> None:
        """Take it out of its parent."""
        raise NotImplementedError

    def destroy(self) -> None:
        """End it and everything in it."""
        raise NotImplementedError

    def scroll_into_view(self) -> None:
        """Scroll every view around it as little as it takes to show it."""
        raise NotImplementedError

    def handle_reveal(self, inner: Any, part: Rect | None = None) -> None:
        """An element inside it, or a `part` of that in its own points, should be scrolled into view."""
