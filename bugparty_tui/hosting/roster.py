"""Who holds each seat of a hosted table. It is kept beside the table's save."""

from pathlib import Path

import msgspec
from msgspec import Struct

from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.errors import BadInput, SaveError, cause
from bugparty_tui.core.game import Rules
from bugparty_tui.core.seating import Player, check_players
from bugparty_tui.core.text import quoted, shown
from bugparty_tui.core.words import say
from bugparty_tui.games import find_box
from bugparty_tui.games.caterpillar.board_check import check_board
from bugparty_tui.games.caterpillar.model import Board
from bugparty_tui.storage.disk import rewrite_file
from bugparty_tui.table.state import Seat

SUFFIX = ".seats.json"
FILE_LIMIT = 1024 * 1024


class Roster(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    game: str
    preset: str = ""
    """The level or board, as the first release kept it. `options` wins."""
    seats: tuple[Seat, ...] = ()
    sequel: int | None = None
    """The number of the table where the rematch is."""
    options: dict[str, str | bool] = {}
    """The rule options that have been chosen."""
    own_board: Board | None = None
    """The host's own board, if one was chosen. It is kept whole, since its file may change."""
    token: str = ""
    """Of the table's link."""

    @property
    def rules(self) -> Rules:
        """A value for every option that the table's form has."""
        box = find_box(self.game)
        preset = {box.options[0].name: self.preset} if self.preset else {}
        return box.form_rules({**preset, **self.options})

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]


def read_roster(path: Path) -> Roster:
    try:
        roster = msgspec.json.decode(read_text(path, FILE_LIMIT), type=Roster, strict=False)
        box = find_box(roster.game)
        check_players(roster.players, box.colours)
        if roster.preset and not box.offers(box.options[0].name, roster.preset):
            raise BadInput("it names an unknown level or board")
        if roster.own_board:
            if roster.game != "caterpillar":
                raise BadInput("that game has no boards")
            check_board(roster.own_board)
        for name, value in roster.options.items():
            if not box.offers(name, value):
                raise BadInput(f"the rule {quoted(name)} cannot be {quoted(value)}")
    except OSError as error:
        raise SaveError(f"Cannot read {shown(path.name)}: {cause(error)}.") from None
    except (ValueError, RecursionError, BadInput) as error:
        raise SaveError(f"Cannot use {shown(f'{path.name}: {error}')}") from None
    return roster


def write_roster(path: Path, roster: Roster) -> None:
    try:
        rewrite_file(path, msgspec.json.format(msgspec.json.encode(roster)) + b"\n")
    except OSError as error:
        why = say("The server cannot save: {cause}. Nothing was changed.", cause=cause(error))
        raise SaveError(why) from None
