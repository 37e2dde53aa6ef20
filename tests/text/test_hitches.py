"""Events that could cost a frame do little work, and keep little."""

import shutil
from functools import cache

import pytest

from glazier.text import system_fonts

CACHED = ("family", "well_known_family", "_faces_at", "_files_by_stem", "_usual_files", "_files")


@pytest.fixture
def unindexed(monkeypatch):
    for name in CACHED:
        monkeypatch.setattr(system_fonts, name, cache(getattr(system_fonts, name).__wrapped__))


@pytest.mark.system("linux")
@pytest.mark.parametrize("text", ["👋", "漢字", "かな", "مرحبا"])
def test_a_common_script_opens_few_fonts(typesetter, styled, unindexed, text):
    assert all(typesetter.shape(text, styled(), False).paragraphs[0].glyphs)
    assert system_fonts.may_have_more() and system_fonts._faces_at.cache_info().currsize < 30


@pytest.mark.system("linux")
def test_a_font_in_an_unusual_folder_is_found_a_frame_later(
    typesetter, styled, unindexed, monkeypatch, blocks_font, tmp_path
):
    (tmp_path / "usual").mkdir()
    shutil.copy(system_fonts.__file__, tmp_path / "usual" / "broken.ttf")
    monkeypatch.setattr(system_fonts, "_LINUX_FOLDERS", [str(tmp_path / "usual")])
    monkeypatch.setattr(system_fonts, "_files", cache(lambda: {str(blocks_font): None}))
    put_off = []
    typesetter.next_frame = put_off.append
    assert not any(typesetter.shape("\uf8f0\U0010fffd", styled(), False).paragraphs[0].glyphs)
    (work,) = put_off
    work()
    assert typesetter.shape("\uf8f0\U0010fffd", styled(), False).paragraphs[0].glyphs[0]


def test_captions_that_differ_in_digits_share_their_runs_but_not_their_glyphs(typesetter, styled):
    first, second = (typesetter.shape(f"זהב {n}", styled(), False).paragraphs[0] for n in (12, 34))
    assert (
        first.runs is second.runs and first.glyphs[:4] == second.glyphs[:4] and first.glyphs != second.glyphs
    )
