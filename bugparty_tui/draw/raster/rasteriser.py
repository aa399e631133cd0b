"""From a drawing to a PNG: out of memory, off the disk, or else from a worker process.

resvg holds Python's interpreter lock while it works, which can be half a second for a large
picture. In a thread that would stop every table of a server.
"""

import threading
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from functools import cache

from cachetools import LRUCache, cached

from bugparty_tui.draw.drawing import Raster
from bugparty_tui.draw.raster import RASTER_WORKERS
from bugparty_tui.draw.raster.disk_cache import DiskCache, default_cache_folder
from bugparty_tui.draw.raster.resvg import rasterise

MEMORY_LIMIT = 16 * 1024 * 1024
STUCK_AFTER_SECONDS = 30


class CannotDraw(Exception):
    """A drawing could not be turned into pixels."""


class Rasteriser:
    """Its methods are slow, and safe to call from any thread."""

    def __init__(self, disk: DiskCache) -> None:
        self.disk = disk
        self.png = cached(LRUCache(MEMORY_LIMIT, len), lock=threading.Lock())(self._make_png)
        self._pool: Executor | None = None
        self._changing_pool = threading.Lock()

    def render(self, svg: str) -> bytes:
        """A PNG, made afresh."""
        try:
            with suppress(BrokenExecutor):  # A worker may have been killed since it was last used.
                return self._in_worker(svg)
            return self._in_worker(svg)
        except (BrokenExecutor, OSError, ValueError) as error:
            raise CannotDraw from error

    def _in_worker(self, svg: str) -> bytes:
        # Most starts find every drawing on the disk.
        from bugparty_tui.engine.workers import kill_workers, worker_pool

        with self._changing_pool:
            # A forked worker would keep the lock on an open save.
            pool = self._pool = self._pool or worker_pool(RASTER_WORKERS, "spawn")
        try:
            return pool.submit(rasterise, svg).result(STUCK_AFTER_SECONDS)
        except (BrokenExecutor, TimeoutError):
            with self._changing_pool:
                if self._pool is pool:
                    kill_workers()
                    self._pool = None
            raise

    def _make_png(self, raster: Raster) -> bytes:
        svg = raster.drawing.svg(raster.width, raster.height)
        return self.disk.find_or_make(svg, lambda: self.render(svg))


@cache
def shared_rasteriser() -> Rasteriser:
    """The one for all the screens of this process."""
    return Rasteriser(DiskCache(default_cache_folder()))
