"""The keywords that each factory method takes, for type checkers and editors."""

from glazier.elements.props import (
    BoxProps,
    ButtonProps,
    ConstraintFrameProps,
    ElementProps,
    ImageProps,
    LabelProps,
    NumericFieldProps,
    ScrollViewProps,
    SliderProps,
    SpriteProps,
    StringFieldProps,
    ToggleProps,
    WindowProps,
)

__all__ = [
    "BoxProps",
    "ButtonProps",
    "ConstraintFrameProps",
    "ElementProps",
    "ImageProps",
    "LabelProps",
    "NumericFieldProps",
    "ScrollViewProps",
    "SliderProps",
    "SpriteProps",
    "StringFieldProps",
    "ToggleProps",
    "WindowProps",
]
