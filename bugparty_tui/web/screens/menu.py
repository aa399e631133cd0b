"""What the home, the choice of players and the album share: each is one `Menu` of pictures."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.engine.words import Words
from bugparty_tui.table import commands
from bugparty_tui.table.child_lock import ChildLock
from bugparty_tui.web.conversation import Conversation
from bugparty_tui.web.showing import messages, requests
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.pictures import Size, Style, picture_on

Step = Callable[[], Awaitable[object]]


class MenuScreen(ABC):
    """The page can name only the steps that it was offered, and never a file."""

    def __init__(self, page: Conversation, lock: ChildLock, go_home: Step) -> None:
        self.page, self.lock, self._go_home = page, lock, go_home
        self.used = UsedDrawings()
        """The drawings of the menu that is being made."""
        self._steps: dict[str, Step] = {}
        self._sent: messages.Menu | None = None

    @abstractmethod
    def menu(self) -> messages.Menu: ...

    def open(self) -> None:
        self.show()

    def show(self) -> None:
        self.used, self._steps = UsedDrawings(), {}
        menu = self.menu()
        if menu != self._sent:
            self._sent = menu
            self.page.send(menu, self.used)
        self.page.follow_lock()

    def follow_settings(self) -> None:  # noqa: B027
        """A menu reads them each time that it is made."""

    def close(self) -> None:
        self._steps = {}

    async def grant(self, request: requests.Request) -> None:
        match request:
            case requests.WebPick() if request.step in self._steps:
                await self._steps[request.step]()
            case requests.Do(command=commands.GO_BACK.name):
                await self._go_home()

    def check_is_calm(self) -> None:
        """Before a game is opened or started. Mashing must not play in one, nor make a heap."""
        self.lock.check(commands.PLAY_AGAIN)

    # The parts of a menu

    def offer(self, name: str, step: Step) -> requests.WebPick:
        """The name must mean the same in the next menu, since a tap may cross it on its way."""
        self._steps[name] = step
        return requests.WebPick(name)

    def button(self, name: str, label: Words, step: Step) -> messages.WebButton:
        """Its name is also that of its icon."""
        return messages.WebButton(self.page.text_of(label), self.offer(name, step), icon=name)

    def picture(self, size: Size, draw: Callable[[Canvas], None]) -> messages.WebPicture:
        canvas = Style(size, self.page.settings.colour_blind).canvas_without_targets()
        draw(canvas)
        return picture_on(canvas, self.used)
