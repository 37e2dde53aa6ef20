"""Catalogues, and the strings that follow the locale."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import polib
import pytest

import glazier
import sleek
from glazier.app.cli import main
from glazier.localisation.template import template_of

POLISH = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"

msgid "Play"
msgstr "Graj"

msgctxt "music"
msgid "Play"
msgstr "Odtwórz"

msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "jedna moneta"
msgstr[1] "{n} monety"
msgstr[2] "{n} monet"

#, fuzzy
msgid "Quit"
msgstr "Zgaduję"

msgid "Hello, {name}"
msgstr "Cześć, <b>{name}</b>"
"""


def speak(ui, folder, text=POLISH, name="pl/LC_MESSAGES/game.po", encoding="utf-8"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    ui.translations = glazier.Translations(folder)
    ui.locale = "pl"
    return path


def test_marked_strings_follow_the_locale_and_others_do_not(ui, pilot, tmp_path):
    bag = SimpleNamespace(coins=1)
    texts = ui.tr("Play"), ui.tr("Play", context="music"), "Play", ui.tr("Quit")
    labels = [ui.root.add(ui.create_label(text)) for text in texts]
    coins = ui.root.add(ui.create_label(ui.tr("{n} coin", "{n} coins", n=lambda: bag.coins)))
    speak(ui, tmp_path)
    assert [label.text for label in labels] == ["Graj", "Odtwórz", "Play", "Quit"]
    for bag.coins, expected in [(1, "jedna moneta"), (22, "22 monety"), (12, "12 monet")]:
        assert pilot.find(expected) is coins
    ui.locale = "en"
    assert (labels[0].text, coins.text) == ("Play", "12 coins")


@pytest.mark.parametrize(
    ("text", "name", "encoding"),
    [
        (POLISH.replace("\n", "\r\n"), "pl/LC_MESSAGES/game.po", "utf-8-sig"),
        (POLISH.replace("UTF-8", "ISO-8859-2"), "PL.PO", "iso-8859-2"),
        (POLISH.replace("UTF-8", "CHARSET").rstrip(), "pl-PL/game.po", "utf-8"),
    ],
    ids=["windows", "latin-2", "template"],
)
def test_catalogues_load_as_editors_save_them(ui, tmp_path, text, name, encoding):
    speak(ui, tmp_path, text, name, encoding)
    assert str(ui.tr("Play", context="music")) == "Odtwórz"


def test_a_compiled_catalogue_serves_a_region_with_its_own_words_on_top(ui, tmp_path):
    source = speak(ui, tmp_path)
    polib.pofile(str(source)).save_as_mofile(str(source.with_suffix(".mo")))
    source.unlink()
    (tmp_path / "pl_UA.po").write_text('msgid "Play"\nmsgstr "Start"\n')
    ui.locale = "pl-ua.UTF-8"
    assert (ui.locale, ui.translations.locales) == ("pl_UA", ["pl", "pl_UA"])
    texts = ui.tr("Play"), ui.tr("Play", context="music"), ui.tr("{n} coin", "{n} coins", n=5)
    assert list(map(str, texts)) == ["Start", "Odtwórz", "5 monet"]


def test_chinese_falls_back_within_its_script(ui, tmp_path):
    (tmp_path / "zh_CN.po").write_text('msgid "Play"\nmsgstr "开始"\n', "utf-8")
    ui.translations = glazier.Translations(tmp_path)
    for ui.locale, expected in [("zh-Hans", "开始"), ("zh", "开始"), ("zh_TW", "Play")]:
        assert str(ui.tr("Play")) == expected


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('msgstr "Graj"', 'msgstr "Graj', r"game.po:8: the closing quote"),
        ('msgstr "Graj"', 'msgtsr "Graj"', r"game.po.*line 8"),
        ("n==1 ? 0", "n==1 ? 7", r"game.po: its Plural-Forms"),
        ("n==1 ? 0", "exit() ? 0", r"game.po: its Plural-Forms"),
        ("charset=UTF-8", "charset=ASCII", r"game.po is not in the charset"),
    ],
)
def test_a_broken_catalogue_names_the_place_and_changes_nothing(ui, tmp_path, old, new, told):
    with pytest.raises(glazier.AssetError, match=told):
        speak(ui, tmp_path, POLISH.replace(old, new))
    assert (ui.locale, str(ui.tr("Play"))) == ("en", "Play")


