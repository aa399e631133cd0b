"""A command run in this process, which is far quicker than starting one."""

import io
import signal
import sys
from subprocess import CompletedProcess

import pytest

from bugparty_tui.cli import bugparty, front_ends

STREAMS = ("stdin", "stdout", "stderr")


class Stream(io.TextIOWrapper):
    def __init__(self, text, is_terminal, encoding):
        data = text.encode(errors="surrogateescape")
        super().__init__(io.BytesIO(data), encoding, "replace", "\n", write_through=True)
        self._is_terminal = is_terminal

    def isatty(self):
        return self._is_terminal

    @property
    def text(self):
        return self.buffer.getvalue().decode(self.encoding)


def bugparty_here(*arguments, typed="", piped=STREAMS, encoding="utf-8"):
    streams = [Stream(typed * (n == "stdin"), n not in piped, encoding) for n in STREAMS]
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(signal, "signal", lambda *_: None)
        patch.setattr(front_ends, "_stop_if_taken_over", lambda *_: None)
        patch.setattr(front_ends, "_postpone_collecting", lambda: None)
        patch.setattr(front_ends, "INPUT", -1)  # No test draws on the terminal that runs it.
        for name, stream in zip(STREAMS, streams, strict=True):
            patch.setattr(sys, name, stream)
        bugparty.main(list(map(str, arguments)), prog_name="bugparty")
    return CompletedProcess(arguments, ending.value.code, streams[1].text, streams[2].text)
