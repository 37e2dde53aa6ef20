"""Themes: a palette of roles, and sheets that use them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, MutableMapping
from functools import cache
from pathlib import Path
from typing import Protocol, Self, overload
from weakref import WeakSet

from tinycss2.ast import HashToken
from tinycss2.serializer import serialize_string_value

from glazier import checks
from glazier.errors import did_you_mean
from glazier.geometry.color import Color
from glazier.style.color import ROLES, ColorLike, SleekColor, to_hex
from glazier.style.properties import is_custom
from glazier.style.sheet import Sheet, read_file, read_text
from glazier.style.spelling import check_names
from glazier.style.tokens import Mistake, Variable
from glazier.style.values import color_names, literal_color, only
from glazier.style.variables import check

_FOLDER = Path(__file__).with_name("themes")


class ThemeUser(Protocol):
    def theme_changed(self) -> None: ...


@cache
def built_in_sheet(name: str) -> Sheet:
    return read_file(_FOLDER / f"{name}.css")


class Palette(MutableMapping[str, Color]):
    """A theme's colours by role. A sheet reads the role `on_accent` as `var(--on-accent)`."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._colors: dict[str, Color] = {}

    def __getitem__(self, role: str) -> Color:
        name = _role_name(role)
        if name not in self._colors:
            raise KeyError(f"The theme has no role {role!r}.{did_you_mean(name, self._colors)}")
        return self._colors[name]

    def __setitem__(self, role: str, color: ColorLike) -> None:
        name, value = _role_name(role), SleekColor(color).resolve(self._theme)
        if not name.isidentifier():
            raise ValueError(f"A role's name has letters, digits and underscores, unlike {role!r}.")
        if self._colors.get(name) != value:
            ROLES.add(name)
            self._colors[name] = value
            for user in list(self._theme._users):
                user.theme_changed()

    def __delitem__(self, role: str) -> None:
        raise TypeError("A role cannot be deleted, since sheets and elements may use it.")

    def __iter__(self) -> Iterator[str]:
        return iter(self._colors)

    def __len__(self) -> int:
        return len(self._colors)

    def __repr__(self) -> str:
        return f"Palette({ {role: to_hex(color) for role, color in self._colors.items()} })"


def _role_name(role: str) -> str:
    return role.lower().removeprefix("--").replace("-", "_")


class _Role:
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, theme: None, owner: type) -> Self: ...
    @overload
    def __get__(self, theme: Theme, owner: type) -> SleekColor: ...
    def __get__(self, theme: Theme | None, owner: type) -> Self | SleekColor:
        return self if theme is None else SleekColor(theme.palette[self._name])

    def __set__(self, theme: Theme, color: ColorLike) -> None:
        theme.palette[self._name] = color


