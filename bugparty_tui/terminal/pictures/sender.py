"""Sending a terminal its pictures. One task works towards the latest frame, by either protocol."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, Protocol, TypeVar

from bugparty_tui.draw.drawing import Inset, Raster
from bugparty_tui.draw.raster import RASTER_WORKERS
from bugparty_tui.engine.threads import in_background, in_thread

T = TypeVar("T")

IN_FLIGHT_LIMIT = 16 * 1024
"""The next piece of a picture waits while more is on its way, since text must queue behind it."""
LINK_CHECK_SECONDS = 0.004
RASTERISER_WAIT_SECONDS = 1.5
"""How long a screen may wait for the rasteriser, before it is drawn in cells meanwhile."""
SAVE_CURSOR, RESTORE_CURSOR = "\x1b7", "\x1b8"

Cells = frozenset[tuple[int, int]]
"""Each is a column and a row."""
OnFailure = Callable[[asyncio.Future[Any] | None], object]
"""Told that there are no pictures: for good, or until some work is done."""


class PictureLink(Protocol):
    """The terminal, as pictures need it."""

    def write(self, data: str) -> None: ...

    def ask_for_acknowledgement(self) -> None: ...

    @property
    def in_flight(self) -> int: ...


class PictureFrame(NamedTuple):
    insets: tuple[Inset, ...] = ()
    """Placed on the screen, not on their widgets."""
    holes: Cells = frozenset()
    """The cells where a picture shows. Text may cover the rest of an inset."""


def move_to(column: int, row: int) -> str:
    return f"\x1b[{row + 1};{column + 1}H"


async def _fetch(rasters: list[Raster], get: Callable[[Raster], T]) -> list[tuple[Raster, T]]:
    """Get something for each, keeping all the rasteriser's workers busy."""

    def fetch_share(start: int) -> list[tuple[Raster, T]]:
        return [(raster, get(raster)) for raster in rasters[start::RASTER_WORKERS]]

    starts = range(min(RASTER_WORKERS, len(rasters)))
    shares = await asyncio.gather(*(in_thread(partial(fetch_share, start)) for start in starts))
    return [pair for share in shares for pair in share]


class PictureSender(ABC):
    """Frames that come while it is busy are dropped, all but the last. So input never waits."""

    def __init__(self, link: PictureLink, cell: tuple[int, int], on_failure: OnFailure) -> None:
        self.link, self.cell = link, cell
        self.frame = PictureFrame()
        self._on_failure = on_failure
        self._task: asyncio.Task[None] | None = None
        self._to_preload: Iterator[Raster] = iter(())

    @abstractmethod
    def show(self, frame: PictureFrame, text: str, overwritten: Cells) -> None:
        """Send a frame's text at once, and its pictures as soon as can be.

        `overwritten` are the holes that the text has just painted blank.
        """

    @property
    @abstractmethod
    def is_behind(self) -> bool:
        """Whether the terminal has yet to be sent some of the latest frame."""

    @abstractmethod
    async def catch_up(self) -> None:
        """Do the next piece of work towards the latest frame."""

    @abstractmethod
    async def preload_one(self, raster: Raster) -> None:
        """Prepare a drawing that is not needed yet."""

    @abstractmethod
    def erasure(self) -> str:
        """What takes every picture off the terminal."""

    @property
    def is_idle(self) -> bool:
        return self._task is None

    def preload(self, rasters: Iterable[Raster]) -> None:
        """Get these ready whenever there is nothing else to do."""
        self._to_preload = chain(self._to_preload, rasters)
        self.wake()

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self.link.write(self.erasure())

    def wake(self) -> None:
        self._task = self._task or asyncio.create_task(self._work())

    async def fetch(
        self, rasters: list[Raster], get: Callable[[Raster], T]
    ) -> list[tuple[Raster, T]]:
        """The work goes on even if this sender is closed, since its results are cached."""
        if not rasters:
            return []
        work = in_background(_fetch(rasters, get))
        await asyncio.wait([work], timeout=RASTERISER_WAIT_SECONDS)
        if not work.done():
            self._on_failure(work)
        return await asyncio.shield(work)

    async def room_on_the_link(self) -> float:
        """Wait until a piece may be sent. Returns how many seconds that took."""
        loop = asyncio.get_running_loop()
        started = loop.time()
        while self.link.in_flight > IN_FLIGHT_LIMIT:
            await asyncio.sleep(LINK_CHECK_SECONDS)
        return loop.time() - started

    def send(self, piece: str) -> None:
        self.link.write(piece)
        self.link.ask_for_acknowledgement()

    async def _work(self) -> None:
        try:
            while True:
                if self.is_behind:
                    await self.catch_up()
                elif raster := next(self._to_preload, None):
                    await self.preload_one(raster)
                else:
                    return
        except Exception:  # No picture is worth ending a game for.
            self._on_failure(None)
        finally:
            self._task = None
