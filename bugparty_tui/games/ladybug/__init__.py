"""The Ladybug's Costume Party, after the game by Peter-Paul Joopen (Pegasus Spiele, 2015)."""

from typing import TYPE_CHECKING, Any

from bugparty_tui.engine.game import Adviser, GameType, Option
from bugparty_tui.engine.words import say
from bugparty_tui.games.ladybug import model, spinner
from bugparty_tui.games.ladybug.audit import LadybugAudit
from bugparty_tui.games.ladybug.rules import Ladybug
from bugparty_tui.games.ladybug.teaching import TEACHER
from bugparty_tui.games.ladybug.wording import HOW_TO_PLAY, LadybugWording

if TYPE_CHECKING:
    from bugparty_tui.draw.game_art import GameArt


def _load_art() -> "GameArt[Any]":
    from bugparty_tui.games.ladybug.art import ART

    return ART


def _adviser(game: Ladybug) -> Adviser[model.LadybugPosition]:
    from bugparty_tui.games.ladybug.adviser import LadybugAdviser  # Not needed to start a game.

    return LadybugAdviser(game)


GAME_TYPE = GameType(
    name="ladybug",
    title=say("The Ladybug's Costume Party"),
    caption=say("Ladybug's Costume Party"),
    short_title=say("Ladybug"),
    seats=range(1, 7),
    goal=lambda ready: say("{ready} of 8 ready", ready=ready),
    how_to_play=HOW_TO_PLAY,
    setup_type=spinner.Spinner,
    event_types=model.EVENT_TYPES,
    configure=spinner.configure,
    game=Ladybug,
    audit=LadybugAudit,
    wording=LadybugWording,
    load_art=_load_art,
    adviser=_adviser,
    teacher=TEACHER,
    keepsakes={model.GameEnded: lambda ended: None if ended.winner == "ants" else ended.winner},
    options=(
        Option(
            "level",
            "L",
            "easy, standard (the default), hard or fiendish.",
            label=say("Level"),
            choices={
                "standard": say(
                    "standard: ants on {share} of spins", share=spinner.LEVELS["standard"]
                ),
                "hard": say("hard: ants on {share} of spins", share=spinner.LEVELS["hard"]),
                "fiendish": say(
                    "fiendish: ants on {share} of spins", share=spinner.LEVELS["fiendish"]
                ),
                "easy": say("easy: ants on {share} of spins", share=spinner.LEVELS["easy"]),
            },
        ),
        Option("ant_chance", "P", "the chance of an ant step, as 2/5, 0.4 or 40%."),
    ),
)
