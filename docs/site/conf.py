"""Sphinx's settings. The README is the front page, and the links under its "Manual" are the menu."""

import importlib
import inspect
import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
GENERATED = ROOT / "docs" / "api"
# These have a page for each name. The other modules of docs/reference.md have one page each.
LARGE_MODULES = ("glazier", "sleek")

project = html_title = "Glazier"
extensions = ["myst_parser", "sphinx.ext.autodoc"]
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
    (GENERATED / f"{name}.rst").write_text(f"{title}\n{'=' * len(title)}\n\n{text}", "utf-8")


def public_modules():
    rows = re.findall(r"^\| (`.+?) \|", (ROOT / "docs" / "reference.md").read_text("utf-8"), re.M)
    return re.findall(r"`(.+?)`", "".join(rows))


def write_reference(app):
    shutil.rmtree(GENERATED, ignore_errors=True)
    GENERATED.mkdir()
    for name in public_modules():
        if name not in LARGE_MODULES:
            write_page(name, name, f".. automodule:: {name}\n")
            continue
        module, pages = importlib.import_module(name), []
        for member in sorted(module.__all__, key=str.lower):
            value = getattr(module, member)
            if not inspect.ismodule(value):
                kind = "class" if inspect.isclass(value) else "function"
                pages.append(f"{name}.{member}")
                write_page(pages[-1], member, f".. currentmodule:: {name}\n\n.. auto{kind}:: {member}\n")
        summary = f".. automodule:: {name}\n   :no-members:\n\n"
        write_page(name, name, f"{summary}.. toctree::\n   :titlesonly:\n\n{menu(pages)}")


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


def add_index(app, error):
    if error is None:
        shutil.copy(app.outdir / f"{root_doc}.html", app.outdir / "index.html")


def setup(app):
    app.connect("builder-inited", write_reference)
    app.connect("autodoc-process-docstring", allow_plurals)
    app.connect("source-read", add_menus)
    app.connect("build-finished", add_index)
