"""The failures met in play: their English never changes, and all of each can be translated.

Names and folders here have no Latin letters, so any that the pseudo-language shows are English.
"""

import errno
import os
import re
import socket
from contextlib import contextmanager
from pathlib import Path

import pytest

from bugparty_tui import BugPartyError, Player, check_save, new_game, open_game, read_game
from bugparty_tui.engine.catalogue import Catalogue
from bugparty_tui.engine.errors import SaveDamaged, cause
from bugparty_tui.engine.numbers import in_thousands
from bugparty_tui.engine.seating import parse_age
from bugparty_tui.engine.words import Language
from bugparty_tui.games.caterpillar import GAME_TYPE, board_file
from bugparty_tui.hosting import listening
from bugparty_tui.hosting.limits import Failures
from bugparty_tui.hosting.own_boards import OwnBoards
from bugparty_tui.session.listing import entry_for, find_latest
from bugparty_tui.storage import disk
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import FILE_LIMIT, SettingsFile
from tests.support.pseudo import pseudo_language


def check(words, english, *, kept=""):
    assert str(words) == english
    assert not re.findall("[A-Za-z]+", pseudo_language().render(words).replace(kept, ""))


@contextmanager
def refused(english, *, kept=""):
    with pytest.raises(BugPartyError) as caught:
        yield
    assert str(caught.value) == english
    check(caught.value.words, english, kept=kept)


@pytest.fixture
def save(tmp_path, monkeypatch):
    """It has a header and one action, in the current folder."""
    monkeypatch.chdir(tmp_path)
    with new_game("ladybug", seed=1, path="7.jsonl") as session:
        session.play()
    return Path("7.jsonl")


@pytest.mark.parametrize(
    ("players", "english"),
    [
        (["1", " "], "A player's name cannot be empty."),
        (
            ["1", "2\0"],
            'A player\'s name cannot contain invisible or control characters: "2\\x00".',
        ),
        (
            ["1", "2" * 17],
            "A player's name can be at most 16 characters long (wide ones count as two): "
            '"22222222222222222" is too long.',
        ),
        (["1", "1"], 'Two players are called "1". Each needs a name.'),
        (["1"], "Let's Feed the Very Hungry Caterpillar is for 2 to 4 players, not 1."),
        (["1", Player("2", computer="9")], 'A computer player is random, casual or best, not "9".'),
        (["1", Player("2", colour="9")], 'Choose red, yellow, green or blue, not "9".'),
        (
            [Player("1", colour="red"), Player("2", colour="red")],
            "Two players chose red. Each needs their own colour.",
        ),
    ],
)
def test_players_who_cannot_play(players, english):
    with refused(english, kept="\\x00"):
        new_game("caterpillar", players)


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("", "A save's name cannot be empty."),
        ("8\0", 'A save\'s name cannot contain invisible or control characters: "8\\x00".'),
        (
            "8" * 41,
            "A save's name can be at most 40 characters long (wide ones count as two): "
            f'"{"8" * 41}" is too long.',
        ),
        (
            "8/9",
            '"8/9" cannot be a file name. Leave out / \\ : * ? " < > |, '
            "and start and end with a letter or digit.",
        ),
        ("8", "There is already a saved game called 8."),
    ],
)
def test_names_that_a_save_cannot_have(save, name, english):
    Path("8.jsonl").touch()
    with refused(english, kept="\\x00"):
        Folder(Path()).rename(save, name)


def test_saves_that_are_missing_or_in_the_way(save):
    with refused("Cannot open 8: no such file or directory."):
        open_game("8.jsonl")
    with refused('There is no save called "8" in ..'):
        Folder(Path()).find("8")
    os.mkdir("9.jsonl")
    with refused("Cannot read 9: it is not an ordinary file."):
        read_game("9.jsonl")
    with refused("There is already a folder called 9."):
        new_game("ladybug", path="9.jsonl")
    Path("deleted").touch()
    with refused("Cannot move 7: a file is where the folder should be."):
        Folder(Path()).bin.move_in(save)


def test_a_save_that_is_in_use_or_lost(save):
    with open_game(save) as session:
        with refused("7 is open elsewhere."):
            open_game(save)
        with save.open("ab") as file:
            file.write(b"{}\n")
        with refused("7 was changed by another program, so it has stopped here."):
            session.undo()
    with refused("7 has been closed."):
        session.undo()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot take a game over")
def test_a_save_that_is_taken_over(save):
    with open_game(save) as first, open_game(save, take_over=True):
        for _every_time in range(2):
            with refused("7 was taken over or moved, so it has stopped here."):
                first.undo()


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (errno.ENOSPC, "No space left on device"),
        (errno.EDQUOT, "Disk quota exceeded"),
        (errno.EROFS, "Read-only file system"),
        (errno.EACCES, "Permission denied"),
        (errno.EIO, "Input/output error"),
    ],
)
def test_a_disk_that_cannot_be_written(save, monkeypatch, number, text):
    def fail(*_arguments):
        raise OSError(number, text)

    english = (
        f"Cannot save: {text.lower()}. That move was not played, and the earlier ones are safe. "
        "Make some room, then try it again."
    )
    with open_game(save) as session, refused(english):
        monkeypatch.setattr(disk, "write_at", fail)
        session.undo()


