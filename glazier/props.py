"""The keywords that each factory method takes, for type checkers and editors."""

from glazier.elements.props import (
    AnimatedSpriteProps,
    BoxProps,
    ButtonProps,
    CanvasProps,
    ConstraintFrameProps,
    ElementProps,
    ImageProps,
    LabelProps,
    NumericFieldProps,
    RevealProps,
    ScrollViewProps,
    SliderProps,
    SpriteProps,
    StringFieldProps,
    ToggleProps,
    WindowProps,
)

__all__ = [
    "AnimatedSpriteProps",
    "BoxProps",
    "ButtonProps",
    "CanvasProps",
    "ConstraintFrameProps",
    "ElementProps",
    "ImageProps",
    "LabelProps",
    "NumericFieldProps",
    "RevealProps",
    "ScrollViewProps",
    "SliderProps",
    "SpriteProps",
    "StringFieldProps",
    "ToggleProps",
    "WindowProps",
]
