"""Whole games with no app: all that is said in them has room, in every language."""

from functools import cache, partial
from itertools import product

import pytest
from msgspec.structs import replace

from bugparty_tui import Player, computer_choice, new_game
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.lettering import wrap
from bugparty_tui.draw.shared.reaction import draw_reaction
from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.made_up_names import COMPUTER
from bugparty_tui.engine.words import say, sentences, verbatim
from bugparty_tui.session.computer_players import advise, adviser_for
from bugparty_tui.table.guest import HOST, Guest
from bugparty_tui.table.make_view import AWAY, STOOD_IN_FOR, Aids, meter_at, view_of
from bugparty_tui.table.reactions import REACTION_NAMES, Reacted
from bugparty_tui.table.scenes import scene_of
from bugparty_tui.table.seats import seat_at_home
from bugparty_tui.table.state import TableState, snapshot_of
from bugparty_tui.tui.keys import key_name
from bugparty_tui.tui.screens.table_keys import NAMED_KEYS, prompts_for
from bugparty_tui.tui.widgets.bars import PICTURE_COLUMNS, prompt_lines
from bugparty_tui.tui.widgets.reaction_panel import LEAST_ROWS
from bugparty_tui.tui.widgets.side_panes import panel_rows
from tests.support.gallery import panes, table_canvas
from tests.support.proofreading import (
    ASCII,
    CELLS,
    LANGUAGES,
    PICTURES,
    PSEUDO,
    faults_of_drawing,
    in_every_language,
)
from tests.tui.tour import UNDER_TMUX

pytestmark = pytest.mark.slow

NAMES = "Μπαμπάς", "Γιαγιά", "Θωμάς", "Ζωή", "Λίζα", "Φώτης"
CHILD, ROBOT = Player("Αλεξάνδρα", age=4), Player("Computer", computer="casual")
GAMES = {
    "one ladybug player": ("ladybug", [CHILD], {"ant_chance": "1/100"}),
    "the ants win": ("ladybug", [NAMES[0], ROBOT], {"level": "fiendish"}),
    "six ladybug players": ("ladybug", NAMES, {}),
    "two caterpillars": ("caterpillar", [CHILD, NAMES[0]], {}),
    "three caterpillars": ("caterpillar", [*NAMES[:2], ROBOT], {}),
    "everyone finishes": ("caterpillar", NAMES[:4], {"everyone_finishes": True}),
}
SPELLINGS = [*LANGUAGES, *(language.in_ascii for language in LANGUAGES[1:])]
KEYS = {command.name: key_name(command.keys[0]) for command in NAMED_KEYS if command.keys}
NOTICE_PADDING = 2


@cache
def played(game):
    """Each View of a game, and all that might be told with them."""
    name, players, rules = GAMES[game]
    session = new_game(name, players, seed=7, **rules)
    adviser, views, notices = adviser_for(session), [], []
    seats = tuple(map(seat_at_home, session.players))
    while True:
        state = TableState(snapshot_of(session), seats, frozenset([HOST]))
        view = view_of(state, Guest(code=HOST), Aids(), None)
        views.append(replace(view, meter=meter_at(view.position, adviser)))
        ask = view.guidance.ask
        notices += filter(None, [view.guidance.lesson, ask and ask.not_that])
        if session.over:
            return views, notices
        notices += [advise(view.position, view.wording, adviser).reason, *refusals_at(view)]
        session.play(computer_choice(session, "casual"))
        story = sentences(*session.tell(session.history.line[-1]))
        notices.append(say("Took back: {story}", story=story))


def refusals_at(view):
    for number in range(1, 10):
        try:
            view.game.by_number(view.position, number)
        except BugPartyError as error:
            yield error.words


def too_long(prompts, language, width, rows):
    lines = (prompt_lines(ways, language, width, rows) for ways in prompts)
    return {" ".join(one) for one in lines if len(one) > rows}


@pytest.mark.parametrize("game", GAMES)
def test_no_prompt_takes_rows_from_the_board(game):
    """A longer one would be whole, but the board would jump."""
    views, _ = played(game)
    prompts = [prompts_for(view, KEYS.get) for view in views]
    narrow = 40 - (PICTURE_COLUMNS if views[0].has_little_player else 0)
    found = set()
    for language in SPELLINGS:
        found |= too_long(prompts, language, 80, 1)
        if language is not PSEUDO:
            found |= too_long(prompts, language, narrow, 2)
    assert not found


@pytest.mark.parametrize("game", GAMES)
def test_every_notice_hint_and_lesson_has_room(game):
    _board, (width, rows) = panes(UNDER_TMUX)
    texts = {language.render(words) for language in SPELLINGS for words in played(game)[1]}
    for text in texts:
        lines = wrap(text, width - NOTICE_PADDING)
        assert len(lines) <= rows - panel_rows(UNDER_TMUX[1]) and " ".join(lines) == text


@pytest.mark.parametrize("game", GAMES)
def test_the_board_and_the_hands(game):
    """At the start, with players away, and at the end. A crowded card shortens any name."""
    views, _ = played(game)
    notes = dict(zip(range(len(views[0].game.players)), [AWAY, STOOD_IN_FOR], strict=False))
    faults = []
    for view in (views[0], replace(views[len(views) // 2], notes=notes, meter=()), views[-1]):
        draw = partial(table_canvas, scene_of(view), view.game_type.name, size=UNDER_TMUX)
        for look in in_every_language(CELLS, PICTURES, ASCII):
            faults += faults_of_drawing(draw, look, may_be_shortened=[verbatim(COMPUTER)])
    assert not faults, "\n\n".join(faults)


def test_every_reaction():
    _board, (width, _rows) = panes(UNDER_TMUX)

    def draw(reacted, look):
        draw_reaction(canvas := Canvas(width, LEAST_ROWS, look), reacted.kind, "fox", reacted.words)
        return canvas

    faults = [
        fault
        for kind, name, look in product(
            REACTION_NAMES, (NAMES[0], None), in_every_language(CELLS, ASCII)
        )
        for fault in faults_of_drawing(partial(draw, Reacted(kind, 0, name)), look)
    ]
    assert not faults, "\n\n".join(faults)
