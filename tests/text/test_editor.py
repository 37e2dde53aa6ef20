"""The editor without a screen, held against a plain string."""

from itertools import accumulate

from hypothesis import given, settings
from hypothesis import strategies as st
from unicode_segmentation_rs import graphemes

from glazier.text.editor import MAX_UNDO_STEPS, Editor

PIECES = ["a", "b", " ", "\n", "é", "e\u0301", "👍🏽", "👨‍👩‍👧", "🇯🇵", "ש", "你", "क्षि"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
steps = st.one_of(
    st.tuples(st.sampled_from(["type", "paste"]), texts),
    st.tuples(st.sampled_from(["delete", "move", "extend"]), st.booleans()),
    st.tuples(st.sampled_from(["undo", "redo", "select_all"]), st.none()),
)


class Model:
    """A string, two indices, and every text that it has held."""

    def __init__(self):
        self.text, self.anchor, self.caret = "", 0, 0
        self.past, self.future = [], []

    def beside(self, forward):
        edges = [0, *accumulate(map(len, graphemes(self.text, True)))]
        if forward:
            return min((edge for edge in edges if edge > self.caret), default=self.caret)
        return max((edge for edge in edges if edge < self.caret), default=0)

    def replace(self, text):
        start, end = sorted((self.anchor, self.caret))
        new = self.text[:start] + text + self.text[end:]
        if new != self.text:
            self.past.append(self.text)
            self.future.clear()
        self.text = new
        self.anchor = self.caret = start + len(text)

    def travel(self, source, destination, text):
        """One undo may cover several edits, but must land on a text that was really there."""
        assert text in source
        while True:
            destination.append(self.text)
            self.text = source.pop()
            if self.text == text:
                return


def indices(editor):
    return editor.document.index_of(editor.anchor), editor.document.index_of(editor.caret)


def editing(text="", **attributes):
    editor = Editor()
    vars(editor).update(attributes)
    editor.load(text)
    return editor


@settings(max_examples=300)
@given(st.lists(steps, min_size=8, max_size=40))
def test_the_editor_agrees_with_a_plain_string(script):
    editor, model = editing(multiline=True), Model()
    for action, argument in script:
        if action in ("type", "paste"):
            editor.insert(argument, typed=action == "type")
            model.replace(argument)
        elif action == "delete":
            editor.delete(argument)
            if model.anchor == model.caret:
                model.anchor = model.beside(argument)
            model.replace("")
        elif action == "move":
            editor.move(argument)
            ends = sorted((model.anchor, model.caret))
            model.anchor = model.caret = model.beside(argument) if ends[0] == ends[1] else ends[argument]
        elif action == "extend":
            editor.move(argument, extend=True)
            model.caret = model.beside(argument)
        elif action == "select_all":
            editor.select_all()
            model.anchor, model.caret = 0, len(model.text)
        else:
            source, destination = (model.past, model.future)[:: 1 if action == "undo" else -1]
            assert getattr(editor, action)() == bool(source)
            if source:
                model.travel(source, destination, editor.document.text)
                model.anchor, model.caret = indices(editor)
        assert (editor.document.text, editor.document.length) == (model.text, len(model.text))
        assert indices(editor) == (model.anchor, model.caret)
    undone = 0
    while editor.undo():
        undone += 1
    assert editor.document.text == ""
    for _ in range(undone):
        editor.redo()
    assert editor.document.text == model.text


def test_typing_is_undone_a_word_at_a_time():
    editor = editing()
    for letter in "one two":
        editor.insert(letter, typed=True)
    editor.undo()
    assert editor.document.text == "one "
    editor.undo()
    assert editor.document.text == ""


def test_undo_brings_back_the_selection():
    editor = editing("hello")
    editor.select_all()
    editor.insert("x", typed=True)
    editor.undo()
    assert editor.selected_text == "hello"


def test_history_is_bounded():
    editor = editing()
    for _ in range(MAX_UNDO_STEPS + 50):
        editor.insert("x")
    while editor.undo():
        pass
    assert editor.document.text == "x" * 50


def test_word_moves_skip_spaces():
    editor = editing("don't  stop now")
    stops = []
    for forward in (False, False, False, True, True):
        editor.move(forward, by_word=True)
        stops.append(editor.caret[1])
    assert stops == [12, 7, 0, 5, 11]


def test_the_length_limit_never_splits_a_grapheme():
    editor = editing("ab", max_length=4)
    editor.insert("c👍🏽")
    assert editor.document.text == "abc"


def test_what_cannot_be_typed_leaves_the_selection_alone():
    editor = editing("ab")
    editor.select_all()
    assert not editor.insert("\x00\x1b")
    assert editor.selected_text == "ab"


def test_text_is_cleaned_on_the_way_in():
    dirty = "\ufeffa\r\nb\rc\x00\td\ud83d\ude00\ud800"
    assert editing(dirty).document.text == "a b c d😀\ufffd"
    assert editing(dirty, multiline=True).document.text == "a\nb\nc\td😀\ufffd"
