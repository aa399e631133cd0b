"""Small numbers as words, for counting aloud and for codes that only a reader can follow."""

from bugparty_tui.core.words import say

NUMBER_WORDS = {
    1: say("one"),
    2: say("two"),
    3: say("three"),
    4: say("four"),
    5: say("five"),
    6: say("six"),
    7: say("seven"),
    8: say("eight"),
    9: say("nine"),
}
