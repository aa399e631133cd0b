"""The picture side of a terminal: it decodes kitty graphics and sixel from the app's real output.

It follows the two protocols' own documents, and shares no code with the app.
"""

import base64
import io
import re
from contextlib import suppress

from PIL import Image

_SEQUENCE = re.compile(
    rb"\x1b_G(?P<kitty>[^\x1b]*)\x1b\\|\x1bP[\d;]*q(?P<sixel>[^\x1b]*)\x1b\\"
    rb"|(?P<question>\x1b\[(?:c|16t|>[cq]|\?1;\d;\d+S))"
)
_UNFINISHED = re.compile(rb"\x1b(?:[_P][^\x1b]*\x1b?|\[[?>\d;]*)?\Z")
_SIXEL_PART = re.compile(rb'"([\d;]+)|#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])')
_ROWS_OF = [[row for row in range(6) if bits >> row & 1] for bits in range(64)]
NOTHING = (0, 0, 0, 0)


class Graphics:
    """Put between an `Emulator` and the bytes that it is fed."""

    def __init__(self, emulator, answer, protocols, cell=(10, 20), name="Test", registers=256):
        self.screen, self.answer, self.protocols, self.cell = (
            emulator.screen,
            answer,
            protocols,
            cell,
        )
        self.name, self.registers = name, registers
        self.tells_cell_size = True
        self.text_erases_pixels = True
        """Some terminals keep a sixel picture on top of text, until its cells are erased."""
        self.images, self.placements = {}, {}
        self.pixels = Image.new("RGBA", (2000, 1400))
        self.sixel_bytes = self.uploads = 0
        self._upload, self._unfinished = None, b""
        self._text, emulator._stream = emulator._stream, self
        self._watch_text()

    def feed(self, data):
        data, self._unfinished, start = self._unfinished + data, b"", 0
        for found in _SEQUENCE.finditer(data):
            self._text.feed(data[start : found.start()])
            getattr(self, f"_{found.lastgroup}")(found[found.lastgroup])
            start = found.end()
        rest = data[start:]
        if unfinished := _UNFINISHED.search(rest):
            rest, self._unfinished = rest[: unfinished.start()], unfinished[0]
        self._text.feed(rest)

    def picture(self):
        """All that the pictures show, on a clear ground."""
        size = self.screen.columns * self.cell[0], self.screen.lines * self.cell[1]
        shown = self.pixels.crop((0, 0, *size))
        in_layers = sorted(self.placements.items(), key=lambda item: (item[1][2]["z"], item[0]))
        for (image, _), (x, y, keys) in in_layers:
            shown.alpha_composite(self._cut(self.images[image], keys), (x, y))
        return shown

    def _pixel_box(self, x, y, columns, rows):
        across, down = self.cell
        return x * across, y * down, (x + columns) * across, (y + rows) * down

    def _question(self, asked):
        replies = {
            b"\x1b[c": "\x1b[?62;4;22c" if "sixel" in self.protocols else "\x1b[?62;22c",
            b"\x1b[16t": f"\x1b[6;{self.cell[1]};{self.cell[0]}t" if self.tells_cell_size else "",
            b"\x1b[>q": f"\x1bP>|{self.name} 1.0\x1b\\",
            b"\x1b[?1;1;0S": f"\x1b[?1;0;{self.registers}S",
        }
        if reply := replies.get(asked):
            self.answer(reply.encode())

    def _kitty(self, body):
        if "kitty" not in self.protocols:
            return
        control, _, payload = body.partition(b";")
        assert len(payload) <= 4096
        pairs = (pair.split("=") for pair in control.decode().split(","))
        keys = {k: int(v) if v.lstrip("-").isdecimal() else v for k, v in pairs}
        action = keys.get("a", "more")
        assert (action == "more") == (self._upload is not None), "an upload was interrupted"
        if action == "q":
            self.answer(b"\x1b_Gi=%d;OK\x1b\\" % keys["i"])
            return
        assert keys["q"] == 2, "its answer would be typed into the shell"
        if action in ("t", "more"):
            self._receive(keys, payload)
        elif action == "p":
            assert keys["i"] in self.images and keys["C"] == 1
            assert keys.get("X", 0) < self.cell[0] and keys.get("Y", 0) < self.cell[1]
            x, y, _, _ = self._pixel_box(self.screen.cursor.x, self.screen.cursor.y, 0, 0)
            self.placements[keys["i"], keys["p"]] = x + keys.get("X", 0), y + keys.get("Y", 0), keys
        elif keys["d"] == "i":
            del self.placements[keys["i"], keys["p"]]
        else:
            assert keys["d"] == "I"
            del self.images[keys["i"]]
            self.placements = {k: v for k, v in self.placements.items() if k[0] != keys["i"]}

    def _receive(self, keys, payload):
        first, data = self._upload or (keys, b"")
        self._upload = first, data + payload
        if not keys["m"]:
            data, self._upload = base64.b64decode(data + payload, validate=True), None
            assert first["f"] == 100
            with suppress(OSError):  # An upload that was cut short is dropped.
                self.images[first["i"]] = Image.open(io.BytesIO(data)).convert("RGBA")
            self.uploads += 1

    def _cut(self, image, keys):
        x, y = keys.get("x", 0), keys.get("y", 0)
        return image.crop((x, y, x + keys.get("w", image.width), y + keys.get("h", image.height)))

    def _sixel(self, body):
        if "sixel" not in self.protocols:
            return
        self.sixel_bytes += len(body)
        image = decode_sixel(body, self.registers)
        x, y, _, _ = self._pixel_box(self.screen.cursor.x, self.screen.cursor.y, 0, 0)
        assert y + image.height < self.screen.lines * self.cell[1], "it would scroll the screen"
        self.pixels.alpha_composite(image, (x, y))

    def _watch_text(self):
        screen = self.screen

        def erase(x, y, columns, rows=1):
            self.pixels.paste(NOTHING, self._pixel_box(x, y, columns, rows))

        def watched(name, before):
            method = getattr(screen, name)

            def call(*arguments, **options):
                before(*arguments)
                method(*arguments, **options)

            setattr(screen, name, call)

        def clear(how=0):
            erase(0, 0, screen.columns, screen.lines)
            self.placements.clear()

        watched("draw", lambda t: self.text_erases_pixels and erase(*self._cursor, len(t)))
        watched("erase_characters", lambda count=1: erase(*self._cursor, count))
        watched("erase_in_display", clear)
        self._text.detach(screen)
        self._text.attach(screen)

    @property
    def _cursor(self):
        return self.screen.cursor.x, self.screen.cursor.y


def decode_sixel(body, registers=256):
    colours, colour, x, top = {}, None, 0, 0
    for size, index, *rgb, count, letter, move in _SIXEL_PART.findall(body):
        if size:
            width, height = map(int, size.split(b";")[2:])
            assert width <= 1000, "xterm would cut it off"
            rows = [bytearray(4 * width) for _ in range(height)]
        elif index and rgb[0]:
            assert int(index) < registers
            colours[index] = bytes([*(round(int(level) * 255 / 100) for level in rgb), 255])
        elif index:
            colour = colours[index]
        elif letter:
            bits, length = letter[0] - ord("?"), int(count or 1)
            assert x + length <= width
            run, place = colour * length, slice(4 * x, 4 * (x + length))
            for row in _ROWS_OF[bits]:
                rows[top + row][place] = run
            x += length
        else:
            x, top = 0, top + 6 if move == b"-" else top
    return Image.frombytes("RGBA", (width, height), b"".join(rows))
