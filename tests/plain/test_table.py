import random
import re

import pytest

from bugparty_tui import new_game
from bugparty_tui.games.caterpillar.board_file import SHIPPED
from tests.plain.script import transcript
from tests.support.games import choosing, finished, midway, play_on


def flying():
    """Purple is about to visit."""
    session = new_game("ladybug", ["Mia"], seed=7, ant_chance=0.01)
    return play_on(session, choosing)


@pytest.mark.parametrize("is_on", [False, True])
async def test_the_memory_helper_marks_those_who_said_no(is_on, saves):
    session = new_game("ladybug", ["Mia"], seed=7, ant_chance=0.01)
    game = session.game
    play_on(session, lambda s: game.untried(s.position) != game.numbered(s.position))
    refused = game.numbered(session.position).keys() - game.untried(session.position).keys()
    said = await transcript(saves, [], session, memory_helper=is_on)
    marked = {int(number) for number in re.findall(r"(\d) .* \(said no before\)", said)}
    assert marked == (refused if is_on else set())


@pytest.mark.parametrize("typed", ["5", "Light Blue", " lightblue ", "۵", "(", "５"])  # noqa: RUF001
async def test_a_ladybug_is_chosen_by_colour_or_by_a_number_on_any_keyboard(typed, saves):
    session = flying()
    await transcript(saves, [typed], session)
    assert session.history.current.choice == 5


async def test_a_fruit_is_chosen_by_name_and_one_out_of_reach_is_refused(saves):
    session = new_game("caterpillar", ["Mia", "Dad"], seed=7)
    play_on(session, lambda s: "pear" in s.choices() and "orange" not in s.choices())
    before = session.revision
    await transcript(saves, ["orange", "The Pear"], session)
    assert (session.revision, session.history.current.choice) == (before + 1, "pear")


@pytest.mark.parametrize("typed", ["u", "U", "undo", "г", "ع", "θ"])  # noqa: RUF001
async def test_undo_works_on_any_keyboard_and_as_a_word(typed, saves):
    assert "Took back: Mia spun" in await transcript(saves, [typed], flying())


async def test_the_question_comes_before_its_choices_which_are_not_repeated_unasked(saves):
    lines = (await transcript(saves, ["h", "banana"], flying())).splitlines()
    listed = [number for number, line in enumerate(lines) if line.startswith("  ")]
    assert (len(listed), lines[listed[0] - 1].endswith("visit?")) == (7, True)
    assert re.fullmatch(r"Mia: Who will .* visit\? Type .* or \d\.", lines[-1])
    assert (await transcript(saves, ["b"], flying())).count("  5 Light blue") == 2


@pytest.mark.slow
@pytest.mark.parametrize("board", SHIPPED)
async def test_no_space_is_ever_called_by_its_identifier(board, saves):
    session, pick = new_game("caterpillar", ["Mia", "Dad"], seed=1, board=board), random.Random(1)
    fruits = {str(name) for name in session.wording.names()}
    # The little board has spaces called a and b, which are also a word and a key.
    identifiers = set(session.game.track.neighbours) - fruits - {"a", "b"}

    def typed():
        while not session.over:
            numbers = [str(number) for number in session.game.numbered(session.position)]
            yield from ("b", "h", "99", pick.choice(sorted(fruits)), pick.choice(numbers or [""]))
        yield from ("b", "u", "r", "t", "")

    said = await transcript(saves, typed(), session, meter=True)
    assert identifiers and "Game over." in said
    assert not re.search(r"(?m)^  \d+ [ab]\b|\b(on|to|space) [ab][.,]", said)
    assert identifiers & set(re.findall(r"[\w-]+", said)) == set()


async def test_the_timeline_numbers_every_move_and_carries_on_from_one(saves):
    session = midway("caterpillar")
    last = session.revision
    said = await transcript(saves, ["t", "", "t", "999", "t", str(last)], session)
    assert (f"  {last} " in said, f"The last move is {last}." in said) == (True, True)
    assert session.revision == last
    await transcript(saves, ["t", "2"], session)
    assert (session.history.cursor, session.take_backs) == (2, 1)


async def test_the_timeline_reaches_a_line_of_play_that_was_left(saves):
    session = finished("ladybug")
    end = session.history.current
    session.jump(0)
    play_on(session, lambda s: len(s.lines()) > 1, seed=1)
    said = await transcript(saves, ["t", "o", str(end.depth)], session)
    assert ("line of play 1 of 2" in said, session.history.current) == (True, end)


async def test_again_starts_a_new_save_and_the_menu_frees_it(saves):
    said = await transcript(saves, ["a", "t", "m", "7"], finished("ladybug"))
    assert said.count("Mia: press Enter to spin.") == 3
    assert "Nothing has been played yet." in said
    assert [path.name for path in saves.glob("*.jsonl")] == ["ladybug-1.jsonl"]
