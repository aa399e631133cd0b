"""Pictures, without the app."""

import math
import random
from itertools import chain, combinations

import pytest
from msgspec.structs import replace
from rich.color import Color

from bugparty_tui import BadInput, new_game
from bugparty_tui.art import art_for
from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.caterpillar.garden import plan_for
from bugparty_tui.art.lettering import SYMBOLS
from bugparty_tui.art.look import Look
from bugparty_tui.art.palette import BLACK, NAMED, PANEL, RAINBOW, SHELL, STAND_INS
from bugparty_tui.art.scene import Scene
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.ladybug.model import north_of
from tests.support.games import GAMES, MOST_PLAYERS, finished, midway, play_on

BOARDS = [(40, 11), (56, 21), (86, 33), (79, 30), (160, 12), (166, 57)]
LOOKS = [Look(), Look(16), Look(0, unicode=False), Look(256, colour_blind=True)]


def look_name(look):
    """A test id. A look's own text holds an address, which differs between test workers."""
    return f"{look.colours}-colours"


def drawn(scene, game, size=(56, 21), look=LOOKS[0]):
    canvas = Canvas(*size, look)
    art_for(game).board(canvas, scene)
    return canvas


def cells(canvas):
    return [cell for row in range(canvas.height) for cell in canvas.cells(row)]


@pytest.mark.parametrize("look", LOOKS, ids=look_name)
@pytest.mark.parametrize("game", GAMES)
def test_every_moment_moves_and_uses_only_safe_glyphs_and_known_colours(game, look):
    session = finished(game, players=MOST_PLAYERS[game], seed=2 if game == "ladybug" else 5)
    moments = {}
    for step in session.history.line[1:]:
        position = session.history.before(step)
        for event in step.events:
            secret = session.revealed(step.position)
            moments[type(event)] = Scene(session.game, position, event=event, secret=secret)
            position = session.game.apply(position, event)
    assert set(moments) == set(art_for(game).seconds)
    names = set("".join(MOST_PLAYERS[game]))
    for size in BOARDS:
        for scene in moments.values():
            frames = [
                cells(drawn(replace(scene, share=t), game, size, look)) for t in (0.05, 0.4, 0.7)
            ]
            assert len({tuple(frame) for frame in frames}) > 1, scene.event
            for letter, ink, on, _ in {cell for frame in frames for cell in frame}:
                assert letter.isascii() or (look.unicode and letter in {"▄", *SYMBOLS, *names})
                assert {ink, on} <= STAND_INS.keys()


def test_the_picture_is_the_same_whatever_the_magnets():
    """The art is not even given the magnets until the game is over. Then it shows them."""
    sessions = [finished("ladybug", seed=seed) for seed in (1, 2)]
    secrets = [session.revealed(session.position) for session in sessions]
    assert north_of(secrets[0]) != north_of(secrets[1])
    game, steps = sessions[0].game, sessions[0].history.line
    for step in steps[:-1]:
        assert [session.revealed(step.position) for session in sessions] == [(), ()]

    def pictures(position):
        scenes = [Scene(game, position, secret=secret) for secret in secrets]
        return [cells(drawn(scene, "ladybug")) for scene in scenes]

    for step in steps[:-1:10]:
        first, second = pictures(step.position)
        assert first == second
    first, second = pictures(steps[-1].position)
    assert first != second


