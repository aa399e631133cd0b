import codecs
import subprocess
import sys
from pathlib import Path

import pytest

import bugparty_tui.games.caterpillar as caterpillar
from bugparty_tui import BadInput, read_game
from bugparty_tui.games.caterpillar.board_file import SHIPPED, configure
from bugparty_tui.session import plan_game
from tests.support.games import finished, midway, play_on
from tests.support.platforms import linux_only

LITTLE = (Path(caterpillar.__file__).parent / "boards" / "little.toml").read_text()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "board.toml"


@pytest.mark.parametrize("board", SHIPPED)
def test_each_shipped_board_can_be_won(board):
    assert finished("caterpillar", board=board).over


def test_little_is_shorter_and_orchard_is_longer_with_dead_ends():
    plans = {name: plan_game("caterpillar", board=name) for name in SHIPPED}
    turns = {
        n: plan.game_type.adviser(plan.game).odds()["expected_turns"] for n, plan in plans.items()
    }
    assert turns["little"] < turns["standard"] < turns["orchard"]
    assert plans["orchard"].game.track.neighbours["reeds"] == ["pond"]


@pytest.mark.parametrize(
    "data",
    [
        LITTLE.replace("\n", "\r\n").encode(),
        LITTLE.replace("\n", "\r").encode(),
        LITTLE.replace("\n", "  \n\n").rstrip().encode(),
        codecs.BOM_UTF8 + LITTLE.encode(),
        LITTLE.encode("utf-16"),
        LITTLE.encode("utf-16-be"),
        LITTLE.replace("apple", "Apple").replace("red", "RED").replace("junk", "Junk").encode(),
        LITTLE.replace('"pear"', '"PEAR"').replace("[cards]", "[Cards]").encode(),
    ],
    ids=range(8),
)
def test_a_board_reads_the_same_however_it_was_saved(file, data):
    file.write_bytes(data)
    assert configure(file) == configure("little")


