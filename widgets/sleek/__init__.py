"""Composite widgets, built on glazier's public API. Each takes the glazier first: `Dropdown(ui, options)`.

A widget is imported when it is first named, so a program pays only for those that it uses.
"""

from importlib import import_module
from typing import TYPE_CHECKING

import glazier

_HOMES = {
    "Each": "bound.each",
    "View": "bound.view",
    "ConfirmButton": "buttons.confirm_button",
    "IconButton": "buttons.icon_button",
    "KeyBindingButton": "buttons.key_binding_button",
    "StateButton": "buttons.state_button",
    "Choice": "choices.choice",
    "Dropdown": "choices.dropdown",
    "RadioGroup": "choices.radio_group",
    "Tabs": "choices.tabs",
    "Command": "commands.command",
    "CommandMenu": "commands.menu_bar",
    "MenuBar": "commands.menu_bar",
    "CommandPalette": "commands.palette",
    "Toolbar": "commands.toolbar",
    "UndoStack": "commands.undo",
    "Collapsible": "containers.collapsible",
    "ContextArea": "containers.context_menu",
    "ContextMenu": "containers.context_menu",
    "MenuItem": "containers.context_menu",
    "Separator": "containers.context_menu",
    "Dialog": "containers.dialog",
    "Panel": "containers.panel",
    "ScreenStack": "containers.screen_stack",
    "Toast": "containers.toast",
    "ToastStack": "containers.toast",
    "DialogueBox": "dialogue.dialogue_box",
    "Dock": "docking.dock",
    "Splitter": "docking.splitter",
    "Plot": "drawn.plot",
    "RadialItem": "drawn.radial_menu",
    "RadialMenu": "drawn.radial_menu",
    "RadialProgress": "drawn.radial_progress",
    "WorldLayer": "drawn.world_layer",
    "ZoomView": "drawn.zoom_view",
    "Document": "folders.document",
    "FileDialog": "folders.file_dialog",
    "write_whole": "folders.writing",
    "ChatLog": "lists.chat_log",
    "HeldItem": "lists.inventory_grid",
    "InventoryGrid": "lists.inventory_grid",
    "Item": "lists.items",
    "Table": "lists.table",
    "TableColumn": "lists.table",
    "VirtualGrid": "lists.virtual_grid",
    "VirtualList": "lists.virtual_list",
    "Console": "logs.console",
    "InputGlyph": "pads.input_glyph",
    "InputMap": "pads.input_map",
    "binding_of": "pads.inputs",
    "RebindingScreen": "pads.rebinding_screen",
    "Range": "properties.annotations",
    "PropertyGrid": "properties.property_grid",
    "Tree": "trees.tree",
    "ColorPicker": "values.color_picker",
    "NumberSlider": "values.number_slider",
    "ProgressBar": "values.progress_bar",
    "icons": "icons",
    "props": "props",
    "types": "types",
}

if TYPE_CHECKING:  # type checkers, editors and PyInstaller read these
    from sleek import icons as icons
    from sleek import props as props
    from sleek import types as types
    from sleek.bound.each import Each as Each
    from sleek.bound.view import View as View
    from sleek.buttons.confirm_button import ConfirmButton as ConfirmButton
    from sleek.buttons.icon_button import IconButton as IconButton
    from sleek.buttons.key_binding_button import KeyBindingButton as KeyBindingButton
    from sleek.buttons.state_button import StateButton as StateButton
    from sleek.choices.choice import Choice as Choice
    from sleek.choices.dropdown import Dropdown as Dropdown
    from sleek.choices.radio_group import RadioGroup as RadioGroup
    from sleek.choices.tabs import Tabs as Tabs
    from sleek.commands.command import Command as Command
    from sleek.commands.menu_bar import CommandMenu as CommandMenu
    from sleek.commands.menu_bar import MenuBar as MenuBar
    from sleek.commands.palette import CommandPalette as CommandPalette
    from sleek.commands.toolbar import Toolbar as Toolbar
    from sleek.commands.undo import UndoStack as UndoStack
    from sleek.containers.collapsible import Collapsible as Collapsible
    from sleek.containers.context_menu import ContextArea as ContextArea
    from sleek.containers.context_menu import ContextMenu as ContextMenu
    from sleek.containers.context_menu import MenuItem as MenuItem
    from sleek.containers.context_menu import Separator as Separator
    from sleek.containers.dialog import Dialog as Dialog
    from sleek.containers.panel import Panel as Panel
    from sleek.containers.screen_stack import ScreenStack as ScreenStack
    from sleek.containers.toast import Toast as Toast
    from sleek.containers.toast import ToastStack as ToastStack
    from sleek.dialogue.dialogue_box import DialogueBox as DialogueBox
    from sleek.docking.dock import Dock as Dock
    from sleek.docking.splitter import Splitter as Splitter
    from sleek.drawn.plot import Plot as Plot
    from sleek.drawn.radial_menu import RadialItem as RadialItem
    from sleek.drawn.radial_menu import RadialMenu as RadialMenu
    from sleek.drawn.radial_progress import RadialProgress as RadialProgress
    from sleek.drawn.world_layer import WorldLayer as WorldLayer
    from sleek.drawn.zoom_view import ZoomView as ZoomView
    from sleek.folders.document import Document as Document
    from sleek.folders.file_dialog import FileDialog as FileDialog
    from sleek.folders.writing import write_whole as write_whole
    from sleek.lists.chat_log import ChatLog as ChatLog
    from sleek.lists.inventory_grid import HeldItem as HeldItem
    from sleek.lists.inventory_grid import InventoryGrid as InventoryGrid
    from sleek.lists.items import Item as Item
    from sleek.lists.table import Table as Table
    from sleek.lists.table import TableColumn as TableColumn
    from sleek.lists.virtual_grid import VirtualGrid as VirtualGrid
    from sleek.lists.virtual_list import VirtualList as VirtualList
    from sleek.logs.console import Console as Console
    from sleek.pads.input_glyph import InputGlyph as InputGlyph
    from sleek.pads.input_map import InputMap as InputMap
    from sleek.pads.inputs import binding_of as binding_of
    from sleek.pads.rebinding_screen import RebindingScreen as RebindingScreen
    from sleek.properties.annotations import Range as Range
    from sleek.properties.property_grid import PropertyGrid as PropertyGrid
    from sleek.trees.tree import Tree as Tree
    from sleek.values.color_picker import ColorPicker as ColorPicker
    from sleek.values.number_slider import NumberSlider as NumberSlider
    from sleek.values.progress_bar import ProgressBar as ProgressBar
else:
    __all__ = sorted(_HOMES)
    __getattr__ = glazier.on_demand(__name__, _HOMES)

    def __dir__():
        return __all__


glazier.register_library(
    __name__,
    "bound.css",
    "controls.css",
    "dialogue/dialogue.css",
    "drawn.css",
    "lists.css",
    "pads.css",
    "tools.css",
)


# Games first open these in the middle of play, where an import would cost a frame.
_EVERYDAY = ("buttons.", "choices.", "containers.", "lists.", "values.")
for _home in _HOMES.values():
    if _home.startswith(_EVERYDAY):
        import_module(f"{__name__}.{_home}")
