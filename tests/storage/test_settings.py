"""Settings and seats files: from the releases, with mistakes, linked, and shared by windows."""

import json
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from bugparty_tui import Player, SaveError
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.games.caterpillar.board_file import configure
from bugparty_tui.hosting.record import read_record, write_record
from bugparty_tui.storage import disk
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table.family import usual_rules
from bugparty_tui.table.line_up import LineUp
from tests.support.platforms import posix_only

FIRST_RELEASE = Path(__file__).with_name("first_release")
SECOND_RELEASE = Path(__file__).with_name("second_release")
"""Files that the releases wrote. Never edit them."""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_the_first_releases_settings_carry_over_and_lose_nothing_in_a_game(tmp_path):
    path = Path(shutil.copy(FIRST_RELEASE / "settings.json", tmp_path))
    file, game_type = SettingsFile(path), GAME_TYPES["caterpillar"]
    line_up, rules = LineUp(game_type, file.current), usual_rules(game_type, file.current)
    assert [player.name for player in line_up.picked] == ["Zoë", "Dad", "Computer", "Gran"]
    assert rules["board"] == "orchard"
    file.store(line_up.started(file.current, {**rules, "board": "little"}))
    after = SettingsFile(path).current
    assert after.family == (
        Player("Zoë", 4, "blue", portrait="fox"),
        Player("Dad", 38, "red", portrait="bear"),
        Player("Computer", None, "yellow", "best", "robot-round"),
        Player("Gran", None, "green", portrait="frog"),
        Player("Leo", 7, portrait="rabbit"),
    )
    assert (after.animation, after.meter) == (False, True)
    assert usual_rules(GAME_TYPES["ladybug"], after) == {"level": "hard"}
    assert usual_rules(game_type, after)["board"] == "little"


def test_the_first_releases_seats_file_keeps_its_board_and_seats():
    roster = read_record(FIRST_RELEASE / "table-1.seats.json")
    assert roster.rules == {"board": "little", "everyone_finishes": False}
    assert roster.players == [Player("Zoë", 4, "blue"), Player("Computer", None, "yellow", "best")]


def test_the_second_releases_settings_open_whole():
    file = SettingsFile(SECOND_RELEASE / "settings.json")
    assert file.problem is None
    stored = json.loads((SECOND_RELEASE / "settings.json").read_bytes())
    assert stored.pop("ascii") is False
    assert stored.items() <= msgspec.json.decode(msgspec.json.encode(file.current)).items()


@pytest.mark.parametrize("release", [FIRST_RELEASE, SECOND_RELEASE], ids=["1.0", "2.0"])
def test_a_releases_ascii_switch_holds_until_another_look_is_chosen(release, path):
    stored = json.loads((release / "settings.json").read_bytes())
    path.write_text(json.dumps({**stored, "ascii": True}))
    file = SettingsFile(path)
    file.store(replace(file.current, bell=True))
    assert (file.problem, SettingsFile(path).current.pictures) == (None, "ascii")
    file.store(replace(file.current, pictures="sixel"))
    assert SettingsFile(path).current.pictures == "sixel"


def test_the_second_releases_seats_file_opens_whole():
    roster = read_record(SECOND_RELEASE / "table-1.seats.json")
    assert (roster.rules["everyone_finishes"], roster.sequel, roster.token) == (True, 2, "A" * 22)
    assert roster.own_board == configure("little").board
    assert [(seat.player.name, seat.code, seat.key, seat.stand_in) for seat in roster.seats] == [
        ("Zoë", "1234-5678", "SHA256:example", True),
        ("Robot", None, None, False),
    ]


def test_a_person_may_be_typed_in_by_hand(path):
    path.write_text('{"family": [{"name": "Mia ", "age": "4", "colour": "", "portrait": " Owl"}]}')
    assert SettingsFile(path).current.family == (Player("Mia", 4, portrait="owl"),)


def test_the_look_may_be_typed_in_any_case(path):
    path.write_text('{"pictures": " Sixel", "glyphs": "HALVES"}')
    assert SettingsFile(path).current == Settings(pictures="sixel", glyphs="halves")


def test_one_window_does_not_undo_what_another_has_changed(path):
    mia, dad, gran, leo = map(Player, ("Mia", "Dad", "Gran", "Leo"))
    SettingsFile(path).store(Settings(family=(mia, dad)))
    one, other = SettingsFile(path), SettingsFile(path)
    one.store(replace(one.current, family=(mia, gran), meter=True))
    other.store(replace(other.current, animation=False))
    other.store(replace(other.current, family=(replace(mia, age=5), dad, leo)))
    family = replace(mia, age=5), leo, gran
    assert SettingsFile(path).current == Settings(animation=False, meter=True, family=family)


