"""One-colour vector icons on a 24-unit square. They take the text colour, and are sharp at any size."""

from glazier import Icon


def _circle(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"
    )


def _box(x: float, y: float, width: float, height: float, radius: float = 2) -> str:
    arc, across, down = f"a{radius} {radius} 0 0 1", width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}Z"
    )


def _dots(*centres: tuple[float, float], radius: float = 1.3) -> str:
    return "".join(_circle(x, y, radius) for x, y in centres)


def _solid(outline: str) -> Icon:
    """Stroking a filled shape rounds its corners."""
    return Icon(outline, fill=outline)


_RING = _circle(12, 12, 9)
_STAR = "M12 3.2l2.8 5.8 6.3 .9-4.6 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3-4.6-4.4 6.3-.9Z"
_HEART = "M12 20C6.5 16.2 3 12.8 3 9A4.7 4.7 0 0 1 12 7.1A4.7 4.7 0 0 1 21 9C21 12.8 17.5 16.2 12 20Z"
_SPEAKER = "M3 9.5h3.5L11 5.5v13l-4.5-4H3Z"
_GEAR = (
    "M10.2 3h3.6l.6 2.7 1.9 1.1 2.6-.9 1.8 3.2-2 1.8v2.2l2 1.8-1.8 3.2-2.6-.9-1.9 1.1-.6 2.7"
    "h-3.6l-.6-2.7-1.9-1.1-2.6 .9-1.8-3.2 2-1.8v-2.2l-2-1.8 1.8-3.2 2.6 .9 1.9-1.1Z"
)

# Directions
CHEVRON_UP = Icon("M6 15l6-6 6 6")
CHEVRON_DOWN = Icon("M6 9l6 6 6-6")
CHEVRON_LEFT = Icon("M15 6l-6 6 6 6")
CHEVRON_RIGHT = Icon("M9 6l6 6-6 6")
ARROW_LEFT = Icon("M20 12H4M10 6l-6 6 6 6")
ARROW_RIGHT = Icon("M4 12h16M14 6l6 6-6 6")
ARROW_UP = Icon("M12 20V4M6 10l6-6 6 6")
SORT = Icon("M8 9l4-4 4 4M8 15l4 4 4-4")
SORT_ASCENDING = Icon("M12 19V5M7 10l5-5 5 5")
SORT_DESCENDING = Icon("M12 5v14M7 14l5 5 5-5")

# Actions
CHECK = Icon("M5 12.5l4.5 4.5L19 7.5")
CLOSE = Icon("M6.5 6.5l11 11M17.5 6.5l-11 11")
PLUS = Icon("M12 5v14M5 12h14")
MINUS = Icon("M5 12h14")
MENU = Icon("M4 6h16M4 12h16M4 18h16")
MORE = Icon("", fill=_dots((5, 12), (12, 12), (19, 12), radius=1.8))
SEARCH = Icon(_circle(10.5, 10.5, 6.5) + "M15.4 15.4L20.5 20.5")
FILTER = Icon("M4 5h16l-6 8v5l-4 2v-7Z")
SETTINGS = Icon(_GEAR + _circle(12, 12, 2.7))
SLIDERS = Icon("M4 7h2.5M11.5 7H20M4 17h8.5M17.5 17H20" + _circle(9, 7, 2.5) + _circle(15, 17, 2.5))
EDIT = Icon("M4 20l1-5L15.5 4.5a2.83 2.83 0 0 1 4 4L9 19ZM13.5 6.5l4 4")
COPY = Icon(_box(9, 9, 11, 11) + "M5 15a1 1 0 0 1-1-1V6a2 2 0 0 1 2-2h8a1 1 0 0 1 1 1")
TRASH = Icon("M4 7h16M9 7V4h6v3M6 7l.9 12.1A2 2 0 0 0 8.9 21h6.2a2 2 0 0 0 2-1.9L18 7M10 11v6M14 11v6")
SAVE = Icon("M6 4h10l4 4v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM8 4v4h6M8 20v-7h8v7")
UNDO = Icon("M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5")
REDO = Icon("M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5")
POINTER = Icon("M5 4l5.5 16 2.7-6.8L20 10.5Z")
ERASER = Icon("M20 20H8.5L4 15.5 14.5 5 21 11.5 12.5 20M9 10.5l6.5 6.5")
BUCKET = Icon("M7 3l3 3M4 12l6.5-6.5 7 7L11 19ZM4.5 12.5h13", fill="M20 15l1.6 3.2a1.8 1.8 0 1 1-3.2 0Z")
REFRESH = Icon("M19.4 15A8 8 0 1 1 17.7 6.3L20 9M20 4v5h-5")
SEND = Icon("M4 4l17 8-17 8 3-8ZM7 12h6")
RESIZE = Icon("M19 9L9 19M19 15l-4 4")
PLAY = _solid("M8 5.5v13L18.5 12Z")
PAUSE = _solid("M7 6h2v12H7ZM15 6h2v12h-2Z")

