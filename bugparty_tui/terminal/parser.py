"""From a terminal's bytes to key presses, clicks and replies. It has no clock and no opinions.

Textual's own parser types out any escape sequence that it does not know, digits and all, and
fails on bytes that are not UTF-8. Here the first is dropped, and the second is `Noise`.
"""

import re
from codecs import getincrementaldecoder
from enum import Enum, auto

from msgspec import Struct

from bugparty_tui.terminal.internals import key_name


class Press(Struct, frozen=True):
    key: str
    """Textual's name for a special key, such as "enter", or else the character itself."""
    is_text: bool = False


class MouseButton(Enum):
    ANY = auto()
    """Small hands press whichever button they find, so all of them click."""
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()


class Mouse(Struct, frozen=True):
    button: MouseButton
    x: int
    y: int


class Pasted(Struct, frozen=True):
    text: str


class Noise(Struct, frozen=True):
    """A byte that no keyboard sends."""


class CursorReport(Struct, frozen=True):
    """The terminal's answer to being asked where its cursor is."""

    x: int


class Reply(Struct, frozen=True):
    """The terminal's answer to any other question, as it came."""

    text: str


Token = Press | Mouse | Pasted | Noise | CursorReport | Reply

ESCAPE = "\x1b"
STATUS_REPORT = "\x1b[0n"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_PIECE = re.compile(
    r"""
      \x1b\[M...                            # A click, in the old encoding.
    | \x1b\[\[.                             # F1 to F5 on the Linux console.
    | \x1b\x1b?\[(?![M\[])[ -?]*[@-~]       # Most keys, clicks and replies. Alt doubles the ESC.
    | \x1b\x1b?O[ -~]                       # Arrows and F1 to F4, on some terminals.
    | \x1b[\]P_^][ -~]*(?:\x07|\x1b\\)      # Replies that carry a string.
    | (?P<unfinished>                       # The start of one of those, at the end of a read.
        \x1b(?: \[M.{0,2} | \[\[ | \[[ -?]{0,128} | O | [\]P_^][ -~]{0,256}\x1b? )?\Z )
    | \x1b\[[ -?]*                          # A sequence that was broken off.
    | \x1b[^\x1b\x03]                       # A key with Alt.
    | .
    """,
    re.DOTALL | re.VERBOSE,
)
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});(\d{1,4});(\d{1,4})M")
_OLD_MOUSE = re.compile(r"\x1b\[M[ -~]{3}")
_OLD_MOUSE_OFFSET = ord(" ")
_MODIFIER_BITS = 4 | 8 | 16
"""Shift, Alt and Ctrl, in a mouse button's number."""
_BUTTONS = {
    **dict.fromkeys((0, 1, 2), MouseButton.ANY),  # Left, middle and right.
    **dict.fromkeys(range(128, 132), MouseButton.ANY),  # Those on a mouse's sides.
    64: MouseButton.WHEEL_UP,
    65: MouseButton.WHEEL_DOWN,
}
_CURSOR_REPORT = re.compile(r"\x1b\[\d{1,5};(\d{1,5})R")
_REPLY = re.compile(r"\x1b[P_].{2,}|\x1b\[[?>][\d;]+[cS]|\x1b\[[\d;]+[nt]", re.DOTALL)
_KEYS_TEXTUAL_LACKS = {ESCAPE: "escape", "\n": "enter", "\x1b\t": "shift+tab"}


class Parser:
    def __init__(self) -> None:
        self._decode = getincrementaldecoder("utf-8")("replace").decode
        self._unfinished = self._dropped = ""
        self._in_paste = False

    @property
    def is_waiting(self) -> bool:
        """Whether `give_up` should be called if nothing more arrives."""
        return bool(self._unfinished) or self._in_paste

    @property
    def has_lone_escape(self) -> bool:
        return self._unfinished == ESCAPE

    def give_up(self) -> list[Token]:
        """A lone ESC was the Escape key. Anything else unfinished is dropped."""
        tokens: list[Token] = [Press("escape")] if self.has_lone_escape else []
        self._dropped += self._unfinished
        self._unfinished, self._in_paste = "", False
        return tokens

    def feed(self, data: bytes) -> list[Token]:
        text, self._unfinished = self._unfinished + self._decode(data), ""
        joined, self._dropped = self._dropped + text, ""
        if _CURSOR_REPORT.match(joined) or joined.startswith(STATUS_REPORT):
            text = joined  # However late the end of a report comes, it is not typing.
        tokens: list[Token] = []
        for match in _PIECE.finditer(text):
            piece = match[0]
            if match["unfinished"]:
                self._unfinished = piece
            elif piece in (_PASTE_START, _PASTE_END):
                self._in_paste = piece == _PASTE_START
            elif report := _CURSOR_REPORT.fullmatch(piece):
                tokens.append(CursorReport(int(report[1]) - 1))
            elif _REPLY.fullmatch(piece) and not self._in_paste:
                tokens.append(Reply(piece))
            elif self._in_paste:
                tokens += [Pasted(piece)] if _is_text(piece) else []
            elif token := _key_or_click(piece):
                tokens.append(token)
        return tokens


def _is_text(piece: str) -> bool:
    is_control = piece < " " or "\x7f" <= piece <= "\x9f"
    return len(piece) == 1 and not is_control and piece != "\ufffd"


def _key_or_click(piece: str) -> Token | None:
    if _is_text(piece):
        return Press(piece, is_text=True)
    if match := _MOUSE.fullmatch(piece):
        return _mouse(*map(int, match.groups()))
    if _OLD_MOUSE.fullmatch(piece):
        return _mouse(*(ord(letter) - _OLD_MOUSE_OFFSET for letter in piece[-3:]))
    if piece in _KEYS_TEXTUAL_LACKS:
        return Press(_KEYS_TEXTUAL_LACKS[piece])
    has_alt = piece.startswith(ESCAPE * 2) or (len(piece) == 2 and piece[0] == ESCAPE)
    if not has_alt and (name := key_name(piece)):
        return Press(name, is_text=len(name) == 1)  # A keypad sends its digits as sequences.
    return Noise() if len(piece) == 1 else None


def _mouse(button: int, column: int, row: int) -> Mouse | None:
    kind = _BUTTONS.get(button & ~_MODIFIER_BITS)
    return Mouse(kind, column - 1, row - 1) if kind else None
