import pytest

from bugparty_tui import BadInput, IllegalAction, Player
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.hosting.record import read_record
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table.actions import StandIn
from bugparty_tui.table.guest import parse_code
from tests.support.lobbies import FakeGuest, labels, playing, seat_two
from tests.support.tables import until


async def test_one_guests_people_share_a_code_and_bad_seats_are_refused(lobby):
    table, ann, bo = await seat_two(lobby, "caterpillar")
    await TableSetup(table, ann).sit(Player("Mia", colour="blue"))
    codes = [seat.code for seat in table.record.seats]
    assert codes[0] == codes[2] != codes[1]
    for player in (Player("ANN"), Player(""), Player("\x1b[2J"), Player("Cy", colour="blue")):
        with pytest.raises(BadInput):
            await TableSetup(table, bo).sit(player)
    await TableSetup(table, bo).add_computer("best")
    with pytest.raises(IllegalAction, match="Every seat is taken"):
        await TableSetup(table, bo).sit(Player("Cy"))
    assert read_record(table.store.record_path) == table.record


async def test_only_the_seated_arrange_and_only_a_holder_frees_a_persons_seat(lobby):
    table, ann, bo = await seat_two(lobby)
    lobby.enter(watcher := FakeGuest(), Destination(table))
    stranger, bos_seat = TableSetup(table, watcher), table.record.seats[1]
    for refused in (
        stranger.start(),
        stranger.add_computer("best"),
        stranger.choose("board", "little"),
    ):
        with pytest.raises(IllegalAction, match="Take a seat first"):
            await refused
    with pytest.raises(IllegalAction, match="Only its holder"):
        await TableSetup(table, ann).free(bos_seat)
    with pytest.raises(IllegalAction, match="not one of the choices"):
        await TableSetup(table, ann).choose("board", "../board.toml")
    way_back = Destination(table, bos_seat.code)
    await TableSetup(table, bo).free(bos_seat)
    assert (table.record.players, bo.code) == ([Player("Ann", portrait="fox")], None)
    with pytest.raises(IllegalAction, match="just been freed"):
        lobby.enter(bo, way_back)


async def test_somebody_who_leaves_before_the_start_is_shown_as_away_and_can_be_freed(lobby):
    table, ann, bo = await seat_two(lobby)
    anns, bos_seat = TableSetup(table, ann), table.record.seats[1]
    assert (str(anns.whereabouts(bos_seat)), anns.may_free(bos_seat)) == ("here", False)
    lobby.leave(bo)
    assert str(anns.whereabouts(bos_seat)) == "away"
    await anns.free(bos_seat)
    assert [player.name for player in table.record.players] == ["Ann"]


async def test_starting_gives_everyone_a_view_and_fixes_the_seats(lobby):
    table, ann, bo = await seat_two(lobby, "caterpillar")
    watcher = FakeGuest()
    lobby.enter(watcher, Destination(table))
    await TableSetup(table, bo).choose("board", "little")
    await TableSetup(table, bo).start()
    assert table.table.session.game.setup.name == "Little"
    assert [table.viewers[g].view.is_my_turn for g in (ann, bo, watcher)] == [True, False, False]
    assert bo.code not in str(table.viewers[ann].view.place)
    with pytest.raises(IllegalAction, match="already started"):
        await TableSetup(table, watcher).sit(Player("Cy"))


async def test_a_key_or_a_code_brings_a_guest_back_and_displaces_the_old_connection(lobby):
    table, ann, bo = await playing(lobby, keys=("ann's key", None))
    assert labels(lobby, FakeGuest()) == ["Watch table 1, Ladybug: Ann and Bo"]
    ann_again, bo_again = FakeGuest("ann's key"), FakeGuest()
    assert labels(lobby, ann_again)[0] == "Back to table 1, Ladybug: Ann"
    lobby.enter(ann_again, lobby.destinations(ann_again)[0])
    lobby.enter(bo_again, lobby.find_seats(bo_again, bo.code))
    assert set(table.viewers) == {ann_again, bo_again}
    assert "taken back" in ann.dismissals[0]
    assert table.viewers[ann_again].view.is_my_turn


async def test_a_stand_in_is_saved_and_ends_when_its_player_is_back(lobby):
    table, ann, bo = await playing(lobby)
    code = ann.code
    lobby.leave(ann)
    await table.viewers[bo].act(StandIn())
    assert read_record(table.store.record_path).seats[0].stand_in
    lobby.enter(ann, Destination(table, code))
    await until(lambda: not read_record(table.store.record_path).seats[0].stand_in)


@pytest.mark.parametrize(
    "typed",
    ["1236-5678", " 1236 5678 ", "12365678", "۱۲۳۶-۵۶۷۸", '&é"--(-è_', '&é"-(-è_', '&é"- (-è_'],
)
def test_a_seat_code_can_be_typed_on_persian_and_french_keyboards(typed):
    assert parse_code(typed) == "1236-5678"


async def test_only_real_guesses_count_against_an_address(lobby):
    table, ann, _ = await seat_two(lobby)
    guesser, code = FakeGuest(), ann.code
    for typed in ["", " ", "1234", "Ann", "1234-56789", "²" * 8] * 3:
        with pytest.raises(BadInput, match="eight digits"):
            lobby.find_seats(guesser, typed)
    for _ in range(lobby.limits.failures_per_address):
        assert lobby.find_seats(guesser, code).code == code
        with pytest.raises(IllegalAction, match="No seat has that code"):
            lobby.find_seats(guesser, "0000-0000")
    with pytest.raises(IllegalAction, match="Too many wrong tries"):
        lobby.find_seats(guesser, code)
    assert lobby.find_seats(FakeGuest(address="127.0.0.2"), code).table is table
