"""What every screen has: a header, a prompt, a footer, and actions named in `keys`."""

from collections.abc import Sequence
from inspect import isawaitable
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from bugparty_tui.art.canvas import Canvas, Target
from bugparty_tui.core.errors import BugPartyError
from bugparty_tui.ui.keys import ACTIONS, Repeat
from bugparty_tui.ui.panes import bars
from bugparty_tui.ui.panes.pane import Clicked, Pane
from bugparty_tui.ui.terminal.internals import repaint_now, update_now

if TYPE_CHECKING:
    from bugparty_tui.ui.app import BugParty


class Page(Screen[None], inherit_bindings=False):
    """An action is a method named `do_` and the action. It may raise `BugPartyError` to refuse."""

    heading = "Bug Party"
    prompt_target: ClassVar[Target | None] = None

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        """Something to tell the player, until their next key."""
        self.panes: list[Pane] = []
        self._drawn_for: object = None
        self._covered = False

    @property
    def party(self) -> "BugParty":
        return cast("BugParty", self.app)

    @property
    def is_compact(self) -> bool:
        return self.has_class("-compact")

    def body(self) -> list[Pane]:
        raise NotImplementedError

    def header(self) -> Sequence[tuple[str, str]]:
        """A title and a status, then shorter ones for when room is short."""
        return [(self.heading, "")]

    def prompt(self) -> Sequence[str]:
        """What to press, then shorter ways to say it."""
        raise NotImplementedError

    def offers(self) -> dict[str, str]:
        """Labels of the actions that work now, least needed first. "key|Label" names the key."""
        return {"back": "Back", "quit": "Quit"}

    def calling(self) -> str:
        """Why the player should come back to this page, while another covers it."""
        return ""

    def prepare(self) -> None:
        """Get ready to be drawn, at the window's present size."""

    def compose(self) -> ComposeResult:
        self.panes = [
            Pane("header", self._draw_header),
            *self.body(),
            Pane("prompt", self._draw_prompt),
            Pane("footer", lambda canvas: bars.draw_footer(canvas, self.offers())),
        ]
        self._fit()
        self._drawn_for = self.app.size, self.party.look
        yield from self.panes

    def _draw_header(self, canvas: Canvas) -> None:
        if self.has_class("-tiny"):
            bars.draw_too_small(canvas)
        else:
            bars.draw_header(canvas, self.header())

    def _draw_prompt(self, canvas: Canvas) -> None:
        covered = (page for page in self.app.screen_stack[:-1] if isinstance(page, Page))
        if call := next(filter(None, (page.calling() for page in covered)), None):
            bars.draw_prompt(canvas, [call], Target("back"))
        else:
            bars.draw_prompt(canvas, self.prompt(), self.prompt_target)

    def render_lines(self, crop: Region) -> list[Strip]:
        return [Strip.blank(crop.width)] * crop.height  # The panes cover all of it.

    def _fit(self) -> None:
        width, height = self.app.size
        tiny = width < bars.SMALLEST[0] or height < bars.SMALLEST[1]
        self.set_class(tiny, "-tiny")
        self.set_class(width < 80 or height < 24, "-compact")
        self.set_class(width >= 116 and height >= 34, "-large")
        if not tiny:
            self.prepare()

    def on_idle(self) -> None:
        update_now(self)

    def on_screen_resume(self) -> None:
        self._start_afresh()

    def on_resize(self) -> None:
        self._start_afresh()

    def _start_afresh(self) -> None:
        if self._drawn_for != (now := (self.app.size, self.party.look)) or self._covered:
            self._drawn_for, self._covered = now, False
            self._fit()
            for pane in self.panes:
                pane.forget()
            self.refresh(layout=True)

    def on_screen_suspend(self) -> None:
        self._covered = True

    def redraw(self, *panes: Pane) -> None:
        """Bring some panes, or all of them, up to date on the terminal."""
        if not self.is_attached or self is not self.app.screen:
            return
        if not panes and not self.has_class("-tiny"):
            self.prepare()
        repaint_now(self, [region for pane in panes or self.panes for region in pane.redraw()])

    async def take(self, event: events.Key | events.Paste | Clicked) -> None:
        """Deal with one piece of input, and show what came of it."""
        quitting = isinstance(event, events.Key) and ACTIONS.get(event.key.lower()) == "quit"
        if self.has_class("-tiny"):
            if quitting:
                self.do_quit()
            return
        self.before_input(event)
        try:
            if target := self.read(event):
                await self.act(target)
        except BugPartyError as error:
            self.notice = str(error)
        self.redraw()

    def before_input(self, event: events.Event) -> None:
        if not isinstance(event, Repeat):
            self.notice = ""

    def read(self, event: events.Key | events.Paste | Clicked) -> Target | None:
        """The action that some input asks for."""
        if isinstance(event, Clicked):
            return event.target() if event.pane in self.panes else None
        if isinstance(event, Repeat | events.Paste):
            return None
        action = ACTIONS.get(event.key.lower())
        return Target(action, int(event.key) if action == "number" else None) if action else None

    async def act(self, target: Target) -> None:
        if method := getattr(self, f"do_{target.action}", None):
            result = method() if target.value is None else method(target.value)
            if isawaitable(result):
                await result

    async def do_back(self) -> None:
        await self.party.close_page()

    def do_quit(self) -> None:
        self.app.exit()

    def do_repaint(self) -> None:
        self.party.repaint()
