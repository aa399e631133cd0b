"""No error that a player can meet is raised with a plain string, which would stay in English."""

import ast
from functools import cache

import pytest

from bugparty_tui.engine import errors
from tools.catalogues import SOURCE

FOR_PROGRAMMERS, FOR_HOSTS = "only a wrong call causes it", "it is for whoever starts a server"
FOR_FLAGS, DETAIL = "only a command's arguments or the API cause it", "a board file's mistakes"

MAY_BE_ENGLISH = {
    "cli/": "a command's own messages",
    "ssh/": FOR_HOSTS,
    "hosting/record.py:read_record": FOR_HOSTS,
    "hosting/record.py:_checked_board": FOR_HOSTS,
    "hosting/lobby.py:_reopen_table": FOR_HOSTS,
    "hosting/addresses.py:": FOR_FLAGS,
    "web/joining.py:_addresses": FOR_FLAGS,
    "engine/languages.py:": "it is the catalogue that cannot be read",
    "engine/paths.py:checked_path": FOR_FLAGS,
    "engine/paths.py:_as_text": FOR_PROGRAMMERS,
    "engine/seating.py:_check_portrait": FOR_PROGRAMMERS,
    "games/__init__.py:find_game_type": FOR_FLAGS,
    "games/ladybug/spinner.py:": FOR_FLAGS,
    "games/caterpillar/board_": DETAIL,
    "session/computer_players.py:_check_session": FOR_PROGRAMMERS,
    "session/simulation.py:": FOR_FLAGS,
    "session/loading.py:open_game": FOR_PROGRAMMERS,
    "session/playing.py:jump": FOR_PROGRAMMERS,
    "session/playing.py:_whole_number": FOR_PROGRAMMERS,
    "session/starting.py:checked_seed": FOR_FLAGS,
    "session/starting.py:_checked_players": FOR_PROGRAMMERS,
    "session/starting.py:plan_game": FOR_FLAGS,
    "storage/journal.py:_unsavable_": FOR_PROGRAMMERS,
}
"""By how "file:function" starts."""

ERRORS = {
    name
    for name, kind in vars(errors).items()
    if isinstance(kind, type) and issubclass(kind, errors.BugPartyError)
} - {"Impossible", "SaveDamaged"}  # The first is a detail, which the second puts in a sentence.
MAKE_STRINGS = {"str", "shown", "quoted", "listed", "counted", "join", "format", "verbatim"}


def name_called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def is_string(node, assigned):
    match node:
        case ast.Constant() | ast.JoinedStr() | ast.BinOp():
            return True
        case ast.IfExp():
            return is_string(node.body, assigned) or is_string(node.orelse, assigned)
        case ast.Call():
            return name_called(node) in MAKE_STRINGS
        case ast.Name():
            return any(is_string(value, {}) for value in assigned.get(node.id, ()))
    return False


def assignments(nodes):
    found = {}
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                found.setdefault(getattr(target, "id", None), []).append(node.value)
    return found


def raising_strings(source):
    """The functions that make an error from a string."""
    module = ast.parse(source)
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            nodes = list(ast.walk(function))
            made = [n for n in nodes if isinstance(n, ast.Call) and name_called(n) in ERRORS]
            assigned = assignments(module.body) | assignments(nodes) if made else {}
            if any(is_string(message, assigned) for call in made for message in call.args[:1]):
                yield function.name


@cache
def places():
    sources = {path: path.read_text("utf-8") for path in SOURCE.rglob("*.py")}
    return [
        f"{path.relative_to(SOURCE).as_posix()}:{function}"
        for path, source in sources.items()
        if any(f"{name}(" in source for name in ERRORS)
        for function in raising_strings(source)
    ]


def test_errors_are_made_from_words():
    assert [place for place in places() if not place.startswith(tuple(MAY_BE_ENGLISH))] == []


def test_every_exception_is_still_needed():
    assert [s for s in MAY_BE_ENGLISH if not any(place.startswith(s) for place in places())] == []


@pytest.mark.parametrize(
    ("body", "is_caught"),
    [
        ('raise BadInput("No.")', True),
        ('return errors.SaveLost(f"{name} is lost.")', True),
        ('why = "No."; raise SaveError(why)', True),
        ("raise IllegalAction(NO)", True),
        ('raise BadInput(verbatim("No."))', True),
        ('why = say("No."); raise SaveError(why)', False),
    ],
)
def test_the_search_tells_strings_from_words(body, is_caught):
    assert list(raising_strings(f'NO = "No."\ndef act(): {body}')) == ["act"] * is_caught
