"""The serve command."""

from pathlib import Path

import click

from bugparty_tui.cli import common
from bugparty_tui.cli.common import Context


@click.command(
    epilog="\b\nExamples:\n  bugparty serve\n  bugparty serve --host 0.0.0.0\n"
    "  bugparty serve --host 0.0.0.0 --authorized-keys family.pub"
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 is every IPv4 address, and :: adds every IPv6 one.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=2222, show_default=True, metavar="N")
@click.option(
    "--authorized-keys",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Let in these public keys, and not the party password.",
)
@click.option("--with-password", is_flag=True, help="Accept the password as well as the keys.")
@common.saves_option
@common.pass_context
def serve(
    context: Context, host: str, port: int, authorized_keys: Path | None, with_password: bool
) -> None:
    """Host shared tables over SSH.

    Tables, the host keys and the party password are kept in "hosted", in the saves folder.
    """
    from bugparty_tui.ssh import run_server

    password = with_password or authorized_keys is None
    run_server(context.folder.path / "hosted", host, port, authorized_keys, password=password)
