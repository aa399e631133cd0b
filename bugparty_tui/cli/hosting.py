"""The serve command."""

from pathlib import Path

import click

from bugparty_tui.cli import common
from bugparty_tui.cli.common import Context
from bugparty_tui.cli.inviting import server_options
from bugparty_tui.core.languages import find_language
from bugparty_tui.core.words import ENGLISH


@click.command(
    epilog="\b\nExamples:\n  bugparty serve\n  bugparty serve --host 0.0.0.0\n"
    "  bugparty serve --host 0.0.0.0 --web-port 2280 --board garden.toml\n"
    "  bugparty serve --host 0.0.0.0 --authorized-keys family.pub"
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
@common.language_option("For guests whose terminal or browser asks for none. Default: English.")
@common.saves_option
@common.pass_context
def serve(
    context: Context,
    port: int,
    authorized_keys: Path | None,
    with_password: bool,
    boards: tuple[Path, ...],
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
    )
