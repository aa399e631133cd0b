"""What fruits and spaces are called. A board file's names, such as r19, mean nothing aloud."""

from bugparty_tui.engine.words import Words, say, say_as, say_counted
from bugparty_tui.games.caterpillar.board_check import distances_from
from bugparty_tui.games.caterpillar.model import BUTTERFLY
from bugparty_tui.games.caterpillar.track import Track

FRUIT_NAMES: dict[str, Words] = {
    "apple": say("apple"),
    "pear": say("pear"),
    "plum": say("plum"),
    "strawberry": say("strawberry"),
    "orange": say_as("fruit", "orange"),
}
LANDMARK_NAMES = {
    "apple": say("the apple"),
    "pear": say("the pear"),
    "plum": say("the plum"),
    "strawberry": say("the strawberry"),
    "orange": say("the orange"),
    BUTTERFLY: say("the Butterfly"),
}


def nearest_landmarks(track: Track, space: str) -> list[tuple[int, str]]:
    """The steps to each other fruit and to the Butterfly, nearest first."""
    distances = distances_from(space, track.neighbours)
    landmarks = [(distances[name], name) for name in LANDMARK_NAMES if name != space]
    return sorted(landmarks, key=lambda landmark: landmark[0])


def steps_from(steps: int, landmark: str) -> Words:
    name = LANDMARK_NAMES[landmark]
    return say_counted("{count} step from {place}", "{count} steps from {place}", steps, place=name)


def place_name(track: Track, space: str) -> Words:
    """A fruit or the Butterfly by its name, and any other space by the two nearest of those."""
    if space in LANDMARK_NAMES:
        return LANDMARK_NAMES[space]
    nearest, second = nearest_landmarks(track, space)[:2]
    return say(
        "the space {nearest} and {second}", nearest=steps_from(*nearest), second=steps_from(*second)
    )
