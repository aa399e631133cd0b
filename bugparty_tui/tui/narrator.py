"""What a table's screen sounds like: the voice, and the bell."""

from typing import TYPE_CHECKING

from bugparty_tui.engine.words import Words
from bugparty_tui.table.frames import Frame, lengths_of
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.keys import key_name

if TYPE_CHECKING:
    from bugparty_tui.tui.speech.storyteller import Storyteller

BEGIN_KEY = key_name("space")


class Narrator:
    def __init__(self, app: BugParty, viewer: Viewer) -> None:
        self._app, self._viewer = app, viewer
        self._storyteller: Storyteller | None = None
        self._is_covered = False
        self._bell_is_due = viewer.view.is_my_turn

    @property
    def is_speaking(self) -> bool:
        return self._storyteller is not None and self._storyteller.is_speaking

    def pace(self, update: ViewUpdate) -> float:
        """How many times slower than usual a moment should be animated, to keep in step."""
        if not update.events or not self._voice():
            return 1.0
        from bugparty_tui.table.narration import tellings_of

        seconds = update.after.game_type.art.seconds
        moving = [
            shown_event
            for shown_event in update.shown_events()
            if not shown_event.view.position.over
        ]
        lengths = lengths_of(moving, seconds)
        wanted = (t.words_long * self._app.speaker.word_seconds for t in tellings_of(update))
        slownesses = (want / has for want, has in zip(wanted, lengths, strict=False))
        return max([1.0, *slownesses])

    def follow(self, update: ViewUpdate) -> None:
        """The table has changed. `show` is called next, unless the table is covered."""
        before, after = update.before, update.after
        has_passed = bool(update.events) and before.position.seat != after.position.seat
        has_come = has_passed or not before.is_my_turn
        self._bell_is_due = after.is_my_turn and (has_come or self._bell_is_due)
        if self._is_covered:
            self._ring_if_due()
        elif voice := self._voice():
            voice.follow(update)

    def show(self, view: View, frame: Frame | None) -> None:
        """This is on the screen now: a frame on the way to the View, or else the View itself."""
        self._is_covered = False
        voice = self._voice()
        if frame is None:
            self._ring_if_due()
        if voice and frame:
            voice.reach(len(frame.earlier_events), frame.share)
        elif voice:
            voice.rest(view)

    def tell(self, words: Words) -> None:
        """A notice, a hint or a lesson has been put on the screen."""
        if not self._is_covered and (voice := self._voice()):
            voice.tell(words)

    def hush(self) -> None:
        """The table has been covered or closed."""
        self._is_covered = True
        if self._storyteller:
            self._storyteller.hush()

    def _voice(self) -> "Storyteller | None":
        """None while the voice is off, or cannot be heard."""
        app = self._app
        if self._storyteller and self._storyteller.language is not app.language:
            self._storyteller.hush()
            self._storyteller = None
        if not app.settings.current.voice or app.speaker.problem_with(app.language):
            if self._storyteller:
                self._storyteller.hush()
            return None
        if self._storyteller is None:
            from bugparty_tui.tui.speech.storyteller import Storyteller

            self._storyteller = Storyteller(app.speaker, self._viewer, app.language, BEGIN_KEY)
        return self._storyteller

    def _ring_if_due(self) -> None:
        if self._bell_is_due and self._app.settings.current.bell:
            self._app.bell()
        self._bell_is_due = False
