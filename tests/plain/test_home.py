from bugparty_tui import read_game
from bugparty_tui.plain.home import GAMES_AT_ONCE
from bugparty_tui.storage.settings import SettingsFile
from tests.plain.script import transcript
from tests.support.games import finished, midway, played_at

LADYBUG, CATERPILLAR, MANAGE, ALBUM, HOW_TO_PLAY, SETTINGS, LATEST = "1234567"
FAMILY_LINK = "7"
"""While there is no game in progress."""
NEXT_LIST, FIRST_GAME = "12"
REPLAY, RENAME, DELETE = "123"
BRING_BACK = "2"


async def test_a_wrong_line_gets_a_short_answer_and_enter_gets_the_list(saves):
    said = await transcript(saves, ["0", "99", "x" * 5000, "", "QUIT", HOW_TO_PLAY])
    assert (said.count("not on the list"), said.count("Bug Party home.")) == (3, 2)
    assert "go back" not in said
    assert "Eric Carle" in await transcript(saves, [HOW_TO_PLAY])


async def test_a_saved_game_is_replayed_renamed_deleted_brought_back_and_carried_on(saves, path):
    midway("ladybug", path).close()
    saved = path.read_bytes()
    steps = [[REPLAY], [RENAME, "../up"], [RENAME, "sunday"], [DELETE]]
    typed = [line for step in steps for line in (MANAGE, FIRST_GAME, *step)]
    said = await transcript(saves, typed)
    assert "home.\n  7 game: Mia and Dad, turn 12" in said
    assert "  1 Mia spun" in said
    assert not [*saves.glob("*.jsonl"), *saves.parent.glob("*.jsonl")]
    said = await transcript(saves, [MANAGE, NEXT_LIST, NEXT_LIST, FIRST_GAME, BRING_BACK, LATEST])
    assert "visit?" in said
    assert (saves / "sunday.jsonl").read_bytes() == saved


async def test_many_games_come_a_few_at_a_time(saves):
    for number in range(GAMES_AT_ONCE + 1):
        midway("ladybug", saves / f"game-{number}.jsonl", [f"Mia {number}"], turn=2).close()
        played_at(saves / f"game-{number}.jsonl", 1e9 + number)
    assert "game-0" not in await transcript(saves, [])
    assert "with Mia 0." in await transcript(saves, [str(int(LATEST) + GAMES_AT_ONCE), LATEST])


async def test_a_damaged_save_is_copied_only_after_a_yes(saves, path):
    midway("ladybug", path).close()
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:5], b"oops\n", *lines[5:]]))
    assert "damaged at line 6" in await transcript(saves, [LATEST, "n"])
    assert not (saves / "game-repaired.jsonl").exists()
    await transcript(saves, [LATEST, "yes"])
    assert read_game(saves / "game-repaired.jsonl").revision == 4


async def test_the_family_link_is_made_only_after_a_yes_and_withdrawn(saves, monkeypatch):
    monkeypatch.setattr("bugparty_tui.plain.family_link.home_address", lambda: None)
    monkeypatch.setattr("bugparty_tui.home.ports.USUAL_PORT", 0)
    assert "http" not in await transcript(saves, [FAMILY_LINK, "1", "n"])
    said = await transcript(saves, [FAMILY_LINK, "1", "y", FAMILY_LINK, "1", "y", FAMILY_LINK])
    before, _, after = said.partition("The family link is withdrawn.")
    assert (before.count("http://127.0.0.1:"), "http" in after) == (2, False)


async def test_a_setting_is_switched_said_and_kept(saves, tmp_path):
    said = await transcript(saves, [SETTINGS, "1", "m"], file=SettingsFile(tmp_path / "kept.json"))
    assert said.index("Memory helper is off.") < said.index("Memory helper is on.")
    assert SettingsFile(tmp_path / "kept.json").current.memory_helper


async def test_a_butterfly_outlasts_its_save_and_goes_only_after_a_yes(saves, path):
    finished("caterpillar", path).close()
    open_it = [ALBUM, "1", "1"]
    assert "'s butterfly, " in await transcript(saves, [*open_it, "2", "n"])
    path.unlink()
    assert "  1 Mia drew" in await transcript(saves, [*open_it, "1", *open_it, "2", "y"])
    assert "will be kept here" in await transcript(saves, [ALBUM])


async def test_the_list_takes_in_a_game_that_another_process_began(saves, path):
    def begin_a_game_elsewhere(_said):
        midway("ladybug", path).close()
        return HOW_TO_PLAY

    assert "7 game: Mia and Dad" in await transcript(saves, [begin_a_game_elsewhere])
