"""A picture as outlines: each drawing's figure of text, where the layout has put the drawing."""

from functools import lru_cache
from xml.etree.ElementTree import fromstring

from bugparty_tui.draw.canvas import Canvas, Cell, along
from bugparty_tui.draw.cells.elements import Level, TextBlock, box_of
from bugparty_tui.draw.drawing import Drawing, Inset
from bugparty_tui.draw.look import Look

OUTLINES_REMEMBERED = 512


def outlined(inset: Inset) -> list[list[Cell]]:
    canvas = Canvas(inset.columns, inset.rows, Look(), inset.ground)
    for item in inset.drawings:
        if item.drawing.outline:
            box = box_of(item)
            for text in _texts_of(item.drawing, box.width, box.height):
                for x, row, run in text.runs(box):
                    canvas.text(x, row, run, text.ink, text.paper or inset.ground, text.style)
    return [canvas.cells(row) for row in range(inset.rows)]


@lru_cache(maxsize=OUTLINES_REMEMBERED)
def _texts_of(drawing: Drawing, width: int, height: int) -> list[TextBlock]:
    level, texts = Level(drawing, fromstring(f"<g>{drawing.outline}</g>"), width, height), []
    for shown in level.elements():
        if shown.element.tag == "text":
            texts.append(level.text_element(shown))
        elif shown.element.tag == "line":
            letter = shown.element.attrib["data-letter"]
            points = along(shown.point("x1", "y1"), shown.point("x2", "y2"))
            texts += [level.text(shown, (x + 1 / 2, y + 1 / 2), [letter]) for x, y in points]
    return texts
