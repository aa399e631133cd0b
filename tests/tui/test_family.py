"""New game: picking faces, and adding, changing and removing people."""

import re

import pytest

from bugparty_tui import Player, read_game
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.tui.screens import person
from tests.support.wired import FULL, settings_with, wired

pytestmark = pytest.mark.slow

THREE = (Player("Dad", 38), Player("Mia", 4), Player("Gran"))
CROWD = tuple(Player(f"Kid {letter}") for letter in "ABCDEFGHIJKLMNOPQRST")


@pytest.fixture(autouse=True)
def offers(monkeypatch):
    made = []
    monkeypatch.setattr(person, "offer_voice", made.append)
    return made


def names_in(save):
    return [player.name for player in read_game(save).players]


async def test_people_are_entered_once_and_enter_starts_the_same_game_again(saves, tmp_path):
    file = tmp_path / "settings.json"
    SettingsFile(file).store(Settings(child_lock=False))
    async with wired(saves, file=SettingsFile(file)) as terminal:
        await terminal.press("2")
        await terminal.click(r"\+ Person")
        await terminal.type("[/]")
        for key in "q", "tab", "9", "tab":
            await terminal.press(key)
            assert re.search("any +▼", terminal.text), "a change wiped the control beside it"
        await terminal.press("enter", "up", "enter")
        for label in ("owl", "Little player", "Save", r"\+ Person"):
            await terminal.click(label)
        await terminal.type("小明\x1b[2J")
        await terminal.press("tab", "4", "enter")
        for label in (r"\+ Robot", "standard", "little", "Everyone finishes", "Start"):
            await terminal.click(label)
    session = read_game(saves / "caterpillar-1.jsonl")
    assert session.players == (
        Player("[/]q", 9, "blue", portrait="owl", little=True),
        Player("小明", 4, "red", portrait="fox"),
        Player("Robot", None, "yellow", "casual", "robot-round"),
    )
    assert (session.game.setup.name, session.game.setup.everyone_finishes) == ("Little", True)
    async with wired(saves, file=SettingsFile(file)) as terminal:
        await terminal.press("2", "enter")
    assert read_game(saves / "caterpillar-2.jsonl").export() == session.export()


async def test_a_face_is_tapped_in_and_out_and_the_numbers_give_the_order_of_play(saves):
    async with wired(saves, family=THREE) as terminal:
        await terminal.press("1")
        assert all(map(terminal.shows, ("1 Mia", "2 Gran", "3 Dad", "Mia goes first")))
        x, y = terminal.find("1 Mia")
        await terminal.click((x, y - 3))
        assert all(map(terminal.shows, ("1 Dad", "2 Gran", "2 playing")))
        await terminal.click((x, y - 3))
        await terminal.press("down", "left", "space", "enter")
    assert names_in(saves / "ladybug-1.jsonl") == ["Gran", "Mia"]


async def test_the_voice_is_offered_when_somebody_becomes_little_and_only_then(saves, offers):
    file = settings_with(family=THREE, child_lock=False)
    async with wired(saves, file=file) as terminal:
        await terminal.press("1", "down", "right", "e", "tab", "5", "enter")
        assert (file.current.family[1].age, offers) == (5, [])
        await terminal.press("right", "e", "tab", "3")
        assert terminal.shows("[x] Little player")
        await terminal.press("enter")
        assert offers == [terminal.app]
        await terminal.press("e")
        await terminal.click("Little player")
        await terminal.click("Save")
    assert (file.current.family[2].little, len(offers)) == (False, 1)


async def test_a_robot_has_a_name_a_level_and_a_face(saves):
    file = settings_with(family=(Player("Robot", computer="casual"),))
    async with wired(saves, file=file) as terminal:
        await terminal.press("1", "down", "e")
        await terminal.type("Beep")
        for label in ("casual", "best", "tall robot", "Save"):
            await terminal.click(label)
    assert file.current.family == (Player("Beep", computer="best", portrait="robot-tall"),)


async def test_nobody_is_added_who_will_not_do_or_removed_by_a_second_enter(saves):
    file = settings_with(family=THREE, child_lock=False)
    async with wired(saves, file=file) as terminal:
        await terminal.press("1")
        await terminal.click(r"\+ Person")
        await terminal.type("mia")
        for keys, message in ([], "Two players are called"), (["tab", "x"], "An age is a whole"):
            await terminal.press(*keys, "enter")
            assert terminal.shows(message) and terminal.shows("Somebody new")
        await terminal.press("escape")
        for label in ("Edit", "Gran", "Remove"):
            await terminal.click(label)
        await terminal.press("enter")
        assert file.current.family == THREE
        await terminal.click("Remove")
        await terminal.press("left", "enter")
        assert (terminal.shows("Gran"), terminal.shows("2 playing")) == (False, True)
    assert [one.name for one in file.current.family] == ["Dad", "Mia"]


async def test_all_of_a_big_family_can_be_reached_in_the_smallest_window(saves):
    file = settings_with(family=CROWD, last_table=("Kid A", "Kid B"))
    async with wired(saves, size=(40, 16), look=FULL, file=file) as terminal:
        await terminal.press("2")
        while not terminal.shows("Kid T"):
            await terminal.click(r"▼ \d+ more")
        await terminal.click("Kid T")
        await terminal.press("down", *["up"] * 3, "space")
        assert terminal.shows("4 Kid H")
        await terminal.press("left", "space")
        assert terminal.shows("All 4 seats are taken")
        for label in ("standard", "little"):  # The notice goes, and the click still counts.
            await terminal.click(label)
        await terminal.click("Start")
    assert names_in(saves / "caterpillar-1.jsonl") == ["Kid A", "Kid B", "Kid T", "Kid H"]
    assert len(file.current.family) == len(CROWD)
