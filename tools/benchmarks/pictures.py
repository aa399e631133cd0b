"""Playing in real pictures, beside usolitaire."""

import itertools
import re

from tools.benchmarks.playing import animated, in_turns, report_bytes
from tools.benchmarks.program import KITTY, SIXEL

GAP, ANIMATED_ACTIONS = 0.03, 5
FRAMES_A_SECOND = {KITTY: 30, SIXEL: 12}
_SIXEL_ROW = re.compile(rb"\x1b\[(\d+);(\d+)H\x1bP")


def _frame_times(look, reads):
    """Kitty's frame is one write. A sixel frame's patches go down the screen, and never up."""
    if look == KITTY:
        return [at for at, data in reads if b"\x1b7" in data]
    times, last = [], (99, 99)
    for at, data in reads:
        for found in _SIXEL_ROW.finditer(data):
            corner = int(found[1]), int(found[2])
            if corner[0] < last[0] or corner == last:
                times.append(at)
            last = corner
    return times


def measure(report, folder):
    peer, families = in_turns(folder, (KITTY, SIXEL), GAP)
    beside_the_peer = {"beside": ("usolitaire", peer.repaint_ms), "under": 1}
    for family in families:
        target = beside_the_peer if family.look == KITTY else {"under": 50}
        report.row(f"Key to finished repaint, {family.name}", family.repaint_ms, "ms", **target)
    for family in families:
        report_bytes(report, family)
    for look, least in FRAMES_A_SECOND.items():
        for family in animated(folder, look, ANIMATED_ACTIONS):
            rates = [
                1 / (later - earlier)
                for _, reads in family.presses
                for earlier, later in itertools.pairwise(_frame_times(look, reads))
                if later > earlier
            ]
            report.row(f"Animation, {look.name}, {family.game}", rates, "frames/s", over=least)
