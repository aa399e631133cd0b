"""What a computer player does, and what a hint says. Both see the public position alone."""

from typing import NamedTuple

from bugparty_tui.engine.errors import BadInput, IllegalAction
from bugparty_tui.engine.game import Adviser, Choice, Position, Wording
from bugparty_tui.engine.seating import check_level
from bugparty_tui.engine.words import Words, say
from bugparty_tui.session import Session


class Hint(NamedTuple):
    """Advice as the Python API gives it, in English."""

    choice: Choice
    reason: str


class Advice(NamedTuple):
    choice: Choice
    """None when there is nothing to choose."""
    reason: Words


def adviser_for(session: Session) -> Adviser[Position] | None:
    return session.game_type.adviser(session.game) if session.game_type.adviser else None


def computer_choice(session: Session, level: str) -> Choice:
    """The choice of a `random`, `casual` or `best` player. Without a solver, all are random."""
    _check_session(session)
    check_level(level)
    choices = session.choices()
    if not choices:
        raise IllegalAction(say("The game is over."))
    if len(choices) == 1:
        return choices[0]
    adviser = None if level == "random" else adviser_for(session)
    if adviser and level == "best":
        return adviser.best(session.position)
    if adviser:
        choices = tuple(adviser.childlike(session.position))
    return choices[session.roll(len(choices))]


def level_in_turn(session: Session) -> str | None:
    """The level of the computer player who acts next, if one does."""
    return None if session.over else session.players[session.position.seat].computer


def hint(session: Session) -> Hint:
    """The best choice now, and the reason for it."""
    _check_session(session)
    choice, reason = advise(session.position, session.wording, adviser_for(session))
    return Hint(choice, str(reason))


def advise(
    position: Position, wording: Wording[Position], adviser: Adviser[Position] | None
) -> Advice:
    if position.over:
        return Advice(None, say("The game is over, so there is nothing to choose."))
    if not wording.game.numbered(position):
        return Advice(None, wording.nothing_to_choose)
    if adviser is None:
        return Advice(None, say("This game has no hints."))
    choice = adviser.best(position)
    return Advice(choice, adviser.reason(position, choice))


def _check_session(session: object) -> None:
    if not isinstance(session, Session):
        kind = type(session).__name__
        raise BadInput(f"A game from new_game, open_game or read_game is needed, not {kind}.")
