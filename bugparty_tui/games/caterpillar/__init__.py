"""Let's Feed the Very Hungry Caterpillar, a game after Eric Carle's book."""

from operator import attrgetter
from typing import TYPE_CHECKING, Any

from bugparty_tui.engine.game import Adviser, BoardFiles, GameType, Option
from bugparty_tui.engine.seating import COLOUR_NAMES
from bugparty_tui.engine.words import say
from bugparty_tui.games.caterpillar import board_check, board_file, model
from bugparty_tui.games.caterpillar.audit import CaterpillarAudit
from bugparty_tui.games.caterpillar.rules import Caterpillar
from bugparty_tui.games.caterpillar.teaching import TEACHER
from bugparty_tui.games.caterpillar.wording import HOW_TO_PLAY, CaterpillarWording

if TYPE_CHECKING:
    from bugparty_tui.draw.game_art import GameArt


def _load_art() -> "GameArt[Any]":
    from bugparty_tui.games.caterpillar.art import ART

    return ART


def _adviser(game: Caterpillar) -> Adviser[model.CaterpillarPosition]:
    # Not needed to start a game.
    from bugparty_tui.games.caterpillar.adviser import CaterpillarAdviser

    return CaterpillarAdviser(game)


GAME_TYPE = GameType(
    name="caterpillar",
    title=say("Let's Feed the Very Hungry Caterpillar"),
    caption=say("Very Hungry Caterpillar"),
    short_title=say("Caterpillar"),
    seats=range(2, 5),
    goal=lambda eaten: say("{eaten} of 5 fruits", eaten=eaten),
    how_to_play=HOW_TO_PLAY,
    setup_type=model.Setup,
    event_types=model.EVENT_TYPES,
    configure=board_file.configure,
    game=Caterpillar,
    audit=CaterpillarAudit,
    wording=CaterpillarWording,
    load_art=_load_art,
    adviser=_adviser,
    teacher=TEACHER,
    colours=model.COLOURS,
    colour_names=COLOUR_NAMES,
    keepsakes={model.ButterflyFinished: attrgetter("seat"), model.GameEnded: attrgetter("winner")},
    options=(
        Option(
            "board",
            "FILE",
            "a board file, or standard, little or orchard.",
            label=say("Board"),
            choices={
                "standard": say("standard: a ring with five spokes"),
                "little": say("little: short, for age three"),
                "orchard": say("orchard: large, with dead ends"),
            },
        ),
        Option(
            "everyone_finishes",
            help="play on until the last butterfly.",
            label=say("Everyone finishes"),
            is_switch=True,
        ),
    ),
    board_files=BoardFiles(
        option="board",
        board_type=model.Board,
        read=board_file.read_board,
        check=board_check.check_board,
        title=lambda board: (
            say("Our own board") if board.name == board_file.UNNAMED else board.name
        ),
    ),
)
