"""From a terminal's bytes to the keys and clicks that somebody meant.

Textual's own parser types out any escape sequence that it does not know, digits and all, and
fails on bytes that are not UTF-8. Here both are dropped.
"""

import re
from codecs import getincrementaldecoder

from textual import events

from bugparty_tui.ui.keys import ACTIONS, PLAYING, Repeat
from bugparty_tui.ui.terminal.internals import key_name

REPEAT_GAP = 0.1
"""The same key again within this many seconds is held down: a finger is slower."""
HELD_GAP = 0.4
"""Once a key is known to be held, a slow link may deliver its repeats this far apart."""
DOUBLE_CLICK_GAP = 0.3
BURST = 6
"""More characters than this in one read were pasted."""
PASTE_GAP = 0.05

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_TOKEN = re.compile(
    r"\x1b\[M...|\x1b\[\[.|\x1b\[(?![M\[])[ -?]*[@-~]|\x1bO[ -~]"  # Keys, and the mouse.
    r"|\x1b[\]P_^][ -~]*(?:\x07|\x1b\\)"  # A terminal's replies.
    r"|(?P<partial>\x1b(?:\[M.{0,2}|\[\[|\[[ -?]{0,64}|O|[\]P_^][ -~]{0,256}\x1b?)?\Z)"
    r"|\x1b\[[ -?]*|.",
    re.DOTALL,
)
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});(\d{1,4});(\d{1,4})M")
_CURSOR_REPORT = re.compile(r"\x1b\[\d+;\d+R")
_BUTTONS = {0: events.MouseDown, 64: events.MouseScrollUp, 65: events.MouseScrollDown}


class Keyboard:
    def __init__(self) -> None:
        self.replies = 0
        """How many cursor position reports have arrived."""
        self._decode = getincrementaldecoder("utf-8")("replace").decode
        self._partial = ""
        self._in_paste = False
        self._pasted_at = self._played_at = self._clicked_at = float("-inf")
        self._played, self._repeats = "", 0
        self._clicked = -1, -1

    @property
    def unfinished(self) -> bool:
        """Whether `give_up` should be called if nothing more arrives."""
        return bool(self._partial) or self._in_paste

    def give_up(self) -> list[events.Event]:
        """A lone ESC was the Escape key. Anything else unfinished is dropped."""
        partial, self._partial, self._in_paste = self._partial, "", False
        return [events.Key("escape", None)] if partial == "\x1b" else []

    def feed(self, data: bytes, now: float) -> list[events.Event]:
        text, self._partial = self._partial + self._decode(data), ""
        tokens: list[str] = []
        pasted: list[str] = []
        for match in _TOKEN.finditer(text):
            token = match[0]
            if match["partial"]:
                self._partial = token
            elif token in (_PASTE_START, _PASTE_END):
                self._in_paste = token == _PASTE_START
            elif _CURSOR_REPORT.fullmatch(token):
                self.replies += 1
            else:
                (pasted if self._in_paste else tokens).append(token)
        entered = False
        typed = [token for token in tokens if _is_text(token)]
        stepping = all(ACTIONS.get(token.lower()) in ("undo", "redo") for token in typed[:-1])
        if typed and ((len(typed) > BURST and not stepping) or now - self._pasted_at < PASTE_GAP):
            self._pasted_at = now
            pasted += typed
            entered = tokens[-1] == "\r"
            tokens = [token for token in tokens if token == "\x03"]
        found = self._keys_and_clicks(tokens, now) + [Repeat("enter", None)] * entered
        return [events.Paste("".join(filter(_is_text, pasted))), *found] if pasted else found

    def _keys_and_clicks(self, tokens: list[str], now: float) -> list[events.Event]:
        named = [(token, _name(token)) for token in tokens]
        # One read may play once, or once after each undo or redo. With noise in it, never.
        noisy = any(
            len(token) == 1 and (name or "").lower() not in ACTIONS for token, name in named
        )
        spent = False
        found: list[events.Event] = []
        for token, name in named:
            if name is None:
                found += self._mouse(token, now)
                continue
            action, kind = ACTIONS.get(name.lower()), events.Key
            if action in PLAYING:
                kind = Repeat if self._is_held(name, now) or spent or noisy else kind
                spent = True
            elif action in ("undo", "redo"):
                spent, self._played = False, ""
            found.append(kind(name, token if _is_text(token) else None))
        return found

    def _is_held(self, name: str, now: float) -> bool:
        gap = HELD_GAP if self._repeats >= 3 else REPEAT_GAP
        held = name == self._played and now - self._played_at < gap
        self._played, self._played_at, self._repeats = name, now, (self._repeats + 1) * held
        return held

    def _mouse(self, token: str, now: float) -> list[events.Event]:
        if match := _MOUSE.fullmatch(token):
            button, x, y = int(match[1]), int(match[2]) - 1, int(match[3]) - 1
        elif token.startswith("\x1b[M") and token.isascii():
            button, x, y = ord(token[3]) - 32, ord(token[4]) - 33, ord(token[5]) - 33
        else:
            return []
        if button == 0:
            again = (x, y) == self._clicked and now - self._clicked_at < DOUBLE_CLICK_GAP
            self._clicked, self._clicked_at = (x, y), now
            if again:
                return []
        if button not in _BUTTONS:
            return []
        return [_BUTTONS[button](None, x, y, 0, 0, int(button == 0), False, False, False)]


def _is_text(token: str) -> bool:
    return len(token) == 1 and token >= " " and token not in "\x7f\ufffd"


def _name(token: str) -> str | None:
    if _is_text(token):
        return "space" if token == " " else token
    return {"\x1b": "escape", "\n": "enter"}.get(token) or key_name(token)
