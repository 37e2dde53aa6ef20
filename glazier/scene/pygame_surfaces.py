"""Reading a game's pygame Surfaces, which every backend can show."""

import sys
from typing import Any


def has_key_or_opacity(surface: Any) -> bool:
    """Whether its pixels alone do not say how it looks."""
    return bool(surface.get_colorkey()) or surface.get_alpha() not in (None, 255) or _ignores_alpha(surface)


def _ignores_alpha(surface: Any) -> bool:
    """After `set_alpha(None)`, a Surface with per-pixel alpha is blitted opaque."""
    return surface.get_alpha() is None and bool(surface.get_masks()[3])


def as_blitted(surface: Any) -> Any:
    """A 32-bit copy whose straight alpha includes the Surface's colour key and its own alpha."""
    pygame = sys.modules["pygame"]  # the game has imported it, and the engine must not
    if _ignores_alpha(surface):
        surface = _without_alpha(surface)
    opacity, unblended = surface.get_alpha(), surface.copy()
    unblended.set_alpha(None)
    copy = pygame.Surface(surface.get_size(), pygame.SRCALPHA, 32)
    copy.blit(unblended, (0, 0))
    if opacity not in (None, 255):
        copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def _without_alpha(surface: Any) -> Any:
    """A copy with the same colour key, which SDL compares without regard to alpha."""
    copy, key = sys.modules["pygame"].Surface(surface.get_size(), 0, 32), surface.get_colorkey()
    if key:
        copy.fill(key)
        copy.set_colorkey(key)
    copy.blit(surface, (0, 0))
    return copy
