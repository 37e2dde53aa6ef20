"""Text under a direction and a locale, and fields under bindings."""

from types import SimpleNamespace

import numpy as np
import pytest

import glazier
from glazier.text import languages
from glazier.text.languages import language_of_locale, unbreakable_pieces


def columns(mask):
    return np.nonzero(mask.any(axis=0))[0]


def test_direction_sets_the_order_and_swaps_the_alignment(ui, stage, ink):
    label = stage.add(ui.create_label("Bob <color=red>שלום</color>", allow_rich_text=True, size=(300, None)))
    for direction, side in (("ltr", -1), ("rtl", 1)):
        label.direction = direction
        pixels = ink()
        latin, hebrew = columns(pixels[..., 2] > 0).mean(), columns(pixels[..., 0] > pixels[..., 2]).mean()
        assert np.sign(latin - hebrew) == np.sign(latin - 150) == side


def test_fields_start_on_the_right_and_a_number_keeps_its_sign(ui, stage, ink):
    def text_of(field):
        stage.destroy_children()
        stage.add(field).configure(size=(200, 30), background_color="black", border_width=0)
        pixels = ink()[..., 0]
        inked = columns(pixels > 40)
        return inked.min() > 100, pixels[:, inked.min() : inked.max()]

    _, plain = text_of(ui.create_int32_field(-5))
    stage.direction = "rtl"
    on_right, mirrored = text_of(ui.create_int32_field(-5))
    assert on_right and np.array_equal(plain, mirrored)
    assert text_of(ui.create_string_field("abc"))[0] and text_of(ui.create_string_field(placeholder="abc"))[0]


def test_the_locale_picks_the_forms_of_han_characters(ui, stage, ink):
    stage.add(ui.create_label("直骨", font_size=40))
    forms = []
    for locale in ("ja", "zh_CN", "zh_TW", "zh-Hant", "ja_JP"):
        ui.locale = locale
        forms.append(ink().tobytes())
    assert len(set(forms)) == 3 and forms[2] == forms[3] and forms[0] == forms[4]


@pytest.mark.parametrize(
    ("system", "locale", "text", "forms"),
    [
        ("en_US.UTF-8", "en", "直す", "ja"),
        ("zh_CN.UTF-8", "zh", "ﾃｽﾄ 直", "ja"),
        ("zh_CN.UTF-8", "en", "直\nはじめる", "ja"),
        ("en_US.UTF-8", "zh_TW", "直\nはじめる", "zh-hant"),
        ("ja_JP.UTF-8", "en", "한국 直", "ko"),
        ("en_US.UTF-8", "en", "はじめる 直한다", "ko"),
        ("en_US.UTF-8", "en", "直す 한국", "ja"),
        ("ja_JP.UTF-8", "en", "直", "ja"),
        ("en:zh_TW", "de", "直", "zh-hant"),
        ("ja_JP.UTF-8", "zh_CN", "直", "zh-hans"),
    ],
)
def test_the_text_then_the_locale_then_the_system_choose_the_font_for_han(
    typesetter, styled, monkeypatch, system, locale, text, forms
):
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setattr(languages, "_forms_of_system", languages._forms_of_system.__wrapped__)
    typesetter.follow_locale(locale)
    paragraph = typesetter.shape(text, styled(), False).paragraphs[0]
    glyph = list(paragraph.clusters).index(text.index("直"))
    ((run, _, _),) = paragraph.pieces(glyph, glyph + 1)
    assert run.font.face.family.lower() in languages.families_for(forms)


@pytest.mark.parametrize(
    ("name", "tag"), [("zh", "zh-hans"), ("zh_Hans_HK", "zh-hans"), ("zh_HK", "zh-hk"), ("sr_RS", "sr")]
)
def test_languages(name, tag):
    assert language_of_locale(name) == tag


def test_thai_breaks_between_words(ui):
    assert unbreakable_pieces("(อากาศดีมาก) ok") == ["(อากาศ", "ดี", "มาก) ", "ok"]
    label = ui.root.add(ui.create_label("อากาศอากาศอากาศ", page_lines=1))
    label.size = (label.rect.width * 0.55, None)
    assert label.page_end == 5


def test_number_errors_follow_the_locale(ui, pilot):
    field = ui.root.add(ui.create_float64_field())
    field.focus()
    pilot.type("1,500\n")
    assert field.error == "1,500 could be 1500 or 1.5."
    ui.locale = "pseudo"
    assert "could" not in field.error and "1500" in field.error and pilot.find(field.error)


def test_a_bound_string_field_is_left_alone_until_enter(ui, pilot):
    player, commits = SimpleNamespace(name="Al"), []
    field = ui.root.add(ui.create_string_field(glazier.ref(player, "name")))
    field.on_committed.connect(lambda _, old, new: commits.append((old, new)))
    field.focus()
    pilot.type("ic")
    assert player.name == "Alic"
    player.name = "Zed"
    pilot.advance()
    pilot.type("e\n")
    assert (player.name, commits) == ("Alice", [("Al", "Alice")])
    player.name = "Zed"
    pilot.advance()
    assert field.text == "Zed"


def test_a_bound_number_is_written_when_committed(ui, pilot):
    bag, commits = {"coins": 5, "most": 50}, []
    field = ui.root.add(
        ui.create_int32_field(glazier.ref(bag, "coins"), minimum=0, maximum=lambda: bag["most"])
    )
    field.on_committed.connect(lambda _, old, new: commits.append((old, new)))
    field.focus()
    pilot.type("7")
    bag["coins"] = 6
    pilot.advance()
    pilot.type("7\n")
    assert (bag["coins"], commits) == (50, [(5, 50)])
    pilot.key_down("down")
    pilot.advance(0.6)
    pilot.key_up("down")
    assert commits[1:] == [(50, bag["coins"])] and bag["coins"] < 49
    pilot.type("1")
    bag["coins"] = 9
    pilot.key("escape")
    pilot.advance()
    assert (field.text, bag["coins"], len(commits)) == ("9", 9, 2)


def test_kana_pick_a_japanese_font_under_any_locale(typesetter, styled):
    def family(text):
        return typesetter.shape(text, styled(), False).paragraphs[0].runs[0].font.face.family

    assert (family("直骨"), family("直す")) == ("Noto Sans CJK SC", "Noto Sans CJK JP")
