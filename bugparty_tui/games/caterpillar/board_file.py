"""Reading a board from a TOML file."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from bugparty_tui.engine.encoding import read_text
from bugparty_tui.engine.errors import BadInput, cause
from bugparty_tui.engine.text import listed, quoted, shown
from bugparty_tui.games.caterpillar.board_check import Draft, mistakes_in, refuse
from bugparty_tui.games.caterpillar.model import Board, Coordinates, Links, Setup

FILE_LIMIT = 64 * 1024
UNNAMED = "Our own board"
SHIPPED = ("standard", "little", "orchard")

KEY_PARTS_LIMIT = 16
"""A board's keys have at most two. `tomllib` takes memory by the square of their number."""

_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_KEY_PART})[ \t]*+){{{KEY_PARTS_LIMIT}}}")

T = TypeVar("T")


def configure(board: str | os.PathLike[str] = "standard", everyone_finishes: bool = False) -> Setup:
    return Setup(**msgspec.structs.asdict(read_board(board)), everyone_finishes=everyone_finishes)


def read_board(board: str | os.PathLike[str]) -> Board:
    """A shipped board by its name, or else the board in a file."""
    path = _path_of(board)
    try:
        return parse_board(read_text(path, FILE_LIMIT))
    except OSError as error:
        raise BadInput(f"Cannot read the board {shown(str(path))}: {cause(error)}.") from None
    except BadInput as error:
        raise BadInput(f"Cannot use the board {shown(str(path))}. {error}") from None


def _path_of(board: str | os.PathLike[str]) -> Path:
    if isinstance(board, str) and board.lower() in SHIPPED:
        return Path(__file__).with_name("boards") / f"{board.lower()}.toml"
    advice = f"A board is {listed([*SHIPPED, 'the path of a file'], 'or')}"
    try:
        path = Path(board)
    except TypeError:
        raise BadInput(f"{advice}, not a value of type {type(board).__name__}.") from None
    if board == "" or not _system_can_spell(path):
        raise BadInput(f"{advice}, not {quoted(board)}.")
    return path


def _system_can_spell(path: Path) -> bool:
    try:
        return b"\0" not in os.fsencode(path)
    except UnicodeError:
        return False


@lru_cache(maxsize=8)
def parse_board(text: str) -> Board:
    import tomllib  # Only a new game needs it.

    if found := _LONG_KEY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise BadInput(f"Line {line} joins more than {KEY_PARTS_LIMIT} names with dots.")
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise BadInput("It is nested too deeply.") from None
    except ValueError as error:
        advice = _about_lookalikes(text, str(error))
        raise BadInput(f"It is not valid TOML: {shown(str(error))}.{advice}") from None
    reader = _Reader(document)
    draft = reader.draft()
    refuse([*reader.mistakes, *mistakes_in(draft)])
    return msgspec.convert(draft._asdict(), Board)


def _about_lookalikes(text: str, complaint: str) -> str:
    """A word processor puts in characters that look right, and that TOML does not take."""
    where = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(where[1]) - 1] if where else ""
    if re.search("[\u2018-\u201e]", line):
        return ' That line has curly quotes: use straight ones, as in "apple".'
    if any(character.isspace() and not character.isascii() for character in line):
        return " That line has a special space, such as a no-break one: type it again."
    return ""


class _Reader:
    """Reads as much of a file as it can, and notes what it cannot."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.mistakes: list[str] = []
        self._parts = self._with_folded_keys(document)
        self._links_misplaced = False

    def draft(self) -> Draft:
        for part in self._parts:
            if part not in Draft._fields:
                self.mistakes.append(f"Its parts are {listed(Draft._fields)}, not {quoted(part)}.")
        name = self._value(self._parts.get("name", UNNAMED), str, "Its name must be in quotes.")
        place = cast(
            "type[Coordinates]", Coordinates
        )  # mypy takes no tuple of fixed length for a type.
        spaces = self._table("spaces", place, "two whole numbers, such as [3, 5]")
        starts = self._table("starts", str, 'a space in quotes, such as "r2"')
        cards = self._table("cards", int, "a whole number")
        if starts is not None:
            starts = {colour: space and _folded(space) for colour, space in starts.items()}
        return Draft(name, spaces, self._links(), starts, cards)

    def _links(self) -> Links | None:
        if self._links_misplaced and "links" not in self._parts:
            return None
        advice = 'It needs links, as chains of spaces in quotes: links = [["apple", "a", "pear"]].'
        links = self._value(self._parts.get("links"), Links, advice)
        if links is None:
            return None
        return tuple(tuple(map(_folded, chain)) for chain in links)

    def _table(self, name: str, shape: type[T], advice: str) -> dict[str, T | None] | None:
        table = self._parts.get(name)
        if not isinstance(table, dict):
            self.mistakes.append(f"It needs a [{name}] table.")
            return None
        entries = self._with_folded_keys(table)
        may_be_a_space = name == "spaces" and "links" in self._parts
        if "links" in entries and not may_be_a_space:
            self.mistakes.append(f"Move links above the first table: it is inside [{name}].")
            self._links_misplaced = True
            del entries["links"]
        return {
            key: self._value(value, shape, f"In [{name}], {quoted(key)} must be {advice}.")
            for key, value in entries.items()
        }

    def _value(self, value: object, shape: type[T], mistake: str) -> T | None:
        try:
            return msgspec.convert(value, shape)
        except msgspec.ValidationError:
            self.mistakes.append(mistake)
            return None

    def _with_folded_keys(self, table: dict[str, Any]) -> dict[str, Any]:
        folded: dict[str, Any] = {}
        for key, value in table.items():
            if _folded(key) in folded:
                self.mistakes.append(f"{quoted(key)} is given twice.")
            else:
                folded[_folded(key)] = value
        return folded


def _folded(word: str) -> str:
    return word.strip().lower()
