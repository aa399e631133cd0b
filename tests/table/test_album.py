"""What the album works out from the saves."""

import shutil
from pathlib import Path

import pytest

from bugparty_tui import Player, SaveError, new_game
from bugparty_tui.session import loading
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table import album as albums
from bugparty_tui.table.album import Album, butterfly_of, game_of, keepsakes_in, saves_by_date
from tests.support.albums import DAY, NOON, butterflies, party, spoil_the_rules
from tests.support.games import as_format_1, finished, midway, play_on, resealed


def found_in(saves, family=()):
    return keepsakes_in(saves_by_date(Folder(saves)), family)


def owners_in(saves):
    return [keepsake.owner for keepsake in found_in(saves)]


def album_of(saves):
    album = Album()
    album.add(found_in(saves))
    return album


@pytest.mark.parametrize("seed", range(4))
def test_the_winner_has_the_butterfly_of_that_game(saves, path, seed):
    with finished("caterpillar", path, seed=seed) as game:
        winner = game.players[game.winner]
    (keepsake,) = found_in(saves)
    butterfly = butterfly_of(keepsake, game_of(keepsake))
    assert (keepsake.owner, butterfly.colour) == (winner.name, winner.colour)
    assert butterfly.pieces == game.position.pieces[game.winner]


def test_a_butterfly_counts_as_soon_as_it_is_finished_and_not_once_that_is_undone(saves, path):
    names = "Mia", "Dad", "Oma"
    with new_game("caterpillar", names, seed=7, path=path, everyone_finishes=True) as game:
        for count in 1, 2, 3:
            play_on(game, lambda game, count=count: len(game.position.butterflies) == count)
            done = [names[seat] for seat in game.position.butterflies]
            assert set(owners_in(saves)) == set(done)
            game.undo()
            assert set(owners_in(saves)) == set(done[:-1])
            game.redo()
            assert set(owners_in(saves)) == set(done)


def test_an_undone_win_leaves_and_a_redone_one_returns(saves, path):
    with finished("caterpillar", path) as game:
        (keepsake,) = found_in(saves)
        game.undo()
        assert found_in(saves) == []
        with pytest.raises(SaveError, match="has changed"):
            game_of(keepsake)
        game.redo()
        assert owners_in(saves) == [keepsake.owner]


def test_a_deleted_save_leaves(saves, path):
    butterflies(path)
    Folder(saves).bin.move_in(path)
    assert found_in(saves) == []


def test_parties_are_the_ladybugs_wins_and_computers_have_no_pages(saves):
    robot, other = Player("Robot", computer="best"), Player("Other", computer="best")
    party(saves / "party.jsonl", ["Mia", "Dad", robot], when=NOON)
    party(saves / "robots.jsonl", [robot])
    butterflies(saves / "race.jsonl", ["Mia", robot, other], when=NOON - DAY)
    with finished("ladybug", saves / "ants.jsonl", ant_chance="9/10") as lost:
        assert lost.winner == "ants"
    midway("ladybug", saves / "midway.jsonl").close()
    new_game("caterpillar", path=saves / "new.jsonl").close()
    assert [(str(keepsake.caption), str(keepsake.date)) for keepsake in found_in(saves)] == [
        ("A party with Mia and Dad", "15 June 2026"),
        ("Mia's butterfly", "14 June 2026"),
    ]


def test_finding_the_pages_replays_no_ordinary_game(saves, monkeypatch):
    butterflies(saves / "all.jsonl")
    party(saves / "party.jsonl")
    finished("caterpillar", saves / "one.jsonl").close()
    midway("caterpillar", saves / "midway.jsonl").close()
    for module in albums, loading:
        monkeypatch.setattr(module, "fold", None)
    assert len(found_in(saves)) == 4


def test_damaged_saves_are_passed_over(saves, path):
    butterflies(path)
    data = path.read_bytes()
    (saves / "changed.jsonl").write_bytes(data.replace(b'"pattern":1', b'"pattern":2'))
    (saves / "cut.jsonl").write_bytes(data[: len(data) // 4])
    (saves / "goes-on.jsonl").write_bytes(data + b'{"do":"undo"}\n')
    (saves / "noise.jsonl").write_bytes(bytes(range(256)))
    (saves / "empty.jsonl").touch()
    (saves / "folder.jsonl").mkdir()
    assert {keepsake.save.path for keepsake in found_in(saves)} == {path}
    spoil_the_rules(path)
    with pytest.raises(SaveError):
        game_of(found_in(saves)[0])


def test_the_first_releases_saves_are_in_it(saves):
    shutil.copytree(Path(__file__).parents[2] / "saves" / "format-1", saves)
    found = found_in(saves)
    assert {"caterpillar-finished", "ladybug-finished"} <= {k.save.path.stem for k in found}
    assert all(game_of(keepsake).over for keepsake in found)


def test_a_save_without_times_is_dated_by_its_header_and_not_by_its_file(saves, path):
    finished("caterpillar", path).close()
    as_format_1(path)
    resealed(path, lambda records: records[0].update(created="2025-03-09T12:00:00Z"))
    assert "March 2025" in str(found_in(saves)[0].date)


def test_a_portrait_is_the_saves_own_or_else_the_familys(saves, path):
    butterflies(path, [Player("Mia", portrait="owl"), "Dad"])
    family = Player("Mia", portrait="cat"), Player("DAD", portrait="panda")
    assert [keepsake.portrait for keepsake in found_in(saves, family)] == ["owl", "panda"]


def test_leafing_goes_through_every_page_by_person_and_newest_first(saves):
    butterflies(saves / "a.jsonl", ["mia", "Oma"], when=NOON - 2 * DAY)
    party(saves / "b.jsonl", when=NOON - DAY)
    butterflies(saves / "c.jsonl", ["Mia", "Dad"], when=NOON)
    album = album_of(saves)

    def pages(way):
        yield album.open_at.owner, album.open_at.save.path.stem
        while album.can_turn(way):
            album.turn(way)
            yield album.open_at.owner, album.open_at.save.path.stem

    in_order = [("Mia", "c"), ("mia", "a"), ("Dad", "c"), (None, "b"), ("Oma", "a")]
    assert list(pages(1)) == in_order
    assert list(pages(-1)) == in_order[::-1]
    album.turn(-1)
    album.skip(10)
    assert album.open_at.owner == "mia"
    for _ in in_order:
        album.remove_open_page()
    assert (album.open_at, album.chapters, album.can_turn(1)) == (None, [], False)
