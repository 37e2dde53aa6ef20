"""No package touches a private name that only another package defines."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDERS = ("glazier", "backends", "widgets", "demos", "plugins", "examples")
NAMED_TUPLE_API = ("_replace", "_asdict", "_fields", "_make")


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLE_API


def package_of(path):
    """A floor of the engine, a backend, or all of `sleek`."""
    parts = path.relative_to(ROOT).parts
    return parts[:1] if parts[0] == "demos" else parts[:2]


def names_in(tree):
    """The private names that a module defines, and those that it uses on something else."""
    defined, used = set(), set()
    imports = (alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names)
    libraries = {name for name in imports if not name.startswith(("glazier", "sleek"))}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defined.add(node.id)
        elif isinstance(node, ast.ImportFrom):
            used.update(alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") not in libraries:
            is_own = isinstance(node.ctx, ast.Store) and getattr(node.value, "id", "") in ("self", "cls")
            (defined if is_own else used).add(node.attr)
    return set(filter(is_private, defined)), set(filter(is_private, used))


def test_no_package_touches_anothers_private_names():
    owners, uses = defaultdict(set), []
    for path in (path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")):
        defined, used = names_in(ast.parse(path.read_text("utf-8")))
        for name in defined:
            owners[name].add(package_of(path))
        uses += [(path, name) for name in used]
    assert len(uses) > 500
    assert [
        (path.name, name) for path, name in uses if owners[name] and package_of(path) not in owners[name]
    ] == []
