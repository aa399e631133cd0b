"""Playing at a table in lines: what is typed, and when to speak. `teller.py` has the words."""

import asyncio

from bugparty_tui.core.errors import BugPartyError, SaveLost
from bugparty_tui.core.game import Choice
from bugparty_tui.core.words import Words, all_of, say
from bugparty_tui.plain.lines import Lines, number_in
from bugparty_tui.plain.teller import Teller
from bugparty_tui.plain.timeline import look_back
from bugparty_tui.plain.typed_words import (
    BACK_KEY,
    HELP_KEY,
    LANGUAGE_KEY,
    REACTIONS,
    answer_in,
    name_in,
    word_in,
)
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table import actions
from bugparty_tui.table.moment import Moment
from bugparty_tui.table.view import Offer, View
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.table.viewing import Aids

AGAIN_KEY, ASK_KEY, LINK_KEY = "a", "j", "i"
_ACTIONS: dict[str, actions.Action] = {
    "u": actions.Undo(),
    "r": actions.Redo(),
    "h": actions.AskForHint(),
}
_OFFERED_ACTIONS: dict[tuple[str, Offer], actions.Action] = {
    ("c", Offer.STAND_IN): actions.StandIn(),
    ("p", Offer.PAUSE): actions.Pause(paused=True),
    ("p", Offer.PLAY_ON): actions.Pause(paused=False),
    ("", Offer.PLAY_ON): actions.Pause(paused=False),
}


class PlainTable:
    def __init__(self, viewer: Viewer, lines: Lines, settings: Settings, *, alone: bool) -> None:
        """Somebody who is `alone` waits for the computers and for hints before typing again."""
        self._viewer, self._lines, self._alone = viewer, lines, alone
        self._teller = Teller(lines, has_link=bool(viewer.link))
        viewer.use(Aids(memory_helper=settings.memory_helper, meter=settings.meter))
        self._view = viewer.view
        """As it was last told, which is what a typed choice is chosen from."""
        self._moments: list[Moment] = []
        self._has_news = asyncio.Event()

    async def play(self) -> Viewer | None:
        """Returns the place at the next game, or None to go back. Raises `Quit`."""
        self._viewer.listen(self._hear)
        try:
            self._teller.introduce(self._view)
            await self._catch_up(must_prompt=True)
            while (command := await self._lines.read_command(self._has_news)) != BACK_KEY:
                try:
                    if command == AGAIN_KEY and self._view.position.over:
                        return await self._viewer.play_again()
                    if command is not None:
                        await self._obey(command)
                except BugPartyError as error:
                    if self._alone and isinstance(error, SaveLost):
                        raise
                    self._lines.say(error.words)
                await self._catch_up(must_prompt=command is not None)
        finally:
            self._viewer.listen(None)
        return None

    def _hear(self, moment: Moment) -> None:
        self._moments.append(moment)
        self._has_news.set()

    # What is typed

    async def _obey(self, command: str) -> None:
        view, lines, teller = self._view, self._lines, self._teller
        if action := self._answer_for(command) or self._action_for(command):
            await self._viewer.act(action)
        elif command == "b":
            await self._describe()
            teller.list_choices_again()
        elif command == "t":
            await look_back(self._viewer, lines)
            teller.list_choices_again()
        elif command == LANGUAGE_KEY:
            teller.remind(view)
            teller.list_choices_again()
        elif command == ASK_KEY and (options := self._viewer.seats_to_ask_for):
            about = say("Whose seat? A player at the table has to say yes.")
            if ask := await lines.choose(about, options):
                await self._viewer.act(ask)
        elif command == LINK_KEY and self._viewer.link:
            lines.say(link_line(self._viewer.link))
        elif command == HELP_KEY:
            lines.say(*view.box.how_to_play)
            teller.remind(view)
        else:
            teller.remind(view)

    def _answer_for(self, command: str) -> actions.Answer | None:
        """While a question is waiting, its keys come before any other use of those letters."""
        agrees, offers = answer_in(command, self._lines.language), self._view.offers
        if agrees is not None and Offer.ANSWER in offers:
            return actions.Answer(agrees=agrees)
        if agrees is False and Offer.WITHDRAW in offers:
            return actions.Answer(agrees=False)
        return None

    def _action_for(self, command: str) -> actions.Action | None:
        view, language = self._view, self._lines.language
        for offer in view.offers:
            if action := _OFFERED_ACTIONS.get((command, offer)):
                return action
        if not command:
            return actions.Play(None, view.revision)
        if (number := number_in(command)) is not None:
            return actions.PlayNumber(number, view.revision)
        if (choice := name_in(command, names_to_type(view), language)) is not None:
            return actions.Play(choice, view.revision)
        if view.place and (reaction := word_in(command, REACTIONS, language)):
            return actions.React(reaction)
        return _ACTIONS.get(command)

    # What is said

    async def _catch_up(self, *, must_prompt: bool) -> None:
        before = self._view
        self._tell_moments()
        if self._alone:
            await self._viewer.settled()
            self._tell_moments()
        if failure := self._viewer.table.failure:
            raise failure
        if must_prompt or _waiting_for(before) != _waiting_for(self._view):
            self._teller.prompt(self._view)

    def _tell_moments(self) -> None:
        moments, self._moments = self._moments, []
        self._has_news.clear()
        for moment in moments:
            self._teller.tell(moment)
            self._view = moment.after

    async def _describe(self) -> None:
        await self._viewer.meter_ready()
        view, adviser = self._viewer.view, self._viewer.table.adviser
        self._lines.say(*view.wording.describe(view.position))
        if view.meter and adviser:
            readings = all_of(view.meter)
            self._lines.say(say("{title}: {figures}.", title=adviser.meter_title, figures=readings))


def names_to_type(view: View) -> list[tuple[Choice, Words]]:
    """A ladybug's label in the list may differ from its colour, so either will do."""
    wording, position = view.wording, view.position
    labels = [(choice, wording.label(position, choice)) for choice in view.choices.values()]
    names = wording.names()
    return [*names.items(), *(pair for pair in labels if pair[0] in names)]


def link_line(link: str) -> Words:
    return say("This link brings a browser to the table: {link}", link=link)


def _waiting_for(view: View) -> object:
    """The prompt is said again when this changes: not after every action of somebody else's."""
    return view.revision if view.is_my_turn else None, view.question or view.prompt
