"""One test for each sentence of the caterpillar rules, in the rules' own order."""

from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from bugparty_tui import BadInput, IllegalAction, Player, Session, new_game
from bugparty_tui.engine.game import swapped
from bugparty_tui.games.caterpillar import model as m
from bugparty_tui.session import plan_game
from bugparty_tui.session.history import History
from tests.support.games import Rigged, finished, play_on

FRUITS = ("apple", "pear", "plum", "strawberry", "orange")
RING = "apple r1 r2 r3 pear r5 r6 r7 plum r9 r10 r11 strawberry r13 r14 r15 orange r17 r18 r19"


class Table(Session):
    """The first caterpillar starts where it is put, and draws the cards it is told to."""

    def __init__(self, at=None, has=(), players=("Ann", "Bo"), **options):
        plan, self.luck = plan_game("caterpillar", players, **options), Rigged()
        super().__init__(plan.game_type, plan.game, self.luck, ())
        start = self.position
        pieces = swapped(start.pieces, 0, tuple(int(fruit in has) for fruit in FRUITS))
        spaces = swapped(start.spaces, 0, at or start.spaces[0])
        self.history = History(replace(start, pieces=pieces, spaces=spaces))

    def draw(self, card):
        self.luck.next["deck"] = sum(self.position.deck[: m.CARDS.index(card)])
        return self.play()

    def paths(self, card):
        self.draw(card)
        return {end: " ".join(path) for end, path in self.game.paths(self.position).items()}


@pytest.mark.parametrize("count", range(1, 6))
def test_it_is_a_race_for_two_to_four_players(count):
    names = list("ABCDE"[:count])
    if 2 <= count <= 4:
        assert finished("caterpillar", players=names).winner in range(count)
    else:
        with pytest.raises(BadInput, match=f"2 to 4 players, not {count}"):
            new_game("caterpillar", names)


def test_a_caterpillar_eats_five_different_fruits_and_then_makes_for_the_middle():
    session = finished("caterpillar")
    won = [e for e in session.events() if getattr(e, "seat", None) == session.winner]
    assert sorted(e.fruit for e in won if isinstance(e, m.PieceCollected)) == sorted(FRUITS)
    assert won[-1].path[-1] == "butterfly"


def test_each_caterpillar_has_a_start_space_of_its_colour():
    assert new_game("caterpillar", list("ABCD")).position.spaces == ("r2", "r6", "r10", "r14")


def test_players_choose_their_colours():
    session = new_game("caterpillar", [Player("A", colour="blue"), "B", Player("C", colour="red")])
    assert [player.colour for player in session.players] == ["blue", "yellow", "red"]
    assert session.position.spaces == ("r14", "r6", "r2")
    with pytest.raises(BadInput, match="Two players chose red"):
        new_game("caterpillar", [Player("A", colour="red"), Player("B", colour="red")])


def test_red_yellow_green_and_blue_are_given_out_in_that_order_by_default():
    players = new_game("caterpillar", list("ABCD")).players
    assert [player.colour for player in players] == ["red", "yellow", "green", "blue"]


def test_there_are_twenty_pieces_four_for_each_of_five_fruits():
    games = (finished("caterpillar", seed=seed) for seed in range(30))
    found = {(e.fruit, e.pattern) for g in games for e in g.events() if hasattr(e, "fruit")}
    assert found == {(fruit, pattern) for fruit in FRUITS for pattern in (1, 2, 3, 4)}


def test_the_fruits_are_apple_pear_plum_strawberry_and_orange():
    assert set(Table().paths("leaf")) == set(FRUITS)


def test_each_fruit_stands_for_one_part_of_a_butterfly_four_wings_and_the_body():
    game = new_game("caterpillar")
    told = [game.wording.tell(game.position, m.PieceCollected(0, fruit, 1)) for fruit in FRUITS]
    parts = [str(words).removesuffix(" clicks in.") for words in told]
    assert len(set(parts)) == 5
    assert sorted(part.split()[-1] for part in parts) == ["body", "wing", "wing", "wing", "wing"]


