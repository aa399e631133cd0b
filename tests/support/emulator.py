"""A terminal emulator to read the app's real output from."""

import re

import pyte


class Emulator:
    def __init__(self, size=(80, 24), reply=None):
        self.screen = pyte.Screen(*size)
        if reply:
            self.screen.write_process_input = lambda text: reply(text.encode())
        self._stream = pyte.ByteStream(self.screen)
        self.received = bytearray()

    def feed(self, data):
        self.received += data
        self._stream.feed(data)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)

    def cells(self):
        buffer, screen = self.screen.buffer, self.screen
        return [[buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]

    def picture(self):
        """The cells as they look: the ink of a blank does not show."""
        return [
            [c.bg if c.data == " " and not c.reverse else c for c in row] for row in self.cells()
        ]

    @property
    def lines(self):
        return ["".join(cell.data for cell in row) for row in self.cells()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def words(self, left=0):
        """The text from a column on, with wrapped lines joined up again."""
        rows = ("".join(cell.data for cell in row[left:]) for row in self.cells())
        return " ".join(" ".join(rows).replace("▄", " ").split())

    def shows(self, text):
        side = {80: 56, 120: 86}.get(self.screen.columns, 0)
        return text in self.words() or text in self.words(side)

    def find(self, pattern):
        """The column and row of the last match."""
        for y, row in reversed(list(enumerate(self.cells()))):
            if match := re.search(pattern, "".join(cell.data[:1] or " " for cell in row)):
                return match.start(), y
        raise AssertionError(f"{pattern!r} is not on the screen:\n{self.text}")


KEY_BYTES = {
    "space": " ",
    "enter": "\r",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "escape": "\x1b",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "ctrl+c": "\x03",
    "ctrl+y": "\x19",
    "ctrl+z": "\x1a",
}


def key_bytes(key):
    return KEY_BYTES.get(key, key).encode()


def click_bytes(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m".encode()
