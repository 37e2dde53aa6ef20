"""Glazier's own command-line flags. The program's are left alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isfinite

from glazier.backend.settings import CAPABILITIES, Capability
from glazier.errors import NotSupportedError, did_you_mean

_VALUE_FLAGS = {
    "--glazier": "backend",
    "-glazier": "backend",
    "--glazier-without": "without",
    "--scroll-view-sensitivity": "sensitivity",
    "-scrollviewsensitivity": "sensitivity",
}


@dataclass
class Flags:
    backend: str | None = None
    without: set[Capability] = field(default_factory=set)
    scroll_view_sensitivity: float = 1.0
    debug: bool = False
    accessibility: bool = False
    others: list[str] = field(default_factory=list)


def parse_flags(arguments: Sequence[str]) -> Flags:
    flags = Flags()
    pending = iter(arguments)
    for argument in pending:
        name, equals, value = argument.partition("=")
        meaning = _VALUE_FLAGS.get(name.lower())
        if argument == "--":
            flags.others += [argument, *pending]
        elif argument.lower() == "--glazier-debug":
            flags.debug = True
        elif argument.lower() == "--glazier-accessibility":
            flags.accessibility = True
        elif meaning is None:
            flags.others.append(argument)
        else:
            value = (value if equals else next(pending, "")).strip()
            if not value or value.startswith("--"):
                raise NotSupportedError(f"{name} needs a value, as in {name} {_EXAMPLES[meaning]}.")
            if meaning == "backend":
                flags.backend = value
            elif meaning == "without":
                flags.without.update(map(capability, value.replace(",", " ").split()))
            else:
                flags.scroll_view_sensitivity = _sensitivity(name, value)
    return flags


_EXAMPLES = {"backend": "pygame", "without": "depth", "sensitivity": "1.5"}


def capability(name: str) -> Capability:
    wanted = name.strip().lower().replace("-", "_").removeprefix("supports_")
    for known in CAPABILITIES:
        if known == wanted:
            return known
    listed = ", ".join(sorted(CAPABILITIES))
    raise NotSupportedError(
        f"There is no capability {name!r}. They are {listed}.{did_you_mean(wanted, CAPABILITIES)}"
    )


def _sensitivity(flag: str, text: str) -> float:
    whole, comma, fraction = text.partition(",")
    if comma and len(fraction) == 3 and whole.strip("0"):
        raise NotSupportedError(f"{flag} {text} could be a decimal or thousands. Write it with a point.")
    try:
        factor = float(text.replace(",", "."))
    except ValueError:
        factor = 0.0
    if not (isfinite(factor) and factor > 0):
        raise NotSupportedError(f"{flag} takes a number above zero, such as 1.5, not {text!r}.")
    return factor
