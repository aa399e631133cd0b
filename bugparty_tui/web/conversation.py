"""What one browser and its table say to each other."""

from collections.abc import Callable

from bugparty_tui.hosting.visit import Visit


class Conversation:
    def __init__(self, visit: Visit, send: Callable[[str], None], backlog: Callable[[], int]):
        """`send` never blocks. `backlog` is how many bytes it has yet to get through."""

    async def receive(self, message: str) -> None:
        """One message from the page. Raises `BadInput` only for what no page of ours sends."""

    def close(self) -> None:
        """The connection has ended."""