@pytest.mark.parametrize("size", BOARDS[:3], ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_the_focus_is_on_the_number_of_the_highlighted_choice(game, size):
    session = midway(game)
    numbered = session.game.numbered(session.position)
    scene = Scene(session.game, session.position, numbered)
    assert drawn(scene, game, size).focus is None
    for number, choice in numbered.items():
        for hint in (None, choice):
            canvas = drawn(replace(scene, highlight=choice, hint=hint), game, size)
            column, row = canvas.focus
            assert canvas.cells(row)[column][0] == str(number)
            assert canvas.hit(column, row) == Pick(choice)


@pytest.mark.parametrize(
    ("corner", "focus"), [((4, 2), (7, 3)), ((7, 2), (0, 0)), ((4, 4), (0, 0)), ((4, -2), (0, 0))]
)
def test_pasting_carries_the_focus_unless_it_is_clipped(corner, focus):
    canvas, part = Canvas(10, 5, Look()), Canvas(4, 2, Look())
    canvas.focus, part.focus = (0, 0), (3, 1)
    canvas.paste(part, *corner)
    assert canvas.focus == focus


@pytest.mark.parametrize("game", GAMES)
def test_the_spinner_and_the_deck_can_be_clicked(game):
    session = new_game(game)
    canvas = drawn(Scene(session.game, session.position), game)
    assert canvas.hit(canvas.width // 2, canvas.height // 2) == Pick(None)


@pytest.mark.parametrize("size", BOARDS[:3], ids=str)
@pytest.mark.parametrize("look", LOOKS[1:], ids=look_name)
@pytest.mark.parametrize("flying", [False, True])
def test_all_forty_dots_are_digits_when_colour_cannot_be_trusted(flying, look, size):
    session = play_on(
        new_game("ladybug", seed=7),
        lambda s: sum(s.position.trades) > 3 and bool(s.position.flyer) == flying,
    )
    numbered = session.game.numbered(session.position)
    canvas = drawn(Scene(session.game, session.position, numbered), "ladybug", size, look)
    dots = [int(letter) for letter, _, _, bold in cells(canvas) if letter.isdigit() and bold]
    assert sorted(dots) == sorted([*numbered, *chain(*session.position.dots)])


@pytest.mark.slow
@pytest.mark.parametrize("size", BOARDS[:3], ids=str)
@pytest.mark.parametrize("look", LOOKS[:2], ids=look_name)
@pytest.mark.parametrize("board", ["standard", "little", "orchard"])
def test_every_caterpillar_stays_in_sight_through_whole_games(board, look, size):
    for seed in range(3):
        session = finished("caterpillar", players=list("ABCD"), seed=seed, board=board)
        for step in session.history.line[:-1]:
            scene = Scene(session.game, step.position, session.game.numbered(step.position))
            seen = {cell[:3] for cell in cells(drawn(scene, "caterpillar", size, look))}
            initials = {(name[0].upper(), BLACK, skin) for name, skin in NAMED.items()}
            assert initials <= seen, step.position


@pytest.mark.parametrize("size", BOARDS[1:3], ids=str)
def test_a_caterpillar_touches_its_own_space_and_hides_no_other(size):
    session = new_game("caterpillar")
    plan = plan_for(session.game.track, *size, Look())
    for space in plan.cells:
        position = replace(session.position, spaces=(space,))
        canvas = drawn(Scene(session.game, position), "caterpillar", size)
        covered = [
            (x + 0.5, y + 0.5)
            for y, (now, bare) in enumerate(zip(canvas.pixels, plan.picture.pixels, strict=True))
            for x in range(canvas.width)
            if now[x] != bare[x]
        ]
        gaps = {s: min(math.dist(plan.point(s), point) for point in covered) for s in plan.cells}
        assert gaps.pop(space) <= plan.sizes[space] / 2 + 1, space  # On it, or next to it.
        assert min(gaps.values()) > 1, space


@pytest.mark.parametrize("size", BOARDS[1:3], ids=str)
@pytest.mark.parametrize("fruit", FRUITS)
def test_a_caterpillar_leaves_the_name_of_an_outlined_fruit_readable(fruit, size):
    session = new_game("caterpillar")
    scene = Scene(session.game, replace(session.position, spaces=(fruit,)))
    text = "".join(cell[0] for cell in cells(drawn(scene, "caterpillar", size, Look(16))))
    assert fruit.removeprefix("straw") in text


@pytest.mark.parametrize("game", GAMES)
def test_outlines_are_not_drawn_on_grass(game):
    session = midway(game)
    canvas = drawn(Scene(session.game, session.position), game, look=Look(256, unicode=False))
    assert {colour for row in canvas.pixels for colour in row} == {PANEL}


def test_all_eight_colours_stay_distinct_from_each_other_and_from_a_shell():
    for rgbs in (
        [bytes.fromhex(colour[1:]) for colour in (*RAINBOW, SHELL)],
        [Color.from_ansi(STAND_INS[colour][0]).get_truecolor() for colour in (*RAINBOW, SHELL)],
    ):
        for a, b in combinations(rgbs, 2):
            assert max(abs(x - y) for x, y in zip(a, b, strict=True)) >= 80


@pytest.mark.parametrize("seed", range(12))
def test_any_valid_board_is_drawn_with_every_choice_clickable(seed, tmp_path):
    pick = random.Random(seed)
    names = [*FRUITS, BUTTERFLY, *(f"s{n}" for n in range(pick.choice([1, 7, 54])))]
    grid = [(x, y) for x in range(13) for y in range(11 if seed else 1)]
    names = pick.sample(names, len(names))[: len(grid)] if seed else names[:7]
    places = zip(names, pick.sample(grid, len(names)), strict=True)
    (tmp_path / "b.toml").write_text(
        f"links = [{names}, {names[::2]}]\n[cards]\n3 = 1\n5 = 1\n[starts]\n"
        + "".join(f'{colour} = "s0"\n' for colour in ("red", "yellow", "green", "blue"))
        + "[spaces]\n"
        + "".join(f"{name} = {list(place)}\n" for name, place in places)
    )
    session = midway("caterpillar", players=list("ABCD"), turn=1, board=tmp_path / "b.toml")
    for _ in range(12):
        numbered = session.game.numbered(session.position)
        for size, look in zip(BOARDS, LOOKS * 2, strict=False):
            canvas = drawn(
                Scene(session.game, session.position, numbered), "caterpillar", size, look
            )
            for number, area in zip(numbered, canvas.targets[-len(numbered) :], strict=False):
                text = "".join(cell[0] for cell in canvas.cells(area.row)[area.x : area.x + 3])
                assert str(number) in text
                assert canvas.hit(area.x + 1, area.row) == Pick(numbered[number])
        if not session.over:
            session.play(pick.choice(session.choices()))


def test_a_game_without_art_points_to_plain():
    with pytest.raises(BadInput, match="--plain"):
        art_for("coins")
