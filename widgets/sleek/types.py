"""For annotations: the aliases in signatures, and the classes of objects that only widgets make."""

from sleek.captions import Caption
from sleek.choices.matching import Key
from sleek.choices.tabs import Tab
from sleek.containers.screen_stack import Transition
from sleek.containers.toast import ToastKind
from sleek.docking.arrangement import DockSide
from sleek.drawn.radial_progress import RadialShape
from sleek.drawn.series import Floats, Numbers, Series, Span
from sleek.drawn.world_layer import OffScreen
from sleek.lists.chat_log import ChatLine
from sleek.lists.inventory_grid import InventorySlot
from sleek.lists.recycler import ListRow, RowBuilder
from sleek.lists.table import ColumnAlign
from sleek.lists.virtual_list import SelectionMode
from sleek.pads.inputs import Device
from sleek.trees.tree_row import TreeDrag

__all__ = [
    "Caption",
    "ChatLine",
    "ColumnAlign",
    "Device",
    "DockSide",
    "Floats",
    "InventorySlot",
    "Key",
    "ListRow",
    "Numbers",
    "OffScreen",
    "RadialShape",
    "RowBuilder",
    "SelectionMode",
    "Series",
    "Span",
    "Tab",
    "ToastKind",
    "Transition",
    "TreeDrag",
]
