"""SVG path data, parsed into cubic curves. Points are complex numbers."""

import cmath
import math
import re
from itertools import pairwise

from glazier.errors import AssetError
from glazier.geometry.lines import Cubic

_NUMBER = re.compile(r"[\s,]*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)")
_FLAG = re.compile(r"[\s,]*([01])")
_NEXT = re.compile(r"[\s,\ufeff]*([^\s,\ufeff]?)")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_LARGEST = 1e9
_PLAIN = re.compile(r"[Mm][-+0-9., \nMLHVCSQTZmlhvcsqtz]*")
_PLAIN_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")


def _error(data: str, at: int, expected: str) -> AssetError:
    found = repr(data[at : at + 12].strip()) if data[at:].strip() else "the end"
    return AssetError(f"Bad SVG path data at character {at + 1}: expected {expected}, found {found}.")


def _plain_commands(data: str) -> list[tuple[str, list[float]]] | None:
    """Reads data as programs write it for each frame, or gives up: a letter for each command, and no arcs."""
    if not _PLAIN.fullmatch(data):
        return None
    commands = []
    try:
        for command, numbers in _PLAIN_COMMAND.findall(data.replace(",", " ")):
            values = [*map(float, numbers.split())]
            if len(values) != _ARGUMENTS[command.upper()] or math.hypot(*values) > _LARGEST:
                return None
            commands.append((command, values))
    except ValueError:
        return None
    return commands


def _commands(data: str) -> list[tuple[str, list[float]]]:
    commands: list[tuple[str, list[float]]] = []
    command, at = "", 0
    while (match := _NEXT.match(data, at)) and (letter := match[1]):
        if not command and letter not in "Mm":
            raise _error(data, match.start(1), "M, as at the start of a <path> element's d attribute")
        if letter.isascii() and letter.upper() in _ARGUMENTS:
            command, at = letter, match.end()
        elif letter.isalpha() or command in "Zz":
            raise _error(data, match.start(1), f"one of the commands {' '.join(_ARGUMENTS)}")
        else:
            command = {"M": "L", "m": "l"}.get(command, command)
        values: list[float] = []
        count = _ARGUMENTS[command.upper()]
        for index in range(count):
            is_flag = count == 7 and index in (3, 4)
            number = (_FLAG if is_flag else _NUMBER).match(data, at)
            if number is None:
                wanted = "a flag, 0 or 1," if is_flag else f"number {index + 1} of {count}"
                raise _error(data, at, f"{wanted} for {command}")
            if abs(value := float(number[1])) > _LARGEST:
                raise _error(data, at, f"a number below {_LARGEST:g}")
            values.append(value)
            at = number.end()
        commands.append((command, values))
    return commands


def parse_path(data: str) -> list[list[Cubic]]:
    """The subpaths that draw something. Raises `AssetError`, naming the place, for bad data."""
    subpaths: list[list[Cubic]] = []
    pen = start = control = 0j
    previous = "M"
    for command, values in _plain_commands(data) or _commands(data):
        kind = command.upper()
        base = 0j if command == kind else pen
        if kind == "M":
            pen = start = base + complex(*values)
            previous = kind
            continue
        if kind == "C":
            a, b, c, d, x, y = values
            control, end = base + complex(c, d), base + complex(x, y)
            curves = [(pen, base + complex(a, b), control, end)]
        elif kind == "S":
            first = 2 * pen - control if previous in "CS" else pen
            control, end = base + complex(*values[:2]), base + complex(*values[2:])
            curves = [(pen, first, control, end)]
        elif kind in "QT":
            mirrored = 2 * pen - control if previous in "QT" else pen
            control, end = (
                base + complex(*values[:2]) if kind == "Q" else mirrored,
                base + complex(*values[-2:]),
            )
            curves = [(pen, (pen + 2 * control) / 3, (end + 2 * control) / 3, end)]
        elif kind == "A":
            end = base + complex(*values[5:])
            curves = _arc(pen, end, abs(values[0]), abs(values[1]), *values[2:5])
        else:
            if kind == "H":
                end = complex(base.real + values[0], pen.imag)
            elif kind == "V":
                end = complex(pen.real, base.imag + values[0])
            else:
                end = start if kind == "Z" else base + complex(*values)
            curves = [_line(pen, end)]
        if previous in "MZ":
            subpaths.append(curves)
        else:
            subpaths[-1] += curves
        pen, previous = end, kind
    return [*filter(None, subpaths)]


def _line(start: complex, end: complex) -> Cubic:
    return start, (2 * start + end) / 3, (start + 2 * end) / 3, end


def _arc(
    start: complex, end: complex, rx: float, ry: float, degrees: float, large: float, clockwise: float
) -> list[Cubic]:
    if abs(end - start) < 1e-9:
        return []
    if min(rx, ry) < 1e-9:
        return [_line(start, end)]
    # Work where the ellipse is a unit circle and the chord's middle is the origin.
    turn = cmath.rect(1, math.radians(degrees))
    half = (start - end) / 2 / turn
    half = complex(half.real / rx, half.imag / ry)
    if (excess := abs(half)) > 1:
        rx, ry, half = rx * excess, ry * excess, half / excess
    centre = half * math.sqrt(max(1 / abs(half) ** 2 - 1, 0)) * (1j if large == clockwise else -1j)
    begin = cmath.phase(half - centre)
    sweep = (cmath.phase(-half - centre) - begin) % math.tau - (0 if clockwise else math.tau)
    count = max(1, math.ceil(abs(sweep) / (math.pi / 4)))
    step = sweep / count
    handle = 4j / 3 * math.tan(step / 4)

    def place(point: complex) -> complex:
        point += centre
        return complex(point.real * rx, point.imag * ry) * turn + (start + end) / 2

    joints = [cmath.rect(1, begin + step * index) for index in range(count + 1)]
    return [(place(a), place(a + handle * a), place(b - handle * b), place(b)) for a, b in pairwise(joints)]