def test_two_windows_can_change_one_person_one_games_rules_and_its_lessons(path):
    mia = Player("Mia")
    SettingsFile(path).store(Settings(family=(mia,), rules={"g": {"a": "1", "b": "1"}}))
    one, other = SettingsFile(path), SettingsFile(path)
    for window, person, rules, name in (
        (one, replace(mia, age=4), {"a": "2", "b": "1"}, "ann"),
        (other, replace(mia, portrait="owl"), {"a": "1", "b": "2"}, "bo"),
    ):
        lists = {"family": (person,), "taught": {"g": (name,)}, "last_table": (name,)}
        window.store(Settings(rules={"g": rules}, **lists))
    assert SettingsFile(path).current == Settings(
        family=(Player("Mia", 4, portrait="owl"),),
        rules={"g": {"a": "2", "b": "2"}},
        taught={"g": ("bo", "ann")},
        last_table=("bo",),
    )


ADDS_PEOPLE = """
import sys
from pathlib import Path
from bugparty_tui import Player
from bugparty_tui.storage.settings import Settings, SettingsFile

file = SettingsFile(Path(sys.argv[1]))
print(flush=True)
sys.stdin.read()
for number in range(20):
    file.store(Settings(family=(*file.current.family, Player(f"{sys.argv[2]}{number}"))))
"""


@pytest.mark.slow
def test_processes_that_write_at_once_lose_nobody(path):
    command = [sys.executable, "-c", ADDS_PEOPLE, path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([*command, "a"], **pipes) as one,
        subprocess.Popen([*command, "b"], **pipes) as other,
    ):
        assert one.stdout.readline() and other.stdout.readline()
        one.stdin.close()
        other.stdin.close()
    assert len(SettingsFile(path).current.family) == 40
    assert sorted(os.listdir(path.parent)) == [".settings.json.spare", path.name]


def test_a_frozen_window_delays_a_change_and_does_not_lose_it(path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_PATIENCE", 0)
    file = SettingsFile(path)
    with pytest.raises(SaveError, match="another window is still writing"):
        disk.in_turn(path, lambda: file.store(Settings(meter=True)))
    file.store(replace(file.current, bell=True))
    assert SettingsFile(path).current == Settings(meter=True, bell=True)


def test_a_folder_is_refused_by_name_and_untouched(tmp_path):
    (folder := tmp_path / "Documents").mkdir()
    file = SettingsFile(folder)
    assert "Documents: it is not an ordinary file" in str(file.problem)
    with pytest.raises(SaveError, match="in Documents: it is not an ordinary file"):
        file.store(Settings(meter=True))
    assert list(tmp_path.rglob("*")) == [folder]


@posix_only("links need a privilege, and files have no modes")
def test_a_symbolic_link_is_written_through_and_permissions_stay(path, tmp_path):
    (link := tmp_path / "link.json").symlink_to(path)
    SettingsFile(link).store(Settings(meter=True))
    path.chmod(0o640)
    SettingsFile(link).store(Settings(bell=True))
    assert SettingsFile(path).current == Settings(bell=True)
    roster = read_record(FIRST_RELEASE / "table-1.seats.json")
    write_record(link, roster)
    assert (read_record(path), stat.S_IMODE(path.stat().st_mode)) == (roster, 0o640)


MIA, DAD = {"name": "Mia", "age": 4}, {"name": "Dad", "age": 38}
FAMILY = Player("Mia", 4), Player("Dad", 38)
LOCK_WARNING = " The child lock may be off."


def assert_left_out_named_and_kept(path, entries, expected, told):
    path.write_text(json.dumps(entries))
    file = SettingsFile(path)
    assert file.current == expected
    assert str(file.problem) == f"Part of settings.json is left out: {told}"
    file.store(replace(expected, bell=True, family=(Player("Leo"), *expected.family)))
    family = [{"name": "Leo"}, *entries.get("family", [])]
    assert json.loads(path.read_bytes()) == {**entries, "bell": True, "family": family}
    assert sorted(os.listdir(path.parent)) == [".settings.json.spare", path.name]


@pytest.mark.parametrize(
    ("entries", "sound", "told"),
    [
        ({"animaton": False}, {}, '"animaton" is unknown.'),
        ({"\ud800\x1b": 1}, {}, '"\\ud800\\x1b" is unknown.'),
        ({"animation": "no"}, {}, '"animation" cannot hold "no".'),
        ({"pictures": {}}, {}, '"pictures" cannot hold "{}".'),
        ({"Family": []}, {}, f'"Family" is unknown.{LOCK_WARNING}'),
        (
            {"rules": {"g": {"a": 1.5, "b": True}}},
            {"rules": {"g": {"b": True}}},
            '"rules: g: a" cannot hold "1.5".',
        ),
        ({"ascii": "maybe"}, {}, '"ascii" cannot hold "maybe".'),
    ],
    ids=range(7),
)
def test_a_bad_setting_costs_only_itself(entries, sound, told, path):
    entries = {**entries, "meter": True, "family": [MIA, DAD]}
    assert_left_out_named_and_kept(
        path, entries, Settings(meter=True, family=FAMILY, **sound), told
    )


@pytest.mark.parametrize(
    ("fields", "person", "told"),
    [
        ({"age": "four"}, Player("Zoë", little=True), '"Zoë: age" cannot hold "four".'),
        ({"age": -4}, Player("Zoë", little=True), '"Zoë: age" cannot hold "-4".'),
        ({"agee": 4}, Player("Zoë", little=True), '"Zoë: agee" is unknown.'),
        (
            {"age": 7, "little": "y"},
            Player("Zoë", 7, little=True),
            '"Zoë: little" cannot hold "y".',
        ),
        ({"age": 7, "color": "red"}, Player("Zoë", 7), '"Zoë: color" is unknown.'),
        ({"little": False, "age": []}, Player("Zoë", little=False), '"Zoë: age" cannot hold "[]".'),
        ({"portrait": "../x"}, Player("Zoë"), '"Zoë: portrait" cannot hold "../x".'),
    ],
    ids=range(7),
)
def test_a_bad_field_costs_only_itself_and_never_the_child_lock(fields, person, told, path):
    entries = {"family": [{"name": "Zoë", **fields}, MIA, DAD]}
    assert_left_out_named_and_kept(path, entries, Settings(family=(person, *FAMILY)), told)


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ("Zoë", '"family" cannot hold "Zoë".'),
        ({"nmae": "Zoë"}, '"family" cannot hold "{"nmae": "Zoë"}".'),
        ({"name": ""}, '"" is not a name of 1 to 16 visible characters.'),
        ({"name": "MIA"}, '"MIA" is given twice.'),
    ],
    ids=range(4),
)
def test_somebody_without_a_usable_name_costs_nobody_else(entry, told, path):
    entries = {"family": [MIA, DAD, entry]}
    assert_left_out_named_and_kept(path, entries, Settings(family=FAMILY), told + LOCK_WARNING)


