"""One test for each sentence of the ladybug rules, in the rules' own order."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import msgspec
import pytest

from bugparty_tui import BadInput, IllegalAction, Player, Session, new_game
from bugparty_tui.engine.chance import Chance
from bugparty_tui.games.ladybug import model as m
from bugparty_tui.games.ladybug.names import COLOUR_NAMES
from bugparty_tui.session import plan_game
from tests.support.games import Rigged, finished, play_on


class Table(Session):
    """Ladybugs 1 to 4 point north, and the spinner does as it is told."""

    def __init__(self, players=("Ann", "Bo")):
        shape, self.luck = plan_game("ladybug", players), Rigged()
        super().__init__(shape.game_type, shape.game, self.luck, (m.MagnetsDealt((1, 2, 3, 4)),))

    def spin(self, petal):
        self.luck.next["spinner"] = 0 if petal is None else petal - 9
        return self.play()

    def fly(self, flyer, *hosts):
        self.spin(flyer)
        return [self.play(host) for host in hosts][-1]

    def win(self):
        for flyer in (1, 2, 3, 4):
            last = self.fly(flyer, 5, 6, 7, 8)
        return last


@pytest.fixture
def table():
    return Table()


def test_it_is_cooperative_so_a_side_wins_and_never_a_seat():
    assert {finished("ladybug", seed=seed).winner for seed in range(20)} == {"ladybugs", "ants"}


def test_the_flower_has_eight_petals_round_a_spinner():
    petals = {new_game("ladybug", seed=seed).play()[0].petal for seed in range(200)}
    assert petals == {None, 1, 2, 3, 4, 5, 6, 7, 8}


def test_one_ladybug_lives_on_each_petal_with_five_dots_of_its_colour(table):
    assert table.position.dots == tuple((n, n, n, n, n) for n in range(1, 9))


def test_petals_are_numbered_red_to_pink():
    names = ["red", "orange", "yellow", "green", "light blue", "blue", "purple", "pink"]
    assert [str(COLOUR_NAMES[n]) for n in range(1, 9)] == names


def test_a_ladybug_its_petal_its_dots_and_its_key_share_a_number(table):
    assert table.spin(3) == (m.Spun(0, 3), m.TookOff(3))
    assert table.game.numbered(table.position) == {n: n for n in (1, 2, 4, 5, 6, 7, 8)}


def test_four_magnets_point_one_way_and_four_the_other():
    game = plan_game("ladybug").game
    assert all(len(set(game.deal(Chance(seed))[0].north)) == 4 for seed in range(100))


def test_two_ladybugs_trade_exactly_when_their_magnets_differ():
    for a, b in combinations(range(1, 9), 2):
        expected = m.Traded if a <= 4 < b else m.Refused
        assert Table().fly(a, b) == (expected(a, b),)
        assert Table().fly(b, a) == (expected(b, a),)


def test_magnets_are_dealt_afresh_with_every_split_equally_likely():
    game = plan_game("ladybug").game
    deals = Counter(game.deal(Chance(seed))[0].north for seed in range(14_000))
    assert len(deals) == 70
    assert sum((count - 200) ** 2 / 200 for count in deals.values()) < 112  # 69 d.f., p = 0.001


def test_magnets_are_shown_only_once_the_game_is_over(table):
    table.win()
    assert table.export()["events"][0] == {"type": "magnets_dealt", "north": [1, 2, 3, 4]}
    table.undo()
    assert "north" not in str(table.export()) + repr(table.position)


def test_there_are_eight_dandelions_a_stump_and_seven_leaves(table):
    table.win()
    assert (len(table.position.party), m.LEAVES, m.ANT_STEPS) == (8, 7, 14)


@pytest.mark.parametrize("count", range(8))
def test_one_to_six_players(count):
    names = list("ABCDEFG"[:count])
    if 1 <= count <= 6:
        assert finished("ladybug", players=names).over
    else:
        with pytest.raises(BadInput, match=f"1 to 6 players, not {count}"):
            new_game("ladybug", names)


def test_the_youngest_starts_then_play_goes_round_in_seat_order():
    table = Table([Player("A", 30), Player("B", 4), Player("C", 4)])
    assert [table.spin(None)[0].seat for _ in range(4)] == [1, 2, 0, 1]


def test_without_ages_the_first_player_listed_starts(table):
    assert table.position.seat == 0


def test_a_turn_begins_with_a_spin(table):
    assert table.choices() == (None,)
    with pytest.raises(IllegalAction, match="Spin first"):
        table.play(3)


def test_between_two_petals_an_ant_takes_a_step_and_the_turn_ends(table):
    assert table.spin(None) == (m.Spun(0, None), m.AntStepped(1))
    assert (table.position.seat, table.choices()) == (1, (None,))


def test_an_ant_steps_onto_the_stump_then_a_leaf_then_the_next_ant_starts(table):
    told = []
    for _ in range(3):
        table.spin(None)
        told.append(str(table.tell(table.history.current)[1]))
    stump = "An ant climbs onto the stump."
    assert told == [stump, "The ant reaches leaf 1 of 7.", stump]


def test_on_a_petal_whose_ladybug_is_at_home_that_ladybug_is_the_flyer(table):
    table.spin(6)
    assert table.position.flyer == 6


def test_on_an_empty_petal_the_player_picks_any_ladybug_still_on_the_flower(table):
    table.fly(1, 5, 6, 7, 8)
    assert table.spin(1) == (m.Spun(1, 1),)
    assert table.choices() == (2, 3, 4, 5, 6, 7, 8)
    with pytest.raises(IllegalAction, match="Red is already at the party"):
        table.play(1)
    assert table.play(7) == (m.TookOff(7),)


def test_a_host_is_any_other_ladybug_on_the_flower_whose_colour_the_flyer_lacks(table):
    table.fly(1, 5, 6, 7, 8)
    table.fly(3, 6)
    assert table.choices() == (2, 4, 5, 7, 8)
    reasons = {6: "Yellow already has a blue dot", 3: "Yellow is the one flying", 1: "at the party"}
    for host, reason in {**reasons, 9: "from 1 to 8", "5": "1 to 8", None: "1 to 8"}.items():
        with pytest.raises(IllegalAction, match=reason):
            table.play(host)


def test_a_host_that_refused_earlier_is_a_legal_choice(table):
    table.fly(1, 2)
    assert table.fly(1, 2) == (m.Refused(1, 2),)


def test_with_the_same_magnet_the_host_turns_its_back(table):
    assert table.fly(5, 6) == (m.Refused(5, 6),)
    assert table.position.dots == table.game.start().dots


def test_a_refused_flyer_goes_home_keeping_its_dots_and_the_turn_ends(table):
    table.fly(1, 5, 2)
    position = table.position
    assert (position.flyer, position.seat, sorted(position.wears(1))) == (None, 1, [1, 1, 1, 1, 5])


def test_with_different_magnets_each_gives_one_dot_of_its_home_colour(table):
    table.fly(2, 7)
    assert Counter(table.position.wears(2)) == {2: 4, 7: 1}
    assert Counter(table.position.wears(7)) == {7: 4, 2: 1}


def test_a_ladybug_never_gives_away_its_last_home_dot_nor_a_dot_it_was_given(table):
    table.win()
    assert sorted(table.position.wears(2)) == [2, 5, 6, 7, 8]
    assert sorted(table.position.wears(8)) == [1, 2, 3, 4, 8]


def test_a_host_that_wears_five_colours_goes_to_a_dandelion_at_once(table):
    for flyer, refuser in ((1, 2), (2, 3), (3, 4)):
        table.fly(flyer, 5, refuser)
    assert table.fly(4, 5) == (m.Traded(4, 5), m.JoinedParty(5))
    assert table.position.flyer == 4


def test_a_flyer_that_wears_five_colours_goes_to_a_dandelion_and_the_turn_ends(table):
    assert table.fly(1, 5, 6, 7, 8) == (m.Traded(1, 8), m.JoinedParty(1))
    assert (table.position.party, table.position.seat) == ((1,), 1)


def test_otherwise_the_flyer_must_fly_on_to_another_host(table):
    table.fly(1, 5)
    assert (table.position.flyer, table.position.seat) == (1, 0)


def test_there_is_no_passing_or_stopping(table):
    table.fly(1, 5)
    with pytest.raises(IllegalAction):
        table.play(None)


def test_a_petal_stays_empty_once_its_ladybug_has_left(table):
    table.fly(1, 5, 6, 7, 8)
    table.fly(2, 3)
    assert table.spin(1) == (m.Spun(0, 1),)


def test_the_ladybugs_win_when_all_eight_dandelions_are_taken(table):
    assert table.win()[-1] == m.GameEnded("ladybugs")
    with pytest.raises(IllegalAction, match="over"):
        table.play()


def test_the_ants_win_when_the_seventh_leaf_is_taken_at_the_14th_step(table):
    for _ in range(13):
        table.spin(None)
    assert not table.over
    assert table.spin(None)[1:] == (m.AntStepped(14), m.GameEnded("ants"))


def test_legal_trades_never_leave_two_ladybugs_that_refuse_each_other():
    for seed in range(100):
        session = new_game("ladybug", seed=seed, ant_chance="1/1000000")
        assert play_on(session, seed=seed).winner == "ladybugs"


def test_each_ladybug_has_exactly_four_partners_and_a_won_game_has_16_trades():
    for seed in range(50):
        events = finished("ladybug", seed=seed, ant_chance="0.0001").events()
        trades = [event for event in events if isinstance(event, m.Traded)]
        assert len(trades) == 16
        assert set(Counter(bug for t in trades for bug in (t.flyer, t.host)).values()) == {4}


def spins(**options):
    """The spinner's outcome for every number that chance can give it."""
    game, luck, outcomes = plan_game("ladybug", **options).game, Rigged(), Counter()
    for luck.next["spinner"] in range(8 * 60):
        outcomes[game.resolve(game.start(), None, luck, ())[0].petal] += 1
    return outcomes


