"""The host's own boards. Guests know them by their titles, never by their files."""

from collections.abc import Iterable
from os import PathLike

from msgspec import Struct
from msgspec.structs import asdict, replace

from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.session import Plan


def read_boards(paths: Iterable[str | PathLike[str]]) -> list[Struct]:
    """They are for the first game that has board files. Raises `BadInput` for a bad one."""
    files = next(filter(None, (game_type.board_files for game_type in GAME_TYPES.values())))
    return [files.read(path) for path in paths]


class OwnBoards:
    """Those that one table can choose from, each under a value for the board option."""

    def __init__(self, game_type: GameType, boards: Iterable[object]) -> None:
        self.by_value: dict[str, Struct] = {}
        self.game_type = game_type
        """The game's, with these among its choices."""
        files = game_type.board_files
        self.option = files.option if files else ""
        for board in boards:
            if files and isinstance(board, files.board_type) and not self.value_of(board):
                self.by_value[f"own-{len(self.by_value) + 1}"] = board
        if files and self.by_value:
            labels = _labels({value: files.title(board) for value, board in self.by_value.items()})
            options = tuple(
                replace(option, choices={**option.choices, **labels})
                if option.name == files.option
                else option
                for option in game_type.options
            )
            self.game_type = replace(game_type, options=options)

    def value_of(self, board: Struct | None) -> str | None:
        return next((value for value, own in self.by_value.items() if own == board), None)


def _labels(titles: dict[str, Words | str]) -> dict[str, Words]:
    labels, met = {}, []
    for value, title in titles.items():
        met.append(title)
        if (number := met.count(title)) > 1:
            labels[value] = say("{title} ({number})", title=title, number=number)
        else:
            labels[value] = say("{title}: the host's own", title=title)
    return labels


def on_board(plan: Plan, board: Struct) -> Plan:
    game = plan.game
    setup = replace(game.setup, **asdict(board))
    return Plan(plan.game_type, plan.game_type.game(setup, game.players, game.first))
