import errno
import os
import stat

import pytest

from bugparty_tui import SaveDamaged, SaveError, SaveExists, new_game, open_game, read_game
from bugparty_tui.storage import disk
from bugparty_tui.storage.folder import Folder
from tests.support.disks import fail_with, write_anew
from tests.support.games import midway, state
from tools.benchmarks.stress import stress

syncs_folders = pytest.mark.skipif(
    os.name != "posix", reason="Not on Windows: a folder cannot be synced"
)


@pytest.mark.slow
@pytest.mark.parametrize("padding", [b"", b"\0" * 100], ids=["cut", "padded"])
def test_a_save_cut_at_any_byte_opens_at_the_last_whole_action_and_plays_on(padding, path):
    with midway("ladybug", path, ["Zoë", "小明"], turn=2) as session:
        session.undo()
        session.redo()
    whole = path.read_bytes()
    ends = [n for n, byte in enumerate(whole) if byte == ord("\n")]
    for cut in range(ends[0], len(whole) + 1):
        write_anew(path, whole[:cut] + padding)
        with open_game(path) as session:
            assert session.revision == sum(end <= cut for end in ends) - 1
            between_lines = cut in ends or cut - 1 in ends
            assert bool(session.notice) == bool(padding or not between_lines)
            session.play(session.choices()[0])
            reread = read_game(path)
            assert (state(reread), reread.notice) == (state(session), None)


@pytest.mark.slow
def test_a_utf16_save_cut_at_any_byte_of_its_last_line_plays_on(path):
    with midway("ladybug", path, turn=2) as session:
        actions = session.revision
    whole = path.read_text().encode("utf-16")
    for missing in range(3, 200):
        write_anew(path, whole[:-missing])
        with open_game(path) as session:
            assert (session.revision, bool(session.notice)) == (actions - 1, True)
            session.play(session.choices()[0])
        assert read_game(path).revision == actions


def test_a_last_line_whose_first_bytes_never_reached_the_disk_is_dropped(path):
    midway("ladybug", path).close()
    *lines, last = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines) + b"\0" * 50 + last[50:])
    assert "cut short" in read_game(path).notice


def test_a_save_cut_in_its_header_is_damaged(path):
    new_game("ladybug", path=path).close()
    whole = path.read_bytes()
    for cut in range(len(whole) - 1):
        write_anew(path, whole[:cut])
        with pytest.raises(SaveDamaged, match=r"line 1: .* only a backup"):
            read_game(path)


@syncs_folders
def test_creating_syncs_the_file_then_names_it_then_syncs_the_folder(path, monkeypatch):
    path.parent.mkdir()
    synced = []

    def spy(fd):
        synced.append(("folder" if stat.S_ISDIR(os.fstat(fd).st_mode) else "file", path.exists()))

    monkeypatch.setattr(os, "fsync", spy)
    with new_game("ladybug", path=path) as session:
        assert synced == [("file", False), ("folder", True)]
        session.play()
    assert synced[2:] == [("file", True)]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_name_in_use_is_never_overwritten(path, hard_links, monkeypatch):
    if not hard_links:
        monkeypatch.setattr(os, "link", fail_with(errno.EPERM))
    midway("ladybug", path).close()
    saved = path.read_bytes()
    with pytest.raises(SaveExists, match="already a saved game called game"):
        new_game("caterpillar", path=path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (saved, [path])


@pytest.mark.parametrize("action", ["play", "undo"])
@pytest.mark.parametrize("failing", ["write", "sync"])
def test_a_full_disk_changes_nothing_and_play_goes_on_with_room(path, monkeypatch, failing, action):
    session = midway("ladybug", path)
    before, saved, write = state(session), path.read_bytes(), os.write

    def half_a_write(fd, data):
        write(fd, data[:20])
        fail_with(errno.ENOSPC)()

    act = session.undo if action == "undo" else lambda: session.play(session.choices()[0])
    with monkeypatch.context() as full:
        if failing == "write":
            full.setattr(os, "write", half_a_write)
        else:
            full.setattr(disk, "sync", fail_with(errno.ENOSPC))
        with pytest.raises(SaveError, match="no space left on device"):
            act()
        with pytest.raises(SaveError, match="no space left on device"):
            new_game("ladybug", path=path.with_name("other.jsonl"))
    assert (state(session), path.read_bytes()) == (before, saved)
    assert list(path.parent.iterdir()) == [path]
    act()
    assert state(read_game(path)) == state(session) != before


def test_a_disk_too_full_to_take_a_line_back_plays_on_with_room(path, monkeypatch):
    session = midway("ladybug", path)
    with monkeypatch.context() as full:
        full.setattr(disk, "sync", fail_with(errno.ENOSPC))
        full.setattr(os, "ftruncate", fail_with(errno.ENOSPC))
        with pytest.raises(SaveError, match="no space left on device"):
            session.play(session.choices()[0])
    session.undo()
    assert state(read_game(path)) == state(session)


def fail_folder_syncs(monkeypatch, number):
    fsync = os.fsync

    def files_only(fd):
        if stat.S_ISDIR(os.fstat(fd).st_mode):
            fail_with(number)()
        fsync(fd)

    monkeypatch.setattr(os, "fsync", files_only)


@syncs_folders
@pytest.mark.parametrize("code", ["EINVAL", "ENOTSUP", "ENOSYS", "EBADF", "EACCES", "EPERM"])
def test_a_share_that_cannot_sync_a_folder_plays(code, path, monkeypatch):
    fail_folder_syncs(monkeypatch, getattr(errno, code))
    with midway("ladybug", path), open_game(path, take_over=True) as session:
        session.undo()
    assert state(read_game(Folder(path.parent).bin.move_in(path))) == state(session)


@syncs_folders
def test_what_is_said_after_a_failed_folder_sync_is_true(path, monkeypatch):
    midway("ladybug", path).close()
    fail_folder_syncs(monkeypatch, errno.EIO)
    with pytest.raises(SaveError, match="Cannot create the save other: input/output error"):
        new_game("ladybug", path=path.with_stem("other"))
    Folder(path.parent).rename(path, "renamed")
    assert os.listdir(path.parent) == ["renamed.jsonl"]


@pytest.mark.slow
def test_killing_a_playing_process_loses_no_shown_action():
    result = stress(kills=4, seed=1)
    assert result["lost"] == 0
    assert result["shown"] > 0
