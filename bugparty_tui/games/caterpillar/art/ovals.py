"""Ovals of an exact size, at every level: the spaces, and what lights them."""

from functools import lru_cache

from bugparty_tui.draw import palette
from bugparty_tui.draw.drawing import Drawing, Placed, sketch
from bugparty_tui.draw.look import HALF_CELL
from bugparty_tui.draw.palette import Colour

OVALS_REMEMBERED = 128
_RIM = 0.03
"""As a share of a space's width."""
_PLATE = 0.9
"""How much of its room a fruit's space takes in pictures. The rest is for its glow."""
_ROUNDING, _MAT_ROUNDING = 0.45, 0.2
_LEAST_ROWS_FOR_A_RING = 3
_GLOW_RIM, _LEAST_FOR_A_MIDDLE = 2 * HALF_CELL, 6 * HALF_CELL


@lru_cache(maxsize=OVALS_REMEMBERED)
def stone(width: float, height: float) -> Drawing:
    """An ordinary space."""
    flat = _flat_oval(width, height, palette.WHITE)
    shapes = _circle(width, 1, palette.PANEL)
    return sketch("stone", width, height, shapes, flat, _ring(width, height, palette.SILVER))


@lru_cache(maxsize=OVALS_REMEMBERED)
def plate(width: float, height: float) -> Drawing:
    """The space of a fruit."""
    shapes = _circle(width, _PLATE, palette.WHITE)
    return sketch("plate", width, height, shapes, _flat_oval(width, height, palette.WHITE))


@lru_cache(maxsize=OVALS_REMEMBERED)
def mat(width: float, height: float, fill: Colour) -> Drawing:
    """A flat caterpillar has no rim, so its space grows to give it a plain ground."""
    flat = _flat_oval(width, height, fill, _MAT_ROUNDING)
    return sketch("mat", width, height, "", flat, _frame(width, height, " ", palette.TEXT))


@lru_cache(maxsize=OVALS_REMEMBERED)
def lit(width: float, height: float, *, is_bare: bool) -> Drawing:
    """The glow of what can be picked. Round a mat or a card, it has smaller corners."""
    corner = 2 * HALF_CELL / min(width, height)
    flat = _flat_oval(width, height, palette.GOLD, _ROUNDING if is_bare else corner)
    if is_bare and height >= _LEAST_FOR_A_MIDDLE:  # The space shows in it, as in pictures.
        middle = _flat_oval(width - 2 * _GLOW_RIM, height - 2 * _GLOW_RIM, palette.WHITE)
        flat += f'<g transform="translate({_GLOW_RIM} {_GLOW_RIM})">{middle}</g>'
    return sketch("glow", width, height, "", flat, _frame(width, height, "*", palette.GOLD))


@lru_cache(maxsize=OVALS_REMEMBERED)
def cursor(width: float, height: float) -> Drawing:
    """It lies behind the glow that Space would take, and shows as a dark rim."""
    return sketch("cursor", width, height, "", _flat_oval(width, height, palette.BARK))


def wiped(item: Placed) -> Placed:
    """Outlines are see-through, so a drawing that is held up needs a blank behind it."""
    size = item.width, item.height
    blank = sketch("blank", *size, "", "", _frame(*size, " ", palette.TEXT))
    return item._replace(drawing=blank, layer=item.layer - 1)


def _circle(width: float, share: float, fill: Colour) -> str:
    return (
        f'<circle cx="{width / 2:.1f}" cy="{width / 2:.1f}" r="{(share - _RIM) * width / 2:.1f}" '
        f'fill="{fill}" stroke="{palette.BARK}" stroke-width="{_RIM * share**4 * width:.1f}"/>'
    )


def _flat_oval(width: float, height: float, fill: Colour, share: float = _ROUNDING) -> str:
    rounding = share * min(width, height) if height > 2 * HALF_CELL else 0
    return f'<rect width="{width:g}" height="{height:g}" rx="{rounding:g}" fill="{fill}"/>'


def _ring(width: float, height: float, ink: Colour) -> str:
    """An oval in outline. It wipes out the paths under it."""
    columns, rows = _cells_in(width, height)
    inside, edge = " " * (columns - 2), "-" * (columns - 4)
    if rows < _LEAST_ROWS_FOR_A_RING:
        return _text(width, height, [f"({inside})" if inside else "o"], ink)
    sides = [f"({inside})" if rows == _LEAST_ROWS_FOR_A_RING else f"|{inside}|"] * (rows - 2)
    return _text(width, height, [f" .{edge}. ", *sides, f" `{edge}' "], ink)


def _frame(width: float, height: float, letter: str, ink: Colour) -> str:
    """An outline that is a frame of one letter, with nothing left inside it."""
    columns, rows = _cells_in(width, height)
    sides = letter + " " * (columns - 2) + letter
    lines = [sides if 0 < row < rows - 1 else letter * columns for row in range(rows)]
    return _text(width, height, lines, ink)


def _cells_in(width: float, height: float) -> tuple[int, int]:
    return max(1, round(width / HALF_CELL)), max(1, round(height / HALF_CELL) // 2)


def _text(width: float, height: float, lines: list[str], ink: Colour) -> str:
    figure = "\n".join(lines)
    return (
        f'<text x="{width / 2:g}" y="{height / 2:g}" fill="{ink}" '
        f'data-paper="{palette.PANEL}">{figure}</text>'
    )
