"""What each fruit and colour is called, by the identifier that saves and boards use for it."""

from bugparty_tui.engine.seating import COLOUR_NAMES as COLOUR_NAMES
from bugparty_tui.engine.words import Words, say, say_as

FRUIT_NAMES: dict[str, Words] = {
    "apple": say("apple"),
    "pear": say("pear"),
    "plum": say("plum"),
    "strawberry": say("strawberry"),
    "orange": say_as("fruit", "orange"),
}
