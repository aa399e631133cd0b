"""Which game was played last, whatever has happened to the files' own times."""

import os
import shutil
import time

import pytest

from bugparty_tui import new_game, open_game
from bugparty_tui.session import listing
from bugparty_tui.session.listing import Latest, all_entries, entry_for, find_latest, newest_first
from bugparty_tui.storage import save_info
from bugparty_tui.storage.folder import Folder, invitation_beside
from tests.storage.test_ordinary_files import FORMS
from tests.support.games import as_format_1, finished, midway, played_at, resealed
from tests.support.in_process import bugparty_here

DAY = 24 * 60 * 60
LONG_AGO = 1_000_000_000


@pytest.fixture
def folder(saves):
    return Folder(saves)


def save(folder, name, start=midway):
    path = folder.path_for(name)
    start("ladybug", path=path).close()
    return path


def old_save(folder, name, created, modified):
    path = save(folder, name)
    as_format_1(path)
    resealed(path, lambda records: records[0].update(created=f"2001-01-{created:02}T00:00:00Z"))
    os.utime(path, (modified, modified))
    return path


def play_a_little(path):
    with open_game(path) as session:
        session.undo()


def lose_times(paths, gap):
    """As a copy leaves them, in the most misleading order: the last path is written last."""
    for place, path in enumerate(paths):
        os.utime(path, (LONG_AGO * 2 + place * gap,) * 2)


def assert_order(folder, paths):
    assert newest_first(folder) == paths
    assert [entry.path for entry in all_entries(folder)] == paths
    latest = find_latest(folder)
    assert (latest.entry.path, latest.warning_words) == (paths[0], None)


@pytest.mark.parametrize("gap", [0, 0.001, DAY])
def test_the_order_of_play_survives_a_copy(folder, gap):
    a, b, c = save(folder, "a"), save(folder, "b"), save(folder, "c", new_game)
    play_a_little(b)
    lose_times([b, c, a], gap)
    assert_order(folder, [b, c, a])


def test_games_played_within_one_tick_of_the_clock_keep_their_order(folder, monkeypatch):
    now = time.time_ns()
    monkeypatch.setattr(time, "time_ns", lambda: now)
    a, c, b = (save(folder, name, new_game) for name in "acb")
    lose_times([a, b, c], 0)
    assert_order(folder, [b, c, a])


@pytest.mark.parametrize("form", FORMS)
def test_a_reformatted_save_keeps_its_place(folder, form):
    a, b, c = (save(folder, name) for name in "abc")
    b.write_bytes(FORMS[form](b.read_text()))
    assert_order(folder, [c, b, a])


def test_old_saves_go_by_their_files_times_until_a_copy_loses_those(folder):
    first = old_save(folder, "first", created=1, modified=LONG_AGO + 1)
    second = old_save(folder, "second", created=2, modified=LONG_AGO)
    assert_order(folder, [first, second])
    lose_times([second, first], 0.01)
    assert_order(folder, [second, first])


@pytest.mark.parametrize("form", ["crlf", "utf-16", "bom"])
@pytest.mark.parametrize("gap", [0, DAY])
def test_an_old_save_that_is_played_on_ranks_by_that_play_after_a_copy(folder, gap, form):
    untouched = old_save(folder, "untouched", created=2, modified=LONG_AGO)
    old = old_save(folder, "old", created=1, modified=LONG_AGO)
    new = save(folder, "new")
    play_a_little(old)
    old.write_bytes(FORMS[form](old.read_text()))
    lose_times([old, new, untouched], gap)
    assert_order(folder, [old, new, untouched])
    play_a_little(new)
    assert_order(folder, [new, old, untouched])


def test_a_list_has_the_time_of_play_and_the_files_own(folder):
    path = save(folder, "a")
    played_at(path, LONG_AGO)
    os.utime(path, (LONG_AGO + DAY,) * 2)
    listed = entry_for(path).export()
    assert (listed["played"], listed["modified"]) == (
        "2001-09-09T01:46:40Z",
        "2001-09-10T01:46:40Z",
    )
    shown = time.strftime("%Y-%m-%d %H:%M", time.localtime(LONG_AGO))
    assert shown in bugparty_here("list").stdout


def spoil_header(path):
    path.write_bytes(path.read_bytes().replace(b'"Mia"', b'"Mio"', 1))


