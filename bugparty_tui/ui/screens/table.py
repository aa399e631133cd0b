"""The table: playing a game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from textual.message import Message

from bugparty_tui.art.canvas import Target
from bugparty_tui.art.scene import Scene
from bugparty_tui.core.game import Choice
from bugparty_tui.core.text import counted, listed
from bugparty_tui.players.computer import hint
from bugparty_tui.session.history import Step
from bugparty_tui.ui.chair import Chair
from bugparty_tui.ui.screens.board_page import BoardPage
from bugparty_tui.ui.screens.page import Page


class TableChanged(Message, bubble=False):
    """There is news at the table."""


class TablePage(BoardPage):
    prompt_target = Target("prompt")

    def __init__(self, chair: Chair) -> None:
        super().__init__(chair.table)
        self.chair = chair
        self._revision = self.session.revision
        """The revision on show, which is the one that the player chooses at."""
        self._news, self._drawn = self.table.news, self.table.announcements
        self._highlight = 0
        self._hint: Choice = None

    def on_mount(self) -> None:
        self.table.watchers.append(self._tell)
        self.table.wake()

    def on_unmount(self) -> None:
        if self._tell in self.table.watchers:
            self.table.watchers.remove(self._tell)
        self.table.wake()

    def on_screen_resume(self) -> None:
        if self.party.settings.current.meter and not self.table.adviser:
            self.run_worker(self._solve_for_meter())

    async def _solve_for_meter(self) -> None:
        await self.table.solve()
        self.redraw()

    def _tell(self) -> None:
        self.post_message(TableChanged())

    def on_table_changed(self) -> None:
        if self.table.failure:
            raise self.table.failure
        if self._drawn != self.table.announcements and isinstance(self.app.screen, Page):
            self.app.screen.redraw()

    def calling(self) -> str:
        question = self.chair.question()
        return (
            "Someone has a question for you. Press m." if question and "yes" in question[1] else ""
        )

    def prepare(self) -> None:
        news, self._drawn = self.table.news, self.table.announcements
        if self._revision != self.session.revision:
            self._revision, self._highlight, self._hint = self.session.revision, 0, None
            self.play_out(news.played)
        if news is not self._news:
            self._news, self.notice = news, news.notice
        super().prepare()

    def _may_act(self) -> bool:
        return not self.session.over and self.chair.holds(self.session.position.seat)

    def _choices(self) -> list[Choice]:
        return list(self.session.game.numbered(self.session.position).values())

    def still(self) -> Scene[Any]:
        position, settings, choices = (
            self.session.position,
            self.party.settings.current,
            self._choices(),
        )
        return Scene(
            self.session.game,
            position,
            numbered=self.session.game.numbered(position),
            highlight=choices[self._highlight % len(choices)]
            if choices and self._may_act()
            else None,
            hint=self._hint,
            secret=self.session.revealed(position),
            memory=settings.memory_helper,
            meter=self.meter(position) if settings.meter else (),
            notes=self.chair.notes(),
        )

    def steps(self) -> Iterable[tuple[Step, bool]]:
        history = self.session.history
        return ((step, history.in_effect(step)) for step in reversed(history.steps))

    def header(self) -> Sequence[tuple[str, str]]:
        box, backs, label = self.session.box, self.session.take_backs, self.chair.label()
        status = f"turn {self.session.position.turn} · saved"
        full = f"{status} · {counted(backs, 'take-back')}"
        short = label or box.name.capitalize()
        return [
            (f"{box.title}  {label}".strip(), full),
            (short, full),
            (short, f"{status} · {backs} back"),
            (short, f"turn {self.session.position.turn}"),
        ]

    def prompt(self) -> Sequence[str]:
        position, wording = self.session.position, self.session.wording
        who, numbers = wording.who(position), self.session.game.numbered(position)
        if question := self.chair.question():
            return [question[0]]
        if position.over:
            return [f"{wording.result(position)} Press a to play again."]
        if self.table.level():
            if self.table.paused:
                return [f"{who} is waiting. Press Space to let it play."]
            if not self.table.is_running():
                return [f"{who} is waiting for the players."]
            return [f"{who} is playing.{' Press p to pause.' * self.chair.may_pause}"]
        if not self._may_act():
            return [f"Waiting for {who}."]
        if not numbers:
            return [f"{who}: press Space to {wording.begin}."]
        ask = f"{who}: {wording.ask(position)}"
        if len(numbers) > 9:
            return [f"{ask} Press 1 to 9, or the arrows and Space.", f"{ask} Use the arrows."]
        return [f"{ask} Press {listed(numbers, 'or')}.", f"{ask} Press a number."]

    def offers(self) -> dict[str, str]:
        session, question = self.session, self.chair.question()
        choosing, offers = self._may_act() and bool(self._choices()), {"options": "Settings"}
        if session.over and self.chair.is_seated:
            offers["again"] = "Again"
        elif self.table.level() and self.chair.may_pause:
            offers["pause"] = "Play on" if self.table.paused else "Pause"
        elif self._may_act():
            offers["go"] = "Pick" if choosing else session.wording.begin.capitalize()
        for action, works in (
            ("undo", session.can_undo),
            ("redo", session.can_redo),
            ("hint", choosing),
        ):
            if works and self.chair.is_seated:
                offers[action] = action.capitalize()
        offers |= {"timeline": "Timeline", "help": "Help", "back": self.chair.home, "quit": "Quit"}
        return offers | question[1] if question else offers

    def do_pick(self, choice: Choice = None) -> None:
        self.chair.check_turn()
        self.table.play(choice, self._revision)

    def do_begin(self) -> None:
        self.do_pick()

    def do_go(self) -> None:
        if self.table.level() and self.table.paused:
            self.chair.pause(False)
        else:
            self.do_pick(self.still().highlight)

    async def do_prompt(self) -> None:
        if self.chair.question():
            return
        if self.session.over:
            await self.do_again()
        elif not self._choices() or self.table.level():
            self.do_go()

    def do_number(self, number: int) -> None:
        self.chair.check_turn()
        self.do_pick(self.session.game.by_number(self.session.position, number))

    def do_next(self) -> None:
        self._highlight += 1

    def do_previous(self) -> None:
        self._highlight -= 1

    do_right = do_down = do_next
    do_left = do_up = do_previous

    def do_undo(self) -> None:
        self._change("take back a move", self.table.undo, self.session.can_undo)

    def do_redo(self) -> None:
        self._change("put a move back", self.table.redo, self.session.can_redo)

    def _change(self, what: str, change: Callable[[], None], possible: bool) -> None:
        """Nobody is asked about a change that cannot be made: trying it says why not."""
        if possible:
            self.chair.change(what, change)
        else:
            change()

    def do_pause(self) -> None:
        if self.table.level():
            self.chair.pause(not self.table.paused)

    async def do_hint(self) -> None:
        await self.table.solve()
        self.prepare()
        self._hint, self.notice = hint(self.session)
        if self._hint is not None:
            self._highlight = self._choices().index(self._hint)

    def do_yes(self) -> None:
        self.chair.answer("yes")

    def do_no(self) -> None:
        self.chair.answer("no")

    def do_stand_in(self) -> None:
        self.chair.answer("stand_in")

    def rematch(self) -> "TablePage":
        """The table for the same players' next game."""
        raise NotImplementedError

    async def do_again(self) -> None:
        if self.session.over:
            await self.party.show(self.rematch())

    async def do_timeline(self) -> None:
        from bugparty_tui.ui.screens.timeline import TimelinePage

        await self.app.push_screen(TimelinePage(self.table, self.chair))

    async def do_options(self) -> None:
        from bugparty_tui.ui.screens.settings import SettingsPage

        await self.app.push_screen(SettingsPage())

    async def do_back(self) -> None:
        await self.party.show(self.party.front())
