"""The timeline's bar, and above it the meter through a finished game."""

from collections.abc import Sequence

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Target
from bugparty_tui.players.review import Review
from bugparty_tui.ui.panes.bars import draw_rule


def draw_graph(
    canvas: Canvas, at: int, last: int, review: Review | None, title: str, inks: Sequence[p.Colour]
) -> None:
    """`inks` has a colour for each figure of the meter."""
    span, bar = canvas.width - 3, canvas.height - 1

    def column(depth: int) -> int:
        return 1 + round(span * depth / max(1, last))

    top = int(canvas.height > 3 or (canvas.height > 1 and not review))
    if top:
        draw_rule(canvas, 0, title if review else "Timeline")
    if review and bar > top:
        if canvas.look.pixels:
            canvas.box(column(at), 2 * top, 1, 2 * (bar - top), p.SHADE)
        ceiling = max(1, *map(max, review.meters))
        depths = [round(last * x / span) for x in range(span + 1)]
        floor, reach = 2 * bar - 0.5, 2 * (bar - top) - 1
        for series, ink in enumerate(inks):
            heights = [floor - reach * review.meters[depth][series] / ceiling for depth in depths]
            letter = "*" if len(inks) == 1 else str(series + 1)
            for x, (start, end) in enumerate(zip([heights[0], *heights], heights, strict=False), 1):
                canvas.line((x, start), (x, end), ink, letter)
    canvas.text(1, bar, "─" * (span + 1), p.FAINT)
    for x in range(span + 1):
        canvas.target(1 + x, 0, 1, canvas.height, Target("seek", round(last * x / span)))
    for letter, depth in (("L", review.luckiest), ("B", review.best_choice)) if review else ():
        if depth is not None:
            canvas.text(column(depth), bar, letter, p.GREEN, style=BOLD)
            canvas.target(column(depth), bar, 1, 1, Target("seek", depth))
    canvas.text(column(at), bar, "●", p.BLACK, p.GOLD)
