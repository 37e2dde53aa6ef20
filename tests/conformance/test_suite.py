"""The public suite on our three backends, and proof that it notices faults."""

import pygame
import pytest

from glazier.backend.settings import CAPABILITIES
from glazier.testing import conformance
from glazier_pygame import pictures, placement, surface_cache


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_conformance(check, backend):
    conformance.run_check(check, backend)


@pytest.mark.parametrize(
    "check", [name for name in conformance.CHECKS if "or_else" in name or "input" in name]
)
def test_conformance_with_every_capability_off(check, backend):
    conformance.run_check(check, backend, without=CAPABILITIES)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "word"),
    [
        (placement, "round_off", lambda *_: None, "rounded_clips"),
        (pictures, "faded", lambda sprites, *_: sprites, "opacity"),
        (surface_cache.SurfaceCache, "_glyph", lambda *_: pygame.Surface((0, 0)), "glyphs_take"),
    ],
)
def test_a_faulty_renderer_fails(monkeypatch, capsys, owner, name, fault, word):
    assert conformance.main(["pygame", "-k", word]) == 0
    monkeypatch.setattr(owner, name, fault)
    assert conformance.main(["pygame", "-k", word]) == 1
    assert "pixels are wrong. The worst, at (" in capsys.readouterr().out


def test_a_wrong_name_is_explained(capsys):
    assert conformance.main(["pigame"]) == 2
    assert "Did you mean 'pygame'?" in capsys.readouterr().err
    with pytest.raises(ValueError, match="Did you mean 'scales_multiply'"):
        conformance.run_check("scale_multiply", "pygame")
