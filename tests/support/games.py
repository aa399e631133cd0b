"""Games in known positions."""

import random

from bugparty_tui import new_game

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
