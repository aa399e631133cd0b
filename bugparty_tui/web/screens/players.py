"""A new game at home: picking the faces of those who play. The rules are those used last."""

from collections.abc import Callable
from functools import partial

from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import say, verbatim
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.table.line_up import WHAT_TO_DO
from bugparty_tui.table.viewer import Viewer
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.screens.menu import MenuScreen, Step
from bugparty_tui.web.showing.messages import Menu, WebTile
from bugparty_tui.web.showing.seats import COVER_SIZE


class PlayersScreen(MenuScreen):
    def __init__(
        self,
        page: Conversation,
        at_home: HomeViewer,
        game_type: GameType,
        play: Callable[[Viewer], None],
        go_home: Step,
    ) -> None:
        super().__init__(page, at_home.lock, go_home)
        self._at_home, self._game_type, self._play = at_home, game_type, play
        self._line_up = at_home.line_up(game_type)

    def menu(self) -> Menu:
        everyone = self._line_up.everyone
        return Menu(
            kind="players",
            heading=self.page.text_of(WHAT_TO_DO),
            picture=self.picture(COVER_SIZE, self._game_type.art.cover),
            tiles=list(map(self._tile, everyone, portraits_of(everyone))),
            buttons=[self.button("start", say("Start"), self._start)],
        )

    def _tile(self, person: Player, face: str) -> WebTile:
        plays = person in self._line_up.picked
        return WebTile(
            self.page.text_of(verbatim(called(person))),
            self.page.text_of(self._line_up.whether_playing(person)),
            self.offer(f"person {person.name}", partial(self._toggle, person)),
            faces=[self.used.add(portrait(face, "pleased" if plays else "calm"))],
            is_picked=plays,
        )

    async def _toggle(self, person: Player) -> None:
        self._line_up.toggle(person)
        self.show()

    async def _start(self) -> None:
        self.check_is_calm()
        rules = self._at_home.usual_rules(self._game_type)
        self._play(await self._at_home.start(self._line_up, rules))