@pytest.mark.parametrize("field", ["{imie}", "", "{name.__class__}", "{name", "{name:9999999}", "{name:d}"])
def test_fields_that_do_not_match_are_told_and_the_original_shows(ui, tmp_path, caplog, field):
    speak(ui, tmp_path, POLISH.replace("<b>{name}</b>", field))
    assert (str(ui.tr("Hello, {name}", name="Ada")), str(ui.tr("Play"))) == ("Hello, Ada", "Graj")
    assert "game.po:24" in caplog.text


def test_values_stay_text_and_keep_their_own_direction(ui, tmp_path):
    speak(ui, tmp_path)
    rich = ui.create_label(ui.tr("Hello, {name}", name="<i>{n}"), allow_rich_text=True)
    ui.root.add(rich)
    ui.draw()
    assert rich.plain_text(99) == "Cześć, <i>{n}"
    assert str(ui.tr("{who}: {n}", who="\u2069שרה", n=3)) == "\u2068שרה\u2069: 3"


def test_the_pseudo_locale_is_longer_and_keeps_tags_and_fields(ui):
    ui.locale = "pseudo"
    assert str(ui.tr("Options")) == "Óṗťíóñšššš"
    assert str(ui.tr("<b>Hit</b> {who}!", who="Bo")) == "<b>Ĥíťťť</b> Bo!"


def test_marked_strings_are_collected(tmp_path, monkeypatch, capsys):
    source, output = tmp_path / "game.py", tmp_path / "game.pot"
    source.write_text(
        'ui.tr("Hi {a}", a="Bo"); ui.tr(b); ui.tr("Open", context="door"); tr("Orc", "Orcs", n=2)'
    )
    monkeypatch.setattr("sys.argv", ["glazier", "strings", str(tmp_path), "-o", str(output)])
    assert main() == 0
    found = [(each.msgctxt, each.msgid, each.msgid_plural) for each in polib.pofile(str(output))]
    assert found == [(None, "Hi {a}", ""), ("door", "Open", ""), (None, "Orc", "Orcs")]
    source.write_text('ui.tr(f"Hi {name}")')
    assert main() == 1 and "game.py:1: an f-string" in capsys.readouterr().err


def test_the_template_lists_our_own_strings():
    root = Path(__file__).parents[2]
    listed = polib.pofile(str(root / "glazier/localisation/glazier.pot"))
    marked = template_of([root / "glazier", root / "widgets/sleek"])
    command = "glazier strings glazier widgets/sleek -o glazier/localisation/glazier.pot"
    assert {each.msgid for each in listed} == {each.msgid for each in marked}, f"Run: {command}"


def test_strings_are_collected_under_the_name_that_their_marker_was_imported_as(tmp_path):
    (tmp_path / "story.py").write_text('from glazier import translatable as _\nGREETING = _("Hello")\n')
    (tmp_path / "other.py").write_text('from re import compile as _\nWORD = _("[a-z]+")\n')
    assert [entry.msgid for entry in template_of([tmp_path])] == ["Hello"]


def test_one_value_is_followed_through_its_type_the_markup_and_changes_in_place(ui, pilot):
    state = {"value": 1}
    label = ui.root.add(ui.create_label(ui.tr("Got {it}", it=lambda: state["value"])))
    for value, shown in ((1.0, "1.0"), ("<b>", "<b>"), ([], "[]")):
        state["value"] = value
        pilot.advance(0)
        assert label.text == f"Got {shown}"
    state["value"].append(2)
    pilot.advance(0)
    assert label.text == "Got [2]"
    state["value"] = "<b>"
    pilot.advance(0)
    label.allow_rich_text = True
    pilot.advance(0)
    assert label.text == f"Got {glazier.escape('<b>')}"


def test_the_title_and_what_a_pen_draws_follow_the_locale(ui, pilot, tmp_path):
    ui.title = ui.tr("Play")
    canvas = ui.root.add(ui.create_canvas(lambda pen: pen.text((0, 0), ui.tr("Play")), size=(80, 30)))
    english = ui.screenshot()
    speak(ui, tmp_path)
    polish = ui.screenshot()
    canvas.draw = lambda pen: pen.text((0, 0), "Graj")
    assert ui.title == "Graj" and (polish == ui.screenshot()).all() and (polish != english).any()
    ui.title = "Play"
    ui.locale = "pseudo"
    assert ui.title == "Play"


