"""Drawings that have been turned into pixels, kept on disk so that the next start is quick.

Nothing here matters: a folder that cannot be used, or a file that is damaged, is passed over.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

import platformdirs

from bugparty_tui.engine.paths import path_from_environment

DISK_LIMIT = 64 * 1024 * 1024
TIDY_EVERY = DISK_LIMIT // 16
"""Bytes written."""
SUFFIX = ".picture"
CHECKSUM_BYTES = 4


def default_cache_folder() -> Path:
    usual = platformdirs.user_cache_path("bugparty", appauthor=False) / "pictures"
    return path_from_environment("BUGPARTY_CACHE", usual)


class DiskCache:
    def __init__(self, folder: Path, limit: int = DISK_LIMIT) -> None:
        self._folder, self._limit = folder, limit
        self._written_since_tidying = TIDY_EVERY

    def find_or_make(self, svg: str, make: Callable[[], bytes]) -> bytes:
        pixels = self.find(svg)
        if pixels is None:
            pixels = make()
            self.keep(svg, pixels)
        return pixels

    def find(self, svg: str) -> bytes | None:
        try:
            kept = self._path(svg).read_bytes()
        except OSError:
            return None
        pixels = kept[CHECKSUM_BYTES:]
        return pixels if pixels and kept[:CHECKSUM_BYTES] == _checksum(pixels) else None

    def keep(self, svg: str, pixels: bytes) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._path(svg).write_bytes(_checksum(pixels) + pixels)
            self._written_since_tidying += len(pixels)
            if self._written_since_tidying >= min(TIDY_EVERY, self._limit):
                self._written_since_tidying = 0
                self._tidy()

    def _path(self, svg: str) -> Path:
        return self._folder / f"{blake2b(svg.encode(), digest_size=16).hexdigest()}{SUFFIX}"

    def _tidy(self) -> None:
        """Delete the oldest, until the rest fit."""
        files = [(path.stat(), path) for path in self._folder.glob(f"*{SUFFIX}")]
        size = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            size += status.st_size
            if size > self._limit:
                path.unlink(missing_ok=True)


def _checksum(pixels: bytes) -> bytes:
    return crc32(pixels).to_bytes(CHECKSUM_BYTES)
