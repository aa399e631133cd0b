"""The album command: the butterflies and parties in words, and saving butterflies as files."""

from pathlib import Path

import click

from bugparty_tui.cli import common
from bugparty_tui.cli.common import Context, print_line, warn
from bugparty_tui.cli.completion import complete_save
from bugparty_tui.core.errors import BadInput, BugPartyError
from bugparty_tui.core.text import shown
from bugparty_tui.storage.reader import name_of


@click.command(
    epilog="\b\nExamples:\n  bugparty album\n  bugparty album caterpillar-3\n"
    "  bugparty album caterpillar-3 --outline --to ."
)
@click.argument("save", required=False, shell_complete=complete_save)
@click.option("--outline", is_flag=True, help="Save pages to print and colour in.")
@click.option(
    "--to",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Save them there. Default: Bug Party, in your pictures.",
)
@common.saves_option
@common.pass_context
def album(context: Context, save: str | None, outline: bool, folder: Path | None) -> None:
    """List the butterflies and parties, or save one game's butterflies as pictures."""
    if save is not None:
        _save_butterflies(context, save, folder, outline=outline)
    elif outline or folder:
        raise BadInput("Name the game whose butterflies to save. To list them, run: bugparty album")
    else:
        _list(context)


def _list(context: Context) -> None:
    from bugparty_tui.table.album import EMPTY, Album, keepsakes_in, saves_by_date

    book = Album()
    book.add(keepsakes_in(saves_by_date(context.folder)))
    if not book.chapters:
        warn(str(EMPTY))
    for chapter in book.chapters:
        for keepsake in chapter.keepsakes:
            print_line(f"{keepsake.caption}, {keepsake.date}, in {name_of(keepsake.save.path)}")


def _save_butterflies(context: Context, save: str, folder: Path | None, *, outline: bool) -> None:
    from bugparty_tui.art.album.prints import save_butterfly
    from bugparty_tui.storage.prints import default_prints_folder
    from bugparty_tui.storage.settings import SettingsFile, default_settings_path
    from bugparty_tui.table.album import dated, keepsakes_in

    context.read(save)  # The album would pass over a damaged save. This says what is wrong.
    path, family = context.folder.find(save), SettingsFile(default_settings_path()).current.family
    butterflies = [keepsake for keepsake in keepsakes_in([dated(path)], family) if keepsake.owner]
    if not butterflies:
        raise BugPartyError(f"No person has become a butterfly in {name_of(path)}.")
    for keepsake in butterflies:
        file = save_butterfly(keepsake, folder or default_prints_folder(), outline=outline)
        print_line(f"{keepsake.caption} is saved as {shown(str(file))}")
