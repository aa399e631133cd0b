"""A saved game's board, or why it cannot be opened."""

from pathlib import Path

from bugparty_tui.art import choreography_of, medium_for
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.lettering import shorten, wrap
from bugparty_tui.art.palette import DEEP_RED
from bugparty_tui.art.scene import Scene
from bugparty_tui.core.errors import BugPartyError
from bugparty_tui.session import read_game
from bugparty_tui.table.state import Snapshot, snapshot_of
from bugparty_tui.ui.widgets.drawn import Drawn

ROWS_FOR_A_CAPTION = 14


class Preview(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.problem: BugPartyError | None = None
        self._game: Snapshot | None = None

    def show(self, path: Path | None) -> None:
        self._game = self.problem = None
        try:
            if path:
                session = read_game(path)
                choreography_of(session.box.name)
                self._game = snapshot_of(session)
        except BugPartyError as error:
            self.problem = error
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self.problem:
            for row, line in enumerate(wrap(canvas.say(self.problem.words), canvas.width - 2), 1):
                canvas.text(1, row, line, DEEP_RED)
        if game := self._game:
            has_caption = canvas.height >= ROWS_FOR_A_CAPTION
            board = canvas.blank(canvas.width, canvas.height - 1 if has_caption else canvas.height)
            scene = Scene(game.wording.game, game.position, secret=game.secret, is_live=False)
            medium = medium_for(game.box.name, canvas.look)
            medium.board(board, medium.stage_of(scene))
            canvas.paste(board)
            canvas.centre(board.height, shorten(canvas.say(game.box.title), canvas.width))
