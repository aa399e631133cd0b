"""The pictures of the home screen: a tile for each saved game on show, each box, and the album."""

from functools import partial

from textual import events
from textual.message import Message

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.engine.game import Choice, GameType
from bugparty_tui.engine.words import say, verbatim
from bugparty_tui.home.art import layout, pictures
from bugparty_tui.home.art.screen import Shelf, Tile, draw_home
from bugparty_tui.home.saved_games import GameList, SavedGame
from bugparty_tui.home.view import GamesShown
from bugparty_tui.tui.widgets.drawn import Drawn

ALBUM = "album"
"""Its choice. A saved game's is its place in the list, and a box's is its game's name."""


class Shelves(Drawn):
    """It is blank until it is first told what to show, so that nothing has to move then."""

    DEFAULT_CSS = "Shelves { height: 1fr; }"

    class Picked(Message):
        def __init__(self, choice: Choice) -> None:
            """None is a click on nothing."""
            super().__init__()
            self.choice = choice

    class Resized(Message):
        pass

    def __init__(self, game_types: list[GameType]) -> None:
        super().__init__()
        album = Tile(ALBUM, say("Album"), pictures.draw_album)
        self._others = [
            *(_box_tile(game_type, key) for key, game_type in enumerate(game_types, 1)),
            album,
        ]
        self._shown: GamesShown | None = None
        self._glowing: Choice = None

    def show(self, shown: GamesShown, glowing: Choice) -> None:
        if (shown, glowing) != (self._shown, self._glowing):
            self._shown, self._glowing = shown, glowing
            self.redraw()

    @property
    def at_once(self) -> int:
        """How many games there is room for."""
        return len(layout.with_games(*self.size, len(self._others)).games)

    def choice_towards(self, way: int) -> Choice:
        """The nearest tile above the glowing one (-1) or below it (1), or else that one itself."""
        areas = {area.target.choice: area for area in self.canvas.targets}
        if (here := areas.get(self._glowing)) is None:
            return self._glowing
        others = [tile.choice for tile in self._others]
        distances = {
            choice: abs(2 * (area.x - here.x) + area.width - here.width)
            for choice, area in areas.items()
            if (isinstance(choice, int) or choice in others) and (area.row - here.row) * way > 0
        }
        return min(distances, key=distances.__getitem__, default=self._glowing)

    def paint(self, canvas: Canvas) -> None:
        if (shown := self._shown) is None:
            return
        games = [_game_tile(game, place) for place, game in enumerate(shown.games, shown.first)]
        has_shelf = games or shown.is_loading or shown.game_list is not GameList.IN_PROGRESS
        shelf = Shelf(games, shown.has_earlier, shown.has_later) if has_shelf else None
        draw_home(canvas, shelf, self._others, self._glowing)

    def on_click(self, click: events.Click) -> None:
        pick = self.canvas.hit(click.x, click.y)
        self.post_message(self.Picked(pick.choice if pick else None))

    def on_resize(self) -> None:
        self.post_message(self.Resized())


def _box_tile(game_type: GameType, key: int) -> Tile:
    caption = say("{key} {game}", key=key, game=game_type.short_title)
    return Tile(game_type.name, caption, partial(pictures.draw_box, game=game_type.name))


def _game_tile(game: SavedGame, place: int) -> Tile:
    entry, snapshot = game.entry, game.snapshot
    if snapshot:
        draw = partial(pictures.draw_board, game=snapshot)
    else:
        draw = partial(pictures.draw_words, words=game.spoken)
    return Tile(place, verbatim(entry.name), draw, entry.players)
