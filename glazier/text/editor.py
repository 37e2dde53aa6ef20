"""What editing does to text: the selection, insertion, deletion, undo and redo. It knows no pixels."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from glazier.limits import MAX_TEXT_LENGTH
from glazier.text.document import START, Document, Place, after, cleaned, truncated

MAX_UNDO_STEPS = 1000
_MAX_UNDO_CHARACTERS = 2 * MAX_TEXT_LENGTH

_Streak: TypeAlias = Literal["typing", "backspace", "delete"]


@dataclass(slots=True)
class _Edit:
    start: Place
    removed: str = field(repr=False)
    inserted: str = field(repr=False)
    selection: tuple[Place, Place]
    """The anchor and the caret before it."""


class Editor:
    """Every method that edits returns whether the text changed."""

    def __init__(self) -> None:
        self.document = Document()
        self.anchor = self.caret = START
        self.multiline = False
        self.max_length = MAX_TEXT_LENGTH
        self.is_secret = False
        """A password is all one word, and has no history, which would bring back one that was cleared."""
        self._undo: deque[_Edit] = deque()
        self._redo: list[_Edit] = []
        self._undo_characters = 0
        self._streak: _Streak | None = None
        """What the latest edit was, while the next of its kind may still join it as one step."""

    @property
    def selection(self) -> tuple[Place, Place]:
        return (self.anchor, self.caret) if self.anchor <= self.caret else (self.caret, self.anchor)

    @property
    def selected_text(self) -> str:
        return self.document.between(*self.selection)

    def load(self, text: str) -> bool:
        """Take new text from code, which cannot be undone."""
        text = truncated(cleaned(text, self.multiline), self.max_length)
        old = self.document
        if text == old.text:
            return False
        self.document = Document(text)
        # Counted from the end, so that a handler which rewrites what is typed leaves the caret in place.
        behind = old.length - old.index_of(self.selection[1])
        self.move_to(self.document.place_of(len(text) - behind) if behind else self.document.end)
        self.forget_history()
        return True

    def take_history(self, other: Editor) -> None:
        """Go on from where an editor of the same text left off."""
        if not self.is_secret:
            self._undo, self._redo = other._undo.copy(), other._redo.copy()
            self._undo_characters, self._streak = other._undo_characters, other._streak

    def forget_history(self) -> None:
        self._undo.clear()
        self._redo.clear()
        self._undo_characters = 0
        self._streak = None

    def select(self, anchor: Place, caret: Place) -> None:
        self.anchor, self.caret = anchor, caret
        self._streak = None

    def select_all(self) -> None:
        self.select(START, self.document.end)

    def move_to(self, place: Place, extend: bool = False) -> None:
        self.select(self.anchor if extend else place, place)

    def move(self, forward: bool, by_word: bool = False, extend: bool = False) -> None:
        if self.anchor != self.caret and not extend and not by_word:
            self.move_to(self.selection[forward])
        else:
            self.move_to(self._step(forward, by_word), extend)

    def word_at(self, place: Place) -> tuple[Place, Place]:
        return (START, self.document.end) if self.is_secret else self.document.word_at(place)

    def insert(self, text: str, typed: bool = False) -> bool:
        """Replace the selection with as much of `text` as fits. Typed text is undone a word at a time."""
        room = self.max_length - self.document.length + len(self.selected_text)
        text = truncated(cleaned(text, self.multiline), room)
        return bool(text) and self._replace(*self.selection, text, "typing" if typed else None)

    def delete(self, forward: bool, by_word: bool = False) -> bool:
        """Remove the selection, or else the grapheme or word beside the caret."""
        if self.anchor != self.caret or by_word:
            return self.delete_to(self._step(forward, by_word))
        start, end = sorted((self.caret, self._step(forward, False)))
        return self._replace(start, end, "", "delete" if forward else "backspace")

    def delete_to(self, place: Place) -> bool:
        """Remove the selection, or else everything between the caret and a place."""
        start, end = self.selection if self.anchor != self.caret else sorted((self.caret, place))
        return self._replace(start, end, "", None)

    def undo(self) -> bool:
        if not self._undo:
            return False
        edit = self._undo.pop()
        self._undo_characters -= len(edit.removed) + len(edit.inserted)
        self._redo.append(edit)
        self.document.replace(edit.start, after(edit.start, edit.inserted), edit.removed)
        self.select(*edit.selection)
        return True

    def redo(self) -> bool:
        if not self._redo:
            return False
        edit = self._redo.pop()
        self._undo_characters += len(edit.removed) + len(edit.inserted)
        self._undo.append(edit)
        self.document.replace(edit.start, after(edit.start, edit.removed), edit.inserted)
        self.move_to(after(edit.start, edit.inserted))
        return True

    def _step(self, forward: bool, by_word: bool) -> Place:
        if by_word and self.is_secret:
            return self.document.end if forward else START
        return self.document.step(self.caret, forward, by_word)

    def _replace(self, start: Place, end: Place, text: str, streak: _Streak | None) -> bool:
        removed = self.document.replace(start, end, text)
        records = removed != text and not self.is_secret
        if records:
            self._record(_Edit(start, removed, text, (self.anchor, self.caret)), streak)
        self.move_to(after(start, text))
        if records:
            self._streak = streak
        return removed != text

    def _record(self, edit: _Edit, streak: _Streak | None) -> None:
        self._redo.clear()
        last = self._undo[-1] if streak is not None and streak == self._streak else None
        starts_word = last is not None and last.inserted[-1:].isspace() and not edit.inserted.isspace()
        if last is None or starts_word:
            self._undo.append(edit)
        elif streak == "backspace":
            last.start, last.removed = edit.start, edit.removed + last.removed
        else:
            last.removed += edit.removed
            last.inserted += edit.inserted
        self._undo_characters += len(edit.removed) + len(edit.inserted)
        while len(self._undo) > MAX_UNDO_STEPS or (
            self._undo_characters > _MAX_UNDO_CHARACTERS and len(self._undo) > 1
        ):
            oldest = self._undo.popleft()
            self._undo_characters -= len(oldest.removed) + len(oldest.inserted)
