"""New game in lines: who of the family plays, and by which rules. It starts as the last did."""

from functools import partial

from msgspec.structs import replace

from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import Player, check_family
from bugparty_tui.engine.words import Words, all_of, say, verbatim
from bugparty_tui.home.commands import EDIT_FAMILY
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.plain import forms, people
from bugparty_tui.plain.lines import Lines
from bugparty_tui.table.family import COLOUR_NAMES
from bugparty_tui.table.viewer import Viewer


class NewGame:
    def __init__(self, game_type: GameType, at_home: HomeViewer, lines: Lines) -> None:
        self._game_type, self._at_home, self._lines = game_type, at_home, lines
        self._settings = at_home.family_file
        self._line_up, self._rules = at_home.line_up(game_type), at_home.usual_rules(game_type)
        self._viewer: Viewer | None = None

    async def run(self) -> Viewer | None:
        """None if the player goes back."""
        while self._viewer is None:
            picked = self._line_up.picked
            who = all_of(called(person) for person in picked) if picked else say("nobody yet")
            heading = say("New game: {game}, with {names}.", game=self._game_type.title, names=who)
            step = await self._lines.choose(heading, self._options())
            if step is None:
                break
            await forms.attempt(self._lines, step)
        return self._viewer

    def _options(self) -> list[forms.MenuItem]:
        start, pick = (say("Start"), self._start), (say("Pick who plays"), self._pick)
        rules = forms.rule_options(self._lines, self._game_type, self._rules, self._choose_rule)
        if EDIT_FAMILY not in self._at_home.view.offers:
            return [start, pick, *rules]
        return [
            start,
            (say("Add a person"), self._add_person),
            (say("Add a computer"), self._add_computer),
            pick,
            (say("Change or remove somebody"), self._change),
            *rules,
        ]

    async def _start(self) -> None:
        self._viewer = await self._at_home.start(self._line_up, self._rules)

    async def _add_person(self) -> None:
        self._at_home.check(EDIT_FAMILY)
        portrait = self._line_up.newcomer().portrait
        question = say("Type a name, or press Enter for nobody more.")
        colours = {colour: COLOUR_NAMES[colour] for colour in self._game_type.colours}
        check = partial(self._check, None)
        if person := await people.ask_for_person(self._lines, question, colours, check):
            self._add(replace(person, portrait=portrait))

    async def _add_computer(self) -> None:
        self._at_home.check(EDIT_FAMILY)
        if level := await people.ask_for_level(self._lines):
            self._add(self._line_up.newcomer(level))

    def _add(self, person: Player) -> None:
        settings = self._line_up.add(self._settings.current, person)
        if person not in self._line_up.picked:
            self._lines.say(
                say("{name} is in the family, but every seat is taken.", name=called(person))
            )
        self._settings.store(settings)

    def _check(self, old: Player | None, new: Player) -> None:
        check_family([*(person for person in self._line_up.everyone if person != old), new])

    async def _pick(self) -> None:
        line_up = self._line_up

        def label(person: Player) -> Words:
            if person not in line_up.picked:
                return say("{name} is not playing", name=called(person))
            seat = line_up.picked.index(person) + 1
            return say("{name} has seat {seat}", name=called(person), seat=seat)

        async def toggle(person: Player) -> None:
            line_up.toggle(person)

        heading = say("Who plays? Choose somebody to put them in or take them out.")
        while person := await self._lines.choose(
            heading, [(label(p), p) for p in line_up.everyone]
        ):
            await forms.attempt(self._lines, partial(toggle, person))

    async def _change(self) -> None:
        self._at_home.check(EDIT_FAMILY)
        lines, line_up, file = self._lines, self._line_up, self._settings
        everyone = [(verbatim(called(person)), person) for person in line_up.everyone]
        person = await lines.choose(say("Who would you like to change?"), everyone)
        while person:
            changes = people.changes_to(lines, person, partial(self._check, person))
            if person in line_up.family:
                changes.append((say("Remove from the family"), partial(self._remove, person)))
            change = await lines.choose(verbatim(called(person)), changes)
            changed = await change() if change else None
            if changed and changed != person:
                file.store(line_up.change(file.current, person, changed))
            person = changed

    async def _remove(self, person: Player) -> Player | None:
        """Returns them if they stay after all."""
        question = say(
            "Remove {name} from the family? Their saved games stay.", name=called(person)
        )
        if not await self._lines.confirm(question):
            return person
        self._settings.store(self._line_up.remove(self._settings.current, person))
        return None

    async def _choose_rule(self, name: str, value: str | bool) -> None:
        self._rules = {**self._rules, name: value}
