import multiprocessing
from itertools import combinations

import pytest

from bugparty_tui import (
    IllegalAction,
    SaveExists,
    Session,
    computer_choice,
    hint,
    new_game,
)
from bugparty_tui.engine.chance import Chance
from bugparty_tui.games.ladybug.knowledge import known_at
from bugparty_tui.games.ladybug.model import MagnetsDealt
from bugparty_tui.session import plan_game, simulation
from bugparty_tui.session.computer_players import adviser_for
from bugparty_tui.session.review import review
from bugparty_tui.session.simulation import Tally, simulate
from bugparty_tui.session.starting import with_computers
from bugparty_tui.storage.folder import Folder
from tests.games.caterpillar.test_rules import Table as CaterpillarTable
from tests.games.ladybug.test_rules import Table as LadybugTable
from tests.support.games import GAMES, finished, midway


@pytest.mark.parametrize("seed", range(4))
def test_hints_and_computer_moves_are_the_same_for_all_deals_that_fit_a_history(seed):
    played = finished("ladybug", seed=seed)
    deals = [(MagnetsDealt(north),) for north in combinations(range(1, 9), 4)]
    twins = [Session(played.game_type, played.game, Chance(seed), deal) for deal in deals]
    for step in played.history.line[1:]:
        assert len(twins) == 2 * known_at(twins[0].position).splits.bit_count()
        advice = {
            (t.position, hint(t), *(computer_choice(t, n) for n in ("random", "casual", "best")))
            for t in twins
        }
        assert len(advice) == 1
        twins = [twin for twin in twins if twin.play(step.choice) == step.events]


def test_a_hint_gives_its_reason_in_a_childs_words():
    table = LadybugTable()
    table.fly(6, 4, 5)
    table.fly(7, 6)
    table.spin(7)
    assert hint(table) == (
        4,
        "Blue said no to Purple and yes to Green, so Purple and Green will swap.",
    )


def test_every_promise_in_a_hint_comes_true():
    promises = 0
    for seed in range(60):
        session = new_game("ladybug", seed=seed)
        while not session.over:
            choice, reason = hint(session)
            events = session.play(choice)
            if "will swap." in reason:
                promises += 1
                assert type(events[0]).__name__ == "Traded"
    assert promises > 100


def test_a_casual_ladybug_player_forgets_older_refusals():
    table = LadybugTable()
    table.fly(1, 2)
    table.spin(1)
    assert 2 not in adviser_for(table).childlike(table.position)
    table.play(3)
    for _ in range(3):
        table.spin(None)
    table.spin(1)
    assert set(adviser_for(table).childlike(table.position)) == {2, 4, 5, 6, 7, 8}


def test_a_casual_caterpillar_heads_for_the_nearest_fruit():
    table = CaterpillarTable("r2", has=["apple"])
    table.draw("1")
    assert computer_choice(table, "casual") == "r3"
    assert hint(table) == ("r3", "From there, the pear is just 1 step away.")


@pytest.mark.parametrize("game", GAMES)
def test_a_computer_makes_the_same_choice_after_an_undo(game):
    session = midway(game)
    choice = computer_choice(session, "random")
    session.play(choice)
    session.undo()
    assert computer_choice(session, "random") == choice
    with pytest.raises(IllegalAction):
        computer_choice(finished(game), "best")


def test_the_review_finds_the_lucky_leaf_and_the_winning_choice():
    table = CaterpillarTable("r2", has=["apple", "pear", "plum", "orange"])
    for card, end in (
        ("junk", ""),
        ("junk", ""),
        ("leaf", "strawberry"),
        ("junk", ""),
        ("2", "butterfly"),
    ):
        table.draw(card)
        if end:
            table.play(end)
    looked = review(adviser_for(table), table.history.line)
    assert (looked.luckiest, looked.best_choice) == (3, 7)
    assert looked.meters[-1][0] == 0


def last(run):
    *_, tally = run
    return tally


@pytest.mark.slow
def test_a_seed_gives_the_same_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(simulation, "BATCH", 10)
    plan = plan_game("caterpillar", with_computers([], ["casual", "random"]))
    one, two, three = (last(simulate(plan, 45, 5, None, jobs)) for jobs in (1, 2, 3))
    assert one == two == three != last(simulate(plan, 45, 6, None, 1))
    assert one.games == 45


@pytest.mark.parametrize(
    ("name", "in_use"),
    [("ladybug-10", True), ("Ladybug-01", True), ("ladybug-11", False), ("ladybug-1", False)],
)
def test_kept_games_are_refused_only_where_they_would_take_a_name_in_use(tmp_path, name, in_use):
    (tmp_path / f"{name}.jsonl").touch()
    run = simulate(plan_game("ladybug", with_computers([], ["random"])), 10, 1, Folder(tmp_path), 1)
    if in_use:
        with pytest.raises(SaveExists, match=name):
            last(run)
    else:
        assert last(run).games == 10
    assert len(list(tmp_path.iterdir())) == (1 if in_use else 11)


@pytest.mark.slow
def test_a_workers_error_reaches_the_caller_and_leaves_no_worker_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(simulation, "BATCH", 3)
    plan = plan_game("ladybug", with_computers([], ["random"]))
    others, run = multiprocessing.active_children(), simulate(plan, 15, 1, Folder(tmp_path), 2)
    next(run)
    workers = [child for child in multiprocessing.active_children() if child not in others]
    (tmp_path / "ladybug-13.jsonl").touch()  # Its batch has yet to be handed out.
    with pytest.raises(SaveExists, match="ladybug-13"):
        last(run)
    assert workers and not any(worker.is_alive() for worker in workers)


@pytest.mark.slow
def test_best_beats_casual_and_casual_beats_random():
    plans = (
        plan_game("ladybug", with_computers([], [n]), level="hard")
        for n in ("best", "casual", "random")
    )
    best, casual, random = (
        last(simulate(plan, 150, 1, None, 1)).wins["ladybugs"] for plan in plans
    )
    assert best > casual > random


def test_the_interval_is_wilsons():
    tally = Tally()
    tally.wins[0], tally.lengths[1] = 81, 263
    assert tally.interval(0) == pytest.approx((0.2553, 0.3662), abs=1e-4)
