"""The five fruits, and the other things that a caterpillar eats."""

from bugparty_tui.art import palette
from bugparty_tui.art.sprite import Figure
from bugparty_tui.core.words import say
from bugparty_tui.games.caterpillar.model import JUNK, LEAF
from bugparty_tui.games.caterpillar.names import FRUIT_NAMES

FRUIT_COLOURS = {
    "apple": palette.RED,
    "pear": palette.LIME,
    "plum": palette.PURPLE,
    "strawberry": palette.BERRY,
    "orange": palette.ORANGE,
}
INITIALS = {
    # Translators: two letters for "apple".
    "apple": say("Ap"),
    # Translators: two letters for "pear".
    "pear": say("Pe"),
    # Translators: two letters for "plum".
    "plum": say("Pl"),
    # Translators: two letters for "strawberry".
    "strawberry": say("St"),
    # Translators: two letters for the fruit "orange".
    "orange": say("Or"),
}
# Translators: "strawberry" in five letters.
_SHORT_FOR_STRAWBERRY = say("berry")
CARD_NAMES = {LEAF: say("leaf"), JUNK: say("junk")}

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
    @@

     .-'-.
    (@@@@@)
     `-^-'

      .-.|/.-.
     /   `'   \
    |  @@@@@   |
     \        /
      `-.__.-'
    """,
    "A",
    labels=(INITIALS["apple"], FRUIT_NAMES["apple"], FRUIT_NAMES["apple"]),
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
    @@

      /'\
     /   \
    (@@@@_)

        _|_
       /   \
      /     \
     (  @@@@ )
      `-----'
    """,
    "P",
    labels=(INITIALS["pear"], FRUIT_NAMES["pear"], FRUIT_NAMES["pear"]),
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
    @@

      .-/.
    ( @@@@)
     `--'

        __/_
      /    \ \
     | @@@@ | |
      \    / /
       `----'
    """,
    "U",
    labels=(INITIALS["plum"], FRUIT_NAMES["plum"], FRUIT_NAMES["plum"]),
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
    @@

    .-vWv-.
    \@@@@@/
     `.:.'

     .-\\|//-.
    (. @@@@@ .)
     \ @@@@@ /
      \ . . /
       `-.-'
    """,
    "S",
    labels=(INITIALS["strawberry"], _SHORT_FOR_STRAWBERRY, FRUIT_NAMES["strawberry"]),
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
    @@

     .-*--.
    (@@@@@@)
     `----'

       .-*--.
     /  .  .  \
    |  @@@@@@  |
     \  .  .  /
       `----'
    """,
    "O",
    labels=(INITIALS["orange"], FRUIT_NAMES["orange"], FRUIT_NAMES["orange"]),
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
    @@@@

      .-"/
     / /.'
    /-' @@@@
    """,
    "G",
    labels=(CARD_NAMES[LEAF], CARD_NAMES[LEAF]),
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
    @@@@

     (~~~)
      \#/
     @@@@
    """,
    "K",
    labels=(CARD_NAMES[JUNK], CARD_NAMES[JUNK]),
)
