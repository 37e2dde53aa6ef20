"""What errors suggest to someone who wrote another toolkit's word, which no spelling check would find."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Self

from glazier.errors import did_you_mean

# The words, the name that the object must have for the advice to hold, and the advice.
_ADVICE = (
    ("width height w h", "size", "Use size=(width, height)."),
    ("x y left top pos", "position", "Use position=(x, y)."),
    ("anchor center", "pivot", "Use position_scale and pivot: (0.5, 0.5) for both centres it."),
    ("gap spacing align justify", "layout", "It belongs to the layout, as in layout=Row(gap=8)."),
    ("margin", "layout", "Use the gap or padding of the parent's layout."),
    ("style css", "classes", "Give it classes, or set element.style[name] = value afterwards."),
    ("bold italic", "font_style", "Use font_style."),
    ("font", "font_family", "Use font_family, font_size and font_style."),
    ("bg", "background_color", "Use background_color."),
    ("id", "name", "Use name."),
    ("disabled", "enabled", "Use enabled=False."),
    ("hidden", "visible", "Use visible=False."),
    ("alpha", "opacity", "Use opacity."),
    ("parent children", "layout", "Pass children positionally, or call parent.add(child)."),
    ("checked selected", "value", "Use value."),
    ("label caption value", "text", "Use text."),
    ("command callback action on_change", "on_value_changed", "Use on_value_changed."),
    ("command callback action on_change", "on_text_changed", "Use on_text_changed."),
    ("command callback action on_press", "on_clicked", "Use on_clicked."),
    ("add append", "root", "Elements go in the root: ui.root.add(element)."),
    ("quit exit stop", "close", "Use ui.close()."),
    ("render draw_ui", "draw", "Use ui.draw()."),
    ("process_events handle_event", "handle", "Use ui.handle(event)."),
    ("create_checkbox create_switch", "create_toggle", "Use create_toggle."),
    ("create_text_field create_entry create_input", "create_string_field", "Use create_string_field."),
    ("create_int_field", "create_int32_field", "Use create_int32_field."),
    ("create_float_field create_number_field", "create_float64_field", "Use create_float64_field."),
    ("create_row create_column create_grid", "create_frame", "Use create_frame(..., layout=Row())."),
    (
        "create_dropdown create_dialog create_panel create_progress_bar create_table create_tabs",
        "create_frame",
        "Widgets are classes of the package sleek, as in sleek.Dropdown(ui, options).",
    ),
)


def suggest(word: str, names: Collection[str]) -> str:
    """A sentence, after a space, that says what to write instead of `word`; or "" when nothing is known."""
    for words, needed, advice in _ADVICE:
        if needed in names and word in words.split():
            return f" {advice}"
    return did_you_mean(word, names)


def instead_of_child(given: object) -> str:
    """A sentence, after a space, for something that was passed where an element goes."""
    if isinstance(given, str):
        return " For text, pass text=... or a label."
    if isinstance(given, Iterable):
        return " Unpack several with *, or use extend."
    return " Call it to make one." if callable(given) else ""


class KnownNames:
    """Makes a glazier answer a name that it lacks with a suggestion, whether it is read or assigned."""

    _sealed = False

    def seal(self) -> Self:
        """Its backend has built it, so a new public attribute is a mistake from now on."""
        self._sealed = True
        return self

    def _unknown(self, name: str) -> AttributeError:
        hint = "" if name[0] == "_" else suggest(name, [each for each in dir(self) if each[0] != "_"])
        return AttributeError(f"A glazier has no {name!r}.{hint}", name=name)

    if not TYPE_CHECKING:  # type checkers would take these to mean that any name will do

        def __getattr__(self, name):
            if hasattr(type(self), name):  # a property raised AttributeError, which must not be masked
                return object.__getattribute__(self, name)
            raise self._unknown(name)

        def __setattr__(self, name, value):
            if self._sealed and not (name[0] == "_" or name in vars(self) or hasattr(type(self), name)):
                raise self._unknown(name)
            object.__setattr__(self, name, value)
