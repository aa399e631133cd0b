"""What each fruit and colour is called, by the identifier that saves and boards use for it."""

from bugparty_tui.core.words import Words, say

FRUIT_NAMES: dict[str, Words] = {
    "apple": say("apple"),
    "pear": say("pear"),
    "plum": say("plum"),
    "strawberry": say("strawberry"),
    "orange": say("orange"),
}

COLOUR_NAMES: dict[str, Words] = {
    "red": say("red"),
    "yellow": say("yellow"),
    "green": say("green"),
    "blue": say("blue"),
}
