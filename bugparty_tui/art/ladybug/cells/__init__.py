"""The ladybug game in half-block sprites, and in ASCII outlines."""

from bugparty_tui.art.ladybug.cells.board import draw_board
from bugparty_tui.art.ladybug.cells.hands import draw_hands, hands_rows
from bugparty_tui.art.ladybug.cells.lessons import draw_cover, draw_lesson
from bugparty_tui.art.ladybug.stage import stage_of
from bugparty_tui.art.scene import Medium

MEDIUM = Medium(
    stage_of=stage_of,
    board=draw_board,
    hands=draw_hands,
    hands_rows=hands_rows,
    cover=draw_cover,
    lesson=draw_lesson,
)
