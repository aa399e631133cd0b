"""The settings and seats files of the first release, and two windows with one settings file."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from bugparty_tui import Player
from bugparty_tui.games import BOXES
from bugparty_tui.hosting.roster import read_roster
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table.family import usual_rules
from bugparty_tui.table.line_up import LineUp

FIRST_RELEASE = Path(__file__).with_name("first_release")
SECOND_RELEASE = Path(__file__).with_name("second_release")
"""Files that the releases wrote. Never edit them."""


def test_the_first_releases_settings_carry_over_and_lose_nothing_in_a_game(tmp_path):
    path = Path(shutil.copy(FIRST_RELEASE / "settings.json", tmp_path))
    file, box = SettingsFile(path), BOXES["caterpillar"]
    line_up, rules = LineUp(box, file.current), usual_rules(box, file.current)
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
    assert usual_rules(BOXES["ladybug"], after) == {"level": "hard"}
    assert usual_rules(box, after)["board"] == "little"


def test_the_first_releases_seats_file_keeps_its_board_and_seats():
    roster = read_roster(FIRST_RELEASE / "table-1.seats.json")
    assert roster.rules == {"board": "little", "everyone_finishes": False}
    assert roster.players == [Player("Zoë", 4, "blue"), Player("Computer", None, "yellow", "best")]


def test_a_person_may_be_typed_in_by_hand(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"family": [{"name": "Mia ", "age": "4", "colour": "", "portrait": " Owl"}]}')
    assert SettingsFile(path).current.family == (Player("Mia", 4, portrait="owl"),)


def test_one_window_does_not_undo_what_another_has_changed(tmp_path):
    path = tmp_path / "settings.json"
    mia, dad, gran, leo = map(Player, ("Mia", "Dad", "Gran", "Leo"))
    SettingsFile(path).store(Settings(family=(mia, dad)))
    one, other = SettingsFile(path), SettingsFile(path)
    one.store(replace(one.current, family=(mia, gran), meter=True))
    other.store(replace(other.current, animation=False))
    other.store(replace(other.current, family=(replace(mia, age=5), dad, leo)))
    family = replace(mia, age=5), leo, gran
    assert SettingsFile(path).current == Settings(animation=False, meter=True, family=family)


def test_a_file_that_is_spoiled_while_the_game_is_open_is_kept_aside(tmp_path):
    path = tmp_path / "settings.json"
    file = SettingsFile(path)
    path.write_text('{"family": [')
    file.store(Settings(meter=True))
    assert [old.read_text() for old in tmp_path.glob("*.old")] == ['{"family": [']
    assert SettingsFile(path).current.meter
