"""What a computer player does, and what a hint says. Both see the public position alone."""

from typing import Any, NamedTuple

from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.core.game import Adviser, Choice
from bugparty_tui.core.seating import check_level
from bugparty_tui.session import Session


class Hint(NamedTuple):
    choice: Choice
    reason: str


def adviser_for(session: Session) -> Adviser[Any] | None:
    return session.box.adviser(session.game) if session.box.adviser else None


def computer_choice(session: Session, level: str) -> Choice:
    """The choice of a `random`, `casual` or `best` player. Without a solver, all are random."""
    check_level(level)
    choices = session.choices()
    if not choices:
        raise IllegalAction("The game is over.")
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
    position, adviser = session.position, adviser_for(session)
    if position.over:
        return Hint(None, "The game is over, so there is nothing to choose.")
    if not session.game.numbered(position):
        return Hint(None, f"Nothing to choose yet. Just {session.wording.begin}!")
    if adviser is None:
        return Hint(None, "This game has no hints.")
    choice = adviser.best(position)
    return Hint(choice, adviser.reason(position, choice))
