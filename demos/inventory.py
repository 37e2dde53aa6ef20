"""Equipment, a backpack, a chest and a chat box on glass, with drag and drop by mouse, keys or pad."""

from typing import Any, NamedTuple

import glazier
from glazier import Column, Icon, IGlazier, Row, SleekElement
from glazier_demos._valley import NIGHT, valley
from sleek import ChatLog, HeldItem, InventoryGrid, Item, ProgressBar, icons

STYLE = """
.panel { padding: 18px; gap: 12px; }
.title { font-size: medium; font-weight: 600; }
.note { font-size: small; color: #ffffffb8; }
.gold { color: #ffd166; font-weight: 600; font-variant-numeric: tabular-nums; }
InventorySlot { background-color: #050a1873; }
InventorySlot.empty { background-color: #050a1838; }
InventorySlot:drop-target { background-color: #5ee6b44d; }
:root { --ring: #8ff5d0; }
#merchant { border: 1px solid var(--track); border-radius: 10px; gap: 8px; }
#merchant:drop-target { background-color: #ffd16633; }
#Health { --fill: #ff8a8a; }
#Attack { --fill: #ffd166; }
#Defence { --fill: #6cbcff; }
"""
COMMON, FINE, RARE, EPIC, GOLD, RED = "#e3e9f2", "#7be495", "#6cbcff", "#cf9bff", "#ffd166", "#ff8a8a"
HINTS = """Drag to move  ·  Right-click to split  ·  Double-click to use
Tab, arrows and Enter work too, and so does a pad"""
WORN = {
    "helmet": icons.HELMET,
    "armor": icons.ARMOR,
    "boots": icons.BOOT,
    "weapon": icons.SWORD,
    "shield": icons.SHIELD,
    "ring": icons.RING,
}


class Traits(NamedTuple):
    """What the game knows of an item."""

    price: int
    attack: int = 0
    defence: int = 0


def gear(name: str, kind: str, color: str, attack: int, defence: int, icon: Icon | None = None) -> Item:
    bonuses = ", ".join(
        f"+{amount} {of}" for of, amount in (("attack", attack), ("defence", defence)) if amount
    )
    traits = Traits(9 * (attack + defence), attack, defence)
    return Item(name, icon or WORN[kind], kind=kind, color=color, description=bonuses, data=traits)


def supply(name: str, icon: Icon, color: str, count: int, price: int, kind: str = "") -> Item:
    description = f"Sells for {price} each"
    return Item(
        name, icon, count, max_stack=50, kind=kind, color=color, description=description, data=Traits(price)
    )


def potions(count: int) -> Item:
    return supply("Healing draught", icons.POTION, RED, count, 12, "food")


EQUIPPED = [
    gear("Warden's helm", "helmet", RARE, 0, 14),
    gear("Quilted coat", "armor", FINE, 0, 22),
    None,
    gear("Frostbite", "weapon", EPIC, 46, 0),
    gear("Oak buckler", "shield", COMMON, 0, 9),
]
PACKED = {
    0: gear("Yew longbow", "weapon", RARE, 38, 0, icons.BOW),
    1: gear("Splitting axe", "weapon", COMMON, 21, 0, icons.AXE),
    2: gear("Trail boots", "boots", FINE, 0, 8),
    3: gear("Band of embers", "ring", GOLD, 17, 6),
    6: supply("Valley map", icons.MAP, COMMON, 1, 30),
    7: supply("Crypt key", icons.KEY, GOLD, 2, 5),
    8: potions(12),
    9: supply("Mana draught", icons.POTION, RARE, 7, 15),
    10: supply("Crab apple", icons.APPLE, FINE, 24, 1, "food"),
    16: supply("Amethyst", icons.GEM, EPIC, 5, 140),
    17: supply("Emerald", icons.GEM, FINE, 3, 180),
    18: supply("Old coin", icons.COIN, GOLD, 48, 4),
    24: supply("Scroll of storms", icons.SCROLL, RARE, 4, 60),
    25: supply("Wight's skull", icons.SKULL, COMMON, 9, 8),
}
LOOT = [
    gear("Crown of the north", "helmet", GOLD, 12, 28, icons.CROWN),
    gear("Aurora ward", "shield", EPIC, 0, 31),
    potions(6),
    supply("Amethyst", icons.GEM, EPIC, 2, 140),
    supply("Fire salt", icons.FLAME, "#ffa45c", 15, 22),
]
READY = [
    potions(3),
    supply("Storm shard", icons.BOLT, GOLD, 8, 35),
    supply("Troll heart", icons.HEART, RED, 2, 90, "food"),
]


