"""Reading a game's pygame Surfaces, which every backend can show."""

import sys
from typing import Any


def has_key_or_opacity(surface: Any) -> bool:
    """Whether its pixels alone do not say how it looks."""
    return bool(surface.get_colorkey()) or surface.get_alpha() not in (None, 255)


def as_blitted(surface: Any) -> Any:
    """A 32-bit copy whose straight alpha includes the Surface's colour key and its own alpha."""
    pygame = sys.modules["pygame"]  # the game has imported it, and the engine must not
    opacity, unblended = surface.get_alpha(), surface.copy()
    unblended.set_alpha(None)
    copy = pygame.Surface(surface.get_size(), pygame.SRCALPHA, 32)
    copy.blit(unblended, (0, 0))
    if opacity not in (None, 255):
        copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