@pytest.mark.parametrize(
    ("pattern", "replacement", "english"),
    [
        (
            rb'"format":\d+',
            b'"format":99',
            "7 was saved by a newer Bug Party (format 99; this one reads up to 3). "
            "Upgrade Bug Party to open it. The file has not been changed.",
        ),
        (
            rb"(?s).+",
            b"",
            "7 is damaged at line 1: the file is empty. "
            "That line sets the game up, so only a backup can bring it back.",
        ),
        (rb"\n.+\n", b"\n?\n", "7 is damaged at line 2: it is not a whole JSON object."),
        (
            rb"\n(.+\n)",
            rb"\n\1\1",
            "7 is damaged at line 3: "
            "the line was changed, repeated or moved, or the one before it is missing.",
        ),
    ],
)
def test_a_save_that_cannot_be_opened(save, pattern, replacement, english):
    save.write_bytes(re.sub(pattern, replacement, save.read_bytes()))
    with refused(english):
        read_game(save)


def test_the_reason_for_damage_is_a_string(save):
    save.write_bytes(b"")
    assert check_save(save).damage.reason == "the file is empty"


def test_a_save_that_was_cut_short(save):
    save.write_bytes(save.read_bytes()[:-9])
    english = "7 was cut short after line 1, as by a power cut. It opens at the last whole action."
    session = read_game(save)
    check(session.notice_words, english)
    assert session.notice == check_save(save).notice == english


def test_saves_that_are_passed_over(save):
    save.unlink()
    for name in "123":
        Path(f"{name}.jsonl").touch()
        os.utime(f"{name}.jsonl", (0, 0))
    latest = find_latest(Folder(Path()))
    warning = str(latest.warning_words)
    check(latest.warning_words, warning)
    assert warning.startswith("A recent save was passed over. 1 is damaged at line 1")
    assert warning.endswith(" back. 2 other saves cannot be opened either.")


def test_a_settings_file_that_cannot_be_read(tmp_path):
    (path := tmp_path / "settings.json").write_bytes(b" " * (FILE_LIMIT + 1))
    check(
        SettingsFile(path).problem,
        "Cannot read settings.json: it is larger than the limit of 65,536 bytes. "
        "Until it is mended, the family is missing and no change is kept. "
        "The child lock may be off.",
        kept="settings.json",
    )


def test_a_settings_file_with_mistakes(tmp_path):
    (path := tmp_path / "7").write_text('{"1": 0, "1": 0, "family": [2, 3, 4]}')
    english = (
        'Part of 7 is left out: "1" is given twice, "1" is unknown, "family" cannot hold "2" '
        "and 2 more are wrong. The child lock may be off."
    )
    check(SettingsFile(path).problem, english, kept="family")


def test_a_port_that_is_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        english = (
            f'Cannot listen on "127.0.0.1", port {port}: address already in use. '
            "Stop the program that has it, or choose another --port."
        )
        with refused(english, kept="--port"):
            listening.bind("127.0.0.1", port)


def test_too_many_wrong_seat_codes():
    words = Failures(0).refusal("127.0.0.1")
    check(words, "Too many wrong tries. Please wait a minute.")


def test_a_board_with_no_name():
    text = (Path(board_file.__file__).parent / "boards" / "little.toml").read_text("utf-8")
    board = board_file.parse_board(text.replace('name = "Little"', ""))
    check(
        OwnBoards(GAME_TYPE, [board]).game_type.options[0].choices["own-1"],
        "Our own board: the host's own",
    )


def test_a_language_has_its_own_quotation_marks_and_figures(save):
    translations = {
        '"{text}"': ("<{text}>",),
        "English detail\x04{detail}": ("[{detail}]",),
        "{thousands},{rest}": ("{thousands}.{rest}",),
        "{year}-{month}-{day} {time}": ("{day}/{month}/{year}",),
    }
    render = Language("xx", Catalogue({}, translations)).render
    with pytest.raises(BugPartyError) as caught:
        parse_age("{x}")
    assert render(caught.value.words).endswith("not <{x}>.")
    assert render(cause(OSError(errno.EMFILE, "Too many open files"))) == "[too many open files]"
    assert render(SaveDamaged("7", 2, "a detail").words) == "7 is damaged at line 2: [a detail]."
    assert [render(in_thousands(n)) for n in (999, 1_002_030)] == ["999", "1.002.030"]
    entry = entry_for(save)
    year, month, day = re.fullmatch(r"(\d{4})-(\d\d)-(\d\d) \d\d:\d\d", entry.date).groups()
    assert render(entry.date_words) == f"{day}/{month}/{year}"
