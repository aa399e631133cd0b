"""The album: what goes in, what makes it last, and leafing through it."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest

from bugparty_tui import Player, SaveError, check_save, new_game, open_game, read_game
from bugparty_tui.album import keepsakes
from bugparty_tui.album.chapters import Album
from bugparty_tui.album.keepsakes import butterfly_of, game_of
from bugparty_tui.album.store import AlbumStore, record_keepsakes
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table.actions import PlayAgain
from bugparty_tui.table.family import recognised
from bugparty_tui.table.line_up import LineUp
from tests.support.albums import DAY, NOON, butterflies, party, spoil_the_rules
from tests.support.games import as_format_1, finish, finished, midway, play_on, resealed
from tests.support.homes import sit_at_home

NO_SETTINGS = Settings()


def store_of(saves, settings=NO_SETTINGS):
    return AlbumStore(Folder(saves), settings)


def found_in(saves, settings=NO_SETTINGS):
    return store_of(saves, settings).read()


def owners_in(saves, settings=NO_SETTINGS):
    return sorted(str(keepsake.owner) for keepsake in found_in(saves, settings))


def pages_in(saves):
    return sorted((saves / "album").glob("*.jsonl"))


def recorded(saves, path, players=("Mia", "Dad"), **rules):
    game = new_game("caterpillar", players, seed=7, path=path, **rules)
    record_keepsakes(game, Folder(saves))
    return game


def test_a_butterfly_outlasts_undo_and_the_loss_of_its_save(saves, path):
    with play_on(recorded(saves, path)) as game:
        seat, ending = game.winner, game.position
        game.undo()
    path.unlink()
    (keepsake,) = found_in(saves)
    winner = game.players[seat]
    assert (keepsake.owner, game_of(keepsake).position) == (winner.name, ending)
    drawn = butterfly_of(keepsake, game_of(keepsake)).picture((400, 300), False)
    assert butterfly(ending.pieces[seat], winner.colour) in [item.drawing for item in drawn]
    assert check_save(keepsake.path).damage is None


@pytest.mark.parametrize("has_the_rule", [True, False])
def test_each_butterfly_is_recorded_as_it_is_made(saves, path, has_the_rule):
    with recorded(saves, path, ("Mia", "Dad", "Oma"), everyone_finishes=has_the_rule) as game:
        if not has_the_rule:
            play_on(game).play("finish")
        for count in 1, 2, 3:
            play_on(game, lambda game, count=count: len(game.position.butterflies) == count)
            assert len(pages_in(saves)) == count
    path.unlink()
    assert owners_in(saves) == ["Dad", "Mia", "Oma"]


async def test_a_table_at_home_records_its_next_game_too(saves, path):
    viewer = sit_at_home(new_game("caterpillar", path=path, board="little"), Folder(saves))
    await finish(viewer.table)
    await viewer.act(PlayAgain())
    await finish(viewer.table)
    await viewer.table.close()
    assert len(pages_in(saves)) == 2


def test_one_game_has_one_page_however_it_is_won_again_copied_or_migrated(saves, path):
    finished("caterpillar", path).close()
    as_format_1(path)
    (first,) = found_in(saves)
    shutil.copy(path, saves / "copy.jsonl")
    with open_game(path) as game:
        record_keepsakes(game, Folder(saves))
        game.undo()
        game.play("butterfly", computer=True)
        assert (game.over, len(game.lines())) == (True, 2)
    assert (found_in(saves), pages_in(saves)) == ([first], [first.path])


def test_it_fills_itself_from_undone_wins_and_deleted_saves_but_not_from_a_server(saves, path):
    with finished("caterpillar", path, ("Mia", "Leo")) as game:
        winner = game.players[game.winner].name
        game.jump(0)
        game.play()
    party(saves / "party.jsonl")
    Folder(saves).bin.move_in(saves / "party.jsonl")
    butterflies(saves / "hosted" / "table-1.jsonl", ("Stranger", "Other"))
    assert owners_in(saves) == [winner, "None"]
    path.unlink()
    shutil.rmtree(saves / "deleted")
    assert owners_in(saves) == [winner, "None"]
    assert all(game_of(keepsake).over for keepsake in found_in(saves))


def test_a_removed_page_does_not_come_back(saves, path):
    butterflies(path)
    store = store_of(saves)
    mias = next(keepsake for keepsake in store.read() if keepsake.owner == "Mia")
    store.remove(mias)
    store_of(saves).remove(mias)  # A second window had it open too.
    with open_game(path) as game:
        record_keepsakes(game, Folder(saves))
        game.jump(0)
        play_on(game)
    assert (owners_in(saves), len(pages_in(saves))) == (["Dad"], 1)
    assert store.newest().owner == "Dad"


def test_windows_that_fill_it_at_once_agree(saves):
    for seed in range(3):
        butterflies(saves / f"{seed}.jsonl", seed=seed)
    with ThreadPoolExecutor() as windows:
        seen = list(windows.map(owners_in, [saves] * 3))
    assert seen == [["Dad"] * 3 + ["Mia"] * 3] * 3
    assert len(os.listdir(saves / "album")) == 6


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


def test_once_it_is_filled_no_game_is_replayed_and_the_cover_reads_one_file(saves, monkeypatch):
    butterflies(saves / "race.jsonl", when=NOON - DAY)
    party(saves / "party.jsonl")
    assert store_of(saves).newest() is None
    found = found_in(saves)
    monkeypatch.setattr(keepsakes, "fold", None)
    assert set(found_in(saves)) == set(found)
    scan, read = keepsakes.scan_file, []
    monkeypatch.setattr(keepsakes, "scan_file", lambda path: read.append(path) or scan(path))
    assert (store_of(saves).newest(), read) == (found[0], [found[0].path])


def test_of_a_damaged_save_only_a_win_before_the_damage_counts(saves, path):
    for name, spoil in {
        "changed": lambda data: data.replace(b'"pattern":', b'"pattern":1'),
        "cut": lambda data: data[: len(data) // 4],
        "noise": lambda data: bytes(range(256)),
        "goes-on": lambda data: data + b'{"do":"undo"}\n',
    }.items():
        butterflies(save := saves / f"{name}.jsonl", [name, Player("Robot", computer="best")])
        save.write_bytes(spoil(save.read_bytes()))
    butterflies(path)
    spoil_the_rules(path)
    butterflies(forged := saves / "forged.jsonl")
    resealed(forged, lambda records: records[1].update(events="game_ended"))
    (saves / "folder.jsonl").mkdir()
    assert owners_in(saves) == ["goes-on"]


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-20], lambda data: data.replace(b"moved", b"m")]
)
def test_a_damaged_page_is_made_again_or_else_named_and_costs_no_other(saves, path, spoil):
    butterflies(path)
    store = store_of(saves)
    spoilt, other = store.read()
    whole = spoilt.path.read_bytes()
    spoilt.path.write_bytes(spoil(whole))
    assert (set(store.read()), spoilt.path.read_bytes()) == ({spoilt, other}, whole)
    assert "was made again" in str(store.problem)
    spoilt.path.write_bytes(spoil(whole))
    path.unlink()
    assert (store.read(), store.newest()) == ([other], other)
    assert str(store.problem) == f"1 page of the album is damaged, and is left out: {spoilt.path}"


def test_an_album_that_cannot_be_written_stops_no_game_and_hides_no_page(saves, path):
    with recorded(saves, path) as game:
        (saves / "album").touch()
        assert play_on(game).over
    store = store_of(saves)
    (keepsake,) = store.read()
    assert (game_of(keepsake).over, "Cannot change the album" in str(store.problem)) == (True, True)
    with pytest.raises(SaveError):
        store.remove(keepsake)
    (saves / "album").unlink()
    store.remove(keepsake)
    assert (store.read(), store.problem, path.exists()) == ([], None, True)


def test_a_page_that_is_not_synced_is_not_there(saves, path, monkeypatch):
    butterflies(path)
    (saves / "album").mkdir()
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError("the disk is full")))
    assert (owners_in(saves), os.listdir(saves / "album")) == (["Dad", "Mia"], [])


@pytest.mark.parametrize("version", [1, 2, 3])
def test_every_formats_saves_are_in_it(saves, version):
    shutil.copytree(Path(__file__).parents[2] / "saves" / f"format-{version}", saves)
    store = store_of(saves)
    assert all(check_save(keepsake.path).damage is None for keepsake in store.read())
    won = {save for save in saves.glob("*-finished.jsonl") if read_game(save).winner != "ants"}
    assert set() < won <= set(store.saves.values())


def test_a_save_without_times_is_dated_by_its_header_and_not_by_its_file(saves, path):
    finished("caterpillar", path).close()
    as_format_1(path)
    resealed(path, lambda records: records[0].update(created="2025-03-09T12:00:00Z"))
    assert "March 2025" in str(found_in(saves)[0].date)


def test_a_portrait_is_the_saves_own_or_else_the_familys(saves, path):
    butterflies(path, [Player("Mia", portrait="owl"), "Dad"])
    settings = Settings(family=(Player("Mia", portrait="cat"), Player("DAD", portrait="panda")))
    assert [keepsake.portrait for keepsake in found_in(saves, settings)] == ["owl", "panda"]


def renamed(settings, old, new):
    line_up = LineUp(GAME_TYPES["caterpillar"], settings)
    person = next(person for person in line_up.everyone if person.name == old)
    return line_up.change(settings, person, Player(new))


def test_pages_follow_a_new_name_and_do_not_go_to_whoever_takes_the_old_one(saves, tmp_path):
    def play(name, settings):
        butterflies(saves / f"{name}.jsonl", LineUp(GAME_TYPES["caterpillar"], settings).players)

    settings = Settings(family=(Player("Mia"), Player("Ann")))
    play("first", settings)
    settings = renamed(settings, "Mia", "Maria")
    play("second", settings)
    butterflies(saves / "command.jsonl", recognised([Player("MIA"), Player("Maria")], settings))
    assert owners_in(saves, settings) == ["Ann", "Ann", "MIA", "Maria", "Maria", "Maria"]
    settings = renamed(renamed(settings, "Ann", "Mia"), "Maria", "Ann")
    play("third", settings)
    SettingsFile(tmp_path / "settings.json").store(settings)
    settings = SettingsFile(tmp_path / "settings.json").current
    assert owners_in(saves, settings) == [*["Ann"] * 4, "MIA", *["Mia"] * 3]


def test_a_name_from_the_settings_is_checked_like_any_other(saves, path):
    butterflies(path)
    assert owners_in(saves, Settings(renamed={"mia#0": "\x1b[2J", "dad#0": ""})) == ["Dad", "Mia"]


def test_leafing_goes_through_every_page_by_person_and_newest_first(saves):
    butterflies(saves / "a.jsonl", ["mia", "Oma"], when=NOON - 2 * DAY)
    party(saves / "b.jsonl", when=NOON - DAY)
    butterflies(saves / "c.jsonl", ["Mia", "Dad"], when=NOON)
    album, store = Album(), store_of(saves)
    album.add(store.read())

    def pages(way):
        yield album.open_at.owner, store.saves[album.open_at.name.key].stem
        while album.can_turn(way):
            album.turn(way)
            yield album.open_at.owner, store.saves[album.open_at.name.key].stem

    in_order = [("Mia", "c"), ("mia", "a"), ("Dad", "c"), (None, "b"), ("Oma", "a")]
    assert list(pages(1)) == in_order
    assert list(pages(-1)) == in_order[::-1]
    album.turn(-1)
    album.skip(10)
    assert album.open_at.owner == "mia"
    for _ in in_order:
        album.remove_open_page()
    assert (album.open_at, album.chapters, album.can_turn(1)) == (None, [], False)


def test_a_newer_page_goes_in_front_of_the_one_that_lies_open(saves):
    party(saves / "old.jsonl", when=NOON - DAY)
    party(saves / "new.jsonl")
    album, (new, old) = Album(), found_in(saves)
    album.add([old])
    album.add([new])
    assert (album.open_at, album.chapters[0].keepsakes) == (old, [new, old])
