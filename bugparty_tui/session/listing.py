"""What is in a folder of saves. Every checksum is verified, but no game is replayed."""

import time
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from bugparty_tui.engine.errors import SaveDamaged, SaveError
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.numbers import in_thousands
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import Words, say, say_counted, sentences
from bugparty_tui.session.loading import game_type_of
from bugparty_tui.storage.folder import Folder, invitation_beside
from bugparty_tui.storage.reader import name_of, scan_file
from bugparty_tui.storage.records import Standing, read_summary
from bugparty_tui.storage.save_info import SaveInfo, from_scan, info_of, latest_first
from bugparty_tui.storage.times import LATEST, PER_SECOND

RECENT_SAVES = 10
"""How many of the latest saves `find_latest` checks for damage even if they are finished."""


class Entry(Struct, frozen=True):
    info: SaveInfo
    game_type: GameType | None = None
    players: tuple[Player, ...] = ()
    standing: Standing = Standing()
    problem: SaveError | None = None

    @property
    def path(self) -> Path:
        return self.info.path

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def status(self) -> str:
        if self.problem:
            return "damaged" if isinstance(self.problem, SaveDamaged) else "unreadable"
        return "over" if self.standing.over else "playing"

    @property
    def progress(self) -> Words:
        if self.game_type is None or self.problem:
            return say("damaged") if isinstance(self.problem, SaveDamaged) else say("unreadable")
        if self.standing.over:
            return say("finished")
        goal = self.game_type.goal(self.standing.progress)
        return say("turn {turn}, {goal}", turn=self.standing.turn, goal=goal)

    @property
    def date(self) -> str:
        """`date_words` in English."""
        return str(self.date_words)

    @property
    def date_words(self) -> Words:
        """When it was last played."""
        played = time.localtime(_showable(self.info.played))
        year, month, day, clock = time.strftime("%Y %m %d %H:%M", played).split()
        # Translators: a date in figures, in your own order, as in 2025-12-24 16:05.
        return say("{year}-{month}-{day} {time}", year=year, month=month, day=day, time=clock)

    def export(self) -> dict[str, Any]:
        """The entry as `bugparty list --json` prints it."""
        return {
            "name": self.name,
            "path": str(self.path),
            "game": self.game_type and self.game_type.name,
            "players": [msgspec.structs.asdict(player) for player in self.players],
            "status": self.status,
            "turn": self.standing.turn,
            "take_backs": self.standing.take_backs,
            "modified": _in_utc(self.info.modified),
            "played": _in_utc(self.info.played),
            "problem": self.problem and str(self.problem),
        }


class Latest(Struct, frozen=True):
    """The game to carry on with."""

    entry: Entry | None
    """The unfinished game played last. If it has a problem, its sound part can be recovered.

    A game with no move counts only if there is no other. But the very latest game always does,
    even at its ending, if guests with its link may be waiting there.
    """
    warning_words: Words | None
    """What to say about saves that may be later, and cannot be opened."""


def _showable(seconds: float) -> float:
    """A file's time can be anything, and Windows cannot show one from before 1970."""
    return min(max(0, seconds), LATEST / PER_SECOND)


def _in_utc(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(_showable(seconds)))


def newest_first(folder: Folder) -> list[Path]:
    """The saves in order of play, from the last lines of each."""
    return [info.path for info in latest_first(map(info_of, folder.files()))]


def all_entries(folder: Folder) -> list[Entry]:
    """Every save's entry, in the order of `newest_first`. A sound save is read only once."""
    entries = {entry.path: entry for entry in map(entry_for, folder.files())}
    infos = latest_first(entry.info for entry in entries.values())
    return [entries[info.path] for info in infos]


def entry_for(path: Path) -> Entry:
    """One bad file never hides the others: its entry carries the problem."""
    name = name_of(path)
    try:
        scanned = scan_file(path)
        game_type = game_type_of(scanned, name)
        number, line = scanned.lines[-1]
        try:
            standing = read_summary(line).now
        except ValueError:
            raise SaveDamaged(name, number, "it is not a line of a save") from None
    except SaveError as error:
        return Entry(info_of(path), problem=error)
    info = info_of(path) if scanned.damage else from_scan(path, scanned)
    return Entry(info, game_type, scanned.header.players, standing, scanned.damage)


def find_latest(folder: Folder) -> Latest:
    """Raises `SaveError` only if the folder itself cannot be read."""
    infos = latest_first(map(info_of, folder.files()))
    awaited = next((one for one in infos[:1] if invitation_beside(one.path).is_file()), None)
    infos.sort(key=lambda info: not (info.has_move or info is awaited))
    passed_over: list[Entry] = []
    for place, info in enumerate(infos):
        if info.over and place >= RECENT_SAVES:
            continue
        entry = entry_for(info.path)
        if entry.game_type and (info is awaited or not (entry.standing.over or info.over)):
            # Damage may have taken a save's latest times, which leaves only its file's time.
            passed_over += [
                entry_for(other.path)
                for other in infos[place + 1 :]
                if other.damaged and other.modified > info.played
            ]
            return Latest(entry, _warning(passed_over))
        passed_over.append(entry)
    return Latest(None, _warning(passed_over))


def _warning(passed_over: list[Entry]) -> Words | None:
    problems = [entry.problem for entry in passed_over if entry.problem]
    if not problems:
        return None
    warning = sentences(say("A recent save was passed over."), problems[0].words)
    if len(problems) == 1:
        return warning
    others = say_counted(
        "{number} other save cannot be opened either.",
        "{number} other saves cannot be opened either.",
        len(problems) - 1,
        number=in_thousands(len(problems) - 1),
    )
    return sentences(warning, others)
