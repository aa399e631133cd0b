"""The `bugparty` command. Only a command that draws a screen imports Textual."""

import io
import sys

from bugparty_tui.cli.group import bugparty


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # No name, and no stray byte, can be fatal.
            stream.reconfigure(errors="replace")
    bugparty(prog_name="bugparty")
