"""Make the manual's pictures, in real terminals. Run: python -m tools.screenshots"""

import tempfile
from functools import partial
from pathlib import Path

from tests.support.desktop import kitty, window, xterm
from tests.support.games import finished, midway
from tests.support.processes import BUGPARTY, ROOT

FAMILY = "Mia", "Dad", "Oma"
LADYBUG = partial(midway, "ladybug", players=FAMILY, turn=16)
CATERPILLAR = partial(midway, "caterpillar", players=FAMILY, turn=13)
RACE_WON = partial(finished, "caterpillar", players=FAMILY)

# The terminal, the saved game, the arguments and the keys.
PICTURES = {
    "ladybug": (kitty, LADYBUG, ["resume"], []),
    "caterpillar": (kitty, CATERPILLAR, ["resume"], []),
    "home": (kitty, LADYBUG, [], []),
    "butterfly": (kitty, RACE_WON, ["resume", "sunday"], []),
    "timeline": (kitty, RACE_WON, ["resume", "sunday"], ["t", "f"]),
    "languages": (kitty, CATERPILLAR, ["resume", "--language=de"], []),
    "cells": (xterm, LADYBUG, ["resume", "--pictures=cells"], []),
    "outlines": (xterm, LADYBUG, ["resume", "--pictures=outlines"], []),
}


def main():
    for name, (terminal, start, arguments, keys) in PICTURES.items():
        with tempfile.TemporaryDirectory() as scratch:
            home = Path(scratch)
            start(path=home / "sunday.jsonl").close()
            if name == "timeline":
                (home / "settings.json").write_text('{"meter": true}')
            places = {"BUGPARTY_SETTINGS": home / "settings.json", "BUGPARTY_CACHE": home / "cache"}
            with window(terminal, [*BUGPARTY, *arguments], BUGPARTY_SAVES=home, **places) as shown:
                shown.when_still()
                shown.press(*keys)
                picture = shown.when_still()
        picture.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
