"""The base of composite widgets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from glazier.elements.element import SleekElement

if TYPE_CHECKING:
    from glazier.interface import IGlazier


class SleekProxy(SleekElement):
    """An invisible element that calls its owner's `update(dt)` and `teardown()`, where it has them."""

    _owner: Any = None

    def _back(self, owner: object) -> None:
        self._owner = owner
        self._needs_teardown = True
        # Only an owner that does something on each frame may keep the window awake.
        if getattr(type(owner), "update", SleekWrapper.update) is not SleekWrapper.update:
            self._engine.tickers[self] = None

    def _tick(self, dt: float) -> None:
        self._owner.update(dt)

    def _teardown(self) -> None:
        try:
            if hasattr(self._owner, "teardown"):
                self._owner.teardown()
        finally:
            if not self.destroyed:
                super()._teardown()


def _lacks_glazier(kind: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    takes_one = kind.__init__.__code__.co_varnames[1:2] == ("ui",)
    return takes_one and "ui" not in kwargs and not (args and hasattr(args[0], "_engine"))


class _AppliesKeywordsLast(type):
    if not TYPE_CHECKING:  # type checkers would take this for every widget's signature

        def __call__(cls, *args, **kwargs):
            widget = cls.__new__(cls)
            widget._takes_new_attributes = True
            try:
                widget.__init__(*args, **kwargs)
            except TypeError as error:
                if error.__traceback__.tb_next is None and _lacks_glazier(cls, args, kwargs):
                    name = cls.__name__
                    raise TypeError(f"{name} takes the glazier first, as in {name}(ui, ...).") from None
                raise
            widget._takes_new_attributes = False
            widget._finish()
            return widget


class SleekWrapper(SleekProxy, metaclass=_AppliesKeywordsLast):
    """Subclass this for a widget of your own. It is its own proxy, and stylesheets select it by class name.

    Keywords passed on to `super().__init__` are applied once your `__init__` has returned, so they override
    its defaults and find the widget built. Public attributes must first be assigned in `__init__`.
    """

    def __init__(self, ui: IGlazier, **props: Any) -> None:
        super().__init__(ui)
        self._keywords = props
        self._back(self)

    @property
    def content(self) -> SleekElement:
        """Where `add` and `children` go: the widget itself, until you assign an inner element."""
        _ = self._node
        return self._container or self

    @content.setter
    def content(self, inner: SleekElement) -> None:
        if not inner._node.is_within(self._node):
            raise ValueError(f"Add {inner!r} to the widget before making it the content.")
        self._container = None if inner is self else inner

    def update(self, dt: float) -> None:
        """Called on every frame while the widget is on screen, but only if overridden."""

    def teardown(self) -> None:
        """Called once, just before the widget is destroyed, while it and its children still work."""

    def _finish(self) -> None:
        _ = self._node
        keywords, own = self.__dict__.pop("_keywords"), set(self.classes)
        self._configure(keywords)
        self.classes.add(" ".join(own))
