"""New game: who plays, and by which rules. It starts with the last family."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.widget import Widget

from bugparty_tui.core.game import Box
from bugparty_tui.core.seating import Player, unused_name, with_colours
from bugparty_tui.core.words import Words, say
from bugparty_tui.session import plan_game
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.family import remembering, usual_players, usual_rules
from bugparty_tui.table.home import sit_at_home
from bugparty_tui.table.threads import in_thread
from bugparty_tui.ui.screens.form_page import Form, FormPage
from bugparty_tui.ui.screens.home_table import HomeTablePage
from bugparty_tui.ui.widgets.bars import Title
from bugparty_tui.ui.widgets.controls import ActionButton, Row
from bugparty_tui.ui.widgets.drawn import cover_of
from bugparty_tui.ui.widgets.rule_rows import RuleRows
from bugparty_tui.ui.widgets.seat_row import SeatRow


class NewGamePage(FormPage):
    AUTO_FOCUS = "#start"

    def __init__(self, box: Box, folder: Folder) -> None:
        super().__init__()
        settings = self.app.settings.current
        self._box, self._folder = box, folder
        self._seats = [SeatRow(box, p, asks_who=True) for p in usual_players(box, settings)]
        self._rules = RuleRows(box, usual_rules(box, settings))
        self._adders = [
            ActionButton(say("+ Person"), "add"),
            ActionButton(say("+ Computer"), "add('casual')"),
        ]
        self._dropper = ActionButton(say("- One"), "drop")
        self._offer_what_fits()

    def titles(self) -> Sequence[Title]:
        return [Title(self._box.title)]

    def rows(self) -> Iterable[Widget]:
        yield Row(cover_of(self._box.name), id="cover-row")
        yield self._seats[0].headings()
        yield from self._seats
        yield Row(*self._adders, self._dropper, classes="apart")
        yield from self._rules
        start = ActionButton(say("Start"), "start", id="start")
        yield Row(start, ActionButton(say("Back"), "back"), classes="apart")

    def prompts(self) -> Sequence[Words]:
        focused = self.focused
        if any(focused is seat.age_field for seat in self._seats):
            return [say("Ages are optional. The youngest starts.")]
        if any(focused is seat.who for seat in self._seats):
            return [say("A person, or a computer: random, casual or best. Enter changes it.")]
        if focused is not None and focused.id == "start":
            return [say("Press Enter to start, or use the arrows to change who plays.")]
        return super().prompts()

    def _offer_what_fits(self) -> None:
        for button in self._adders:
            button.display = len(self._seats) < self._box.seats[-1]
        self._dropper.display = len(self._seats) > self._box.seats[0]

    async def action_add(self, level: str | None = None) -> None:
        others = [seat.player_without_age() for seat in self._seats]
        stem = "Computer" if level else f"Player {len(others) + 1}"
        added = Player(unused_name(stem, others), computer=level)
        row = SeatRow(
            self._box, with_colours([*others, added], self._box.colours)[-1], asks_who=True
        )
        await self.query_one(Form).mount(row, after=self._seats[-1])
        self._seats.append(row)
        self.set_focus(row.who if level else row.name_field)
        self._offer_what_fits()

    async def action_drop(self) -> None:
        await self._seats.pop().remove()
        self._offer_what_fits()
        if not self._dropper.display:
            self.set_focus(self._adders[0])

    async def action_start(self) -> None:
        box, app, rules = self._box, self.app, self._rules.chosen
        players = [seat.player() for seat in self._seats]
        plan = plan_game(box.name, players, **rules)
        session = await in_thread(partial(plan.start_in, self._folder))
        app.show(HomeTablePage(sit_at_home(session, self._folder)))
        await app.remember(remembering(app.settings.current, box, players, rules))
