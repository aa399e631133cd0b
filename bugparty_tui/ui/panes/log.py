"""The log pane: the story so far, with the latest notice at its foot."""

from collections.abc import Iterable, Iterator
from itertools import islice

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import STRUCK, Canvas
from bugparty_tui.art.lettering import wrap
from bugparty_tui.session import Session
from bugparty_tui.session.history import Step
from bugparty_tui.ui.panes.bars import draw_rule
from bugparty_tui.ui.panes.notice import draw_notice, notice_lines

Line = tuple[str, p.Colour, int]


def draw_log(
    canvas: Canvas, session: Session, story: Iterable[tuple[Step, bool]], notice: str, scroll: int
) -> int:
    """Draw steps, given newest first with whether each is in effect. Returns the scroll used.

    Only the lines on show are worded, so a long game costs no more than a short one.
    """
    note = notice_lines(notice, canvas.width)
    top = int(canvas.height > 3)
    rows = max(0, canvas.height - top - len(note))
    lines = list(islice(_newest_first(session, story, canvas.width - 1), rows + scroll))
    scroll = max(0, len(lines) - rows)
    if top:
        draw_rule(canvas, 0, "Story, earlier" if scroll else "Story")
    for row, (text, colour, style) in enumerate(reversed(lines[scroll:]), top):
        canvas.text(1, row, text, colour, style=style)
    draw_notice(canvas, notice)
    return scroll


def _newest_first(
    session: Session, story: Iterable[tuple[Step, bool]], width: int
) -> Iterator[Line]:
    colour = p.WHITE
    for step, in_effect in story:
        sentences = " ".join(session.tell(step)) if step.number else "Let's play!"
        if in_effect:
            yield from ((line, colour, 0) for line in reversed(wrap(sentences, width)))
            colour = p.FAINT
        else:
            yield from (
                (f"x {line}", p.WOOD, STRUCK) for line in reversed(wrap(sentences, width - 2))
            )
