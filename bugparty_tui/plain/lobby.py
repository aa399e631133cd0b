"""A server's lobby in lines, for a guest with no terminal or a dumb one."""

import asyncio
from functools import partial

from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player, check_players
from bugparty_tui.engine.words import Words, all_of, say, verbatim
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.hosting.lobby import Destination, Lobby
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.plain import forms, people
from bugparty_tui.plain.lines import Lines
from bugparty_tui.plain.table import PlainTable, tell_link, withdraw_link
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table import commands
from bugparty_tui.table.guest import Guest


class PlainLobby:
    def __init__(self, lobby: Lobby, guest: Guest, settings: SettingsFile, lines: Lines) -> None:
        self._lobby, self._guest, self._settings, self._lines = lobby, guest, settings, lines

    async def run(self, *, can_go_back: bool = False) -> None:
        """It ends by raising `Quit`, or by going back to a family's home."""
        while True:
            self._lobby.leave(self._guest)
            self._lobby.tidy()
            heading = say("Bug Party lobby.")
            places = self._lobby.destinations(self._guest)
            options = self._options(places)
            numbered = enumerate(places, len(options) - len(places) + 1)
            first = [number for number, place in numbered if place.is_to_play]
            step = await self._lines.choose(heading, options, can_go_back=can_go_back, first=first)
            if step is None:
                return
            await forms.attempt(self._lines, step)

    def _options(self, places: list[Destination]) -> list[forms.MenuItem]:
        """The tables have the last numbers, so that the others never change."""
        return [
            *(
                (say("Start a new table: {game}", game=game_type.title), partial(self._open, name))
                for name, game_type in GAME_TYPES.items()
                if game_type.form_options
            ),
            (say("I have a seat code"), self._come_back),
            *forms.help_and_settings(self._lines, self._settings),
            (say("List the tables again"), partial(asyncio.sleep, 0)),
            *((place.label, partial(self._enter, place)) for place in places),
        ]

    async def _open(self, game: str) -> None:
        await self._stay_at(self._lobby.open_table(self._guest, game))

    async def _come_back(self) -> None:
        if typed := await self._lines.ask(say("Type your seat code, or press Enter to go back.")):
            await self._enter(self._lobby.find_seats(self._guest, typed))

    async def _enter(self, destination: Destination) -> None:
        self._lobby.enter(self._guest, destination)
        await self._stay_at(destination.table)

    async def _stay_at(self, table: SharedTable) -> None:
        await stay_at(table, self._guest, self._lines, self._settings.current)


async def stay_at(table: SharedTable, guest: Guest, lines: Lines, settings: Settings) -> None:
    """Set the table up if it has not started, and then play, until the guest goes back."""
    if table.table is None:
        await PlainTableSetup(table, guest, lines).run()
    if viewer := table.viewers.get(guest):
        await PlainTable(viewer, lines, settings, alone=False).play()


class PlainTableSetup:
    """A table that is filling up. Its changes are told as they happen."""

    def __init__(self, table: SharedTable, guest: Guest, lines: Lines) -> None:
        self._table, self._guest, self._lines = table, guest, lines
        self._setup = TableSetup(table, guest)
        self._started = asyncio.Event()
        self._told: Words | None = None

    async def run(self) -> None:
        """Returns when the game starts, or the guest goes back."""
        table, lines = self._table, self._lines
        table.listeners.append(self._follow)
        try:
            self._follow()
            if self._has_links:
                await forms.attempt(lines, partial(tell_link, table, lines))
            if self._setup.code is None and table.has_free_seat:
                await forms.attempt(lines, self._sit)
            heading = say("When everyone is here, choose Start.")
            while not table.table:
                step = await lines.choose(heading, self._options(), self._started)
                if step is None:
                    break
                await forms.attempt(lines, step)
        finally:
            table.listeners.remove(self._follow)

    @property
    def _has_links(self) -> bool:
        return commands.INVITE in self._table.offers_for(self._guest)

    def _options(self) -> list[forms.MenuItem]:
        table, lines = self._table, self._lines
        about_the_link: list[forms.MenuItem] = [
            (say("This table's link"), partial(tell_link, table, lines)),
            (say("Withdraw the link"), partial(withdraw_link, table, self._guest, lines)),
        ]
        return [
            (say("Start"), self._setup.start),
            (say("Take a seat, or one more"), self._sit),
            (say("Add a computer"), self._add_computer),
            (say("Free a seat"), self._free),
            *forms.rule_options(self._lines, table.game_type, table.rules, self._setup.choose),
            (say("Change your face, or be a little player"), self._change),
            *(about_the_link if self._has_links else ()),
        ]

    def _follow(self) -> None:
        table = self._table
        if table.table:
            if not self._started.is_set():
                self._lines.say(say("The game has started."))
            self._started.set()
            return
        seats = [
            say(
                "{name} ({where})",
                name=called(seat.player),
                where=self._setup.whereabouts(seat),
            )
            for seat in table.record.seats
        ]
        standing = say(
            "Table {number}, {game}, {rules}. Seated: {names}.",
            number=table.number or 0,
            game=table.game_type.short_title,
            rules=all_of(forms.rules_in_force(table.game_type, table.rules)),
            names=all_of(seats) if seats else say("nobody yet"),
        )
        if standing != self._told:
            self._told = standing
            self._lines.say(standing)

    async def _sit(self) -> None:
        question = say("Type your name to take a seat, or press Enter to go without.")
        table, lines = self._table, self._lines
        taken = {player.colour for player in table.record.players}
        colours = {c: name for c, name in table.game_type.colour_names.items() if c not in taken}

        def check(person: Player) -> None:
            check_players([*table.record.players, person], table.game_type.colours)

        person = await people.ask_for_person(lines, question, colours, check)
        if person:
            await self._setup.sit(person)
            self._lines.say(self._setup.code_reminder)

    async def _add_computer(self) -> None:
        if level := await people.ask_for_level(self._lines):
            await self._setup.add_computer(level)

    async def _change(self) -> None:
        lines, code = self._lines, self._setup.code
        own = [seat for seat in self._table.record.seats if code and seat.code == code]
        if not own:
            lines.say(say("Take a seat first."))
            return
        whose = [(verbatim(called(seat.player)), seat) for seat in own]
        seat = await lines.choose(say("Whose seat?"), whose) if len(own) > 1 else own[0]
        if seat is None:
            return
        changes = people.face_and_aids(lines, seat.player, self._setup.free_portraits)
        change = await lines.choose(verbatim(called(seat.player)), changes)
        if change and (changed := await change()):
            await self._setup.restyle(seat, changed.portrait, is_little=changed.is_little)

    async def _free(self) -> None:
        table = self._table
        own = [seat for seat in table.record.seats if self._setup.may_free(seat)]
        if not own:
            self._lines.say(say("None of the seats is yours to free."))
        elif seat := await self._lines.choose(
            say("Whose seat?"), [(verbatim(called(s.player)), s) for s in own]
        ):
            await self._setup.free(seat)
