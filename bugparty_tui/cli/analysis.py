"""The commands that analyse a game: odds and simulate."""

import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from bugparty_tui.cli import common
from bugparty_tui.engine.errors import BadInput, BugPartyError
from bugparty_tui.session import plan_game
from bugparty_tui.session.starting import checked_seed, with_computers
from bugparty_tui.storage.folder import Folder

GAMES_LIMIT = 10**18
JOBS_LIMIT = 256


@click.command(
    epilog="\b\nExamples:\n  bugparty odds ladybug --ant-chance 40%\n"
    "  bugparty odds caterpillar --board orchard --json"
)
@common.game_and_rules
@common.json_option
@common.saves_option
def odds(game: str, as_json: bool, **rules: Any) -> None:
    """Work out a game's exact odds under best play."""
    plan = plan_game(game, **rules)
    if plan.game_type.adviser is None:
        raise BadInput(f"The {game} game has no solver.")
    figures = plan.game_type.adviser(plan.game).odds()
    if as_json:
        common.print_json({"game": game, **figures})
    else:
        from bugparty_tui.cli.reports import print_odds

        print_odds(plan, figures)


@click.command(
    epilog="\b\nExamples:\n  bugparty simulate ladybug --games 10000 --computer casual\n"
    "  bugparty simulate caterpillar --computer best --computer random --json"
)
@common.game_and_rules
@click.option(
    "--games", type=click.IntRange(1, GAMES_LIMIT), default=1000, metavar="N", show_default=True
)
@common.computer_option
@common.seed_option
@click.option(
    "--keep", type=click.Path(path_type=Path), metavar="DIR", help="Save each game there."
)
@click.option(
    "--jobs",
    type=click.IntRange(1, JOBS_LIMIT),
    metavar="N",
    help="Processes. Default: one a core.",
)
@common.json_option
@common.saves_option
def simulate(
    game: str,
    games: int,
    computers: tuple[str, ...],
    seed: int | None,
    keep: Path | None,
    jobs: int | None,
    as_json: bool,
    **rules: Any,
) -> None:
    """Play many games between computer players."""
    from bugparty_tui.cli import reports
    from bugparty_tui.session import simulation

    if not computers:
        raise BadInput("Seat the players with --computer random, casual or best, once for each.")
    plan, seed = plan_game(game, with_computers([], computers), **rules), checked_seed(seed)
    tally = simulation.Tally()
    run = simulation.simulate(
        plan, games, seed, Folder(keep) if keep else None, jobs or simulation.cores()
    )
    try:
        with closing(run), reports.progress_bar(games, shown=sys.stderr.isatty()) as advance:
            for tally in run:
                advance(tally.games)
    except KeyboardInterrupt:
        raise BugPartyError(f"Stopped after {tally.games:,} of {games:,} games.") from None
    if not as_json:
        reports.print_tally(plan, tally, seed)
        return
    sides, (mean, margin) = plan.game.sides, tally.mean_length()

    def by_side(figure: Callable[[int | str], object]) -> object:
        figures = {side: figure(side) for side in sides}
        return list(figures.values()) if isinstance(sides, range) else figures

    common.print_json(
        {
            "game": game,
            "games": tally.games,
            "seed": str(seed),
            "computers": computers,
            "wins": by_side(tally.wins.__getitem__),
            "win_intervals": by_side(tally.interval),
            "mean_turns": mean,
            "mean_turns_interval": [mean - margin, mean + margin],
            "turns_histogram": dict(sorted(tally.lengths.items())),
        }
    )
