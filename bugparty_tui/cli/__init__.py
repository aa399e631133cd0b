"""The `bugparty` command: its own options, and its subcommands.

Only a command that draws a screen imports Textual.
"""

import io
import sys

import click

from bugparty_tui import __version__
from bugparty_tui.cli import album, analysis, completion, playing, saves, serving
from bugparty_tui.cli.common import Commands, Context, look_options, plain_option, saves_option
from bugparty_tui.cli.web_options import invitation_options

EXAMPLES = """\b
Examples:
  bugparty                                  the home screen
  bugparty --plain                          the home in lines, for screen readers
  bugparty play ladybug --player Mia --player Dad --ages 4,38
  bugparty play caterpillar --player Mia --computer casual
  bugparty resume                           the latest unfinished game
  bugparty odds ladybug --level hard
  bugparty serve                            play together over SSH"""
COMMANDS = (
    playing.play,
    playing.resume,
    playing.replay,
    saves.list_saves,
    saves.export,
    saves.check,
    album.album,
    analysis.odds,
    analysis.simulate,
    serving.serve,
    serving.join,
    completion.completion,
)


@click.group(
    cls=Commands,
    commands=COMMANDS,
    invoke_without_command=True,
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="bugparty")
@saves_option
@look_options
@invitation_options
@plain_option("The home and the games in short lines of text.")
@click.pass_context
def bugparty(context: click.Context) -> None:
    """Two children's board games for the terminal. Every move is saved as it is played."""
    if context.invoked_subcommand is None:
        playing.open_home(context.ensure_object(Context))


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # No name, and no stray byte, can be fatal.
            stream.reconfigure(errors="replace")
    bugparty(prog_name="bugparty")
