"""Choosing a colour."""

import re
from collections.abc import Callable
from colorsys import hsv_to_rgb, rgb_to_hsv
from typing import Any, Unpack

import numpy as np

import glazier
from glazier import (
    Color,
    Column,
    IGlazier,
    Press,
    Property,
    Row,
    Signal,
    SleekColor,
    SleekElement,
    SleekSprite,
    Texture,
    checks,
)
from glazier.types import Bindable, ColorLike
from sleek.containers.grip import Grip
from sleek.widget import Widget

_BARE_HEX = re.compile(r"[0-9a-fA-F]{3,8}")
_NUDGE = 0.04


class ColorPickerProps(glazier.props.ElementProps, total=False):
    """The keywords of `ColorPicker`."""

    has_alpha: Bindable[bool]
    on_value_changed: Callable[["ColorPicker", Color], object]


def _color(hue: float, saturation: float, brightness: float, alpha: int = 255) -> Color:
    red, green, blue = (round(channel * 255) for channel in hsv_to_rgb(hue, saturation, brightness))
    return Color(red, green, blue, alpha)


def _hex(color: Color) -> str:
    return "#" + bytes(color[:3] if color.a == 255 else color).hex()


def _checkerboard(ui: IGlazier) -> SleekSprite:
    squares = Texture(np.array([[200, 130], [130, 200]], np.uint8))
    sprite = ui.create_sprite(squares, draw_method="tiled", texel_size=6, pixelated=True, classes="checks")
    return sprite.configure(size=(0, 0), size_scale=(1, 1), ignore_layout=True)


class ColorField(Grip):
    """Saturation across and brightness up."""

    on_moved = Signal[float, float]()
    """The player chose this saturation and brightness."""

    drags_within = True

    def __init__(self, ui: IGlazier) -> None:
        super().__init__(ui, grow=1, accessible_name=ui.tr("Saturation and brightness"))
        for shade in ("whiteness", "blackness"):
            self.add(ui.create_frame(classes=shade, size=(0, 0), size_scale=(1, 1)))
        self.marker = self.add(ui.create_frame(classes="marker", pivot=(0.5, 0.5), ignore_layout=True))

    def nudge(self, across: int, down: int) -> None:
        x, y = self.marker.position_scale
        self._move_marker(x + across * _NUDGE, y + down * _NUDGE)

    def handle_press(self, press: Press) -> bool:
        taken = super().handle_press(press)
        if taken:
            self.handle_drag(press)
        return taken

    def handle_drag(self, press: Press) -> None:
        _, _, width, height = self.rect
        self._move_marker(press.x / max(width, 1), press.y / max(height, 1))

    def _move_marker(self, x: float, y: float) -> None:
        self.on_moved.emit(min(max(x, 0), 1), 1 - min(max(y, 0), 1))


