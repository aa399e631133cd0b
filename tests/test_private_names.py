"""The source uses a dependency's private names only in that dependency's one file.

Ruff finds those that are imported, or reached through another object. It cannot see what a class
inherits.
"""

import ast
import inspect
import pkgutil
import sys
from functools import cache
from importlib import import_module

import pytest
from textual.app import App

import bugparty_tui

ALLOWED = {"bugparty_tui.terminal.internals", "bugparty_tui.ssh.internals"}
NOT_DEPENDENCIES = {"bugparty_tui", *sys.stdlib_module_names}
ITSELF = {"self", "cls", "super()"}
ONLY_ELSEWHERE = "bugparty_tui.terminal." + ("tty" if sys.platform == "win32" else "console")


@cache
def classes_in(module):
    """`inspect.getsource` would parse the whole module again for each class."""
    try:
        nodes = ast.walk(ast.parse(inspect.getsource(sys.modules[module])))
    except (OSError, TypeError):  # It is not written in Python.
        return {}
    classes = {}
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            classes.setdefault(node.name, []).append(node)
    return classes


@cache
def private_names(kind):
    """Those that a class defines, or reaches through `self`, `cls` or `super()`."""
    names = set()
    for tree in classes_in(kind.__module__).get(kind.__name__, ()):
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) in ITSELF:
                names.add(node.attr)
        for statement in tree.body:
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
                names.add(statement.name)
            elif isinstance(statement, ast.Assign | ast.AnnAssign):
                names |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return {name for name in names if name.startswith("_") and not name.startswith("__")}


def inherited_private_names(kind):
    bases = [
        base for base in kind.__mro__[1:] if base.__module__.split(".")[0] not in NOT_DEPENDENCIES
    ]
    own = private_names(kind) if bases else set()
    return {name for base in bases if own for name in private_names(base) & own}


def our_classes():
    for found in pkgutil.walk_packages(bugparty_tui.__path__, "bugparty_tui."):
        if found.name not in {*ALLOWED, ONLY_ELSEWHERE}:
            members = inspect.getmembers(import_module(found.name), inspect.isclass)
            yield from (kind for _name, kind in members if kind.__module__ == found.name)


@pytest.mark.slow
def test_no_class_uses_a_private_name_that_it_inherits_from_a_dependency():
    used = {kind: inherited_private_names(kind) for kind in our_classes()}
    assert {kind: names for kind, names in used.items() if names} == {}


def test_the_check_finds_overriding_and_reading():
    class Prying(App):
        def _display(self):
            return self._driver, self._our_own

    assert inherited_private_names(Prying) == {"_display", "_driver"}
