"""Whatever enters, lingers, glides or plays along the way, a session ends as if nothing had moved."""

import random_session

MOTION = """
    @keyframes pop { from { scale: 0.5; opacity: 0; rotate: -20deg; translate: 9px 0; } }
    @keyframes flash { 50% { color: red; background-color: blue; padding-left: 9px; scale: 0; } }
    Box, Frame, Button, Label, Image, ScrollView, Field, Toggle {
      enter: pop 200ms spring;
      exit: pop 300ms linear reverse;
      transition: layout 200ms, translate 100ms;
    }
    :hover, :focus, :disabled { animation: flash 100ms 2 alternate, pop 50ms 20ms; }
"""


def test_any_session_with_motion_ends_like_a_fresh_build(backend, monkeypatch):
    monkeypatch.setattr(random_session, "SHEET", random_session.SHEET + MOTION)
    random_session.play(backend, 0, 240)
