"""How glass leaves as its effective opacity falls: content first, then the rim, then the body."""

SWELL = 0.04


def content_opacity(effective: float) -> float:
    """The opacity of a glass element's own text and its children."""
    return effective * effective * effective


def rim_opacity(effective: float) -> float:
    """The strength of the rim, its glow and the edge reflection."""
    return effective * effective


def swell(effective: float) -> float:
    """The silhouette's scale about its centre."""
    return 1.0 + SWELL * (1.0 - effective)
