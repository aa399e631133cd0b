"""The table: playing a game. It shows a viewer's Views, and turns keys and clicks into actions."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.art import choreography_of
from bugparty_tui.art.frames import Frame
from bugparty_tui.art.scenes import picture_prompt_of
from bugparty_tui.core.portraits import portraits_of
from bugparty_tui.core.words import Words, say
from bugparty_tui.table import actions
from bugparty_tui.table.moment import Moment
from bugparty_tui.table.reactions import Reacted
from bugparty_tui.table.view import Offer
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.table.viewing import Aids
from bugparty_tui.ui.keys import NO, YES
from bugparty_tui.ui.narrator import Narrator
from bugparty_tui.ui.screens.base_page import BasePage
from bugparty_tui.ui.screens.board_page import BoardPage
from bugparty_tui.ui.screens.guide import Guide
from bugparty_tui.ui.screens.table_keys import SPARE_AT_TABLE, TABLE_BINDINGS
from bugparty_tui.ui.screens.table_prompts import prompts_for
from bugparty_tui.ui.terminal.painter import Cursor
from bugparty_tui.ui.widgets.bars import Title, Tone
from bugparty_tui.ui.widgets.board import Clicked
from bugparty_tui.ui.widgets.prompt_panel import PromptPanel

THINKING = say("Thinking…")

# An action that is named here is in the footer only while one of its offers stands.
_OFFERS = {
    "go": {Offer.BEGIN, Offer.CHOOSE},
    "again": {Offer.PLAY_AGAIN},
    "pause": {Offer.PAUSE, Offer.PLAY_ON},
    "undo": {Offer.UNDO},
    "redo": {Offer.REDO},
    "hint": {Offer.HINT},
    "agree": {Offer.ANSWER},
    "decline": {Offer.ANSWER, Offer.WITHDRAW},
    "stand_in": {Offer.STAND_IN},
}
_ANSWERS: dict[Offer | None, tuple[str, ...]] = {Offer.ANSWER: (YES, NO), Offer.WITHDRAW: (NO,)}
_CLICKED_PROMPT = {
    Offer.BEGIN: "go",
    Offer.CHOOSE: "point",
    Offer.PLAY_ON: "go",
    Offer.PLAY_AGAIN: "again",
}


class Happened(Message, bubble=False):
    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.moment = moment


class TablePage(BoardPage):
    BINDINGS: ClassVar[list[BindingType]] = [*TABLE_BINDINGS]
    LOCKED_ACTIONS = frozenset({"back", "settings"})
    SPARE_KEYS = SPARE_AT_TABLE

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        viewer.use(self._aids())
        super().__init__(viewer.view)
        self.narrator = Narrator(self.app, viewer)
        self.guide = Guide(self, lambda: self.narrator.is_speaking)
        self.prompt_panel = PromptPanel()

    def side(self) -> Iterable[Widget]:
        return (*super().side(), self.prompt_panel) if self.has_little_player else super().side()

    @property
    def has_little_player(self) -> bool:
        return self.view.has_little_player

    @property
    def is_shared(self) -> bool:
        return self.viewer.table.has_company_for(self.viewer)

    def _aids(self) -> Aids:
        settings = self.app.settings.current
        return Aids(
            memory_helper=settings.memory_helper, meter=settings.meter, taught=settings.taught
        )

    # Following the table

    def on_mount(self) -> None:
        self.follow(Moment(self.view, self.viewer.view))
        self.viewer.listen(lambda moment: self.post_message(Happened(moment)))

    async def on_unmount(self) -> None:
        self.viewer.listen(None)
        self.narrator.hush()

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

    def on_happened(self, happened: Happened) -> None:
        moment = happened.moment
        if self.viewer.table.failure:
            raise self.viewer.table.failure
        self.guide.note_ending(moment)
        self.narrator.follow(moment)
        self.follow(moment, self.narrator.pace(moment))
        if moment.reaction:
            self._show_reaction(moment.reaction)
        if moment.advice:
            self.board.point_at(moment.advice.choice)
            self.guide.point(stays=True)
            self.tell(moment.advice.reason)
        elif moment.notice or moment.before.revision != moment.after.revision:
            self.tell(moment.notice or self.guide.lesson)
        elif moment.after.is_thinking:
            self.tell(THINKING)
        if not self.is_active and isinstance(self.app.screen, BasePage):
            self.app.screen.update_bars()

    def _show_reaction(self, reacted: Reacted) -> None:
        from bugparty_tui.ui.widgets.reaction_panel import show_reaction  # Seldom needed.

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
        if self.has_little_player:
            asked = picture_prompt_of(self.shown)
            self.prompt_panel.show(None if self.is_narrow else asked, self.notice)
            self.prompt_bar.illustrate(asked if self.is_narrow else None)
        super().update_bars()

    def titles(self) -> Sequence[Title]:
        view = self.shown
        names = [view.box.title, choreography_of(view.box.name).caption, view.box.short_title]
        if view.place:
            names = [say("{game}  {place}", game=view.box.title, place=view.place), view.place]
        # Translators: beside the game's title. Every move of the game is on the disk.
        saved = say("saved")
        return [*(Title(name, saved) for name in names), Title(names[-1])]

    def prompts(self) -> Sequence[Words]:
        return prompts_for(self.shown, self.key_for)

    def tone(self) -> Tone:
        if self.shown.question:
            return Tone.QUESTION
        is_mine = self.shown.prompt.answer in (Offer.BEGIN, Offer.CHOOSE, Offer.PLAY_AGAIN)
        return Tone.YOUR_TURN if is_mine else Tone.WAITING

    def key_label(self, binding: Binding) -> Words | None:
        view, action = self.shown, binding.action
        if action in _OFFERS and not _OFFERS[action] & view.offers:
            return None
        if action == "react" and (self.is_compact or not self.is_shared):
            return None
        if action == "go" and Offer.BEGIN in view.offers:
            return view.wording.begin_label
        if action == "pause" and Offer.PLAY_ON in view.offers:
            return say("Play on")
        if action == "decline" and Offer.WITHDRAW in view.offers:
            return say("Never mind")
        if action == "back" and view.place:
            return say("Lobby")
        return super().key_label(binding)

    def answers(self) -> Collection[str]:
        question = self.shown.question
        return _ANSWERS.get(question.answer, ()) if question else ()

    def call_back(self) -> Words | None:
        return say("Someone has a question for you.") if Offer.ANSWER in self.view.offers else None

    def prompt_clicked(self) -> str | None:
        answer = (self.view.question or self.view.prompt).answer
        return _CLICKED_PROMPT.get(answer) if answer else None

    def cursor(self) -> Cursor | None:
        highlight = self.board.highlight_offset if self.focused is None else None
        return Cursor(*highlight) if highlight else super().cursor()

    # Actions

    async def on_clicked(self, clicked: Clicked) -> None:
        if not self.guide.turns_down(clicked.click) and (pick := clicked.click.pick):
            with self.refusals_told():
                await self.viewer.act(actions.Play(pick.choice, self.view.revision))

    def on_click(self, click: events.Click) -> None:
        if click.widget is self.story:
            self.guide.point()

    def action_point(self) -> None:
        self.guide.point()

    async def action_go(self) -> None:
        if Offer.PLAY_ON in self.view.offers:
            await self.viewer.act(actions.Pause(paused=False))
        else:
            await self.viewer.act(actions.Play(self.board.highlight, self.view.revision))

    async def action_number(self, number: int) -> None:
        if not self.view.is_little_turn:
            await self.viewer.act(actions.PlayNumber(number, self.view.revision))

    def action_highlight(self, by: int) -> None:
        self.board.move_highlight(by)

    async def action_undo(self) -> None:
        await self.viewer.act(actions.Undo())

    async def action_redo(self) -> None:
        await self.viewer.act(actions.Redo())

    async def action_hint(self) -> None:
        await self.viewer.act(actions.AskForHint())

    async def action_pause(self) -> None:
        if _OFFERS["pause"] & self.view.offers:
            await self.viewer.act(actions.Pause(paused=Offer.PAUSE in self.view.offers))

    async def action_agree(self) -> None:
        knock = self.viewer.table.state.knock

        async def agree() -> None:
            if self.viewer.table.state.knock is knock:
                await self._answer("agree", actions.Answer(agrees=True))

        if knock and Offer.ANSWER in self.view.offers and self.app.is_locked:
            self.app.ask_a_grown_up(agree)  # A stray key must not give a seat away.
        else:
            await agree()

    async def action_decline(self) -> None:
        await self._answer("decline", actions.Answer(agrees=False))

    async def action_stand_in(self) -> None:
        if self.view.notes:
            await self.viewer.act(actions.StandIn())

    async def _answer(self, name: str, answer: actions.Answer) -> None:
        """Only a question that has been shown can be answered."""
        if _OFFERS[name] & self.view.offers:
            await self.viewer.act(answer)

    async def action_again(self) -> None:
        if self.view.position.over:
            self.app.show(type(self)(await self.viewer.play_again()))

    def action_react(self) -> None:
        from bugparty_tui.ui.screens.reacting import reaction_page  # Not needed to start a game.

        async def send(reaction: actions.Reaction) -> None:
            with self.refusals_told():
                await self.viewer.act(actions.React(reaction))

        if self.is_shared:
            self.app.push_screen(reaction_page(partial(self.call_later, send)))

    def action_timeline(self) -> None:
        from bugparty_tui.ui.screens.timeline import TimelinePage  # Not needed to start a game.

        self.app.push_screen(TimelinePage(self.viewer.timeline(), self.viewer))

    def action_settings(self) -> None:
        from bugparty_tui.ui.screens.settings import SettingsPage  # Not needed to start a game.

        self.app.push_screen(SettingsPage())

    async def action_back(self) -> None:
        self.app.show(self.app.front())
