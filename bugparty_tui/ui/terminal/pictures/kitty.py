"""Pictures by kitty's graphics protocol. Each drawing is uploaded once, and then only placed.

They lie under every cell that has a background colour, and show through the holes, which have
none. So whatever covers a picture, such as a notice, hides it with no further work.
"""

import asyncio
from base64 import b64encode
from collections import OrderedDict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from bugparty_tui.art.drawing import Inset, Placed, Raster
from bugparty_tui.art.palette import Colour
from bugparty_tui.art.raster.rasteriser import WORKERS, shared_rasteriser
from bugparty_tui.table.threads import in_thread
from bugparty_tui.ui.terminal.pictures.projection import Cells, Frame, Projection, Wire

CHUNK = 4096
"""The most base64 that the protocol allows in one escape sequence."""
GROUND_Z = -(2**30) - 2000
"""Anything below -2^30 is drawn under the cells' backgrounds. The layers go up from here."""
GROUND_SIDE = 4
"""A ground is the middle of a small square, stretched. Stretching its edge would fade it."""
UPLOADED_PIXELS_LIMIT = 32 * 1024 * 1024
"""At four bytes each, this is well within what kitty keeps."""
SLOW_LINK_SECONDS = 0.25
SAVE_CURSOR, RESTORE_CURSOR = "\x1b7", "\x1b8"

Image = Raster | Colour
"""A drawing, or a plain ground."""


def command(keys: str, payload: str = "") -> str:
    """q=2 asks the terminal not to answer."""
    return f"\x1b_G{keys},q=2{f';{payload}' if payload else ''}\x1b\\"


class Placement(NamedTuple):
    image: Image
    column: int
    row: int
    keys: str
    """The rest of the command that places it."""


