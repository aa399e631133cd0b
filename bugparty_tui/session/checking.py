"""Finding the damage in a save, and copying out the part before it."""

from collections.abc import Iterable
from itertools import islice
from os import PathLike
from pathlib import Path

from msgspec import Struct

from bugparty_tui.engine.errors import SaveDamaged
from bugparty_tui.engine.paths import checked_path
from bugparty_tui.session.loading import fold
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.journal import create_save
from bugparty_tui.storage.migration import migrated_lines
from bugparty_tui.storage.reader import name_of, scan_file


class Report(Struct, frozen=True):
    """What `check_save` found."""

    sound_lines: int
    damage: SaveDamaged | None = None
    notice: str | None = None


def check_save(path: str | PathLike[str]) -> Report:
    """Look for damage. Raises `SaveError` only for a file that cannot be judged."""
    return _examine(checked_path(path))[0]


def repair_save(path: str | PathLike[str]) -> Path:
    """Copy the sound part of a save to a new file beside it, and return that file's path."""
    path = checked_path(path)
    report, lines = _examine(path)
    if report.damage and not report.sound_lines:
        raise report.damage
    data = b"".join(islice(lines, report.sound_lines))

    def write(copy: Path) -> Path:
        create_save(copy, data)
        return copy

    return Folder(path.parent).under_free_name(f"{path.stem}-repaired", write, first=0)


def _examine(path: Path) -> tuple[Report, Iterable[bytes]]:
    try:
        scanned = scan_file(path)
        session, damage = fold(scanned, name_of(path))
    except SaveDamaged as error:
        return Report(0, error), []
    notice = str(scanned.notice) if scanned.notice else None
    return Report(session.revision + 1, damage, notice), migrated_lines(scanned)
