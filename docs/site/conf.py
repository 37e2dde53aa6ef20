"""Sphinx's settings. The README is the front page, and the links under its "Manual" are the menu."""

import inspect
import re
import shutil
import sys
from pathlib import Path

from sphinx.util.inspect import signature, stringify_signature

import glazier
import sleek

ROOT = Path(__file__).parent.parent.parent
GENERATED = ROOT / "docs" / "api"
# These have a page for each name. The other modules of docs/reference.md have one page each.
LARGE_MODULES = {"glazier": glazier, "sleek": sleek}
EXPORTED = {name for module in LARGE_MODULES.values() for name in module.__all__}

project = html_title = "Glazier"
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.autosummary"]
autosummary_generate = False
root_doc = "README"
include_patterns = ["*.md", "docs/*.md", "docs/api/*.rst"]
exclude_patterns = [".*", "build"]
myst_heading_anchors = 3
default_role = "code"
autodoc_default_options = {"members": True, "undoc-members": True, "show-inheritance": True}
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
python_maximum_signature_line_length = 90
toc_object_entries_show_parents = "hide"
html_theme = "furo"
html_show_copyright = html_copy_source = False


def menu(pages):
    return "".join(f"   {page}\n" for page in pages)


def write_page(name, title, text):
    # Only modules are in the menu. With every name in it, the theme takes minutes over the site.
    (GENERATED / f"{name}.rst").write_text(f":orphan:\n\n{title}\n{'=' * len(title)}\n\n{text}", "utf-8")


def directive_for(name, value):
    if not inspect.isclass(value):
        return f".. autofunction:: {name}\n"
    if glazier.IGlazier in value.__mro__[1:]:  # autodoc cannot sort out what a protocol hands down
        return f".. autoclass:: {name}\n"
    # What comes from a base with no page of its own is listed here.
    bases = (base for base in value.__mro__[1:] if has_page(base) or not is_ours(base))
    stops = sorted({ancestor.__name__ for base in bases for ancestor in base.__mro__})
    return f".. autoclass:: {name}\n   :inherited-members: {', '.join(stops)}\n"


def keyword_tables(module):
    """Each set of keywords, without those that every element takes."""
    common, text = glazier.props.ElementProps, f".. automodule:: {module.__name__}\n   :no-members:\n"
    text += "\nEach of these also has the keywords of :class:`glazier.props.ElementProps`.\n"
    for name in module.__all__:
        value = getattr(module, name)
        own = [key for key in value.__annotations__ if value is common or key not in common.__annotations__]
        text += f"\n.. class:: {name}\n\n   {', '.join(f'`{key}`' for key in own) or 'No others.'}\n"
    return text


def has_page(kind):
    return kind.__name__ in EXPORTED


def is_ours(kind):
    return kind.__module__.partition(".")[0] in LARGE_MODULES


def public_modules():
    rows = re.findall(r"^\| (`.+?) \|", (ROOT / "docs" / "reference.md").read_text("utf-8"), re.M)
    return re.findall(r"`(.+?)`", "".join(rows))


def write_reference(app):
    shutil.rmtree(GENERATED, ignore_errors=True)
    GENERATED.mkdir()
    for name in public_modules():
        if name.endswith(".props"):
            write_page(name, name, keyword_tables(sys.modules[name]))
            continue
        if name not in LARGE_MODULES:
            write_page(name, name, f".. automodule:: {name}\n")
            continue
        module = LARGE_MODULES[name]
        values = {member: getattr(module, member) for member in sorted(module.__all__, key=str.lower)}
        members = [member for member, value in values.items() if not inspect.ismodule(value)]
        for member in members:
            text = f".. currentmodule:: {name}\n\n{directive_for(member, values[member])}"
            write_page(f"{name}.{member}", f"{name}.{member}", text)
        summary = f".. automodule:: {name}\n   :no-members:\n\n"
        write_page(name, name, f"{summary}.. autosummary::\n   :nosignatures:\n\n{menu(members)}")


def add_menus(app, page, source):
    if page == root_doc:
        pages = dict.fromkeys(re.findall(r"\]\(([\w/-]+)\.md\)", source[0].partition("\n## Manual")[2]))
    elif page == "docs/reference":
        pages = [f"api/{name}" for name in public_modules()]
    else:
        return
    source[0] += f"\n```{{eval-rst}}\n.. toctree::\n   :hidden:\n\n{menu(pages)}```\n"


def allow_plurals(app, kind, name, value, options, lines):
    """In reStructuredText, a letter cannot follow a closing backtick without an escaped space."""
    lines[:] = [re.sub(r"(`\w+`)s\b", r"\1\\ s", line) for line in lines]


def add_default(app, kind, name, value, options, lines):
    if isinstance(value, glazier.Property):
        lines += ["", f"Default: `{value.default!r}`"]


def show_constructor(app, kind, name, value, options, arguments, result):
    """An element's metaclass takes any arguments, and hides those of `__init__`."""
    if kind == "class" and issubclass(value, glazier.SleekElement):
        taken = signature(value.__init__, bound_method=True)
        return stringify_signature(taken, show_return_annotation=False, unqualified_typehints=True), None
    return None


def add_index(app, error):
    if error is None:
        shutil.copy(app.outdir / f"{root_doc}.html", app.outdir / "index.html")


def setup(app):
    app.connect("builder-inited", write_reference)
    app.connect("autodoc-process-docstring", allow_plurals)
    app.connect("autodoc-process-docstring", add_default)
    app.connect("autodoc-process-signature", show_constructor)
    app.connect("source-read", add_menus)
    app.connect("build-finished", add_index)
