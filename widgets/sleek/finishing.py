"""Ending what the player is in the middle of, before a command acts on the document."""

from glazier import IGlazier, SleekField, SleekNumericField
from sleek.ancestry import lineage


class MayRefuse:
    """A widget around a field, which may not accept what was typed there."""

    def _try_to_finish(self) -> bool:
        """Do as Enter does, and return whether the text was accepted."""
        raise NotImplementedError


def finish_edits(ui: IGlazier, drags_too: bool) -> bool:
    """Ctrl+S must save what is being typed, and Ctrl+Z must not come in the middle of a drag.

    Text that is refused stays in its field, with the reason. The result is then false.
    """
    if isinstance(field := ui.focused, SleekField):
        if not _is_accepted(field):
            return False
        if not field.destroyed:
            field.blur()  # which commits
            _ = ui.focused  # only now does what is around it hear
    if drags_too and not ui.closed and ui.root.input_in_progress:
        ui.root.cancel_input()
    if isinstance(field, SleekField) and not (ui.closed or field.destroyed) and ui.focused is None:
        field.focus()
    return True


def _is_accepted(field: SleekField) -> bool:
    for each in lineage(field):
        if isinstance(each, MayRefuse):
            return each._try_to_finish()
    if isinstance(field, SleekNumericField) and field.text.strip():
        field.activate()
        return field.destroyed or not field.error
    return True
