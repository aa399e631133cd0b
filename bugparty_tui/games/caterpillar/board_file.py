"""Reading a board from a TOML file."""

from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.errors import BadInput, cause
from bugparty_tui.core.text import quoted, shown
from bugparty_tui.games.caterpillar.board_check import check_board
from bugparty_tui.games.caterpillar.model import Board

FILE_LIMIT = 64 * 1024
SHIPPED = {
    "standard": "a ring with five spokes",
    "little": "short, for age three",
    "orchard": "large, with dead ends",
}
_SHAPES = {
    "spaces": (tuple[int, int], "two whole numbers, such as [3, 5]"),
    "starts": (str, 'a space in quotes, such as "r2"'),
    "cards": (int, "a whole number"),
}


def configure(board: str | PathLike[str] = "standard") -> Board:
    """A shipped board by its name, or else the board in a file."""
    shipped = isinstance(board, str) and board.lower() in SHIPPED
    path = Path(__file__).with_name("boards") / f"{board}.toml".lower() if shipped else Path(board)
    try:
        parsed = parse_board(read_text(path, FILE_LIMIT))
    except OSError as error:
        raise BadInput(f"Cannot read the board {shown(str(board))}: {cause(error)}.") from None
    except BadInput as error:
        raise BadInput(f"Cannot use the board {shown(str(board))}. {error}") from None
    return parsed


@lru_cache(maxsize=8)
def parse_board(text: str) -> Board:
    import tomllib  # Only a new game needs it.

    try:
        document = _folded_keys(tomllib.loads(text))
    except RecursionError:
        raise BadInput("It is nested too deeply.") from None
    except ValueError as error:
        raise BadInput(f"It is not valid TOML: {shown(str(error))}.") from None
    name = document.pop("name", "Our own board")
    for table, (shape, advice) in _SHAPES.items():
        entries = document.get(table)
        if not isinstance(entries, dict):
            raise BadInput(f"It needs a [{table}] table.")
        if "links" in entries and table != "spaces":
            raise BadInput(f"Move links above the first table: it is inside [{table}].")
        document[table] = _folded_keys(entries)
        for key, value in document[table].items():
            try:
                msgspec.convert(value, shape)
            except msgspec.ValidationError:
                raise BadInput(f"In [{table}], {quoted(key)} must be {advice}.") from None
    try:
        raw = msgspec.convert({"name": name, **document}, Board)
    except msgspec.ValidationError as error:
        raise BadInput(f"{shown(str(error))}.") from None
    board = msgspec.structs.replace(
        raw,
        links=tuple(tuple(map(_folded, chain)) for chain in raw.links),
        starts={colour: _folded(space) for colour, space in raw.starts.items()},
    )
    check_board(board)
    return board


def _folded(word: str) -> str:
    return word.strip().lower()


def _folded_keys(table: dict[str, Any]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for key, value in table.items():
        if _folded(key) in folded:
            raise BadInput(f"{quoted(key)} is given twice.")
        folded[_folded(key)] = value
    return folded
