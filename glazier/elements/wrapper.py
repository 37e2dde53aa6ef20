"""The base of composite widgets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, cast

from glazier.elements.element import SleekElement

if TYPE_CHECKING:
    from glazier.elements.interface import IGlazier
    from glazier.style.animation import Animation


class SleekProxy(SleekElement):
    """An invisible element that calls its owner's `update(dt)` and `teardown()`, where it has them."""

    def __init__(self, ui: IGlazier, owner: object = None, **props: Any) -> None:
        super().__init__(ui, **props)
        self.__owner: Any = self if owner is None else owner
        self.__node__.before_destroy(self.__teardown)
        # Only an owner that does something on each frame may keep the window awake.
        update = getattr(type(self.__owner), "update", None)
        if callable(update) and update is not SleekWrapper.update:
            self.__engine__.tickers[self.__node__] = SleekProxy.__update

    def __update(self, dt: float) -> None:
        self.__owner.update(dt)

    def __teardown(self) -> None:
        owner, self.__owner = self.__owner, None
        if callable(teardown := getattr(owner, "teardown", None)):
            teardown()


class SleekWrapper(SleekProxy):
    """Subclass this for a widget of your own. It is its own proxy, and stylesheets select it by class name.

    Keywords passed on to `super().__init__` are applied once your `__init__` has returned, so they override
    its defaults and find the widget built. Public attributes must first be assigned in `__init__`.
    """

    def __init__(self, ui: IGlazier, **props: Any) -> None:
        super().__init__(ui, **props)

    if TYPE_CHECKING:  # a widget has properties of its own, which no signature here could list

        def configure(self, **props: Any) -> Self: ...
        def animate(self, **targets: Any) -> Animation: ...

    @property
    def content(self) -> SleekElement:
        """Where `add` and `children` go: the widget itself, until you assign an inner element."""
        inner = self.__node__.content
        return self if inner is None else cast(SleekElement, inner.element)

    @content.setter
    def content(self, inner: SleekElement) -> None:
        if not inner.__node__.is_within(self.__node__):
            raise ValueError(f"Add {inner!r} to the widget before making it the content.")
        self.__node__.content = None if inner is self else inner.__node__

    def update(self, dt: float) -> None:
        """Called on every frame while the widget is on screen, but only if overridden."""

    def teardown(self) -> None:
        """Called once, just before the widget is destroyed, while it and its children still work."""
