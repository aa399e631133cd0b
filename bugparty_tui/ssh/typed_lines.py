"""Lines of text over an SSH channel.

Without a terminal, the guest's own computer sends whole lines. A dumb terminal sends each key,
so it is echoed and rubbed out here.
"""

from collections.abc import Callable

from wcwidth import iter_graphemes

from bugparty_tui.engine.text import is_safe, width_of
from bugparty_tui.plain.lines import QueuedLines
from bugparty_tui.terminal.parser import Parser, Pasted, Press

LINE_LIMIT = 200
RUB_OUT = "\b \b"


class TypedLines(QueuedLines):
    def __init__(self, send: Callable[[str], None], *, has_terminal: bool, per_second: int):
        super().__init__(per_second)
        self._send, self.has_terminal = send, has_terminal
        self._newline = "\r\n" if has_terminal else "\n"
        self._parser = Parser()
        self._typing = ""
        self._after_return = False

    def write(self, line: str) -> None:
        """News that comes in the middle of typing goes on a line of its own."""
        half_typed = self._typing if self.has_terminal else ""
        opening = self._newline if half_typed else ""
        self._send(f"{opening}{line}{self._newline}{half_typed}")

    def feed(self, data: bytes) -> None:
        if self._after_return:
            data = data.removeprefix(b"\n")
        self._after_return = data.endswith(b"\r")
        for token in self._parser.feed(data.replace(b"\r\n", b"\n")):
            match token:
                case Press(key=text, is_text=True) | Pasted(text=text):
                    self._type(text)
                case Press(key="backspace"):
                    self._rub_out()
                case Press(key="enter"):
                    self._enter()
                case Press(key="ctrl+c" | "ctrl+d"):
                    self.end()

    def end(self) -> None:
        if self._typing and not self.has_terminal:
            self._enter()
        super().end()

    def _echo(self, text: str) -> None:
        if self.has_terminal:
            self._send(text)

    def _type(self, text: str) -> None:
        if is_safe(text) and len(self._typing) < LINE_LIMIT:
            self._typing += text
            self._echo(text)

    def _rub_out(self) -> None:
        *kept, last = list(iter_graphemes(self._typing)) or [""]
        self._typing = "".join(kept)
        self._echo(RUB_OUT * width_of(last))

    def _enter(self) -> None:
        line, self._typing = self._typing, ""
        self._echo(self._newline)
        self.put(line)
