"""A family's home, with no front end round it."""

import os
from pathlib import Path

from bugparty_tui.home.home import Home
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table.guest import Guest
from bugparty_tui.web.server import serving


def home_in(folder, settings=None):
    settings = settings or SettingsFile(None)
    return Home(folder or Folder(Path(os.devnull)), lambda: settings, serving)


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
