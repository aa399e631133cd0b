"""What the commands share: their options, and how they fail."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from bugparty_tui.cli.output import guarded_output
from bugparty_tui.cli.shells import command_line, with_paths_expanded
from bugparty_tui.engine.errors import BadInput, BugPartyError, SaveDamaged, SaveInUse
from bugparty_tui.engine.languages import language_codes
from bugparty_tui.engine.seating import COMPUTER_LEVELS
from bugparty_tui.engine.text import is_safe
from bugparty_tui.engine.words import say, sentences
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.session import Session, read_game
from bugparty_tui.storage.folder import SUFFIX, Folder, default_folder
from bugparty_tui.storage.lease import CAN_TAKE_OVER

if TYPE_CHECKING:
    from bugparty_tui.storage.settings import GlyphChoice, Pictures

FAILED, WRONG_CALL = 1, 2

F = TypeVar("F", bound=Callable[..., Any])


class Context:
    """The options that may come before the command or after it."""

    saves: Path | None = None
    ascii: bool = False
    plain: bool = False
    pictures: "Pictures | None" = None
    glyphs: "GlyphChoice | None" = None
    language: str | None = None
    host: str | None = None
    web_port: int | None = None
    public_url: str | None = None

    @property
    def folder(self) -> Folder:
        return Folder(self.saves or default_folder())

    def command(self, verb: str, path: Path) -> str:
        """A command line that does something with a save."""
        has_a_name = path.parent == self.folder.path and path.suffix == SUFFIX
        if not has_a_name or path.name.startswith("-") or not is_safe(str(path)):
            words = [str(path.absolute())]
        elif self.saves:
            words = [path.stem, "--saves", str(self.saves.absolute())]
        else:
            words = [path.stem]
        return command_line([*verb.split(), *words])

    def read(self, save: str) -> Session:
        """A copy of a saved game, for a command that changes nothing."""
        session = self.read_quietly(save)
        if session.notice:
            warn(session.notice)
        return session

    def read_quietly(self, save: str) -> Session:
        """The same, leaving its notice to the caller."""
        path = self.folder.find(save)
        try:
            return read_game(path)
        except BugPartyError as error:
            raise self.advice(error, path) from None

    def advice(self, error: BugPartyError, path: Path) -> BugPartyError:
        """The error, with the command that gets past it if there is one."""
        if isinstance(error, SaveInUse) and not CAN_TAKE_OVER:
            command = self.command("resume", path)
            how = say("Quit it there, or close its window, then run: {command}", command=command)
        elif isinstance(error, SaveInUse):
            command = self.command("resume --take-over", path)
            how = say("To stop it there and play here, run: {command}", command=command)
        elif isinstance(error, SaveDamaged) and error.repairable:
            command = self.command("check --repair", path)
            how = say("To copy out the sound part, run: {command}", command=command)
        else:
            return error
        return BugPartyError(sentences(error.words, how))


pass_context = click.make_pass_decorator(Context, ensure=True)


def warn(message: str) -> None:
    with suppress(OSError):  # The terminal may be gone.
        click.echo(message, err=True)


def print_line(line: str = "") -> None:
    click.echo(line)


class Commands(click.Group):
    def main(self, args: Sequence[str] | None = None, *others: Any, **options: Any) -> Any:
        if args is None and sys.platform == "win32":
            args = with_paths_expanded(sys.argv[1:])  # Given these, click expands nothing itself.
        with guarded_output():
            try:
                return super().main(args, *others, **options)
            except BugPartyError as error:
                warn(f"bugparty: {error}")
                sys.exit(WRONG_CALL if isinstance(error, BadInput) else FAILED)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _remember(context: click.Context, parameter: click.Parameter, value: object) -> None:
    if value:
        setattr(context.find_root().ensure_object(Context), str(parameter.name), value)


saves_option = click.option(
    "--saves",
    metavar="DIR",
    type=click.Path(path_type=Path, readable=False),
    callback=_remember,
    expose_value=False,
    help="The saves folder. Default: $BUGPARTY_SAVES, else your data folder.",
)
_ascii_option = click.option(
    "--ascii", is_flag=True, callback=_remember, expose_value=False, help="Draw with ASCII only."
)
_pictures_option = click.option(
    "--pictures",
    type=click.Choice(("auto", "kitty", "sixel", "cells", "outlines"), case_sensitive=False),
    callback=_remember,
    expose_value=False,
    help="How to draw. Default: your setting, else the best that the terminal reports.",
)
_glyphs_option = click.option(
    "--glyphs",
    type=click.Choice(("auto", "halves", "blocks", "sextants"), case_sensitive=False),
    callback=_remember,
    expose_value=False,
    help="The characters that cells are drawn with. Default: as for --pictures.",
)


def language_option(
    help: str = "Default: your setting, else your locale. Into a pipe, English.",
) -> Callable[[F], F]:
    codes = click.Choice(language_codes(), case_sensitive=False)
    return click.option("--language", type=codes, callback=_remember, expose_value=False, help=help)


def look_options(command: F) -> F:
    return language_option()(_pictures_option(_glyphs_option(_ascii_option(command))))


def plain_option(help: str = "Play in short lines of text.") -> Callable[[F], F]:
    return click.option("--plain", is_flag=True, callback=_remember, expose_value=False, help=help)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed_option = click.option("--seed", type=int, metavar="N", help="Repeat the same luck.")
computer_option = click.option(
    "--computer",
    "computers",
    multiple=True,
    type=click.Choice(COMPUTER_LEVELS, case_sensitive=False),
    help="Seat a computer player. Repeat for more.",
)


def game_and_rules(command: F) -> F:
    """The GAME argument, and every game's rule options."""
    for game_type in reversed(GAME_TYPES.values()):
        for option in reversed(game_type.options):
            flag, words = f"--{option.name.replace('_', '-')}", f"{game_type.name}: {option.help}"
            if option.is_switch:  # None when it is absent, since other games would refuse False.
                command = click.option(flag, is_flag=True, default=None, help=words)(command)
            else:
                command = click.option(flag, metavar=option.metavar, help=words)(command)
    return click.argument(
        "game",
        metavar="|".join(GAME_TYPES),
        callback=lambda _context, _parameter, name: name and name.lower(),
        shell_complete=lambda _context, _parameter, start: [
            n for n in GAME_TYPES if n.startswith(start)
        ],
    )(command)


def print_json(value: object) -> None:
    """What is not ASCII is escaped, so the output is right in any locale."""
    print_line(json.dumps(value, indent=2))
