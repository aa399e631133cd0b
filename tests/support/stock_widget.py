"""A page of stock Textual widgets with a binding, as a Textual developer would first write it.

Run it in a terminal with: python -m tests.support.stock_widget
"""

from typing import ClassVar

from textual.screen import Screen
from textual.widgets import Button, Input, Static

GREETING, BUTTON, KEY = "Hello from a stock widget", "Stock button", "x"
KEY_FIRED, BUTTON_FIRED = "The binding fired", "The button was pressed"


class StockPage(Screen):
    BINDINGS: ClassVar = [(KEY, "fire", "Fire")]

    def __init__(self, *_arguments):
        """It takes any arguments, so that it can stand in for the home or the lobby."""
        super().__init__()

    def compose(self):
        yield Static(GREETING, id="greeting")
        yield Button(BUTTON)
        yield Input()

    def action_fire(self):
        self.query_one("#greeting").update(KEY_FIRED)

    def on_button_pressed(self):
        self.query_one("#greeting").update(BUTTON_FIRED)


if __name__ == "__main__":
    from bugparty_tui.cli import main
    from bugparty_tui.tui.screens import home

    home.HomePage = StockPage
    main()
