"""The whole game as short lines of text, for screen readers, dumb terminals and pipes."""

from collections.abc import Callable, Iterable
from functools import partial

from bugparty_tui.core.errors import IllegalAction, SaveError, SaveLost
from bugparty_tui.core.game import Choice
from bugparty_tui.core.text import counted, listed
from bugparty_tui.players.computer import computer_choice, hint, level_in_turn
from bugparty_tui.session import Session
from bugparty_tui.session.history import Step


class PlainGame:
    """Reads a line at a time. It only ever says what has already been saved."""

    def __init__(self, session: Session, say: Callable[[str], None], *, watched: bool) -> None:
        """A table of computers that is `watched` plays one action for each Enter."""
        self._session = session
        self._wording = session.wording
        self._say = say
        self._stepping = watched and all(player.computer for player in session.players)
        self._commands: dict[str, Callable[[], None]] = {
            "": self._enter,
            "u": lambda: self._recount("Took back", session.undo()),
            "r": self._redo,
            "h": self._hint,
            "b": lambda: self._lines(self._wording.describe(session.position)),
            "?": lambda: self._lines([*session.box.how_to_play, *self._reminder()]),
        }

    def run(self, lines: Iterable[str]) -> None:
        session = self._session
        self._say(f"{session.box.title}, with {listed(p.name for p in session.players)}.")
        self._lines(self._reminder())
        if session.revision:
            self._say(f"Turn {session.position.turn}, {counted(session.take_backs, 'take-back')}.")
        self._attempt(self._computers if not session.can_redo else lambda: None)
        for line in lines:
            typed = line.strip().lower()
            if typed == "q":
                return
            self._attempt(partial(self._obey, typed))

    def _attempt(self, command: Callable[[], None]) -> None:
        try:
            command()
        except SaveLost:
            raise
        except (IllegalAction, SaveError) as error:
            self._say(str(error))
        self._prompt()

    def _obey(self, typed: str) -> None:
        session = self._session
        if typed in self._commands:
            self._commands[typed]()
        elif not (typed.isascii() and typed.isdecimal() and len(typed) < 4):
            self._lines(self._reminder())
        elif level_in_turn(session):
            self._say(f"It is {self._wording.who(session.position)}'s turn.")
        else:
            self._play(session.game.by_number(session.position, int(typed)))
            self._computers()

    def _enter(self) -> None:
        level = level_in_turn(self._session)
        self._play(computer_choice(self._session, level) if level else None)
        self._computers()

    def _redo(self) -> None:
        self._recount("Put back", self._session.redo())
        if not self._session.can_redo:
            self._computers()

    def _computers(self) -> None:
        while not self._stepping and (level := level_in_turn(self._session)):
            self._play(computer_choice(self._session, level))

    def _play(self, choice: Choice) -> None:
        session = self._session
        session.play(choice)
        self._lines(session.tell(session.history.current))
        self._lines(
            self._wording.reveal(session.revealed(session.position)) if session.over else []
        )

    def _recount(self, verb: str, step: Step) -> None:
        self._say(f"{verb}: {' '.join(self._session.tell(step))}")

    def _hint(self) -> None:
        advice = hint(self._session)
        numbered = self._session.game.numbered(self._session.position)
        pick = "".join(f"Try {n}. " for n, choice in numbered.items() if choice == advice.choice)
        self._say(f"Hint: {pick}{advice.reason}")

    def _reminder(self) -> list[str]:
        return [
            f"Press Enter to {self._wording.begin}, or type a number to choose.",
            "Also: u undo, r redo, h hint, b board, ? help, q quit.",
        ]

    def _prompt(self) -> None:
        position, wording = self._session.position, self._wording
        numbered = self._session.game.numbered(position)
        if position.over:
            self._say(f"Game over. {wording.result(position)} Type u to undo, or q to quit.")
        elif level_in_turn(self._session):
            self._say(f"{wording.who(position)} is next. Press Enter to let it play.")
        elif numbered:
            self._lines(f"  {n} {wording.label(position, c)}" for n, c in numbered.items())
            ask = f"{wording.ask(position)} Type {listed(numbered, 'or')}."
            self._say(f"{wording.who(position)}: {ask}")
        else:
            self._say(f"{wording.who(position)}: press Enter to {wording.begin}.")

    def _lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._say(line)