def test_a_player_gets_a_remaining_piece_by_chance_so_no_two_butterflies_share_a_part():
    orders = set()
    for luck in range(12):
        table, patterns = Table(players=list("ABCD")), []
        table.luck.next["pieces"] = luck
        for _ in range(4):
            table.draw("leaf")
            patterns.append(table.play("plum")[1].pattern)
        assert sorted(patterns) == [1, 2, 3, 4]
        orders.add(patterns[0])
    assert orders == {1, 2, 3, 4}


def cards_of_a_long_game(seed):
    """Four players who never take a fruit if they can help it."""
    session = new_game("caterpillar", list("ABCD"), seed=seed)
    while not session.over and session.position.turn <= 120:
        pieces, track = session.position.pieces[session.position.seat], session.game.track
        choices = session.choices()
        session.play(max(choices, key=lambda s: track.nearest_goal(s, pieces) if s else 0))
    return [e for e in session.events() if isinstance(e, m.CardDrawn | m.DeckReshuffled)]


def test_the_58_cards_are_shuffled():
    assert sum(Table().position.deck) == 58
    assert cards_of_a_long_game(1)[:10] != cards_of_a_long_game(2)[:10]


def test_the_deck_has_nine_each_of_1_to_5_eight_junk_food_and_five_leaf():
    cards = Counter(event.card for event in cards_of_a_long_game(1)[:58])
    assert cards == {**dict.fromkeys("12345", 9), "junk": 8, "leaf": 5}


def test_when_a_card_is_needed_and_none_is_left_all_58_are_shuffled_again():
    events = cards_of_a_long_game(1)
    assert [n for n, event in enumerate(events) if event == m.DeckReshuffled()] == [58, 117]
    assert Counter(e.card for e in events[:58]) == Counter(e.card for e in events[59:117])


def test_the_youngest_starts_then_play_passes_to_the_left():
    table = Table(players=[Player("A", 7), Player("B", 9), Player("C", 3)])
    assert [table.draw("junk")[0].seat for _ in range(4)] == [2, 0, 1, 2]


def test_without_ages_the_first_player_listed_starts():
    assert new_game("caterpillar").position.seat == 0


def test_the_standard_board_has_26_spaces_and_every_start_is_equally_good():
    plan = plan_game("caterpillar")
    assert len(plan.game.setup.spaces) == 26
    turns = plan.game_type.adviser(plan.game).odds()["expected_turns_by_start"].values()
    assert max(turns) - min(turns) < 1e-9


def links(board_spaces):
    neighbours = plan_game("caterpillar").game.track.neighbours
    return {frozenset((a, b)) for a in board_spaces for b in neighbours[a]}


def test_a_ring_of_20_runs_from_apple_back_to_apple():
    ring = RING.split()
    within = {link for link in links(ring) if link <= set(ring)}
    assert within == {frozenset(pair) for pair in pairwise([*ring, "apple"])}


def test_five_spokes_run_from_the_fruits_to_the_middle():
    spokes = {f"s{n}": fruit for n, fruit in enumerate(FRUITS, 1)}
    expected = {frozenset((s, end)) for s, fruit in spokes.items() for end in (fruit, "butterfly")}
    assert links([*spokes, "butterfly"]) == expected


def test_after_the_start_start_spaces_are_ordinary_circles():
    assert Table("r5").paths("2")["r7"] == "r6 r7"


def test_a_turn_begins_by_turning_over_a_card():
    with pytest.raises(IllegalAction, match="Turn over a card first"):
        Table().play("r1")


def test_a_number_moves_that_many_spaces_in_any_direction():
    assert Table("r2").paths("1") == {"r1": "r1", "r3": "r3"}


def test_a_move_may_cross_the_middle_where_the_butterfly_counts_as_one_space():
    assert Table("s1").paths("2")["s3"] == "butterfly s3"


def test_reaching_a_fruit_that_the_player_lacks_ends_the_move_and_takes_a_piece():
    table = Table("r2")
    assert table.paths("5") == {"apple": "r1 apple", "pear": "r3 pear"}
    moved, piece = table.play("pear")
    assert (moved, piece.seat, piece.fruit) == (m.Moved(0, ("r3", "pear")), 0, "pear")


def test_a_fruit_that_the_player_already_has_is_an_ordinary_space():
    assert set(Table("r2", has=["apple"]).paths("3")) == {"r19", "s1", "pear"}
    table = Table("r2", has=["apple"])
    table.draw("2")
    assert table.play("apple") == (m.Moved(0, ("r1", "apple")),)


