"""Saves in an older format or encoding, as the releases wrote them, are migrated to play on."""

import errno
import json
import os
import shutil
import signal
import stat
import subprocess
import sys
from datetime import datetime
from itertools import count

import pytest

from bugparty_tui import (
    SaveError,
    SaveInUse,
    SaveLost,
    check_save,
    open_game,
    read_game,
    repair_save,
)
from bugparty_tui.hosting import links
from bugparty_tui.hosting.stores import HomeStore
from bugparty_tui.session.listing import entry_for
from bugparty_tui.storage import journal, lease
from bugparty_tui.storage.folder import invitation_beside
from tests.storage.test_settings import SECOND_RELEASE
from tests.support.disks import (
    change_in_place,
    fail_with,
    once_before,
    rename_over,
    replaces_open_files,
)
from tests.support.games import as_format_1, midway, records_in, resealed, state
from tests.support.platforms import posix_only
from tests.support.processes import ROOT

PLAYED_ON = sorted((ROOT / "saves").glob("format-*/played-on/*.jsonl"))
"""Beside each, NAME.next.json has what its release went on to roll, given every first choice."""
NEXT_ACTIONS = 12
HIDDEN = ROOT / "saves" / "format-1" / "played-on" / "ladybug-hidden-times.jsonl"
HIDDEN_TIMES = [1798597694_000000 + n for n in (644435, 656155, 667453, 679305, 691014, 702954)]
"""Those of its last lines, as release 2.0 reads them."""

each_released_save = pytest.mark.parametrize(
    "save", PLAYED_ON, ids=lambda save: f"{save.parts[-3]}-{save.stem}"
)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "saves").mkdir()
    return shutil.copyfile(HIDDEN, tmp_path / "saves" / "old.jsonl")


@pytest.fixture(params=["renaming the marker", "as on Windows"])
def either_way(request, monkeypatch):
    if request.param == "as on Windows":
        monkeypatch.setattr(lease, "CAN_TAKE_OVER", False)


@each_released_save
def test_reading_alone_changes_nothing(save, old):
    old.write_bytes(save.read_bytes())
    assert (entry_for(old).status, check_save(old).damage) == ("playing", None)
    read_game(old).undo()
    with open_game(old) as session:
        session.journal.check_held()
    assert (old.read_bytes(), list(old.parent.iterdir())) == (save.read_bytes(), [old])


@each_released_save
def test_it_is_migrated_once_and_rolls_as_its_release_did(save, old, either_way):
    old.write_bytes(save.read_bytes())
    expected = json.loads(save.with_suffix(".next.json").read_bytes())
    files = set()
    with open_game(old) as session:
        for _ in range(NEXT_ACTIONS):
            session.play(session.choices()[0])
            files.add(old.stat().st_ino)
    assert session.export()["events"][len(read_game(save).events()) :] == expected
    assert state(read_game(old)) == state(session)
    assert old.read_bytes().isascii()
    assert records_in(old)[0]["format"] == 3
    assert (len(files), list(old.parent.iterdir())) == (1, [old])


def test_hidden_times_are_carried_over_and_earlier_lines_date_from_the_start(old):
    assert entry_for(old).info.played == HIDDEN_TIMES[-1] / 1e6
    repaired = repair_save(old)
    with open_game(old) as session:
        session.redo()
    *records, _redo = records_in(old)
    start = datetime.fromisoformat(records[0]["created"]).timestamp() * 1e6
    assert [record["at"] for record in records] == [start] * 7 + HIDDEN_TIMES
    assert records_in(repaired) == records


def test_a_hidden_time_that_was_cut_short_loses_no_move(old):
    whole = old.read_bytes()
    for cut in range(whole.rindex(b"}") + 1, len(whole) - 1):
        old.write_bytes(whole[:cut])
        with open_game(old) as session:
            assert state(session) == state(read_game(HIDDEN))
            session.redo()
        assert records_in(old)[-2]["at"] == HIDDEN_TIMES[-2]


@pytest.mark.parametrize("created", ["yesterday", "0001-01-01T00:00:00Z", "9999-12-31T00:00:00Z"])
def test_any_date_of_creation_gives_a_save_that_opens(created, old):
    resealed(old, lambda records: records[0].update(created=created))
    with open_game(old) as session:
        session.redo()
    assert state(read_game(old)) == state(session)


KILLED_AT_A_CALL = """
import os, signal, sys
from bugparty_tui import open_game

def count_down(frame, event, called):
    global calls_left
    if event == "c_call" and getattr(called, "__module__", "") in ("posix", "fcntl"):
        if called.__name__ in ("open", "flock", "ftruncate", "write", "fsync", "replace", "close"):
            calls_left -= 1
            if calls_left == 0:
                os.kill(os.getpid(), signal.SIGKILL)

session, calls_left = open_game(sys.argv[1]), int(sys.argv[2])
sys.setprofile(count_down)
session.redo()
"""


@pytest.mark.slow
@posix_only("there is no SIGKILL")
def test_a_kill_at_any_call_leaves_the_old_file_or_the_new(old):
    before, after = read_game(old), read_game(old)
    after.redo()
    outcomes = []
    for calls in count(1):
        shutil.copyfile(HIDDEN, old)
        ended = subprocess.run([sys.executable, "-c", KILLED_AT_A_CALL, old, str(calls)]).returncode
        is_old = old.read_bytes() == HIDDEN.read_bytes()
        with open_game(old) as session:
            assert state(session) in (state(before), state(after))
            assert (session.notice, list(old.parent.iterdir())) == (None, [old])
        outcomes.append((is_old, session.revision - before.revision))
        if ended != -signal.SIGKILL:
            break
    assert (ended, list(dict.fromkeys(outcomes))) == (0, [(True, 0), (False, 0), (False, 1)])


