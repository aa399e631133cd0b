"""Marks for tests that apply to some systems only. Each says why it skips."""

import sys

import pytest

WINDOWS = sys.platform == "win32"


def posix_only(reason):
    return pytest.mark.skipif(WINDOWS, reason=f"Not on Windows: {reason}")


def windows_only(reason):
    return pytest.mark.skipif(not WINDOWS, reason=f"Only on Windows: {reason}")


def linux_only(reason):
    return pytest.mark.skipif(sys.platform != "linux", reason=f"Only on Linux: {reason}")


def skip_on_windows(reason):
    """Like `posix_only`, from inside a test or its tools."""
    if WINDOWS:
        pytest.skip(f"Not on Windows: {reason}")
