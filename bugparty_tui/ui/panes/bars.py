"""The header, the prompt and the footer."""

from collections.abc import Mapping, Sequence

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Target
from bugparty_tui.art.lettering import shorten, width_of, wrap
from bugparty_tui.ui.keys import shown_key

SMALLEST = 40, 20


def draw_header(canvas: Canvas, wordings: Sequence[tuple[str, str]]) -> None:
    """The first title and status that fit side by side."""
    canvas.clear(p.BAR)
    fitting = (pair for pair in wordings if width_of("".join(pair)) + 3 <= canvas.width)
    title, status = next(fitting, wordings[-1])
    end = canvas.right(0, f"{status} ", p.FAINT)
    canvas.text(1, 0, shorten(title, end - 1 - bool(status)), p.WHITE, style=BOLD)


def draw_too_small(canvas: Canvas) -> None:
    message = "Please make this window at least {}x{}. Nothing is lost.".format(*SMALLEST)
    for row, line in enumerate(wrap(message, canvas.width)):
        canvas.text(0, row, line, p.GOLD)


def draw_prompt(canvas: Canvas, wordings: Sequence[str], target: Target | None) -> None:
    """The first wording that fits."""
    canvas.clear(p.GOLD)
    wrapped = [wrap(wording, canvas.width - 2) for wording in wordings]
    lines = next((lines for lines in wrapped if len(lines) <= canvas.height), wrapped[-1])
    for row, line in enumerate(lines):
        canvas.text(1, row, line, p.BLACK, style=BOLD)
    if target:
        canvas.target(0, 0, canvas.width, canvas.height, target)


def draw_footer(canvas: Canvas, offers: Mapping[str, str]) -> None:
    """Each action's key and label. When room is short, the key lights up inside its label."""
    canvas.clear(p.BAR)
    parts: dict[str, tuple[str, str]] = {}
    for action, label in offers.items():
        key, _, label = label.rpartition("|")
        parts[action] = key or shown_key(action), f" {label}"
    if _width(parts, 1) > canvas.width:
        for action, (key, label) in parts.items():
            if label[1].lower() == key:
                parts[action] = label[1], label[2:]
            elif key == "?":
                parts[action] = key, ""
    while _width(parts, 1) > canvas.width:
        del parts[next(iter(parts))]
    x, gap = 1, 2 if _width(parts, 2) <= canvas.width else 1
    for action, (key, label) in parts.items():
        end = canvas.text(canvas.text(x, 0, key, p.GOLD, style=BOLD), 0, label)
        canvas.target(x, 0, end - x, 1, Target(action))
        x = end + gap


def _width(parts: Mapping[str, tuple[str, str]], gap: int) -> int:
    return 1 + sum(len(key + label) + gap for key, label in parts.values()) - gap


def draw_rule(canvas: Canvas, row: int, title: str) -> None:
    canvas.text(0, row, "─" * canvas.width, p.SHADE)
    canvas.text(1, row, f" {title} ", p.FAINT)
