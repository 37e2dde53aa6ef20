"""Runs a program for `real_window`, and answers the test's questions after each of its frames."""

import ast
import os
import queue
import runpy
import sys
import threading
import traceback

from glazier.app.base import GlazierBase

questions = queue.SimpleQueue()
names = {"frames": 0}


def listen():
    for line in sys.stdin:
        questions.put(ast.literal_eval(line))
        if "ui" in names:
            names["ui"].call_soon(lambda: None)
    os._exit(0)


def find(caption):
    everything = names["ui"].root.walk()
    return next(each for each in everything if caption in (getattr(each, "text", None), each.name))


def first(kind):
    return next(each for each in names["ui"].root.walk() if isinstance(each, kind))


def centre(element):
    x, y, width, height = element.rect
    scale = names["ui"].pixels_per_point
    return (x + width / 2) * scale, (y + height / 2) * scale


def answer(code):
    program.update({**names, "find": find, "first": first, "centre": centre})
    try:
        compiled = compile(code, "<test>", "eval")
    except SyntaxError:
        compiled = compile(code, "<test>", "exec")
    return repr(eval(compiled, program))


def update(ui, *arguments, original=GlazierBase.update, **keywords):
    result = original(ui, *arguments, **keywords)
    names["ui"] = ui
    names["frames"] += 1
    # One a frame, so that whole frames lie between answers.
    if not questions.empty():
        try:
            reply = False, answer(questions.get())
        except Exception:
            reply = True, traceback.format_exc()
        print(ascii(reply), file=replies, flush=True)
    return result


if __name__ == "__main__":
    # The replies have the standard output to themselves, and what the program prints joins its errors.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    GlazierBase.update = update
    threading.Thread(target=listen, daemon=True).start()
    program = {"__name__": "__main__"}
    if sys.argv[1] == "-m":
        sys.argv = sys.argv[2:]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        sys.argv = sys.argv[1:]
        sys.path.insert(0, os.path.dirname(sys.argv[0]))
        program["__file__"] = sys.argv[0]
        with open(sys.argv[0], encoding="utf-8") as script:
            exec(compile(script.read(), sys.argv[0], "exec"), program)
