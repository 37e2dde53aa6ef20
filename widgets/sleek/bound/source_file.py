"""Taking in the edits to a Python file without running its program again."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class SourceFile:
    """A module's file. Only its imports, functions, classes and constants are run again.

    So the game's variables keep their values, and a script's main loop does not start a second time.
    """

    def __init__(self, path: str, namespace: dict[str, Any]) -> None:
        self.path = path
        self.namespace = namespace
        self._seen = self._applied = self._pending = Path(path).read_bytes()
        self.dropped: set[str] = set()
        """What it defined when it last worked, and does not now."""

    def has_changed(self) -> bool:
        """Whether it was saved since this was last asked."""
        try:
            source = Path(self.path).read_bytes()
        except OSError:  # some editors save by deleting the file, and then writing it
            return False
        changed, self._seen = source != self._seen, source
        return changed

    def run_definitions(self, undo: dict[str, Any]) -> None:
        """Define what the file now says. `undo` gets what was replaced, for if something then fails."""
        self._seen = self._pending = Path(self.path).read_bytes()
        statements = ast.parse(self._pending, self.path).body
        self.dropped = set[str]().union(*map(_defined_by, self._last_good()))
        self.dropped.difference_update(*map(_defined_by, statements))
        futures = [each for each in statements if getattr(each, "module", None) == "__future__"]
        due = [each for each in self._due(statements) if each not in futures]
        code = compile(ast.Module(futures + due, []), self.path, "exec", dont_inherit=True)
        defined = {name for statement in due for name in _defined_by(statement)}
        undo |= {name: self.namespace[name] for name in defined if name in self.namespace}
        exec(code, self.namespace)

    def accept(self) -> None:
        """What `run_definitions` ran works, and is what later edits are compared with."""
        self._applied = self._pending

    def _last_good(self) -> list[ast.stmt]:
        try:
            return ast.parse(self._applied).body
        except SyntaxError:  # it was in the middle of an edit when the view was made
            return []

    def _due(self, statements: list[ast.stmt]) -> Iterator[ast.stmt]:
        before = set(map(ast.dump, self._last_good()))
        constants, classes = set[str](), set[str]()  # those redefined so far
        for statement in statements:
            names = _defined_by(statement)
            uses = {each.id for each in ast.walk(statement) if isinstance(each, ast.Name)}
            changed = ast.dump(statement) not in before or bool(uses & constants)
            if isinstance(statement, ast.Import | ast.ImportFrom):
                yield statement  # what comes from another watched file may be new
            elif isinstance(statement, _FUNCTIONS):
                # Defining it again keeps its line numbers true, but a decorator may register it twice.
                if changed or not statement.decorator_list:
                    yield statement
            elif isinstance(statement, ast.ClassDef):
                if changed or any(getattr(base, "id", None) in classes for base in statement.bases):
                    classes |= names
                    yield statement
            elif changed and names and (names.isdisjoint(self.namespace) or all(map(str.isupper, names))):
                constants |= names
                yield statement


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
        return {statement.name}
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        parts = (each for target in targets for each in ast.walk(target))
        return {each.id for each in parts if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    return set()
