"""Choosing a table's next line: what happened, as it is seen; then the prompt; then any aside.

Lines wait here only for as long as they are true. A change of the game drops them all.
"""

import asyncio
from collections import deque

from bugparty_tui.draw.game_art import Telling, VoiceCue
from bugparty_tui.engine.words import Language, Words
from bugparty_tui.table.narration import spoken_prompt, tellings_of
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.tui.speech.speaker import Speaker


class Storyteller:
    def __init__(
        self, speaker: Speaker, viewer: Viewer, language: Language, begin_key: Words
    ) -> None:
        self._speaker, self._viewer = speaker, viewer
        self.language, self._begin_key = language, begin_key
        self._tellings: list[Telling] = []
        self._unseen: deque[tuple[int, VoiceCue]] = deque()
        """The cues that the picture has not reached, each with the number of its event."""
        self._story: deque[Words] = deque()
        self._prompt: Words | None = None
        self._aside: Words | None = None
        """The latest notice, hint or lesson."""
        self._taken: list[Words] = []
        """All that has been taken up since the game last changed. None of it is said twice."""
        self._is_moving = False
        self._line: asyncio.Task[None] | None = None

    @property
    def is_speaking(self) -> bool:
        """Also between lines, while the picture has yet to reach the next."""
        return self._line is not None or self._is_moving

    def follow(self, update: ViewUpdate) -> None:
        if update.before.revision != update.after.revision:
            self.hush()
            self._tellings = tellings_of(update)
            for number, telling in enumerate(self._tellings):
                self._unseen.extend((number, cue) for cue in telling.cues)
                self._taken.append(telling.sentence)
            if update.notice:
                self._story.append(update.notice)
                self._taken.append(update.notice)
        elif update.advice:
            self._cut_off()
            self._story.append(update.advice.reason)
            self._taken.append(update.advice.reason)

    def reach(self, event_number: int, share: float) -> None:
        """So much of one of the moment's events is on the screen."""
        self._is_moving = True
        while self._unseen:
            number, cue = self._unseen[0]
            if (number, cue.share) > (event_number, share):
                break
            self._story.append(cue.words)
            self._unseen.popleft()
        self._carry_on()

    def rest(self, view: View) -> None:
        """The picture is still, whether its animation has ended, was skipped or is off."""
        self._is_moving = False
        untold = dict.fromkeys(number for number, _cue in self._unseen)
        self._story.extend(self._tellings[number].sentence for number in untold)
        self._unseen.clear()
        prompt = spoken_prompt(view, self._begin_key)
        if prompt is None or self._take(prompt):
            self._prompt = prompt
        self._carry_on()

    def tell(self, words: Words) -> None:
        if self._take(words):
            self._aside = words
            self._carry_on()

    def hush(self) -> None:
        self._cut_off()
        self._unseen.clear()
        self._taken.clear()
        self._is_moving = False
        self._viewer.narrate(is_narrating=False)

    def _take(self, words: Words) -> bool:
        is_new = words not in self._taken
        if is_new:
            self._taken.append(words)
        return is_new

    def _cut_off(self) -> None:
        """The speaker may already have gone on to the next game's table, which is left alone."""
        if self._line and self._speaker.is_saying(self._line):
            self._speaker.hush()
        self._line = self._prompt = self._aside = None
        self._story.clear()

    def _carry_on(self) -> None:
        if self._line is None and (words := self._next()):
            self._line = self._speaker.say(self.language.render(words), self.language)
            self._line.add_done_callback(self._line_ended)
        self._viewer.narrate(is_narrating=self.is_speaking)

    def _next(self) -> Words | None:
        if self._story:
            return self._story.popleft()
        if self._is_moving:
            return None
        if prompt := self._prompt:
            self._prompt = None
            return prompt
        aside, self._aside = self._aside, None
        return aside

    def _line_ended(self, line: asyncio.Task[None]) -> None:
        if line is self._line and line.cancelled():
            self.hush()
        elif line is self._line:
            self._line = None
            self._carry_on()
