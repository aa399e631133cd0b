"""Shared tables over SSH. Every guest runs the same app as at home, all in one process."""

import warnings

with warnings.catch_warnings():
    # asyncssh imports ciphers that `cryptography` has deprecated. The host can do nothing about it.
    warnings.simplefilter("ignore")
    import asyncssh  # noqa: F401

from bugparty_tui.ssh.running import run_server

__all__ = ["run_server"]
