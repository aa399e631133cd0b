"""The ladybug game's drawings. In a ladybug, 1 to 5 mark where its dots go."""

from collections.abc import Sequence

from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.palette import BLACK, RAINBOW, SHELL, SKY, WHITE
from bugparty_tui.art.sprite import Figure, Outline, Sprite
from bugparty_tui.core.words import say

_SMALL_LADYBUG = 10
"""Up to this many pixels high, a ladybug has lettered dots: painted ones would not show."""

# How far across a ladybug the middle of its back is, as a share of its width.
_BACK_FACING_RIGHT, _BACK_FACING_LEFT = 0.36, 0.64
# A wing is measured in units, of which a ladybug is six wide. It rises by moving in and up.
_UNITS_ACROSS = 6
_WING_ACROSS, _WING_DOWN = 1.15, 0.75
_LOWERED_OUT, _LOWERED_DOWN = 1.7, 0.5
_RISE_IN, _RISE_UP = 0.6, 0.8

LADYBUG = Figure(
    """
    k..RRRRR.
    .kRRRRRRR
    wkR12345R
    kkR12345R
    ...k.k.k.
    .........

    k.k..RRRRR..
    .k..RrrRRRR.
    .kkRR1RRR2RR
    kwkRR1RRR2RR
    kkkR3RR4RR5R
    .kkR3RR4RR5R
    ....RRRRRRR.
    ....k..k..k.

    k...k.....RRRRRR.....
    .k..k...RRrrrRRRRR...
    .k.k...RrrRRRRRRRRR..
    ..kk..RRR11RRRR22RRR.
    .kkkk.RR1111RR2222RR.
    kkkkkkRR1111RR2222RRR
    kwwkkRRRR11RRRR22RRRR
    kuwkkRR33RRR44RRR55RR
    kkkkkR3333R4444R5555R
    kkkkkR3333R4444R5555R
    .rrk.RR33RRR44RRR55RR
    ......ddddddddddddd..
    .......k....k....k...
    ......kk...kk...kk...
    """,
    r"""
    \ .---.
    O(12345)
      /'|'\

    \/  .-----.
    (o)/ 1   2 \
      (_3__4__5_)
        /  |  \

    \ /    .-------.
    _V_  /   1   2   \
    (oo)/             \
     \_(   3   4   5   )
        `-------------'
          _/  _/  _/
    """,
    "r",
)
ANT = Figure(
    """
    .......k.k
    ........k.
    .kk....kkk
    kkkk.k.kwk
    kkkkkkkkk.
    .kk.kkk...
    ...k.k.k..

    ..........k.k
    ...........k.
    .kkk......kkk
    kkkkk.kk.kkwk
    kkkkkkkkkkkkk
    .kkk.kkk..kk.
    ....k.k.k....
    ...k..k..k...

    ...........k..k
    ............kk.
    .kkk.......kkkk
    kkkkk..kk..kkwk
    kkkkkkkkkkkkkkk
    kkkkk.kkkk..kk.
    .kkk.k.k..k....
    ....k..k...k...
    ...k...k...k...
    ..kk..kk...kk..
    """,
    r"""
    Ooo"

     Oo-o"
     /||\

    (__)o(o)"
      / | \
    """,
    "w",
)
# Under ten pixels, an ant looks like a dog. Lettering has the finer lines that it needs.
SMALL_ANT = Outline(["\\|/", "●●●<", "/|\\"], "k")
STUMP = Figure(
    """
    .ttttt.
    btttttb
    btttttb
    btttttb
    bbtttbb
    bbbbbbb

    .tttttttt.
    btttooottb
    bbttttttbb
    bbbbbbbbbb
    """,
    """
    [@@@@@]

    [_@@@@@_]
    """,
    "t",
    labels=(say("stump"), say("stump")),
)
VINE_LEAF = Figure(
    """
    ...PPP.
    ..PPPP.
    .PPPGP.
    .PPGPP.
    .PGPP..
    .g.....

    ..GGGGG...
    .GGGGGGGG.
    ggggggGGGG
    ..GGGGGG..
    """,
    """
    <===>

    <=======>
    """,
    "G",
)
DANDELION = Figure(
    """
    .wmw.
    wmwmw
    mwywm
    .wmw.
    ..G..
    ..GG.

    ..w.w.w..
    .wmwmwmw.
    wmwmwmwmw
    .wmwywmw.
    wmwmwmwmw
    .wmwmwmw.
    ..w.G.w..
    ....G..G.
    ..G.G.G..
    ...GGG...
    """,
    r"""
     \|/
     -*-
      |

     . \|/ .
     --(*)--
     ' /|\ '
        |/
    """,
    "w",
)
GUEST = Figure(
    """
    ..AA.
    kAkAA
    kAAAk

    k...AAA..
    .k.AAkAA.
    wkAkAAAkA
    kkAAAAAAA
    ...k.k.k.
    """,
    """
    o(_)

    "o(___)
    """,
    "r",
)
HAT = Figure(
    """
    ..Y..
    ..K..
    .KwK.
    KKKKK

    ..Y..
    ..K..
    .KKK.
    .wKK.
    .KwK.
    KKKwK
    KKKKK
    """,
    """
    ^
    """,
    "K",
)
CAKE = Figure(
    """
    ...Y...
    .KKKKK.
    .ttttt.
    sssssss

    ...Y..Y..Y...
    ...U..U..U...
    ..KKKKKKKKK..
    ..KtKtKtKtK..
    .SSSSSSSSSSS.
    .tttSttttStt.
    .ttttttttttt.
    sssssssssssss
    """,
    """
     _iii_
    [_____]

      _i_i_i_
     |~~~~~~~|
    _|_______|_
    """,
    "K",
)


