import os

from bugparty_tui import read_game
from bugparty_tui.plain.menu import SAVES_AT_ONCE
from bugparty_tui.storage.settings import SettingsFile
from tests.plain.script import transcript
from tests.support.games import finished, midway, played_at

LADYBUG, CATERPILLAR, SAVED, DELETED, HOW_TO_PLAY, SETTINGS, CONTINUE = "1234567"
CARRY_ON, REPLAY, RENAME, DELETE = "1234"


async def test_a_wrong_line_gets_a_short_answer_and_enter_gets_the_list(saves):
    said = await transcript(saves, ["0", "99", "x" * 5000, "", "QUIT", HOW_TO_PLAY])
    assert (said.count("not on the list"), said.count("Bug Party menu.")) == (3, 2)
    assert "go back" not in said
    assert "Eric Carle" in await transcript(saves, [HOW_TO_PLAY])


async def test_a_saved_game_is_replayed_renamed_deleted_brought_back_and_carried_on(saves, path):
    midway("ladybug", path).close()
    saved = path.read_bytes()
    steps = [[REPLAY], [RENAME, "../up"], [RENAME, "sunday"], [DELETE]]
    said = await transcript(saves, [line for step in steps for line in (SAVED, "1", *step)])
    assert "1 game: Mia and Dad, turn 12" in said
    assert "  1 Mia spun" in said
    assert not [*saves.glob("*.jsonl"), *saves.parent.glob("*.jsonl")]
    said = await transcript(saves, [SAVED, DELETED, "1", SAVED, "1", CARRY_ON])
    assert ("No games here." in said, "visit?" in said) == (True, True)
    assert (saves / "sunday.jsonl").read_bytes() == saved


async def test_many_saves_come_a_few_at_a_time_and_continue_finds_the_unfinished_one(saves):
    for number in range(SAVES_AT_ONCE + 1):
        path = saves / f"game-{number}.jsonl"
        (finished if number else midway)("ladybug", path, [f"Mia {number}"]).close()
        played_at(path, 1e9 + number)
    assert "game-0" not in await transcript(saves, [SAVED])
    assert "  1 game-0" in await transcript(saves, [SAVED, str(SAVES_AT_ONCE + 1)])
    assert "with Mia 0." in await transcript(saves, [CONTINUE])


async def test_a_damaged_save_is_copied_only_after_a_yes(saves, path):
    midway("ladybug", path).close()
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:5], b"oops\n", *lines[5:]]))
    assert "damaged at line 6" in await transcript(saves, [SAVED, "1", CARRY_ON, "n"])
    assert os.listdir(saves) == [path.name]
    await transcript(saves, [SAVED, "1", CARRY_ON, "yes"])
    assert read_game(saves / "game-repaired.jsonl").revision == 4


async def test_a_game_that_is_open_elsewhere_is_left_alone(saves, path):
    with midway("ladybug", path) as elsewhere:
        said = await transcript(saves, [SAVED, "1", CARRY_ON, "n"])
        elsewhere.undo()
    assert "visit?" not in said


async def test_a_setting_is_switched_said_and_kept(saves, tmp_path):
    said = await transcript(saves, [SETTINGS, "1", "m"], file=SettingsFile(tmp_path / "kept.json"))
    assert said.index("Memory helper is off.") < said.index("Memory helper is on.")
    assert SettingsFile(tmp_path / "kept.json").current.memory_helper
