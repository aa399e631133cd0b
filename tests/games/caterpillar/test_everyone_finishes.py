"""The caterpillar variation in which play goes on until the last butterfly."""

import pytest

from bugparty_tui import (
    IllegalAction,
    Player,
    SaveDamaged,
    computer_choice,
    hint,
    new_game,
    open_game,
    read_game,
)
from bugparty_tui.games.caterpillar import model as m
from bugparty_tui.session.computer_players import adviser_for, level_in_turn
from bugparty_tui.session.review import review
from tests.support.games import finished, play_on, records_in, resealed, state

NAMES = ("Mia", "Dad", "Oma", "Leo")


def everyone(players=NAMES, seed=7, path=None):
    return new_game("caterpillar", players, seed=seed, path=path, everyone_finishes=True)


def until_butterflies(session, count):
    return play_on(session, lambda s: len(s.position.butterflies) == count)


def told(session):
    return [str(words) for step in session.history.line[1:] for words in session.tell(step)]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(8))
def test_all_finish_the_first_wins_and_butterflies_draw_no_cards(players, seed):
    session, done, last_seat = play_on(everyone(NAMES[:players], seed)), [], -1
    for event in session.events():
        if isinstance(event, m.CardDrawn):
            in_order = [(last_seat + n) % players for n in range(1, players + 1)]
            assert event.seat == next(seat for seat in in_order if seat not in done)
            last_seat = event.seat
        elif isinstance(event, m.ButterflyFinished):
            done.append(event.seat)
    assert sorted(done) == list(range(players))
    assert session.export()["events"][-1] == {"type": "game_ended", "winner": done[0]}
    assert session.export()["winner"] == session.winner == done[0]
    assert all(map(all, session.position.pieces))
    assert set(session.position.spaces) == {m.BUTTERFLY}


@pytest.mark.parametrize("seed", range(5))
def test_it_is_the_usual_game_with_the_usual_luck_until_the_first_butterfly(seed):
    usual = finished("caterpillar", players=NAMES, seed=seed)
    longer = until_butterflies(everyone(seed=seed), 1)
    assert longer.events() == (*usual.events()[:-1], m.ButterflyFinished(usual.winner))
    assert (longer.over, longer.winner) == (False, None)


@pytest.mark.parametrize("options", [{}, {"everyone_finishes": False}])
def test_the_rule_is_left_out_of_saves_and_exports_when_it_is_off(path, options):
    with finished("caterpillar", path, **options) as session:
        assert "everyone_finishes" not in session.export()["setup"]
    assert b"finish" not in path.read_bytes()


def test_a_save_keeps_the_rule_through_undo_and_redo(path):
    with until_butterflies(everyone(path=path), 2) as session:
        second = session.position.butterflies[1]
        session.undo()
        assert session.position.seat == second
        assert len(session.position.butterflies) == 1
        session.redo()
    assert records_in(path)[0]["setup"]["everyone_finishes"] is True
    with open_game(path) as again:
        assert state(again) == state(session)
        assert len(play_on(again).position.butterflies) == len(NAMES)
    assert state(read_game(path)) == state(again)


def test_computers_play_on_alone_and_one_undo_goes_back_to_the_persons_last_move():
    session = everyone([Player("Mia"), Player("Robot", computer="random")])
    while not session.over:
        session.play(computer_choice(session, level_in_turn(session) or "best"))
    assert session.position.butterflies == (0, 1)
    assert session.undo().events[-1] == m.ButterflyFinished(0)
    assert (session.position.seat, session.position.butterflies) == (0, ())


def test_only_the_first_is_told_that_they_can_win():
    for count, advice, label in (1, "and win!", "to win"), (2, "and fly!", "to finish"):
        session = until_butterflies(everyone(), count)
        session.undo()
        assert hint(session).choice == m.BUTTERFLY
        assert hint(session).reason.endswith(advice)
        assert str(session.wording.label(session.position, m.BUTTERFLY)).endswith(label)


def test_each_finish_is_told_and_the_ending_names_the_first():
    session = play_on(everyone())
    first, *others = (NAMES[seat] for seat in session.position.butterflies)
    ending = f"Everyone is a butterfly! {first} was first."
    assert [line for line in told(session) if "butterfly" in line] == [
        f"{first} is the first butterfly! The others play on.",
        *(f"{name} is a butterfly too!" for name in others),
        ending,
    ]
    assert str(session.wording.result(session.position)) == ending


