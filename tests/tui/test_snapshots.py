"""What a terminal really shows, as text. Rewrite with: pytest tests/tui --update-snapshots"""

from pathlib import Path
from zlib import crc32

import pytest

from tests.tui.scenes import LOOKS, SCREENS, capture

SNAPSHOTS = Path(__file__).with_name("snapshots")
TABLES = ("ladybug-six", "caterpillar-four")


def as_text(cells):
    """Each row's characters, then a checksum of its colours and attributes."""
    lines = []
    for row in cells:
        pens = [c[1:] if c.data != " " or c.reverse else c.bg for c in row]
        lines.append(f"{''.join(cell.data for cell in row)}|{crc32(repr(pens).encode()):08x}\n")
    return "".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "size"),
    [
        *((screen, (80, 24)) for screen in SCREENS),
        *((t, s) for t in TABLES for s in ((40, 16), (120, 36))),
    ],
    ids=str,
)
async def test_snapshot(screen, size, tmp_path, request):
    shots = [
        f"# {look}\n{as_text(await capture(tmp_path / look, screen, look, size))}" for look in LOOKS
    ]
    file = SNAPSHOTS / f"{screen}-{size[0]}x{size[1]}.txt"
    if request.config.getoption("--update-snapshots"):
        file.write_text("".join(shots), encoding="utf-8")
    assert "".join(shots) == file.read_text(encoding="utf-8")