# Things and states
FILE = Icon("M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM14 3v5h5")
FOLDER = Icon("M5 4h4l2 3h8a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2Z")
HOME = Icon("M4 10.5L12 3.5l8 7V19a1 1 0 0 1-1 1h-4.5v-6h-5v6H5a1 1 0 0 1-1-1Z")
USER = Icon(_circle(12, 7.5, 3.8) + "M4.5 20.5c.5-3.8 3.5-5.5 7.5-5.5s7 1.7 7.5 5.5")
CHAT = Icon("M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3Z")
LOCK = Icon(_box(5, 11, 14, 10) + "M8 11V7.5a4 4 0 0 1 8 0V11M12 15v2")
UNLOCK = Icon(_box(5, 11, 14, 10) + "M8 11V7.5a4 4 0 0 1 7.7-1.5M12 15v2")
EYE = Icon(
    "M2.5 12C4.5 7.8 8 5.5 12 5.5s7.5 2.3 9.5 6.5c-2 4.2-5.5 6.5-9.5 6.5S4.5 16.2 2.5 12Z"
    + _circle(12, 12, 2.7)
)
STAR = Icon(_STAR)
STAR_FILLED = _solid(_STAR)
INFO = Icon(_RING + "M12 11.5v5", fill=_dots((12, 8)))
WARNING = Icon(
    "M10.7 4.3a1.5 1.5 0 0 1 2.6 0l8 13.5a1.5 1.5 0 0 1-1.3 2.2H4a1.5 1.5 0 0 1-1.3-2.2ZM12 9v4",
    fill=_dots((12, 16.4), radius=1.2),
)
ERROR = Icon(_RING + "M9 9l6 6M15 9l-6 6")
SUCCESS = Icon(_RING + "M8 12.3l2.8 2.8L16 9.6")
CLOCK = Icon(_RING + "M12 7v5l3.2 2")
GLOBE = Icon(_RING + "M3 12h18M12 3c5 4.5 5 13.5 0 18c-5-4.5-5-13.5 0-18")
SIGNAL = Icon("M5 19v-2M9.7 19v-6M14.3 19V9M19 19V5", stroke=2.6)
VOLUME = Icon(_SPEAKER + "M15 9a4.2 4.2 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12")
MUTE = Icon(_SPEAKER + "M16 9.5l5 5M21 9.5l-5 5")
MONITOR = Icon(_box(3, 4, 18, 12) + "M12 16v4M8 20h8")
KEYBOARD = Icon(
    _box(2, 5, 20, 14) + "M8 15h8", fill=_dots((6.6, 10), (10.2, 10), (13.8, 10), (17.4, 10), radius=1.1)
)
GAMEPAD = Icon(
    "M7.5 5.5h9c2.5 0 4 1.5 4.5 4l1 6.3c.4 3-3 4-4.6 1.8"
    "L15.8 15.5H8.2l-1.6 2.1C5 19.8 1.6 18.8 2 15.8l1-6.3c.5-2.5 2-4 4.5-4ZM8 9v3M6.5 10.5h3",
    fill=_dots((14.6, 11.6), (17, 9.4), radius=1.2),
)

