"""The base of the widgets that `sleek` exports. It is `SleekWrapper`, with keywords for type checkers."""

from typing import TYPE_CHECKING, Self, Unpack

from glazier import SleekWrapper

if TYPE_CHECKING:
    from glazier.types import Animation
    from sleek.keywords import AnimateKeywords, ConfigureKeywords

    class Widget(SleekWrapper):
        def configure(self, **props: Unpack[ConfigureKeywords]) -> Self: ...  # type: ignore[override]
        def animate(self, **targets: Unpack[AnimateKeywords]) -> Animation: ...  # type: ignore[override]

else:
    Widget = SleekWrapper
