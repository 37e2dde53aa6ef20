"""What widget code is written against."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, Protocol, Self, Unpack, runtime_checkable

from glazier.elements.animated_sprite import SleekAnimatedSprite
from glazier.elements.button import SleekButton
from glazier.elements.canvas import Draws, SleekCanvas
from glazier.elements.containers import SleekBox, SleekConstraintFrame, SleekFrame
from glazier.elements.image import SleekImage, SleekSprite
from glazier.elements.label import SleekLabel
from glazier.elements.scroll_view import SleekScrollView
from glazier.elements.slider import SleekSlider
from glazier.elements.toggle import SleekToggle
from glazier.elements.window import SleekWindow
from glazier.elements.window_interface import IScreen, IWindow
from glazier.elements.wrapper import SleekProxy
from glazier.engine import Engine
from glazier.images.texture import Texture, TextureSource

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from glazier.backend.host import Host
    from glazier.core.clock import Timer
    from glazier.core.signals import Handlers
    from glazier.core.sources import Bindable
    from glazier.elements.debug_overlay import DebugOverlay
    from glazier.elements.element import SleekElement
    from glazier.elements.image import PictureSource
    from glazier.elements.numeric_field import (
        SleekFloat32Field,
        SleekFloat64Field,
        SleekInt32Field,
        SleekUInt8Field,
        SleekUInt16Field,
        SleekUInt32Field,
    )
    from glazier.elements.overlays import KeyboardOpener
    from glazier.elements.props import (
        AnimatedSpriteProps,
        BoxProps,
        ButtonProps,
        CanvasProps,
        ConstraintFrameProps,
        ElementProps,
        ImageProps,
        NumericFieldProps,
        RevealProps,
        ScrollViewProps,
        SliderProps,
        SpriteProps,
        StringFieldProps,
        ToggleProps,
        WindowProps,
    )
    from glazier.elements.string_field import SleekStringField
    from glazier.events import Event, InputDevice, KeyDown, PadKind
    from glazier.input.prompts import InputPrompts
    from glazier.localisation.marked import Marked
    from glazier.localisation.translations import Translations
    from glazier.scene.glass.settings import GlassSettings
    from glazier.scene.stats import Stats
    from glazier.style.stylesheet import Stylesheet
    from glazier.style.theme import Theme
    from glazier.text.fonts import Fonts


@runtime_checkable
class IGlazier(IWindow, IScreen, Protocol):
    """One UI on one target. Get one from `glazier.create` or `glazier.attach`; `glazier.run` passes one.

    Each `create_*` method only calls the element's class. Every property and event is also a keyword.
    """

    name: str
    """The backend's."""
    host: Host
    """The window's side of the backend: the clipboard, and where a scaled picture is shown."""
    engine: Engine
    """What elements are made on. An object that stands in for a glazier passes this on like the rest."""
    stats: Stats
    """The counters of the last frame that was drawn."""
    on_unused_input: Handlers[Event]
    """Handlers get each event that the UI left to the game: how a program under `run` has hotkeys."""
    shortcuts: list[Callable[[KeyDown], bool]]
    """Asked in turn about each key that focus has no use for, unless under a modal. True uses it up."""
    on_active_device_changed: Handlers[InputDevice]
    """Handlers get `active_device` when it or `pad_kind` changes."""
    on_frame: Handlers[float]
    """Handlers get `dt` on each update. While there is one, `run` does not sleep."""
    on_drawn: Handlers[float]
    """Handlers get the seconds that each `draw` took. They do not keep a window awake."""

    on_sound: Handlers[str]
    """Handlers get the name in each `sound` declaration that starts to apply. Glazier plays nothing."""

    def create_frame(self, *children: SleekElement, **props: Unpack[ElementProps]) -> SleekFrame:
        """An invisible container. The pointer passes through."""
        return SleekFrame(self, *children, **props)

    def create_box(self, *children: SleekElement, **props: Unpack[BoxProps]) -> SleekBox:
        """A panel with a background and an optional `text`. It blocks the pointer."""
        return SleekBox(self, *children, **props)

    def create_button(self, text: Bindable[str] = "", **props: Unpack[ButtonProps]) -> SleekButton:
        """A button with a caption, an icon or both."""
        return SleekButton(self, text, **props)

    def create_label(self, text: Bindable[str] = "", **props: Unpack[RevealProps]) -> SleekLabel:
        """Text."""
        return SleekLabel(self, text, **props)

    def create_image(
        self, texture: Bindable[PictureSource] | None = None, **props: Unpack[ImageProps]
    ) -> SleekImage:
        """A picture or an icon."""
        return SleekImage(self, texture, **props)

    def create_sprite(
        self, texture: Bindable[Texture | TextureSource] | None = None, **props: Unpack[SpriteProps]
    ) -> SleekSprite:
        """A region of a texture, stretched, sliced or tiled."""
        return SleekSprite(self, texture, **props)

    def create_animated_sprite(
        self, texture: Texture | TextureSource | None = None, **props: Unpack[AnimatedSpriteProps]
    ) -> SleekAnimatedSprite:
        """A sprite that plays regions of a sheet, or a GIF."""
        return SleekAnimatedSprite(self, texture, **props)

    def create_canvas(self, draw: Draws | None = None, **props: Unpack[CanvasProps]) -> SleekCanvas:
        """What a function draws with a `Pen`."""
        return SleekCanvas(self, draw, **props)

    def create_constraint_frame(
        self, *children: SleekElement, **props: Unpack[ConstraintFrameProps]
    ) -> SleekConstraintFrame:
        """A container that keeps its children at an aspect ratio."""
        return SleekConstraintFrame(self, *children, **props)

    def create_scroll_view(
        self, *children: SleekElement, **props: Unpack[ScrollViewProps]
    ) -> SleekScrollView:
        """A container that scrolls."""
        return SleekScrollView(self, *children, **props)

    def create_slider(
        self, value: Bindable[float] | None = None, **props: Unpack[SliderProps]
    ) -> SleekSlider:
        """A number that is dragged between `minimum` (0) and `maximum` (1)."""
        return SleekSlider(self, value, **props)

    def create_toggle(self, text: Bindable[str] = "", **props: Unpack[ToggleProps]) -> SleekToggle:
        """A checkbox, or with the class `switch` a switch."""
        return SleekToggle(self, text, **props)

    def create_string_field(
        self, text: Bindable[str] = "", **props: Unpack[StringFieldProps]
    ) -> SleekStringField:
        """A text box of one line or many."""
        from glazier.elements.string_field import SleekStringField

        return SleekStringField(self, text, **props)

    def create_uint8_field(
        self, value: Bindable[int] | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekUInt8Field:
        """A field for a whole number from 0 to 255."""
        from glazier.elements.numeric_field import SleekUInt8Field

        return SleekUInt8Field(self, value, **props)

    def create_uint16_field(
        self, value: Bindable[int] | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekUInt16Field:
        """A field for a whole number from 0 to 65,535."""
        from glazier.elements.numeric_field import SleekUInt16Field

        return SleekUInt16Field(self, value, **props)

    def create_uint32_field(
        self, value: Bindable[int] | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekUInt32Field:
        """A field for a whole number from 0 to 4,294,967,295."""
        from glazier.elements.numeric_field import SleekUInt32Field

        return SleekUInt32Field(self, value, **props)

    def create_int32_field(
        self, value: Bindable[int] | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekInt32Field:
        """A field for a signed 32-bit whole number."""
        from glazier.elements.numeric_field import SleekInt32Field

        return SleekInt32Field(self, value, **props)

    def create_float32_field(
        self, value: Bindable[float] | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekFloat32Field:
        """A field for a single-precision number."""
        from glazier.elements.numeric_field import SleekFloat32Field

        return SleekFloat32Field(self, value, **props)

    def create_float64_field(
        self, value: Bindable[float] | None = None, **props: Unpack[NumericFieldProps]
    ) -> SleekFloat64Field:
        """A field for a double-precision number."""
        from glazier.elements.numeric_field import SleekFloat64Field

        return SleekFloat64Field(self, value, **props)

    def create_window(self, *children: SleekElement, **props: Unpack[WindowProps]) -> SleekWindow:
        """A screen, which is shown by assigning it to `root`."""
        return SleekWindow(self, *children, **props)

    def create_proxy_implementation(self, owner: object) -> SleekProxy:
        """An invisible element that calls `owner.update(dt)` and `owner.teardown()`, where it has them.

        It ties any object to the life of a screen. A `SleekWrapper` is its own proxy.
        """
        return SleekProxy(self, owner)

    @property
    def root(self) -> SleekWindow:
        """The screen that is shown. Assigning another keeps this one alive."""

    @root.setter
    def root(self, window: SleekWindow) -> None: ...
    @property
    def scene(self) -> SleekElement:
        """A layer of ordinary elements under the UI, which glass takes as the game's picture."""

    @property
    def size(self) -> tuple[float, float]:
        """Of the target, in points."""

    @property
    def pixels_per_point(self) -> float:
        """The display's scale, unless set. Assigning `None` follows the display again."""

    @pixels_per_point.setter
    def pixels_per_point(self, scale: float | None) -> None: ...
    @property
    def theme(self) -> Theme:
        """Assigning one, or changing one of its colours, updates every element by the next frame."""

    @theme.setter
    def theme(self, theme: Theme) -> None: ...
    @property
    def reduced_motion(self) -> bool:
        """Whether transitions and animations are instant."""

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None: ...
    @property
    def scroll_view_sensitivity(self) -> float:
        """Multiplies how far a wheel step scrolls."""

    @scroll_view_sensitivity.setter
    def scroll_view_sensitivity(self, factor: float) -> None: ...
    @property
    def pad_starts_navigation(self) -> bool:
        """Whether a pad takes focus when nothing has it. Off under `attach`, where the pad is the game's."""

    @pad_starts_navigation.setter
    def pad_starts_navigation(self, starts: bool) -> None: ...
    @property
    def hover_focuses(self) -> bool:
        """Whether moving the mouse onto a control focuses it, as in a console game's menus."""

    @hover_focuses.setter
    def hover_focuses(self, focuses: bool) -> None: ...
    @property
    def on_screen_keyboard(self) -> KeyboardOpener | None:
        """Given a field in which a pad's confirm was pressed, opens a way to type. `None` submits instead."""

    @on_screen_keyboard.setter
    def on_screen_keyboard(self, opener: KeyboardOpener | None) -> None: ...
    @property
    def input_prompts(self) -> InputPrompts:
        """The actions that `<input=name>` shows, and the names of inputs in words."""

    @property
    def active_device(self) -> InputDevice:
        """What the player used last: "keyboard", "mouse", "touch" or "pad"."""

    @property
    def pad_kind(self) -> PadKind:
        """Whose symbols are on the pad that was used last: "xbox", "playstation" or "nintendo"."""

    @property
    def locale(self) -> str:
        """The player's language, such as "de" or "pt_BR". It is "en" at first; "pseudo" tests a screen."""

    @locale.setter
    def locale(self, name: str) -> None: ...
    @property
    def translations(self) -> Translations | None:
        """The catalogues in which `tr` looks."""

    @translations.setter
    def translations(self, translations: Translations | None) -> None: ...
    @property
    def fonts(self) -> Fonts:
        """Where font files and inline icons are registered."""

    @property
    def glass(self) -> GlassSettings:
        """The quality and cost of glass."""

    @property
    def debug_overlay(self) -> DebugOverlay:
        """Frame rate, counters and what the game reports. Set its `visible` to show it."""

    @property
    def focused(self) -> SleekElement | None:
        """The element that has focus."""

    @property
    def should_game_process_input(self) -> bool:
        """False while the pointer is over or holding UI, unless the game has it, and under a modal."""

    @property
    def should_game_process_key_down(self) -> bool:
        """False while a field has focus or a key is being rebound, and under a modal."""

    @property
    def supports_depth(self) -> bool:
        """Otherwise draw order is tree order."""

    @property
    def supports_rich_text_alpha(self) -> bool:
        """Otherwise a colour tag's alpha is ignored."""

    @property
    def supports_automatic_layout(self) -> bool:
        """Otherwise rows, columns and grids only stack their children at their own sizes."""

    @property
    def supports_tiling_sprite(self) -> bool:
        """Otherwise tiles stretch."""

    @property
    def supports_backdrop_blur(self) -> bool:
        """Otherwise glass is a tinted body with a rim."""

    @property
    def supports_refraction(self) -> bool:
        """Otherwise glass does not bend what is behind it."""

    @property
    def supports_shaders(self) -> bool:
        """Whether an element's `shader` runs. Otherwise the element is drawn plain."""

    @property
    def closed(self) -> bool:
        """Whether `close` has been called."""

    def add_stylesheet(
        self, text: str, *, images: Mapping[str, Texture | TextureSource] | None = None
    ) -> Stylesheet:
        """Add rules that win over the theme's and earlier sheets'. `url(name)` looks in `images` first."""

    def load_stylesheet(
        self,
        path: str | PathLike[str],
        watch: bool = False,
        *,
        images: Mapping[str, Texture | TextureSource] | None = None,
    ) -> Stylesheet:
        """Add a file's rules. With `watch`, saving the file restyles the running UI."""

    def call_soon(self, callback: Callable[[], object]) -> None:
        """Call a function during the next update. Other threads may use only this and `refresh`."""

    def refresh(self) -> None:
        """Wake a sleeping `run` window, so that it reads its bindings. Any thread may call this."""

    def tr(self, text: str, plural: str | None = None, /, *, context: str = "", **values: Any) -> Marked:
        """Mark a string, so that it follows `locale`. Values fill its {fields}; `n` picks the plural form.

        A value may be a function. `context` tells apart two meanings of the same words.
        """

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        """Call a function once `update` has been given this many more seconds."""

    def handle(self, event: object) -> bool:
        """Take a pygame event or a neutral one. True means that the UI used it and the game should not."""

    def update(self, dt: float) -> None:
        """Move time on by `dt` seconds: timers, animations, `on_frame` and hover."""

    def draw(self) -> None:
        """Draw the UI over the target, which is cleared first unless it is the game's."""

    def screenshot(self) -> NDArray[np.uint8]:
        """The picture as RGBA of shape (height, width, 4), row 0 at the top.

        Under `attach` it is the target as it stands, so call it after `draw`.
        """

    def run(self) -> None:
        """Run the window that `create` opened, until the user or `close` closes it."""

    def close(self) -> None:
        """Destroy the elements and free everything. Closing again does nothing."""

    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...
