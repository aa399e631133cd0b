"""The hands pane: each person's swaps, and under them the team's race against the ants."""

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.art.shared.people import draw_people, people_rows


def hands_rows(players: int, available: int) -> int:
    return people_rows(players, available)


def draw_hands(canvas: Canvas, meadow: Meadow) -> None:
    draw_people(canvas, meadow.people, lambda _canvas, _seat, _cells: [])
