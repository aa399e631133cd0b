"""--everyone-finishes, through the commands."""

import json

import pytest

from tests.support.in_process import bugparty_here

ROBOTS = "--computer=best", "--computer=best", "--computer=best"
RULE = "--everyone-finishes"


def test_plain_play_tells_each_finish_and_exports_them():
    told = bugparty_here(
        "play", "caterpillar", "--plain", "--seed=7", "--name=all", RULE, *ROBOTS
    ).stdout
    assert (told.count("is the first butterfly!"), told.count("is a butterfly too!")) == (1, 2)
    exported = json.loads(bugparty_here("export", "all").stdout)
    seats = [event["seat"] for event in exported["events"] if event["type"] == "butterfly_finished"]
    assert (sorted(seats), exported["winner"]) == ([0, 1, 2], seats[0])
    assert exported["setup"]["everyone_finishes"] is True


def test_simulated_games_have_the_same_winners_and_last_as_long_as_the_odds_say():
    simulate = "simulate", "caterpillar", "--games=200", "--seed=1", "--jobs=1", "--json", *ROBOTS
    usual, longer = (json.loads(bugparty_here(*simulate, *rule).stdout) for rule in ([], [RULE]))
    each = json.loads(bugparty_here("odds", "caterpillar", RULE, "--json").stdout)["expected_turns"]
    assert longer["wins"] == usual["wins"]
    assert longer["mean_turns"] == pytest.approx(len(ROBOTS) * each, rel=0.03)
    assert usual["mean_turns"] < 0.85 * longer["mean_turns"]
