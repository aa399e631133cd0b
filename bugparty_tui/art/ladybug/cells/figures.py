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
    """The large sprites doubled, unless a figure has a fourth drawing."""


def _figure(name: str) -> Figure:
    return Figure(Path(__file__).with_name("sprites"), name)


BODY = _figure("body")
CALM_HEAD = _figure("head_calm")
PLEASED_HEAD = _figure("head_pleased")
SAD_HEAD = _figure("head_sad")
HEAD_TURNED_LEFT = _figure("head_turned_left")
HEAD_TURNED_RIGHT = _figure("head_turned_right")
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
RACING_BUG = _figure("racing_bug")
RACING_ANT = _figure("racing_ant")
PETAL = _figure("petal")
POINTER_UP = _figure("pointer_up")
POINTER_SLANTING = _figure("pointer_slanting")


def sized(figure: Figure, size: Size, look: Look) -> Sprite:
    """A figure in one size, or in the largest that it has."""
    if not look.pixels:
        return figure.outlines[min(size, len(figure.outlines) - 1)]
    return figure.pixels[size] if size < len(figure.pixels) else figure.pixels[-1].doubled
