"""The options that say where an invitation listens. None of them makes it listen."""

import click

from bugparty_tui.cli.common import Context, F
from bugparty_tui.engine.errors import BadInput


def _remember(context: click.Context, parameter: click.Parameter, value: object) -> None:
    if value is None or context.resilient_parsing:
        return
    if parameter.name == "host" and not str(value).strip():
        raise BadInput("--host needs an address, such as 127.0.0.1 or 0.0.0.0.")
    if parameter.name == "public_url":
        from bugparty_tui.hosting.addresses import parse_public_url

        value = str(parse_public_url(str(value)))
    setattr(context.find_root().ensure_object(Context), str(parameter.name), value)


def _web_options(command: F, *, host_help: str, port_help: str) -> F:
    url_help = "The address of a tunnel or an HTTPS proxy, to put in links."
    for flag, metavar, kind, words in (
        ("--public-url", "URL", click.STRING, url_help),
        ("--web-port", "N", click.IntRange(0, 65535), port_help),
        ("--host", "ADDRESS", click.STRING, host_help),
    ):
        command = click.option(
            flag, metavar=metavar, type=kind, callback=_remember, expose_value=False, help=words
        )(command)
    return command


def invitation_options(command: F) -> F:
    return _web_options(
        command,
        host_help="Where to listen once you invite somebody. Default: it asks.",
        port_help="The port for invitations. Default: 2280, or a free one.",
    )


def server_options(command: F) -> F:
    return _web_options(
        command,
        host_help="The address to listen on. 0.0.0.0 is every IPv4 address, and :: adds every "
        "IPv6 one. Default: 127.0.0.1.",
        port_help="Let browsers in on this port, with a link for each table.",
    )