def test_with_all_five_pieces_reaching_the_butterfly_ends_the_move_and_wins():
    table = Table("plum", has=FRUITS)
    table.draw("5")
    assert table.play("butterfly") == (m.Moved(0, ("s3", "butterfly")), m.GameEnded(0))


def test_with_fewer_pieces_the_butterfly_is_an_ordinary_space():
    table = Table("plum", has=FRUITS[:4])
    table.draw("2")
    assert table.play("butterfly") == (m.Moved(0, ("s3", "butterfly")),)
    assert not table.over


def test_otherwise_the_whole_count_is_used():
    table = Table("plum", has=FRUITS[1:])
    assert all(len(p.split()) == 5 for end, p in table.paths("5").items() if end != "apple")
    with pytest.raises(IllegalAction, match="A 5 cannot take you there"):
        table.play("r9")


def test_a_move_enters_no_space_twice_and_does_not_return_to_where_it_began():
    assert set(Table("r2", has=FRUITS[:4]).paths("2")) == {"apple", "pear"}
    for path in Table("a", has=FRUITS[:4], board="little").paths("3").values():
        assert len({"a", *path.split()}) == len(path.split()) + 1


def test_on_a_board_with_dead_ends_a_move_stops_where_it_can_go_no_further():
    assert Table("w2", board="orchard").paths("5")["reeds"] == "pond reeds"


def test_caterpillars_may_share_and_pass_through_spaces():
    assert "r7" in Table("r5").paths("2")
    table = Table("r5")
    table.draw("1")
    table.play("r6")
    assert table.position.spaces == ("r6", "r6")


def test_junk_food_is_no_move():
    table = Table()
    assert table.draw("junk") == (m.CardDrawn(0, "junk"),)
    assert (table.position.spaces[0], table.position.seat) == ("r2", 1)


def test_a_leaf_goes_straight_to_any_fruit_that_the_player_lacks_and_takes_its_piece():
    table = Table(has=["pear", "plum"])
    assert table.paths("leaf") == {f: f for f in ("apple", "strawberry", "orange")}
    with pytest.raises(IllegalAction, match="already eaten the pear"):
        table.play("pear")
    assert table.play("orange")[1].fruit == "orange"


def test_with_all_five_pieces_a_leaf_goes_straight_to_the_butterfly_and_wins():
    table = Table(has=FRUITS)
    assert table.paths("leaf") == {"butterfly": "butterfly"}
    assert table.play("butterfly")[-1] == m.GameEnded(0)


def test_taking_a_piece_always_ends_the_turn_the_fifth_too():
    table = Table("r1", has=FRUITS[1:])
    table.draw("3")
    table.play("apple")
    assert (table.position.seat, table.over, table.choices()) == (1, False, (None,))


def test_the_first_to_reach_the_butterfly_with_five_pieces_wins_and_the_game_is_over():
    session = play_on(new_game("caterpillar", seed=3))
    assert all(session.position.pieces[session.winner])
    assert session.choices() == ()


def test_event_types_and_fields_are_public_and_seats_count_from_0():
    table = Table(has=FRUITS[1:])
    table.luck.next["pieces"] = 2
    table.draw("4")
    table.play("apple")
    table.draw("junk")
    table.draw("leaf")
    table.play("butterfly")
    assert table.export()["events"] == [
        {"type": "card_drawn", "seat": 0, "card": "4"},
        {"type": "moved", "seat": 0, "path": ["r1", "apple"]},
        {"type": "piece_collected", "seat": 0, "fruit": "apple", "pattern": 3},
        {"type": "card_drawn", "seat": 1, "card": "junk"},
        {"type": "card_drawn", "seat": 0, "card": "leaf"},
        {"type": "moved", "seat": 0, "path": ["butterfly"]},
        {"type": "game_ended", "winner": 0},
    ]


def test_the_standard_board_never_offers_more_than_nine_choices():
    track = plan_game("caterpillar").game.track
    hands = [tuple(n >> bit & 1 for bit in range(5)) for n in range(32)]
    stands = [(s, hand) for s in track.neighbours for hand in hands if s not in m.goals(hand)]
    assert max(len(track.moves(s, card, hand)) for s, hand in stands for card in "12345") == 9