MANY = "".join(f"x{n} = [{n}, 500]\n" for n in range(50))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"b", "plum", "c"', '"b", "c"', "cannot be won: the plum is unreachable"),
        ('["e", "butterfly"]', '["e", "moon"]', 'unknown space, "moon"'),
        ('red = "a"', 'red = "moon"', 'red START is on an unknown space, "moon"'),
        ('red = "a"', 'red = "apple"', "must be an ordinary space"),
        ('red = "a"\n', "", "no START for red"),
        ('red = "a"', 'mauve = "a"', 'not "mauve"'),
        ("1 = 8\n2 = 8\n3 = 6\njunk = 2\nleaf = 4", "junk = 9", "deck cannot move"),
        ("1 = 8", "7 = 8", 'not "7"'),
        ("1 = 8", "1 = -1", "less than 0"),
        ("1 = 8", "1 = 8000", "the limit is 200"),
        ("1 = 8", '1 = "lots"', '"1" must be a whole number'),
        ("butterfly = [50, 52]", "", 'cannot be won: there is no space called "butterfly"'),
        ("butterfly = [50, 52]", "butterfly = [50, 0]", '"butterfly" have the same place'),
        ("butterfly = [50, 52]", "butterfly = [50.5, 52]", "two whole numbers"),
        ("butterfly = [50, 52]", "butterfly = [5000, 52]", "from 0 to 1000"),
        ("[spaces]", "[spaces]\nisland = [30, 40]", '"island" is unreachable'),
        ("[spaces]", f"[spaces]\n{MANY}", "61 spaces, and the limit is 60"),
        ("[spaces]", "[spaces]\nAPPLE = [30, 40]", "given twice"),
        ("[spaces]", '[spaces]\n"\\u001b[2J" = [30, 40]', "control characters"),
        ('["e", "butterfly"]', '["e", "e"]', "linked to itself"),
        ('["e", "butterfly"]', '["apple", "butterfly", "pear"], ["e", "butterfly"]', "7 links"),
        ("[cards]", "[kards]", r"needs a \[cards\] table"),
        ("name =", "nmae =", 'not "nmae"'),
        ('"Little"', "3", "name must be in quotes"),
        ('["e", "butterfly"]', '["e", 3]', "needs links, as chains of spaces"),
        ('"Little"', "\u201cLittle\u201d", "not valid TOML.*curly quotes"),
        ('red = "a"', 'red =\u00a0"a"', "not valid TOML.*special space"),
        ("[starts]", "[starts", "not valid TOML.*line"),
        ('"Little"', "[" * 5000, "nested too deeply|not valid TOML"),
        ('"Little"', f'"{"x" * 70000}"', "larger than the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_mistakes_are_refused_by_name(file, old, new, message):
    assert old in LITTLE
    file.write_text(LITTLE.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=message):
        configure(file)


def mistakes(file, *changes):
    text = LITTLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    file.write_text(text)
    with pytest.raises(BadInput) as refusal:
        configure(file)
    return [line.strip() for line in str(refusal.value).splitlines()]


def test_all_mistakes_are_listed_together_and_none_is_made_up(file):
    first, *found = mistakes(
        file,
        ("butterfly = [50, 52]", "butterfly = [50.5, 52]\nisland = [30, 40]"),
        ('red = "a"', "red = 1"),
        ('["e", "butterfly"]', '["e", "butterfly", "moon"], ["a", "moon"]'),
        ("1 = 8", "7 = 8"),
        ("2 = 8", "2 = -8"),
    )
    assert first.endswith("It has 6 mistakes:")
    assert found == [
        'In [spaces], "butterfly" must be two whole numbers, such as [3, 5].',
        'In [starts], "red" must be a space in quotes, such as "r2".',
        'A link names an unknown space, "moon".',
        'The space "island" is unreachable, as no links lead to it.',
        'The cards are 1, 2, 3, 4, 5, 6, junk and leaf, not "7".',
        'The count of card "2" cannot be less than 0.',
    ]


def test_links_in_the_wrong_place_are_one_mistake(file):
    links = LITTLE[LITTLE.index("links =") : LITTLE.index("[spaces]")]
    for table in ("[spaces]", "[cards]"):
        (only,) = mistakes(file, (links, ""), (table, f"{table}\n{links}"))
        assert only.endswith(f"Move links above the first table: it is inside {table}.")


def test_a_long_list_of_mistakes_is_cut_short(file):
    found = mistakes(file, ("[spaces]", f"[spaces]\n{MANY}"))
    assert (found[0][-12:], len(found), found[-1]) == ("51 mistakes:", 22, "And 31 more.")


class BytesPath:
    def __fspath__(self):
        return b"little"


@pytest.mark.parametrize(
    "board",
    [
        0,
        3,
        True,
        1.5,
        b"little",
        BytesPath(),
        ["little"],
        {},
        "",
        "a\0b",
        Path("\0"),
        "\ud800",
        "x" * 9999,
    ],
    ids=lambda board: type(board).__name__,
)
def test_what_is_no_board_is_refused(board):
    with pytest.raises(BadInput, match="board"):
        configure(board)


def test_a_missing_file_a_folder_and_a_code_page_are_refused(file):
    with pytest.raises(BadInput, match="no such file"):
        configure(file)
    with pytest.raises(BadInput, match="not an ordinary file"):
        configure(file.parent)
    file.write_bytes(LITTLE.replace("Little", "Zoë").encode("cp1252"))
    with pytest.raises(BadInput, match="line 1 is not Unicode text; save it as UTF-8"):
        configure(file)


UNDER_A_CAP = """
import resource, sys
from bugparty_tui import BadInput, new_game

resource.setrlimit(resource.RLIMIT_AS, (256 * 2**20,) * 2)
try:
    new_game("caterpillar", board=sys.argv[1])
except BadInput as error:
    print(error)
"""


@linux_only("elsewhere memory cannot be capped")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "part"), [("{}a=1", "a."), ("[{}a]", '"\\"".'), ("x = {{{}a=1}}", " '' .\t")]
)
def test_a_key_of_thousands_of_parts_is_refused_in_little_memory(line, part, file):
    file.write_text("# A board\n" + line.format(part * (65_000 // len(part))))
    said = subprocess.run([sys.executable, "-c", UNDER_A_CAP, file], capture_output=True, text=True)
    assert "Line 2 joins more than 16 names with dots." in said.stdout, said.stderr


def test_a_row_of_dots_in_a_comment_is_no_key(file):
    file.write_text(f"# {'.' * 70}\n# {'. ' * 35}\n{LITTLE}")
    assert configure(file) == configure("little")


def test_a_save_carries_its_board(file, path):
    file.write_text(LITTLE.replace("1 = 8", "1 = 3"))
    midway("caterpillar", path, turn=3, board=file).close()
    file.unlink()
    assert play_on(read_game(path)).game.setup.cards["1"] == 3


@pytest.mark.parametrize(("cards", "turns"), [("leaf = 1", 6), ("leaf = 1\njunk = 3", 24)])
def test_the_solver_on_decks_that_can_be_worked_out_by_hand(file, cards, turns):
    file.write_text(LITTLE.split("[cards]")[0] + f"[cards]\n{cards}")
    plan = plan_game("caterpillar", board=file)
    assert plan.game_type.adviser(plan.game).odds()["expected_turns"] == pytest.approx(turns)
