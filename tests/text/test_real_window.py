"""Typing and the system clipboard, in real windows."""

import subprocess

import pytest

from real_window import PATIENCE, RealWindow, wait_for

PROGRAM = """
import glazier

def build(ui):
    global field
    field = ui.root.add(ui.create_string_field(position=(20, 20), size=(300, 120), is_multiline=True))

glazier.run(build, size=(400, 200))
"""
FOREIGN = "naïve مرحبا\n你好 👍🏽"


def clipboard():
    command = ["xclip", "-selection", "clipboard", "-out"]
    return subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout.decode(errors="replace")


@pytest.mark.system("linux")
def test_typing_pasting_and_copying(backend):
    with RealWindow(PROGRAM, backend=backend) as window:
        window.click("field")
        window.type("Hi, there!x")
        window.key("BackSpace", "Return")
        window.until("field.text == 'Hi, there!\\n'")

        command = ["xclip", "-selection", "clipboard", "-in", "-quiet"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner:
            try:
                owner.stdin.write(FOREIGN.encode())
                owner.stdin.close()
                wait_for(lambda: clipboard() == FOREIGN)
                window.key("ctrl+v")
                assert window.ask("field.text") == "Hi, there!\n" + FOREIGN
                window.key("ctrl+a", "ctrl+c")
                wait_for(lambda: clipboard() == "Hi, there!\n" + FOREIGN, clipboard)
            finally:
                owner.kill()

        window.key("ctrl+z")
        assert window.ask("field.text") == "Hi, there!\n"
