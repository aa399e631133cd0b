"""Make the manual's pictures, in real terminals. Run: python -m tools.screenshots [NAME...]

`tests/support/desktop.py` lists the programs that it needs. One picture needs tmux too.
"""

import os
import shlex
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from bugparty_tui import Player
from bugparty_tui.storage.settings import Settings, SettingsFile
from tests.support.desktop import kitty, window, xterm
from tests.support.games import finished, midway
from tests.support.processes import BUGPARTY, ROOT

MIA, BEN = Player("Mia", 4, portrait="fox"), Player("Ben", 6, portrait="frog")
DAD, OMA = Player("Dad", portrait="bear"), Player("Oma", portrait="owl")
SETTINGS = Settings(
    family=(MIA, BEN, DAD, OMA),
    last_table=("Mia", "Dad", "Oma"),
    child_lock=False,
    taught=dict.fromkeys(["ladybug", "caterpillar"], ("mia", "ben")),
)


class Shot(NamedTuple):
    arguments: Sequence[str] = ()
    keys: Sequence[str] = ()
    terminal: Callable[..., list[str]] = kitty
    in_tmux: bool = False
    has_meter: bool = False


SHOTS = {
    "home": Shot(),
    "new-game": Shot(keys=["2"]),
    "album": Shot(keys=["a"]),
    "ladybug": Shot(["resume", "sunday"]),
    "caterpillar": Shot(["resume", "garden"]),
    "butterfly": Shot(["resume", "birthday"]),
    "timeline": Shot(["resume", "birthday"], ["t", "f"], has_meter=True),
    "languages": Shot(["resume", "garden", "--language=de"]),
    "tmux": Shot(["resume", "sunday"], ["space"], in_tmux=True),
    "cells": Shot(["resume", "friday", "--pictures=cells"], terminal=xterm),
    "outlines": Shot(["resume", "friday", "--pictures=outlines"], terminal=xterm),
}


def fill_home(saves: Path) -> None:
    """The latest game is made last."""
    finished("ladybug", saves / "party.jsonl", [MIA, BEN, DAD]).close()
    finished("caterpillar", saves / "birthday.jsonl", [MIA, DAD, OMA]).close()
    midway("ladybug", saves / "friday.jsonl", [BEN, OMA]).close()
    midway("caterpillar", saves / "garden.jsonl", [BEN, DAD, OMA], turn=13).close()
    midway("ladybug", saves / "sunday.jsonl", [MIA, DAD, OMA], turn=16).close()


def in_tmux(command: list[str], socket: Path) -> list[str]:
    """On a server of its own, which ends with its window. The status line names no computer."""
    options = ";", "set", "status-right", "tmux", ";", "set", "destroy-unattached", "on"
    start = "new-session", "-n", "bugparty", shlex.join(command)
    return ["tmux", "-u", "-f", os.devnull, "-S", str(socket), *start, *options]


def take(name: str, scratch: Path, cache: Path) -> None:
    shot, saves, settings = SHOTS[name], scratch / "saves", scratch / "settings.json"
    fill_home(saves)
    SettingsFile(settings).store(replace(SETTINGS, meter=shot.has_meter))
    command = [*BUGPARTY, *shot.arguments]
    if shot.in_tmux:
        command = in_tmux(command, scratch / "tmux")
    places = {"BUGPARTY_SAVES": saves, "BUGPARTY_SETTINGS": settings, "BUGPARTY_CACHE": cache}
    with window(shot.terminal, command, **places) as shown:
        shown.when_still()
        shown.press(*shot.keys)
        picture = shown.when_still()
    picture.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or SHOTS:
            take(name, Path(scratch, name), Path(scratch, "cache"))


if __name__ == "__main__":
    main()
