"""Playing at a table in lines. It only ever says what has already been saved."""

import asyncio

from bugparty_tui.core.errors import BugPartyError, SaveLost
from bugparty_tui.core.game import Choice
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Words, all_of, one_of, say, say_counted, sentences
from bugparty_tui.plain.lines import BACK_KEY, HELP_KEY, Lines, number_in
from bugparty_tui.plain.timeline import look_back
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table import actions
from bugparty_tui.table.moment import Moment
from bugparty_tui.table.reactions import REACTION_NAMES
from bugparty_tui.table.view import Offer, View
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.table.viewing import AWAY, STOOD_IN_FOR, Aids

AGAIN_KEY, ASK_KEY, LINK_KEY = "a", "j", "i"
REMINDER = (
    say("Press Enter to start your turn. To choose, type the choice's number or its name."),
    say("Also: u undo, r redo, h hint, b board, t timeline, m menu, ? help, q quit."),
)
AT_A_SHARED_TABLE = say("To cheer, type wave, clap, heart, laugh or wow. Type j to ask for a seat.")
_ACTIONS: dict[str, actions.Action] = {
    "u": actions.Undo(),
    "r": actions.Redo(),
    "h": actions.AskForHint(),
}
_OFFERED_ACTIONS: dict[tuple[str, Offer], actions.Action] = {
    ("y", Offer.ANSWER): actions.Answer(agrees=True),
    ("n", Offer.ANSWER): actions.Answer(agrees=False),
    ("n", Offer.WITHDRAW): actions.Answer(agrees=False),
    ("c", Offer.STAND_IN): actions.StandIn(),
    ("p", Offer.PAUSE): actions.Pause(paused=True),
    ("p", Offer.PLAY_ON): actions.Pause(paused=False),
    ("", Offer.PLAY_ON): actions.Pause(paused=False),
}
_HOW_TO = {
    Offer.ANSWER: say("Type y for yes, or n for no."),
    Offer.WITHDRAW: say("Type n to stop asking."),
    Offer.STAND_IN: say("Type c to let the computer play."),
    Offer.PLAY_ON: say("Press Enter to let it play."),
    Offer.PAUSE: say("Type p to pause."),
    Offer.PLAY_AGAIN: say("Type a to play again, u to undo, or q to quit."),
}