@pytest.mark.parametrize(
    "text",
    [
        '{"family": {"name": "Mia"}}',
        '{"family": [{"name": "Mia"}], "family": []}',
        '{"family": [{"name": "Mia", "agee": 4}]}',
    ],
    ids=["wrong type", "repeated", "removed"],
)
def test_a_change_that_takes_a_bad_entrys_place_keeps_a_copy(text, path):
    path.write_text(text)
    SettingsFile(path).store(Settings(family=FAMILY[1:]))
    assert SettingsFile(path).current.family == FAMILY[1:]
    assert [old.read_text() for old in path.parent.glob("*.old")] == [text]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('\n{"family": [\n{"name": "Mia", "age": 4},]}', "a mistake at or before line 3"),
        ("[]", "Expected `object`"),
        ("[" * 60_000, "nested too deeply"),
    ],
    ids=range(3),
)
def test_a_file_that_cannot_be_read_is_never_written_over_and_is_told_until_mended(
    text, reason, path
):
    opened_before = SettingsFile(path)
    path.write_text(text)
    for file in (opened_before, SettingsFile(path)):
        with pytest.raises(SaveError, match=reason):
            file.store(Settings(meter=True))
    assert (path.read_text(), list(path.parent.iterdir())) == (text, [path])
    assert reason in str(file.problem)
    assert str(file.problem).endswith(LOCK_WARNING)
    path.write_text(json.dumps({"family": [MIA, DAD]}))
    file.store(replace(file.current, bell=True))
    assert SettingsFile(path).current == Settings(meter=True, bell=True, family=FAMILY)


def test_a_file_never_grows_past_the_size_that_can_be_read(path):
    path.write_text(text := json.dumps({"notes": [0] * 20_000}))
    with pytest.raises(SaveError, match="larger than the limit"):
        SettingsFile(path).store(Settings(meter=True))
    assert path.read_text() == text


def test_a_stray_comma_leaves_the_family_as_it_was_last_written(path):
    settings = Settings(family=(Player("Mia", 4),))
    SettingsFile(path).store(settings)
    slipped = path.read_text().rstrip()[:-1] + ",}"
    path.write_text(slipped)
    file = SettingsFile(path)
    assert (file.current, "the last sound copy is used" in str(file.problem)) == (settings, True)
    with pytest.raises(SaveError):
        file.store(replace(settings, meter=True))
    assert path.read_text() == slipped
