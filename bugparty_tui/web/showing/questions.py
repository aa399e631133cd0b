"""A question in pictures: who asks, and for what."""

from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.session.history import Step, line_to
from bugparty_tui.table import commands
from bugparty_tui.table.actions import Redo, Undo
from bugparty_tui.table.scenes import sign_of
from bugparty_tui.table.state import SeatRequest, TableState
from bugparty_tui.table.view import View
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.messages import DrawingId, QuestionPicture

MOST_FACES = 2
"""Where several play at one screen. A phone has room for no more."""


def question_picture(view: View, state: TableState, used: UsedDrawings) -> QuestionPicture | None:
    """None unless the table's question is put to this viewer, or is their own."""
    question = state.question
    if not (question and view.question and view.question.id == question.id):
        return None
    portraits = portraits_of(view.game.players)

    def faces(seats: tuple[int, ...]) -> list[DrawingId]:
        return [used.add(portrait(portraits[seat])) for seat in seats[:MOST_FACES]]

    def move(step: Step) -> list[DrawingId]:
        before = view.story.steps[step.parent].position
        sign = sign_of(view.game_type, before)
        return [*faces((before.seat,)), *([used.add(sign)] if sign else [])]

    askers = faces(state.seats_of(question.asker.code))
    line = line_to(view.story.steps, state.game.line_end)
    depth = view.story.steps[view.story.current].depth
    match question.about:
        case SeatRequest(seats=seats):
            return QuestionPicture(askers, commands.SEATS.name, faces(seats))
        case Undo():
            by_people = (step for step in line[depth:0:-1] if not step.computer)
            return QuestionPicture(askers, commands.UNDO.name, move(next(by_people, line[depth])))
        case Redo():
            return QuestionPicture(askers, commands.REDO.name, move(line[depth + 1]))
        case _:
            return QuestionPicture(askers, commands.UNDO.name, [])
