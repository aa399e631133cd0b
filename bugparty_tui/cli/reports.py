"""Figures as readable tables. Text goes in as `Text`, so that none of it is read as markup."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bugparty_tui.engine.text import counted
from bugparty_tui.session import Plan

if TYPE_CHECKING:
    from bugparty_tui.session.simulation import Tally

BARS = 12
BAR_WIDTH = 40


def _print(headings: list[str], rows: list[list[str]], left: tuple[int, ...] = (0,)) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for n, heading in enumerate(headings):
        table.add_column(heading, justify="left" if n in left else "right")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(Text(), table)


def print_odds(plan: Plan, figures: dict[str, Any]) -> None:
    rows = []
    for name, value in figures.items():
        for part, figure in value.items() if isinstance(value, dict) else [("", value)]:
            title = name.replace("_", " ").capitalize()
            label = f"{title}: {part}" if part else title
            rows.append([label, f"{figure:.9f}" if isinstance(figure, float) else str(figure)])
    print(f"{plan.game_type.title}, under best play")
    _print(["Figure", "Exact value"], rows)


def print_tally(plan: Plan, tally: "Tally", seed: int) -> None:
    players, rows = plan.game.players, []
    for side in plan.game.sides:
        name = side if isinstance(side, str) else f"seat {side} ({players[side].computer})"
        wins, (low, high) = tally.wins[side], tally.interval(side)
        rows.append([name, f"{wins:,}", f"{wins / tally.games:.2%}", f"{low:.2%} to {high:.2%}"])
    print(f"{plan.game_type.title}: {counted(tally.games, 'game')}\nSeed {seed}")
    _print(["Winner", "Wins", "Share", "95% interval"], rows)
    mean, margin = tally.mean_length()
    interval = f" (95% interval: +/-{margin:.2f})" if tally.games > 1 else ""
    print(f"\nA game takes {mean:.2f} turns on average{interval}.")
    _print(["Turns", "Games", ""], _histogram(tally.lengths), left=(2,))


def _histogram(lengths: Counter[int]) -> list[list[str]]:
    least = min(lengths)
    step = (max(lengths) - least) // BARS + 1
    starts = range(least, max(lengths) + 1, step)
    counts = [sum(lengths[turns] for turns in range(start, start + step)) for start in starts]
    return [
        [
            f"{start}-{start + step - 1}" if step > 1 else str(start),
            f"{count:,}",
            "#" * round(BAR_WIDTH * count / max(counts)),
        ]
        for start, count in zip(starts, counts, strict=True)
    ]


@contextmanager
def progress_bar(total: int, *, shown: bool) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number done. No thread runs it: the workers fork."""
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, auto_refresh=False, disable=not shown) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)
