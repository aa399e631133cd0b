"""Who holds each seat of a hosted table. It is kept beside the table's save."""

from pathlib import Path

import msgspec
from msgspec import Struct

from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.errors import BadInput, SaveError, cause
from bugparty_tui.core.seating import Player, check_players
from bugparty_tui.core.text import shown
from bugparty_tui.games import find_box
from bugparty_tui.storage.disk import replace_file

SUFFIX = ".seats.json"
FILE_LIMIT = 64 * 1024


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    player: Player
    code: str | None = None
    """What its holder types to come back. Seats at one keyboard share a code."""
    key: str | None = None
    """The fingerprint of the holder's public key, which also brings them back."""
    stand_in: bool = False
    """Whether the computer plays it until they do."""


class Roster(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    preset: str
    seats: tuple[Seat, ...] = ()
    sequel: int | None = None
    """The number of the table where the rematch is."""

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]


def read_roster(path: Path) -> Roster:
    try:
        roster = msgspec.json.decode(read_text(path, FILE_LIMIT), type=Roster)
        box = find_box(roster.game)
        check_players(roster.players, box.colours)
        if roster.preset not in box.presets:
            raise BadInput("it names an unknown level or board")
    except OSError as error:
        raise SaveError(f"Cannot read {shown(path.name)}: {cause(error)}.") from None
    except (ValueError, RecursionError, BadInput) as error:
        raise SaveError(f"Cannot use {shown(f'{path.name}: {error}')}") from None
    return roster


def write_roster(path: Path, roster: Roster) -> None:
    try:
        replace_file(path, msgspec.json.format(msgspec.json.encode(roster)) + b"\n")
    except OSError as error:
        raise SaveError(f"The server cannot save: {cause(error)}. Nothing was changed.") from None
