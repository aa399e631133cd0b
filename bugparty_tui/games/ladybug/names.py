"""What each ladybug and its colour are called, by the ladybug's number."""

from bugparty_tui.engine.words import Words, say

COLOUR_NAMES: dict[int, Words] = {
    1: say("red"),
    2: say("orange"),
    3: say("yellow"),
    4: say("green"),
    5: say("light blue"),
    6: say("blue"),
    7: say("purple"),
    8: say("pink"),
}

BUG_NAMES: dict[int, Words] = {
    1: say("Red"),
    2: say("Orange"),
    3: say("Yellow"),
    4: say("Green"),
    5: say("Light blue"),
    6: say("Blue"),
    7: say("Purple"),
    8: say("Pink"),
}
