"""The host's own caterpillar boards. Guests know them by their titles, never by their files."""

from collections.abc import Iterable
from os import PathLike

from msgspec.structs import asdict, replace

from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.caterpillar import GAME_TYPE, board_file
from bugparty_tui.games.caterpillar.model import Board, Setup
from bugparty_tui.session import Plan

OPTION = "board"


def read_boards(paths: Iterable[str | PathLike[str]]) -> list[Board]:
    """Raises `BadInput` for a file that cannot be played."""
    return [board_file.configure(path).board for path in paths]


class OwnBoards:
    """Those that one table can choose from, each under a value for the board option."""

    def __init__(self, game_type: GameType, boards: Iterable[Board | None]) -> None:
        self.by_value: dict[str, Board] = {}
        for board in boards if game_type is GAME_TYPE else ():
            if board and not self.value_of(board):
                self.by_value[f"own-{len(self.by_value) + 1}"] = board
        options = tuple(
            replace(option, choices={**option.choices, **self._labels()})
            if option.name == OPTION
            else option
            for option in game_type.options
        )
        self.game_type = replace(game_type, options=options) if self.by_value else game_type
        """The game's, with these among its choices."""

    def value_of(self, board: Board | None) -> str | None:
        return next((value for value, own in self.by_value.items() if own == board), None)

    def _labels(self) -> dict[str, Words]:
        labels, titles = {}, []
        for value, board in self.by_value.items():
            titles.append(board.name)
            title = say("Our own board") if board.name == board_file.UNNAMED else board.name
            if (number := titles.count(board.name)) > 1:
                labels[value] = say("{title} ({number})", title=title, number=number)
            else:
                labels[value] = say("{title}: the host's own", title=title)
        return labels


def on_board(plan: Plan, board: Board) -> Plan:
    game = plan.game
    setup = Setup(**{**asdict(game.setup), **asdict(board)})
    return Plan(plan.game_type, plan.game_type.game(setup, game.players, game.first))