class ColorPicker(Widget):
    """A field of shades, a hue slider, and a text field that takes any CSS colour."""

    has_alpha = Property(False, changed="_refresh")
    """Whether the player can change the alpha."""
    on_value_changed = Signal[Color]()
    """The player changed the colour."""

    def __init__(
        self, ui: IGlazier, value: Bindable[ColorLike] = "white", **props: Unpack[ColorPickerProps]
    ) -> None:
        super().__init__(ui, **props, value=value)
        self.layout, self.accessible_role = Column(), "group"
        # Kept apart from the colour, since grey has no hue to come back to.
        self._hsv, self._opaqueness = (0.0, 0.0, 1.0), 255
        self._shades = self.add(ColorField(ui))
        self._shades.on_moved.connect(lambda _, x, y: self._pick((self._hsv[0], x, y), self._opaqueness))
        self._hue = ui.create_slider(maximum=360, accessible_name=ui.tr("Hue"))
        self._hue.on_value_changed.connect(
            lambda _, degrees: self._pick((degrees / 360, *self._hsv[1:]), self._opaqueness)
        )
        self._alpha = ui.create_slider(maximum=255, accessible_name=ui.tr("Alpha"))
        self._alpha.on_value_changed.connect(lambda _, alpha: self._pick(self._hsv, round(alpha)))
        self._fade, self._swatch = (
            ui.create_frame(size=(0, 0), size_scale=(1, 1), classes="coat") for _ in "ab"
        )
        self._add_strip(self._hue, ui.create_frame(classes="hues", size=(0, 0), size_scale=(1, 1)))
        self._alpha_strip = self._add_strip(self._alpha, _checkerboard(ui), self._fade)
        self._entry = ui.create_string_field(
            grow=1, size=(68, None), max_length=64, direction="ltr", accessible_name=ui.tr("Colour")
        )
        self._entry.on_text_submitted.connect(self._read_entry)
        self._entry.on_text_escaped.connect(lambda _: self._refresh())
        self._entry.on_focus_changed.connect(self._leave_entry)
        sample = ui.create_frame(_checkerboard(ui), self._swatch, classes="swatch")
        self.add(ui.create_frame(sample, self._entry, layout=Row(gap=8, align="center", wrap=True)))
        self._refresh()

    @property
    def value(self) -> Color:
        """The colour, in channels from 0 to 255. A theme role that is assigned is looked up once."""
        return _color(*self._hsv, self._opaqueness)

    @value.setter
    def value(self, color: Bindable[ColorLike]) -> None:
        literal = checks.named(type(self).__name__, "value", SleekColor, color).resolve(self.ui.theme)
        if literal != self.value:  # the same again must not undo what is being typed
            self._hsv, self._opaqueness = self._hsv_of(literal), literal.a
            self._refresh()

    def value_for_ref(self, old: Any, value: Color) -> Any:
        return color_like(old, value)

    def handle_input_cancelled(self) -> None:
        self._refresh()

    def _add_strip(self, slider: SleekElement, *coats: SleekElement) -> SleekElement:
        band = self.ui.create_frame(*coats, classes="band", size=(0, None), size_scale=(1, 0))
        band.configure(position_scale=(0, 0.5), pivot=(0, 0.5), ignore_layout=True)
        slider.configure(size=(0, None), size_scale=(1, 0))
        return self.add(self.ui.create_frame(band, slider, direction="ltr"))  # colours are a picture

    def _hsv_of(self, color: Color) -> tuple[float, float, float]:
        if color[:3] == self.value[:3]:
            return self._hsv
        hue, saturation, brightness = rgb_to_hsv(color.r / 255, color.g / 255, color.b / 255)
        return hue if saturation else self._hsv[0], saturation if brightness else self._hsv[1], brightness

    def _pick(self, hsv: tuple[float, float, float], alpha: int) -> None:
        before = self.value
        self._hsv, self._opaqueness = hsv, alpha
        self._refresh()
        if self.value != before:
            self.on_value_changed.emit(self.value)

    def _read_entry(self, entry: SleekElement, text: str) -> None:
        text = text.strip()
        try:
            color = SleekColor("#" + text if _BARE_HEX.fullmatch(text) else text).resolve(self.ui.theme)
        except ValueError as error:
            entry.set_state("invalid", True)
            entry.tooltip = str(error)
        else:
            self._pick(self._hsv_of(color), color.a if self.has_alpha else self._opaqueness)

    def _leave_entry(self, entry: SleekElement, focused: bool) -> None:
        if not focused:
            self._read_entry(entry, self._entry.text)

    def _refresh(self) -> None:
        color, (hue, saturation, brightness) = self.value, self._hsv
        opaque, pure = color._replace(a=255), _color(hue, 1, 1)
        self._shades.background_color = pure
        self._shades.marker.configure(position_scale=(saturation, 1 - brightness), background_color=opaque)
        self._hue.value, self._alpha.value = hue * 360, color.a
        self._alpha_strip.visible = self.has_alpha
        if self.has_alpha:
            ends = f"{_hex(color._replace(a=0))}, {_hex(opaque)}"
            self._fade.style["background-image"] = f"linear-gradient(to right, {ends})"
        self._swatch.background_color = color
        self._entry.configure(text=_hex(color), tooltip="")
        self._entry.set_state("invalid", False)


def color_like(model: Any, color: Color) -> Any:
    """A colour in the type that the game holds."""
    if isinstance(model, Color) or not (isinstance(model, SleekColor) or hasattr(model, "__len__")):
        return color
    if isinstance(model, str):
        return "#" + bytes(color[:3] if color.a == 255 else color).hex()
    if isinstance(model, SleekColor):
        return SleekColor(color)
    channels = color[: 3 if len(model) == 3 and color.a == 255 else 4]
    return type(model)(channels) if type(model) in (tuple, list) else type(model)(*channels)
