"""Run a program in a real window on the test's display, and drive it with real X input.

    with RealWindow(source, backend="pygame") as window:  # or ["-m", "glazier", "demo", "gallery"]
        window.click("ui.root.children[0]")               # an element, or (x, y) in pixels
        window.type("hello")
        window.until("field.text == 'hello'")
        assert window.ask("ui.focused is field")

Expressions are evaluated on the program's main thread, after a frame, in its globals, where `ui` is its
newest glazier, `frames` counts its updates, `find(caption)` gives the element with that text or name, and
`first(kind)` the first of a class. Nothing here sleeps for a fixed time:
`sync` returns once the program has handled all the input sent so far.
"""

import ast
import ctypes
import os
import re
import select
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE = 30


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE).stdout


def wait_for(condition, describe=lambda: "the condition never held"):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.01)
    return value


@contextmanager
def _x_connection(name):
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(name.encode()))
    yield xlib, display
    xlib.XCloseDisplay(display)


def set_x_resources(display_name, text):
    """What `xrdb` does."""
    resource_manager, string = 23, 31
    with _x_connection(display_name) as (xlib, display):
        root = xlib.XDefaultRootWindow(display)
        xlib.XChangeProperty(display, root, resource_manager, string, 8, 0, text, len(text))


class RealWindow:
    """`program` is Python source, or Python's arguments in a list: a script's path, or "-m" and a module."""

    def __init__(self, program, backend=None, env=None, python=(sys.executable,)):
        self._folder = tempfile.TemporaryDirectory()
        if isinstance(program, str):
            script = Path(self._folder.name, "program.py")
            script.write_text(program, encoding="utf-8")
            program = [script]
        self._log = Path(self._folder.name, "output")
        environment = {**os.environ, "LC_ALL": "C.UTF-8", **(env or {})}
        if backend:
            environment["GLAZIER_BACKEND"] = backend
        xdotool("mousemove", 1919, 1199)
        others = self._windows()
        command = [*python, Path(__file__).with_name("real_window_probe.py"), *program]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, env=environment, **pipes)
        self._replies = self.process.stdout.fileno()
        # Through a pipe, since Windows Python under Wine does not start if its output is a file.
        with self._log.open("w") as log, self.process.stderr as errors:
            self._logger = subprocess.Popen(["cat"], stdin=errors, stdout=log)
        self._held = set()
        try:
            self.ask("0")
            # pyglet draws in a child window, which is made after its parent.
            self.id = min(wait_for(lambda: self._windows() - others, self.output))
            self.focus()
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for release in self._held:
            xdotool(*release)
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.process.stdout.close()
        self._logger.kill()
        self._logger.wait()
        self._folder.cleanup()

    def output(self):
        """All that the program has printed."""
        if self.process.poll() is not None:
            with suppress(subprocess.TimeoutExpired):  # a child of the program's may hold the pipe
                self._logger.wait(1)
        return self._log.read_text(errors="replace")

    def ask(self, code):
        """The value of an expression (its repr, if that is no literal), or None after running a statement."""
        assert self.process.poll() is None, f"the program has ended:\n{self.output()}"
        self.process.stdin.write(ascii(code).encode() + b"\n")
        self.process.stdin.flush()
        reply = b""
        while not reply.endswith(b"\n"):
            ready = select.select([self._replies], [], [], PATIENCE)[0]
            piece = os.read(self._replies, 1 << 16) if ready else b""
            assert piece, f"no answer to {code!r}:\n{self.output()}"
            reply += piece
        failed, text = ast.literal_eval(reply.decode())
        assert not failed, text
        try:
            return ast.literal_eval(text)
        except (ValueError, SyntaxError):
            return text

    def until(self, expression):
        """Wait until an expression is true, and return its value."""
        return wait_for(lambda: self.ask(expression), lambda: f"never true: {expression}\n{self.output()}")

    def sync(self):
        """xdotool's events have been sent once it returns, so whole later frames have read them."""
        for _ in range(3):
            self.ask("0")

    def focus(self):
        xdotool("windowfocus", "--sync", self.id)
        self.sync()

    def move(self, target):
        """Move the pointer to (x, y) in the window's pixels, or to the middle of an expression's element."""
        x, y = self.ask(f"centre({target})") if isinstance(target, str) else target
        self._send("mousemove", "--window", self.id, round(x), round(y))

    def leave(self):
        self._send("mousemove", 1919, 1199)

    def click(self, target=None, button=1):
        """Buttons 4 and 5 are the wheel, up and down."""
        if target is not None:
            self.move(target)
        self._send("mousedown", button, "mouseup", button)

    def pointer_down(self, target, button=1):
        self.move(target)
        self._held.add(("mouseup", button))
        self._send("mousedown", button)

    def pointer_up(self, button=1):
        self._held.discard(("mouseup", button))
        self._send("mouseup", button)

    def key(self, *keys):
        """Keys by their X names: "Return", "ctrl+a", "BackSpace"."""
        self._send("key", "--delay", 0, *keys)

    def key_down(self, key):
        self._held.add(("keyup", key))
        self._send("keydown", key)

    def key_up(self, key):
        self._held.discard(("keyup", key))
        self._send("keyup", key)

    def type(self, text):
        """Type characters of a US keyboard. For others xdotool remaps keys, which races; paste those."""
        self._send("type", "--delay", 0, "--", text)

    def resize(self, width, height):
        self._send("windowsize", "--sync", self.id, width, height)

    def finish(self, *last_input):
        """Send xdotool arguments that end the program, and return its exit status."""
        xdotool(*last_input)
        return self.process.wait(PATIENCE)

    def request_close(self):
        """Send what a window manager does for the close button."""
        with _x_connection(os.environ["DISPLAY"]) as (xlib, display):
            protocols, delete = (
                xlib.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
            )
            client_message = (ctypes.c_long * 24)(33, 0, 0, 0, self.id, protocols, 32, delete)
            xlib.XSendEvent(display, self.id, 0, 0, client_message)

    def drop_files(self, *paths):
        """Be the source of a drag that ends on the window, by the XDND protocol."""
        long, text = ctypes.c_long, "".join(f"{Path(path).as_uri()}\r\n" for path in paths).encode()
        with _x_connection(os.environ["DISPLAY"]) as (xlib, display):

            def atom(name):
                return xlib.XInternAtom(display, name.encode(), 0)

            def tell(message, *data):
                event = (long * 24)(33, 0, 0, 0, self.id, atom(message), 32, source, *data)
                xlib.XSendEvent(display, long(self.id), 0, long(0), event)

            root, event = long(xlib.XDefaultRootWindow(display)), (long * 24)()
            source = xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, long(0), long(0))
            xlib.XSetSelectionOwner(display, long(atom("XdndSelection")), long(source), long(0))
            tell("XdndEnter", 5 << 24, atom("text/uri-list"))
            tell("XdndPosition", 0, 50 << 16 | 50, 0, atom("XdndActionCopy"))
            tell("XdndDrop")
            wait_for(lambda: xlib.XCheckTypedEvent(display, 30, event), self.output)  # SelectionRequest
            asker, selection, target, place, moment = event[5:10]
            xlib.XChangeProperty(display, long(asker), long(place), long(target), 8, 0, text, len(text))
            answer = (long * 24)(31, 0, 0, 0, asker, selection, target, place, moment)
            xlib.XSendEvent(display, long(asker), 0, long(0), answer)
            xlib.XSync(display, 0)
            self.sync()

    def screenshot(self):
        """What the X server shows of the window, as an RGB array."""
        import numpy as np
        from PIL import ImageGrab

        self.sync()
        place = subprocess.check_output(["xwininfo", "-id", str(self.id)], text=True)
        x, y, width, height = map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", place))
        return np.asarray(ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"]))

    def _send(self, *arguments):
        xdotool(*arguments)
        self.sync()

    @staticmethod
    def _windows():
        managed = subprocess.check_output(["xprop", "-root", "_NET_CLIENT_LIST"], text=True)
        if "window id" in managed:
            return {int(each, 16) for each in re.findall(r"0x\w+", managed)}
        command = ["xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--class", ""]
        return set(map(int, subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout.split()))
