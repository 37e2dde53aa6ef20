"""Whoever gets a press gets its release."""

from collections.abc import Hashable


class Ownership:
    """Who holds each key or button. Presses that the UI never saw are the game's."""

    def __init__(self) -> None:
        self.held: dict[Hashable, bool] = {}
        """True for those that the UI took."""
        self._owed: dict[Hashable, bool] = {}
        """Held when the window lost focus. Some hosts still send their release and some never do."""

    def press(self, name: Hashable, by_ui: bool) -> None:
        self.held[name] = by_ui

    def hand_over(self, name: Hashable, by_ui: bool) -> None:
        """Settle who owns a press once handlers have run. One of them may have let the window lose focus."""
        (self.held if name in self.held else self._owed)[name] = by_ui

    def release(self, name: Hashable) -> bool:
        """Return whether the release is the UI's. One that the game is still owed goes to the game."""
        owners = [book.pop(name) for book in (self.held, self._owed) if name in book]
        return bool(owners) and all(owners)

    def suspend(self) -> None:
        for name, by_ui in self.held.items():
            self._owed[name] = by_ui and self._owed.get(name, True)
        self.held.clear()

    @property
    def game_holds(self) -> bool:
        return not all(self.held.values())

    @property
    def ui_holds(self) -> bool:
        return any(self.held.values())
