"""Composite widgets, built on glazier's public API. Each takes the glazier first: `Dropdown(ui, options)`."""

from importlib.resources import files

import glazier
from sleek import icons, props, types
from sleek.bound.each import Each
from sleek.bound.view import View
from sleek.buttons.confirm_button import ConfirmButton
from sleek.buttons.icon_button import IconButton
from sleek.buttons.key_binding_button import KeyBindingButton
from sleek.buttons.state_button import StateButton
from sleek.choices.choice import Choice
from sleek.choices.dropdown import Dropdown
from sleek.choices.radio_group import RadioGroup
from sleek.choices.tabs import Tabs
from sleek.commands.command import Command
from sleek.commands.menu_bar import CommandMenu, MenuBar
from sleek.commands.palette import CommandPalette
from sleek.commands.toolbar import Toolbar
from sleek.commands.undo import UndoStack
from sleek.containers.collapsible import Collapsible
from sleek.containers.context_menu import ContextArea, ContextMenu, MenuItem, Separator
from sleek.containers.dialog import Dialog
from sleek.containers.panel import Panel
from sleek.containers.screen_stack import ScreenStack
from sleek.containers.toast import Toast, ToastStack
from sleek.dialogue.dialogue_box import DialogueBox
from sleek.docking.dock import Dock
from sleek.docking.splitter import Splitter
from sleek.drawn.plot import Plot
from sleek.drawn.radial_menu import RadialItem, RadialMenu
from sleek.drawn.radial_progress import RadialProgress
from sleek.drawn.world_layer import WorldLayer
from sleek.drawn.zoom_view import ZoomView
from sleek.folders.document import Document
from sleek.folders.file_dialog import FileDialog
from sleek.folders.writing import write_whole
from sleek.lists.chat_log import ChatLog
from sleek.lists.inventory_grid import HeldItem, InventoryGrid
from sleek.lists.items import Item
from sleek.lists.table import Table, TableColumn
from sleek.lists.virtual_grid import VirtualGrid
from sleek.lists.virtual_list import VirtualList
from sleek.logs.console import Console
from sleek.pads.input_glyph import InputGlyph
from sleek.pads.input_map import InputMap
from sleek.pads.inputs import binding_of
from sleek.pads.rebinding_screen import RebindingScreen
from sleek.properties.annotations import Range
from sleek.properties.property_grid import PropertyGrid
from sleek.trees.tree import Tree
from sleek.values.color_picker import ColorPicker
from sleek.values.number_slider import NumberSlider
from sleek.values.progress_bar import ProgressBar

__all__ = [
    "ChatLog",
    "Choice",
    "Collapsible",
    "ColorPicker",
    "Command",
    "CommandMenu",
    "CommandPalette",
    "ConfirmButton",
    "Console",
    "ContextArea",
    "ContextMenu",
    "Dialog",
    "DialogueBox",
    "Dock",
    "Document",
    "Dropdown",
    "Each",
    "FileDialog",
    "HeldItem",
    "IconButton",
    "InputGlyph",
    "InputMap",
    "InventoryGrid",
    "Item",
    "KeyBindingButton",
    "MenuBar",
    "MenuItem",
    "NumberSlider",
    "Panel",
    "Plot",
    "ProgressBar",
    "PropertyGrid",
    "RadialItem",
    "RadialMenu",
    "RadialProgress",
    "RadioGroup",
    "Range",
    "RebindingScreen",
    "ScreenStack",
    "Separator",
    "Splitter",
    "StateButton",
    "Table",
    "TableColumn",
    "Tabs",
    "Toast",
    "ToastStack",
    "Toolbar",
    "Tree",
    "UndoStack",
    "View",
    "VirtualGrid",
    "VirtualList",
    "WorldLayer",
    "ZoomView",
    "binding_of",
    "icons",
    "props",
    "types",
    "write_whole",
]

_SHEETS = (
    "bound.css",
    "controls.css",
    "dialogue/dialogue.css",
    "drawn.css",
    "lists.css",
    "pads.css",
    "tools.css",
)
for _sheet in _SHEETS:
    glazier.register_stylesheet(files(__name__).joinpath(_sheet).read_text("utf-8"), f"sleek/{_sheet}")


def __dir__() -> list[str]:
    return __all__
