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
        self._cells, self._words = [], {}

    def feed(self, data):
        self.received += data
        self._stream.feed(data)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)

    def cells(self):
        """Tests ask again and again while they wait, so only the rows that changed are read."""
        screen = self.screen
        if screen.dirty:
            self._cells = (self._cells + [[]] * screen.lines)[: screen.lines]
            for y in screen.dirty & set(range(screen.lines)):
                row = screen.buffer[y]
                self._cells[y] = [row[x] for x in range(screen.columns)]
            self._words = {}
            screen.dirty.clear()
        return self._cells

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
        cells = self.cells()
        if left not in self._words:
            rows = ("".join([cell.data for cell in row[left:]]) for row in cells)
            self._words[left] = " ".join(" ".join(rows).replace("▄", " ").split())
        return self._words[left]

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