class KittyProjection(Projection):
    def __init__(self, wire: Wire, cell: tuple[int, int], on_failure: Callable[[], object]) -> None:
        super().__init__(wire, cell, on_failure)
        self._ids: OrderedDict[Image, int] = OrderedDict()
        """What the terminal holds, with the least recently placed first."""
        self._next_id = count(1)
        self._uploaded_pixels = 0
        self._placed: dict[Placement, int] = {}
        """What is on the screen, and its number among the placements of its image."""
        self._shown: tuple[Inset, ...] = ()
        self._missing: list[Raster] = []
        self._link_is_slow = False

    def show(self, frame: Frame, text: str, overwritten: Cells) -> None:
        self.frame = frame
        self.wire.write(text + self._update())

    @property
    def is_behind(self) -> bool:
        return bool(self._missing)

    async def catch_up(self) -> None:
        missing = self._missing
        shares = (missing[start::WORKERS] for start in range(min(WORKERS, len(missing))))
        for pngs in await asyncio.gather(*(in_thread(partial(_pngs, s)) for s in shares)):
            for raster, png in pngs:
                await self._upload(raster, png)
        self.wire.write(self._update())

    async def get_ready(self, raster: Raster) -> None:
        if raster not in self._ids and not self._link_is_slow:
            await self._upload(raster, await in_thread(partial(shared_rasteriser().png, raster)))

    def erasure(self) -> str:
        return "".join(command(f"a=d,d=I,i={image}") for image in self._ids.values())

    async def _upload(self, raster: Raster, png: bytes) -> None:
        if await self.room_on_the_link() > SLOW_LINK_SECONDS:
            self._link_is_slow = True
        if raster not in self._ids:
            self._uploaded_pixels += raster.width * raster.height
            self.send(self._transmission(raster, "f=100", png))

    def _transmission(self, image: Image, form: str, data: bytes) -> str:
        self._ids[image] = next(self._next_id)
        text = b64encode(data).decode()
        chunks = [text[start : start + CHUNK] for start in range(0, len(text), CHUNK)]
        keys = [f"a=t,i={self._ids[image]},{form},", *[""] * (len(chunks) - 1)]
        more = [*["m=1"] * (len(chunks) - 1), "m=0"]
        return "".join(command(k + m, c) for k, m, c in zip(keys, more, chunks, strict=True))

    def _update(self) -> str:
        """Place the latest frame. Until all its drawings are there, only its grounds change."""
        insets = self.frame.insets
        if insets == self._shown:
            self._missing = []
            return ""
        needed = dict.fromkeys(item.raster for inset in insets for item in inset.drawings)
        self._missing = [raster for raster in needed if raster not in self._ids]
        if self._missing:
            self.wake()
            old = {_outline(inset): inset for inset in self._shown}
            insets = tuple(old.get(_outline(inset), _outline(inset)) for inset in insets)
        self._shown = insets
        grounds = "".join(self._ground(inset.ground) for inset in insets)
        placing = self._place([place for inset in insets for place in self._placements(inset)])
        tidying = "" if self._missing else self._free_oldest()
        return f"{grounds}{SAVE_CURSOR}{placing}{RESTORE_CURSOR}{tidying}" if placing else grounds

    def _ground(self, colour: Colour) -> str:
        if colour in self._ids:
            return ""
        pixels = bytes.fromhex(colour.removeprefix("#")) * GROUND_SIDE**2
        return self._transmission(colour, f"f=24,s={GROUND_SIDE},v={GROUND_SIDE}", pixels)

    def _placements(self, inset: Inset) -> Iterator[Placement]:
        stretch = f"x=1,y=1,w=2,h=2,c={inset.columns},r={inset.rows},z={GROUND_Z}"
        yield Placement(inset.ground, inset.x, inset.row, stretch)
        for item in inset.drawings:
            if placement := self._placement(inset, item):
                yield placement

    def _placement(self, inset: Inset, item: Placed) -> Placement | None:
        """None if the drawing is wholly outside its picture."""
        across, down = self.cell
        left, top = max(item.x, 0), max(item.y, 0)
        width = min(item.x + item.width, inset.columns * across) - left
        height = min(item.y + item.height, inset.rows * down) - top
        if width <= 0 or height <= 0:
            return None
        (column, x), (row, y) = divmod(left, across), divmod(top, down)
        keys = f"X={x},Y={y},z={GROUND_Z + 1 + item.layer}"
        if (width, height) != (item.width, item.height):
            keys += f",x={left - item.x},y={top - item.y},w={width},h={height}"
        return Placement(item.raster, inset.x + column, inset.row + row, keys)

    def _place(self, wanted: list[Placement]) -> str:
        """Placing an image under a number that it has already moves it, with no flicker."""
        old = self._placed
        self._placed = {place: old.pop(place) for place in dict.fromkeys(wanted) if place in old}
        leaving = {(self._ids[place.image], number) for place, number in old.items()}
        staying = {(self._ids[place.image], number) for place, number in self._placed.items()}
        commands = []
        for place in dict.fromkeys(wanted):
            self._ids.move_to_end(place.image)
            if place not in self._placed:
                image = self._ids[place.image]
                number = next(n for n in count(1) if (image, n) not in staying)
                self._placed[place] = number
                staying.add((image, number))
                move = f"\x1b[{place.row + 1};{place.column + 1}H"
                commands.append(move + command(f"a=p,i={image},p={number},{place.keys},C=1"))
        gone = sorted(leaving - staying)
        return "".join([*commands, *(command(f"a=d,d=i,i={i},p={p}") for i, p in gone)])

    def _free_oldest(self) -> str:
        commands = []
        in_use = {place.image for place in self._placed}
        for image in list(self._ids) if self._uploaded_pixels > UPLOADED_PIXELS_LIMIT else ():
            if self._uploaded_pixels <= UPLOADED_PIXELS_LIMIT:
                break
            if isinstance(image, Raster) and image not in in_use:
                self._uploaded_pixels -= image.width * image.height
                commands.append(command(f"a=d,d=I,i={self._ids.pop(image)}"))
        return "".join(commands)


def _outline(inset: Inset) -> Inset:
    """The same rectangle and ground, with nothing on it."""
    return inset._replace(drawings=())


def _pngs(rasters: list[Raster]) -> list[tuple[Raster, bytes]]:
    return [(raster, shared_rasteriser().png(raster)) for raster in rasters]
