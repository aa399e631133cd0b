"""Pictures by kitty's graphics protocol. Each drawing is uploaded once, and then only placed.

A drawing is cut to the holes that it lies in. The protocol can also put pictures under the
cells' backgrounds, which would need no cutting, but kitty 0.26 then garbles those backgrounds.
"""

from base64 import b64encode
from collections.abc import Iterator
from itertools import chain, count
from math import inf
from operator import attrgetter
from typing import NamedTuple

from cachetools import LRUCache

from bugparty_tui.draw.drawing import Inset, Placed, Raster
from bugparty_tui.draw.raster.rasteriser import shared_rasteriser
from bugparty_tui.terminal.pictures.patches import Patch, exact_patches, patch_of, patch_under
from bugparty_tui.terminal.pictures.sender import (
    RESTORE_CURSOR,
    SAVE_CURSOR,
    Cells,
    OnFailure,
    PictureFrame,
    PictureLink,
    PictureSender,
    move_to,
)

CHUNK = 4096
"""The most base64 that the protocol allows in one escape sequence."""
CHUNKS_AT_ONCE = 12
"""A larger upload goes in pieces, so that text can pass and a slow link is never overfilled."""
UPLOADED_PIXELS_LIMIT = 32 * 1024 * 1024
"""At four bytes each, this is well within what kitty keeps."""
SLOW_LINK_SECONDS = 0.25
"""A link that keeps an upload waiting this long is sent drawings only when they are needed."""


def command(keys: str, payload: str = "") -> str:
    """q=2 asks the terminal not to answer."""
    return f"\x1b_G{keys},q=2;{payload}\x1b\\" if payload else f"\x1b_G{keys},q=2\x1b\\"


def _upload_commands(image: int, png: bytes) -> list[str]:
    text, keys, commands = b64encode(png).decode(), f"a=t,i={image},f=100,", []
    for start in range(0, len(text), CHUNK):
        has_more = start + CHUNK < len(text)
        commands.append(command(f"{keys}m={1 if has_more else 0}", text[start : start + CHUNK]))
        keys = ""
    return commands


class Placement(NamedTuple):
    image: int
    column: int
    row: int
    keys: str
    """The rest of the command that places it."""


class _Upload(NamedTuple):
    image: int
    pixels: int

    def deletion(self) -> str:
        return command(f"a=d,d=I,i={self.image}")


class _Cutting(NamedTuple):
    covered: Cells
    """The cells of a picture that text covers."""
    placements: dict[Placed, list[Placement]]


class KittySender(PictureSender):
    def __init__(self, link: PictureLink, cell: tuple[int, int], on_failure: OnFailure) -> None:
        super().__init__(link, cell, on_failure)
        self._uploads: LRUCache[Raster, _Upload] = LRUCache(inf, attrgetter("pixels"))
        """What the terminal holds. `_free_oldest` sets the limit, and spares what is on show."""
        self._next_id = count(1)
        self._placed: dict[Placement, int] = {}
        """What is on the screen, and its number among the placements of its image."""
        self._shown = PictureFrame()
        self._cut: dict[Patch, _Cutting] = {}
        """For each picture on the screen. Most of its drawings stay put from frame to frame."""
        self._missing: list[Raster] = []
        self._link_is_slow = False
        self._is_mid_upload = False
        """The protocol allows no other command until an upload's last chunk."""

    def show(self, frame: PictureFrame, text: str, overwritten: Cells) -> None:
        self.frame = frame
        self.link.write(text if self._is_mid_upload else text + self._update())

    @property
    def is_behind(self) -> bool:
        return bool(self._missing) or self._is_mid_upload

    async def catch_up(self) -> None:
        # One that was missed while it was being got ready has been uploaded since.
        missing = [raster for raster in self._missing if raster not in self._uploads]
        for raster, png in await self.fetch(missing, shared_rasteriser().png):
            await self._upload(raster, png)
        self.link.write(self._update())

    async def preload_one(self, raster: Raster) -> None:
        if raster not in self._uploads and not self._link_is_slow:
            [(_, png)] = await self.fetch([raster], shared_rasteriser().png)
            await self._upload(raster, png)

    def erasure(self) -> str:
        ending = command("m=0") if self._is_mid_upload else ""
        return ending + "".join(upload.deletion() for upload in self._uploads.values())

    async def _upload(self, raster: Raster, png: bytes) -> None:
        image = next(self._next_id)
        commands = _upload_commands(image, png)
        for start in range(0, len(commands), CHUNKS_AT_ONCE):
            if await self.room_on_the_link() > SLOW_LINK_SECONDS:
                self._link_is_slow = True
            self.send("".join(commands[start : start + CHUNKS_AT_ONCE]))
            self._is_mid_upload = start + CHUNKS_AT_ONCE < len(commands)
        self._uploads[raster] = _Upload(image, raster.width * raster.height)
        if len(commands) > CHUNKS_AT_ONCE:
            self.link.write(self._update())  # Frames may have come in the meantime.

    def _update(self) -> str:
        """Place the latest frame. While one of its pictures lacks a drawing, the old one stays."""
        old = {patch_of(inset): inset for inset in self._shown.insets}
        insets, missing = [], []
        for inset in self.frame.insets:
            before = old.get(patch_of(inset), inset._replace(drawings=()))
            new = frozenset(inset.drawings).difference(before.drawings)
            lacking = [item.raster for item in new if item.raster not in self._uploads]
            missing += lacking
            insets.append(before if lacking else inset)
        self._missing = list(dict.fromkeys(missing))
        if missing:
            self.wake()
        frame = PictureFrame(tuple(insets), self.frame.holes)
        if frame == self._shown:
            return ""
        self._shown = frame
        self._cut = {patch_of(inset): self._cutting(inset) for inset in insets}
        cut = (places for cutting in self._cut.values() for places in cutting.placements.values())
        placing = self._place(list(chain.from_iterable(cut)))
        tidying = "" if missing else self._free_oldest()
        return f"{SAVE_CURSOR}{placing}{RESTORE_CURSOR}{tidying}" if placing else tidying

    def _cutting(self, inset: Inset) -> _Cutting:
        whole = patch_of(inset)
        covered, before = whole.cells - self.frame.holes, self._cut.get(whole)
        known = before.placements if before and before.covered == covered else {}
        placements = {
            item: known.get(item) or list(self._placements(inset, item, covered))
            for item in inset.drawings
        }
        return _Cutting(covered, placements)

    def _placements(self, inset: Inset, item: Placed, covered: Cells) -> Iterator[Placement]:
        under = patch_under(item, patch_of(inset), self.cell)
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
        image = self._uploads[item.raster].image
        return Placement(image, patch.columns.start, patch.rows.start, keys)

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
        uploads, commands = self._uploads, []
        if uploads.currsize > UPLOADED_PIXELS_LIMIT:
            placed = chain.from_iterable(inset.drawings for inset in self._shown.insets)
            on_show = {uploads[item.raster] for item in placed}  # So these are the last to go.
            while uploads.currsize > UPLOADED_PIXELS_LIMIT and len(uploads) > len(on_show):
                _raster, oldest = uploads.popitem()
                commands.append(oldest.deletion())
        return "".join(commands)
