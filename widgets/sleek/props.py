"""The keywords that each widget takes, for the signature of a subclass or of a function that makes one."""

from sleek.bound.view import ViewProps
from sleek.buttons.confirm_button import ConfirmButtonProps
from sleek.buttons.key_binding_button import KeyBindingButtonProps
from sleek.buttons.state_button import StateButtonProps
from sleek.choices.choice import ChoiceProps
from sleek.choices.dropdown import DropdownProps
from sleek.choices.radio_group import RadioGroupProps
from sleek.choices.tabs import TabsProps
from sleek.containers.collapsible import CollapsibleProps
from sleek.containers.context_menu import MenuItemProps
from sleek.containers.dialog import DialogProps
from sleek.containers.panel import PanelProps
from sleek.containers.screen_stack import ScreenStackProps
from sleek.containers.toast import ToastProps
from sleek.dialogue.dialogue_box import DialogueBoxProps
from sleek.docking.dock import DockProps
from sleek.docking.splitter import SplitterProps
from sleek.drawn.plot import PlotProps
from sleek.drawn.radial_menu import RadialItemProps, RadialMenuProps
from sleek.drawn.radial_progress import RadialProgressProps
from sleek.drawn.world_layer import WorldLayerProps
from sleek.drawn.zoom_view import ZoomViewProps
from sleek.folders.file_dialog import FileDialogProps
from sleek.lists.chat_log import ChatLogProps
from sleek.lists.inventory_grid import InventoryGridProps
from sleek.lists.table import TableProps
from sleek.lists.virtual_grid import VirtualGridProps
from sleek.lists.virtual_list import VirtualListProps
from sleek.logs.console import ConsoleProps
from sleek.properties.property_grid import PropertyGridProps
from sleek.trees.tree import TreeProps
from sleek.values.color_picker import ColorPickerProps
from sleek.values.number_slider import NumberSliderProps
from sleek.values.progress_bar import ProgressBarProps

__all__ = [
    "ChatLogProps",
    "ChoiceProps",
    "CollapsibleProps",
    "ColorPickerProps",
    "ConfirmButtonProps",
    "ConsoleProps",
    "DialogProps",
    "DialogueBoxProps",
    "DockProps",
    "DropdownProps",
    "FileDialogProps",
    "InventoryGridProps",
    "KeyBindingButtonProps",
    "MenuItemProps",
    "NumberSliderProps",
    "PanelProps",
    "PlotProps",
    "ProgressBarProps",
    "PropertyGridProps",
    "RadialItemProps",
    "RadialMenuProps",
    "RadialProgressProps",
    "RadioGroupProps",
    "ScreenStackProps",
    "SplitterProps",
    "StateButtonProps",
    "TableProps",
    "TabsProps",
    "ToastProps",
    "TreeProps",
    "ViewProps",
    "VirtualGridProps",
    "VirtualListProps",
    "WorldLayerProps",
    "ZoomViewProps",
]
