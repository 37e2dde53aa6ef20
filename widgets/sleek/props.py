"""The keywords that each widget takes, for the signature of a subclass or of a function that makes one."""

from sleek.chat_log import ChatLogProps
from sleek.choice import ChoiceProps
from sleek.collapsible import CollapsibleProps
from sleek.color_picker import ColorPickerProps
from sleek.confirm_button import ConfirmButtonProps
from sleek.context_menu import MenuItemProps
from sleek.dialog import DialogProps
from sleek.dropdown import DropdownProps
from sleek.inventory_grid import InventoryGridProps
from sleek.key_binding_button import KeyBindingButtonProps
from sleek.number_slider import NumberSliderProps
from sleek.panel import PanelProps
from sleek.progress_bar import ProgressBarProps
from sleek.radio_group import RadioGroupProps
from sleek.screen_stack import ScreenStackProps
from sleek.state_button import StateButtonProps
from sleek.table import TableProps
from sleek.tabs import TabsProps
from sleek.toast import ToastProps
from sleek.virtual_grid import VirtualGridProps
from sleek.virtual_list import VirtualListProps

__all__ = [
    "ChatLogProps",
    "ChoiceProps",
    "CollapsibleProps",
    "ColorPickerProps",
    "ConfirmButtonProps",
    "DialogProps",
    "DropdownProps",
    "InventoryGridProps",
    "KeyBindingButtonProps",
    "MenuItemProps",
    "NumberSliderProps",
    "PanelProps",
    "ProgressBarProps",
    "RadioGroupProps",
    "ScreenStackProps",
    "StateButtonProps",
    "TableProps",
    "TabsProps",
    "ToastProps",
    "VirtualGridProps",
    "VirtualListProps",
]
