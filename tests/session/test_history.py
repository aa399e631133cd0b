import pytest

from bugparty_tui import (
    IllegalAction,
    Player,
    SaveLost,
    StaleAction,
    computer_choice,
    new_game,
    open_game,
    read_game,
)
from tests.support.games import GAMES, finished, midway, play_on, state

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_resume_undo_five_times_past_the_start_and_redo_everything(game, path):
    with finished(game, path) as played:
        position, actions = played.position, played.history.cursor
    with open_game(path) as session:
        for _ in range(actions):
            session.undo()
        for _ in range(5):
            with pytest.raises(IllegalAction, match="nothing to take back"):
                session.undo()
    with open_game(path) as session:
        while session.can_redo:
            session.redo()
        assert (session.position, session.take_backs) == (position, actions)


def test_redo_holds_until_a_different_action_is_played(game):
    session = midway(game)
    first, second, *_ = session.choices()
    session.play(first)
    session.play(session.choices()[0])
    session.undo()
    session.undo()
    session.play(first)
    assert session.can_redo
    session.undo()
    session.play(second)
    assert not session.can_redo


def test_a_stale_action_is_refused(game):
    session = new_game(game, ["Ann", "Bo"])
    with pytest.raises(StaleAction, match="It is Ann's turn"):
        session.play(seat=1)
    session.play(seat=0, revision=0)
    session.undo()
    with pytest.raises(StaleAction):
        session.play(revision=0)


def test_undo_goes_back_past_computers_and_redo_brings_them_back(game):
    session = new_game(game, ["Ann", Player("Robot", computer="best")], seed=1)
    while session.position.seat == 0:
        before = session.position
        session.play(session.choices()[0])
    while session.position.seat == 1:
        session.play(computer_choice(session, "best"))
    after = session.position
    session.undo()
    assert session.position == before
    session.redo()
    assert session.position == after


def test_a_computers_opening_moves_are_not_a_persons_to_undo(game):
    session = new_game(game, [Player("Robot", computer="random"), "Ann"], seed=1)
    session.play()
    assert not session.can_undo


def test_carrying_on_from_an_earlier_point_loses_nothing(game, path):
    with finished(game, path) as session:
        ((old_line, actions),) = session.lines().items()
        ending = session.export()["events"]
        session.jump(2)
        play_on(session, seed=99)
        assert session.export()["events"] != ending
    with open_game(path) as session:
        assert len(session.lines()) == 2
        session.jump(actions, old_line)
        assert (session.export()["events"], session.take_backs) == (ending, 2)
        assert state(read_game(path)) == state(session)
        with pytest.raises(IllegalAction):
            session.jump(actions + 1)


def test_a_closed_game_is_not_written_and_a_read_one_never_is(game, path):
    session = new_game(game, path=path)
    session.close()
    saved = path.read_bytes()
    with pytest.raises(SaveLost, match="closed"):
        session.play()
    play_on(read_game(path))
    assert path.read_bytes() == saved


def test_an_export_never_holds_the_seed(game):
    assert "987654321" not in str(finished(game, seed=987654321).export())
