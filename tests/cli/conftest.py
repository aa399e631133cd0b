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


@pytest.fixture
def bugparty_here(monkeypatch):
    """Runs a command in this process, which is far quicker than starting one."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(front_ends, "_stop_if_taken_over", lambda *_: None)
    monkeypatch.setattr(front_ends, "_postpone_collecting", lambda: None)
    monkeypatch.setattr(front_ends, "INPUT", -1)  # No test draws on the terminal that runs it.

    def run(*arguments, typed="", piped=STREAMS, encoding="utf-8"):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            streams = [Stream(typed * (n == "stdin"), n not in piped, encoding) for n in STREAMS]
            for name, stream in zip(STREAMS, streams, strict=True):
                patch.setattr(sys, name, stream)
            bugparty.main(list(map(str, arguments)), prog_name="bugparty")
        return CompletedProcess(arguments, ending.value.code, streams[1].text, streams[2].text)

    return run
