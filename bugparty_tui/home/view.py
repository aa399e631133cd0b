"""The home screen's View. The terminal, the lines and the page show it, and decide nothing."""

from collections.abc import Mapping

from msgspec import Struct

from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.words import Words
from bugparty_tui.home.saved_games import GameList, SavedGame
from bugparty_tui.table.commands import Command


class GamesShown(Struct, frozen=True):
    """As much of a list of saved games as one screen has room for."""

    game_list: GameList = GameList.IN_PROGRESS
    games: tuple[SavedGame, ...] = ()
    """The latest comes first."""
    first: int = 0
    """The place in the list of the first of them."""
    count: int = 0
    """Of the whole list, as far as it has been read."""
    is_loading: bool = True
    """True until there are games to show, or the list is known to be empty."""
    problem: Words | None = None

    @property
    def has_earlier(self) -> bool:
        return self.first > 0

    @property
    def has_later(self) -> bool:
        return self.first + len(self.games) < self.count

    @property
    def to_continue(self) -> SavedGame | None:
        """Where the highlight starts: the latest game with a move, or else the latest."""
        return min(self.games, key=lambda game: not game.entry.info.has_move, default=None)


class HomeView(Struct, frozen=True):
    shown: GamesShown
    game_types: tuple[GameType, ...]
    """Each starts a new game."""
    offers: Mapping[Command, Words] = {}
    """What an adult can do here, with each one's label just now."""
    notice: Words | None = None
    """What is wrong with the folder or the family link."""
