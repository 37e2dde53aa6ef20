"""How much a UI may hold. Past a limit, the call that crosses it raises `LimitError`."""

from typing import Final

MAX_TREE_DEPTH: Final = 128
MAX_ELEMENTS: Final = 500_000
MAX_TEXT_LENGTH: Final = 2_000_000
MAX_FONT_SIZE: Final = 1024
MAX_IMAGE_SIDE: Final = 16_384
MAX_IMAGE_PIXELS: Final = 8192 * 8192
MAX_STYLESHEET_LENGTH: Final = 2_000_000
MAX_COORDINATE: Final = 1e12

MAX_SHADER_UNIFORMS: Final = 64
