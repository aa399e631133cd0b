"""Pictures by kitty's graphics protocol. Each drawing is uploaded once, and then only placed.

A drawing is cut to the holes that it lies in. The protocol can also put pictures under the
cells' backgrounds, which would need no cutting, but kitty 0.26 then garbles those backgrounds.
"""

from base64 import b64encode
from collections import OrderedDict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from bugparty_tui.art.drawing import Inset, Placed, Raster
from bugparty_tui.art.raster.rasteriser import shared_rasteriser
from bugparty_tui.table.threads import in_thread
from bugparty_tui.ui.terminal.pictures.patches import Patch, exact_patches, patch_of, patch_under
from bugparty_tui.ui.terminal.pictures.projection import (
    RESTORE_CURSOR,
    SAVE_CURSOR,
    Cells,
    Frame,
    Projection,
    Wire,
    fetch,
    move_to,
)

CHUNK = 4096
"""The most base64 that the protocol allows in one escape sequence."""
UPLOADED_PIXELS_LIMIT = 32 * 1024 * 1024
"""At four bytes each, this is well within what kitty keeps."""
SLOW_LINK_SECONDS = 0.25
"""A link that keeps an upload waiting this long is sent drawings only when they are needed."""


def command(keys: str, payload: str = "") -> str:
    """q=2 asks the terminal not to answer."""
    return f"\x1b_G{keys},q=2;{payload}\x1b\\" if payload else f"\x1b_G{keys},q=2\x1b\\"


class Placement(NamedTuple):
    image: int
    column: int
    row: int
    keys: str
    """The rest of the command that places it."""


class KittyProjection(Projection):
    def __init__(self, wire: Wire, cell: tuple[int, int], on_failure: Callable[[], object]) -> None:
        super().__init__(wire, cell, on_failure)
        self._ids: OrderedDict[Raster, int] = OrderedDict()
        """What the terminal holds, with the least recently placed first."""
        self._next_id = count(1)
        self._uploaded_pixels = 0
        self._placed: dict[Placement, int] = {}
        """What is on the screen, and its number among the placements of its image."""
        self._shown = Frame()
        self._missing: list[Raster] = []
        self._link_is_slow = False

    def show(self, frame: Frame, text: str, overwritten: Cells) -> None:
        self.frame = frame
        self.wire.write(text + self._update())

    @property
    def is_behind(self) -> bool:
        return bool(self._missing)

    async def catch_up(self) -> None:
        for raster, png in await fetch(self._missing, shared_rasteriser().png):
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
        self._ids[raster] = next(self._next_id)
        self._uploaded_pixels += raster.width * raster.height
        text, keys, commands = b64encode(png).decode(), f"a=t,i={self._ids[raster]},f=100,", []
        while text:
            chunk, text = text[:CHUNK], text[CHUNK:]
            commands.append(command(f"{keys}m={1 if text else 0}", chunk))
            keys = ""
        self.send("".join(commands))

    def _update(self) -> str:
        """Place the latest frame. While one of its pictures lacks a drawing, the old one stays."""
        old = {patch_of(inset): inset for inset in self._shown.insets}
        insets, missing = [], []
        for inset in self.frame.insets:
            lacking = [item.raster for item in inset.drawings if item.raster not in self._ids]
            missing += lacking
            insets.append(
                old.get(patch_of(inset), inset._replace(drawings=())) if lacking else inset
            )
        self._missing = list(dict.fromkeys(missing))
        if missing:
            self.wake()
        frame = Frame(tuple(insets), self.frame.holes)
        if frame == self._shown:
            return ""
        self._shown = frame
        placing = self._place([place for inset in insets for place in self._placements(inset)])
        tidying = "" if missing else self._free_oldest()
        return f"{SAVE_CURSOR}{placing}{RESTORE_CURSOR}{tidying}" if placing else ""

    def _placements(self, inset: Inset) -> Iterator[Placement]:
        whole = patch_of(inset)
        covered = whole.cells - self.frame.holes
        for item in inset.drawings:
            self._ids.move_to_end(item.raster)
            under = patch_under(item, whole, self.cell)
            is_covered = any(x in under.columns and row in under.rows for x, row in covered)
            for patch in exact_patches(under.cells - covered) if is_covered else [under]:
                if patch.columns and patch.rows:
                    yield self._placement(inset, item, patch)

    def _placement(self, inset: Inset, item: Placed, patch: Patch) -> Placement:
        """The part of a drawing that lies in a patch."""
        left, top, right, bottom = patch.pixels(self.cell, origin=(inset.x, inset.row))
        x, y = max(item.x, left), max(item.y, top)
        width, height = min(item.x + item.width, right) - x, min(item.y + item.height, bottom) - y
        keys = f"X={x - left},Y={y - top},z={item.layer}"
        if (width, height) != (item.width, item.height):
            keys += f",x={x - item.x},y={y - item.y},w={width},h={height}"
        return Placement(self._ids[item.raster], patch.columns.start, patch.rows.start, keys)

    def _place(self, wanted: list[Placement]) -> str:
        """Placing an image under a number that it already has moves it, with no flicker."""
        old = self._placed
        self._placed = {place: old[place] for place in wanted if place in old}
        taken = {(place.image, number) for place, number in self._placed.items()}
        commands = []
        for place in wanted:
            if place not in self._placed:
                number = next(n for n in count(1) if (place.image, n) not in taken)
                self._placed[place] = number
                taken.add((place.image, number))
                keys = f"a=p,i={place.image},p={number},{place.keys},C=1"
                commands.append(move_to(place.column, place.row) + command(keys))
        gone = sorted({(place.image, number) for place, number in old.items()} - taken)
        return "".join([*commands, *(command(f"a=d,d=i,i={i},p={p}") for i, p in gone)])

    def _free_oldest(self) -> str:
        commands = []
        in_use = {item.raster for inset in self._shown.insets for item in inset.drawings}
        while self._uploaded_pixels > UPLOADED_PIXELS_LIMIT:
            raster, image = next(iter(self._ids.items()))
            if raster in in_use:
                break
            del self._ids[raster]
            self._uploaded_pixels -= raster.width * raster.height
            commands.append(command(f"a=d,d=I,i={image}"))
        return "".join(commands)
