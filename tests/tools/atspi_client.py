"""A screen reader's view, through libatspi. The system's Python runs it, one expression a line."""

import sys
import traceback

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

heard = []


def set_reader_running(running):
    """What a screen reader tells the session as it starts and ends."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        arguments = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", running)))
        bus.call_sync(
            "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", arguments, None, 0, -1
        )


def launcher_is_up():
    bus, name = Gio.bus_get_sync(Gio.BusType.SESSION), "org.freedesktop.DBus"
    return bus.call_sync(
        name, "/", name, "NameHasOwner", GLib.Variant("(s)", ("org.a11y.Bus",)), None, 0, -1
    )[0]


def listen():
    def hear(event):
        words = event.any_data if isinstance(event.any_data, str) else event.source.get_name()
        heard.append((event.type, event.detail1, words))

    Atspi.init()
    global listener
    listener = Atspi.EventListener.new(hear)
    for kind in ("object:state-changed:focused", "object:text-changed", "object:announcement"):
        listener.register(kind)


def walk(top=None):
    top = top or Atspi.get_desktop(0)
    top.clear_cache()
    for index in range(top.get_child_count()):
        if (child := top.get_child_at_index(index)) is not None:
            yield child
            yield from walk(child)


def outline():
    return [(each.get_role_name(), each.get_name()) for each in walk()][1:]


def find(name, role=None):
    return next(
        each
        for each in walk()
        if each.get_name() == name
        and (each.get_role_name() == role if role else each.get_role_name() != "label")
    )


def states(name):
    return sorted(state.value_nick for state in find(name).get_state_set().get_states())


def text(name):
    return Atspi.Text.get_text(find(name), 0, Atspi.Text.get_character_count(find(name)))


def extents(name, origin="WINDOW"):
    box = find(name).get_extents(getattr(Atspi.CoordType, origin))
    return box.x, box.y, box.width, box.height


for line in sys.stdin:
    while GLib.MainContext.default().iteration(False):
        pass
    try:
        print(ascii((True, eval(line))), flush=True)
    except Exception:
        print(ascii((False, traceback.format_exc())), flush=True)
