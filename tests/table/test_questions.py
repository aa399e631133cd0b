import pytest

from bugparty_tui import IllegalAction, Player, new_game
from bugparty_tui.table import commands, questions
from bugparty_tui.table.actions import Answer, Jump, PlayAgain, Redo, StandIn, TakeSeat, Undo
from tests.support.games import finish
from tests.support.tables import Person, answer, move, settle, table_for, until

NAMES = "Ann", "Bo", "Cy"
CYS_SEAT = TakeSeat(2)


async def three_after_a_move(**options):
    table = table_for(new_game("ladybug", NAMES, seed=7), **options)
    people = [Person(table, name) for name in NAMES]
    await move(*people)
    return table.session, *people


def asked(*people):
    return [commands.YES in person.view.offers for person in people]


# Going back


async def test_everyone_seated_and_present_must_agree_but_no_watcher():
    session, ann, bo, cy = await three_after_a_move()
    watcher = Person(ann.table)
    await ann.act(Undo())
    assert (ann.view.answers, watcher.view.question) == ([commands.NO], None)
    assert str(bo.view.question.words) == "Ann asks to take back a move."
    with pytest.raises(IllegalAction, match="has a question"):
        await bo.act(Undo())
    for outsider in (ann, watcher):
        with pytest.raises(IllegalAction, match="for somebody else"):
            await outsider.act(Answer(bo.view.question.id, agrees=True))
    await answer(bo, True)
    assert (session.take_backs, asked(bo, cy)) == (0, [False, True])
    await answer(cy, True)
    assert (session.take_backs, watcher.notices[0][:19]) == (1, "Took back: Ann spun")


@pytest.mark.parametrize(
    ("ending", "notice"),
    [
        ("no", "Bo said no"),
        ("withdrawal", "Ann has stopped asking"),
        ("the asker leaves", "Whoever asked has left"),
        ("another leaves", "Bo left without answering"),
        ("move", "The game has moved on"),
        ("silence", "No answer came"),
    ],
)
async def test_a_question_that_ends_says_why_and_a_late_yes_does_nothing(ending, notice):
    seconds = 0 if ending == "silence" else 60
    session, ann, bo, cy = await three_after_a_move(question_seconds=seconds)
    await ann.act(Undo())
    late_yes = Answer(cy.view.question.id, agrees=True)
    match ending:
        case "no" | "withdrawal":
            await answer(bo if ending == "no" else ann, False)
        case "the asker leaves":
            ann.leave()
        case "another leaves":
            await answer(cy, True)
            bo.leave()
        case "move":
            await move(ann, bo, cy)
    await until(lambda: cy.notices)
    with pytest.raises(IllegalAction, match="That question is over"):
        await cy.act(late_yes)
    assert (session.take_backs, cy.notices[0][: len(notice)]) == (0, notice)


async def test_the_clock_of_an_answered_question_is_stopped():
    _, ann, bo, _ = await three_after_a_move(question_seconds=0)
    await ann.act(Undo())
    await answer(bo, False)
    await settle()
    assert len(ann.notices) == 1


async def test_somebody_who_was_away_is_not_waited_for_until_they_come():
    session, ann, bo, cy = await three_after_a_move()
    cy.leave()
    await ann.act(Undo())
    cy = Person(ann.table, "Cy")
    await answer(bo, True)
    assert session.take_backs == 0
    await answer(cy, True)
    assert session.take_backs == 1


async def test_somebody_alone_rewinds_at_once_and_is_told_what_cannot_be_done():
    session, ann, bo, cy = await three_after_a_move()
    bo.leave()
    cy.leave()
    with pytest.raises(IllegalAction, match="nothing to redo"):
        await ann.act(Redo())
    await ann.act(Undo())
    with pytest.raises(IllegalAction, match="nothing to take back"):
        await ann.act(Undo())
    await ann.act(Redo())
    assert (session.history.cursor, ann.notices[-1][:9]) == (1, "Put back:")


async def test_an_agreed_jump_that_cannot_be_made_is_told_to_everyone():
    session, ann, bo, cy = await three_after_a_move()
    await ann.act(Jump(5, 1))
    await answer(bo, True)
    await answer(cy, True)
    assert (session.revision, ann.notices) == (1, ["That line of play runs from 0 to 1 actions."])


@pytest.mark.parametrize("names_its_question", [True, False], ids=["a button", "a key"])
async def test_a_late_yes_to_an_undo_gives_no_seat_away(names_its_question):
    _, ann, bo, cy = await three_after_a_move()
    stranger = Person(ann.table)
    await ann.act(Undo())
    seen = commands.OnScreen(0, cy.view.question.id)
    await answer(bo, False)
    await stranger.act(CYS_SEAT)
    with pytest.raises(IllegalAction, match="That question is over"):
        await cy.give(
            commands.YES, seen if names_its_question else cy.seen_in(cy.view, commands.YES)
        )
    assert (cy.seats, asked(cy)) == ((2,), [True])
    if not names_its_question:
        await cy.give(commands.YES, cy.seen_in(cy.view, commands.YES))
        assert stranger.seats == (2,)


