"""Playing at a table in lines: what is typed, and when to speak. `announcer.py` has the words."""

import asyncio
from functools import partial

from bugparty_tui.engine.errors import BugPartyError, SaveLost
from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.words import Words, all_of, say
from bugparty_tui.hosting.links import ASK_TO_WITHDRAW, IS_WITHDRAWN
from bugparty_tui.hosting.shared_table import SharedTable, shared_table_of
from bugparty_tui.plain.announcer import Announcer
from bugparty_tui.plain.lines import Lines, number_in
from bugparty_tui.plain.timeline import look_back
from bugparty_tui.plain.typed_words import REACTIONS, answer_in, name_in, word_in
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table import actions, commands
from bugparty_tui.table.commands import Command
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.make_view import Aids
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.table.viewer import Viewer


class PlainTable:
    def __init__(self, viewer: Viewer, lines: Lines, settings: Settings, *, alone: bool) -> None:
        """Somebody who is `alone` waits for the computers and for hints before typing again."""
        self._viewer, self._lines, self._alone = viewer, lines, alone
        self._announcer = Announcer(lines)
        child_lock = settings.child_lock and lines.is_person
        viewer.use(Aids(settings.memory_helper, settings.meter, child_lock=child_lock))
        self._view = viewer.view
        """As it was last told, which is what a typed choice is chosen from."""
        self._updates: list[ViewUpdate] = []
        self._has_news = asyncio.Event()
        self._is_leaving = False

    async def play(self) -> None:
        """Play this game and any after it, until the player goes back. Raises `Quit`."""
        self._viewer.listen(self._note_update)
        self._lines.lock = self._viewer.lock
        try:
            self._announcer.introduce(self._view)
            await self._catch_up(must_prompt=True)
            while True:
                typed = await self._lines.read_command(self._has_news)
                try:
                    if typed is not None:
                        await self._carry_out(typed)
                except BugPartyError as error:
                    if self._alone and isinstance(error, SaveLost):
                        raise
                    self._lines.say(error.words)
                if self._is_leaving:
                    return
                await self._catch_up(must_prompt=typed is not None)
        finally:
            self._lines.lock = None
            self._viewer.listen(None)

    def _note_update(self, update: ViewUpdate) -> None:
        self._updates.append(update)
        self._has_news.set()

    # What is typed

    async def _carry_out(self, typed: str) -> None:
        viewer, view, command = self._viewer, self._view, self._command_for(typed)
        if command is commands.LANGUAGE:  # `Lines.read_command` has changed it.
            self._announcer.remind(view)
            self._announcer.list_choices_again()
        elif command:
            give = partial(viewer.give, command, viewer.seen_in(view, command))
            if is_given := await self._lines.past_the_gate(give):
                await self._open(command)
            elif is_given is False:
                self._announcer.remind(view)
        elif action := self._action_for(typed):
            await viewer.act(action)
        else:
            viewer.lock.note_stray()
            self._announcer.remind(view)

    def _command_for(self, typed: str) -> Command | None:
        """While a question is waiting, its keys come before any other use of those letters."""
        agrees, offers = answer_in(typed, self._lines.language), self._view.offers
        answer = None if agrees is None else commands.YES if agrees else commands.NO
        if answer in offers:
            return answer
        with_that_letter = [
            command
            for command in commands.COMMANDS
            if command.letter is not None
            and (typed == command.letter or (len(typed) == 1 and typed in command.keys))
        ]
        return commands.meant_among(with_that_letter, offers) or answer

    def _action_for(self, typed: str) -> actions.Action | None:
        view, language = self._view, self._lines.language
        if (number := number_in(typed)) is not None:
            return actions.PlayNumber(number, view.revision)
        if (choice := name_in(typed, names_to_type(view), language)) is not None:
            return actions.Play(choice, view.revision)
        if commands.REACT in view.offers and (reaction := word_in(typed, REACTIONS, language)):
            return actions.React(reaction)
        return None

    async def _open(self, command: Command) -> None:
        """Show what a command with no action opens."""
        viewer, lines, announcer = self._viewer, self._lines, self._announcer
        match command:
            case commands.GO_BACK:
                self._is_leaving = True
            case commands.BOARD:
                await self._describe()
                announcer.list_choices_again()
            case commands.TIMELINE:
                await look_back(viewer, lines)
                announcer.list_choices_again()
            case commands.HELP:
                lines.say(*self._view.game_type.how_to_play)
                announcer.remind(self._view)
            case commands.SEATS:
                if action := await lines.choose(say("Who plays which seat?"), viewer.seat_options):
                    await lines.past_the_gate(partial(viewer.act, action))
            case commands.INVITE:
                await tell_link(shared_table_of(viewer), lines)
            case commands.WITHDRAW:
                await withdraw_link(shared_table_of(viewer), viewer.guest, lines)

    # What is said

    async def _catch_up(self, *, must_prompt: bool) -> None:
        before = self._view
        self._tell_updates()
        if self._alone:
            await self._viewer.settled()
            self._tell_updates()
        if failure := self._viewer.table.failure:
            raise failure
        if must_prompt or _waiting_for(before) != _waiting_for(self._view):
            self._announcer.prompt(self._view)
        self._announcer.keep_code_in_sight(self._view)

    def _tell_updates(self) -> None:
        updates, self._updates = self._updates, []
        self._has_news.clear()
        for update in updates:
            self._announcer.tell(update)
            self._view = update.after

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


async def tell_link(shared: SharedTable, lines: Lines) -> None:
    await shared.invite()
    lines.say(say("This link brings a browser to the table: {link}", link=shared.link or ""))


async def withdraw_link(shared: SharedTable, guest: Guest, lines: Lines) -> None:
    if await lines.confirm(ASK_TO_WITHDRAW):
        lines.say(await shared.withdraw(guest) or IS_WITHDRAWN)


def _waiting_for(view: View) -> object:
    """The prompt is said again when this changes: not after every action of somebody else's."""
    return view.revision if view.is_my_turn else None, view.question or view.prompt