def test_all_petals_are_equally_likely():
    assert spins() == {None: 160, **dict.fromkeys(range(1, 9), 40)}


@pytest.mark.parametrize(
    ("options", "chance"),
    [
        ({"level": "easy"}, "1/4"),
        ({"level": "standard"}, "1/3"),
        ({}, "1/3"),
        ({"level": "hard"}, "1/2"),
        ({"level": "Fiendish"}, "2/3"),
        ({"ant_chance": "2/5"}, "2/5"),
        ({"ant_chance": "0.4"}, "2/5"),
        ({"ant_chance": " 40 % "}, "2/5"),
        ({"ant_chance": 0.4}, "2/5"),
    ],
)
def test_the_chance_of_landing_between_petals_is_the_level_or_any_fraction(options, chance):
    assert Fraction(spins(**options)[None], 480) == Fraction(chance)


@pytest.mark.parametrize(
    "chance", ["0", "1", "100%", "3/2", "-0.1", "1/0", "nan", "", "lots", "1e-999999999", "0,4"]
)
def test_the_ant_chance_is_strictly_between_0_and_1(chance):
    with pytest.raises(BadInput, match="more than 0 and less than 1"):
        new_game("ladybug", ant_chance=chance)


def test_event_types_and_fields_are_public_and_seats_count_from_0(table):
    table.spin(None)
    table.fly(1, 2)
    table.fly(1, 5, 6, 7, 8)
    events = table.export()["events"]
    assert events[:5] == [
        {"type": "spun", "seat": 0, "petal": None},
        {"type": "ant_stepped", "steps": 1},
        {"type": "spun", "seat": 1, "petal": 1},
        {"type": "took_off", "bug": 1},
        {"type": "refused", "flyer": 1, "host": 2},
    ]
    assert events[-2:] == [
        {"type": "traded", "flyer": 1, "host": 8},
        {"type": "joined_party", "bug": 1},
    ]


def test_the_host_joins_the_party_before_the_flyer_and_game_ended_is_last(table):
    assert msgspec.to_builtins(table.win()[1:]) == (
        {"type": "joined_party", "bug": 8},
        {"type": "joined_party", "bug": 4},
        {"type": "game_ended", "winner": "ladybugs"},
    )
