"""The members of `IGlazier` that only pass a question or a setting on to the engine."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, cast

from glazier import checks
from glazier.elements.element import SleekElement
from glazier.elements.interface import IGlazier
from glazier.events import InputDevice, PadKind
from glazier.images.texture import Texture, TextureSource
from glazier.localisation.locale import check_locale
from glazier.localisation.marked import Marked
from glazier.localisation.translations import Translations

if TYPE_CHECKING:
    from glazier.input.prompts import InputPrompts
    from glazier.scene.glass.settings import GlassSettings
    from glazier.style.stylesheet import Stylesheet
    from glazier.style.theme import Theme
    from glazier.text.fonts import Fonts


class EngineDelegates(IGlazier):
    """`IGlazier` says what each of these means."""

    @property
    def theme(self) -> Theme:
        return self.engine.styler.theme

    @theme.setter
    def theme(self, theme: Theme) -> None:
        self.engine.styler.theme = theme

    @property
    def reduced_motion(self) -> bool:
        return self.engine.styler.reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        self.engine.styler.reduced_motion = checks.named("ui", "reduced_motion", checks.boolean, reduced)
        self.engine.typesetter.motion_changed()

    @property
    def scroll_view_sensitivity(self) -> float:
        return self.engine.scroll_view_sensitivity

    @scroll_view_sensitivity.setter
    def scroll_view_sensitivity(self, factor: float) -> None:
        self.engine.scroll_view_sensitivity = checks.named(
            "ui", "scroll_view_sensitivity", checks.positive, factor
        )

    @property
    def pad_starts_navigation(self) -> bool:
        return self.engine.input.pad.starts_navigation

    @pad_starts_navigation.setter
    def pad_starts_navigation(self, starts: bool) -> None:
        self.engine.input.pad.starts_navigation = checks.named(
            "ui", "pad_starts_navigation", checks.boolean, starts
        )

    @property
    def hover_focuses(self) -> bool:
        return self.engine.input.pointer.hover_focuses

    @hover_focuses.setter
    def hover_focuses(self, focuses: bool) -> None:
        self.engine.input.pointer.hover_focuses = checks.named("ui", "hover_focuses", checks.boolean, focuses)

    @property
    def input_prompts(self) -> InputPrompts:
        return self.engine.prompts

    @property
    def active_device(self) -> InputDevice:
        return self.engine.input.devices.active

    @property
    def pad_kind(self) -> PadKind:
        return self.engine.input.devices.pad_kind

    @property
    def locale(self) -> str:
        return self.engine.locale.name

    @locale.setter
    def locale(self, name: str) -> None:
        self.engine.switch_locale(checks.named("ui", "locale", check_locale, name), self.translations)

    @property
    def translations(self) -> Translations | None:
        return self.engine.locale.translations

    @translations.setter
    def translations(self, translations: Translations | None) -> None:
        if not isinstance(translations, Translations | None):
            raise TypeError(f"ui.translations takes glazier.Translations(folder), not {translations!r}.")
        self.engine.switch_locale(self.locale, translations)

    @property
    def fonts(self) -> Fonts:
        return self.engine.typesetter.fonts

    @property
    def glass(self) -> GlassSettings:
        return self.engine.frame.glass

    @property
    def focused(self) -> SleekElement | None:
        self.engine.sync()
        node = self.engine.input.focus.node
        return cast(SleekElement, node.element) if node is not None and node.alive else None

    @property
    def should_game_process_input(self) -> bool:
        self.engine.sync()
        return self.closed or self.engine.input.game_may_have_pointer

    @property
    def should_game_process_key_down(self) -> bool:
        self.engine.sync()
        return self.closed or self.engine.input.game_may_have_keys

    @property
    def supports_depth(self) -> bool:
        return "depth" in self.engine.tree.capabilities

    @property
    def supports_rich_text_alpha(self) -> bool:
        return "rich_text_alpha" in self.engine.tree.capabilities

    @property
    def supports_automatic_layout(self) -> bool:
        return "automatic_layout" in self.engine.tree.capabilities

    @property
    def supports_tiling_sprite(self) -> bool:
        return "tiling_sprite" in self.engine.tree.capabilities

    @property
    def supports_backdrop_blur(self) -> bool:
        return "backdrop_blur" in self.engine.tree.capabilities

    @property
    def supports_refraction(self) -> bool:
        return "refraction" in self.engine.tree.capabilities

    @property
    def supports_shaders(self) -> bool:
        return "shaders" in self.engine.tree.capabilities

    @property
    def closed(self) -> bool:
        return self.engine.tree.closed

    def add_stylesheet(
        self, text: str, *, images: Mapping[str, Texture | TextureSource] | None = None
    ) -> Stylesheet:
        return self.engine.styler.add_stylesheet(text, images)

    def load_stylesheet(
        self,
        path: str | PathLike[str],
        watch: bool = False,
        *,
        images: Mapping[str, Texture | TextureSource] | None = None,
    ) -> Stylesheet:
        return self.engine.styler.load_stylesheet(path, watch, images)

    def tr(self, text: str, plural: str | None = None, /, *, context: str = "", **values: Any) -> Marked:
        return Marked(self.engine.locale, text, plural, context, values)
