"""The ladybug game, made of the SVG files in `drawings`."""

from bugparty_tui.draw.scene import Medium
from bugparty_tui.games.ladybug.art.board import draw_board
from bugparty_tui.games.ladybug.art.glimpse import draw_glimpse
from bugparty_tui.games.ladybug.art.hands import draw_hands
from bugparty_tui.games.ladybug.art.lessons import draw_cover, draw_lesson
from bugparty_tui.games.ladybug.art.stage import stage_of
from bugparty_tui.games.ladybug.art.wardrobe import wardrobe

MEDIUM = Medium(
    stage_of=stage_of,
    board=draw_board,
    hands=draw_hands,
    glimpse=draw_glimpse,
    cover=draw_cover,
    lesson=draw_lesson,
    wardrobe=wardrobe,
)
