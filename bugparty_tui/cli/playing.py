"""The commands that open a game: play, resume, replay and `bugparty` alone."""

import sys
from typing import Any

import click
from msgspec.structs import replace

from bugparty_tui.cli import common
from bugparty_tui.cli.common import Context
from bugparty_tui.cli.completion import complete_save
from bugparty_tui.cli.front_ends import need_screen, run_plain, run_screen
from bugparty_tui.cli.localising import Localiser, localised
from bugparty_tui.cli.web_options import invitation_options
from bugparty_tui.engine.errors import BadInput, BugPartyError, SaveError
from bugparty_tui.engine.seating import Player, parse_age
from bugparty_tui.engine.text import counted
from bugparty_tui.engine.words import say, sentences
from bugparty_tui.games import find_game_type
from bugparty_tui.session import Session, open_game, plan_game
from bugparty_tui.session.starting import checked_seed, fewest_people, with_computers

NOTHING_TO_RESUME = say(
    "There is no unfinished game. Start one with: {command}", command="bugparty play ladybug"
)


def open_home(context: Context) -> None:
    with localised(context) as localiser:
        _check_front_end(context)
        _run_front_end(context, localiser, None)


def _check_front_end(context: Context) -> None:
    if not context.plain:
        need_screen()
    elif (context.host, context.web_port, context.public_url) != (None, None, None):
        raise BadInput(
            "Inviting needs the full screen, so --plain takes no --host, --web-port or "
            "--public-url. To share a table in lines, use: bugparty serve --web-port 2280"
        )


def _run_front_end(context: Context, localiser: Localiser, session: Session | None) -> None:
    if context.plain:
        run_plain(context, localiser, session)
    else:
        run_screen(context, localiser, session)


@click.command(
    epilog="""\b
Examples:
  bugparty play ladybug --player Mia --player Dad --ages 4,38 --level easy
  bugparty play caterpillar --player Mia --computer casual --colours blue
  bugparty play caterpillar --computer best --computer random    (watch)"""
)
@click.option("--player", "names", multiple=True, metavar="NAME", help="Repeat, in seat order.")
@click.option("--ages", metavar="6,4", help="One for each person. The youngest starts.")
@click.option("--colours", "--colors", metavar="red,blue", help="caterpillar: in seat order.")
@common.computer_option
@common.game_and_rules
@common.seed_option
@click.option("--name", metavar="SAVE", help="A name for the save.")
@common.plain_option()
@common.look_options
@invitation_options
@common.saves_option
@common.pass_context
def play(
    context: Context,
    /,
    game: str,
    names: tuple[str, ...],
    ages: str | None,
    colours: str | None,
    computers: tuple[str, ...],
    seed: int | None,
    name: str | None,
    **rules: Any,
) -> None:
    """Start a game of ladybug or caterpillar."""
    from bugparty_tui.table.family import recognised  # The other commands need no table.

    people = [Player(n) for n in names] or fewest_people(find_game_type(game), len(computers))
    players = with_computers(people, computers)
    if ages is not None:
        given = [parse_age(age) for age in ages.split(",")]
        if len(given) not in (len(people), len(players)) or None in given:
            raise BadInput(f"--ages needs {counted(len(people), 'age')}: one for each person.")
        players[: len(given)] = (replace(p, age=a) for p, a in zip(players, given, strict=False))
    if colours is not None:
        chosen = [colour.strip().lower() for colour in colours.split(",")]
        if len(chosen) > len(players):
            raise BadInput(f"--colours has more colours than the {len(players)} players.")
        players[: len(chosen)] = (
            replace(p, colour=c) for p, c in zip(players, chosen, strict=False)
        )
    with localised(context) as localiser:
        players = recognised(players, localiser.settings.current)
        plan, seed = plan_game(game, players, **rules), checked_seed(seed)
        path = None if name is None else context.folder.path_for(name)
        _check_front_end(context)
        session = plan.start(seed, path) if path else plan.start_in(context.folder, seed)
        _run_front_end(context, localiser, session)


@click.command(epilog="\b\nExamples:\n  bugparty resume\n  bugparty resume ladybug-3 --take-over")
@click.argument("save", required=False, shell_complete=complete_save)
@click.option("--take-over", is_flag=True, help="If it is open elsewhere, stop it there.")
@common.plain_option()
@common.look_options
@invitation_options
@common.saves_option
@common.pass_context
def resume(context: Context, save: str | None, take_over: bool) -> None:
    """Carry on with a saved game.

    SAVE is a name from the list, or a path. Without it, the latest unfinished game.
    """
    from bugparty_tui.session.listing import find_latest  # Not needed to start a game.

    with localised(context) as localiser:
        latest = None if save is not None else find_latest(context.folder)
        localiser.warn(latest.warning_words if latest else None)
        if latest is None:
            path = context.folder.find(str(save))
        elif latest.entry:
            path = latest.entry.path
        else:
            raise SaveError(NOTHING_TO_RESUME)
        _check_front_end(context)
        try:
            session = open_game(path, take_over=take_over)
        except BugPartyError as error:
            raise context.advice(error, path) from None
        if latest and not context.plain:  # The screen is about to cover the warning.
            session.notice_words = latest.warning_words or session.notice_words
        _run_front_end(context, localiser, session)


@click.command(epilog="\b\nExample:\n  bugparty replay ladybug-3")
@click.argument("save", shell_complete=complete_save)
@common.plain_option("Print the story of the game.")
@common.look_options
@common.saves_option
@common.pass_context
def replay(context: Context, save: str) -> None:
    """Look back through a saved game, without changing it."""
    with localised(context) as localiser:
        session = context.read_quietly(save)
        localiser.warn(session.notice_words)
        if not context.plain:
            need_screen()
            run_screen(context, localiser, session)
            return
        for step in session.history.line[1 : session.history.cursor + 1]:
            common.print_line(localiser.render(sentences(*session.tell(step)), sys.stdout))