def test_a_butterfly_is_described_as_one():
    session = until_butterflies(everyone(), 1)
    player = session.players[session.position.butterflies[0]]
    lines = list(map(str, session.wording.describe(session.position)))
    assert f"{player.name} ({player.colour}) is a butterfly." in lines
    assert sum(line.startswith("Still to reach") for line in lines) == len(NAMES) - 1


def test_the_winner_of_the_usual_game_is_described_as_a_butterfly_too(path):
    with finished("caterpillar", path) as session:
        winner = session.players[session.winner]
        lines = [str(line) for line in session.wording.describe(session.position)]
    assert [line for line in lines if line.endswith("is a butterfly.")] == [
        f"{winner.name} ({winner.colour}) is a butterfly."
    ]


def test_the_meter_is_at_zero_for_butterflies_and_only_for_them():
    session = play_on(everyone())
    line = session.history.line
    for step, meter in zip(line, review(adviser_for(session), line).meters, strict=True):
        at_zero = {seat for seat, turns in enumerate(meter) if turns == 0}
        assert at_zero == set(step.position.butterflies)


def finishes(records):
    return [r for r in records[1:] if any(e["type"] == "butterfly_finished" for e in r["events"])]


def without_the_rule(records):
    del records[0]["setup"]["everyone_finishes"]


def ended_by_the_first(records):
    first = finishes(records)[0]
    first["events"][-1] = {"type": "game_ended", "winner": first["seat"]}


def won_by_the_last(records):
    records[-1]["events"][-1]["winner"] = records[-1]["seat"]


def finished_for_another(records):
    event = finishes(records)[0]["events"][-1]
    event["seat"] = (event["seat"] + 1) % len(NAMES)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (without_the_rule, "a butterfly does not fit"),
        (finished_for_another, "a butterfly does not fit"),
        (ended_by_the_first, "the ending does not fit"),
        (won_by_the_last, "the ending does not fit"),
        (lambda records: records[-1]["events"].pop(), "the ending is missing"),
        (lambda records: finishes(records)[0]["events"].pop(), "the ending is missing"),
    ],
)
def test_the_audit_refuses_what_the_rule_cannot_bring_about(path, change, reason):
    play_on(everyone(path=path)).close()
    resealed(path, change)
    with pytest.raises(SaveDamaged, match=reason):
        read_game(path)


@pytest.mark.parametrize("seed", range(3))
def test_letting_the_others_finish_is_the_same_game_as_with_the_rule(seed, path):
    with_the_rule = until_butterflies(everyone(seed=seed), 1)
    with finished("caterpillar", path, NAMES, seed) as session:
        winner = session.winner
        assert session.play("finish") == (m.PlayedOn(),)
        assert (session.position, session.winner) == (with_the_rule.position, None)
        assert play_on(session).position == play_on(with_the_rule).position
    assert (session.export()["winner"], session.can_finish) == (winner, False)
    assert {"type": "played_on"} in session.export()["events"]
    assert told(session)[-1] == f"Everyone is a butterfly! {NAMES[winner]} was first."
    assert state(read_game(path)) == state(session)
    line = session.history.line
    assert len(review(adviser_for(session), line).meters) == len(line)


def test_one_undo_goes_back_to_the_ending_even_if_a_computer_won():
    players = [Player("Robot", computer="best"), Player("Mia")]
    session = new_game("caterpillar", players, seed=7)
    while not session.over:
        session.play(computer_choice(session, level_in_turn(session) or "random"))
    ending = session.position
    session.play("finish")
    session.undo()
    assert (session.position, session.winner, session.can_finish) == (ending, 0, True)
    session.redo()
    assert session.position.butterflies == (0,)


def test_there_is_nobody_to_finish_in_any_other_position():
    for session in everyone(), play_on(everyone()), finished("ladybug"):
        assert not session.can_finish
        with pytest.raises(IllegalAction):
            session.play("finish")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda records: records[0].update(format=2), "goes on after its end"),
        (lambda records: records[-1].update(choice=None), "playing on does not fit"),
        (lambda records: records[-1]["events"].append({"type": "played_on"}), "does not fit"),
        (lambda records: records[-1].update(events=records[1]["events"]), "does not fit"),
        (lambda records: records[-2]["events"].append({"type": "played_on"}), "after its end"),
    ],
)
def test_the_audit_refuses_any_other_way_past_an_ending(path, change, reason):
    with finished("caterpillar", path) as session:
        session.play("finish")
    resealed(path, change)
    with pytest.raises(SaveDamaged, match=reason):
        read_game(path)
