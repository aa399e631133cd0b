"""What a tmux on this computer knows of the terminal around it. Its replies do not say."""

from typing import NamedTuple

from bugparty_tui.draw.look import TRUECOLOUR
from bugparty_tui.terminal.detection import detect
from bugparty_tui.terminal.programs import Program, program_named

PATIENCE = 1.0
_FORMAT = "#{client_termname}|#{client_termfeatures}|#{client_termtype}"
_COMMAND = ("tmux", "display-message", "-p", _FORMAT)


class OuterTerminal(NamedTuple):
    program: Program
    colours: int
    """Those that tmux sends it. It rounds others, less well than the palette's stand-ins do."""


def ask_tmux() -> OuterTerminal | None:
    """It waits for another program, so call it in a thread."""
    import subprocess  # Not needed to start a game outside tmux.

    try:
        done = subprocess.run(
            _COMMAND, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return described(done.stdout.decode(errors="replace"))


def described(answer: str) -> OuterTerminal | None:
    """None if nobody is attached. Before tmux 3.2, only the first part is given."""
    term, _, rest = answer.strip().partition("|")
    features, _, name = rest.partition("|")
    if not term:
        return None
    colours = min(256, detect({"TERM": term}, utf8_by_default=True).colours)
    return OuterTerminal(program_named(name), TRUECOLOUR if "RGB" in features else colours)
