import os
import signal

import pytest

from bugparty_tui import SaveInUse, SaveLost, new_game, open_game, read_game
from bugparty_tui.storage import disk, lease
from bugparty_tui.storage.folder import Folder
from tests.support.disks import once_before
from tests.support.games import midway, state
from tests.support.in_process import bugparty_here
from tests.support.processes import Terminal, revision

takes_over = pytest.mark.skipif(not lease.CAN_TAKE_OVER, reason="Not on Windows: no take-over")


def test_a_second_writer_is_refused_by_any_name_and_readers_are_not(path):
    alias = path.with_name("alias.jsonl")
    with midway("ladybug", path) as session:
        if os.name == "posix":
            alias.symlink_to(path)
        else:  # There a symbolic link needs a privilege.
            alias.hardlink_to(path)
        for attempt in (open_game, lambda p: Folder(p.parent).rename(p, "other")):
            for name in (path, alias):
                with pytest.raises(SaveInUse, match="open elsewhere"):
                    attempt(name)
        assert state(read_game(path)) == state(session)
    open_game(path).close()


def test_where_there_is_no_take_over_the_refusal_says_what_to_do(path, monkeypatch):
    if lease.CAN_TAKE_OVER:
        monkeypatch.setattr(lease, "CAN_TAKE_OVER", False)
    with midway("ladybug", path) as session:
        with pytest.raises(SaveInUse, match="Quit it there or close that window"):
            open_game(path, take_over=True)
        session.undo()
    assert state(open_game(path, take_over=True)) == state(session)


@takes_over
def test_after_a_take_over_the_old_holder_can_never_append(path):
    old = new_game("ladybug", path=path)
    with open_game(path, take_over=True) as new:
        with pytest.raises(SaveInUse):
            open_game(path)
        new.play()
    for _ in range(2):
        with pytest.raises(SaveLost, match="taken over"):
            old.play()
    assert (old.revision, revision(path), list(path.parent.iterdir())) == (0, 1, [path])


@takes_over
def test_a_holder_frozen_just_before_its_write_neither_shows_nor_spoils_anything(path, monkeypatch):
    old, taken = new_game("ladybug", path=path), []
    once_before(
        monkeypatch, disk, "write_at", lambda: taken.append(open_game(path, take_over=True))
    )
    with pytest.raises(SaveLost):
        old.play()
    assert old.revision == taken[0].revision == revision(path) == 0


@takes_over
def test_a_holder_that_acts_during_a_take_over_is_already_stopped(path, monkeypatch):
    old, write_at = new_game("ladybug", path=path), lease.write_at

    def meanwhile(*arguments):
        with pytest.raises(SaveLost):
            old.play()
        with pytest.raises(SaveInUse):
            open_game(path, take_over=True)
        write_at(*arguments)

    monkeypatch.setattr(lease, "write_at", meanwhile)
    assert open_game(path, take_over=True).revision == 0


def test_the_marker_of_a_taker_who_died_blocks_nobody(path):
    new_game("ladybug", path=path).close()
    path.with_name(".game.jsonl.taking-over").write_text("half a copy")
    open_game(path).play()
    assert (revision(path), list(path.parent.iterdir())) == (1, [path])


def test_a_save_changed_under_an_open_game_is_not_written_over(path):
    session = midway("ladybug", path)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    with pytest.raises(SaveLost, match="changed by another program"):
        session.undo()
    assert state(read_game(path)) == state(session)


@takes_over
@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--plain"]], ids=["screen", "plain"])
def test_a_frozen_process_is_taken_over_and_stops_when_it_thaws(flags, path):
    with Terminal("play", "ladybug", "--name", "game", *flags) as old:
        old.sees("to spin")
        old.child.kill(signal.SIGSTOP)
        refused = bugparty_here("resume", "game", "--plain")
        assert refused.returncode == 1
        assert "open elsewhere" in refused.stderr
        assert "bugparty resume --take-over game" in refused.stderr
        for command in (["list"], ["export", "game"], ["check", "game"]):
            assert bugparty_here(*command).returncode == 0
        assert (
            bugparty_here("resume", "game", "--plain", "--take-over", typed="\nu\n").returncode == 0
        )
        old.send(b"\r")
        old.child.kill(signal.SIGCONT)
        assert old.ends() == 1
        assert old.shows("taken over")
        assert revision(path) == 2
