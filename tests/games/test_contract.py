"""What every registered game must do, played at random with undo, redo and reloading mixed in."""

import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bugparty_tui import IllegalAction, computer_choice, hint, new_game, open_game, read_game
from bugparty_tui.games import GAME_TYPES
from tests.games import coin_race
from tests.support.games import state


@pytest.fixture(autouse=True)
def third_game(monkeypatch):
    monkeypatch.setitem(GAME_TYPES, "coins", coin_race.GAME_TYPE)


def ladybug_invariants(session, events):
    position = session.position
    assert Counter(dot for worn in position.dots for dot in worn) == dict.fromkeys(range(1, 9), 5)
    assert set(position.party) == {n for n in range(1, 9) if len(set(position.wears(n))) == 5}
    trades = sum(event["type"] == "traded" for event in events)
    assert 2 * trades == sum(dot != n for n in range(1, 9) for dot in position.wears(n))
    assert (trades == 16) == (session.winner == "ladybugs")


def caterpillar_invariants(session, events):
    deck, drawn = Counter(session.game.setup.cards), Counter()
    for event in events:
        if event["type"] == "deck_reshuffled":
            assert drawn == deck
            drawn.clear()
        drawn.update([event["card"]] if "card" in event else [])
    assert drawn <= deck
    assert drawn.total() + sum(session.position.deck) == deck.total()
    for patterns in zip(*session.position.pieces, strict=True):
        assert len(set(patterns) - {0}) == len(patterns) - patterns.count(0)


INVARIANTS = {"ladybug": ladybug_invariants, "caterpillar": caterpillar_invariants}


def check(session):
    position, wording, choices = session.position, session.wording, session.choices()
    assert bool(choices) != session.over, "a dead end"
    step = session.history.current
    if step.events:
        assert session.tell(step), "an action goes untold"
    assert wording.describe(position)
    numbered = session.game.numbered(position)
    assert list(numbered.values()) == [choice for choice in choices if choice is not None]
    assert all(session.game.by_number(position, n) == choice for n, choice in numbered.items())
    assert all(wording.label(position, choice) for choice in numbered.values())
    assert hint(session).reason
    if session.over:
        assert session.winner in session.game.sides
        assert wording.result(position)
    else:
        assert {computer_choice(session, level) for level in ("casual", "best")} <= set(choices)
    INVARIANTS.get(session.game_type.name, lambda *_: None)(session, session.export()["events"])


@pytest.mark.slow
@pytest.mark.parametrize("game", [*GAME_TYPES, "coins"])
@settings(max_examples=2, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=st.integers(0, 2**128 - 1), pick=st.randoms(use_true_random=True))
def test_random_play_with_undo_redo_jumps_and_reloading(game, seed, pick):
    game_type = GAME_TYPES[game]
    players = [f"P{n}" for n in range(pick.choice(game_type.seats))]
    options = {o.name: pick.choice(list(o.choices)) for o in game_type.options if o.choices}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.jsonl"
        session = new_game(game, players, seed=seed, path=path, **options)
        while not session.over:
            # After a while, straight on: going back could otherwise keep a game from ending.
            luck, before = pick.random() if session.revision < 120 else 1, session.position
            if luck < 0.10 and session.can_undo:
                step = session.undo()
                if pick.random() < 0.5:
                    assert session.play(step.choice) == step.events, "undo re-rolled"
                    assert session.position == before
            elif luck < 0.20 and session.can_redo:
                session.redo()
            elif luck < 0.21:
                line, actions = pick.choice(list(session.lines().items()))
                session.jump(max(0, actions - pick.randrange(5)), line)
            elif luck < 0.26:
                session.close()
                session = open_game(path)
            elif luck < 0.30:
                with pytest.raises(IllegalAction):
                    session.play("nowhere")
                assert session.position == before
            else:
                session.play(pick.choice(session.choices()))
            check(session)
            if luck < 0.30 or session.over:
                assert state(read_game(path)) == state(session)
        session.close()
