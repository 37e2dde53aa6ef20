"""Whatever way a tree got to its present state, it has the styles of one built that way afresh."""

from operator import attrgetter

from hypothesis import given, settings
from hypothesis import strategies as st

import glazier
from glazier import Theme
from glazier.core.states import ACTIVE, CHECKED, FOCUS, HOVER
from glazier.style.fields import POSE_FIELDS

SHEETS = (
    """* { transition: all 0.05s } .a { color: red; --v: 3px } .b > .a { padding: 2px }
    #n Label { color: lime }""",
    """.a:hover .b { font-size: 20px } :not(.a):active > * { opacity: 0.5 }
    .b { border-width: var(--v, 1px) }""",
    """.a .a .b { --v: 7px; --accent: teal } .b:checked Toggle::mark { background: currentcolor }
    :focus { scale: 2; border-color: currentcolor }""",
    """.glass:hover { --glass-blur: 9px } .b { color: var(--accent); transition: color 0.1s 0.02s }
    #n { padding-top: 9px }""",
)
KINDS = ("frame", "box", "label", "button", "toggle", "slider")
THEMES = (Theme.dark, Theme.light, Theme.high_contrast, Theme.pixel_art)
INLINE = (
    ("color", "blue"),
    ("color", "var(--accent)"),
    ("--v", 5),
    ("opacity", 0.25),
    ("font-size", "large"),
)

which = st.integers(0, len(KINDS) - 1)
changes = st.one_of(
    st.tuples(st.just("class"), which, st.sampled_from(("a", "b", "glass", "switch", "primary"))),
    st.tuples(st.just("state"), which, st.sampled_from((HOVER, ACTIVE, FOCUS, CHECKED))),
    st.tuples(st.just("move"), which, st.one_of(which, st.sampled_from(("root", "nowhere")))),
    st.tuples(st.sampled_from(("name", "enabled", "clear", "animate")), which, st.none()),
    st.tuples(st.just("inline"), which, st.sampled_from(INLINE)),
    st.tuples(st.just("sheet"), which, st.sampled_from(SHEETS)),
    st.tuples(st.just("theme"), which, st.sampled_from(THEMES)),
    st.tuples(st.just("accent"), which, st.sampled_from(("red", "navy"))),
)


def create(ui):
    return [getattr(ui, f"create_{kind}")() for kind in KINDS]


def apply(ui, elements, sheets, kind, index, value):
    element = elements[index]
    match kind:
        case "class":
            element.classes = set(element.classes) ^ {value}
        case "state":
            element.__node__.set_state(value, not element.__node__.state & value)
        case "move" if value == "nowhere":
            if element.parent is not None:
                element.parent.remove(element)
        case "move":
            parent = ui.root if value == "root" else elements[value]
            if not parent.__node__.is_within(element.__node__):
                parent.add(element)
        case "name":
            element.name = "" if element.name else "n"
        case "enabled":
            element.enabled = not element.enabled
        case "clear":
            element.style.clear()
        case "animate":
            element.animate(duration=0.06, text_color="gold", scale=1.5)
        case "inline":
            element.style[value[0]] = value[1]
        case "sheet" if value in sheets:
            sheets.pop(value).remove()
        case "sheet":
            sheets[value] = ui.add_stylesheet(value)
        case "theme":
            ui.theme = value()
        case "accent":
            ui.theme.accent = value


def styles(ui, elements):
    """Of each element and its parts."""
    for element in elements:
        if element.parent is None:
            ui.root.add(element)
    for _ in range(2):
        ui.engine.styler.advance(1)
    ui.engine.styler.flush()
    nodes = [element.__node__ for element in elements]
    for node in nodes:
        nodes += [child for child in node.children if child.part]
    pose = attrgetter("state_mask", *POSE_FIELDS)
    return [
        (
            {name: value for name, value in vars(node.style).items() if name not in POSE_FIELDS},
            pose(node.styling),
        )
        for node in nodes
    ]


def test_any_sequence_of_changes_ends_in_the_styles_of_a_fresh_build(ui):
    with glazier.create("pygame", size=(40, 30), headless=True) as fresh:

        @settings(max_examples=60)
        @given(st.lists(st.tuples(changes, st.sampled_from((None, 0, 0.02))), min_size=10, max_size=40))
        def run(script):
            ui.theme = Theme.dark()
            elements, sheets = create(ui), {text: ui.add_stylesheet(text) for text in SHEETS[:3]}
            for parent, child in zip([ui.root, *elements], elements, strict=False):
                parent.add(child)
            for change, pause in script:
                apply(ui, elements, sheets, *change)
                if pause is not None:
                    ui.engine.styler.advance(pause)
            ended = styles(ui, elements)

            fresh.theme = Theme(base=ui.theme)
            copies, copied_sheets = create(fresh), [fresh.add_stylesheet(text) for text in sheets]
            for element, copy in zip(elements, copies, strict=True):
                (fresh.root if element.parent is ui.root else copies[elements.index(element.parent)]).add(
                    copy
                )
                copy.configure(classes=set(element.classes), name=element.name)
                copy.style.update(element.style)
            for element, copy in zip(elements, copies, strict=True):
                copy.enabled = element.enabled
            for element, copy in zip(elements, copies, strict=True):
                copy.__node__.state = element.__node__.state
            built = styles(fresh, copies)

            for each in (ui, fresh):
                each.root.destroy_children()
            for sheet in (*sheets.values(), *copied_sheets):
                sheet.remove()
            assert ended == built

        run()
