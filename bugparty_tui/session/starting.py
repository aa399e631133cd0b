"""Setting up a new game."""

import time
from collections.abc import Iterable, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.chance import SEED_LIMIT, Chance, fresh_seed
from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.game import Game, GameType, Position
from bugparty_tui.engine.made_up_names import COMPUTER, PLAYER
from bugparty_tui.engine.paths import checked_path
from bugparty_tui.engine.seating import Player, check_players, unused_name, with_colours, youngest
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import say
from bugparty_tui.games import find_game_type
from bugparty_tui.session.playing import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.journal import Journal
from bugparty_tui.storage.records import FORMAT, Header

MOST_PLAYERS_COUNTED = 1000
"""An endless supply of players is read only this far before it is refused."""


class Plan(Struct, frozen=True):
    """A checked table of players and rules, from which any number of games can start."""

    game_type: GameType
    game: Game[Any, Position]

    def start(self, seed: int | None = None, path: Path | None = None) -> Session:
        chance = Chance(checked_seed(seed))
        secret = self.game.deal(chance)
        session = Session(self.game_type, self.game, chance, secret)
        if path:
            header = Header(
                format=FORMAT,
                rules=self.game_type.rules_version,
                game=self.game_type.name,
                created=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
                seed=str(chance.seed),
                players=self.game.players,
                first=self.game.first,
                setup=msgspec.to_builtins(self.game.setup),
                secret=msgspec.to_builtins(secret),
            )
            session.path, session.journal = path, Journal.create(path, header)
        return session

    def start_in(self, folder: Folder, seed: int | None = None) -> Session:
        """Start a game that is saved under the first free name."""
        return folder.under_free_name(self.game_type.name, lambda path: self.start(seed, path))


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return fresh_seed()
    if type(seed) is not int or not 0 <= seed < SEED_LIMIT:
        raise BadInput("A seed is a whole number, from 0 up to 2^128 - 1.")
    return seed


def check_table(game_type: GameType, players: Sequence[Player]) -> None:
    if len(players) not in game_type.seats:
        raise BadInput(
            say(
                "{game} is for {fewest} to {most} players, not {number}.",
                game=game_type.title,
                fewest=game_type.seats[0],
                most=game_type.seats[-1],
                number=len(players),
            )
        )
    check_players(players, game_type.colours)


def fewest_people(game_type: GameType, computers: int = 0) -> list[Player]:
    return [Player(f"{PLAYER} {n}") for n in range(1, game_type.seats[0] - computers + 1)]


def with_computers(people: Sequence[Player], levels: Sequence[str]) -> list[Player]:
    players = list(people)
    for level in levels:
        players.append(Player(unused_name(str(COMPUTER), players), computer=level))
    return players


def _checked_players(players: Iterable[Player | str] | Player | str) -> list[Player]:
    """Encoding checks no types, so a wrong one would make a save that cannot be opened."""
    try:
        given = [players] if isinstance(players, Player | str) else players
        fields = [
            {"name": str.__str__(player)}
            if isinstance(player, str)
            else msgspec.structs.asdict(player)
            for player in islice(given, MOST_PLAYERS_COUNTED)
        ]
        return msgspec.convert(fields, list[Player])
    except (TypeError, ValueError, OverflowError) as error:
        raise BadInput(f"Each player is a name or a Player: {shown(str(error))}.") from None


def plan_game(game: str, players: Sequence[Player | str] | None = None, **options: object) -> Plan:
    game_type = find_game_type(game)
    seats = fewest_people(game_type) if players is None else _checked_players(players)
    check_table(game_type, seats)
    table = with_colours([replace(p, name=p.name.strip()) for p in seats], game_type.colours)
    chosen = {name: value for name, value in options.items() if value is not None}
    for name in chosen.keys() - {option.name for option in game_type.options}:
        raise BadInput(f"The {game_type.name} game has no {shown(name).replace('_', ' ')} option.")
    for option in game_type.options:
        if option.is_switch and not option.offers(chosen.get(option.name, False)):
            given = type(chosen[option.name]).__name__
            raise BadInput(f"{option.name} is True or False, not {given}.")
    return Plan(game_type, game_type.game(game_type.configure(**chosen), table, youngest(table)))


def new_game(
    game: str,
    players: Sequence[Player | str] | None = None,
    *,
    seed: int | None = None,
    path: str | PathLike[str] | None = None,
    **options: object,
) -> Session:
    """Start a game. With `path` it is saved there as it goes; without, it lives in memory."""
    plan = plan_game(game, players, **options)
    return plan.start(seed, None if path is None else checked_path(path))