# At Play again


async def test_play_again_is_no_yes_to_an_undo_and_the_asker_is_told():
    session, ann, bo, cy = await three_after_a_move()
    await finish(ann.table)
    timeline = ann.timeline()
    await ann.act(Undo())
    await answer(cy, True)
    await bo.act(PlayAgain())
    assert (session.over, session.take_backs, ann.view.revision) == (True, 0, 0)
    assert ann.notices[-1] == (
        "Bo has started the next game. The game has moved on, so the question has lapsed."
    )
    timeline.seek(0)
    with pytest.raises(IllegalAction, match="the game before"):
        await ann.act(timeline.jump())


async def test_a_request_for_a_seat_is_carried_over_to_the_next_game():
    _, ann, _, cy = await three_after_a_move()
    await finish(ann.table)
    await (asker := Person(ann.table)).act(CYS_SEAT)
    await ann.act(PlayAgain())
    await answer(cy, True)
    assert (asker.seats, asker.view.position.over) == ((2,), False)


# Seats


async def test_a_holder_who_is_here_alone_decides_and_is_left_watching():
    _, ann, bo, cy = await three_after_a_move()
    bos_second_window = Person(ann.table)
    await bos_second_window.act(CYS_SEAT)
    assert asked(ann, bo, cy) == [False, False, True]
    assert str(cy.view.question.words) == "Somebody asks to play as Cy, in your place."
    with pytest.raises(IllegalAction, match="for somebody else"):
        await bo.act(Answer(cy.view.question.id, agrees=True))
    await move(ann, bo, cy)
    await answer(cy, True)
    assert (bos_second_window.seats, cy.code) == ((2,), None)


async def test_for_a_holder_who_is_away_everybody_else_seated_decides():
    _, ann, bo, cy = await three_after_a_move()
    cy.leave()
    await (bos_second_window := Person(ann.table)).act(CYS_SEAT)
    await answer(bo, True)
    ann.leave()
    await settle()
    waiting = "To play as Cy, you need a yes from Ann (away)."
    assert (bos_second_window.seats, str(bos_second_window.view.question.words)) == ((), waiting)
    await answer(Person(bo.table, "Ann"), True)
    assert bos_second_window.seats == (2,)


async def test_a_holder_who_comes_back_takes_the_decision_over():
    _, ann, bo, cy = await three_after_a_move()
    cy.leave()
    await Person(ann.table).act(CYS_SEAT)
    await answer(ann, True)
    cy = Person(ann.table, "Cy")
    assert asked(ann, bo, cy) == [False, False, True]


async def test_a_lone_player_may_take_a_computers_seat_but_not_a_persons():
    table = table_for(new_game("ladybug", ["Ann", "Bo", Player("Robo", computer="random")], seed=7))
    ann = Person(table, "Ann")
    await ann.act(TakeSeat(2))
    await ann.act(TakeSeat(1))
    assert (ann.seats, ann.view.answers) == ((0, 2), [commands.NO])


async def test_somebody_at_a_shared_screen_is_not_taken_for_its_first_player():
    _, ann, bo, cy = await three_after_a_move()
    await bo.act(CYS_SEAT)
    await answer(cy, True)
    await ann.act(Undo())
    await answer(bo, False)
    assert ann.notices[-1] == "Somebody with Bo and Cy said no, so nothing changes."


async def test_nobody_can_pester_a_table():
    _, ann, _, cy = await three_after_a_move()
    await Person(ann.table, key="pest").act(CYS_SEAT)
    await answer(cy, False)
    with pytest.raises(IllegalAction, match="just said no"):
        await Person(ann.table, key="pest").act(CYS_SEAT)
    for disguise in range(questions.REQUESTS_AT_ONCE - 1):
        await (pest := Person(ann.table, key=str(disguise))).act(CYS_SEAT)
        pest.leave()
        assert cy.view.question is None
    with pytest.raises(IllegalAction, match="asked a lot"):
        await Person(ann.table, key="new").act(CYS_SEAT)


async def test_a_seat_is_handed_to_the_computer_and_taken_back():
    table = table_for(new_game("caterpillar", NAMES[:2], seed=7))
    ann, bo = Person(table, "Ann"), Person(table, "Bo")
    for refused, why in (StandIn(0), "cannot take"), (StandIn(), "Nobody is away"):
        with pytest.raises(IllegalAction, match=why):
            await bo.act(refused)
    await ann.act(StandIn(0))
    await until(lambda: bo.view.is_my_turn)
    label, take_back = ann.seat_options[0]
    assert (str(label), str(bo.view.notes[0])) == ("Ann plays again, not the computer", "auto")
    await ann.act(take_back)
    while bo.view.is_my_turn:
        await bo.move()
    await ann.settled()
    assert (ann.view.is_my_turn, bo.view.notes) == (True, {})


@pytest.mark.parametrize("seat", [3, -1])
async def test_a_seat_that_is_not_there_is_refused(seat):
    _, ann, _, _ = await three_after_a_move()
    with pytest.raises(IllegalAction, match="no such seat"):
        await ann.act(TakeSeat(seat))