def test_nobody_else_can_open_it_at_any_call(old, either_way):
    tries = []

    def try_to_open(frame, event, called):
        if event == "c_return" and getattr(called, "__module__", "") == os.name:
            try:
                open_game(old).close()
                tries.append("opened")
            except SaveInUse:
                tries.append("refused")

    with open_game(old) as session:
        sys.setprofile(try_to_open)
        try:
            session.redo()
        finally:
            sys.setprofile(None)
    assert set(tries) == {"refused"}
    assert state(read_game(old)) == state(session)


@replaces_open_files
def test_a_holder_frozen_just_before_migrating_spoils_nothing_of_its_takers(old, monkeypatch):
    holder, takers = open_game(old), []

    def take_over():
        takers.append(open_game(old, take_over=True))
        takers[0].undo()

    once_before(monkeypatch, lease, "open_lock_file", take_over)
    with pytest.raises(SaveLost, match="taken over"):
        holder.redo()
    takers[0].undo()
    assert state(read_game(old)) == state(takers[0])


@replaces_open_files
def test_an_identical_copy_that_arrives_meanwhile_is_migrated(old, monkeypatch):
    with open_game(old) as session:
        once_before(monkeypatch, lease, "sync", lambda: rename_over(old))
        session.redo()
    assert state(read_game(old)) == state(session)


@replaces_open_files
@pytest.mark.parametrize("change", [change_in_place, lambda path: rename_over(path, b"Pia")])
def test_another_programs_change_meanwhile_is_not_written_over(change, path, monkeypatch):
    midway("ladybug", path).close()
    as_format_1(path)
    with open_game(path) as session:
        once_before(monkeypatch, lease, "sync", lambda: change(path))
        with pytest.raises(SaveLost):
            session.undo()
    assert b"Pia" in path.read_bytes()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("owner", "name", "value", "message"),
    [
        (os, "fsync", fail_with(errno.ENOSPC), "Cannot bring old up to date: no space left"),
        (journal, "FILE_LIMIT", 2000, "size limit"),
    ],
    ids=["full disk", "too long"],
)
def test_a_migration_that_fails_changes_nothing_and_can_be_tried_again(
    owner, name, value, message, old, either_way, monkeypatch
):
    with open_game(old) as session:
        with monkeypatch.context() as failing:
            failing.setattr(owner, name, value)
            with pytest.raises(SaveError, match=message):
                session.redo()
        assert (old.read_bytes(), list(old.parent.iterdir())) == (HIDDEN.read_bytes(), [old])
        with pytest.raises(SaveInUse):
            open_game(old)
        session.redo()
    assert state(read_game(old)) == state(session)


@posix_only("links need a privilege, and files have no modes")
def test_a_symbolic_link_and_the_permissions_stay_and_a_hard_link_keeps_the_old_file(old):
    alias, backup = old.with_stem("alias"), old.with_stem("backup")
    alias.symlink_to(old)
    backup.hardlink_to(old)
    old.chmod(0o660)
    with open_game(alias) as session:
        session.redo()
    assert (alias.is_symlink(), state(read_game(old))) == (True, state(session))
    assert stat.S_IMODE(old.stat().st_mode) == 0o660
    assert backup.read_bytes() == HIDDEN.read_bytes()


@pytest.mark.parametrize("is_renewed", [False, True])
def test_an_invitation_outlasts_the_migration(is_renewed, old, monkeypatch):
    monkeypatch.setattr(links, "LINK_SECONDS", float("inf"))
    shutil.copyfile(SECOND_RELEASE / f"{HIDDEN.stem}.invitation", invitation_beside(old))
    with open_game(old) as session:
        store = HomeStore(None, session)
        record = store.read()
    assert [seat.key for seat in record.seats] == [None, "guest"]
    if is_renewed:
        old.write_bytes(old.read_text().encode("utf-16"))
        store.write(record)
    with open_game(old) as session:
        session.redo()
    assert (store.read().token, store.read().seats[1].key) == (record.token, "guest")


@pytest.mark.parametrize("name", ["format-1/ladybug-unfinished", "format-2/caterpillar-unfinished"])
def test_an_invitation_of_release_2_1_outlasts_it_too(name, old, monkeypatch):
    monkeypatch.setattr(links, "LINK_SECONDS", float("inf"))
    save = ROOT / "saves" / f"{name}.jsonl"
    invitation = SECOND_RELEASE.with_name("release_2_1") / f"{save.stem}.invitation"
    shutil.copyfile(save, old)
    shutil.copyfile(invitation, invitation_beside(old))
    token = json.loads(invitation.read_bytes())["token"]
    with open_game(old) as session:
        assert HomeStore(None, session).read().token == token
        session.undo()
        assert HomeStore(None, session).read().token == token


@pytest.mark.parametrize(
    "save", sorted((ROOT / "saves" / "format-2").glob("*.jsonl")), ids=lambda save: save.stem
)
def test_of_format_2_only_the_number_and_the_checksums_change(save, old):
    shutil.copyfile(save, old)
    with open_game(old) as session:
        session.jump(0)
    expected = [{**record, "sum": None} for record in records_in(save)]
    expected[0]["format"] = 3
    assert [{**record, "sum": None} for record in records_in(old)[:-1]] == expected
    assert state(read_game(old)) == state(session)
