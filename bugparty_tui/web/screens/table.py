"""A shared table: its seats, and then its game."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from bugparty_tui.engine.errors import IllegalAction
from bugparty_tui.engine.game import START_TURN
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table import actions, commands
from bugparty_tui.table.child_lock import ChildLock, is_needed_for
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.make_view import Aids
from bugparty_tui.table.seats import NO_SUCH_SEAT
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.showing import common, messages, requests
from bugparty_tui.web.showing.animation import animate
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.overview import board_of, passages_of
from bugparty_tui.web.showing.seats import seats_of
from bugparty_tui.web.showing.table import Audience, question_picture, table_of

BACKLOG_FOR_ANIMATION, BACKLOG_FOR_TABLES = 32 * 1024, 128 * 1024
"""With more bytes than these still to go, a page is sent no animation, and then no moves."""
CATCH_UP_SECONDS = 0.25
LONGEST_STORY = 300
"""In passages."""
NOT_STARTED = say("The game has not started yet.")


class TableScreen:
    def __init__(
        self,
        page: Conversation,
        shared: SharedTable,
        guest: Guest,
        go_home: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """Only a device that came by the family link has a home to go to."""
        self._page, self._shared, self._guest, self._go_home = page, shared, guest, go_home
        self._setup = TableSetup(shared, guest)
        self._setup_lock = ChildLock(self._seats_a_little_player)
        self._seats: messages.Seats | None = None
        self._viewer: Viewer | None = None
        self._skipped: deque[Words] = deque(maxlen=LONGEST_STORY)
        self._catching_up: asyncio.TimerHandle | None = None

    def open(self) -> None:
        self._shared.listeners.append(self._follow_seats)
        self._follow_seats()

    def close(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()
        self._shared.listeners.remove(self._follow_seats)
        if self._viewer:
            self._viewer.narrate(is_narrating=False)
            self._viewer.listen(None)
        self._viewer = None

    @property
    def lock(self) -> ChildLock:
        return self._viewer.lock if self._viewer else self._setup_lock

    def _seats_a_little_player(self) -> bool:
        code = self._setup.code
        own = (seat.player for seat in self._shared.record.seats if code and seat.code == code)
        return is_needed_for(own, is_wanted=self._page.settings.child_lock)

    # From the page

    async def grant(self, request: requests.Request) -> None:
        match request:
            case actions.Play() | actions.React() | actions.TakeSeat() | actions.StandIn():
                await self._at_table.act(request)
            case actions.GiveUpSeat():
                await self._free(request.seat)
            case requests.Miss():
                await self._explain(request)
            case requests.Start():
                self.lock.check(commands.PLAY_AGAIN)  # A calm child may start the first game too.
                await self._setup.start()
            case requests.Do():
                await self._do(request)
            case requests.Join():
                self.lock.check(commands.SEATS)
                face, name = request.portrait, request.name
                await self._setup.sit_as(face, name, is_little=request.is_little)
            case requests.Speaking() if self._viewer:
                self._viewer.narrate(is_narrating=request.is_speaking)
            case requests.Read():
                self._read(request)

    def follow_settings(self) -> None:
        if viewer := self._viewer:
            settings = self._page.settings
            taught, has_lock = settings.taught, settings.child_lock
            viewer.use(Aids(settings.memory_helper, taught=taught, child_lock=has_lock))
            viewer.look_away(away=settings.is_hidden)

    @property
    def _at_table(self) -> Viewer:
        if self._viewer is None:
            raise IllegalAction(NOT_STARTED)
        return self._viewer

    async def _do(self, request: requests.Do) -> None:
        command, seen = commands.BY_NAME[request.command], commands.OnScreen(0, request.question)
        if not await self._at_table.give(command, seen) or command.action:
            return
        if command is commands.GO_BACK and self._go_home:
            await self._go_home()
        else:
            self._page.send(messages.Allowed(command.name))

    async def _free(self, number: int) -> None:
        seats = self._shared.record.seats
        if self._viewer:
            await self._viewer.act(actions.GiveUpSeat(number))
        elif number < len(seats):
            self.lock.check(commands.SEATS)
            await self._setup.free(seats[number])
        else:
            raise IllegalAction(NO_SUCH_SEAT)

    async def _explain(self, miss: requests.Miss) -> None:
        """Say why a tap did nothing: in the rules' own words, unless a child needs simpler ones."""
        page, view = self._page, self._at_table.view
        if miss.revision != view.revision:
            return
        pick = board_of(view, page.style, page.language).pick_at(miss.x, miss.y)
        ask, allowed = view.guidance.ask, view.choices.values() or START_TURN
        is_allowed = pick is not None and pick.choice in allowed
        if ask and not is_allowed and not (ask.rules_say_why and pick and pick.choice is not None):
            page.tell(ask.not_that)
        elif pick:
            await self._at_table.act(actions.Play(pick.choice, miss.revision))

    def _read(self, request: requests.Read) -> None:
        page, used = self._page, UsedDrawings()
        if request.what == "story":
            story = self._at_table.view.story
            page.send(messages.WebStory(passages_of(story, LONGEST_STORY, page.language)))
        else:
            game_type, colour_blind = self._shared.game_type, page.settings.colour_blind
            page.send(common.rules_of(game_type, colour_blind, page.language, used), used)

    # From the table

    def show(self) -> None:
        viewer = self._viewer
        self._follow_seats()
        if viewer:
            self._follow(ViewUpdate(viewer.view, viewer.view))

    def _follow_seats(self) -> None:
        if self._guest not in self._shared.viewers:
            return
        page, used, has_home = self._page, UsedDrawings(), self._go_home is not None
        seats = seats_of(self._shared, self._guest, page.language, used, has_home=has_home)
        if seats != self._seats:
            self._seats = seats
            page.send(seats, used)
        if (viewer := self._shared.viewers[self._guest]) and not self._viewer:
            self._viewer = viewer
            self.follow_settings()
            viewer.listen(self._follow)
        page.follow_lock()

    def _follow(self, update: ViewUpdate) -> None:
        page, used = self._page, UsedDrawings()
        page.follow_lock()
        if page.backlog() > BACKLOG_FOR_TABLES:
            if update.events:
                self._skipped.append(sentences(*update.told()))
            self._catch_up_later()
        elif update.reaction:
            page.send(common.reacted(update.after, update.reaction, page.language, used), used)
        else:
            self._show_update(update)

    def _show_update(self, update: ViewUpdate) -> None:
        page, used = self._page, UsedDrawings()
        settings, language = page.settings, page.language
        is_animated = settings.animation and not settings.is_hidden and bool(update.events)
        has_room = page.backlog() <= BACKLOG_FOR_ANIMATION and not update.is_hurried
        animating = animate(update, page.style) if is_animated and has_room else None
        board = board_of(update.after, page.style, language)
        audience = Audience(language, settings.voice)
        question = question_picture(update.after, self._at_table.table.state, used)
        if self._skipped:
            page.send(messages.Skipped(list(map(language.render, self._skipped))))
            self._skipped.clear()
        page.send(table_of(update, board, animating, question, audience, used), used)
        if animating:
            animating.rest.add_done_callback(self._send_keyframes)

    def _send_keyframes(self, made: asyncio.Task[tuple[messages.Keyframes, UsedDrawings]]) -> None:
        if not made.cancelled():
            keyframes, used = made.result()
            if self._viewer and self._viewer.view.revision == keyframes.revision:
                self._page.send(keyframes, used)

    def _catch_up_later(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()
        self._catching_up = asyncio.get_running_loop().call_later(CATCH_UP_SECONDS, self.show)
