"""The table: playing a game. It shows a viewer's Views, and turns keys and clicks into actions."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.words import Words, say
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.table import actions, commands
from bugparty_tui.table.commands import Command
from bugparty_tui.table.frames import Frame
from bugparty_tui.table.make_view import Aids
from bugparty_tui.table.reactions import Reacted, Reaction
from bugparty_tui.table.scenes import picture_prompt_of
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.terminal.painter import Cursor
from bugparty_tui.tui.keys import NO, YES
from bugparty_tui.tui.narrator import Narrator
from bugparty_tui.tui.screens.base_page import BasePage
from bugparty_tui.tui.screens.board_page import BoardPage
from bugparty_tui.tui.screens.guide import Guide
from bugparty_tui.tui.screens.home_game import HomeGame
from bugparty_tui.tui.screens.table_keys import (
    BOARD_BINDINGS,
    COMMAND_BINDINGS,
    NAMED_KEYS,
    SPARE_AT_TABLE,
    prompts_for,
)
from bugparty_tui.tui.widgets.bars import Title, Tone
from bugparty_tui.tui.widgets.basics import Panel
from bugparty_tui.tui.widgets.board import PaneClicked
from bugparty_tui.tui.widgets.side_panes import PromptPanel, SeatCode

THINKING = say("Thinking…")
_NOT_IN_A_COMPACT_FOOTER = commands.REACT, commands.INVITE
"""They would crowd out the keys for playing."""
_FOR_A_CLICK_ON_THE_PROMPT = commands.BEGIN, commands.PLAY_ON, commands.PLAY_AGAIN


class ViewUpdated(Message, bubble=False):
    def __init__(self, update: ViewUpdate) -> None:
        super().__init__()
        self.update = update


class TablePage(BoardPage):
    """It stays for the table's next games, and so do any pages above it."""

    DEFAULT_CSS = "TablePage.-narrow.-lowest SeatCode { display: none; }"
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [*COMMAND_BINDINGS, *BOARD_BINDINGS]
    SPARE_KEYS = SPARE_AT_TABLE

    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.child_lock = viewer, viewer.lock
        viewer.use(self._aids())
        super().__init__(viewer.view)
        self.narrator = Narrator(self.app, viewer)
        self.guide = Guide(self, lambda: self.narrator.is_speaking)
        self.prompt_panel, self._seat_code = PromptPanel(), SeatCode()
        at_home = self.app.at_home if viewer.table.state.has_host else None
        self._home = HomeGame(self, at_home, viewer) if at_home else None

    def side(self) -> Iterable[Widget]:
        return *super().side(), self.prompt_panel

    def body(self) -> Iterable[Widget]:
        if not self.view.place:
            return super().body()
        return self.board, Panel(Panel(*self.side(), self.notice), self._seat_code, id="side")

    def _aids(self) -> Aids:
        settings = self.app.settings.current
        return Aids(settings.memory_helper, settings.meter, settings.taught, settings.child_lock)

    # Following the table

    def on_mount(self) -> None:
        self.follow(ViewUpdate(self.view, self.viewer.view))
        self.viewer.listen(lambda update: self.post_message(ViewUpdated(update)))
        if self._home:
            self._home.open()

    async def on_unmount(self) -> None:
        self.viewer.listen(None)
        self.narrator.hush()
        if self._home:
            await self._home.close()

    def on_screen_resume(self) -> None:
        self.viewer.use(self._aids())
        self.viewer.look_away(away=not self.is_active)
        self.guide.follow(is_moving=self.is_animating)

    def on_screen_suspend(self) -> None:
        self.guide.follow(is_moving=self.is_animating)
        self.narrator.hush()
        self.viewer.look_away(away=not self.is_active)

    def on_look_changed(self) -> None:
        if self.is_active:
            self.draw()  # The voice starts again, if the language is another.

    def on_view_updated(self, updated: ViewUpdated) -> None:
        update = updated.update
        if self.viewer.table.failure:
            raise self.viewer.table.failure
        self.guide.note_ending(update)
        self.narrator.follow(update)
        self.follow(update, self.narrator.pace(update))
        if update.reaction:
            self._show_reaction(update.reaction)
        if update.advice:
            self.board.point_at(update.advice.choice)
            self.guide.point(stays=True)
            self.tell(update.advice.reason)
        elif update.notice or update.before.revision != update.after.revision:
            self.tell(update.notice or self.guide.lesson)
        elif update.after.is_thinking:
            self.tell(THINKING)
        if not self.is_active and isinstance(self.app.screen, BasePage):
            self.app.screen.update_bars()

    def _show_reaction(self, reacted: Reacted) -> None:
        from bugparty_tui.tui.widgets.reaction_panel import show_reaction  # Seldom needed.

        portraits = portraits_of(self.view.game.players)
        portrait = None if reacted.seat is None else portraits[reacted.seat]
        show_reaction(self.story, self.key_bar, reacted, portrait)

    def drawn(self, frame: Frame | None) -> None:
        if self.is_active:
            self.narrator.show(self.view, frame)
        self.guide.follow(is_moving=frame is not None)

    def tell(self, words: Words | None) -> None:
        if words and words != self.notice.words:
            self.narrator.tell(words)
        super().tell(words)

    def before_input(self) -> None:
        self.guide.take_input()
        super().before_input()
        if self.view.is_thinking:
            self.tell(THINKING)

    # The bars

    def update_bars(self) -> None:
        self.set_class(YES in self.answers(), "-asking")
        self._seat_code.show(self.viewer.code)
        asked = picture_prompt_of(self.shown)
        self.prompt_panel.show(None if self.is_narrow else asked, self.notice)
        self.prompt_bar.illustrate(asked if self.is_narrow else None)
        super().update_bars()

    def titles(self) -> Sequence[Title]:
        view = self.shown
        names = [
            view.game_type.title,
            view.game_type.caption,
            view.game_type.short_title,
        ]
        if view.place:
            names = [
                say("{game}  {place}", game=view.game_type.title, place=view.place),
                view.place,
            ]
        # Translators: beside the game's title. Every move of the game is on the disk.
        saved = say("saved")
        return [*(Title(name, saved) for name in names), Title(names[-1])]

    def prompts(self) -> Sequence[Words]:
        return prompts_for(self.shown, self.key_for)

    def tone(self) -> Tone:
        if self.shown.question:
            return Tone.QUESTION
        return Tone.YOUR_TURN if self.shown.is_awaited else Tone.WAITING

    def keys_to_name(self, active: Sequence[Binding]) -> Iterable[Binding]:
        offered = (key for command in self.shown.offers for key in NAMED_KEYS.get(command, ()))
        return *offered, *active

    def key_label(self, binding: Binding) -> Words | None:
        view, command = self.shown, commands.BY_NAME.get(binding.action)
        if command is None or (self.is_compact and command in _NOT_IN_A_COMPACT_FOOTER):
            return None
        is_way_to_a_seat = command is commands.SEATS and not view.is_seated
        return view.offers.get(command) if command.in_footer or is_way_to_a_seat else None

    def answers(self) -> Collection[str]:
        keys = (key for command in self.shown.answers for key in command.keys)
        return [key for key in keys if key in (YES, NO)]

    def reason_to_return(self) -> Words | None:
        return say("Someone has a question for you.") if commands.YES in self.view.offers else None

    def prompt_clicked(self) -> str | None:
        answer = (self.view.question or self.view.prompt).answer
        if answer and answer in _FOR_A_CLICK_ON_THE_PROMPT:
            return f"command_key({answer.keys[0]!r})"
        return "point" if answer is commands.CHOOSE else None

    def cursor(self) -> Cursor | None:
        highlight = self.board.highlight_offset if self.focused is None else None
        return Cursor(*highlight) if highlight else super().cursor()

    # Actions

    async def on_pane_clicked(self, clicked: PaneClicked) -> None:
        pick = None if self.guide.turns_down(clicked.click) else clicked.click.pick
        if pick is None:
            self.note_stray()
            return
        with self.refusals_told():
            await self.viewer.act(actions.Play(pick.choice, self.view.revision))

    async def on_prompt_bar_picture_clicked(self) -> None:
        if commands.FINISH in self.view.answers:
            await self.action_command_key(commands.FINISH.keys[0])
        else:
            await self.on_prompt_bar_clicked()

    def on_click(self, click: events.Click) -> None:
        if click.widget is self.story:
            self.note_stray()
            self.guide.point()

    def action_point(self) -> None:
        self.guide.point()

    async def action_number(self, number: int) -> None:
        if self.view.is_little_turn:
            self.note_stray()
        else:
            await self.viewer.act(actions.PlayNumber(number, self.view.revision))

    def action_highlight(self, by: int) -> None:
        self.board.move_highlight(by)

    async def action_command_key(self, key: str) -> None:
        """What was on show is noted now, since the table may change while a gate is open."""
        with_that_key = [command for command in NAMED_KEYS if key in command.keys]
        if command := commands.meant_among(with_that_key, self.view.offers):
            seen = self.viewer.seen_in(self.view, command, self.board.highlight)
            await self.app.attempt(partial(self._give, command, seen))

    async def _give(self, command: Command, seen: commands.OnScreen) -> None:
        if await self.viewer.give(command, seen) and not command.action:
            await self._open(command)

    async def _open(self, command: Command) -> None:
        """What a command with no action stands for. None of these is needed to start a game."""
        app, viewer = self.app, self.viewer
        match command:
            case commands.GO_BACK:
                app.show(app.front())
            case commands.HELP:
                self.action_help()
            case commands.SETTINGS:
                from bugparty_tui.tui.screens.settings import SettingsPage

                viewer.lock.shut()
                app.push_screen(SettingsPage())
            case commands.TIMELINE:
                from bugparty_tui.tui.screens.timeline import TimelinePage

                app.push_screen(TimelinePage(viewer.timeline(), viewer))
            case commands.SEATS:
                from bugparty_tui.tui.screens.table_menus import SeatsPage

                app.push_screen(SeatsPage(viewer))
            case commands.REACT:
                from bugparty_tui.tui.screens.table_menus import reaction_page

                app.push_screen(reaction_page(partial(self.call_later, self._react)))
            case commands.INVITE if self._home:
                self._home.show_link()
            case commands.INVITE:
                from bugparty_tui.tui.screens.table_link import show_hosted_link

                await show_hosted_link(self, shared_table_of(viewer), viewer.guest)

    async def _react(self, reaction: Reaction) -> None:
        with self.refusals_told():
            await self.viewer.act(actions.React(reaction))
