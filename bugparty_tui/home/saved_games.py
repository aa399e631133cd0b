"""A folder's saves, in the lists that the home screen shows. This waits for the disk."""

from enum import Enum
from pathlib import Path

from msgspec import Struct

from bugparty_tui.engine.errors import SaveError
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.words import Words, all_of, say, say_as, verbatim
from bugparty_tui.session import read_game
from bugparty_tui.session.listing import Entry, entry_for
from bugparty_tui.storage.folder import Folder, Stamp
from bugparty_tui.storage.save_info import SaveInfo, info_of, latest_first
from bugparty_tui.table.state import Snapshot, snapshot_of


class GameList(Enum):
    IN_PROGRESS = say("Games in progress"), say_as("a list of games", "In progress")
    FINISHED = say("Finished games"), say_as("a list of games", "Finished")
    DELETED = say("Deleted games"), say_as("a list of games", "Deleted")

    def __init__(self, title: Words, short_title: Words) -> None:
        self.title, self.short_title = title, short_title


class SavedGame(Struct, frozen=True):
    entry: Entry
    snapshot: Snapshot | None
    """None if it has a problem."""
    problem: SaveError | None = None

    @property
    def path(self) -> Path:
        return self.entry.path

    @property
    def names(self) -> Words:
        return verbatim(all_of(called(player) for player in self.entry.players))

    @property
    def spoken(self) -> Words:
        """What the voice calls it."""
        if self.entry.game_type is None or self.problem:
            return say("A game that cannot be opened.")
        return say("{game}, with {names}.", game=self.entry.game_type.title, names=self.names)

    @property
    def description(self) -> Words:
        entry = self.entry
        return say(
            "{save}: {names}, {progress}, {date}",
            save=entry.name,
            names=self.names,
            progress=entry.progress,
            date=entry.date_words,
        )


def saved_game(path: Path) -> SavedGame:
    entry = entry_for(path)
    try:
        return SavedGame(entry, snapshot_of(read_game(path)))
    except SaveError as error:
        return SavedGame(entry, None, error)


class SaveIndex:
    """The `SaveInfo` of each save in a folder. One is read again only when its file has changed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._known: dict[str, tuple[Stamp, SaveInfo]] = {}

    def infos(self, most_to_read: int | None = None) -> tuple[list[SaveInfo], bool]:
        """In order of play, and whether that is all of them. The newest files are read first."""
        known, stamps = self._known, self._folder.stamps()
        unread = [name for name in stamps if name not in known or known[name][0] != stamps[name]]
        unread.sort(key=stamps.__getitem__, reverse=True)
        fresh = {
            name: (stamps[name], info_of(self._folder.path / name))
            for name in unread[:most_to_read]
        }
        self._known = known = {name: known[name] for name in known.keys() & stamps} | fresh
        return latest_first(info for _, info in known.values()), len(fresh) == len(unread)


def listed(infos: list[SaveInfo], game_list: GameList) -> list[SaveInfo]:
    """Games that were only opened and left go last, but for the one that was opened last."""
    if game_list is GameList.DELETED:
        return infos
    wanted = [info for info in infos if info.over == (game_list is GameList.FINISHED)]
    return wanted[:1] + sorted(wanted[1:], key=lambda info: not info.has_move)
