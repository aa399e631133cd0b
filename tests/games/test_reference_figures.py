"""The solvers and the rules code against figures that were worked out independently."""

import math

import pytest

from bugparty_tui.games.ladybug.knowledge import ALL_SPLITS, known_at
from bugparty_tui.session import plan_game
from bugparty_tui.session.simulation import simulate
from bugparty_tui.session.starting import with_computers
from tests.support.games import finished

SIGMAS = 3.5


def odds(game, **options):
    plan = plan_game(game, **options)
    return plan.game_type.adviser(plan.game).odds()


def tally(game, levels, games, **options):
    *_, last = simulate(plan_game(game, with_computers([], levels), **options), games, 1, None, 1)
    return last


def assert_share(count, games, expected, reference_games=math.inf, rounding=0.0005):
    spread = math.sqrt(expected * (1 - expected) * (1 / games + 1 / reference_games))
    assert abs(count / games - expected) <= SIGMAS * spread + rounding


@pytest.mark.parametrize(
    ("chance", "exact"),
    [("1/4", 0.999925376), ("1/3", 0.998118353), ("1/2", 0.911380011), ("2/3", 0.447883471)],
)
def test_the_ladybugs_exact_chance_under_best_play(chance, exact):
    assert round(odds("ladybug", ant_chance=chance)["win_chance"], 9) == exact


def test_best_play_needs_10_361268_turns_from_any_start():
    figures = odds("caterpillar")
    turns = [figures["expected_turns"], *figures["expected_turns_by_start"].values()]
    assert {round(figure, 6) for figure in turns} == {10.361268}


def test_there_are_35_splits_at_the_start():
    assert ALL_SPLITS.bit_count() == 35


@pytest.mark.slow
@pytest.mark.parametrize("chance", ["1/10", "1/2", "9/10"])
def test_ending_a_flight_on_purpose_with_a_known_refusal_never_helps(chance):
    compared = 0
    for seed in range(30):
        session = finished("ladybug", seed=seed, ant_chance=chance)
        adviser = session.game_type.adviser(session.game)
        for position in (step.position for step in session.history.line if step.position.flyer):
            known, ranks = known_at(position), adviser.rank(position)
            hopeful = [h for h in ranks if known.trade_chance(position.flyer - 1, h - 1)]
            compared += len(hopeful) < len(ranks)
            assert max(ranks[host] for host in hopeful) >= max(ranks.values()) - 1e-12
    assert compared


@pytest.mark.slow
def test_random_ladybug_play():
    assert_share(tally("ladybug", ["random"], 2000).wins["ladybugs"], 2000, 0.708, 30_000)


@pytest.mark.slow
def test_the_best_ladybug_player_wins_as_often_as_the_solver_says():
    assert_share(tally("ladybug", ["best"], 600, level="fiendish").wins["ladybugs"], 600, 0.44788)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "shares", "cards"),
    [("best", [0.564, 0.436], 17.7), ("random", [0.270, 0.258, 0.241, 0.231], 55.3)],
)
def test_caterpillar_races_with_the_real_deck(level, shares, cards):
    result = tally("caterpillar", [level] * len(shares), 1000)
    for seat, share in enumerate(shares):
        assert_share(result.wins[seat], 1000, share, 100_000)
    mean, margin = result.mean_length()
    assert abs(mean - cards) <= SIGMAS * margin / 1.96 + 0.05
    if level == "random":
        reshuffled = sum(games for turns, games in result.lengths.items() if turns > 58)
        assert_share(reshuffled, 1000, 0.38, 100_000, rounding=0.005)
