"""A real terminal on a virtual display, to play in and to photograph.

It needs Debian's xvfb, xdotool, libgl1-mesa-dri, fonts-dejavu-core and the terminal itself.
"""

import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab

from tests.support.processes import environment

FONT = "DejaVu Sans Mono"
BLANK_COLOURS = 2
STILL_SECONDS = 2
"""Longer than the app waits for its pictures, before it shows cells meanwhile."""


def kitty(columns, rows, font_size):
    options = {
        "font_family": FONT,
        "font_size": font_size,
        "remember_window_size": "no",
        "initial_window_width": f"{columns}c",
        "initial_window_height": f"{rows}c",
    }
    return ["kitty", "--config=NONE", *(f"--override={k}={v}" for k, v in options.items())]


def xterm(columns, rows, font_size):
    """With sixel."""
    look = ["-fa", FONT, "-fs", str(font_size), "-b", "0", "-bg", "black", "-fg", "white"]
    kind = ["-u8", "-tn", "xterm-256color", "-ti", "vt340"]
    return ["xterm", *look, *kind, "-geometry", f"{columns}x{rows}+0+0", "-e"]


class Window:
    def __init__(self, env, program):
        self._env = env
        self._id = self._xdotool("search", "--sync", "--onlyvisible", "--class", program).split()[
            -1
        ]
        self._xdotool("windowfocus", "--sync", self._id)

    def _xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._env, text=True, timeout=60)

    def _pixel_box(self):
        said = self._xdotool("getwindowgeometry", "--shell", self._id)
        place = dict(line.split("=") for line in said.split())
        left, top, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return left, top, left + width, top + height

    def press(self, *keys):
        """By X's names for them, such as Return."""
        for key in keys:
            self._xdotool("key", key)
            time.sleep(0.3)

    def photograph(self):
        return ImageGrab.grab(self._pixel_box(), xdisplay=self._env["DISPLAY"])

    def when_still(self):
        """A photograph, once something has been drawn and has stopped moving."""
        before, now = None, self.photograph()
        while now != before or now.getcolors(BLANK_COLOURS):
            time.sleep(STILL_SECONDS)
            before, now = now, self.photograph()
        return now


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def window(terminal, command, size=(80, 24), font_size=12, **env):
    """`terminal` is `kitty` or `xterm`."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "2200x1400x24", "-nolisten", "tcp"]
    with _running(server, stdout=subprocess.PIPE, text=True) as display:
        number = display.stdout.readline().strip()
        env = environment(DISPLAY=f":{number}", LIBGL_ALWAYS_SOFTWARE=1, **env)
        with _running([*terminal(*size, font_size), *map(str, command)], env=env):
            yield Window(env, terminal.__name__)
