"""What users can import, and what `dir` and a type checker tell them."""

import inspect
import pydoc
import re
import subprocess
import sys
from pathlib import Path

import pytest

import glazier
import glazier.testing
import sleek
from glazier.core.docstrings import Declared

ROOT = Path(__file__).parent.parent.parent
MODULES = [glazier, glazier.types, glazier.testing, sleek, sleek.types, sleek.props]
PUBLIC = [(module, name) for module in MODULES for name in module.__all__]
SOURCES = [*(ROOT / "glazier").rglob("*.py"), *(ROOT / "widgets").rglob("*.py")]
# A backend's author imports what these name from glazier.backend and glazier.scene.
FOR_BACKENDS = {"GlazierBase", "Host", "Texture", "Icon"}
# Only the engine calls a property's `write` and `store`, and `Pen.add` takes what glazier.scene defines.
FOR_THE_ENGINE = {"Property: Node", "Property: PropertyOwner", "Pen: Primitive"}


def annotations_of(thing):
    """The text of each annotation that a user meets on a function or class."""
    if inspect.isfunction(thing):
        return [str(each) for each in thing.__annotations__.values()]
    found = []
    for name, member in inspect.getmembers_static(thing) if inspect.isclass(thing) else ():
        if name[0] != "_":
            found += annotations_of(member.fget if isinstance(member, property) else member)
            found.append(str(getattr(member, "__orig_class__", "")).partition("[")[2])
    return found


def test_every_type_in_a_signature_can_be_imported():
    text = "\n".join(source.read_text("utf-8") for source in SOURCES)
    ours = {*re.findall(r"^class (\w+)", text, re.M), *re.findall(r"^(\w+): TypeAlias", text, re.M)}
    importable = {name for _, name in PUBLIC} | {*vars(glazier.events), *vars(glazier.props)}
    importable |= {"Image", "NativeSurface", "NativeTexture"}  # what TextureSource is a union of
    importable |= set(re.findall(r"^(\w+) = TypeVar", text, re.M))
    missing = set()
    for module, name in PUBLIC:
        thing = getattr(module, name)
        annotations = [] if name in FOR_BACKENDS else annotations_of(thing)
        if module is sleek and inspect.isclass(thing):
            annotations += annotations_of(thing.__init__)
        words = set(re.findall(r"\w+", " ".join(annotations)))
        missing |= {f"{name}: {word}" for word in words & ours - importable}
    assert missing == FOR_THE_ENGINE


def test_a_thing_is_exported_in_one_place():
    names = [name for module, name in PUBLIC if not inspect.ismodule(getattr(module, name))]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("package", [glazier, sleek])
def test_dir_lists_the_public_names_alone(package):
    assert dir(package) == sorted(package.__all__)


def test_every_public_member_is_documented():
    missing = []
    for module, name in PUBLIC:
        thing = getattr(module, name)
        if inspect.isclass(thing) and thing.__module__.startswith(("glazier", "sleek")):
            missing += [] if thing.__doc__ else [name]
            for key, member in inspect.getmembers_static(thing):
                declared = isinstance(member, (property, Declared)) or inspect.isfunction(member)
                if key[0] != "_" and declared and not inspect.getdoc(member):
                    missing.append(f"{name}.{key}")
    assert missing == []


def test_help_describes_properties_and_events():
    class Dial(glazier.SleekWrapper):
        angle = glazier.Property(0.0)
        """In degrees."""
        on_turned = glazier.Signal[float]()
        """The player turned it."""

    page = pydoc.render_doc(Dial, renderer=pydoc.plaintext)
    assert "In degrees." in page and "The player turned it." in page
    assert "Whether it and its children are drawn" in page
    assert glazier.Property.__doc__.startswith("Declares a property")


TYPED = """
from typing import assert_type

import glazier
import sleek
from glazier.core.docstrings import Declared


def build(ui: glazier.IGlazier) -> None:
    sizes = sleek.Dropdown(ui, [720, 1080])
    assert_type(sizes.value, int | None)
    sizes.on_value_changed.connect(lambda _, size: assert_type(size, int))
    names = sleek.VirtualList(ui, ["Ada", "Bo"])
    names.on_activated.connect(lambda _, name: assert_type(name, str))
    table = sleek.Table(ui, [sleek.TableColumn[str]("Length", len)], ["Ada"])
    table.on_selection_changed.connect(lambda _, chosen: assert_type(chosen, list[str]))
    assert_type(ui.root.add(ui.create_slider(0.5)).value, float)
    assert_type(ui.call_later(1, ui.close), glazier.types.Timer)
    volumes = {"music": 0.5}
    slider = ui.create_slider(glazier.ref(volumes, "music"), visible=lambda: True, tooltip=ui.tr("Music"))
    slider.value = slider.maximum = lambda: 1.0

    # Each of these is a mistake: --strict fails on an ignore that is not needed.
    sizes.value = "720"  # type: ignore[assignment]
    ui.create_button(on_click=print)  # type: ignore[call-arg]
    ui.create_label().txet = ""  # type: ignore[attr-defined]
    ui.create_label(lambda: 3)  # type: ignore[arg-type]
    slider.visible = lambda: "yes"  # type: ignore[assignment]
    ui.add(sizes)  # type: ignore[attr-defined]
"""


def test_a_type_checker_follows_options_and_items(tmp_path):
    (tmp_path / "typed.py").write_text(TYPED)
    command = [sys.executable, "-m", "mypy", str(tmp_path / "typed.py")]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert "1 source file" in result.stdout, result.stderr
    assert "typed.py" not in result.stdout
