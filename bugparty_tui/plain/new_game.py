"""New game in lines: who plays, and by which rules. It starts with the last family."""

from functools import partial

from bugparty_tui.core.errors import IllegalAction
from bugparty_tui.core.game import Box
from bugparty_tui.core.seating import Player, unused_name, with_colours
from bugparty_tui.core.words import all_of, say, verbatim
from bugparty_tui.plain import forms
from bugparty_tui.plain.lines import Lines
from bugparty_tui.session import Session, plan_game
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table.family import remembering, usual_players, usual_rules


class NewGame:
    def __init__(self, box: Box, settings: SettingsFile, lines: Lines) -> None:
        self._box, self._settings, self._lines = box, settings, lines
        self._players = usual_players(box, settings.current)
        self._rules = usual_rules(box, settings.current)
        self._session: Session | None = None

    async def start_in(self, folder: Folder) -> Session | None:
        """None if the player goes back."""
        while self._session is None:
            names = all_of(player.name for player in self._players)
            who = names if self._players else say("nobody yet")
            heading = say("New game: {game}, with {names}.", game=self._box.title, names=who)
            options: list[forms.Option] = [
                (say("Start"), partial(self._start, folder)),
                (say("Add a person"), self._add_person),
                (say("Add a computer"), self._add_computer),
                (say("Take somebody out"), self._take_out),
                (say("Type in new players"), self._start_afresh),
                *forms.rule_options(self._lines, self._box, self._rules, self._choose_rule),
            ]
            step = await self._lines.choose(heading, options)
            if step is None:
                break
            await forms.attempt(self._lines, step)
        return self._session

    async def _start(self, folder: Folder) -> None:
        box, file = self._box, self._settings
        self._session = plan_game(box.name, self._players, **self._rules).start_in(folder)
        file.store(remembering(file.current, box, self._players, self._rules))

    async def _add_person(self) -> bool:
        self._check_room()
        question = say("Type a name, or press Enter for nobody more.")
        person = await forms.ask_for_person(self._lines, self._box, question, lambda: self._players)
        if person:
            self._add(person)
        return person is not None

    async def _add_computer(self) -> None:
        self._check_room()
        if level := await forms.ask_for_computer(self._lines):
            self._add(Player(unused_name("Computer", self._players), computer=level))

    async def _start_afresh(self) -> None:
        self._players = []
        while len(self._players) < self._box.seats[-1] and await self._add_person():
            pass

    def _check_room(self) -> None:
        if len(self._players) >= self._box.seats[-1]:
            raise IllegalAction(say("Every seat is taken."))

    def _add(self, player: Player) -> None:
        self._players = list(with_colours([*self._players, player], self._box.colours))

    async def _take_out(self) -> None:
        players = [(verbatim(player.name), player) for player in self._players]
        if not players:
            self._lines.say(say("There is nobody to take out."))
        elif player := await self._lines.choose(say("Who is not playing?"), players):
            self._players.remove(player)

    async def _choose_rule(self, name: str, value: str | bool) -> None:
        self._rules = {**self._rules, name: value}
