"""The `bugparty` command. Only a command that draws a screen imports Textual."""

import gc
import io
import sys


def main() -> None:
    gc.disable()  # Importing makes many objects and no garbage. Looking for some only slows it.
    from bugparty_tui.cli.group import bugparty

    gc.freeze()  # Leaving those objects out from now on also speeds up the exit.
    gc.enable()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # No name, and no stray byte, can be fatal.
            stream.reconfigure(errors="replace")
    bugparty(prog_name="bugparty")


def __getattr__(name: str) -> object:
    """`bugparty`, the group of commands, is imported when it is first asked for."""
    if name != "bugparty":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from bugparty_tui.cli.group import bugparty

    return bugparty
