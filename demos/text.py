"""One paragraph in eight languages, rich text, and every kind of field."""

from collections.abc import Callable
from typing import get_args

import glazier
from glazier import Column, Grid, IGlazier, Row, SleekElement
from glazier.types import FontTier, TextAlignment

PARAGRAPHS = {
    "English": "The gate opens at dawn. Bring 3 torches and meet the others by the old bridge.",
    "Русский": "Ворота откроются на рассвете. Возьмите 3 факела и ждите остальных у старого моста.",
    "العربية": "تُفتح البوابة عند الفجر. أحضر 3 مشاعل وقابل الآخرين عند الجسر القديم.",
    "עברית": "השער נפתח עם שחר. הביאו 3 לפידים ופגשו את האחרים ליד הגשר הישן.",
    "हिन्दी": "द्वार भोर में खुलेगा। 3 मशालें लाओ और पुराने पुल के पास बाकी लोगों से मिलो।",
    "中文": "城门在黎明时开启。带上 3 支火把，到旧桥边与其他人会合。",
    "日本語": "門は夜明けに開く。松明を 3 本持って、古い橋のそばで仲間と落ち合おう。",
    "한국어": "성문은 새벽에 열립니다. 횃불 3개를 챙겨 오래된 다리 옆에서 일행을 만나세요.",
    "Emoji": "🏰 🌅 🔥 🧙🏽‍♀️ 🧝🏿 🤝 🌉 👍🏽",
}
RIGHT_TO_LEFT = ("العربية", "עברית")
TIERS: tuple[FontTier, ...] = ("title", "large", "medium", "default", "small", "tiny")
ALIGNMENTS: tuple[TextAlignment, ...] = get_args(TextAlignment)
ITEM = (
    "<size=20><b><color=#ffb454>Ember Blade</color></b></size>\n"
    "<i>Forged where the <u>last fire</u> sleeps.</i>\n"
    "<icon=bolt> <s>36</s> <b><color=#4cd08a>48</color></b> damage, found in the "
    "<link=the Ash Vault>Ash Vault</link>"
)
BOLT = glazier.Icon("", fill="M13.5 2L4 14H11L10 22L20 9.5H13Z")

STYLE = """
.heading { font-size: small; font-weight: 600; color: var(--muted); letter-spacing: 0.6px; }
.caption { font-size: small; color: var(--muted); }
.paragraph { font-size: 15px; line-height: 1.5; }
.well { background-color: var(--field); border: 1px solid var(--border); border-radius: 8px; }
.well Label { padding: 8px 12px; }
.sky { background-image: linear-gradient(100deg, #f7b267, #f4845f 45%, #7fb7e8); border-radius: 8px; }
.sky Label { color: white; font-weight: 600; font-size: 16px; }
"""


def card(ui: IGlazier, title: str, *children: SleekElement, gap: float = 10) -> SleekElement:
    heading = ui.create_label(title.upper(), classes="heading")
    return ui.create_box(heading, *children, layout=Column(gap=gap, padding=18))


def captioned(ui: IGlazier, caption: str, element: SleekElement) -> SleekElement:
    element.accessible_name = caption
    return ui.create_frame(ui.create_label(caption, classes="caption"), element, layout=Column(gap=3))


def scripts(ui: IGlazier) -> SleekElement:
    table = ui.create_frame(layout=Grid(columns=(58, "1fr"), gap=(12, 19), align="start"))
    for language, text in PARAGRAPHS.items():
        table.add(ui.create_label(language, classes="caption", padding=(3, 0)))
        label = table.add(ui.create_label(text, classes="paragraph"))
        if language in RIGHT_TO_LEFT:
            label.text_alignment = "right"
    table.children[-1].font_size = 22
    return card(ui, "Scripts", table, gap=14)


def rich_text(ui: IGlazier, say: Callable[[str], None]) -> SleekElement:
    ui.fonts.register_icon("bolt", BOLT)
    item = ui.create_label(ITEM, allow_rich_text=True, on_link_clicked=lambda _, to: say(f"Off to {to}"))
    item.style["line-height"] = 1.55
    name = glazier.escape("<color=red>Mallory")
    chat = ui.create_label(f"<b><color=#9ea4ff>{name}</color></b> is only a name", allow_rich_text=True)
    cut = ui.create_label(PARAGRAPHS["English"], text_overflow="ellipsis", classes="muted")
    return card(ui, "Rich text", item, chat, cut)


