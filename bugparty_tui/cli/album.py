"""The album command: the butterflies and parties in words, and saving butterflies as files."""

from pathlib import Path

import click

from bugparty_tui.cli import common
from bugparty_tui.cli.common import Context, print_line, warn
from bugparty_tui.cli.completion import complete_save
from bugparty_tui.engine.errors import BadInput, BugPartyError
from bugparty_tui.engine.text import shown
from bugparty_tui.storage.reader import name_of
from bugparty_tui.storage.settings import Settings, SettingsFile, default_settings_path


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
    from bugparty_tui.album.chapters import EMPTY, Album
    from bugparty_tui.album.store import AlbumStore

    book, store = Album(), AlbumStore(context.folder, _settings())
    book.add(store.read())
    if store.problem or not book.chapters:
        warn(str(store.problem or EMPTY))
    for chapter in book.chapters:
        for keepsake in chapter.keepsakes:
            save = store.saves.get(keepsake.name.key)
            source = name_of(save) if save else shown(str(keepsake.path))
            print_line(f"{keepsake.caption}, {keepsake.date}, in {source}")


def _settings() -> Settings:
    return SettingsFile(default_settings_path()).current


def _save_butterflies(context: Context, save: str, folder: Path | None, *, outline: bool) -> None:
    from bugparty_tui.album.keepsakes import keepsakes_in
    from bugparty_tui.album.prints import save_butterfly
    from bugparty_tui.storage.prints import default_prints_folder

    context.read(save)  # The album would pass over a damaged save. This says what is wrong.
    path, settings = context.folder.find(save), _settings()
    butterflies = [one.as_known_in(settings) for one in keepsakes_in(path) if one.owner]
    if not butterflies:
        raise BugPartyError(f"No person has become a butterfly in {name_of(path)}.")
    for keepsake in butterflies:
        file = save_butterfly(keepsake, folder or default_prints_folder(), outline=outline)
        print_line(f"{keepsake.caption} is saved as {shown(str(file))}")
