"""Shell completion."""

import click
from click.shell_completion import CompletionItem, get_completion_class

from bugparty_tui.cli.common import Context, print_line
from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.storage.reader import name_of


def complete_save(context: click.Context, _: click.Parameter, start: str) -> list[CompletionItem]:
    try:
        names = sorted(map(name_of, context.ensure_object(Context).folder.files()))
    except BugPartyError:
        names = []
    found = [CompletionItem(name) for name in names if name.startswith(start)]
    return found or [CompletionItem(start, type="file")]


@click.command(epilog='\b\nExample, for ~/.bashrc:\n  eval "$(bugparty completion bash)"')
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a script that completes commands and save names."""
    script = get_completion_class(shell)
    assert script is not None
    print_line(script(context.find_root().command, {}, "bugparty", "_BUGPARTY_COMPLETE").source())
