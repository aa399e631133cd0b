"""The five fruits, and the other things that a caterpillar eats."""

from bugparty_tui.art import palette as p
from bugparty_tui.art.sprite import Figure

FRUIT_COLOURS = {
    "apple": p.RED,
    "pear": p.LIME,
    "plum": p.PURPLE,
    "strawberry": p.BERRY,
    "orange": p.ORANGE,
}
INITIALS = {"apple": "Ap", "pear": "Pe", "plum": "Pl", "strawberry": "St", "orange": "Or"}

_APPLE = Figure(
    """
    .bG
    AAA
    AAA
    A.A

    ..bG.
    AAbAA
    AwAAA
    AAAAA
    .A.A.

    ....bGG..
    ....bG...
    .AAAbAAA.
    AAwAAAAAA
    AwAAAAAAA
    AAAAAAAAc
    AAAAAAAAc
    .AAAAAcc.
    ..Ac.cc..

    .......b.GGG.
    ......b.GGG..
    ..AAA.bGAAA..
    .AAAAAbAAAAA.
    AAwwAAAAAAAAA
    AwwAAAAAAAAAA
    AwAAAAAAAAAAc
    AAAAAAAAAAAAc
    AAAAAAAAAAAcc
    .AAAAAAAAAAc.
    .AAAAAAAAAcc.
    ..AAAAcAccc..
    ...ccc.ccc...
    """,
    r"""
    Ap

     .-'-.
    (apple)
     `-^-'

      .-.|/.-.
     /   `'   \
    |  apple   |
     \        /
      `-.__.-'
    """,
    "A",
)
_PEAR = Figure(
    """
    .b.
    .P.
    PPP
    PPP

    ..b..
    ..P..
    .PPP.
    PPPPP
    .PPp.

    ....bGG..
    ....b....
    ...PPP...
    ...PPP...
    ..PwPPP..
    .PwPPPPP.
    .PPPPPPp.
    .PPPPPpp.
    ..PPppp..

    ......b.GG...
    ......bGG....
    .....PPP.....
    ....PPPPP....
    ....PwPPP....
    ....PwPPP....
    ...PPPPPPP...
    ..PwPPPPPPp..
    .PwPPPPPPPPp.
    .PPPPPPPPPPp.
    .PPPPPPPPPpp.
    ..PPPPPPppp..
    ...ppppppp...
    """,
    r"""
    Pe

      /'\
     /   \
    (pear_)

        _|_
       /   \
      /     \
     (  pear )
      `-----'
    """,
    "P",
)
_PLUM = Figure(
    """
    ..G
    .UU
    UUu
    UU.

    ...bG
    .UUU.
    UwUuU
    UUUuU
    .UUU.

    .....bGG.
    ....b.G..
    ...UUUU..
    ..UwUUuU.
    .UwUUUuU.
    .UUUUUuU.
    .UUUUuUU.
    .UUUuUU..
    ..UUUU...

    ........bGGG.
    .......b.GGG.
    .....UUbU....
    ...UUUUUuUU..
    ..UUwwUUUuUU.
    ..UwwUUUUuUU.
    .UUwUUUUUuUU.
    .UUUUUUUUuUU.
    .UUUUUUUuUUU.
    .UUUUUUUuUU..
    .UUUUUUuUUu..
    ..UUUuuUuu...
    ...uuuuu.....
    """,
    r"""
    Pl

      .-/.
    ( plum)
     `--'

        __/_
      /    \ \
     | plum | |
      \    / /
       `----'
    """,
    "U",
)
_STRAWBERRY = Figure(
    """
    GGG
    SSS
    SmS
    .S.

    .GGG.
    SSSSS
    SmSmS
    .SSS.
    ..S..

    ....G....
    .GGGGGGG.
    SSGSGSGSS
    SSSSSSSSS
    SmSSmSSmS
    .SSSSSSS.
    .SSmSmSS.
    ..SSSSS..
    ....S....

    ......G......
    ..GG.GGG.GG..
    ...GGGGGGG...
    .SSGGSGSGGSS.
    SSSSSSSSSSSSS
    SSmSSSmSSSmSS
    SSSSSSSSSSSSS
    .SSSmSSSmSSS.
    .SSSSSSSSSSS.
    ..SmSSmSSmS..
    ...SSSSSSS...
    ....SSmSS....
    .....SSS.....
    """,
    r"""
    St

    .-vWv-.
    \berry/
     `.:.'

     .-\\|//-.
    (. straw .)
     \ berry /
      \ . . /
       `-.-'
    """,
    "S",
)
_ORANGE = Figure(
    """
    .G.
    OOO
    OOO
    OOO

    .OGO.
    OOOOO
    OyOOO
    OOOOo
    .OOo.

    .....GG..
    ..OOgGO..
    .OOOOOOO.
    OOyOOOOOO
    OyOOOOoOO
    OOOOOOOOo
    OOOOoOOOo
    .OOOOOoo.
    ..Ooooo..

    .......GGG...
    ....OOgGGG...
    ..OOOOgOOOO..
    .OOOOOOOOOOO.
    .OyyOOOOOOOO.
    OOyOOOOOOoOOO
    OOOOOOOOOOOOO
    OOOOOOOoOOOOo
    OOOOOOOOOOoOo
    .OOOOoOOOOOo.
    .OOOOOOOOOoo.
    ..ooOOOOooo..
    ....ooooo....
    """,
    r"""
    Or

     .-*--.
    (orange)
     `----'

       .-*--.
     /  .  .  \
    |  orange  |
     \  .  .  /
       `----'
    """,
    "O",
)
FRUIT_FIGURES = {
    "apple": _APPLE,
    "pear": _PEAR,
    "plum": _PLUM,
    "strawberry": _STRAWBERRY,
    "orange": _ORANGE,
}

LEAF_CARD = Figure(
    """
    ..GGG
    .GGgG
    GGgG.
    gGG..

    .....GGGG
    ...GGGGgG
    ..GGGGgGG
    .GGGGgGGG
    .GGGgGGG.
    .GGgGGG..
    .ggGG....
    g........
    """,
    r"""
    leaf

      .-"/
     / /.'
    /-' leaf
    """,
    "G",
)
JUNK_CARD = Figure(
    """
    .KKK.
    KKKKK
    .tbt.
    ..t..

    ....A....
    ..KKKKK..
    .KKKKKKK.
    .KKKKKKK.
    ..tbtbt..
    ...tbt...
    ...btb...
    ....t....
    """,
    r"""
    junk

     (~~~)
      \#/
     junk
    """,
    "K",
)
