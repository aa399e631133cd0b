"""What one browser and its table say to each other."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import assert_never

from msgspec import json

from bugparty_tui.engine.errors import BugPartyError, IllegalAction, StaleAction
from bugparty_tui.engine.game import START_TURN
from bugparty_tui.engine.languages import first_usable
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.engine.words import ENGLISH, Language, Words, say, sentences
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table import actions, commands
from bugparty_tui.table.child_lock import ChildLock, NeedsAdult, is_needed_for
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.make_view import Aids
from bugparty_tui.table.seats import NO_SUCH_SEAT
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.web.showing import common, messages, requests
from bugparty_tui.web.showing.animation import animate
from bugparty_tui.web.showing.drawings import Delivered, UsedDrawings
from bugparty_tui.web.showing.pictures import Style, size_for
from bugparty_tui.web.showing.questions import question_picture
from bugparty_tui.web.showing.seats import seats_of
from bugparty_tui.web.showing.stills import board_picture_of, passages_of
from bugparty_tui.web.showing.table import Audience, table_of

BACKLOG_FOR_ANIMATION, BACKLOG_FOR_TABLES = 32 * 1024, 128 * 1024
"""With more bytes than these still to go, a slow line is spared animation, and then all news."""
CATCH_UP_SECONDS = 0.25
LONGEST_STORY = 300
"""In passages."""
NOT_STARTED = say("The game has not started yet.")


class Conversation:
    def __init__(
        self,
        shared: SharedTable,
        guest: Guest,
        send: Callable[[str], None],
        backlog: Callable[[], int],
        language: Language = ENGLISH,
    ):
        """`send` never blocks. `backlog` is how many bytes it has yet to get through."""
        self._shared, self._guest, self._setup = shared, guest, TableSetup(shared, guest)
        self._send_text, self._backlog = send, backlog
        self.language = language
        self._settings = requests.Settings()
        self._delivered = Delivered()
        self._seats: messages.Seats | None = None
        self._at_the_gate: tuple[NeedsAdult, requests.Request] | None = None
        self._viewer: Viewer | None = None
        self._setup_lock = ChildLock(self._seats_a_little_player)
        self._told_lock: messages.Lock | None = None
        self._skipped: deque[Words] = deque(maxlen=LONGEST_STORY)
        self._catching_up: asyncio.TimerHandle | None = None
        self._is_closed = False
        self._welcome()
        shared.listeners.append(self._follow_seats)
        self._follow_seats()

    async def receive(self, message: str) -> None:
        """One message from the page. Raises `BadInput` only for what no page of ours sends."""
        await self._attempt(requests.request_in(message))

    async def _attempt(self, request: requests.Request) -> None:
        try:
            await self._grant(request)
        except NeedsAdult as gate:
            self._show_gate(gate, request)
        except StaleAction:
            self._show_as_it_stands()  # A second tap, most likely, which needs no telling off.
        except BugPartyError as refusal:
            self._tell(refusal.words)

    def close(self) -> None:
        """The connection has ended."""
        self._is_closed = True
        if self._catching_up:
            self._catching_up.cancel()
        self._shared.listeners.remove(self._follow_seats)
        self._note_speech(is_speaking=False)
        if self._viewer:
            self._viewer.listen(None)
        self._viewer = None

    # From the page

    async def _grant(self, request: requests.Request) -> None:
        match request:
            case actions.Play() | actions.React() | actions.TakeSeat() | actions.StandIn():
                await self._at_table.act(request)
            case actions.GiveUpSeat():
                await self._free(request.seat)
            case requests.Miss():
                await self._explain(request)
            case requests.Stray():
                self._lock.note_stray()
            case requests.Start():
                self._lock.check(commands.PLAY_AGAIN)  # A child may start a game, in the same way.
                await self._setup.start()
            case requests.Do():
                await self._do(request)
            case requests.Code():
                await self._try_code(request.digits)
            case requests.Join():
                self._lock.check(commands.SEATS)
                face, name = request.portrait, request.name
                await self._setup.sit_as(face, name, is_little=request.is_little)
            case requests.Settings():
                self._adopt(request)
            case requests.Speaking():
                self._note_speech(is_speaking=request.is_speaking)
            case requests.Read():
                self._read(request)
            case requests.Ping():
                self._send(messages.Pong())
            case _:
                assert_never(request)

    @property
    def _at_table(self) -> Viewer:
        if self._viewer is None:
            raise IllegalAction(NOT_STARTED)
        return self._viewer

    @property
    def _lock(self) -> ChildLock:
        return self._viewer.lock if self._viewer else self._setup_lock

    def _seats_a_little_player(self) -> bool:
        code = self._setup.code
        own = (seat.player for seat in self._shared.record.seats if code and seat.code == code)
        return is_needed_for(own, is_wanted=self._settings.child_lock)

    async def _do(self, request: requests.Do) -> None:
        command, seen = commands.BY_NAME[request.command], commands.OnScreen(0, request.question)
        if command is commands.LANGUAGE and not self._viewer:
            self._lock.check(command)
            self._send(messages.Allowed(command.name))
        elif await self._at_table.give(command, seen) and not command.action:
            self._send(messages.Allowed(command.name))

    async def _free(self, number: int) -> None:
        seats = self._shared.record.seats
        if self._viewer:
            await self._viewer.act(actions.GiveUpSeat(number))
        elif number < len(seats):
            self._lock.check(commands.SEATS)
            await self._setup.free(seats[number])
        else:
            raise IllegalAction(NO_SUCH_SEAT)

    def _show_gate(self, gate: NeedsAdult, request: requests.Request) -> None:
        self._at_the_gate = gate, request
        wanted = first_usable(request.language) if isinstance(request, requests.Do) else None
        render = (wanted or self.language).render
        words = [render(NUMBER_WORDS[digit]) for digit in gate.code]
        self._send(messages.Gate(render(say("Grown-ups: tap these numbers.")), words))

    async def _try_code(self, digits: tuple[int, ...]) -> None:
        held, self._at_the_gate = self._at_the_gate, None
        if held is None:
            return
        gate, request = held
        if gate.try_code(digits):
            await self._attempt(request)
        else:
            self._tell(gate.words)

    async def _explain(self, miss: requests.Miss) -> None:
        """Say why a tap did nothing: in the rules' own words, unless a child needs simpler ones."""
        view = self._at_table.view
        if miss.revision != view.revision:
            return
        pick = board_picture_of(view, self._style, self.language).pick_at(miss.x, miss.y)
        ask, allowed = view.guidance.ask, view.choices.values() or START_TURN
        is_allowed = pick is not None and pick.choice in allowed
        if ask and not is_allowed and not (ask.rules_say_why and pick and pick.choice is not None):
            self._tell(ask.not_that)
        elif pick:
            await self._at_table.act(actions.Play(pick.choice, miss.revision))

    def _adopt(self, settings: requests.Settings) -> None:
        style, self._settings = self._style, settings
        language, self.language = self.language, first_usable(settings.language) or self.language
        if language is not self.language:
            self._welcome()
            self._seats = None
            self._follow_seats()
        self._pass_on_settings()
        if style != self._style or language is not self.language:
            self._show_as_it_stands()

    def _pass_on_settings(self) -> None:
        if viewer := self._viewer:
            settings = self._settings
            taught, has_lock = settings.taught, settings.child_lock
            viewer.use(Aids(settings.memory_helper, taught=taught, child_lock=has_lock))
            viewer.look_away(away=settings.is_hidden)
        self._follow_lock()

    def _note_speech(self, *, is_speaking: bool) -> None:
        if self._viewer:
            self._viewer.narrate(is_narrating=is_speaking)

    def _read(self, request: requests.Read) -> None:
        language, used = self.language, UsedDrawings()
        if request.what == "story":
            self._send(
                messages.Story(passages_of(self._at_table.view.story, LONGEST_STORY, language))
            )
        else:
            game_type, colour_blind = self._shared.game_type, self._settings.colour_blind
            self._send(common.rules_of(game_type, colour_blind, language, used), used)

    # From the table

    def _welcome(self) -> None:
        used = UsedDrawings()
        self._send(common.welcome(self.language, used), used)

    def _follow_seats(self) -> None:
        if self._guest not in self._shared.viewers:
            return
        used = UsedDrawings()
        seats = seats_of(self._shared, self._guest, self.language, used)
        if seats != self._seats:
            self._seats = seats
            self._send(seats, used)
        if (viewer := self._shared.viewers[self._guest]) and not self._viewer:
            self._viewer = viewer
            self._pass_on_settings()
            viewer.listen(self._follow)
        self._follow_lock()

    def _follow_lock(self) -> None:
        if (lock := messages.Lock(self._lock.is_on)) != self._told_lock:
            self._told_lock = lock
            self._send(lock)

    def _follow(self, update: ViewUpdate) -> None:
        self._follow_lock()
        if self._backlog() > BACKLOG_FOR_TABLES:
            if update.events:
                self._skipped.append(sentences(*update.told()))
            self._catch_up_later()
        elif update.reaction:
            used = UsedDrawings()
            self._send(common.reacted(update.after, update.reaction, self.language, used), used)
        else:
            self._show(update)

    def _show(self, update: ViewUpdate) -> None:
        settings, style, used = self._settings, self._style, UsedDrawings()
        is_animated = settings.animation and not settings.is_hidden and bool(update.events)
        has_room = self._backlog() <= BACKLOG_FOR_ANIMATION and not update.is_hurried
        animating = animate(update, style) if is_animated and has_room else None
        board_picture = board_picture_of(update.after, style, self.language)
        audience = Audience(self.language, settings.voice)
        question = question_picture(update.after, self._at_table.table.state, used)
        if self._skipped:
            self._send(messages.Skipped(list(map(self.language.render, self._skipped))))
            self._skipped.clear()
        self._send(table_of(update, board_picture, animating, question, audience, used), used)
        if animating:
            animating.rest.add_done_callback(self._send_keyframes)

    def _send_keyframes(self, made: asyncio.Task[tuple[messages.Keyframes, UsedDrawings]]) -> None:
        if not made.cancelled():
            keyframes, used = made.result()
            if self._viewer and self._viewer.view.revision == keyframes.revision:
                self._send(keyframes, used)

    def _show_as_it_stands(self) -> None:
        if self._viewer:
            view = self._viewer.view
            self._follow(ViewUpdate(view, view))

    def _catch_up_later(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()
        loop = asyncio.get_running_loop()
        self._catching_up = loop.call_later(CATCH_UP_SECONDS, self._show_as_it_stands)

    @property
    def _style(self) -> Style:
        settings = self._settings
        return Style(size_for(settings.aspect), settings.colour_blind, settings.has_keys)

    def _tell(self, words: Words) -> None:
        self._send(messages.Notice(self.language.render(words)))

    def _send(self, message: messages.Message, used: UsedDrawings | None = None) -> None:
        if self._is_closed:
            return
        if used and (drawings := self._delivered.rest_of(used)):
            self._send_text(json.encode(drawings).decode())
        self._send_text(json.encode(message).decode())
