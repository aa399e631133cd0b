"""What a terminal really shows, as text. Rewrite with: pytest --update-snapshots"""

import time
from functools import partial
from pathlib import Path
from zlib import crc32

import pytest

from bugparty_tui.draw.look import Look
from tests.support.games import MOST_PLAYERS, finished, midway, played_at
from tests.support.wired import wired

LOOKS = {
    "truecolour": {"look": Look()},
    "256": {"look": Look(256)},
    "colour-blind": {"look": Look(), "colour_blind": True},
    "16": {"look": Look(16)},
    "no-colour": {"look": Look(0)},
    "ascii": {"look": Look(256, unicode=False)},
}
SCREENS = {
    "home": (None, []),
    "new-game": (None, ["2"]),
    "settings": (None, ["s"]),
    "languages": (None, ["l"]),
    "help-ladybug": (None, ["?"]),
    "help-keys": (None, ["?", "left", "left"]),
    "ladybug": (partial(midway, "ladybug", turn=16), []),
    "caterpillar": (partial(midway, "caterpillar"), []),
    "ladybug-six": (partial(midway, "ladybug", players=MOST_PLAYERS["ladybug"], turn=20), ["u"]),
    "caterpillar-four": (
        partial(midway, "caterpillar", players=MOST_PLAYERS["caterpillar"]),
        ["h"],
    ),
    "ladybugs-win": (partial(finished, "ladybug"), []),
    "butterfly": (partial(finished, "caterpillar"), []),
    "timeline": (partial(finished, "caterpillar"), ["t", "left"]),
}


async def capture(folder, screen, look="truecolour", size=(80, 24)):
    """The cells of a terminal that shows one of the screens."""
    start, keys = SCREENS[screen]
    for day, game in ((24, "caterpillar"), (25, "ladybug")):
        path = folder / f"{game}-1.jsonl"
        midway(game, path).close()
        played_at(path, time.mktime((2026, 12, day, 17, 30, 0, 0, 0, -1)))
    session = start(path=folder / "game.jsonl") if start else None
    async with wired(folder, session, size, **LOOKS[look]) as terminal:
        await terminal.press(*keys)
        if viewer := getattr(terminal.app.screen, "viewer", None):
            await viewer.settled()  # A hint is worked out in a thread.
            await terminal.settle()
        return terminal.cells()


SNAPSHOTS = Path(__file__).with_name("snapshots")
CASES = [
    ("home", (80, 24), ["truecolour", "ascii"]),
    ("home", (40, 16), ["256"]),
    ("new-game", (80, 24), ["truecolour", "no-colour"]),
    ("settings", (80, 24), ["16"]),
    ("languages", (80, 24), ["truecolour"]),
    ("help-ladybug", (80, 24), ["truecolour"]),
    ("help-keys", (80, 24), ["truecolour"]),
    ("ladybug", (80, 24), ["256", "colour-blind", "16"]),
    ("caterpillar", (80, 24), ["truecolour", "colour-blind", "ascii"]),
    ("ladybug-six", (40, 16), ["truecolour"]),
    ("caterpillar-four", (120, 36), ["truecolour"]),
    ("ladybugs-win", (80, 24), ["truecolour"]),
    ("butterfly", (80, 24), ["truecolour"]),
    ("timeline", (80, 24), ["truecolour"]),
]


def as_text(cells):
    """Each row's characters, then a checksum of its colours and attributes."""
    lines = []
    for row in cells:
        pens = [c[1:] if c.data != " " or c.reverse else c.bg for c in row]
        lines.append(f"{''.join(cell.data for cell in row)}|{crc32(repr(pens).encode()):08x}\n")
    return "".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "size", "looks"), CASES, ids=[case[0] for case in CASES])
async def test_snapshot(screen, size, looks, tmp_path, request):
    shots = [
        f"# {look}\n{as_text(await capture(tmp_path / look, screen, look, size))}" for look in looks
    ]
    file = SNAPSHOTS / f"{screen}-{size[0]}x{size[1]}.txt"
    if request.config.getoption("--update-snapshots"):
        file.write_text("".join(shots), encoding="utf-8")
    assert "".join(shots) == file.read_text(encoding="utf-8")