class Screen:
    """The panels, and the little game behind them."""

    def __init__(self, ui: IGlazier) -> None:
        self.ui, self.gold, self.health = ui, 1280, 64
        self.worn = self.grid("worn", 6, EQUIPPED, columns=3, slot_size=64, gap=8)
        self.worn.accepts = lambda index, item: item.kind == list(WORN)[index]
        for slot, icon in zip(self.worn.slots, WORN.values(), strict=True):
            slot.placeholder_icon = icon
        self.pack = self.grid("pack", 40, map(PACKED.get, range(40)), slot_size=60)
        self.chest = self.grid("chest", 12, LOOT, columns=4, slot_size=60)
        self.hotbar = self.grid(
            "hotbar", 6, READY, classes="glass", accepts=lambda _, item: item.kind not in WORN
        )
        self.bars = {
            name: ProgressBar(ui, maximum=100, name=name) for name in ("Health", "Attack", "Defence")
        }
        self.numbers = {name: ui.create_label(font_style="bold") for name in self.bars}
        self.purse, self.room = ui.create_label(classes="gold", name="purse"), ui.create_label(classes="note")
        self.chat = ChatLog(
            ui, classes="glass", size=(None, 184), grow=1, name="chat", on_text_submitted=self.say
        )
        self.chat.field.placeholder = "Message your party"
        self.show_totals()

    def grid(self, name: str, slot_count: int, items: Any, **props: Any) -> InventoryGrid:
        grid = InventoryGrid(self.ui, slot_count, items, name=name, on_activated=self.use, **props)
        grid.on_items_changed.connect(lambda *_: self.show_totals())
        return grid

    def heading(self, title: str, icon: Icon, *after: SleekElement) -> SleekElement:
        picture, label = (
            self.ui.create_image(icon, size=(20, 20)),
            self.ui.create_label(title, classes="title", grow=1),
        )
        return self.ui.create_frame(picture, label, *after, layout=Row(gap=8, align="center"))

    def panel(self, *children: SleekElement) -> SleekElement:
        return self.ui.create_box(*children, classes="glass panel", layout=Column())

    def meter(self, name: str) -> SleekElement:
        ui = self.ui
        caption = ui.create_frame(ui.create_label(name, grow=1), self.numbers[name], layout=Row(gap=8))
        return ui.create_frame(caption, self.bars[name], layout=Column(gap=6, justify="end"), grow=1)

    def lay_out(self) -> SleekElement:
        ui = self.ui
        merchant = ui.create_frame(
            ui.create_image(icons.COIN, size=(22, 22), classes="gold"),
            ui.create_label("Drop here to sell", classes="note"),
            name="merchant",
            grow=1,
            layout=Row(align="center", justify="center"),
            accepts_drop=lambda held: isinstance(held, HeldItem),
            on_dropped=self.sell,
        )
        level = ui.create_label("Level 27", classes="note")
        take_all = ui.create_button("Take all", icon=icons.ARROW_LEFT, on_clicked=self.take_all)
        panels = ui.create_frame(
            self.panel(self.heading("Ylva", icons.USER, level), self.worn, *map(self.meter, self.bars)),
            self.panel(self.heading("Backpack", icons.MAP, self.room, self.purse), self.pack),
            self.panel(self.heading("Frozen chest", icons.CHEST), self.chest, take_all, merchant),
            layout=Row(gap=16),
        )
        hints = ui.create_label(HINTS, classes="note", text_alignment="right", text_contrast="plain")
        corner = ui.create_frame(hints, self.hotbar, layout=Column(gap=12, align="end"))
        below = ui.create_frame(self.chat, corner, layout=Row(gap=16, align="end"))
        return ui.create_frame(panels, below, layout=Column(gap=16))

    def show_totals(self) -> None:
        traits = [item.data for item in self.worn.items if item]
        self.bars["Health"].value = self.health
        self.bars["Attack"].value = sum(each.attack for each in traits)
        self.bars["Defence"].value = sum(each.defence for each in traits)
        for name, bar in self.bars.items():
            self.numbers[name].text = f"{bar.value:.0f}"
        self.purse.text = f"{self.gold:,} gold"
        self.room.text = f"{self.pack.items.count(None)} free  ·"

    def use(self, grid: InventoryGrid, index: int) -> None:
        item = grid[index]
        if item is not None and grid is self.worn:
            grid[index] = self.pack.insert(item)
        elif item is not None and item.kind in WORN:
            place = list(WORN).index(item.kind)
            self.worn[place], grid[index] = item, self.worn[place]
        elif item is not None and item.kind == "food":
            grid[index] = item.with_count(item.count - 1)
            self.health = min(100, self.health + 12)
        self.show_totals()

    def take_all(self, _: object) -> None:
        self.chest.items = [item and self.pack.insert(item) for item in self.chest.items]
        self.show_totals()

    def sell(self, _: object, held: HeldItem) -> None:
        if item := held.take():
            price = item.count * item.data.price
            self.gold += price
            self.chat.add_rich_line(
                "Sold <b>{item}</b> for {price:,} gold.", item=item.name, price=price, color=GOLD
            )
            self.show_totals()

    def say(self, chat: ChatLog, text: str) -> None:
        chat.add_line(text, "Ylva", name_color=FINE)


def build(ui: IGlazier) -> None:
    ui.add_stylesheet(STYLE)
    ui.scene.add(ui.create_image(valley(1280, 720, NIGHT), size_scale=(1, 1), fit="cover"))
    screen = Screen(ui)
    panels = ui.root.add(
        screen.lay_out().configure(size=(1126, None), position_scale=(0.5, 0.5), pivot=(0.5, 0.5))
    )
    panels.min_size = (None, 592)

    def fit(_: object) -> None:
        panels.scale = min(ui.size[0] / 1280, ui.size[1] / 720)

    ui.root.on_resized.connect(fit)
    fit(ui.root)
    chat = screen.chat
    chat.add_rich_line("{player} joined the party.", player="Bram", color="#ffffffb8")
    chat.add_line("That wight nearly had me. Anyone carrying draughts?", "Bram", name_color=RARE)
    chat.add_rich_line(f"{{player}} found <b><color={GOLD}>Crown of the north</color></b>.", player="Ylva")
    chat.add_line("Take the crown, leave me the shield 🛡️", "Sigrún", name_color=EPIC)
    chat.add_line("Deal. Pass opens at dawn, sell what you can't carry.", "Bram", name_color=RARE)


if __name__ == "__main__":
    glazier.run(build, title="Inventory")
