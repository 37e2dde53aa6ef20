"""The menus that a list's `on_right_clicked` opened."""

from collections.abc import Iterator
from contextlib import contextmanager

from glazier import IGlazier, SleekElement
from sleek.ancestry import holds_focus


class ItemMenus:
    """Whatever owns them, they are for one item, and must not outlast it."""

    def __init__(self) -> None:
        self._menus: list[SleekElement] = []

    @contextmanager
    def noting(self, ui: IGlazier) -> Iterator[None]:
        """Around the handlers."""
        overlay = ui.root.overlay
        before = overlay.children
        yield
        opened = () if overlay.destroyed else set(overlay.children).difference(before)
        self._menus = [each for each in opened if each.accessible_role == "menu"]

    def forget(self) -> None:
        """They have closed, and may next be opened for something else."""
        self._menus = []

    def close(self) -> None:
        """Their item has left."""
        menus, self._menus = self._menus, []
        for menu in menus:
            if not menu.destroyed and holds_focus(menu):
                menu.remove()