def become_a_folder(path):
    path.unlink()
    path.mkdir()


LOSSES = {
    "header": (spoil_header, "newer is damaged at line 1"),
    "emptied": (lambda path: path.write_bytes(b""), "the file is empty"),
    "rubbish": (lambda path: path.write_bytes(b"\xff\n\xfe\n"), "newer is damaged at line 1"),
    "too new": (lambda path: resealed(path, lambda r: r[0].update(format=4)), "Upgrade"),
    "unreadable": (become_a_folder, "Cannot read newer"),
}


@pytest.mark.parametrize("start", [midway, finished])
@pytest.mark.parametrize("loss", LOSSES)
def test_a_later_save_that_cannot_be_opened_is_named(folder, loss, start):
    older = save(folder, "older")
    played_at(older, LONG_AGO)
    spoil, message = LOSSES[loss]
    spoil(save(folder, "newer", start))
    latest = find_latest(folder)
    assert latest.entry.path == older
    assert message in str(latest.warning_words)
    older.unlink()
    assert find_latest(folder) == Latest(None, latest.warning_words)


def test_only_damage_that_may_be_later_is_mentioned(folder):
    spoil_header(save(folder, "oldest"))
    good = save(folder, "good")
    assert (find_latest(folder).entry.path, find_latest(folder).warning_words) == (good, None)
    for name in ("newer", "newest"):
        spoil_header(save(folder, name))
    assert "newest is damaged" in str(find_latest(folder).warning_words)
    assert "1 other save cannot" in str(find_latest(folder).warning_words)


def test_the_latest_game_is_offered_for_repair_if_part_of_it_is_sound(folder):
    save(folder, "older")
    newer = save(folder, "newer")
    newer.write_bytes(newer.read_bytes()[:-20] + b"\n")
    entry = find_latest(folder).entry
    assert (entry.path, entry.problem.repairable) == (newer, True)


def test_damage_to_the_latest_time_itself_is_not_silent(folder):
    resumed, other = save(folder, "resumed"), save(folder, "other")
    played_at(resumed, LONG_AGO)
    played_at(other, LONG_AGO + DAY)
    play_a_little(resumed)
    start, _, end = resumed.read_bytes().rpartition(b'{"at":')
    resumed.write_bytes(start + b'{"at":' + end[3:])
    latest = find_latest(folder)
    assert latest.entry.path == other
    assert "resumed is damaged" in str(latest.warning_words)


def test_resume_says_what_it_passed_over(folder):
    save(folder, "older")
    spoil_header(save(folder, "newer"))
    said = bugparty_here("resume", "--plain").stderr
    assert "newer is damaged at line 1" in said
    assert "resume older" in said


@pytest.mark.parametrize("version", [1, 2])
def test_finished_games_are_not_read_in_full(folder, version, monkeypatch):
    unfinished, done = save(folder, "unfinished"), save(folder, "done", finished)
    if version == 1:
        as_format_1(unfinished)
        os.utime(unfinished, (LONG_AGO, LONG_AGO))
        as_format_1(done)
    for number in range(50):
        shutil.copy(done, done.with_stem(str(number)))
    read, scan_file = [], listing.scan_file
    for module in (listing, save_info):
        monkeypatch.setattr(module, "scan_file", lambda path: read.append(path) or scan_file(path))
    assert find_latest(folder).entry.path == unfinished
    assert len(read) == listing.RECENT_SAVES + 1


def test_deleted_saves_and_hidden_files_are_not_listed(folder):
    assert find_latest(folder) == Latest(None, None)
    binned = folder.bin.move_in(save(folder, "a"))
    (folder.path / "._a.jsonl").touch()
    assert folder.files() == []
    assert [folder.move_in(binned)] == folder.files()


def test_a_game_without_a_move_is_carried_on_only_for_want_of_another_or_for_guests(folder):
    played, empty = save(folder, "played"), save(folder, "empty", start=new_game)
    assert [save_info.info_of(path).has_move for path in (played, empty)] == [True, False]
    assert find_latest(folder).entry.path == played
    invitation_beside(empty).touch()
    assert find_latest(folder).entry.path == empty
    invitation_beside(empty).unlink()
    played.unlink()
    assert find_latest(folder).entry.path == empty
