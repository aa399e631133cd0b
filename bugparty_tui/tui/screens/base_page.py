"""What every screen has: a title, a prompt, its keys, and a place for notices."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import ClassVar

from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from bugparty_tui.draw.drawing import Inset
from bugparty_tui.engine.answers import answer_keys
from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.languages import find_language
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table import commands
from bugparty_tui.terminal.cells import blank_lines
from bugparty_tui.terminal.internals import paint_now
from bugparty_tui.terminal.painter import Cursor
from bugparty_tui.tui.app import AppScreen, BugParty, NoticeWanted
from bugparty_tui.tui.keys import NO, YES, key_name
from bugparty_tui.tui.widgets.bars import KeyBar, KeyLabel, PromptBar, Title, TitleBar, Tone
from bugparty_tui.tui.widgets.basics import NoticeBox, Panel, Worded
from bugparty_tui.tui.widgets.drawn import Drawn

ROOMY_SIZE, LARGE_SIZE = (80, 22), (116, 34)
"""An 80x24 window is still roomy under a multiplexer's status lines."""
NARROW_BELOW = 64
WAYS_OUT = {"back": 1, "quit": 2}
"""These come last in the footer."""
SHORT_BELOW, LOWEST_BELOW = 20, 17


class SubjectChanged(Message, bubble=False):
    """What a page shows has been changed from outside it, such as by a guest's coming."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, SubjectChanged)


class BasePage(AppScreen, inherit_bindings=False):
    """A subclass gives its `body`, `titles`, `prompts` and `BINDINGS`.

    Stylesheets tell sizes of window apart by its `size_classes`.
    """

    DEFAULT_CSS = """
    BasePage { overflow: hidden hidden; }
    BasePage.-slim > PromptBar { height: 2; }
    """
    SCOPED_CSS = False
    HAS_LANGUAGES_IN_TITLE = True
    """Otherwise the footer has the key for them."""
    KEYS_VARY = True
    """Whether the focus or `check_action` can change the bindings. Finding them is slow."""
    SPARE_KEYS: ClassVar[Sequence[str]] = ()
    """The actions that a full footer leaves out, least useful first."""
    closes_after_idle: ClassVar[float | None] = None
    """For a page that a child can open at a locked table, and must find the way back from.

    It closes after so many idle seconds, and at a key or a click that means nothing on it.
    """
    app = getters.app(BugParty)

    def __init__(self) -> None:
        super().__init__()
        self.notice = NoticeBox()
        self.title_bar, self.prompt_bar, self.key_bar = TitleBar(), PromptBar(), KeyBar()
        self._active: list[Binding] = []
        self._keys: dict[str, Binding] = {}
        """The first binding that works now, for each action."""
        self._idle_timer: Timer | None = None
        self._listeners: list[Callable[[], object]] = []

    # What a subclass provides

    def body(self) -> Iterable[Widget]:
        """What lies between the bars. `notice` goes wherever it is best read."""
        raise NotImplementedError

    def titles(self) -> Sequence[Title]:
        """The title, then shorter ones for when room is short."""
        raise NotImplementedError

    def prompts(self) -> Sequence[Words]:
        """What to press, then shorter ways to say it. `key_for` names the keys."""
        raise NotImplementedError

    def tone(self) -> Tone:
        return Tone.YOUR_TURN

    def key_label(self, binding: Binding) -> Words | None:
        """What the footer calls a key just now, or None to leave it out."""
        return Words.from_key(binding.description) if binding.show else None

    def keys_to_name(self, active: Sequence[Binding]) -> Iterable[Binding]:
        """Those that the footer and the prompts go by."""
        return active

    def answers(self) -> Collection[str]:
        """Which of `YES` and `NO` the question on show takes, if there is one."""
        return ()

    def reason_to_return(self) -> Words | None:
        """Why the player should come back to this page, while another covers it."""
        return None

    def prompt_clicked(self) -> str | None:
        """The action that a click on the prompt runs."""
        return None

    # Putting it together

    def compose(self) -> ComposeResult:
        self._fit()
        yield self.title_bar
        yield Panel(*self.body(), id="body")
        yield self.prompt_bar
        yield self.key_bar

    def render_lines(self, crop: Region) -> list[Strip]:
        return blank_lines(crop)

    @property
    def is_compact(self) -> bool:
        return self.has_class("-compact")

    @property
    def is_narrow(self) -> bool:
        return self.has_class("-narrow")

    def key_for(self, action: str) -> Words:
        return key_name(self._keys[action].key)

    def answer_letters(self) -> Mapping[str, str]:
        if not (answers := self.answers()):
            return {}
        letters = answer_keys(self.app.look.language).items()
        meanings = {letter: YES if agrees else NO for letter, agrees in letters}
        return {letter: answer for letter, answer in meanings.items() if answer in answers}

    def _find_keys(self) -> None:
        """While a letter is an answer, its usual job goes by that binding's next key."""
        if self.KEYS_VARY or not self._active:
            self._active = [active.binding for active in self.active_bindings.values()]
        idle = {YES, NO}.difference(self.answers()).union(self.answer_letters())
        self._keys = {}
        for binding in self.keys_to_name(self._active):
            if binding.key not in idle:
                self._keys.setdefault(binding.action, binding)

    def update_bars(self) -> None:
        if not self.is_attached:
            return
        self._find_keys()
        in_order = sorted(self._keys.values(), key=lambda key: WAYS_OUT.get(key.action, 0))
        keys = [
            KeyLabel(binding.key, binding.action, key_name(binding.key), label)
            for binding in in_order
            if (label := self.key_label(binding))
        ]
        self.key_bar.show(keys, self.SPARE_KEYS, has_mark=not self.HAS_LANGUAGES_IN_TITLE)
        self.title_bar.show(self.titles(), has_mark=self.HAS_LANGUAGES_IN_TITLE)
        if call := self._reason_to_go_back():
            self.prompt_bar.show(
                [say("{call} Press {key}.", call=call, key=self.key_for("back"))], Tone.QUESTION
            )
        else:
            self.prompt_bar.show(self.prompts(), self.tone())

    def tell(self, words: Words | None) -> None:
        self.notice.show(words)
        self.set_class(words is not None and self.has_class("-short"), "-telling")

    @contextmanager
    def refusals_told(self) -> Iterator[None]:
        """For message handlers. An action's refusal is told by the app."""
        try:
            yield
        except BugPartyError as error:
            self.app.tell(error.words)

    def cursor(self) -> Cursor | None:
        if self.focused is not None:
            return Cursor(*self.focused.region.offset)
        return Cursor(1, self.prompt_bar.region.y)

    def insets(self) -> Iterator[Inset]:
        for widget in self.walk_children(Drawn):
            yield from widget.insets()

    def before_input(self) -> None:
        self.tell(None)
        if self._idle_timer:
            self._idle_timer.reset()

    def listen_to(self, listeners: list[Callable[[], object]]) -> None:
        """Have `on_subject_changed` called whenever those are, for as long as the page is open."""
        self._listeners = listeners
        listeners.append(self.note_change)

    def note_change(self) -> None:
        self.post_message(SubjectChanged())

    def close(self) -> None:
        if self.is_active:
            self.app.close_page()

    def come_to_front(self) -> bool:
        """Close the pages above this one. False if it has been left itself."""
        if self not in self.app.screen_stack:
            return False
        while self.app.screen is not self:
            self.app.pop_screen()
        return True

    def note_stray(self) -> None:
        """A key or a click has meant nothing here."""
        self.app.note_stray()
        if self._idle_timer:
            self.close()

    def _reason_to_go_back(self) -> Words | None:
        pages = [page for page in self.app.screen_stack if isinstance(page, BasePage)]
        calls = (page.reason_to_return() for page in pages if page is not self)
        return next(filter(None, calls), None) if pages[-1:] == [self] else None

    def size_classes(self) -> dict[str, bool]:
        width, height = self.app.size
        return {
            "-compact": width < ROOMY_SIZE[0] or height < ROOMY_SIZE[1],
            "-slim": width < ROOMY_SIZE[0],
            "-narrow": width < NARROW_BELOW,
            "-short": height < SHORT_BELOW,
            "-lowest": height < LOWEST_BELOW,
            "-large": width >= LARGE_SIZE[0] and height >= LARGE_SIZE[1],
            "-outlines": not self.app.look.pixels,
        }

    def _fit(self) -> None:
        self.update_classes(self.size_classes())
        self.tell(self.notice.words)

    # Messages

    @on(events.Mount)
    def _start_idle_timer(self) -> None:
        if self.closes_after_idle and self.app.is_locked:
            self._idle_timer = self.set_interval(self.closes_after_idle, self.close)

    @on(events.Unmount)
    def _stop_listening(self) -> None:
        if self.note_change in self._listeners:
            self._listeners.remove(self.note_change)

    def on_key(self, key: events.Key) -> None:
        if self.app.is_locked and all(key.key != binding.key for binding in self._active):
            key.stop()
            self.note_stray()

    def on_click(self, click: events.Click) -> None:
        is_bar = click.widget in (self.title_bar, self.prompt_bar, self.key_bar)
        if self._idle_timer and not (is_bar or (click.widget and click.widget.can_focus)):
            self.note_stray()

    @on(events.ScreenResume)
    def _keep_styles(self, resume: events.ScreenResume) -> None:
        """Textual would work out every style again, but they change only with the classes."""
        resume.refresh_styles = False

    def on_screen_resume(self) -> None:
        self._fit()
        self.update_bars()

    def on_resize(self) -> None:
        self._fit()
        self.update_bars()

    def on_look_changed(self) -> None:
        self._fit()
        for widget in self.walk_children(Widget):
            if isinstance(widget, Worded):
                widget.reword()
            widget.refresh(layout=True)
        self.update_bars()

    def on_descendant_focus(self) -> None:
        self.update_bars()

    def on_notice_wanted(self, wanted: NoticeWanted) -> None:
        self.tell(wanted.words)

    def on_idle(self) -> None:
        paint_now(self)

    async def on_prompt_bar_clicked(self) -> None:
        if action := "back" if self._reason_to_go_back() else self.prompt_clicked():
            await self.app.run_action(action, self)

    async def action_take_language(self, code: str) -> None:
        """At a locked table, the gate asks in that language."""
        app = self.app

        async def change() -> None:
            app.child_lock.check(commands.LANGUAGE)
            app.child_lock.shut()
            await app.use_language(code)

        if not (app.is_locked and code == app.language.code):
            await app.attempt(change, find_language(code))

    async def action_back(self) -> None:
        self.app.close_page()
