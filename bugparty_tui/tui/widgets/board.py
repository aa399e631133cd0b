"""The board and the players' hands."""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from msgspec.structs import replace
from textual import events
from textual.geometry import Offset, Size
from textual.message import Message
from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas, Pick
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.game_art import GameArt
from bugparty_tui.draw.palette import FAINT
from bugparty_tui.draw.shared.people import people_rows
from bugparty_tui.draw.shared.signs import HOUSE_ROWS
from bugparty_tui.draw.stage import NOT_POINTING, Pointing
from bugparty_tui.engine.game import Choice
from bugparty_tui.table.frames import Frame
from bugparty_tui.table.scenes import scene_of
from bugparty_tui.table.view import View
from bugparty_tui.tui.widgets.drawn import Drawn
from bugparty_tui.tui.widgets.prompt_panel import panel_rows

BAR_ROWS, SLIM_BAR_ROWS = 3, 4
"""The rows that a page's title, prompt and keys take. A slim window's prompt has two."""


class Click(NamedTuple):
    pane: Widget
    cell: tuple[int, int]
    pick: Pick | None
    """None if there is nothing there."""


class Clicked(Message):
    def __init__(self, click: Click) -> None:
        super().__init__()
        self.click = click


class _Scenery(Drawn):
    """A picture of a View, still or in the middle of an event."""

    def __init__(self, view: View, *, is_live: bool) -> None:
        """Nothing glows unless it `is_live`."""
        super().__init__()
        self.view, self._is_live = view, is_live
        self._frame: Frame | None = None
        self._dressed_for: object = None
        self.pointing = NOT_POINTING

    def point(self, pointing: Pointing) -> None:
        if pointing != self.pointing:
            self.pointing = pointing
            self.redraw()

    def subject(self) -> object:
        """Only a server has others to share with. A first paint also orders the wardrobe."""
        if not self.app.is_guest or self._needs_wardrobe(self.size):
            return None
        return type(self), self.pointing, self.scene_subject()

    def scene_subject(self) -> object:
        """All that `paint_scene` goes by."""
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        self.order_wardrobe(canvas)
        self.paint_scene(canvas)
        if self.pointing != NOT_POINTING:
            from bugparty_tui.draw.shared.pointing import draw_pointing  # Not for a first board.

            draw_pointing(canvas, self.pointing)

    def paint_scene(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def show(self, view: View, frame: Frame | None = None) -> None:
        self.view, self._frame = view, frame
        self.redraw()

    @property
    def art(self) -> GameArt[object]:
        return self.view.game_type.art

    def stage(self, highlight: Choice = None) -> object:
        scene = scene_of(self.view, self._frame, highlight, is_live=self._is_live)
        return self.art.stage_of(scene)

    def wardrobe(self, spare: Canvas) -> Iterable[Placed]:
        """The drawings that may be needed later, at the size of a canvas."""
        raise NotImplementedError

    def order_wardrobe(self, canvas: Canvas) -> None:
        """Have those made ready in idle time, once for each size."""
        size, driver = Size(canvas.width, canvas.height), self.app.link_driver
        if driver and self._needs_wardrobe(size):
            self._dressed_for = size, canvas.look
            spare = canvas.blank(canvas.width, canvas.height)
            if canvas.look.protocol:
                driver.pictures.expect(item.raster for item in self.wardrobe(spare))
            else:
                from bugparty_tui.tui.idle_fitting import (
                    idle_fitter,  # Outlines need no rasteriser.
                )

                name = type(self), self.view.game_type.name, size, canvas.look
                idle_fitter().order(name, self.wardrobe(spare), canvas.look.glyphs)

    def _needs_wardrobe(self, size: Size) -> bool:
        return self.app.look.pixels and self._dressed_for != (size, self.app.look)

    def on_click(self, click: events.Click) -> None:
        cell = click.x, click.y
        self.post_message(Clicked(Click(self, cell, self.canvas.hit(*cell))))


class Board(_Scenery):
    """It keeps the highlight: the choice that the arrows have reached."""

    DEFAULT_CSS = "Board { width: 1fr; height: 1fr; }"

    def __init__(self, view: View, *, is_live: bool) -> None:
        super().__init__(view, is_live=is_live)
        self.highlight = view.suggested

    def show(self, view: View, frame: Frame | None = None) -> None:
        if (view.revision, view.suggested) != (self.view.revision, self.view.suggested):
            self.highlight = view.suggested
        super().show(view, frame)

    def move_highlight(self, by: int) -> None:
        choices = list(self.view.choices.values())
        if self.highlight is not None:
            self.highlight = choices[(choices.index(self.highlight) + by) % len(choices)]
            self.redraw()

    def point_at(self, choice: Choice) -> None:
        """Highlight a choice, if it is this viewer's to make."""
        if self.highlight is not None and choice in self.view.choices.values():
            self.highlight = choice
            self.redraw()

    @property
    def highlight_offset(self) -> Offset | None:
        """Where the highlighted choice is on the screen."""
        focus = self.canvas.focus
        return self.region.offset + Offset(*focus) if focus else None

    def scene_subject(self) -> object:
        return self.stage(self.highlight), self._has_edge

    @property
    def _has_edge(self) -> bool:
        """Outlines need one, where the hands are beside them."""
        return not (self.app.look.pixels or self.screen.has_class("-narrow"))

    def paint_scene(self, canvas: Canvas) -> None:
        draw, stage = self.art.board, self.stage(self.highlight)
        if not self._has_edge:
            draw(canvas, stage)
            return
        board = canvas.blank(canvas.width - 1, canvas.height)
        draw(board, stage)
        canvas.paste(board)
        for row in range(canvas.height):
            canvas.right(row, "│", FAINT)

    def wardrobe(self, spare: Canvas) -> Iterable[Placed]:
        return self.art.to_preload(spare, self.stage())


class Hands(_Scenery):
    """What each player has. It asks for as many rows as the game's art can use."""

    DEFAULT_CSS = "Hands { height: auto; max-height: 100%; }"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        players = len(self.view.game.players)
        rows = viewport.height - (SLIM_BAR_ROWS if self.screen.has_class("-slim") else BAR_ROWS)
        if self._is_live and self.view.has_little_player:
            rows -= panel_rows(viewport.height)
        elif self.screen.has_class("-house"):
            rows -= HOUSE_ROWS
        return people_rows(players, rows)

    def scene_subject(self) -> object:
        return self.stage()

    def paint_scene(self, canvas: Canvas) -> None:
        self.art.hands(canvas, self.stage())

    def wardrobe(self, spare: Canvas) -> Iterator[Placed]:
        """The hands as they are on each player's turn."""
        art, scene = self.view.game_type.art, scene_of(self.view)
        turns = (
            replace(scene, position=replace(scene.position, seat=seat), is_my_turn=is_my_turn)
            for seat, is_my_turn in product(range(len(scene.game.players)), (True, False))
        )
        seen = set()
        for stage in map(art.stage_of, turns):
            canvas = spare.blank(spare.width, spare.height)
            art.hands(canvas, stage)
            for item in chain.from_iterable(inset.drawings for inset in canvas.insets):
                if item.raster not in seen:
                    seen.add(item.raster)
                    yield item
