"""The timeline: stepping through a game and its other lines of play, and carrying on from them."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widget import Widget

from bugparty_tui.engine.words import Words, say, say_as, say_counted, sentences
from bugparty_tui.table.table import Table
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.tui.app import FIRST_PAGE_DEPTH
from bugparty_tui.tui.keys import BACK_KEYS, bind
from bugparty_tui.tui.screens.board_page import BoardPage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.graph import Graph


class TimelinePage(BoardPage):
    DEFAULT_CSS = """
    TimelinePage HandsPane { max-height: 75%; }
    TimelinePage.-figures Graph { height: 33%; }
    TimelinePage.-figures HandsPane { max-height: 8; }
    TimelinePage.-figures.-large HandsPane { max-height: 50%; }
    TimelinePage.-narrow HandsPane { display: none; }
    TimelinePage.-narrow Graph { height: 2; }
    """
    SCOPED_CSS = False
    SPARE_KEYS = "quit", "step_back", "step_on", "play", "best", "luckiest"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("left", "step_back", say_as("one move", "Back")),
        bind("right", "step_on", say("On")),
        bind("home", "first"),
        bind("end", "last"),
        bind("space,p", "play", say("Play")),
        bind("f", "luckiest", say("Luckiest")),
        bind("b", "best", say("Best")),
        bind("down", "switch_line(1)", say("Other line")),
        bind("up", "switch_line(-1)"),
        bind("enter", "carry_on", say_as("in a footer", "Carry on")),
        bind("pageup", "scroll_story(1)"),
        bind("pagedown", "scroll_story(-1)"),
        bind("question_mark,f1", "help"),
        bind(f"{BACK_KEYS},t", "back", say("Close")),
    ]

    def __init__(self, timeline: Timeline, viewer: Viewer | None = None) -> None:
        """Without a viewer it is a replay, which starts at the beginning and changes nothing."""
        if viewer is None:
            timeline.seek(0)
        super().__init__(timeline.view, is_live=False)
        self._timeline, self._viewer = timeline, viewer
        self._graph = Graph(timeline)
        self._playing: Timer | None = None
        self.set_class(self._has_figures, "-figures")

    @property
    def _has_figures(self) -> bool:
        """Without the meter, a game is only its story."""
        return self.app.settings.current.meter and self._timeline.is_finished_line

    def side(self) -> Iterable[Widget]:
        return self.hands, self._graph, self.story

    def on_mount(self) -> None:
        self.run_worker(self._look_back())

    async def _look_back(self) -> None:
        if self._has_figures:
            await self._timeline.look_back()
        self.follow(self._timeline.seek(self._timeline.move))

    def follow(self, update: ViewUpdate, slowness: float = 1.0) -> None:
        self.set_class(self._has_figures, "-figures")
        self._graph.redraw()
        super().follow(update, slowness)

    def titles(self) -> Sequence[Title]:
        timeline, status = self._timeline, self.view.prompt.words
        if timeline.line_count > 1:
            status = say(
                "{move} · line {line} of {lines}",
                move=status,
                line=timeline.line_number,
                lines=timeline.line_count,
            )
        name = say("Timeline") if self._viewer else say("Replay")
        full = say("{page}: {game}", page=name, game=self.view.game_type.title)
        ways = [status]
        if count := self.view.take_backs:
            tallied = say_counted(
                "{move} · {count} take-back", "{move} · {count} take-backs", count, move=status
            )
            ways.insert(0, tallied)
        return [Title(left, right) for right in ways for left in (full, name)]

    def prompts(self) -> Sequence[Words]:
        review, move, key = self._timeline.review, self._timeline.move, self.key_for
        remarks = []
        if review and move == review.luckiest:
            remarks = [say("The luckiest moment!")]
        elif review and move == review.best_choice:
            remarks = [say("The best choice made!")]
        go = say("{key} plays.", key=key("play"))
        if self._viewer:
            go = say("{key} carries on from here.", key=key("carry_on"))
        steps = (
            say("Left and right step through the game."),
            say("{back} {on} step.", back=key("step_back"), on=key("step_on")),
        )
        if self.has_class("-lowest"):  # There is no title to say where in the game this is.
            place = say("Move {move} of {last}.", move=move, last=self._timeline.last_move)
            remarks = [place, *remarks]
        return [*(sentences(*remarks, step, go) for step in steps), sentences(*remarks, go)]

    def key_label(self, binding: Binding) -> Words | None:
        review = self._timeline.review
        works = {
            "luckiest": review is not None and review.luckiest is not None,
            "best": review is not None and review.best_choice is not None,
            "switch_line(1)": self._timeline.line_count > 1,
            "carry_on": self._viewer is not None,
        }
        if binding.action == "play" and self._playing:
            return say("Stop")
        return super().key_label(binding) if works.get(binding.action, True) else None

    def on_graph_move_picked(self, picked: Graph.MovePicked) -> None:
        self._seek(picked.move)

    def action_step_back(self) -> None:
        self._seek(self._timeline.move - 1)

    def action_step_on(self) -> None:
        self._stop()
        self.follow(self._timeline.step_on())

    def action_first(self) -> None:
        self._seek(0)

    def action_last(self) -> None:
        self._seek(self._timeline.last_move)

    def action_luckiest(self) -> None:
        if (review := self._timeline.review) and review.luckiest is not None:
            self._seek(review.luckiest)

    def action_best(self) -> None:
        if (review := self._timeline.review) and review.best_choice is not None:
            self._seek(review.best_choice)

    def action_switch_line(self, by: int) -> None:
        self._stop()
        self.follow(self._timeline.switch_line(by))
        self.run_worker(self._look_back())

    def action_play(self) -> None:
        if self._playing:
            self._stop()
            return
        if self._timeline.move == self._timeline.last_move:
            self.action_first()
        self._playing = self.set_interval(Table.pace, self._play_one)
        self._play_one()

    async def action_carry_on(self) -> None:
        if self._viewer is None:
            self.action_play()
            return
        if jump := self._timeline.jump():
            await self._viewer.act(jump)
        await self.action_back()

    async def action_back(self) -> None:
        if len(self.app.screen_stack) > FIRST_PAGE_DEPTH:
            await super().action_back()
        else:
            self.app.exit()

    def _seek(self, move: int) -> None:
        self._stop()
        self.follow(self._timeline.seek(move))

    def _play_one(self) -> None:
        self.follow(self._timeline.step_on())
        if self._timeline.move == self._timeline.last_move:
            self._stop()

    def _stop(self) -> None:
        if self._playing:
            self._playing.stop()
            self._playing = None
            self.update_bars()