def draw_ladybug(
    canvas: Canvas,
    sprite: Sprite,
    centre: Point,
    dots: Sequence[int],
    *,
    facing_right: bool = False,
    wings: float = 0,
) -> None:
    """A ladybug wearing its dots. `wings` is how far they are raised, from 0 to 1."""
    look, large = canvas.look, sprite.height > _SMALL_LADYBUG
    sprite = sprite.mirrored if facing_right else sprite
    x, y = sprite.corner(centre)
    back = x + sprite.width * (_BACK_FACING_RIGHT if facing_right else _BACK_FACING_LEFT)
    if wings and look.pixels:
        unit = sprite.width / _UNITS_ACROSS
        out = unit * (_LOWERED_OUT - _RISE_IN * wings)
        wing_y = y + unit * (_LOWERED_DOWN - _RISE_UP * wings)
        for wing_x, colour in ((back - out, SKY), (back + out, WHITE)):
            canvas.ellipse((wing_x, wing_y), unit * _WING_ACROSS, unit * _WING_DOWN, colour)
    inks = {str(n): RAINBOW[dot - 1] if large else SHELL for n, dot in enumerate(dots, 1)}
    sprite.draw(canvas, x, y, inks)
    if wings and not look.pixels:
        canvas.text(round(back) - 2, y // 2, "(\\/)" if wings > 0.5 else "(==)", WHITE)
    for n, dot in enumerate(dots, 1):
        across, down = sprite.middles[str(n)]
        if look.digits or not large:
            draw_dot(canvas, x + across, (y + down) // 2, dot)


def draw_dot(canvas: Canvas, x: int, row: int, dot: int) -> None:
    """One dot as a character: its digit where colour cannot be trusted, or else a disc."""
    colour = RAINBOW[dot - 1]
    if not canvas.look.pixels:
        canvas.text(x, row, str(dot), colour, style=BOLD)
    elif canvas.look.digits:
        canvas.text(x, row, str(dot), BLACK, colour, BOLD)
    else:
        canvas.text(x, row, "●", colour, SHELL)


def draw_number(canvas: Canvas, x: int, row: int, bug: int) -> None:
    """A ladybug's number on its colour."""
    canvas.text(x, row, str(bug), BLACK, RAINBOW[bug - 1], BOLD)
