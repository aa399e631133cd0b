"""The caterpillar game in half blocks, and in ASCII outlines."""

from bugparty_tui.art.caterpillar.cells.board import draw_board
from bugparty_tui.art.caterpillar.cells.cover import draw_cover
from bugparty_tui.art.caterpillar.cells.hands import draw_hands
from bugparty_tui.art.caterpillar.cells.lessons import draw_lesson
from bugparty_tui.art.caterpillar.stage import stage_of
from bugparty_tui.art.scene import Medium
from bugparty_tui.art.shared.people import people_rows

MEDIUM = Medium(
    stage_of=stage_of,
    board=draw_board,
    hands=draw_hands,
    hands_rows=people_rows,
    cover=draw_cover,
    lesson=draw_lesson,
)
