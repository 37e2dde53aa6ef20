"""Composite widgets, built on glazier's public API. Each takes the glazier first: `Dropdown(ui, options)`."""

from importlib.resources import files

import glazier
from sleek import icons, props, types
from sleek.chat_log import ChatLog
from sleek.choice import Choice
from sleek.collapsible import Collapsible
from sleek.color_picker import ColorPicker
from sleek.confirm_button import ConfirmButton
from sleek.context_menu import ContextArea, ContextMenu, MenuItem, Separator
from sleek.dialog import Dialog
from sleek.dropdown import Dropdown
from sleek.icon_button import IconButton
from sleek.inventory_grid import HeldItem, InventoryGrid
from sleek.items import Item
from sleek.key_binding_button import KeyBindingButton, binding_of
from sleek.number_slider import NumberSlider
from sleek.panel import Panel
from sleek.progress_bar import ProgressBar
from sleek.radio_group import RadioGroup
from sleek.screen_stack import ScreenStack
from sleek.state_button import StateButton
from sleek.table import Table, TableColumn
from sleek.tabs import Tabs
from sleek.toast import Toast, ToastStack
from sleek.virtual_grid import VirtualGrid
from sleek.virtual_list import VirtualList

__all__ = [
    "ChatLog",
    "Choice",
    "Collapsible",
    "ColorPicker",
    "ConfirmButton",
    "ContextArea",
    "ContextMenu",
    "Dialog",
    "Dropdown",
    "HeldItem",
    "IconButton",
    "InventoryGrid",
    "Item",
    "KeyBindingButton",
    "MenuItem",
    "NumberSlider",
    "Panel",
    "ProgressBar",
    "RadioGroup",
    "ScreenStack",
    "Separator",
    "StateButton",
    "Table",
    "TableColumn",
    "Tabs",
    "Toast",
    "ToastStack",
    "VirtualGrid",
    "VirtualList",
    "binding_of",
    "icons",
    "props",
    "types",
]

for _sheet in ("controls.css", "lists.css"):
    glazier.register_stylesheet(files(__name__).joinpath(_sheet).read_text("utf-8"), f"sleek/{_sheet}")


def __dir__() -> list[str]:
    return __all__
