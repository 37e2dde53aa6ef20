"""Lets `help()` show the string that follows a property's or an event's declaration, which Python drops."""

from functools import cache
from itertools import pairwise
from typing import Any


@cache
def _strings_in(owner: type) -> dict[str, str]:
    import ast
    import inspect

    try:
        source = inspect.getsource(owner)
    except (OSError, TypeError):  # frozen, or typed at a prompt
        return {}
    # The `if` lets an indented class parse.
    tree = ast.parse(f"if True:\n{source}" if source[0].isspace() else source)
    body = next(node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)).body
    strings = {}
    for pair in pairwise(body):
        match pair:
            case ast.Assign(targets=[ast.Name(name)]), ast.Expr(ast.Constant(str(text))):
                strings[name] = inspect.cleandoc(text)
    return strings


class _Docstring:
    def __init__(self, of_class: str | None) -> None:
        self._of_class = of_class

    def __get__(self, declared: Any, kind: type) -> str | None:
        owner = getattr(declared, "owner", None)
        return self._of_class if owner is None else _strings_in(owner).get(declared.name)


class Declared:
    """Something declared in a class body. Its `__doc__` is read from the source when it is asked for."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__doc__ = _Docstring(cls.__doc__)  # type: ignore[assignment]

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name
