import pytest

from bugparty_tui import IllegalAction, new_game
from bugparty_tui.table.actions import Answer, Jump, Redo, Undo
from bugparty_tui.table.view import Offer
from tests.table.company import Person, lay, move, settle, until

YES, NO = Answer(agrees=True), Answer(agrees=False)


async def three_after_a_move(**options):
    table = lay(new_game("ladybug", ["Ann", "Bo", "Cy"], seed=7), **options)
    people = [Person(table, name) for name in ("Ann", "Bo", "Cy")]
    await move(*people)
    return table.session, *people


async def test_everyone_seated_and_present_must_agree_but_no_watcher():
    session, ann, bo, cy = await three_after_a_move()
    watcher = Person(ann.table)
    await ann.act(Undo())
    assert (ann.view.question.answer, watcher.view.question) == (Offer.WITHDRAW, None)
    assert str(bo.view.question.words) == "Ann asks to take back a move."
    with pytest.raises(IllegalAction, match="already a question"):
        await bo.act(Undo())
    await ann.act(YES)
    await bo.act(YES)
    assert (session.take_backs, bo.view.question, cy.view.question.answer) == (
        0,
        None,
        Offer.ANSWER,
    )
    await cy.act(YES)
    assert (session.take_backs, watcher.notices[0][:19]) == (1, "Took back: Ann spun")


@pytest.mark.parametrize(
    ("ending", "notice"),
    [
        ("no", "Bo said no"),
        ("withdrawal", "Ann stopped asking"),
        ("leaving", "Ann has left"),
        ("move", "A move was played"),
        ("silence", "Nobody answered"),
    ],
)
async def test_a_request_that_ends_says_why_and_a_late_yes_does_nothing(ending, notice):
    session, ann, bo, cy = await three_after_a_move(
        consent_seconds=0 if ending == "silence" else 60
    )
    await ann.act(Undo())
    match ending:
        case "no":
            await bo.act(NO)
        case "withdrawal":
            await ann.act(NO)
        case "leaving":
            ann.leave()
        case "move":
            await move(ann, bo, cy)
    await until(lambda: cy.notices)
    for person in (bo, cy):
        await person.act(YES)
    assert (session.take_backs, cy.notices[0][: len(notice)]) == (0, notice)


async def test_the_clock_of_an_answered_request_is_stopped():
    _, ann, bo, _ = await three_after_a_move(consent_seconds=0)
    await ann.act(Undo())
    await bo.act(NO)
    await settle()
    assert len(ann.notices) == 1


async def test_somebody_who_leaves_is_not_waited_for_and_somebody_who_comes_is():
    session, ann, bo, cy = await three_after_a_move()
    cy.leave()
    await ann.act(Undo())
    cy = Person(ann.table, "Cy")
    await bo.act(YES)
    assert session.take_backs == 0
    cy.leave()
    await until(lambda: ann.view.take_backs == 1)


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
    await bo.act(YES)
    await cy.act(YES)
    assert (session.revision, ann.notices) == (1, ["That line of play runs from 0 to 1 actions."])
