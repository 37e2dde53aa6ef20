"""For annotations: the aliases in signatures, and the classes of objects that only widgets make."""

from sleek.chat_log import ChatLine
from sleek.inventory_grid import InventorySlot
from sleek.key_binding_button import Device
from sleek.matching import Key
from sleek.recycler import ListRow, RowBuilder
from sleek.screen_stack import Transition
from sleek.table import ColumnAlign
from sleek.tabs import Tab
from sleek.toast import ToastKind
from sleek.virtual_list import SelectionMode

__all__ = [
    "ChatLine",
    "ColumnAlign",
    "Device",
    "InventorySlot",
    "Key",
    "ListRow",
    "RowBuilder",
    "SelectionMode",
    "Tab",
    "ToastKind",
    "Transition",
]
