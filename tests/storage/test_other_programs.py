"""An open save, while sync tools and editors touch it and other threads use it."""

import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bugparty_tui import SaveInUse, SaveLost, new_game, open_game, read_game
from bugparty_tui.storage import contents, disk
from tests.support.disks import change_in_place, once_before, rename_over, replaces_open_files
from tests.support.games import midway, state

PATIENCE = 30


@replaces_open_files
@pytest.mark.parametrize("idle_check", [True, False])
def test_play_goes_on_in_an_identical_copy_with_one_writer(path, idle_check):
    with midway("ladybug", path) as session:
        for _ in range(3):
            rename_over(path)
            if idle_check:
                session.journal.check_held()
            else:
                session.undo()
            with pytest.raises(SaveInUse):
                open_game(path)
        session.undo()
    assert state(open_game(path)) == state(session)


@replaces_open_files
@pytest.mark.parametrize("call", ["write_at", "sync"])
def test_a_copy_that_arrives_in_the_middle_of_a_move_gets_the_move_once(path, call, monkeypatch):
    with midway("ladybug", path) as session:
        once_before(monkeypatch, disk, call, lambda: rename_over(path))
        session.undo()
        assert (state(read_game(path)), read_game(path).revision) == (
            state(session),
            session.revision,
        )


@replaces_open_files
def test_the_copys_name_is_synced_before_a_move_in_it_is_shown(path, monkeypatch):
    synced = []
    with midway("ladybug", path) as session:
        monkeypatch.setattr(disk, "sync_folder", synced.append)
        rename_over(path)
        session.undo()
        session.undo()
    assert synced == [path.parent.resolve()]


@replaces_open_files
@pytest.mark.parametrize(
    "differently",
    [lambda data: data.replace(b"Mia", b"Pia"), lambda data: data[:-1], lambda data: data + b"\n"],
    ids=["changed", "shorter", "longer"],
)
@pytest.mark.parametrize("during_the_move", [True, False])
def test_a_copy_that_differs_stops_the_game_and_is_left_alone(
    path, differently, during_the_move, monkeypatch
):
    with midway("ladybug", path) as session:
        other = differently(path.read_bytes())
        if during_the_move:
            once_before(monkeypatch, disk, "sync", lambda: rename_over(path, other))
        else:
            rename_over(path, other)
        with pytest.raises(SaveLost):
            session.undo()
    assert path.read_bytes() == other


@replaces_open_files
def test_whoever_opens_the_copy_first_is_its_only_writer(path):
    first = midway("ladybug", path)
    rename_over(path)
    with open_game(path), pytest.raises(SaveLost):
        first.journal.check_held()
    with pytest.raises(SaveLost):
        first.undo()


@replaces_open_files
def test_a_take_over_is_final_even_if_the_taker_leaves_without_playing(path):
    old = midway("ladybug", path)
    open_game(path, take_over=True).close()
    with pytest.raises(SaveLost, match="taken over"):
        old.undo()


@replaces_open_files
def test_a_take_over_leaves_a_hard_linked_backup_readable(path):
    with midway("ladybug", path):
        os.link(path, path.with_stem("backup"))
        open_game(path, take_over=True).close()
    assert path.with_stem("backup").stat().st_mode & 0o777 == 0o600


@pytest.fixture(params=["short", "long"])
def session(request, path, monkeypatch):
    """A short save is compared even if the system's marks stand still. A long one needs them."""
    if request.param == "short":
        for module in (contents, disk):
            monkeypatch.setattr(module, "change_marks", lambda fd: ())
    else:
        monkeypatch.setattr(contents, "ALWAYS_COMPARED", 0)
    with midway("ladybug", path) as session:
        yield session


def after_a_tick_of_the_disks_clock(path):
    probe = path.with_name("probe")
    probe.touch()
    first = probe.stat().st_mtime_ns
    while probe.stat().st_mtime_ns == first:
        probe.touch()


def test_a_change_in_place_is_noticed_before_the_next_move(session, path):
    before = state(session)
    after_a_tick_of_the_disks_clock(path)
    change_in_place(path)
    changed = path.read_bytes()
    with pytest.raises(SaveLost, match="changed by another program"):
        session.undo()
    assert (state(session), path.read_bytes()) == (before, changed)


def test_a_change_during_a_slow_sync_is_noticed_before_the_move(session, path, monkeypatch):
    def change():
        after_a_tick_of_the_disks_clock(path)
        change_in_place(path)

    before = state(session)
    once_before(monkeypatch, disk, "sync", change)
    with pytest.raises(SaveLost, match="changed by another program"):
        session.undo()
    assert state(session) == before


def test_a_save_that_is_only_touched_or_written_again_the_same_plays_on(session, path):
    os.utime(path, (1e9, 1e9))
    session.undo()
    shutil.copyfile(shutil.copy(path, path.with_stem("copy")), path)
    session.undo()
    assert state(read_game(path)) == state(session)


def test_a_long_save_that_nobody_touched_is_not_read_again(path, monkeypatch):
    midway("ladybug", path).close()
    monkeypatch.setattr(contents, "ALWAYS_COMPARED", 0)
    monkeypatch.setattr(contents, "holds", lambda *arguments: pytest.fail("it was read"))
    with open_game(path) as session:
        session.undo()
        session.redo()
    assert state(read_game(path)) == state(session)


def test_the_idle_check_passes_a_slow_sync_and_closing_waits_for_it(path, monkeypatch):
    session = new_game("ladybug", path=path)
    syncing, may_finish = threading.Event(), threading.Event()
    once_before(monkeypatch, disk, "sync", lambda: (syncing.set(), may_finish.wait(PATIENCE)))
    with ThreadPoolExecutor() as threads:
        move = threads.submit(session.play)
        assert syncing.wait(PATIENCE)
        session.journal.check_held()
        closing = threads.submit(session.journal.close)
        with pytest.raises(TimeoutError):
            closing.result(0.05)
        assert not move.done()
        may_finish.set()
        assert move.result()
        closing.result()
    with pytest.raises(SaveLost, match="has been closed"):
        session.journal.check_held()
    assert state(open_game(path)) == state(session)


def test_ctrl_c_during_a_sync_leaves_the_game_as_it_was(path, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    with midway("ladybug", path) as session:
        once_before(monkeypatch, disk, "sync", interrupt)
        with pytest.raises(KeyboardInterrupt):
            session.undo()
        assert state(read_game(path)) == state(session)
        session.undo()
    assert state(read_game(path)) == state(session)