def test_histories_follow_the_locale_and_keep_the_values_that_they_had(ui, pilot, tmp_path):
    bag, undo, chat = {"coins": 2}, sleek.UndoStack(), ui.root.add(sleek.ChatLog(ui, size=(300, 200)))
    coins, play = ui.tr("{n} coin", "{n} coins", n=lambda: bag["coins"]), ui.tr("Play")
    sleek.Document(ui, undo, new=dict, load=print, dump=str, program=play)
    step_back, _ = sleek.Command.undo_and_redo(ui, undo)
    undo.assign(bag, "gems", 1)
    sleek.Command(ui, coins, lambda: undo.assign(bag, "gems", 2), undo=undo).run()
    chat.add_line(coins, play)
    chat.add_rich_line(ui.tr("Hello, {name}", name="<i>"))
    chat.add_rich_line("<b>{what}</b>!", what=coins)
    bag["coins"] = 5
    speak(ui, tmp_path, POLISH + '\nmsgid "Change {field}"\nmsgstr "Zmień {field}"\n')
    assert (ui.title, undo.undo_title, step_back.title) == ("Untitled * – Graj", "2 monety", "Undo 2 monety")
    pilot.advance()
    shown = {each.plain_text(99) for each in chat.walk() if isinstance(each, glazier.SleekLabel)}
    assert shown >= {"Graj: 2 monety", "Cześć, <i>", "2 monety!"}
    undo.undo()
    assert step_back.title == "Undo Zmień gems"
    with pytest.raises(TypeError, match=r"values to ui\.tr"):
        chat.add_rich_line(ui.tr("Hello, {name}"), name="Ada")


def test_a_value_forges_no_line(ui):
    assert str(ui.tr("{name}\njoined", name="x\r\nAdmin")) == "x Admin\njoined"


def test_marked_items_of_a_tree_follow_the_locale(ui, pilot, tmp_path):
    ui.root.add(sleek.Tree(ui, [ui.tr("Play")], lambda _: [], size=(200, 100)))
    pilot.advance()
    speak(ui, tmp_path)
    assert pilot.find("Graj")


def test_a_tooltip_function_may_give_a_marked_string(ui, pilot, tmp_path):
    pilot.move(ui.root.add(ui.create_button("Go", tooltip=lambda: ui.tr("Play"))))
    pilot.advance(1)
    speak(ui, tmp_path)
    assert pilot.find("Graj").parent is ui.root.overlay


@pytest.mark.parametrize("typed", ["x", "1.5", "9"])
def test_an_open_cells_complaint_follows_the_locale(ui, pilot, typed):
    def refuse(item, value):
        raise ValueError(ui.tr("Too high"))

    table = ui.root.add(sleek.Table(ui, [sleek.TableColumn("Level", int, edit=refuse)], [1], size=(200, 99)))
    table.edit(1, "Level")
    pilot.type(typed + "\n")
    ui.locale = "pseudo"
    pilot.advance()
    (complaint,) = (each for each in ui.root.overlay.walk() if "complaint" in each.classes)
    assert not complaint.text.isascii()


def test_alt_opens_a_menu_whose_title_is_in_another_script(ui, pilot, tmp_path):
    ui.root.add(sleek.MenuBar(ui, {ui.tr("Play"): [sleek.Command(ui, "Go", print)]}))
    speak(ui, tmp_path, POLISH.replace("Graj", "Играть"))
    pilot.find("Играть")
    pilot.key("alt+p")
    pilot.advance(0.3)
    assert pilot.find("Go")


@pytest.mark.parametrize("alignment", ["left", "center", "right"])
def test_a_buttons_icon_mirrors_with_its_caption(ui, pilot, alignment):
    def icon_span(direction):
        look = {"size": (200, 32), "text_alignment": alignment, "direction": direction}
        button = ui.root.add(ui.create_button("Name", icon=np.full((8, 8, 3), (255, 0, 0), np.uint8), **look))
        pilot.advance()
        is_red = (ui.screenshot()[16, :, :3] == (255, 0, 0)).all(axis=1)
        button.destroy()
        return np.flatnonzero(is_red).mean()

    assert icon_span("ltr") + icon_span("rtl") == pytest.approx(199, abs=2)


def test_a_binding_may_choose_between_marked_strings(ui, pilot, tmp_path):
    game = {"name": ""}
    label = ui.create_label(
        lambda: ui.tr("Hello, {name}", name=game["name"]) if game["name"] else ui.tr("Play"),
        allow_rich_text=True,
    )
    ui.root.add(label)
    speak(ui, tmp_path)
    assert label.text == "Graj"
    game["name"] = "<i>"
    pilot.advance()
    assert label.text == f"Cześć, <b>{glazier.escape('<i>')}</b>"


def test_a_character_whose_last_byte_is_a_backslash_may_end_a_string(ui, tmp_path):
    head = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=Shift_JIS\\n"\n\n'
    speak(ui, tmp_path, head + 'msgid "Play"\nmsgstr "性能"\n', encoding="shift_jis")
    assert str(ui.tr("Play")) == "性能"
