"""For annotations: the aliases in signatures, and the classes of objects that only widgets make."""

from sleek.captions import Caption
from sleek.choices.matching import Key
from sleek.choices.tabs import Tab
from sleek.commands.menu_bar import MenuEntries, MenuEntry
from sleek.containers.screen_stack import Transition
from sleek.containers.toast import ToastKind
from sleek.docking.arrangement import DockSide
from sleek.drawn.plot_axes import Limits
from sleek.drawn.radial_progress import RadialShape
from sleek.drawn.series import Floats, Numbers, Series, Span
from sleek.drawn.world_layer import OffScreen
from sleek.folders.file_dialog import FileMode
from sleek.lists.chat_log import ChatLine
from sleek.lists.inventory_grid import InventorySlot
from sleek.lists.list_row import TableCell
from sleek.lists.recycler import ListRow, RowBuilder
from sleek.lists.selection import SelectionMode
from sleek.lists.table import ColumnAlign
from sleek.logs.console import ConsoleLine
from sleek.pads.inputs import Device
from sleek.trees.tree_row import TreeDrag

__all__ = [
    "Caption",
    "ChatLine",
    "ColumnAlign",
    "ConsoleLine",
    "Device",
    "DockSide",
    "FileMode",
    "Floats",
    "InventorySlot",
    "Key",
    "Limits",
    "ListRow",
    "MenuEntries",
    "MenuEntry",
    "Numbers",
    "OffScreen",
    "RadialShape",
    "RowBuilder",
    "SelectionMode",
    "Series",
    "Span",
    "Tab",
    "TableCell",
    "ToastKind",
    "Transition",
    "TreeDrag",
]
