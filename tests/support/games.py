"""Games in known positions."""

import json
import os
import random

from bugparty_tui import computer_choice, new_game
from bugparty_tui.engine.chance import Chance
from bugparty_tui.storage.records import seal
from bugparty_tui.storage.times import PER_SECOND

GAMES = ("ladybug", "caterpillar")
LONG_NAMES = ("小明小明小明小明", "Grandma Rosalind", "[/]", "Zoë", "../x", "W" * 16)
MOST_PLAYERS = {"ladybug": LONG_NAMES, "caterpillar": LONG_NAMES[:4]}


def play_on(session, stop=lambda session: False, seed=0):
    """Play at random until `stop`, or the end."""
    pick = random.Random(seed)
    while not session.over and not stop(session):
        session.play(pick.choice(session.choices()))
    return session


def choosing(session):
    return None not in session.choices()


def midway(game, path=None, players=("Mia", "Dad"), seed=7, turn=12, **options):
    """A game that is some turns old, with a choice of at least two waiting."""
    session = new_game(game, players, seed=seed, path=path, **options)
    return play_on(session, lambda s: s.position.turn >= turn and len(s.choices()) > 1)


def finished(game, path=None, players=("Mia", "Dad"), seed=7, **options):
    return play_on(new_game(game, players, seed=seed, path=path, **options))


def nearly_finished(game, path, left, players=("Mia", "Dad"), **options):
    """A game with so many actions left, and the choices that end it."""
    choices = [step.choice for step in finished(game, None, players, **options).history.line[1:]]
    session = new_game(game, players, seed=7, path=path, **options)
    for choice in choices[:-left]:
        session.play(choice)
    return session, choices[-left:]


async def finish(table):
    """Have a table's game played to its end, well."""
    while not table.session.over:
        await table.play(computer_choice(table.session, "casual"), table.session.revision)


def good_key(session):
    """The key that a good player would press."""
    best = computer_choice(session, "best")
    numbers = [n for n, choice in session.game.numbered(session.position).items() if choice == best]
    return str(numbers[0]) if numbers else "space"


def records_in(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def resealed(path, change):
    """Edit a save's records, and give them right checksums: only the rules can catch that."""
    records = records_in(path)
    change(records)
    checksum, lines = 0, []
    for record in records:
        line, checksum = seal(record, checksum)
        lines.append(line + b"\n")
    path.write_bytes(b"".join(lines))


def played_at(path, seconds):
    """Make a save look as if it was played at a time, in seconds since 1970."""

    def stamp(records):
        for record in records:
            record["at"] = round(seconds * PER_SECOND)

    resealed(path, stamp)
    os.utime(path, (seconds, seconds))


def as_format_1(path):
    """Make a save what the first release would have written."""

    def strip(records):
        records[0]["format"] = 1
        for record in records:
            del record["at"]

    resealed(path, strip)


def state(session):
    """Everything about a session that reloading must bring back."""
    history = session.history
    steps = [(step.parent, step.position, step.events, step.computer) for step in history.steps]
    return steps, [step.number for step in history.line], history.cursor, session.take_backs


class Rigged(Chance):
    """Chance that gives the numbers it is told to."""

    def __init__(self):
        super().__init__(0)
        self.next = {}

    def below(self, limit, stream, counter):
        return (
            self.next[stream] % limit
            if stream in self.next
            else super().below(limit, stream, counter)
        )
