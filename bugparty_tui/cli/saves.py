"""The commands that read saves: list, export and check."""

import sys
from collections.abc import Sequence

import click

from bugparty_tui.cli import common
from bugparty_tui.cli.common import Context, print_line, warn
from bugparty_tui.cli.completion import complete_save
from bugparty_tui.engine.errors import SaveError
from bugparty_tui.engine.text import counted, shown, width_of
from bugparty_tui.session import check_save, repair_save
from bugparty_tui.session.listing import Entry, all_entries
from bugparty_tui.storage.reader import name_of


@click.command("list", epilog="\b\nExamples:\n  bugparty list\n  bugparty list --json")
@common.json_option
@common.saves_option
@common.pass_context
def list_saves(context: Context, as_json: bool) -> None:
    """List the saved games, newest first."""
    entries = all_entries(context.folder)
    if as_json:
        common.print_json([entry.export() for entry in entries])
        return
    if not entries:
        warn("There are no saved games yet. Start one with: bugparty play ladybug")
        return
    rows = [_row(entry) for entry in entries]
    print_line(_aligned([("NAME", "GAME", "PROGRESS", "PLAYED", "PLAYERS"), *rows]))
    for entry in entries:
        if entry.problem:
            warn(str(entry.problem))


def _row(entry: Entry) -> tuple[str, ...]:
    game = entry.game_type.name if entry.game_type else ""
    players = ", ".join(player.name for player in entry.players)
    return entry.name, game, str(entry.progress), entry.date, players


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    """Columns of text. A Rich table would cut names short, and is slow over 1,000 rows."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            text + " " * (width - width_of(text)) for text, width in zip(row, widths, strict=True)
        )
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


@click.command(epilog="\b\nExample:\n  bugparty export ladybug-3 > game.json")
@click.argument("save", shell_complete=complete_save)
@common.saves_option
@common.pass_context
def export(context: Context, save: str) -> None:
    """Print a saved game as one JSON object."""
    common.print_json(context.read(save).export())


@click.command(
    epilog="\b\nExamples:\n  bugparty check ladybug-3\n  bugparty check --repair ladybug-3"
)
@click.argument("names", metavar="SAVE...", nargs=-1, required=True, shell_complete=complete_save)
@click.option("--repair", is_flag=True, help="Copy the sound part. The original is left alone.")
@common.saves_option
@common.pass_context
def check(context: Context, names: tuple[str, ...], repair: bool) -> None:
    """Say whether saves are sound or damaged, and where.

    The exit status is 1 if any is damaged and was not repaired.
    """
    all_well = True
    for name in names:
        try:
            if not _check_one(context, name, repair):
                all_well = False
        except SaveError as error:
            warn(f"bugparty: {error}")
            all_well = False
    sys.exit(0 if all_well else 1)


def _check_one(context: Context, name: str, repair: bool) -> bool:
    path = context.folder.find(name)
    report = check_save(path)
    if not report.damage:
        print_line(
            report.notice or f"{name_of(path)} is sound: {counted(report.sound_lines, 'line')}."
        )
        return True
    if not (repair and report.damage.repairable):
        print_line(str(context.advice(report.damage, path)))
        return False
    print_line(str(report.damage))
    copy = repair_save(path)
    print_line(f"Copied {counted(report.sound_lines, 'sound line')} to {shown(str(copy))}")
    print_line(f"To carry on from there, run: {context.command('resume', copy)}")
    return True
