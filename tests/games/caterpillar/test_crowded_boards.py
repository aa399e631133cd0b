"""Boards whose spaces must be nudged apart, and decks with a 6."""

import math
import random
from itertools import combinations, pairwise, product

import pytest

from bugparty_tui import check_save, new_game, read_game
from bugparty_tui.games.caterpillar.art.layout import layout_of
from bugparty_tui.games.caterpillar.board_file import SHIPPED, configure
from bugparty_tui.games.caterpillar.model import BUTTERFLY, COLOURS, FRUITS, Board, goals
from bugparty_tui.games.caterpillar.spacing import HEIGHT, WIDTH, places_to_draw
from bugparty_tui.games.caterpillar.track import Track
from tests.support.games import finished


def ring(count):
    turns = (math.tau * n / count for n in range(count))
    return [(round(500 + 500 * math.sin(t)), round(500 - 500 * math.cos(t))) for t in turns]


def ring_board(file, cards="1 = 4\n3 = 4\nleaf = 1"):
    """25 spaces evenly on a ring, and the Butterfly in the middle."""
    names = [FRUITS[n // 5] if n % 5 == 0 else f"r{n}" for n in range(25)]
    places = [f"{name} = {list(place)}" for name, place in zip(names, ring(25), strict=True)]
    lines = [f"links = {[[*names, 'apple'], ['pear', BUTTERFLY, 'orange']]}", "[spaces]", *places]
    lines += ["butterfly = [500, 500]", "[starts]", *(f'{colour} = "r2"' for colour in COLOURS)]
    file.write_text("\n".join([*lines, "[cards]", cards]))
    return file


def nudged(places):
    return list(places_to_draw({str(n): place for n, place in enumerate(places)}).values())


def overlaps(places):
    width, height = (max(axis) - min(axis) or 1 for axis in zip(*places, strict=True))
    return [
        (a, b)
        for a, b in combinations(places, 2)
        if abs(a[0] - b[0]) / width < 1 / 12 - 1e-9 and abs(a[1] - b[1]) / height < 1 / 10 - 1e-9
    ]


def scattered(seed, count, reach):
    return random.Random(seed).sample(list(product(range(reach), repeat=2)), count)


CROWDS = {
    "ring of 25": ring(25),
    "ring of 60": ring(60),
    "one row": [(n, 7) for n in range(60)],
    "one column": [(0, n) for n in range(20)],
    "diagonal": [(n, n) for n in range(60)],
    "a heap and a stray": [*scattered(0, 59, 8), (1000, 1000)],
    **{f"scattered {seed}": scattered(seed, 20 * seed, 100) for seed in (1, 2, 3)},
}


@pytest.mark.parametrize("spaces", CROWDS)
def test_any_crowd_of_spaces_is_given_room(spaces):
    assert overlaps(CROWDS[spaces])
    assert overlaps(nudged(CROWDS[spaces])) == []


def test_a_nudged_ring_keeps_its_shape_and_its_order():
    places = [(2 * x / WIDTH - 1, 2 * y / HEIGHT - 1) for x, y in nudged(ring(25))]
    assert all(math.hypot(x, y) == pytest.approx(1, abs=0.06) for x, y in places)
    assert all(ax * by - ay * bx > 0 for (ax, ay), (bx, by) in pairwise(places))


def test_a_nudged_row_still_runs_from_left_to_right():
    across = [x for x, _ in nudged([(n, 0) for n in range(30)])]
    assert across == sorted(across)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_board_with_room_is_drawn_as_written(name):
    board = configure(name)
    assert Track(board).places == board.spaces


def test_a_ring_plays_and_its_save_keeps_the_places_as_written(tmp_path, path):
    finished("caterpillar", path, board=ring_board(tmp_path / "ring.toml")).close()
    saved = read_game(path)
    assert saved.over
    assert set(saved.game.setup.spaces.values()) == {*ring(25), (500, 500)}


def test_the_picture_uses_the_nudged_places(tmp_path):
    file = ring_board(tmp_path / "ring.toml")
    file.write_text(file.read_text().replace("butterfly = [500, 500]", "butterfly = [501, 1]"))
    track = Track(configure(file))
    spaces = layout_of(track, (560, 400), 10).spaces.values()
    assert all(one.gap(other) >= 0 for one, other in combinations(spaces, 2))


def test_a_deck_of_sixes_plays_and_its_save_is_sound(tmp_path, path):
    board = ring_board(tmp_path / "ring.toml", "6 = 3\njunk = 1")
    finished("caterpillar", path, board=board).close()
    events = read_game(path).export()["events"]
    assert {event["card"] for event in events if "card" in event} == {"6", "junk"}
    assert max(len(event["path"]) for event in events if "path" in event) == 6
    assert check_save(path).damage is None


def test_a_deck_without_sixes_deals_as_it_did_before_there_were_any():
    game = new_game("caterpillar", seed=1)
    for _ in range(24):
        game.play(game.choices()[0])
    cards = [event["card"] for event in game.export()["events"] if "card" in event]
    assert " ".join(cards) == "junk junk leaf 4 1 5 1 junk junk 2 junk leaf 5 2 1"


def tangle(seed):
    pick = random.Random(seed)
    names = [*FRUITS, BUTTERFLY, *"abcdefgh"]
    links = [(name, pick.choice(names[max(0, n - 3) : n])) for n, name in enumerate(names) if n]
    links += list(pairwise(pick.sample(names, 7)))
    spaces = {name: (n % 4, n // 4) for n, name in enumerate(names)}
    return Track(Board("Tangle", spaces, tuple(links), dict.fromkeys(COLOURS, "a"), {"6": 1}))


def every_move(track, walk, count, stops):
    onward = [space for space in track.neighbours[walk[-1]] if space not in walk]
    if len(walk) > count or not onward or walk[-1] in stops:
        return [walk[1:]]
    return [path for space in onward for path in every_move(track, (*walk, space), count, stops)]


@pytest.mark.parametrize("seed", range(4))
def test_each_move_is_the_first_of_the_shortest_that_the_rules_allow(seed):
    track = tangle(seed)
    for pieces in [(0, 0, 0, 0, 0), (1, 0, 1, 1, 0), (1, 1, 0, 1, 1), (1, 1, 1, 1, 1)]:
        stops = goals(pieces)
        for space, count in product(track.neighbours.keys() - stops, range(1, 7)):
            expected = {}
            for path in sorted(every_move(track, (space,), count, stops), key=len):
                expected.setdefault(path[-1], path)
            assert track.moves(space, str(count), pieces) == expected
