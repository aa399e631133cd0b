"""A family's home, with no front end round it."""

import os
from contextlib import asynccontextmanager
from pathlib import Path

from bugparty_tui.home.home import Home
from bugparty_tui.home.ports import Address
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table.guest import Guest
from bugparty_tui.web.server import serving


def home_in(folder, settings=None):
    settings = settings or SettingsFile(None)
    return Home(folder or Folder(Path(os.devnull)), lambda: settings, serving)


@asynccontextmanager
async def linked_home(saves, *family):
    """A home whose family link is open."""
    settings = SettingsFile(None)
    settings.store(Settings(family=family))
    home = home_in(Folder(saves), settings)
    home.open()
    try:
        await home.family_link.make(Address("127.0.0.1", 0))
        yield home
    finally:
        await home.close()


def at_keyboard(home):
    return HomeViewer(home, home.host, lambda: True)


def far_away(home, key=None):
    """One of the family at a tablet, or over SSH. `dismissals` has why they were sent away."""
    dismissals = []
    guest = Guest("127.0.0.1", key, lambda why: dismissals.append(str(why)))
    viewer = HomeViewer(home, guest, lambda: True)
    viewer.dismissals = dismissals
    return viewer


def sit_at_home(session, folder):
    """The host's place at a game. The caller closes its table."""
    return at_keyboard(home_in(folder)).sit_at(session)
