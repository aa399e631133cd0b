"""What a View holds for little players."""

import pytest
from msgspec.structs import replace

from bugparty_tui import Player, new_game
from bugparty_tui.games.caterpillar import teaching as caterpillar
from bugparty_tui.games.ladybug import teaching as ladybug
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.guidance import NO_GUIDANCE, having_taught
from bugparty_tui.table.make_view import Aids, view_of
from bugparty_tui.table.state import Seat, TableState, snapshot_of
from tests.support.games import GAMES, midway, play_on

FAMILY = (Player("Mia", 4), Player("Dad", 38))
LESSONS = {
    "ladybug": [ladybug.SPIN.lesson, ladybug.FLY.lesson, *ladybug.LESSONS.values()],
    "caterpillar": [
        *(caterpillar.DRAW.lesson, caterpillar.COUNT.lesson),
        *(caterpillar.EAT, caterpillar.JUNK_FOOD, caterpillar.BUTTERFLY),
    ],
}


def state_of(session):
    """Each player is at a screen of their own, whose code is their name."""
    seats = tuple(Seat(player, player.name) for player in session.players)
    return TableState(snapshot_of(session), seats, frozenset(seat.code for seat in seats))


def view(session, code="Mia", **aids):
    return view_of(state_of(session), Guest(code=code), Aids(**aids), None)


def views_of_a_game(game, players=FAMILY, code="Mia", **aids):
    views = []
    session = new_game(game, players, seed=6)
    play_on(session, lambda session: views.append(view(session, code, **aids)))
    return [*views, view(session, code, **aids)]


@pytest.mark.parametrize("game", GAMES)
def test_a_first_game_gives_each_lesson_once(game):
    told = [str(v.guidance.lesson) for v in views_of_a_game(game) if v.guidance.lesson]
    assert told[0] == str(LESSONS[game][0])
    assert {" ".join(told).count(str(lesson)) for lesson in LESSONS[game]} == {1}
    assert not any(letter.isdigit() for letter in "".join(told))


@pytest.mark.parametrize("game", GAMES)
def test_being_taught_one_game_ends_only_its_lessons(game):
    taught = having_taught(Settings(), "ladybug", ("mia",)).taught
    views = views_of_a_game(game, taught=taught)
    assert any(v.guidance.lesson or v.guidance.is_new for v in views) == (game != "ladybug")
    assert views[0].to_point_at == (None,)


def test_each_child_is_shown_their_own_first_spin():
    views = views_of_a_game("ladybug", (Player("Ben", 3), Player("Mia", 4)))
    first = next(v for v in views if v.is_my_turn)
    assert (first.position.turn, first.guidance.is_new) == (2, True)


@pytest.mark.parametrize("code", ["Dad", None])
def test_others_get_no_hand_and_no_lessons(code):
    views = views_of_a_game("ladybug", code=code)
    assert {(v.guidance == NO_GUIDANCE, v.to_point_at) for v in views} == {(True, ())}
    assert all(v.is_little_turn == (v.position.seat == 0) for v in views[:-1])


def test_a_stand_in_for_a_little_player_is_not_little():
    state = state_of(new_game("ladybug", FAMILY, seed=7))
    seats = replace(state.seats[0], stand_in=True), state.seats[1]
    away = replace(state, seats=seats, present=frozenset({"Dad"}))
    assert not view_of(away, Guest(code="Dad"), Aids(), None).is_little_turn


def test_refusals_are_marked_on_a_little_turn_only_and_never_pointed_at():
    marked = 0
    for seen in views_of_a_game("ladybug"):
        position = seen.position
        refusers = position.refused_by(position.flyer) & set(seen.choices.values())
        assert seen.refused == (refusers if seen.is_little_turn else set())
        if seen.is_little_turn and seen.choices:
            assert set(seen.to_point_at) == set(seen.choices.values()) - refusers
            marked += len(refusers)
    assert marked


def test_the_hand_does_not_always_start_at_the_same_choice():
    views = [v for v in views_of_a_game("caterpillar") if len(v.to_point_at) > 1]
    starts = {list(v.choices.values()).index(v.to_point_at[0]) for v in views}
    assert len(starts) > 2


def test_a_hint_is_all_that_is_pointed_at():
    seen = view(midway("ladybug", players=[Player("Mia", 4)]))
    hinted = list(seen.choices.values())[-1]
    assert replace(seen, hint=hinted).to_point_at == (hinted,)