def styles(ui: IGlazier) -> SleekElement:
    faces = ui.create_frame(
        ui.create_label("Normal"),
        ui.create_label("Bold", font_style="bold"),
        ui.create_label("Italic", font_style="italic"),
        ui.create_label("Bold italic", font_style="bold_italic"),
        layout=Row(gap=16, wrap=True),
    )
    tiers = ui.create_frame(
        *(ui.create_label(tier.title(), font_size=tier) for tier in TIERS),
        layout=Row(gap=12, align="center", wrap=True),
    )
    compass = ui.create_frame(classes="well", min_size=(None, 110), grow=1)
    for alignment in ALIGNMENTS:
        words = alignment.replace("_", " ")
        compass.add(ui.create_label(words, text_alignment=alignment, size_scale=(1, 1), classes="caption"))
    sky = ui.create_frame(
        ui.create_label("None"),
        ui.create_label("Shadow", text_contrast="plain"),
        ui.create_label("Outline", text_contrast="colorful"),
        classes="sky",
        layout=Row(padding=(14, 8), justify="space_around", wrap=True),
    )
    box = card(ui, "Style, size, alignment and contrast", faces, tiers, compass, sky, gap=12)
    box.grow = 1
    return box


def fields(ui: IGlazier, say: Callable[[str], None]) -> SleekElement:
    def committed(field: SleekElement, value: float) -> None:
        say(f"{field.accessible_name} is now {value!r}")

    name = ui.create_string_field(
        placeholder="Up to 24 characters",
        max_length=24,
        on_text_submitted=lambda _, text: say(f"Hello, {text}"),
    )
    notes = (
        "Mix scripts freely: مرحبا, שלום, 你好 👋🏽\n\nSelect, drag, copy and paste. Ctrl+Z undoes a word."
    )
    journal = captioned(ui, "Journal", ui.create_string_field(notes, is_multiline=True, grow=1))
    journal.grow = 1
    numbers: dict[str, SleekElement] = {
        "uint8": ui.create_uint8_field(200, on_value_changed=committed),
        "uint16": ui.create_uint16_field(27015, on_value_changed=committed),
        "uint32": ui.create_uint32_field(4_000_000_000, on_value_changed=committed),
        "int32, 0 to 59": ui.create_int32_field(30, minimum=0, maximum=59, on_value_changed=committed),
        "float32": ui.create_float32_field(0.1, step=0.1, on_value_changed=committed),
        "float64": ui.create_float64_field(-273.15, on_value_changed=committed),
    }
    return card(
        ui,
        "Fields",
        captioned(ui, "Name", name),
        captioned(ui, "Password", ui.create_string_field("open sesame", is_password=True)),
        journal,
        ui.create_frame(*(captioned(ui, *pair) for pair in numbers.items()), layout=Grid(columns=2, gap=10)),
    )


def build(ui: IGlazier) -> None:
    ui.add_stylesheet(STYLE)
    status = ui.create_label("Type in a field, or click the link", classes="muted", text_overflow="ellipsis")

    def say(text: str) -> None:
        status.text = text

    title = ui.create_label("Text", font_size="title", font_style="bold")
    cards = ui.create_frame(
        scripts(ui),
        ui.create_frame(rich_text(ui, say), styles(ui), layout=Column(gap=16)),
        fields(ui, say),
        layout=Grid(min_column_width=340, gap=16),
        grow=1,
    )
    header = ui.create_frame(title, status, layout=Row(gap=16, align="center", justify="space_between"))
    page = Column(gap=14, padding=(18, 24, 24, 24))
    ui.root.add(ui.create_scroll_view(header, cards, axes="vertical", size_scale=(1, 1), layout=page))


if __name__ == "__main__":
    glazier.run(build, title="Text", size=(1280, 720))
