"""What is in a folder of saves. Every checksum is verified, but no game is replayed."""

import time
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from bugparty_tui.core.errors import SaveDamaged, SaveError
from bugparty_tui.core.game import Box
from bugparty_tui.core.seating import Player
from bugparty_tui.session.loading import box_of
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.reader import name_of, scan_file
from bugparty_tui.storage.records import Standing


class _LastLine(Struct):
    now: Standing = Standing()


class Entry(Struct, frozen=True):
    path: Path
    modified: float
    box: Box | None = None
    players: tuple[Player, ...] = ()
    standing: Standing = Standing()
    problem: SaveError | None = None

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def status(self) -> str:
        if self.problem:
            return "damaged" if isinstance(self.problem, SaveDamaged) else "unreadable"
        return "over" if self.standing.over else "playing"

    @property
    def progress(self) -> str:
        if self.box is None or self.problem:
            return self.status
        if self.standing.over:
            return "finished"
        return f"turn {self.standing.turn}, {self.box.goal.format(self.standing.progress)}"

    @property
    def date(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.modified))

    def export(self) -> dict[str, Any]:
        """The entry as `bugparty list --json` prints it."""
        return {
            "name": self.name,
            "path": str(self.path),
            "game": self.box and self.box.name,
            "players": [msgspec.structs.asdict(player) for player in self.players],
            "status": self.status,
            "turn": self.standing.turn,
            "take_backs": self.standing.take_backs,
            "modified": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(self.modified)),
            "problem": self.problem and str(self.problem),
        }


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def newest_first(folder: Folder) -> list[Path]:
    return sorted(folder.files(), key=lambda path: (-_modified(path), path.name))


def entry_for(path: Path) -> Entry:
    """One bad file never hides the others: its entry carries the problem."""
    try:
        scanned = scan_file(path)
        box = box_of(scanned, name_of(path))
        number, line = scanned.lines[-1]
        try:
            standing = msgspec.json.decode(line, type=_LastLine).now
        except (ValueError, RecursionError):
            raise SaveDamaged(name_of(path), number, "it is not a line of a save") from None
    except SaveError as error:
        return Entry(path, _modified(path), problem=error)
    return Entry(path, _modified(path), box, scanned.header.players, standing, scanned.damage)


def latest_unfinished(folder: Folder) -> Entry | None:
    """The latest game that is not known to be over. A damaged one is not passed over silently."""
    entries = map(entry_for, newest_first(folder))
    return next((entry for entry in entries if entry.box and not entry.standing.over), None)
