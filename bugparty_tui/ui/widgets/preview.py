"""A saved game's board and players, or why it cannot be opened."""

from pathlib import Path

from bugparty_tui.art import choreography_of, medium_for
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.lettering import wrap
from bugparty_tui.art.palette import DEEP_RED
from bugparty_tui.art.scene import Scene
from bugparty_tui.core.errors import BugPartyError
from bugparty_tui.session import read_game
from bugparty_tui.table.state import Snapshot, snapshot_of
from bugparty_tui.ui.widgets.drawn import Drawn

BOARD_ROWS, HANDS_ROWS = 11, 6
"""The least that a board needs, and that the portraits get if that leaves room."""
HANDS_SHARE = 1 / 4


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
            has_room = canvas.height >= BOARD_ROWS + HANDS_ROWS
            hands_rows = max(HANDS_ROWS, int(HANDS_SHARE * canvas.height)) if has_room else 0
            board = canvas.blank(canvas.width, canvas.height - hands_rows)
            scene = Scene(game.wording.game, game.position, secret=game.secret, is_live=False)
            medium = medium_for(game.box.name)
            stage = medium.stage_of(scene)
            medium.board(board, stage)
            canvas.paste(board)
            if hands_rows:
                hands = canvas.blank(canvas.width, hands_rows)
                medium.hands(hands, stage)
                canvas.paste(hands, 0, board.height)
