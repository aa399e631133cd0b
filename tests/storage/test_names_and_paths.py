import errno
import os
import sys
from pathlib import Path

import pytest

from bugparty_tui import (
    BadInput,
    BugPartyError,
    SaveError,
    SaveExists,
    check_save,
    new_game,
    open_game,
    read_game,
    repair_save,
)
from bugparty_tui.engine.paths import checked_path
from bugparty_tui.storage.folder import Folder
from tests.support.games import midway, state
from tests.support.platforms import WINDOWS

CALLS = [open_game, read_game, check_save, repair_save]
DEVICES = ["con", "con.x", "CONIN$", "conout$.a", "COM¹", "lpt³.x", "Com0", "nul .txt", "aux.a.b"]


class Gives:
    def __init__(self, result):
        self.result = result

    def __fspath__(self):
        if isinstance(self.result, Exception):
            raise self.result
        return self.result


NOT_PATHS = {
    "none": (None, "not NoneType"),
    "a number": (3, "not int"),
    "bytes": (b"game.jsonl", "not bytes"),
    "a list": (["game.jsonl"], "not list"),
    "empty": ("", "cannot be empty"),
    "a nul": ("a\0b", "NUL"),
    "a nul in a Path": (Path("a\0b"), "NUL"),
    "a long name": ("x" * 256, "too long"),
    "a long path": ("x/" * 50_000, "too long"),
    "gives bytes": (Gives(b"x"), "not bytes"),
    "gives a number": (Gives(3), "did not give a path"),
    "fails": (Gives(KeyError()), "did not give a path"),
}


@pytest.mark.parametrize("kind", NOT_PATHS)
def test_what_is_not_a_path_is_refused_with_the_reason(kind):
    value, reason = NOT_PATHS[kind]
    for call in CALLS:
        with pytest.raises(BadInput, match=reason):
            call(value)


@pytest.mark.parametrize(
    "value", ["/", ".", "..", " ", "\ud800", "\udcff", "小" * 200, "a/b", os.devnull], ids=range(9)
)
def test_a_path_to_no_save_gets_a_printable_message(value, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for call in CALLS:
        with pytest.raises(BugPartyError) as refusal:
            call(value)
        assert str(refusal.value).isprintable()
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("value", ["/", ".", "..", "a/.."])
def test_a_new_save_cannot_be_a_folder(value, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SaveError):
        new_game("ladybug", path=value)


def test_any_kind_of_path_is_accepted(path):
    assert checked_path(str(path)) == checked_path(path) == checked_path(Gives(str(path))) == path


def test_a_word_is_not_taken_for_consent_to_take_over(path):
    with midway("ladybug", path) as session:
        with pytest.raises(BadInput, match="True or False"):
            open_game(path, take_over="no")
        session.undo()


@pytest.mark.parametrize("name", DEVICES)
def test_the_name_of_a_windows_device_is_refused_on_every_system(name, saves):
    with pytest.raises(BadInput, match=r"Windows keeps .* for a device"):
        Folder(saves).path_for(name)


@pytest.mark.parametrize("name", ["connie", "com10", "x.con", "nul x", "aux-1"])
def test_a_name_that_only_resembles_a_device_is_fine(name, saves):
    assert Folder(saves).path_for(name) == saves / f"{name}.jsonl"


@pytest.mark.skipif(not WINDOWS, reason="Only on Windows: elsewhere a path may have any name")
@pytest.mark.parametrize("name", DEVICES)
def test_a_path_to_a_device_is_refused_by_name(name, saves):
    with pytest.raises(BadInput, match="for a device"):
        new_game("ladybug", path=saves / f"{name}.jsonl")


@pytest.mark.skipif(WINDOWS, reason="Not on Windows: no file can have these names")
@pytest.mark.parametrize("name", DEVICES)
def test_a_save_that_has_such_a_name_opens_and_goes_to_the_bin_and_back(name, saves):
    folder, path = Folder(saves), saves / f"{name}.jsonl"
    with midway("ladybug", path) as session:
        expected = state(session)
    assert folder.move_in(folder.bin.move_in(folder.find(name))) == path
    assert state(open_game(path)) == expected
    assert folder.rename(path, "better").exists()


@pytest.fixture
def ignoring_case(monkeypatch):
    """The disk as on a Mac or a memory stick. On Windows it is the real one."""
    if WINDOWS:
        return
    link = os.link

    def lexists(path):
        return path.parent.is_dir() and path.name.lower() in map(str.lower, os.listdir(path.parent))

    def link_unless_taken(source, target):
        if lexists(target):
            raise FileExistsError(errno.EEXIST, "File exists")
        link(source, target)

    monkeypatch.setattr(os.path, "lexists", lexists)
    monkeypatch.setattr(os, "link", link_unless_taken)


def test_a_rename_can_change_only_the_case(saves, ignoring_case):
    for name in ("mia", "dad"):
        midway("ladybug", saves / f"{name}.jsonl").close()
    saved = (saves / "mia.jsonl").read_bytes()
    assert Folder(saves).rename(saves / "mia.jsonl", "Mia").read_bytes() == saved
    with pytest.raises(SaveExists):
        Folder(saves).rename(saves / "Mia.jsonl", "DAD")
    assert sorted(os.listdir(saves)) == ["Mia.jsonl", "dad.jsonl"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only on Linux: case tells files apart")
def test_a_rename_never_replaces_a_save_that_differs_in_case(saves):
    for name in ("mia", "Mia"):
        midway("ladybug", saves / f"{name}.jsonl").close()
    with pytest.raises(SaveExists):
        Folder(saves).rename(saves / "mia.jsonl", "Mia")
    assert sorted(os.listdir(saves)) == ["Mia.jsonl", "mia.jsonl"]


def test_renaming_while_another_program_reads_leaves_one_name(path):
    midway("ladybug", path).close()
    with path.open("rb"):
        if WINDOWS:
            with pytest.raises(SaveError, match="Cannot move game"):
                Folder(path.parent).rename(path, "other")
        else:
            Folder(path.parent).rename(path, "other")
    assert os.listdir(path.parent) == ["game.jsonl" if WINDOWS else "other.jsonl"]


@pytest.mark.skipif(WINDOWS, reason="Not on Windows: a rename there is one step")
def test_a_share_that_will_not_drop_the_old_name_keeps_only_that(path, monkeypatch):
    midway("ladybug", path).close()
    unlink = Path.unlink

    def busy(file, **options):
        if file == path:
            raise OSError(errno.EBUSY, "Resource busy")
        unlink(file, **options)

    monkeypatch.setattr(Path, "unlink", busy)
    with pytest.raises(SaveError, match="resource busy"):
        Folder(path.parent).rename(path, "other")
    assert os.listdir(path.parent) == ["game.jsonl"]
