"""What an open save should hold, so that a change by another program is noticed."""

from bugparty_tui.storage.disk import ChangeMarks, change_marks, holds

ALWAYS_COMPARED = 128 * 1024
"""A save up to this many bytes, as nearly all are, is compared before every move.

A longer one is compared only when the system says that it was touched, so that a move takes no
longer in a long game. That can miss a change made within one tick of the disk's clock.
"""


class Contents:
    def __init__(self, data: bytes, marks: ChangeMarks | None = None) -> None:
        """`marks` are the file's from just before `data` was read from it."""
        self._data = bytearray(data)
        self._marks = marks

    @property
    def size(self) -> int:
        return len(self._data)

    def are_in(self, fd: int) -> bool:
        """Whether an open file holds these bytes and no others."""
        marks = change_marks(fd)
        if marks == self._marks and self.size > ALWAYS_COMPARED:
            return True
        if not holds(fd, self._data):
            return False
        self._marks = marks
        return True

    def replace_end(self, offset: int, data: bytes, marks: ChangeMarks | None = None) -> None:
        """Note a write of our own. `marks` are the file's from just after it."""
        self._data[offset:] = data
        self._marks = marks
