"""What the menu and the lobby of a shared server both have."""

from bugparty_tui.art import ILLUSTRATED, art_for
from bugparty_tui.ui.panes.form import Button, Label, Picture
from bugparty_tui.ui.screens.form_page import FormPage
from bugparty_tui.ui.screens.help import HelpPage
from bugparty_tui.ui.screens.settings import SettingsPage


class FrontPage(FormPage):
    def covers(self, rows: int) -> list[Label]:
        """A picture of each game, as a button for its `new` action."""
        width = min((self.app.size.width - 2) // len(ILLUSTRATED), max(38, 3 * rows + 4))
        pictures: list[Label] = []
        for number, name in enumerate(ILLUSTRATED, 1):
            art = art_for(name)
            title = art.caption if len(art.caption) + 6 <= width else name.capitalize()
            button = Button(f"{number} {title}", "new", name, width)
            pictures.append(Picture(button, rows, art.cover))
        return pictures

    def offers(self) -> dict[str, str]:
        return {"go": "enter|Choose", "options": "Settings", "help": "Help", "quit": "Quit"}

    async def do_new(self, game: str) -> None:
        raise NotImplementedError

    async def do_number(self, number: int) -> None:
        if number <= len(ILLUSTRATED):
            await self.do_new(ILLUSTRATED[number - 1])

    async def do_help(self) -> None:
        await self.app.push_screen(HelpPage())

    async def do_options(self) -> None:
        await self.app.push_screen(SettingsPage())
