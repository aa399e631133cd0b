"""From a drawing to a PNG: out of memory, off the disk, or else from a worker process."""

import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import LifoQueue

from bugparty_tui.art.drawing import Raster
from bugparty_tui.art.raster import RASTER_WORKERS
from bugparty_tui.art.raster.memory import MemoryCache
from bugparty_tui.art.raster.shelf import Shelf, default_shelf_folder
from bugparty_tui.art.raster.worker import LENGTH_BYTES

MEMORY_LIMIT = 16 * 1024 * 1024
WORKER_PROGRAM = Path(__file__).with_name("worker.py")


class CannotDraw(Exception):
    """A drawing could not be turned into pixels."""


class _Worker:
    """One process, started when it is first needed, and again if it has ended."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def rasterise(self, svg: str) -> bytes:
        try:
            return self._ask(svg.encode())
        except (OSError, EOFError) as error:
            self.stop()
            raise CannotDraw("the rasteriser did not answer") from error

    def _ask(self, request: bytes) -> bytes:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            # -P keeps the worker's own folder, with its plainly named modules, off the path.
            self._process = subprocess.Popen(
                [sys.executable, "-P", WORKER_PROGRAM],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        requests.write(len(request).to_bytes(LENGTH_BYTES) + request)
        requests.flush()
        length = int.from_bytes(answers.read(LENGTH_BYTES))
        png = answers.read(length)
        if not png or len(png) < length:
            raise EOFError
        return png

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


class Rasteriser:
    """Its methods are slow, and safe to call from any thread."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._pngs = MemoryCache(self._make_png, len, MEMORY_LIMIT)
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for _ in range(RASTER_WORKERS):
            self._idle.put(_Worker())

    def png(self, raster: Raster) -> bytes:
        return self._pngs.get(raster)

    def render(self, svg: str) -> bytes:
        """A PNG, made afresh."""
        worker = self._idle.get()
        try:
            return worker.rasterise(svg)
        finally:
            self._idle.put(worker)

    def _make_png(self, raster: Raster) -> bytes:
        svg = raster.drawing.svg(raster.width, raster.height)
        return self.shelf.find_or_make(svg, lambda: self.render(svg))


@cache
def shared_rasteriser() -> Rasteriser:
    """The one for all the screens of this process."""
    return Rasteriser(Shelf(default_shelf_folder()))