class PlainTable:
    def __init__(self, viewer: Viewer, lines: Lines, settings: Settings, *, alone: bool) -> None:
        """Somebody who is `alone` waits for the computers and for hints before typing again."""
        self._viewer, self._lines, self._alone = viewer, lines, alone
        viewer.use(Aids(memory_helper=settings.memory_helper, meter=settings.meter))
        self._view = viewer.view
        """As it was last told, which is what a typed choice is chosen from."""
        self._listed: int | None = None
        """The revision whose choices were read out last. They are not repeated unasked."""
        self._moments: list[Moment] = []
        self._has_news = asyncio.Event()

    async def play(self) -> Viewer | None:
        """Returns the place at the next game, or None to go back. Raises `Quit`."""
        self._viewer.listen(self._hear)
        try:
            self._introduce()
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

    def _introduce(self) -> None:
        view, lines = self._view, self._lines
        names = all_of(called(player) for player in view.game.players)
        lines.say(say("{game}, with {names}.", game=view.box.title, names=names))
        if view.place:
            lines.say(view.place)
        lines.say(*self._reminder())
        if view.revision:
            lines.say(
                say_counted(
                    "Turn {turn}, {count} take-back.",
                    "Turn {turn}, {count} take-backs.",
                    view.take_backs,
                    turn=view.position.turn,
                )
            )

    def _reminder(self) -> list[Words]:
        shared = [AT_A_SHARED_TABLE] if self._view.place else []
        link = [say("Type i for this table's link.")] if self._viewer.link else []
        return [*REMINDER, *shared, *link]

    # What is typed

    async def _obey(self, command: str) -> None:
        view, lines = self._view, self._lines
        if action := self._action_for(command):
            await self._viewer.act(action)
        elif command == "b":
            await self._describe()
            self._listed = None
        elif command == "t":
            await look_back(self._viewer, lines)
            self._listed = None
        elif command == ASK_KEY and (options := self._viewer.seats_to_ask_for):
            about = say("Whose seat? A player at the table has to say yes.")
            if ask := await lines.choose(about, options):
                await self._viewer.act(ask)
        elif command == LINK_KEY and self._viewer.link:
            lines.say(link_line(self._viewer.link))
        elif command == HELP_KEY:
            lines.say(*view.box.how_to_play, *self._reminder())
        else:
            lines.say(*self._reminder())

    def _action_for(self, command: str) -> actions.Action | None:
        view = self._view
        for offer in view.offers:
            if action := _OFFERED_ACTIONS.get((command, offer)):
                return action
        if not command:
            return actions.Play(None, view.revision)
        if (number := number_in(command)) is not None:
            return actions.PlayNumber(number, view.revision)
        if (choice := self._choice_named(command)) is not None:
            return actions.Play(choice, view.revision)
        if view.place and command in REACTION_NAMES:
            return actions.React(command)
        return _ACTIONS.get(command)

    def _choice_named(self, command: str) -> Choice:
        """Spaces and a leading "the" make no difference."""
        typed = "".join(command.removeprefix("the ").split())
        for choice, name in self._view.wording.names().items():
            if typed == "".join(self._lines.language.render(name).lower().split()):
                return choice
        return None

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
            self._prompt()

    def _tell_moments(self) -> None:
        moments, self._moments = self._moments, []
        self._has_news.clear()
        for moment in moments:
            self._tell(moment)
            self._view = moment.after

    def _tell(self, moment: Moment) -> None:
        before, after, lines = moment.before, moment.after, self._lines
        lines.say(*moment.told())
        if moment.events and after.position.over:
            lines.say(*after.wording.reveal(after.secret))
        if moment.notice:
            lines.say(moment.notice)
        if after.place and after.place != before.place:
            lines.say(after.place)
        if moment.reaction:
            lines.say(moment.reaction.words)
        if moment.advice:
            numbers = [n for n, choice in after.choices.items() if choice == moment.advice.choice]
            tries = [say("Try {number}.", number=number) for number in numbers]
            lines.say(say("Hint: {advice}", advice=sentences(*tries, moment.advice.reason)))
        elif after.is_thinking and not before.is_thinking and lines.is_person:
            lines.say(say("Thinking..."))
        for seat, player in enumerate(after.game.players):
            note = after.notes.get(seat)
            if note != before.notes.get(seat):
                lines.say(_whereabouts(called(player), note))

    def _prompt(self) -> None:
        view, lines = self._view, self._lines
        prompt = view.question or view.prompt
        if prompt.answer is Offer.BEGIN:
            lines.say(view.wording.press_to_begin(view.position, say("Enter")))
        elif prompt.answer is Offer.CHOOSE:
            self._ask_for_choice(prompt.words)
        else:
            opening = [say("Game over.")] if view.position.over and not view.question else []
            how = [_HOW_TO[prompt.answer]] if prompt.answer else []
            lines.say(sentences(*opening, prompt.words, *how))

    def _ask_for_choice(self, question: Words) -> None:
        view, lines = self._view, self._lines
        how = say("Type {numbers}.", numbers=one_of(view.choices))
        if self._listed == view.revision:
            lines.say(sentences(question, how))
        else:
            self._listed = view.revision
            lines.say(question)
            lines.say_numbered((n, self._label(choice)) for n, choice in view.choices.items())
            lines.say(how)

    def _label(self, choice: Choice) -> Words:
        label = self._view.wording.label(self._view.position, choice)
        return say("{host} (said no before)", host=label) if choice in self._view.refused else label

    async def _describe(self) -> None:
        await self._viewer.meter_ready()
        view, adviser = self._viewer.view, self._viewer.table.adviser
        self._lines.say(*view.wording.describe(view.position))
        if view.meter and adviser:
            readings = all_of(view.meter)
            self._lines.say(say("{title}: {figures}.", title=adviser.meter_title, figures=readings))


def link_line(link: str) -> Words:
    return say("This link brings a browser to the table: {link}", link=link)


def _waiting_for(view: View) -> object:
    """The prompt is said again when this changes: not after every action of somebody else's."""
    return view.revision if view.is_my_turn else None, view.question or view.prompt


def _whereabouts(name: str | Words, note: Words | None) -> Words:
    if note == AWAY:
        return say("{name} has left the table.", name=name)
    if note == STOOD_IN_FOR:
        return say("The computer is playing for {name}.", name=name)
    return say("{name} is here.", name=name)
