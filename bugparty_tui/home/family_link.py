"""The family link: one lasting link that opens the home on the family's own tablets."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Generic

from msgspec.structs import replace

from bugparty_tui.engine.errors import BugPartyError, SaveError
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.threads import in_background, in_thread, to_the_end
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.home import link_file
from bugparty_tui.home.link_file import LABEL_LIMIT, Device, Link, LinkRecord, Withdrawn
from bugparty_tui.home.ports import NOT_OPEN, Address, LinkPort, Place, Ports
from bugparty_tui.hosting.links import WITHDRAWN, DeadLink, is_same_token, new_token
from bugparty_tui.hosting.shared_table import WITHDRAWN_KEPT
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table.guest import Guest

CHECK_SECONDS = 2.0
"""How soon it follows another process, which may withdraw the link or let go of its port."""
DEVICES_KEPT = 40
ASK_TO_WITHDRAW = say("The family link will stop working for good, on every device that has it.")
IS_WITHDRAWN = say("The family link is withdrawn.")
WHAT_IT_OPENS = say(
    "The link opens this home whenever Bug Party is running: the games, the family's names and "
    "the album. It cannot delete anything or change the settings. Keep it to your own devices."
)


class FamilyLink(Generic[Place]):
    def __init__(self, folder: Folder, ports: Ports[Any], home: Place) -> None:
        self._path, self._home = folder.path / link_file.NAME, home
        self._port = LinkPort(ports, self.home_behind)
        self.record = LinkRecord()
        self.listeners: list[Callable[[], object]] = []
        """Each is called when the link or its devices change."""
        self._cannot_listen: Words | None = None
        self._trouble: Words | None = None
        self._served: Link | None = None
        self._here: list[Guest] = []
        self._changing = asyncio.Lock()

    @property
    def url(self) -> str | None:
        """None unless it is being served."""
        site, link = self._port.site, self._served
        return site.link(link.token) if site and link else None

    @property
    def problem(self) -> Words | None:
        return self._cannot_listen or self.record.problem or self._trouble

    @property
    def devices(self) -> list[Words]:
        """Those that have come, the latest first."""
        here = {guest.key for guest in self._here}
        return [_described(one, one.key in here) for one in reversed(self.record.devices)]

    def home_behind(self, token: str) -> Place:
        link = self.record.link
        if link and is_same_token(link.token, token):
            return self._home
        if any(is_same_token(old.token, token) for old in self.record.withdrawn):
            raise DeadLink(WITHDRAWN)
        raise DeadLink(NOT_OPEN, may_come_back=True)

    # What an adult does

    async def make(self, wanted: Address) -> None:
        """Make the link, or move the one that there is to this address."""

        async def listen_then_store() -> None:
            async with self._changing:
                await self._stop()
                before = self.record.link
                listening = await self._port.open(wanted, before.listening if before else None)

                def with_link(old: LinkRecord) -> LinkRecord:
                    token = old.link.token if old.link else new_token()
                    return replace(old, link=Link(token, listening))

                try:
                    await self._change(with_link)
                except SaveError:
                    await self._stop()
                    raise
                self._served, self._cannot_listen = self.record.link, None
            self._tell()

        await to_the_end(listen_then_store())

    async def withdraw(self) -> None:
        """If that cannot be stored, it raises `SaveError`, and the link stands."""

        def without_link(old: LinkRecord) -> LinkRecord:
            latest = [Withdrawn(old.link.token if old.link else "")]
            return LinkRecord(withdrawn=(*old.withdrawn, *latest)[-WITHDRAWN_KEPT:])

        async with self._changing:
            await self._change(without_link)
        await self.follow_the_file()

    # Devices

    def admit(self, guest: Guest, kind: str) -> None:
        """`guest.dismiss` is called if the link is withdrawn."""
        assert guest.key
        device = Device(guest.key, kind[:LABEL_LIMIT], guest.address[:LABEL_LIMIT], time.time())
        self._here.append(guest)
        in_background(self._note(device, self.record.link))

    def note_trouble(self, trouble: Words | None) -> None:
        """Why a device could not get through, or None once one has."""
        if trouble != self._trouble:
            self._trouble = trouble
            self._tell()

    def leave(self, guest: Guest) -> None:
        if guest in self._here:
            self._here.remove(guest)
            self._tell()

    async def _note(self, device: Device, came_by: Link | None) -> None:
        def with_device(old: LinkRecord) -> LinkRecord:
            if not (old.link and came_by and old.link.token == came_by.token):
                raise SaveError(WITHDRAWN)
            others = (other for other in old.devices if other.key != device.key)
            return replace(old, devices=(*others, device)[-DEVICES_KEPT:])

        async with self._changing:
            try:
                await self._change(with_device)
            except SaveError:  # A full disk keeps nobody out, but the adult still sees who came.
                with suppress(SaveError):
                    self.record = with_device(self.record)
        self._tell()

    # Listening

    async def keep_open(self) -> None:
        """Serve the link whenever there is one, until this is cancelled."""
        try:
            while True:
                await self.follow_the_file()
                await asyncio.sleep(CHECK_SECONDS)
        finally:
            await to_the_end(self._close())

    async def follow_the_file(self) -> None:
        async def read_then_listen() -> None:
            async with self._changing:
                before = self.record, self.url, self.problem
                await self._read()
                link = self.record.link
                if link != self._served:
                    await self._stop()
                self._cannot_listen = None
                if link and not self._served:
                    await self._listen_as_stored(link)
            if before != (self.record, self.url, self.problem):
                self._tell()

        await to_the_end(read_then_listen())

    async def _listen_as_stored(self, link: Link) -> None:
        try:
            await self._port.open_as(link.listening)
            self._served = link
        except BugPartyError:
            why = say(
                "{host}, port {port}, cannot be used. Is Bug Party open in another window?",
                host=shown(link.listening.host),
                port=link.listening.port,
            )
            self._cannot_listen = sentences(say("The family link is not open here."), why)

    async def _read(self) -> None:
        """Devices that came by a link that has gone are sent away."""
        old = self.record.link
        self.record = await in_thread(partial(link_file.read_record, self._path))
        new = self.record.link
        if old and not (new and new.token == old.token):
            for guest in self._here[:]:
                guest.dismiss(WITHDRAWN)

    async def _change(self, change: Callable[[LinkRecord], LinkRecord]) -> None:
        await in_thread(partial(link_file.change_record, self._path, change))
        await self._read()

    async def _stop(self) -> None:
        self._served = None
        await self._port.close()

    async def _close(self) -> None:
        async with self._changing:
            await self._stop()

    def _tell(self) -> None:
        for listener in self.listeners[:]:
            listener()


def _described(device: Device, is_here: bool) -> Words:
    kind, address = shown(device.kind) or say("A device"), shown(device.address)
    if is_here:
        return say("{device} at {address} is here.", device=kind, address=address)
    year, month, day, clock = time.strftime("%Y %m %d %H:%M", time.localtime(device.seen)).split()
    date = say("{year}-{month}-{day} {time}", year=year, month=month, day=day, time=clock)
    return say("{device} at {address} came on {date}.", device=kind, address=address, date=date)
