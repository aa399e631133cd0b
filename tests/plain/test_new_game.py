"""The family and New game, in lines."""

from bugparty_tui import Player, read_game
from bugparty_tui.storage.settings import SettingsFile
from tests.plain.script import transcript
from tests.support.wired import settings_with

LADYBUG, CATERPILLAR = "12"
START, ADD_PERSON, ADD_COMPUTER, PICK, CHANGE, BOARD, EVERYONE_FINISHES = "1234567"
NAME, FACE, LITTLE, AGE, COLOUR, REMOVE = "123456"
FIVE = tuple(Player(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed"))


async def test_a_new_game_is_set_up_in_words_and_remembered(saves, tmp_path):
    people = [ADD_PERSON, "q", "38", "Blue", ADD_PERSON, "[b]{x}", "۴", "", ADD_COMPUTER, "3"]
    typed = [CATERPILLAR, *people, BOARD, "2", EVERYONE_FINISHES, START]
    said = await transcript(saves, typed, file=SettingsFile(tmp_path / "kept.json"))
    game = read_game(saves / "caterpillar-1.jsonl")
    assert game.players == (
        Player("q", 38, "blue", portrait="fox"),
        Player("[b]{x}", 4, "red", portrait="bear"),
        Player("Robot", None, "yellow", "best", "robot-round"),
    )
    assert (game.game.setup.name, game.game.setup.everyone_finishes) == ("Little", True)
    assert "[b]{x}: press Enter to draw." in said
    said = await transcript(saves, [CATERPILLAR], file=SettingsFile(tmp_path / "kept.json"))
    assert "with q, [b]{x} and Robot." in said
    assert "Everyone finishes (now on)" in said


async def test_a_bad_answer_is_asked_again_and_the_good_ones_are_kept(saves):
    answers = ["player 2", "\x1b[2J", "Mia", "four", "200", "4", "mauve", "green"]
    said = await transcript(saves, [CATERPILLAR, ADD_PERSON, *answers, START])
    mia, extra = read_game(saves / "caterpillar-1.jsonl").players
    assert (mia, extra.name) == (Player("Mia", 4, "green", portrait="fox"), "Player 2")
    for reason in ("Two players are called", "control", 'not "four"', 'not "mauve"'):
        assert reason in said
    assert "\x1b" not in said


async def test_the_family_is_picked_by_number_and_too_few_or_too_many_are_told(saves):
    typed = [CATERPILLAR, PICK, *"5123", "m", START, PICK, "5", "m", START]
    said = await transcript(saves, typed, file=settings_with(family=FIVE))
    for words in ("All 4 seats are taken", "Pick at least 2", "5 Ed has seat 2"):
        assert words in said
    assert [p.name for p in read_game(saves / "caterpillar-1.jsonl").players] == ["Di", "Ed"]


async def test_somebody_is_changed_and_somebody_is_removed_only_after_a_yes(saves):
    file = settings_with(family=FIVE[:3])
    ann = ["1", NAME, "bo", "Anna", FACE, "8", AGE, "7", LITTLE, COLOUR, "red", REMOVE, "n", "m"]
    await transcript(saves, [LADYBUG, CHANGE, *ann, CHANGE, "2", REMOVE, "y"], file=file)
    anna = Player("Anna", 7, "red", portrait="panda", little=True)
    assert file.current.family == (anna, Player("Cy", portrait="frog"))
