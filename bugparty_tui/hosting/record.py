"""The one record of a shared table's seats and link. `stores.py` keeps it beside the save."""

import time
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bugparty_tui.engine.encoding import read_text
from bugparty_tui.engine.errors import BadInput, SaveError, cause
from bugparty_tui.engine.game import GameType, Rules
from bugparty_tui.engine.seating import Player, check_players
from bugparty_tui.engine.text import quoted, shown
from bugparty_tui.engine.words import say
from bugparty_tui.games import find_game_type
from bugparty_tui.hosting.links import TOKEN_PATTERN
from bugparty_tui.session import Session
from bugparty_tui.storage.disk import rewrite_file
from bugparty_tui.table.seats import seat_at_home
from bugparty_tui.table.state import Seat

FILE_LIMIT = 1024 * 1024

Token = Annotated[str, Meta(pattern=TOKEN_PATTERN)]


class Listening(Struct, frozen=True):
    """Where a link was served at home. It works again only if it is served there again."""

    host: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    public_url: str | None = None
    address: str | None = None
    """Which of this computer's addresses the link named, if `host` stands for all of them."""


class TableRecord(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    game: str
    preset: str = ""
    """The level or board, as the first release kept it. `options` wins."""
    seats: tuple[Seat, ...] = ()
    sequel: int | None = None
    """Earlier releases noted the table of the rematch. Now the table itself goes on to it."""
    options: dict[str, str | bool] = {}
    """The rule options that have been chosen."""
    own_board: Any = None
    """The host's own board, if one was chosen. It is kept whole, since its file may change."""
    token: Token = ""
    """Of the table's link, once somebody has asked for one."""
    withdrawn: tuple[Token, ...] = ()
    """The tokens of its latest links before that."""
    used: float = 0
    """When the link was last shown or a player last here, in seconds since 1970."""
    listening: Listening | None = None
    fingerprint: str = ""
    """At home, it tells this game from a later one that is saved under the same name."""

    @property
    def rules(self) -> Rules:
        """A value for every option that the table's form has."""
        game_type = find_game_type(self.game)
        preset = {game_type.options[0].name: self.preset} if self.preset else {}
        return game_type.form_rules({**preset, **self.options})

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]


def record_at_home(session: Session) -> TableRecord:
    seats = tuple(map(seat_at_home, session.players))
    return TableRecord(session.game_type.name, seats=seats, used=time.time())


def read_record(path: Path) -> TableRecord:
    try:
        record = msgspec.json.decode(read_text(path, FILE_LIMIT), type=TableRecord, strict=False)
        game_type = find_game_type(record.game)
        check_players(record.players, game_type.colours)
        if record.preset and not game_type.offers(game_type.options[0].name, record.preset):
            raise BadInput("it names an unknown level or board")
        if record.own_board is not None:
            record = replace(record, own_board=_checked_board(record.own_board, game_type))
        for name, value in record.options.items():
            if not game_type.offers(name, value):
                raise BadInput(f"the rule {quoted(name)} cannot be {quoted(value)}")
    except OSError as error:
        raise SaveError(f"Cannot read {shown(path.name)}: {cause(error)}.") from None
    except (ValueError, RecursionError, BadInput) as error:
        raise SaveError(f"Cannot use {shown(f'{path.name}: {error}')}") from None
    return record


def _checked_board(stored: object, game_type: GameType) -> Struct:
    files = game_type.board_files
    if files is None:
        raise BadInput("that game has no boards")
    board = msgspec.convert(stored, files.board_type, strict=False)
    files.check(board)
    return board


def encoded(record: TableRecord) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"


def write_record(path: Path, record: TableRecord) -> None:
    try:
        rewrite_file(path, encoded(record))
    except OSError as error:
        why = say("The server cannot save: {cause}. Nothing was changed.", cause=cause(error))
        raise SaveError(why) from None
