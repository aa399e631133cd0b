"""Any call of the public API works or raises `BugPartyError`, and leaves the save sound."""

import enum
import itertools
import random
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import bugparty_tui as api
from bugparty_tui import BadInput, BugPartyError, IllegalAction, Player, check_save, new_game
from bugparty_tui.engine.errors import Impossible
from bugparty_tui.engine.game import Event
from tests.support.games import GAMES, midway, state


class Number(enum.IntEnum):
    ONE = 1


class Word(enum.StrEnum):
    APPLE = "apple"
    LADYBUG = "ladybug"
    EASY = "easy"
    LITTLE = "little"
    RED = "red"
    BEST = "best"


class Index:
    def __index__(self):
        return 1


# As paths, all of these stay inside the test's own folder.
ODD = [
    *(None, True, False, 0, 1, 2, -1, 7, 2**64, 10**5000, -(10**5000), 1.0, 0.5, 1e-300, 1j),
    *(float("nan"), float("inf"), Decimal(1), Decimal("NaN"), Fraction(1, 3), Fraction(1)),
    *("", " ", "1", "apple", "r1", "1/0", "40%", "\0", "\x1b[2J", "\udcff", "\ud800", "x" * 5000),
    *(".", "a/b", "{0}", b"", b"ladybug", bytearray(b"x"), Path("somewhere"), Path()),
    *([], [1], [None], [[]], (), ("Mia", 3), {}, {"name": "Mia"}, {1}, range(3), ...),
    *(object(), int, len, Index(), Number.ONE, *Word, Player("Mia"), Player(3), Player("A", "4")),
]
FUNCTIONS = {"new_game", "open_game", "read_game", "check_save", "repair_save"}


def show(value):
    return "a huge number" if isinstance(value, int) and abs(value) > 2**65 else repr(value)[:60]


def attempt(function, *arguments, **options):
    try:
        return function(*arguments, **options)
    except BugPartyError as error:
        assert str(error).isprintable() and str(error), ascii(str(error))
        return error
    except Exception as error:
        error.add_note(f"{function.__name__}: {[*map(show, arguments)]}")
        error.add_note(str({name: show(value) for name, value in options.items()}))
        raise


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


def test_these_tests_know_every_public_function():
    public = {name for name in api.__all__ if name.islower()}
    assert public == FUNCTIONS | {"computer_choice", "hint"}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_any_calls_on_a_session(game, seed, path):
    pick = random.Random(seed)

    def odd_or(*usual):
        return pick.choice(ODD if pick.random() < 0.4 else usual)

    def play():
        choice, seat = odd_or(*session.choices() or [None]), odd_or(None, session.position.seat)
        return attempt(session.play, choice, seat=seat, revision=odd_or(None, session.revision))

    calls = [
        *[play] * 8,
        lambda: attempt(session.jump, odd_or(*range(5)), odd_or(None, *session.lines())),
        lambda: attempt(api.computer_choice, odd_or(session), odd_or("random", "casual")),
        lambda: attempt(api.hint, odd_or(session)),
        lambda: attempt(pick.choice([session.undo, session.redo])),
        lambda: attempt(pick.choice([session.events, session.export, session.lines])),
    ]
    with new_game(game, ["Mia", "Dad"], seed=seed, path=path) as session:
        for _ in range(300):
            before = state(session), path.read_bytes()
            if isinstance(pick.choice(calls)(), BugPartyError):
                assert (state(session), path.read_bytes()) == before
        assert session.revision > 20
    for call in calls:
        call()
    assert check_save(path).damage is None
    assert state(api.read_game(path)) == state(session)


def arguments_of_new_game(game):
    """Every odd value in every place, one at a time."""
    usual = {"game": game, "players": ["Mia", "Dad"]}
    places = ["game", "players", "seed", "path", "level", "ant_chance", "board", "colour"]
    for value in ODD:
        yield from ({**usual, place: value} for place in places)
        yield {**usual, "players": ["Mia", value]}
        for field in Player.__struct_fields__:
            yield {**usual, "players": ["Mia", Player(**{"name": "Dad", field: value})]}
    yield {**usual, "players": itertools.count()}


@pytest.mark.parametrize("game", GAMES)
def test_any_new_game(game, saves):
    for number, arguments in enumerate(arguments_of_new_game(game)):
        path = saves / f"{number}.jsonl"
        session = attempt(new_game, **{"path": path, **arguments})
        if isinstance(session, BugPartyError):
            assert not path.exists()
            continue
        with session:
            session.play()
        if session.path:
            assert api.read_game(session.path).export() == session.export()


@pytest.mark.parametrize("name", sorted(FUNCTIONS - {"new_game"}))
def test_any_path(name):
    for value in ODD:
        assert isinstance(attempt(getattr(api, name), value), BugPartyError), show(value)


def test_any_take_over(path):
    midway("ladybug", path).close()
    saved = path.read_bytes()
    for value in ODD:
        with suppress(BugPartyError), api.open_game(path, take_over=value):
            assert path.read_bytes() == saved


def test_true_is_no_number_of_actions(path):
    with midway("ladybug", path) as session, pytest.raises(IllegalAction, match="whole numbers"):
        session.jump(True)
    assert check_save(path).damage is None


@pytest.mark.parametrize("lone", ["Mia", Player("Mia")])
def test_a_lone_name_is_one_player(lone):
    assert new_game("ladybug", lone).players == (Player("Mia"),)


@pytest.mark.parametrize(("option", "value"), [("level", 3), ("path", "")])
def test_a_wrong_option_is_named(option, value):
    with pytest.raises(BadInput, match=option):
        new_game("ladybug", **{option: value})


def test_a_tiny_ant_chance_is_accepted_and_saved(path):
    with new_game("ladybug", ant_chance=0.00001, path=path) as session:
        assert (
            session.export()["setup"]
            == new_game("ladybug", ant_chance="1/100000").export()["setup"]
        )
    assert api.read_game(path).game.setup == session.game.setup


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_event_is_an_error_and_not_a_win(game):
    class Sneezed(Event):
        pass

    session = new_game(game)
    with pytest.raises(Impossible, match="Sneezed"):
        session.game.apply(session.position, Sneezed())