# Games
SWORD = Icon("M20.5 3.5v4L11 17M20.5 3.5h-4L7 13M5 11l8 8M9 15l-5 5")
SHIELD = Icon("M12 3c2.5 1.7 5 2.5 8 2.7V11c0 5-3.2 8.2-8 10c-4.8-1.8-8-5-8-10V5.7C7 5.5 9.5 4.7 12 3Z")
BOW = Icon("M3 4.5A15 15 0 0 1 19.5 21M3 4.5L8 16l11.5 5M5 19L21 3M17 3h4v4", stroke=1.8)
AXE = Icon(
    "M3 21L17.5 6.5",
    fill="M10.6 7.6l3-3 3.2 3.6c1.8 1.5 3.5 2 5.7 1.8a10 10 0 0 1-8.5 8.5c.2-2.2-.3-3.9-1.8-5.7L14 11Z",
)
HELMET = Icon("M4 12a8 8.5 0 0 1 16 0v6.5L14.5 21v-6l2.5-1v-3l-5 1.5L7 11v3l2.5 1v6L4 18.5Z")
ARMOR = Icon("M8.5 4a3.6 3.6 0 0 0 7 0L21 6.5V11h-3l-1 5 1 3.5c-4 1.7-8 1.7-12 0L7 16l-1-5H3V6.5ZM12 11v5")
BOOT = Icon("M6 3h8v8l5 3c1.3 .8 2 2 2 3.5V20H5v-5l1-3ZM14 8h-3M5 16.5h15.5")
RING = Icon(_circle(12, 15, 6) + "M12 9L8.5 5.2 10.3 3h3.4l1.8 2.2Z")
POTION = Icon("M8.5 3h7M10 3v5.3a6.5 6.5 0 1 0 4 0V3", fill="M6 14.5c4-2 8 2 12 0a6 6 0 0 1-12 0Z")
HEART = Icon(_HEART)
HEART_FILLED = _solid(_HEART)
COIN = Icon(_RING, fill="M12 6.8L15.6 12 12 17.2 8.4 12Z")
GEM = Icon("M7 4h10l4.5 5.5L12 20.5 2.5 9.5ZM2.5 9.5h19M10.5 4L8.5 9.5l3.5 11 3.5-11-2-5.5")
KEY = Icon(_circle(8, 16, 4.5) + "M11.2 12.8L20 4M18 6l3 3M15 9l2 2")
SCROLL = Icon(
    "M7 9H3V6a2 2 0 0 1 4 0v12a2 2 0 0 0 4 0v-2h10v2a2 2 0 0 1-2 2H9"
    "M5 4h11a2 2 0 0 1 2 2v10M11 8h3.5M11 12h3.5"
)
MAP = Icon("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2ZM9 4v14M15 6v14")
CHEST = Icon("M3 9a4 4 0 0 1 4-4h10a4 4 0 0 1 4 4v10H3ZM3 11.5h7M14 11.5h7" + _box(10, 10, 4, 4.5, 1))
APPLE = Icon("M12 8C8 5.5 4 8 4 12.5 4 17 7.5 22 12 20c4.5 2 8-3 8-7.5C20 8 16 5.5 12 8ZM12 8c0-2.5 1-4 3-5")
FLAME = Icon(
    "M12 2.5c.5 4.5 7 6.5 7 12a7 6.5 0 0 1-14 0c0-2 .8-3.7 2-5 .5 1.2 1.2 2 2.2 2.3C8.5 8 9.5 4.7 12 2.5Z"
)
BOLT = Icon("M14 2.5L5 13.5h6l-1 8 9-11h-6Z")
CROWN = Icon("M3 7l5 4 4-7 4 7 5-4-2 12H5Z")
TROPHY = Icon(
    "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3.5c0 3.5 1.3 5.2 3.7 5.5M17 6h3.5c0 3.5-1.3 5.2-3.7 5.5M12 15v5M8 20h8"
)
SKULL = Icon(
    "M8 17.5c-2.5-1.2-4-3.5-4-6.5a8 8 0 0 1 16 0c0 3-1.5 5.3-4 6.5V21H8ZM12 18v3",
    fill=_dots((8.8, 11.8), (15.2, 11.8), radius=2),
)
