"""Saves that have pages in the album."""

import time

from bugparty_tui import computer_choice, new_game
from tests.support.games import finished, played_at, resealed

NOON = time.mktime((2026, 6, 15, 12, 0, 0, 0, 0, -1))
DAY = 24 * 60 * 60


def butterflies(path, players=("Mia", "Dad"), when=NOON, seed=7):
    """A game in which everyone finished."""
    with finished("caterpillar", path, players, seed, everyone_finishes=True) as game:
        pass
    played_at(path, when)
    return game


def party(path, players=("Mia", "Dad"), when=NOON):
    with new_game("ladybug", players, seed=7, path=path, ant_chance="1/100") as game:
        while not game.over:
            game.play(computer_choice(game, "casual"))
    assert game.winner == "ladybugs"
    played_at(path, when)


def spoil_the_rules(path):
    """Damage that only replaying the game can find."""
    resealed(path, lambda records: records[1]["events"][0].update(seat=3))
