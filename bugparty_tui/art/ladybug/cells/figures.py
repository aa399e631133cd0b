"""The sprites of the ladybug game, each of which is hand-set in three sizes."""

from enum import IntEnum
from pathlib import Path

from bugparty_tui.art.look import Look
from bugparty_tui.art.sprite import Figure, Sprite


class Size(IntEnum):
    SMALL = 0
    MEDIUM = 1
    LARGE = 2
    HUGE = 3
    """The large sprites, doubled."""


def _figure(name: str) -> Figure:
    return Figure(Path(__file__).with_name("sprites"), name)


BODY = _figure("body")
CALM_HEAD = _figure("head_calm")
PLEASED_HEAD = _figure("head_pleased")
SAD_HEAD = _figure("head_sad")
TURNED_HEAD = _figure("head_turned")
WINGS = _figure("wings")
GUEST = _figure("guest")
TOKEN = _figure("token")
HAT = _figure("hat")
CROSS = _figure("cross")
HEART = _figure("heart")
DANDELION = _figure("dandelion")
ANT = _figure("ant")
BIG_ANT = _figure("big_ant")
STUMP = _figure("stump")
LEAF = _figure("leaf")
TABLE = _figure("table")
CAKE = _figure("cake")
MAGNET = _figure("magnet")


def sized(figure: Figure, size: Size, look: Look) -> Sprite:
    """A figure in one size, or in the largest that it has."""
    if not look.pixels:
        return figure.outlines[min(size, len(figure.outlines) - 1)]
    return figure.pixels[-1].doubled if size is Size.HUGE else figure.pixels[size]
