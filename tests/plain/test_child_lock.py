"""The lines obey the child lock, for a person. A pipe is no child."""

from bugparty_tui import Player, read_game
from bugparty_tui.storage.settings import SettingsFile
from tests.plain.script import transcript
from tests.plain.test_home import DELETE, FIRST_GAME, MANAGE, SETTINGS
from tests.support.games import midway
from tests.support.tables import digits_in

FAMILY = Player("Mia", age=4), Player("Dad", age=38)
PERSON = {"has_terminal": True, "is_person": True}
GATE = "Child lock. Grown-ups, type these as digits:"


def the_code(said):
    return " ".join(map(str, digits_in(said[-1])))


async def test_quitting_the_timeline_the_language_and_a_second_undo_take_the_code(
    saves, path, clock
):
    def a_second_later(_said):
        clock.now += 10
        return "u"

    typed = ["u", "q", "1", "t", "", "fr", "q", a_second_later, "", a_second_later, the_code, "q"]
    said = await transcript(
        saves, [*typed, the_code, "b"], midway("ladybug", path, FAMILY), speaks=PERSON
    )
    assert (said.count(GATE), said.count("Verrou enfant"), "Bug Party home" in said) == (
        5,
        1,
        False,
    )
    assert read_game(path).take_backs == 2 and GATE in said.splitlines()[-1]


async def test_a_pipe_and_a_lock_that_is_off_for_good_ask_for_no_code(saves):
    for name, options in ("a", {}), ("b", {"speaks": PERSON, "child_lock": False}):
        session = midway("ladybug", saves / f"{name}.jsonl", FAMILY)
        said = await transcript(saves, ["u", "u", "m"], session, **options)
        assert (session.take_backs, "Bug Party home" in said) == (2, True)


async def test_switching_the_lock_off_for_good_takes_the_code(saves):
    file, settings, child_lock = SettingsFile(None), SETTINGS, "3"
    for answer, is_on in ("1", True), (the_code, False):
        await transcript(saves, [settings, child_lock, answer], file=file, speaks=PERSON)
        assert file.current.child_lock == is_on


async def test_deleting_a_little_players_save_takes_the_code(saves, path):
    midway("ladybug", path, FAMILY).close()
    for answer, is_kept in ("1", True), (the_code, False):
        await transcript(saves, [MANAGE, FIRST_GAME, DELETE, answer], speaks=PERSON)
        assert path.exists() == is_kept