class Theme:
    """A palette and a stylesheet, on top of a copy of `base` (by default the dark theme).

    Colours under `:root` in the sheet become roles, as do the entries of `palette`. Changing a role, as in
    `theme.accent = "teal"`, updates every glazier that uses the theme.
    """

    __slots__ = ("__weakref__", "_palette", "_sheets", "_users", "name")

    _sheets: tuple[Sheet, ...]

    backdrop = _Role()
    """What a window of Glazier's own is cleared to."""
    background = _Role()
    """Panels."""
    foreground = _Role()
    """Marks on panels that are not text: scroll thumbs, and your own icons."""
    font = _Role()
    """Text."""
    muted = _Role()
    """Text that matters less, and placeholders."""
    control = _Role()
    """Buttons."""
    field = _Role()
    """Text fields and empty checkboxes."""
    track = _Role()
    """The grooves of sliders and switches."""
    border = _Role()
    """Hairlines."""
    edge = _Role()
    """Outlines that must be seen, such as an empty checkbox's."""
    knob = _Role()
    """Switches' knobs and sliders' handles."""
    shadow = _Role()
    """What panels and tooltips cast."""
    accent = _Role()
    """Primary buttons, and whatever is on or filled."""
    on_accent = _Role()
    """Text and marks on the accent."""
    link = _Role()
    """Links in rich text."""
    bad = _Role()
    """Errors, as text or outline."""
    good = _Role()
    """Success."""
    warning = _Role()
    """Warnings."""
    danger = _Role()
    """Buttons that destroy something."""
    hover = _Role()
    """Laid over what is under the pointer."""
    press = _Role()
    """Laid over what is pressed."""
    tooltip = _Role()
    """Tooltips."""
    on_tooltip = _Role()
    """Text on tooltips."""

    def __init__(
        self,
        palette: Mapping[str, ColorLike] | None = None,
        stylesheet: str = "",
        *,
        base: Theme | None = None,
        name: str = "custom",
    ) -> None:
        self._begin(name)
        base = base or Theme.dark()
        self._sheets = base._sheets
        self._palette.update(base.palette)
        if stylesheet:
            self._add(read_text(stylesheet, f"<theme {name}>"))
        for role, color in (palette or {}).items():
            self._palette[role] = color
        if stylesheet:
            self._check_last_sheet()

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, base: Theme | None = None) -> Self:
        """Read a theme from a stylesheet file, and name it after the file."""
        theme = cls(base=base, name=Path(path).stem)
        theme._add(read_file(path))
        theme._check_last_sheet()
        return theme

    @classmethod
    def dark(cls) -> Self:
        """A new copy of the default theme."""
        return cls._built_in("dark", "dark", "glass", "glass-dark", "glass-knobs")

    @classmethod
    def light(cls) -> Self:
        """A new copy of the light theme."""
        return cls._built_in("light", "light", "glass", "glass-light", "glass-knobs")

    @classmethod
    def high_contrast(cls) -> Self:
        """A new copy of the theme in white and yellow on black, with strong outlines."""
        return cls._built_in("high_contrast", "dark", "high-contrast", "glass", "glass-contrast")

    @classmethod
    def pixel_art(cls, *, font: str | None = None, size: float | None = None) -> Self:
        """A new copy of the theme that is drawn with sliced sprites.

        With a `size` in points, all text has that size and every part is scaled to suit: at 8, a texel is a
        point and the widgets fit 320x180. `font` names a family, by default the bundled Tiny5, which is
        sharp at multiples of 8. With neither, the text is the other themes'.
        """
        theme = cls._built_in("pixel_art", "dark", "pixel-art", "glass", "glass-dark")
        if font is not None or size is not None:
            theme._add(built_in_sheet("pixel-text"))
            theme._add(read_text(_pixel_metrics(font, size), "<theme pixel_art>"))
        return theme

    @classmethod
    def compact(cls, *, base: Theme | None = None) -> Self:
        """A denser copy of a theme, by default the dark one, for tools."""
        theme = cls(base=base, name="compact")
        theme._add(built_in_sheet("compact"))
        return theme

    @classmethod
    def bare(cls) -> Self:
        """A new theme with no look to undo: no fills, lines, corners, shadows, padding or motion."""
        return cls._built_in("bare", "dark", "glass", "bare")

    @property
    def palette(self) -> Palette:
        """Every role and its colour. Assign to change one, or to add a role of your own."""
        return self._palette

    def __repr__(self) -> str:
        return f"<Theme {self.name}>"

    def __setattr__(self, name: str, value: object) -> None:
        if not hasattr(type(self), name):
            hint = did_you_mean(name, self._palette) or f" Add one with theme.palette[{name!r}] = colour."
            raise AttributeError(f"Theme has no attribute {name!r}.{hint}")
        super().__setattr__(name, value)

    def _begin(self, name: str) -> None:
        self.name = name
        """What it is called."""
        self._users: WeakSet[ThemeUser] = WeakSet()
        self._palette = Palette(self)
        self._sheets = ()

    @classmethod
    def _built_in(cls, name: str, *sheets: str) -> Self:
        theme = cls.__new__(cls)
        theme._begin(name)
        for sheet in sheets:
            theme._add(built_in_sheet(sheet))
        return theme

    def _add(self, sheet: Sheet) -> None:
        """Take a sheet, moving the colours under its `:root` to the palette, where code can change them."""
        rules = []
        for rule in sheet.rules:
            if [selector.text.lower() for selector in rule.selectors] == [":root"]:
                kept = []
                for declaration in rule.declarations:
                    color = _plain_color(declaration.tokens) if is_custom(declaration.name) else None
                    if (
                        color is None
                        or "_" in declaration.name
                        or not _role_name(declaration.name).isidentifier()
                    ):
                        kept.append(declaration)
                    else:
                        self._palette[declaration.name] = color
                rule = rule._replace(declarations=kept)
            rules.append(rule)
        self._sheets += (sheet._replace(rules=rules),)

    def _check_last_sheet(self) -> None:
        *others, last = (built_in_sheet("controls"), *self._sheets)
        check_names(last, others)
        check(last, others, self._variables())

    def _variables(self) -> dict[str, Variable]:
        texts = {
            "--" + role.replace("_", "-"): to_hex(color) for role, color in self._palette._colors.items()
        }
        return {name: Variable(text, [HashToken(1, 1, text[1:], False)]) for name, text in texts.items()}


def _pixel_metrics(font: str | None, size: float | None) -> str:
    """The variables that the pixel-art sheets are written in."""
    family = "Tiny5" if font is None else checks.named("Theme.pixel_art", "font", checks.text, font)
    if Path(family).suffix.lower() in (".ttf", ".otf", ".ttc", ".fnt", ".png"):
        raise ValueError(f"Theme.pixel_art takes a family's name. First call ui.fonts.register({family!r}).")
    points = 8.0 if size is None else checks.named("Theme.pixel_art", "size", checks.number, size)
    if not 4 <= points <= 128:
        raise ValueError(f"Theme.pixel_art: size is from 4 to 128 points, not {size!r}.")
    return f""":root {{
        font-family: "{serialize_string_value(family)}";
        --size: {points}px;
        --texel: {max(round(points / 8), 1)};
        --part-scale: {points / 16};
        --spacing-scale: {points / 20};
    }}"""


def _plain_color(tokens: list[object] | None) -> Color | None:
    try:
        token = only(tokens or [])
        # Refusing a word looks for the colour that was meant, which is slow.
        if token.type == "ident" and token.lower_value not in (*color_names(), "transparent"):
            return None
        return literal_color(token)
    except Mistake:
        return None
