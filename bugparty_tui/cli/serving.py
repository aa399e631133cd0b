"""The serve and join commands."""

import secrets
from contextlib import suppress
from pathlib import Path

import click

from bugparty_tui.cli import common
from bugparty_tui.cli.common import Context
from bugparty_tui.cli.localising import localised
from bugparty_tui.cli.web_options import server_options
from bugparty_tui.engine.encoding import read_bytes
from bugparty_tui.engine.languages import find_language
from bugparty_tui.engine.words import ENGLISH
from bugparty_tui.storage.disk import create_file
from bugparty_tui.storage.settings import default_settings_path

SECRET_BYTES = 32


@click.command(
    epilog="\b\nExamples:\n  bugparty serve\n  bugparty serve --host 0.0.0.0\n"
    "  bugparty serve --host 0.0.0.0 --web-port 2280 --board garden.toml\n"
    "  bugparty serve --host 0.0.0.0 --authorized-keys family.pub --family"
)
@server_options
@click.option("--port", type=click.IntRange(0, 65535), default=2222, show_default=True, metavar="N")
@click.option(
    "--authorized-keys",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Let in these public keys, and not the party password.",
)
@click.option("--with-password", is_flag=True, help="Accept the password as well as the keys.")
@click.option(
    "--board",
    "boards",
    multiple=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Offer this caterpillar board of your own. Repeat for more.",
)
@click.option(
    "--family",
    is_flag=True,
    help="Guests who log in get your family, saved games and album. The family link opens too.",
)
@common.language_option("For guests whose terminal or browser asks for none. Default: English.")
@common.saves_option
@common.pass_context
def serve(
    context: Context,
    port: int,
    authorized_keys: Path | None,
    with_password: bool,
    boards: tuple[Path, ...],
    family: bool,
) -> None:
    """Host shared tables over SSH and, with --web-port, for browsers.

    Tables, the host keys and the party password are kept in "hosted", in the saves folder.
    """
    from bugparty_tui.ssh import run_server

    password = with_password or authorized_keys is None
    run_server(
        context.folder.path / "hosted",
        context.host or "127.0.0.1",
        port,
        authorized_keys,
        password=password,
        web_port=context.web_port,
        public_url=context.public_url,
        boards=boards,
        language=find_language(context.language) or ENGLISH,
        family=context.folder if family else None,
    )


@click.command(epilog="\b\nExample:\n  bugparty join http://192.168.1.20:2280/t/TOKEN/")
@click.argument("link")
@common.language_option("The language of the lines. Default: the setting, or the locale.")
@common.pass_context
def join(context: Context, link: str) -> None:
    """Play in lines at the table behind a link, as a browser would in pictures."""
    from bugparty_tui.web import joining

    context.plain = True
    with localised(context) as localiser, suppress(KeyboardInterrupt):
        joining.join(link, _device_secret(), localiser.language, common.print_line)


def _device_secret() -> bytes:
    """What brings this computer back to its seats. If it cannot be kept, it lasts one run."""
    path, fresh = (
        default_settings_path().with_name("join-secret"),
        secrets.token_bytes(SECRET_BYTES),
    )
    with suppress(OSError):
        create_file(path, fresh)
    with suppress(OSError):
        return read_bytes(path, SECRET_BYTES) or fresh
    return fresh
